// Modal dialogs. The browser's own <dialog> keeps the focus inside, and closes on Escape.

import { button, h } from "./dom.js";
import { say } from "./words.js";

/** Show a dialog until it closes. `content(close)` builds it, and `close(value)` is the result. */
export function open(title, content) {
  return new Promise((resolve) => {
    const close = (value) => {
      resolve(value);
      dialog.close();
    };
    const dialog = h(
      "dialog",
      { class: "sheet", "aria-label": title, onclick: (e) => e.target === dialog && close() },
      h(
        "div",
        {},
        titleBar(title, () => close()),
        content(close),
      ),
    );
    dialog.addEventListener("close", () => {
      resolve();
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

export function titleBar(title, close, id) {
  const back = button("✕", close, { class: "close", "aria-label": say("page-back") });
  return h("div", { class: "title" }, h("h2", { id }, title), back);
}

/** Offer choices, each `{label, value, kind}`. Gives the value, or undefined if none is taken. */
export function choose(title, lines, choices) {
  return open(title, (close) => [
    lines.map((line) => h("p", {}, line)),
    h(
      "div",
      { class: "choices" },
      choices.map(({ label, value, kind }) => button(label, () => close(value), { class: kind })),
    ),
  ]);
}

export function tell(title, lines = []) {
  return choose(title, lines, [{ label: say("page-continue"), kind: "primary" }]);
}

export function closeAll() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}
