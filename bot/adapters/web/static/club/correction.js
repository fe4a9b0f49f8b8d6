// The dialog in which a link to manage corrects a hand of any of the group's games.

import { choose } from "../dialogs.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { send } from "./session.js";
import { command, field, form } from "./widgets.js";

/** `id` is the game's, and `tapped` the player whose cell was tapped. */
export function correct(id, { players }, hand, tapped) {
  const seats = players.filter((player) => hand.cells[player.id]);
  const save = (change) => send({ ...change, game: id, index: hand.index }, say("site-saved"));

  function countField(player) {
    const { count, unopened } = hand.cells[player.id];
    return field(player.name, {
      name: player.id,
      type: "number",
      min: 0,
      value: count,
      placeholder: say(unopened ? "score-unopened" : "score-sat-out"),
      autofocus: player === tapped,
    });
  }

  function record(typed) {
    const counts = seats.map(({ id: player }) => {
      const count = typed[player] === "" ? null : Number(typed[player]);
      const before = hand.cells[player];
      return { player, count, unopened: before.unopened && (count === null || before.count > 0) };
    });
    const closer = typed[hand.closer] === "0" ? hand.closer : null; // Or the bot finds the zero.
    return save({ do: "record", counts, closer, in_hand: hand.inHand && closer !== null });
  }

  async function remove({ target }) {
    const choices = [
      { label: say("button-no"), kind: "primary" },
      { label: say("button-delete"), value: true, kind: "danger" },
    ];
    if (!(await choose(say("page-delete-hand", hand), [], choices))) return;
    if (await save({ do: "delete" })) target.closest("dialog").close();
  }

  const deleting = h("div", {}, command("button-delete", remove, "danger"));
  form(say("pad-fixing", hand), [deleting, seats.map(countField)], record);
}
