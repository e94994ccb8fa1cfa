// Messages from the page itself, which stand above the prompt until they are put away or no longer true.

import { button, byId, icon, make, withAttributes } from "./dom.js";

const standing = new Map();

/** Replaces any notice on the same subject. `actions` maps the label of a button to what it does. */
export function notify(subject, text, actions = {}) {
  if (standing.get(subject)?.firstChild.textContent === text) return;
  withdraw(subject);
  const close = withAttributes(
    button(".close", () => withdraw(subject), icon("close")),
    { "aria-label": "Dismiss" },
  );
  const buttons = Object.entries(actions).map(([label, act]) => button(".link", act, label));
  standing.set(subject, make("div.notice", make("p", text), buttons, close));
  byId("notices").append(standing.get(subject));
}

export function withdraw(subject) {
  standing.get(subject)?.remove();
  standing.delete(subject);
}
