// Sends a change, and sees it through whatever the bot asks about it.

import { newId, post } from "./connection.js";
import { choose, tell } from "./dialogs.js";
import { byId } from "./dom.js";
import { store, update } from "./store.js";
import { say } from "./words.js";

const TURNED_AWAY = { 403: "page-watch-only", 429: "page-too-fast" };

/**
 * Send a change (see changes.py) that was made while the table was at step `seen`.
 * Gives "done", "dropped" if the person gave it up, or "kept" if it may be changed and sent again.
 */
export async function send(change, seen = store.state.step, id = newId()) {
  if (store.sending) return "kept";
  update({ sending: true });
  const { answer, state, status } = await post({ id, seen, change }, () =>
    update({ waiting: true }),
  );
  const newer = state?.step > store.state.step ? { state } : {};
  update({ sending: false, waiting: false, ...newer });

  if (status === 401) {
    update({ trouble: "refused", state: null });
    return "kept";
  }
  if (status) {
    await tell(say(TURNED_AWAY[status] ?? "page-not-understood"));
    return "kept";
  }
  const [first, ...rest] = answer.lines;
  switch (answer.outcome) {
    case "stale":
    case "recorded": {
      const recorded = answer.outcome === "recorded";
      const verdict = await askAboutNews(answer.lines, recorded);
      if (verdict !== "send") return verdict ?? "kept";
      return send(recorded ? { ...change, anyway: true } : change, answer.step, id);
    }
    case "question": {
      const choices = answer.choices.map(({ label, data, style }) => ({
        label,
        value: data,
        kind: style,
      }));
      const data = await choose(first, rest, choices);
      return data ? send({ do: "choose", data }, state.step, id) : "kept";
    }
    case "refused":
      await tell(first, rest);
      return "kept";
    case "unchanged":
      return "kept";
    default:
      if (first) byId("news").textContent = first;
      if (change.index == null) scrollTo(0, 0); // To the news, unless the sheet is being corrected.
      return "done";
  }
}

/** Dropping the change is the main button: most often, someone else has just made the same one. */
function askAboutNews(lines, recorded) {
  return choose(
    say(recorded ? "page-recorded" : "page-meanwhile"),
    [...lines, say(recorded ? "ask-repeat" : "page-go-ahead")],
    [
      { label: say("page-drop"), value: "dropped", kind: "primary" },
      { label: say(recorded ? "button-again" : "page-send-anyway"), value: "send" },
    ],
  );
}
