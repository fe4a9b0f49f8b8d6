// Reads views from the bot, and sends it changes.

import { newId, secret, view } from "../connection.js";
import { open, tell } from "../dialogs.js";
import { button, byId, h, redraw } from "../dom.js";
import { say, speak } from "../words.js";

const TOAST_MS = 9000;

/** What holds for every view. */
export const group = { manages: false, periods: [], season: null };

let changed = async () => {};
let queue = Promise.resolve(); // Changes go one at a time, in the order of their taps.
let toastTimer;

export const onChange = (listener) => (changed = listener);

export function href(name, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value);
  return `#${secret}/${name}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** A request that got this HTTP status, or no answer, or a refusal in the bot's words. */
export class ViewFailed extends Error {
  constructor(status, refusal) {
    const known = { 401: "page-refused", 403: "site-not-allowed", 429: "site-too-fast" }[status];
    super(refusal ?? say(known ?? "site-no-answer"));
    this.status = status;
    this.isFinal = status === 401 || status === 403;
    this.advice = status === 401 && say("page-refused-why");
  }
}

/** A view's data: see views.py. */
export async function read(name, query) {
  const data = await view(name, query, "../").catch(() => ({ status: -1 }));
  if (data.status) throw new ViewFailed(data.status);
  await speak(data.language);
  if (data.refused) throw new ViewFailed(0, data.refused[0]);
  return data;
}

/** Take an action, as codec.py encodes it. `details` are a `text` or a `file`: see changes.py. */
export const manage = (action, details, done) => send({ do: "act", action, ...details }, done);

export const organise = (text, done) => send({ do: "organise", text }, done);

/**
 * Send a change, ask whatever the bot asks, and show the view afresh. If it is saved, `done` is
 * said beside a button that undoes it. Gives the last answer, or null if nothing came of it.
 */
export async function send(change, done) {
  const { answer, state } = (await (queue = queue.then(() => post(change)))) ?? {};
  if (answer?.outcome === "question") {
    const data = await ask(answer);
    return data ? send({ do: "choose", data }, done) : null;
  }
  if (answer?.outcome === "refused") await tell(answer.lines[0], answer.lines.slice(1));
  await changed();
  if (answer?.outcome === "done") toast(done, state.step);
  return answer && answer.outcome !== "refused" ? answer : null;
}

async function post(change) {
  document.body.classList.add("sending");
  const headers = { Authorization: `Bearer ${secret}` };
  const body = JSON.stringify({ id: newId(), change });
  const response = await fetch("../changes", { method: "POST", headers, body }).catch(() => null);
  const result = response?.ok && (await response.json().catch(() => null));
  document.body.classList.remove("sending");
  if (result) return result;
  await tell(response?.ok === false ? new ViewFailed(response.status).message : say("site-unsure"));
  return null;
}

function ask({ lines, body, choices }) {
  const block = (each) => {
    if (each.lines) return h("pre", { tabindex: 0 }, each.lines.join("\n"));
    return each.text ? h("h3", {}, each.text) : h("p", {}, each);
  };
  const rest = body.filter((each) => each && (each.text ?? each) !== lines[0]);
  const choice = ({ label, data, style }, close) =>
    button(label, () => close(data), { class: style });
  return open(lines[0], (close) => [
    rest.map(block),
    h(
      "div",
      { class: "choices" },
      choices.map((each) => choice(each, close)),
    ),
  ]);
}

/** Say something for a while, with a button that undoes `step` if it is still the last. */
export function toast(text, step) {
  const undo = async () => {
    toast();
    if (await manage(["undo", null, false, false, step])) toast(say("site-undone"));
  };
  const content = text && [h("span", {}, text), step > 0 && button(say("page-undo"), undo)];
  redraw(byId("toast"), content);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => redraw(byId("toast")), TOAST_MS);
}
