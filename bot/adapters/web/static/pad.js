// The keys for one player's count: numbers, quick keys or cards.

import { button, h } from "./dom.js";
import { number } from "./draft.js";
import { say } from "./words.js";

const HIGHEST = 150; // Higher counts are typed, or added up.
const STEPS = [1, 5, 10, 25, -1];

export const PAGES = { numbers: "button-page-low", keys: "page-keys", cards: "button-page-cards" };

/** `on` has `give(term)` for a whole count, `add(term)`, `erase()` and `done()`. */
export function pad(page, cards, on) {
  if (page === "numbers") {
    const keys = Array.from({ length: HIGHEST }, (_, n) =>
      button(n + 1, () => on.give(number(n + 1))),
    );
    return grid("numbers", keys);
  }
  const steps = STEPS.map((value) => ({
    ...number(value),
    key: value > 0 ? `+${value}` : `−${-value}`,
  }));
  const keys = (page === "cards" ? cards : steps).map((term) =>
    button(term.key ?? term.label, () => on.add(term), { "data-repeats": true }),
  );
  return grid(page, [
    ...keys,
    button("⌫", on.erase, {
      "aria-label": say("page-erase"),
      class: "erase",
      "data-repeats": true,
    }),
    button(say("button-done"), on.done, { class: "done" }),
  ]);
}

/** One stop for the Tab key, with the arrow keys to move inside it. */
function grid(kind, keys) {
  const onkeydown = (event) => {
    const columns = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const next = keys[keys.indexOf(event.target) + moves[event.key]];
    if (!next) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  };
  keys.forEach((key, n) => (key.tabIndex = n ? -1 : 0));
  return h("div", { class: ["keys", `of-${kind}`], onkeydown }, keys);
}
