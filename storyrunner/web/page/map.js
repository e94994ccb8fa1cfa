// The rooms seen, on a grid. A way that is named for a point of the compass points that way where there is room.

import { button, fill, forEars, icon, make, shape, withAttributes } from "./dom.js";

const HEADINGS = new Map(
  Object.entries({
    north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0], up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0],
    northeast: [1, -1], northwest: [-1, -1], southeast: [1, 1], southwest: [-1, 1],
  }),
);
const ONWARD = [0, 1];

/** The free cell nearest to `wanted`, and of those the nearest to `from`. */
function freeCell(taken, from, wanted) {
  const away = (cell, to) => Math.hypot(cell[0] - to[0], cell[1] - to[1]);
  const cost = (cell) => away(cell, wanted) + 1.5 * away(cell, from);
  for (let reach = 0; ; reach++) {
    const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    const cells = span.flatMap((dx) => span.map((dy) => [wanted[0] + dx, wanted[1] + dy]));
    const [best] = cells.filter((cell) => !taken.has(`${cell}`)).sort((one, other) => cost(one) - cost(other));
    if (best) return best;
  }
}

/** Each room's [column, row], from 0. A room that no known way leads to starts again below the rest. */
function layOut(rooms) {
  const [cells, taken] = [new Map(), new Set()];
  const links = new Map(rooms.map(({ id }) => [id, []]));
  for (const { id, ways } of rooms) {
    for (const { word, to } of ways.filter((way) => way.to)) {
      const heading = HEADINGS.get(word.toLowerCase());
      links.get(id).push({ to, heading, rank: heading ? 0 : 2 });
      links.get(to).push({ to: id, heading: heading?.map((step) => -step), rank: heading ? 1 : 3 });
    }
  }
  const put = (id, cell) => (cells.set(id, cell), taken.add(`${cell}`), id);
  for (const room of rooms) {
    if (cells.has(room.id)) continue;
    const island = [put(room.id, [0, 0])];
    taken.clear();
    taken.add("0,0");
    for (const id of island) {
      const from = cells.get(id);
      for (const { to, heading: [dx, dy] = ONWARD } of links.get(id).sort((one, other) => one.rank - other.rank)) {
        if (!cells.has(to)) island.push(put(to, freeCell(taken, from, [from[0] + dx, from[1] + dy])));
      }
    }
    const least = (axis) => Math.min(...island.map((id) => cells.get(id)[axis]));
    const below = Math.max(-1, ...[...cells].filter(([id]) => !island.includes(id)).map(([, cell]) => cell[1])) + 1;
    const [left, top] = [least(0), least(1) - below];
    for (const id of island) cells.set(id, [cells.get(id)[0] - left, cells.get(id)[1] - top]);
  }
  return cells;
}

/** A way between rooms that are not neighbours bows, so that it does not seem to pass through those between. */
function path([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = length > 1.5 ? 1 / length : 0;
  const bend = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  return shape("path", { d: `M${x1} ${y1}Q${bend} ${x2} ${y2}`, class: bow ? "far" : "near" });
}

export function drawMap(holder, rooms) {
  const cells = layOut(rooms);
  const names = new Map(rooms.map(({ id, name }) => [id, name]));
  const [columns, rows] = [0, 1].map((axis) => Math.max(...[...cells.values()].map((cell) => cell[axis])) + 1);
  const pairs = rooms.flatMap(({ id, ways }) => ways.filter(({ to }) => to && to !== id).map(({ to }) => [id, to].sort()));
  const lines = [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()].map((pair) => path(...pair.map((id) => cells.get(id))));
  const box = ({ id, name, here, ways }) => {
    const untried = ways.filter(({ to }) => !to).map(({ word }) => word);
    const known = ways.filter(({ to }) => to).map(({ word, to }) => `${word} to ${names.get(to)}. `);
    const element = make(
      here ? "li.here" : "li",
      here && [icon("paw"), forEars("You are here: ")],
      make("span", name),
      forEars(`. ${known.join("")}`),
      untried.length > 0 && make("small", forEars("Not yet explored: "), untried.join(", "), "?"),
    );
    element.style.gridArea = `${cells.get(id)[1] + 1} / ${cells.get(id)[0] + 1}`;
    return element;
  };
  const frame = { viewBox: `-0.5 -0.5 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": true };
  const chart = make("div", fill(shape("svg", frame), lines), make("ul", rooms.map(box)));
  const view = withAttributes(make("div.chart", chart), { tabindex: 0, role: "group", "aria-label": "Rooms seen" });
  const here = fill(holder, view).querySelector(".here");
  const [inner, outer] = [here.getBoundingClientRect(), view.getBoundingClientRect()];
  view.scrollTo(inner.x - outer.x + (inner.width - outer.width) / 2, inner.y - outer.y + (inner.height - outer.height) / 2);
}

/** The map, with a button for each way that can be taken from here. */
export function showMap(holder, { rooms, ways }, go) {
  drawMap(holder, rooms);
  holder.append(make("div.buttons", ways.map(({ line, label }) => button(".button", () => go(line, label), label))));
}
