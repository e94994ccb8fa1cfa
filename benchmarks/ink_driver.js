// node ink_driver.js INSTALL_FOLDER STORY.ink SECONDS: plays at random, and prints the counts as JSON.
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");

const [folder, source, seconds] = process.argv.slice(2);
const ink = createRequire(join(folder, "package.json"))("inkjs/full");
const story = new ink.Compiler(readFileSync(source, "utf8")).Compile();

function winsOneGame() {
  story.ResetState();
  // Left alone, ink draws its seed from a hundred values.
  story.state.storySeed = Math.trunc(Math.random() * 1e9);
  for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
    story.ChooseChoiceIndex(Math.trunc(Math.random() * story.currentChoices.length));
  }
  return story.variablesState.escaped === 1;
}

function playFor(limit) {
  const began = Date.now();
  const cpuBefore = process.cpuUsage();
  let games = 0;
  let wins = 0;
  for (; Date.now() - began < limit * 1000; games++) wins += winsOneGame();
  const cpu = process.cpuUsage(cpuBefore);
  return { games, wins, seconds: (Date.now() - began) / 1000, cpu_seconds: (cpu.user + cpu.system) / 1e6 };
}

playFor(Math.min(2, Number(seconds))); // lets the JIT settle
process.stdout.write(JSON.stringify(playFor(Number(seconds))));
