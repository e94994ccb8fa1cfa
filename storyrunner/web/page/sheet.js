// The puppy as it stands: in the bar at the top, in its own panel, and in the margin of a wide screen.

import { byId, fill, forEars, forEyes, icon, make, signed } from "./dom.js";
import { drawMap } from "./map.js";

const WIDE = matchMedia("(min-width: 62rem)"); // as in frame.css

const marks = ({ marks, most_marks: most }) =>
  make(
    "span.marks",
    forEyes(
      make(
        "span",
        Array.from({ length: most }, (_, index) => make(index < marks ? "i.struck" : "i")),
      ),
    ),
    forEars(`${marks} of ${most} marks`),
  );

const section = (title, list, items) => items.length > 0 && [make("h3.label", title), make(list, items)];

const entry = (name, detail, kind = "plain") =>
  make(`li.${kind}`, make("span", name), " ", detail && make("small", detail));

function skill({ name, now, base, covers }) {
  const was = now !== base && make("s", forEars("was "), signed(base));
  return make(
    was ? "li.lowered" : "li",
    make("b", signed(now)),
    " ",
    make("span", name, " ", was),
    " ",
    make("small", covers),
  );
}

function sheet(view) {
  return [
    make("p.who", make("b", view.name), ` the ${view.breed}`),
    make("p.tally", marks(view), make("small", "The third mark brings a condition.")),
    make("ul.skills", view.skills.map(skill)),
    section(
      "Conditions",
      "ul.entries",
      view.conditions.map(({ name, permanent }) => entry(name, permanent ? "permanent" : "removable", "bad")),
    ),
    section(
      "How things stand",
      "ul.entries",
      view.counters.map(({ name, value }) => entry(name, value)),
    ),
    section(
      "Friends",
      "ul.names",
      view.friends.map((name) => make("li", icon("paw"), name)),
    ),
    section(
      "Things",
      "ul.names",
      view.things.map((name) => make("li", name)),
    ),
  ];
}

export function showSheet(view) {
  fill(
    byId("standing"),
    make("span.room", view.room),
    " ",
    make("span.self", make("span", view.name), " ", marks(view), icon("down")),
    forEars(". Open your puppy's sheet"),
  );
  const chips = [
    ...view.conditions.map(({ name }) => make("span.bad", name)),
    ...view.counters.map(({ name, value }) => make("span", `${name}: `, make("b", value))),
    ...view.friends.map((name) => make("span", icon("paw"), name)),
    ...view.things.map((name) => make("span", name)),
  ];
  fill(
    byId("at-hand"),
    chips.map((chip) => [chip, " "]),
  ).hidden = !chips.length;
  fill(byId("sheet-body"), sheet(view));
  WIDE.onchange = () => showMargin(view);
  showMargin(view);
}

function showMargin(view) {
  if (!WIDE.matches) return;
  const map = make("div");
  fill(byId("margin"), make("h2.spoken", "Your puppy"), sheet(view), make("h3.label", "Where you have been"), map);
  drawMap(map, view.rooms);
}
