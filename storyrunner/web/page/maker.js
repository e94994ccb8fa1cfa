// Making a puppy by tapping. It needs nothing of the engine, so it can be done while that loads.

import { button, byId, fill, make, signed } from "./dom.js";

export function showName(name) {
  for (const element of document.querySelectorAll("[data-name]")) element.textContent = name;
}

/** `begin` is given the options of `play`: a breed or a mix, and a name. */
export function setUpMaker({ breeds, skills, modifiers, name: usualName }, begin) {
  const form = byId("maker");
  const breed = () => breeds.find(({ id }) => id === form.elements.breed.value);
  let order = []; // best first

  const rows = Object.entries(skills).map(([skill, covers]) => {
    const number = make("b");
    const row = button("", () => place(skill), number, " ", make("span", skill), " ", make("small", covers));
    return { skill, number, row };
  });

  function place(skill) {
    if (breed()) [form.elements.breed.value, order] = ["mix", []];
    order = order.includes(skill) ? order.slice(0, order.indexOf(skill)) : [...order, skill];
    refresh();
  }

  function refresh() {
    for (const { skill, number, row } of rows) {
      number.textContent = order.includes(skill) ? signed(modifiers[order.indexOf(skill)]) : "";
      row.setAttribute("aria-pressed", order.includes(skill));
    }
    const next = modifiers[order.length];
    byId("mix-help").textContent = breed()
      ? "A roll is two dice plus one of these. Tap your best to make a mix instead."
      : next === undefined
        ? "That is your mix. Tap a skill to change it from there."
        : `Tap the skill that gets ${signed(next)}.`;
    const name = byId("name").value.trim() || usualName;
    byId("begin").textContent = `Begin as ${name} the ${breed()?.name ?? "mix"}`;
    showName(name);
  }

  function takeBreed() {
    order = breed()?.skills ?? [];
    refresh();
  }

  fill(
    byId("mix-skills"),
    rows.map(({ row }) => row),
  );
  byId("breeds").onchange = takeBreed;
  byId("name").oninput = refresh;
  byId("name").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.querySelector(":checked").focus();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const whole = [...new Set([...order, ...Object.keys(skills)])];
    const mix = whole.map((skill, index) => `${skill}=${modifiers[index]}`).join(",");
    begin({ puppy: breed()?.id ?? mix, name: byId("name").value.trim() || usualName });
  };
  takeBreed();
  return refresh;
}
