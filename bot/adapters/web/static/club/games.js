// Past games: the list, and one game with its sheet and chart.

import { chart } from "../chart.js";
import { h } from "../dom.js";
import { sheet } from "../sheet.js";
import { say } from "../words.js";
import { correct } from "./correction.js";
import { group, href, manage, read } from "./session.js";
import { command, empty, hint, panel, periodFilter, tag, top, totals } from "./widgets.js";

export const games = {
  load: ({ period, player, newest }) =>
    read("games", { period, text: player, newest: Number(newest) || null }),
  draw: (found, query) => [
    top(query.player ?? say("site-games"), periodFilter("games", query)),
    gameList(found, query),
  ],
};

export function gameList({ count, games, later, earlier }, query) {
  if (!count) return empty(say("site-no-games"), say("site-no-games-why"));
  const page = (key, newest) =>
    newest && h("a", { class: "button", href: href("games", { ...query, newest }) }, say(key));
  return [
    hint(say("site-game-count", { count })),
    h("ul", { class: "tiles" }, games.map(tile)),
    h("div", { class: "tools" }, page("site-later", later), page("site-earlier", earlier)),
  ];
}

function tile({ id, number, date, result, seating, totals: rows }) {
  const [title, round] = seating ?? [];
  return h(
    "li",
    {},
    h(
      "a",
      { class: "panel", href: href("game", { id }) },
      hint(`${say("site-game", { number })} · ${date}`),
      h("h3", { class: "result" }, result),
      totals(rows),
      seating &&
        tag(say("site-in-round", { name: title || say("site-tournament"), number: round })),
    ),
  );
}

export const game = {
  load: ({ id }) => read("game", { id: Number(id) || 0 }),
  draw({ number, date, notes, state, totals: rows, game }, query) {
    const id = Number(query.id);
    const change =
      state === "abandoned"
        ? command("site-restore", () => manage(["restore", id], {}, say("site-saved")))
        : command("site-void", () => manage(["void", id], {}, say("site-saved")), "danger");
    const fix =
      group.manages && state !== "abandoned" && ((hand, player) => correct(id, game, hand, player));
    return [
      top(`${say("site-game", { number })} · ${date}`, group.manages && change),
      panel(
        null,
        h("h3", { class: "result" }, game.result),
        hint([game.summary, ...game.notes].join(" · ")),
        [game.payments.join(" "), ...notes].filter(Boolean).map((line) => h("p", {}, line)),
        !game.hands.length && totals(rows),
      ),
      game.hands.length > 0 && h("div", { class: "pair" }, sheet(game, fix), chart(game)),
    ];
  },
};
