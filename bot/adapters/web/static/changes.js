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
    case "stale": {
      const verdict = await askAboutNews(answer.lines);
      return verdict === "send" ? send(change, answer.step, id) : (verdict ?? "kept");
    }
    case "question": {
      const choices = answer.choices.map(({ label, data }) => ({ label, value: data }));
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
      return "done";
  }
}

function askAboutNews(lines) {
  return choose(
    say("page-meanwhile"),
    [...lines, say("page-go-ahead")],
    [
      { label: say("page-drop"), value: "dropped" },
      { label: say("page-send-anyway"), value: "send", kind: "primary" },
    ],
  );
}
