// Builds elements. Strings always become text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

/** An HTML element. `onclick` and the like are listeners, and `--name` sets a CSS variable. */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** Text for screen readers alone. */
export const spoken = (text) => h("span", { class: "spoken" }, text);

/** A sign for the eye, and its meaning for a screen reader. */
export const sign = (shown, meaning) => [
  h("span", { "aria-hidden": "true" }, shown),
  spoken(meaning),
];

/** A name that may wrap after a pair's plus sign. */
export const breakable = (name) =>
  name.split("+").map((part, n) => (n ? ["+", h("wbr", {}), part] : part));

export const colourOf = (player) => `var(--seat-${player.colour % 12})`;

/** Replace an element's children. The focus stays on whichever has the same `data-key`. */
export function redraw(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.textContent = "";
  parent.append(...present(children));
  const focused = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (focused) focused.focus({ preventScroll: true });
}

/** Shrink a text from `largest` pixels until its longest word fits, or it would be unreadable. */
export function fitText(element, largest) {
  element.style.overflowWrap = "normal";
  for (let size = largest; size >= 10; size *= 0.95) {
    element.style.fontSize = `${size}px`;
    if (element.scrollWidth <= element.clientWidth) break;
  }
  element.style.overflowWrap = "";
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.setAttribute(name, present([value]).join(" "));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** Flattened, and without what a failed `condition && …` leaves. */
function present(items) {
  const flat = [].concat(...items.map((item) => (Array.isArray(item) ? present(item) : item)));
  return flat.filter((item) => item || item === 0);
}
