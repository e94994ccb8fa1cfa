// Wires the page together: loads the engine, finds the last game, and gives each control its job.

import { setUpBook, turnToLastPage } from "./book.js";
import { byId } from "./dom.js";
import { Engine, Refusal } from "./engine.js";
import { setUpMaker } from "./maker.js";
import { showMap } from "./map.js";
import { notify } from "./notices.js";
import { setUpPrompt } from "./prompt.js";
import { showSaves } from "./saves.js";
import { Shelf } from "./shelf.js";
import { downloadSave, Sitting } from "./sitting.js";

const STAGES = { fetching: "Fetching the game", starting: "Waking the game master", opening: "Opening the story" };

const site = JSON.parse(byId("site").textContent);
const engine = new Engine(site, showProgress);
const shelf = new Shelf(site.cover.title);
const sitting = new Sitting(site, engine, shelf, { say, newGame, downloadTranscript });
const refreshMaker = setUpMaker(site.cover, begin);
let [queue, waiting, clock] = [Promise.resolve(), 0, undefined];

/** Only the download can be measured. Later stages count seconds, since an animation would slow a weak processor. */
function showProgress({ stage, done }) {
  const began = performance.now();
  const count = () => (byId("loading-amount").textContent = `${Math.round((performance.now() - began) / 1000)} s`);
  clearInterval(clock);
  if (!done) clock = setInterval(count, 1000);
  if (byId("loading-stage").textContent !== STAGES[stage]) byId("loading-stage").textContent = STAGES[stage];
  byId("loading-amount").textContent = done ? `${Math.floor(done * 100)}%` : "";
  if (done) byId("progress").value = done;
  else byId("progress").removeAttribute("value");
}

function report(error) {
  if (error instanceof Refusal) return notify("opening", error.message);
  console.error(error);
  const what = byId("loading").dataset.done ? "The game has stopped" : "The game could not be loaded";
  const safe = shelf.hasUnkept ? "Download your save before you reload." : "Any saved game is safe.";
  const save = sitting.game && { "Download save": () => downloadSave(sitting.game) };
  notify("fault", `${what} (${error.message}). ${safe}`, { Reload: () => location.reload(), ...save });
}

/** Whatever touches the game waits its turn, so a line may be typed before the last has been answered. */
function inTurn(task) {
  document.body.dataset.busy = ++waiting;
  queue = queue
    .then(task)
    .catch(report)
    .finally(() => (document.body.dataset.busy = --waiting));
  return queue;
}

function closePanels() {
  for (const panel of document.querySelectorAll("dialog[open]")) panel.close();
}

function say(line, label) {
  closePanels();
  inTurn(() => sitting.game && sitting.play(line, label));
}

function downloadTranscript() {
  inTurn(() => sitting.game && sitting.downloadTranscript());
}

function enter(task) {
  closePanels();
  return inTurn(async () => {
    await task();
    byId(matchMedia("(pointer: fine)").matches ? "line" : "book").focus({ preventScroll: true });
  });
}

async function begin(options) {
  if (byId("begin").ariaDisabled) return;
  Object.assign(byId("begin"), { ariaDisabled: true, textContent: "Beginning as soon as the story is open…" });
  await enter(() => sitting.begin(options));
  byId("begin").ariaDisabled = null;
  if (!byId("maker").hidden) refreshMaker();
}

function showMaker() {
  sitting.game = undefined;
  document.body.dataset.stage = "cover";
  byId("maker").hidden = false;
  refreshMaker();
}

function newGame() {
  closePanels();
  inTurn(() => {
    showMaker();
    byId("book").focus();
    byId("maker").scrollIntoView({ behavior: "instant" });
  });
}

async function goOnOrBegin() {
  const { games, blocked } = await shelf.list();
  const automatic = games.filter(({ name }) => !name);
  const here = automatic.filter(shelf.isHere);
  const last = here.find(({ id }) => id === history.state?.game) ?? here[0];
  if (blocked) notify("storage", "This browser does not let the page keep games. You can play, and download a save.");
  if (!last) {
    // Some hosts give a story a new address whenever it is uploaded.
    const goOn = { "Go on with it": () => enter(() => sitting.resume(automatic[0])) };
    if (automatic.length)
      notify("opening", `${automatic[0].view.name} has a game of this title at another address on this site.`, goOn);
    return showMaker();
  }
  if (last.edition === site.edition) sitting.preview(last);
  try {
    await sitting.resume(last);
    if (matchMedia("(pointer: fine)").matches && document.activeElement === document.body) byId("line").focus();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMaker();
    byId("book").scrollTo({ top: 0, behavior: "instant" });
    notify("opening", `Your last game here cannot go on. ${error.message}`, {
      "Download it": () => downloadSave(last),
    });
  }
}

async function workOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  await registration.update().catch(() => {}); // offline already
  const worker = registration.installing ?? registration.waiting;
  await new Promise((resolve, reject) => {
    if (!worker) return resolve();
    worker.onstatechange = () => ({ activated: resolve, redundant: reject })[worker.state]?.();
  });
}

/** Safari lays its keyboard over the page, where other browsers make the page shorter. */
function fitViewport() {
  if (visualViewport.scale > 1.01) return;
  document.documentElement.style.setProperty("--height", `${visualViewport.height}px`);
  document.body.classList.toggle("cramped", visualViewport.height < 440);
  scrollTo(0, 0);
  if (document.activeElement === byId("line")) turnToLastPage("instant");
}

const fillPanel = {
  map: () => sitting.turn && showMap(byId("map-body"), sitting.turn.view, say),
  saves: () =>
    showSaves(shelf, sitting.game, (game) => enter(() => sitting.resume(game, "You pick up where you left off."))),
};
for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => {
    byId(opener.dataset.opens).showModal();
    fillPanel[opener.dataset.opens]?.();
  };
}
for (const panel of document.querySelectorAll("dialog")) {
  panel.addEventListener("click", (event) => event.target === panel && panel.close());
}
for (const word of ["undo", "hint"]) byId(word).onclick = () => say(word, word);
byId("new-game").onclick = newGame;
byId("download-save").onclick = () => inTurn(() => sitting.game && downloadSave(sitting.game));
byId("download-transcript").onclick = downloadTranscript;
byId("choose-file").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  const [file] = target.files;
  if (file) enter(() => sitting.load(file)).then(() => (target.value = ""));
};
addEventListener("beforeunload", (event) => shelf.hasUnkept && event.preventDefault());
visualViewport.addEventListener("resize", fitViewport);

fitViewport();
setUpBook();
setUpPrompt(say);
inTurn(goOnOrBegin);
engine.ready
  .then(() => {
    byId("loading").dataset.done = true;
    const tell = (text) => () => (byId("offline").textContent = text);
    workOffline().then(
      tell("This story now plays offline too."),
      tell("This browser will not keep the story for playing offline."),
    );
  }, report)
  .finally(() => {
    clearInterval(clock);
    byId("loading").hidden = true;
  });
