// The list of the games that this browser keeps.

import { button, byId, fill, make } from "./dom.js";
import { downloadSave } from "./sitting.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function showSaves(shelf, current, open) {
  const entry = (game) => {
    const remove = button(".link", () => confirm(), "Delete");
    const confirm = () => {
      remove.textContent = "Delete for good?";
      remove.onclick = async () => {
        await shelf.discard(game);
        byId("choose-file").focus();
        await showSaves(shelf, current, open);
      };
    };
    const facts = [
      game.title !== shelf.title && game.title,
      game.name && `saved as ${game.name}`,
      WHEN.format(game.time),
      !shelf.isHere(game) && `from ${game.place}`,
    ];
    return make(
      "li",
      make("p", make("b", game.view.name), ` · ${game.over ? "The End" : game.view.room}`),
      make("small", facts.filter(Boolean).join(" · ")),
      make(
        "div",
        button(".link", () => open(game), "Open"),
        button(".link", () => downloadSave(game), "Download"),
        shelf.isHere(game) && remove,
      ),
    );
  };
  const { games } = await shelf.list();
  fill(byId("kept"), games.filter(({ id }) => id !== current?.id).map(entry));
}
