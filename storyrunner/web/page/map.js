// The rooms seen, on a grid. A way that is named for a point of the compass points that way where there is room.

import { button, fill, forEars, forEyes, icon, make, shape, withAttributes } from "./dom.js";

const HEADINGS = new Map(
  Object.entries({
    north: [0, -1],
    south: [0, 1],
    east: [1, 0],
    west: [-1, 0],
    up: [0, -1],
    down: [0, 1],
    left: [-1, 0],
    right: [1, 0],
    northeast: [1, -1],
    northwest: [-1, -1],
    southeast: [1, 1],
    southwest: [-1, 1],
  }),
);
const SIDES = ["south", "north", "east", "west"].map((word) => HEADINGS.get(word));

const headingOf = ({ word }) => HEADINGS.get(word.toLowerCase().replace(/[ -]/, ""));
const reversed = (heading) => heading.map((step) => -step);
const away = (cell, other) => Math.hypot(cell[0] - other[0], cell[1] - other[1]);

/** For a way with no heading of its own: a side that no compass way of either room will want. */
function spareSide(from, to) {
  const wants = (room, side) => room?.ways.some((way) => `${headingOf(way)}` === `${side}`);
  return SIDES.find((side) => !wants(from, side) && !wants(to, reversed(side))) ?? SIDES[0];
}

/** The free cell that is nearest to one step from `from`. */
function freeCell(places, from, [dx, dy]) {
  const taken = new Set(places.map(({ cell }) => `${cell}`));
  const cost = (cell) => away(cell, [from[0] + dx, from[1] + dy]) + 1.5 * away(cell, from);
  for (let reach = 1; ; reach++) {
    const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    const cells = span.flatMap((x) => span.map((y) => [from[0] + x, from[1] + y]));
    const [best] = cells.filter((cell) => !taken.has(`${cell}`)).sort((one, other) => cost(one) - cost(other));
    if (best) return best;
  }
}

/** Places `first`, the rooms that known ways join to it, and then a stub for each of their unexplored ways. */
function layOutIsland(first, rooms) {
  const places = [{ room: first, cell: [0, 0] }];
  const placed = new Set([first]);
  for (const { room, cell } of places) {
    const links = rooms.flatMap((other) => [
      ...room.ways.filter(({ to }) => to === other.id).map((way) => [other, headingOf(way)]),
      ...other.ways
        .filter(({ to }) => to === room.id)
        .map((way) => [other, headingOf(way) && reversed(headingOf(way))]),
    ]);
    for (const [other, heading] of links.sort((one, other) => !one[1] - !other[1])) {
      if (placed.has(other)) continue;
      placed.add(other);
      places.push({ room: other, cell: freeCell(places, cell, heading ?? spareSide(room, other)) });
    }
  }
  for (const from of [...places]) {
    for (const way of from.room.ways.filter(({ to }) => !to)) {
      places.push({ way, from, cell: freeCell(places, from.cell, headingOf(way) ?? spareSide(from.room)) });
    }
  }
  return places;
}

const along = (places, axis) => places.map(({ cell }) => cell[axis]);

/** Cells count from 0. Rooms that no known way leads to, as after a fall, start again below the rest. */
function layOut(rooms) {
  const places = [];
  for (const room of rooms) {
    if (places.some((place) => place.room === room)) continue;
    const island = layOutIsland(room, rooms);
    const left = Math.min(...along(island, 0));
    const top = Math.min(...along(island, 1)) - Math.max(-1, ...along(places, 1)) - 1;
    for (const place of island) place.cell = [place.cell[0] - left, place.cell[1] - top];
    places.push(...island);
  }
  return places;
}

/** A way between rooms that are not neighbours bows, so that it does not seem to pass through those between. */
function path([x1, y1], [x2, y2], kind = "") {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = length > 1.5 ? 1 / length : 0;
  const bend = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  return shape("path", { d: `M${x1} ${y1}Q${bend} ${x2} ${y2}`, class: kind || (bow ? "far" : "near") });
}

export function drawMap(holder, rooms) {
  const places = layOut(rooms);
  const byRoom = new Map(places.filter(({ room }) => room).map((place) => [place.room.id, place]));
  const pairs = rooms.flatMap(({ id, ways }) => ways.filter(({ to }) => to).map(({ to }) => [id, to].sort()));
  const lines = [
    [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()].map((pair) =>
      path(...pair.map((id) => byRoom.get(id).cell)),
    ),
    places.filter(({ way }) => way).map(({ from, cell }) => path(from.cell, cell, "unexplored-way")),
  ];
  const told = ({ word, to }) => `${word}: ${to ? byRoom.get(to).room.name : "not yet explored"}. `;
  const box = ({ room, way, cell }) => {
    const element = way
      ? forEyes(make("li.unexplored", way.word))
      : make(
          room.here ? "li.here" : "li",
          room.here && [icon("paw"), forEars("You are here: ")],
          make("span", room.name),
          forEars(`. ${room.ways.map(told).join("")}`),
        );
    element.style.gridArea = `${cell[1] + 1} / ${cell[0] + 1}`;
    return element;
  };
  const size = [0, 1].map((axis) => Math.max(...along(places, axis)) + 1).join(" ");
  const ways = forEyes(fill(shape("svg", { viewBox: `-0.5 -0.5 ${size}`, preserveAspectRatio: "none" }), lines));
  const view = make("div.chart", make("div", ways, make("ul", places.map(box))));
  fill(holder, withAttributes(view, { tabindex: 0, role: "group", "aria-label": "Rooms seen" }));
  const [inner, outer] = [view.querySelector(".here"), view].map((element) => element.getBoundingClientRect());
  view.scrollTo(
    inner.x - outer.x + (inner.width - outer.width) / 2,
    inner.y - outer.y + (inner.height - outer.height) / 2,
  );
}

/** The map, with a button for each way that can be taken from here. */
export function showMap(holder, { rooms, ways }, go) {
  drawMap(holder, rooms);
  holder.append(
    make(
      "div.buttons",
      ways.map(({ line, label }) => button(".button", () => go(line, label), label)),
    ),
  );
}
