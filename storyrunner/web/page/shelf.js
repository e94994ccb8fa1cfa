// The games that this browser keeps, in IndexedDB. All the stories of one host share it, so each game notes its place.
//
// A game is {id, revision, place, title, edition, time, name, save, pages, view, over, endings}. `save` is the text of a
// save file, `pages` and `view` are what was shown, and `name` is set only on a copy made by `save NAME`. Later
// releases must go on reading these.

const PLACE = location.pathname.replace(/index\.html$/, "");
const PATIENCE_MS = 5000;

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was abandoned"));
  });

async function connect() {
  const request = indexedDB.open("storyrunner", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const field of ["place", "title"]) store.createIndex(field, field);
  };
  return Promise.race([result(request), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error()))]);
}

export class Shelf {
  #database;
  #unkept = new Map(); // games that could not be written last as long as the tab does

  constructor(title) {
    this.title = title;
  }

  get hasUnkept() {
    return this.#unkept.size > 0;
  }

  /** Whether it was kept for this address, and not just under the same title elsewhere on the host. */
  isHere = (game) => game.place === PLACE;

  newGame(fields) {
    return { endings: [], ...fields, id: newId(), revision: 0, place: PLACE };
  }

  /** Newest first. `blocked` says that the browser would not show what it keeps. */
  async list() {
    let [stored, blocked] = [[], false];
    try {
      const store = await this.#store("readonly");
      const searches = [store.index("place").getAll(PLACE), store.index("title").getAll(this.title)];
      stored = (await Promise.all(searches.map(result))).flat();
    } catch {
      [this.#database, blocked] = [undefined, true];
    }
    const games = new Map([...stored.map((game) => [game.id, game]), ...this.#unkept]);
    return { games: [...games.values()].sort((one, other) => other.time - one.time), blocked };
  }

  /** Gives "kept", "full", "blocked", or "parted" if another tab had gone on with it, so that it now has a new id. */
  async keep(game) {
    game.time = Date.now();
    try {
      // A browser may close the connection of a tab that has slept, so a failure gets one more try.
      return await this.#write(game).catch(() => ((this.#database = undefined), this.#write(game)));
    } catch (error) {
      this.#unkept.set(game.id, game);
      return error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  async discard(game) {
    const neverStored = this.#unkept.delete(game.id) && !game.revision;
    if (neverStored) return;
    const store = await this.#store("readwrite");
    store.delete(game.id);
    await committed(store.transaction);
  }

  async #write(game) {
    const store = await this.#store("readwrite");
    const stored = await result(store.get(game.id));
    const parted = stored && stored.revision !== game.revision;
    const stamp = { id: parted ? newId() : game.id, revision: game.revision + 1 };
    store.put({ ...game, ...stamp });
    await committed(store.transaction);
    this.#unkept.delete(game.id);
    Object.assign(game, stamp);
    return parted ? "parted" : "kept";
  }

  async #store(mode) {
    this.#database ??= await connect();
    return this.#database.transaction("games", mode).objectStore("games");
  }
}
