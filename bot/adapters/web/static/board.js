// The top of the page: a card for each player.

import { colourOf, h, sign } from "./dom.js";
import { say } from "./words.js";

export function heading(game) {
  const title = game.over
    ? say("page-game-over")
    : say("hand-title", { number: game.hands.length + 1 });
  return [
    h("h2", {}, title),
    game.notes.map((note) => h("p", { class: "note" }, note)),
    h("p", { class: "summary" }, game.summary),
  ];
}

/** `before` is the game as it was last shown, from which the bars move. */
export function cards(game, before) {
  const count = game.players.length;
  // With no limit, the bars compare the players with each other.
  const full = game.limit ?? Math.max(1, ...game.players.map((player) => player.total));
  const share = (total) => Math.max(0, Math.min(1, total / full));
  const cardOf = (player) => {
    const earlier = before?.players.find(({ id }) => id === player.id) ?? player;
    return card(player, share(earlier.total), share(player.total), earlier.total !== player.total);
  };
  const layout = { "--across": count > 6 ? Math.ceil(count / 2) : count, "data-count": count };
  return h(
    "ul",
    { class: ["cards", count > 6 && "many"], "aria-label": say("page-players"), ...layout },
    game.players.map(cardOf),
  );
}

function card(player, from, to, changed) {
  const out = !player.playing && !player.wins;
  const last = player.last > 0 ? `+${player.last}` : player.last;
  const near = player.left !== null && to >= 0.8;
  return h(
    "li",
    {
      class: ["card", out && "out", player.wins && "wins", near && "near", changed && "changed"],
      "--seat": colourOf(player),
    },
    h("h3", { dir: "auto", "--length": player.name.length }, breakable(player.name)),
    h("p", { class: "total", "--length": String(player.total).length }, player.total),
    h("div", { class: "bar", "--from": from, "--to": to }),
    h(
      "p",
      { class: "details" },
      player.left !== null &&
        h("span", { class: "left" }, say("page-left", { points: player.left })),
      player.place && h("span", {}, say("page-place", { place: player.place })),
      player.last !== null &&
        h("span", { class: "last" }, sign(last, say("page-last", { points: last }))),
    ),
    h("p", { class: "badges" }, badges(player)),
    player.reentries > 0 &&
      h(
        "p",
        { class: "badge reentries" },
        sign(`↻ ${player.reentries}`, say("page-reentries", { count: player.reentries })),
      ),
  );
}

/** A pair's name may wrap after its plus sign. */
function breakable(name) {
  return name.split("+").map((part, n) => (n ? ["+", h("wbr", {}), part] : part));
}

function badges({ status, wins, leads, deals }) {
  const badge = (kind, text) => h("span", { class: ["badge", kind] }, text);
  return [
    status && !wins && badge("status", status),
    wins && badge("leads", say("page-winner")),
    leads && badge("leads", say("page-leader")),
    deals && badge("deals", say("page-dealer")),
  ];
}

/** What stands in the cards' place while there is nothing to show. */
export function notice(title, text) {
  return h(
    "div",
    { class: "notice" },
    h("img", { src: "icon.svg", alt: "", width: 96, height: 96 }),
    h("h2", {}, title),
    h("p", {}, text),
  );
}
