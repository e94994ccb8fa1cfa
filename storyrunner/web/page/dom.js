// Making elements. Every string becomes a text node, and nothing on the page is ever parsed as HTML.

export const byId = (id) => document.getElementById(id);

/** `make("p.aside", "Some text")`. Children may be nested in arrays, and those that are false or empty are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const shape = (tag, attributes) =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

export const icon = (name) =>
  fill(shape("svg", { class: "icon", "aria-hidden": true }), shape("use", { href: `#icon-${name}` }));

export const button = (selector, onclick, ...children) =>
  Object.assign(make(`button${selector}`, children), { type: "button", onclick });

export const forEyes = (element) => withAttributes(element, { "aria-hidden": true });

export const forEars = (text) => make("span.spoken", text);

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
