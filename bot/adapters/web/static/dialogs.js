// Modal dialogs. The browser's own <dialog> keeps the focus inside, and closes on Escape.

import { button, h } from "./dom.js";
import "./taps.js";
import { say } from "./words.js";

const openDialogs = () => [...document.querySelectorAll("dialog[open]")];
let goingBack = false; // The page itself is leaving the history's entry for dialogs.

/** Show a dialog until it closes. `content(close)` builds it, and `close(value)` is the result. */
export function open(title, content) {
  return new Promise((resolve) => {
    const close = (value) => {
      resolve(value);
      dialog.close();
    };
    // A tap outside closes it, unless that could lose typing.
    const onclick = ({ target }) =>
      target === dialog && !dialog.querySelector("input, select, textarea") && close();
    const dialog = h(
      "dialog",
      { class: "sheet", "aria-label": title, onclick },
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
    showModal(dialog);
  });
}

/** Show a dialog that the browser's Back button closes. */
export function showModal(dialog) {
  dialog.showModal();
  dialog.addEventListener("close", updateHistory, { once: true });
  updateHistory();
}

/** The history has one more entry for as long as any dialog is open. */
function updateHistory() {
  const wanted = openDialogs().length > 0;
  if (goingBack || wanted === Boolean(history.state?.dialog)) return;
  if (wanted) return history.pushState({ dialog: true }, "");
  goingBack = true;
  history.back();
}

addEventListener("popstate", () => {
  if (!goingBack) openDialogs().pop()?.close();
  goingBack = false;
  updateHistory();
});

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
      choices.map(({ label, value, kind }) =>
        button(label, () => close(value), { class: kind, autofocus: kind === "primary" }),
      ),
    ),
  ]);
}

export function tell(title, lines = []) {
  return choose(title, lines, [{ label: say("page-continue"), kind: "primary" }]);
}

export function closeAll() {
  for (const dialog of openDialogs()) dialog.close();
}
