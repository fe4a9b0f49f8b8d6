// The dialog in which a TV's code is entered.

import { request } from "./connection.js";
import { open, tell } from "./dialogs.js";
import { h } from "./dom.js";
import { store } from "./store.js";
import { say } from "./words.js";

const REFUSALS = { 404: "page-tv-wrong", 429: "page-tv-too-many" };

export function putOnTv() {
  const { state } = store;
  const tournament = state.tournament || (state.scoring?.readsHistory && state.game?.inTournament);
  return askForCode({ table: "game" in state, tournament });
}

/** Offers to show the link's `table`, its `tournament`, or either. `root` is as for `view`. */
export async function askForCode({ table, tournament }, root = "") {
  const shown = await open(say("page-tv"), (close) => {
    const input = h("input", { inputmode: "numeric", autocomplete: "off", autofocus: true });
    const refusal = h("p", { class: "warning", role: "alert" });
    const onsubmit = async (event) => {
      event.preventDefault();
      const code = input.value.replace(/\D/g, "");
      const status = await request(`${root}tv/link`, {
        code,
        tournament: event.submitter?.value === "all",
      });
      if (status === 204) close(true);
      else refusal.textContent = say(REFUSALS[status] ?? "page-tv-failed");
    };
    const show = (key, value, kind) => h("button", { value, class: kind }, say(key));
    return [
      h("p", {}, say("page-tv-open", { place: new URL(`${root}tv`, location).href })),
      h(
        "form",
        { class: "rules", onsubmit },
        h("label", {}, say("page-tv-code"), input),
        refusal,
        table && show("page-tv-table", "table", "primary"),
        tournament && show("page-tv-tournament", "all", !table && "primary"),
      ),
    ];
  });
  if (shown) tell(say("page-tv-done"));
}
