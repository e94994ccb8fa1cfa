// The pages of the book: what the player said, what the GM answered, and the choices at the foot of the last page.
//
// A page is {said, passages, plan}, and a passage is {text, style, spoken, roll}.

import { button, byId, fill, forEars, forEyes, icon, make, signed } from "./dom.js";

// The cells of a three by three grid that hold a pip, for each face.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const book = byId("book");
const pages = byId("pages");

/** The GM puts `backquotes` around words that can be typed. */
const typeset = (text) => text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? make("kbd", piece) : piece));

const die = (face) =>
  make(
    "span.die",
    Array.from({ length: 9 }, (_, cell) => make(PIPS[face]?.includes(cell) ? "i.pip" : "i")),
  );

function roll({ text, roll: { skill, dice, modifier, total, difficulty, passed } }) {
  const sum = make(
    "span.sum",
    make("span.label", `${skill} ${signed(modifier)}`),
    make("span", make("b", `${total}`.replace("-", "−")), ` against ${difficulty}`),
  );
  const seen = make("div", dice.map(die), sum, make("span.verdict", passed ? "Success" : "Failure"));
  return make(`div.roll.${passed ? "good" : "bad"}`, forEyes(seen), forEars(text));
}

function passage(told) {
  const { text, style, spoken } = told;
  if (told.roll) return roll(told);
  if (style === "heading") return make("h2.chapter", text);
  if (style === "diagram") return make("div", forEyes(make("pre", text)), forEars(spoken ?? text));
  return text.split(/\n\s*\n/).map((paragraph) => make(`p.${style}`, typeset(paragraph)));
}

function plan([heading, ...rest], { chance, percent }) {
  const bar = make("span.bar");
  bar.style.setProperty("--chance", chance);
  const odds = forEyes(make("div.odds", bar, make("b", percent)));
  return make("div.plan", make("p.aim", heading.text), percent && odds, rest.map(passage));
}

function page({ said, passages, plan: odds }) {
  const planAt = odds ? passages.findLastIndex(({ style }) => style === "heading") : -1;
  return make(
    "div.page",
    said && make("p.said", icon("paw"), forEars("You: "), make("span", said)),
    (planAt < 0 ? passages : passages.slice(0, planAt)).map(passage),
    planAt >= 0 && plan(passages.slice(planAt), odds),
  );
}

function choiceList({ lead, choices, tips, more_choices: more }, say) {
  const entry = ({ line, label, note }, index) =>
    button(
      "",
      () => say(line, label),
      make("span.number", `${index + 1}`),
      " ",
      make("span", label),
      " ",
      note && make("small", note),
    );
  return [
    lead && make("p.label", lead),
    make(
      "ul",
      choices.map((choice, index) => make("li", entry(choice, index))),
    ),
    more && button(".link", () => say("options", "options"), "All the options, with odds"),
    tips.map((tip) => make("p.aside", typeset(tip))),
  ];
}

function foot(turn, { say, newGame, downloadTranscript, endingsFound }) {
  const { state, view } = turn;
  if (state.status !== "playing") {
    const found = view.endings.length > 1 && `You have found ${endingsFound} of ${view.endings.length} endings.`;
    return make(
      "div.foot.the-end",
      make("div.emblem", icon("paw")),
      make("p.finis", "The End"),
      found && make("p.aside", found),
      make(
        "div.buttons",
        button(".button.primary", newGame, "Play again"),
        button(".button", () => say("undo", "undo"), "Take that back"),
        button(".button", downloadTranscript, "Download transcript"),
      ),
    );
  }
  const choices = view.choices.length > 0 && make("div.choices", choiceList(view, say));
  if (!state.proposal) return make("div.foot", choices);
  const rolls = Object.keys(state.proposal.check).length > 0;
  const answers = make(
    "div.buttons",
    button(".button.primary", () => say("yes", "yes"), rolls ? "Yes, roll" : "Yes"),
    button(".button", () => say("no", "no"), "No"),
  );
  return make("div.foot", choices, answers);
}

/** Takes away the choices, which may hold the focus. Only a player with a keyboard wants it moved to the prompt. */
function clearFoot() {
  const old = pages.querySelector(".foot");
  if (old?.contains(document.activeElement)) {
    const typing = document.activeElement.matches(":focus-visible") || matchMedia("(pointer: fine)").matches;
    (typing ? byId("line") : book).focus({ preventScroll: true });
  }
  old?.remove();
}

/** Shows as much of the last page as fits, from its top. */
export function turnToLastPage(behavior = "auto") {
  const last = pages.lastElementChild;
  if (last) book.scrollTo({ top: last.offsetTop - 12, behavior });
}

/** A page may end between two paragraphs, so a button shows that there is more below. */
export function setUpBook() {
  const more = byId("more");
  const look = () => (more.hidden = book.scrollHeight - book.scrollTop - book.clientHeight < 60);
  const watcher = new ResizeObserver(look);
  for (const element of [book, book.firstElementChild]) watcher.observe(element);
  book.onscroll = look;
  more.onclick = () => book.scrollBy({ top: 0.8 * book.clientHeight });
}

/** Pages from an earlier visit, which a screen reader is not made to read out. */
export function showPages(all) {
  pages.setAttribute("aria-live", "off");
  fill(pages, all.map(page));
  turnToLastPage("instant");
}

export function addPage(told) {
  clearFoot();
  pages.setAttribute("aria-live", "polite");
  pages.querySelector(".fresh")?.classList.remove("fresh");
  pages.appendChild(page(told)).classList.add("fresh");
}

export function offerChoices(turn, actions) {
  clearFoot();
  pages.lastElementChild?.append(foot(turn, actions));
  turnToLastPage();
}

/** Resolves when any dice on the last page have come to rest. */
export function diceSettled() {
  const falling = [...pages.querySelectorAll(".fresh .die")].flatMap((element) => element.getAnimations());
  return Promise.allSettled(falling.map((animation) => animation.finished));
}
