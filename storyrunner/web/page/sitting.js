// The game in this tab: beginning, opening and playing it, and keeping it after every turn.

import { addPage, diceSettled, offerChoices, showPages, turnToLastPage } from "./book.js";
import { byId, download } from "./dom.js";
import { Refusal } from "./engine.js";
import { showName } from "./maker.js";
import { notify, withdraw } from "./notices.js";
import { setCompletions, setHistory } from "./prompt.js";
import { showSheet } from "./sheet.js";

const PAGES_KEPT = 300;
const LONGEST_SHOWN = 1000; // the engine refuses a longer line
const UNKEPT = {
  full: "This browser's storage is full, so your game is not being kept. It will be lost when you close the page.",
  blocked: "This browser does not let the page keep your game. It will be lost when you close the page.",
};

const aside = (text) => ({ text, style: "aside" });

const pageOf = ({ passages, plan, line }, said = line) => ({ said, passages, plan });

/** A file name that says which story and puppy it is. */
const fileName = (...parts) =>
  parts
    .join(" ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 80) ?? "game";

export const downloadSave = (game) => download(`${fileName(game.title, game.name ?? game.view.name)}.save`, game.save);

export class Sitting {
  game; // as the shelf keeps it
  turn; // the engine's last answer
  #lastOutcome; // of keeping the game, so that a notice that was put away does not return every turn

  /** `actions` are what the buttons at the foot of a page do. */
  constructor(site, engine, shelf, actions) {
    Object.assign(this, { site, engine, shelf, actions });
  }

  async begin(options) {
    const query = new URLSearchParams(location.search);
    const numbers = (name) =>
      query
        .get(name)
        ?.match(/\d{1,15}/g)
        ?.map(Number) ?? [];
    const [seed = crypto.getRandomValues(new Uint32Array(1))[0]] = numbers("seed");
    const turn = await this.engine.ask("begin", { options, seed, rolls: numbers("rolls") });
    this.#takeUp(this.shelf.newGame({ pages: [] }));
    await this.#advance(turn, pageOf(turn));
  }

  /** Shows a kept game as it was left, which can be done before the engine is ready. */
  preview(game) {
    document.body.dataset.stage = "play";
    byId("maker").hidden = true;
    if (game.view) {
      showName(game.view.name);
      showSheet(game.view);
    }
    showPages(game.pages);
    setHistory(game.pages.map(({ typed }) => typed).filter(Boolean));
  }

  /** Goes on with a kept game. One that was saved by name, or at another address, is copied and stays as it is. */
  async resume(kept, ...notes) {
    const turn = await this.engine.ask("resume", { name: "The save", text: kept.save });
    const copied = kept.name || !this.shelf.isHere(kept);
    this.#takeUp(copied ? this.shelf.newGame({ ...kept, name: undefined }) : kept);
    if (kept.edition !== this.site.edition) notes.push("The story has been published anew since you last played.");
    if (!copied && !notes.length) return this.#show(turn);
    await this.#advance(turn, pageOf({ ...turn, passages: [...notes.map(aside), ...turn.passages] }));
  }

  async load(file) {
    if (file.size > this.site.largest_file) throw new Refusal(`${file.name} is larger than any save or transcript.`);
    const url = await new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result);
      reader.onerror = () => reject(new Refusal(`${file.name} could not be read. Try choosing it again.`));
      reader.readAsDataURL(file);
    });
    const turn = await this.engine.ask("load", { name: file.name, base64: url.split(",")[1] ?? "" });
    this.#takeUp(this.shelf.newGame({ pages: turn.earlier.slice(-PAGES_KEPT).map((earlier) => pageOf(earlier)) }));
    await this.#advance(turn, pageOf(turn));
  }

  /** `label` is what a tapped choice said, and stands in the book for its exact command. */
  async play(line, label) {
    const numbered = /^\d+$/.test(line) && this.turn.view.choices[line - 1];
    const shown = line.slice(0, LONGEST_SHOWN);
    const said = { said: label ?? numbered?.label ?? shown, typed: !label && shown };
    try {
      const turn = await this.engine.ask("play", { line });
      if (turn.restarted) this.game = this.shelf.newGame(this.game); // the game that was left stays on the shelf
      if (turn.request) await this.#obey(turn.request, said);
      else await this.#advance(turn, { ...pageOf(turn), ...said });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#remark(said, error.message);
    }
  }

  async downloadTranscript() {
    const { text } = await this.engine.ask("transcript");
    download(`${fileName(this.game.title, this.game.view.name)}.txt`, text);
  }

  /** The commands for which a terminal uses files. */
  async #obey(request, said) {
    const [verb, ...words] = request.toLowerCase().split(" ");
    const name = words.join(" ").replace(/^as |^(the |my )?game$/, "");
    const named = (await this.shelf.list()).games.filter((game) => game.name && this.shelf.isHere(game));
    const names = [...new Set(named.map((game) => `\`${game.name}\``))];
    const listed = names.length ? `Your saves: ${names.join(", ")}.` : "Make one with `save NAME`.";
    if (verb === "save") {
      const copy = this.shelf.newGame({ ...this.game, name: name || "quicksave" });
      const outcome = await this.shelf.keep(copy);
      const lasts = UNKEPT[outcome] ? "Saved, but only until you close the page." : "Saved.";
      return this.#remark(said, `${lasts} To come back here, type \`restore ${copy.name}\`.`);
    }
    if (verb === "restore") {
      const wanted = named.find((game) => !name || game.name === name);
      if (wanted) return this.resume(wanted, `Restored ${wanted.name}. The game that you left is under Saves.`);
      return this.#remark(said, `There is no such save. ${listed}`);
    }
    if (verb === "saves") return this.#remark(said, named.length ? listed : `There are no named saves yet. ${listed}`);
    const farewell = this.shelf.hasUnkept
      ? "Download your save before you go."
      : "Your game is kept, so you can close the page.";
    return this.#remark(said, farewell);
  }

  #remark(said, text) {
    return this.#advance(this.turn, { ...said, passages: [aside(text)] });
  }

  #takeUp(game) {
    this.game = game;
    this.preview(game);
    withdraw("opening");
  }

  /** The game is kept before its page is shown, so that what the player has read is never lost. */
  async #advance(turn, page) {
    const { game, site } = this;
    const { ending, status } = turn.state;
    Object.assign(game, {
      title: site.cover.title,
      edition: site.edition,
      view: turn.view,
      over: status !== "playing",
      save: turn.save,
      pages: [...game.pages, page].slice(-PAGES_KEPT),
      endings: [...new Set([...game.endings, ending].filter(Boolean))],
    });
    const outcome = await this.shelf.keep(game);
    if (!UNKEPT[outcome]) withdraw("storage");
    else if (outcome !== this.#lastOutcome) {
      notify("storage", UNKEPT[outcome], { "Download save": () => downloadSave(this.game) });
    }
    this.#lastOutcome = outcome;
    if (outcome === "parted") {
      notify(
        "tabs",
        "This game has gone on in another tab too. From here they are two games, and both are under Saves.",
      );
    }
    addPage(page);
    await this.#show(turn);
  }

  async #show(turn) {
    this.turn = turn;
    // A reload finds this tab's own game, even if another tab has played since.
    if (history.state?.game !== this.game.id) history.replaceState({ game: this.game.id }, "");
    const games = turn.state.status === "playing" ? [] : (await this.shelf.list()).games;
    const found = new Set(games.filter(({ title }) => title === this.game.title).flatMap(({ endings }) => endings));
    offerChoices(turn, { ...this.actions, endingsFound: turn.view.endings.filter((id) => found.has(id)).length });
    setCompletions(turn.completions);
    showName(turn.view.name);
    // The sheet must not give a roll away while the dice are in the air.
    diceSettled().then(() => {
      const height = byId("bar").offsetHeight;
      showSheet(this.turn.view);
      if (byId("bar").offsetHeight !== height) turnToLastPage();
    });
  }
}
