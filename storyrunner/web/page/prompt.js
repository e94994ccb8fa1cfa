// The line that the player types in, with its history and completions.

import { button, byId, fill } from "./dom.js";

const MOST_OFFERED = 6;
const input = byId("line");
let [completions, history, position, draft] = [[], [], 0, ""];

/** Those that start with what is typed come first, then those with a word that does. */
function matches() {
  const typed = input.value.trimStart().toLowerCase();
  if (!typed) return [];
  const longer = completions.filter((line) => line.toLowerCase() !== typed.trim());
  const having = (start) => longer.filter((line) => start(line.toLowerCase()));
  const found = [...having((line) => line.startsWith(typed)), ...having((line) => line.includes(` ${typed}`))];
  return [...new Set(found)].slice(0, MOST_OFFERED);
}

function offer(lines) {
  fill(
    byId("completions"),
    lines.map((line) => button("", () => write(line), line)),
  );
}

function write(line) {
  input.value = line;
  input.focus();
  input.setSelectionRange(line.length, line.length);
  offer([]);
}

function recall(step) {
  if (position === history.length) draft = input.value;
  position = Math.min(Math.max(position + step, 0), history.length);
  write(history[position] ?? draft);
}

export function setCompletions(lines) {
  completions = lines;
}

export function setHistory(lines) {
  history = lines.filter((line, index) => line !== lines[index - 1]);
  position = history.length;
}

export function setUpPrompt(say) {
  input.oninput = () => offer(matches());
  input.onkeydown = (event) => {
    const first = byId("completions").firstChild?.textContent;
    if (event.isComposing) return;
    if (event.key === "ArrowUp") recall(-1);
    else if (event.key === "ArrowDown") recall(1);
    else if (event.key === "Tab" && !event.shiftKey && first) write(first);
    else if (event.key === "Escape") offer([]);
    else return;
    event.preventDefault();
  };
  byId("earlier").onclick = () => recall(-1);
  // A tap beside the line must not take the focus from it, or a phone puts its keyboard away.
  byId("prompt").onmousedown = (event) => event.target === input || event.preventDefault();
  byId("prompt").onsubmit = (event) => {
    event.preventDefault();
    const line = input.value.trim();
    input.value = "";
    offer([]);
    setHistory(line ? [...history, line] : history);
    say(line);
  };
}
