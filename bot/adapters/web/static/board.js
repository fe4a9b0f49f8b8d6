// The top of the page: a card for each player.

import { clock } from "./clock.js";
import { breakable, byId, colourOf, fitText, h, sign } from "./dom.js";
import { say } from "./words.js";

const SMALLEST_EM_PX = 7;
const SMALLEST_TEXT_REM = 0.75;

export function heading(game) {
  const title = game.over
    ? say("page-game-over")
    : say("hand-title", { number: game.hands.length + 1 });
  return [
    h("h2", {}, title),
    clock(game.timeUp),
    game.notes.map((note) => h("p", { class: "note" }, note)),
    h("p", { class: "summary" }, game.summary),
  ];
}

/** `before` is the game as it was last shown, from which the bars move. */
export function cards(game, before) {
  const count = game.players.length;
  // With no limit, the bars compare the players with each other.
  const full = game.limit || Math.max(1, ...game.players.map((player) => player.total));
  const share = (total) => Math.max(0, Math.min(1, total / full));
  const cardOf = (player) => {
    const earlier = (before && before.players.find(({ id }) => id === player.id)) || player;
    return card(player, share(earlier.total), share(player.total), earlier.total !== player.total);
  };
  const layout = { "--across": count > 6 ? Math.ceil(count / 2) : count, "data-count": count };
  return h(
    "ul",
    { class: ["cards", count > 6 && "many"], "aria-label": say("page-players"), ...layout },
    game.players.map(cardOf),
  );
}

/** Size the cards' type by their width, then shrink it until they are all in view. */
export function fitCards() {
  const list = byId("board").querySelector(".cards");
  if (!list) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const smallest = SMALLEST_TEXT_REM * rem;
  for (let em = list.firstChild.offsetWidth / 10; ; em *= 0.95) {
    list.style.fontSize = `${em}px`;
    list.style.setProperty("--small", `${Math.max(smallest, 0.85 * em)}px`);
    for (const name of list.querySelectorAll("h3")) {
      const size = /[ +]/.test(name.textContent) ? 1.4 : 1.8; // It may take two lines.
      fitText(name, Math.max(smallest, size * em));
    }
    for (const total of list.querySelectorAll(".total")) fitText(total, 5 * em);
    if (em < SMALLEST_EM_PX || isInView(list)) return;
  }
}

/** A phone scrolls to the sheet, but a TV must have room for that too. */
function isInView(list) {
  if (getComputedStyle(document.body).getPropertyValue("--fills-screen")) {
    return document.documentElement.scrollHeight <= document.documentElement.clientHeight;
  }
  const bottom = list.getBoundingClientRect().bottom + scrollY;
  return bottom + byId("controls").offsetHeight <= innerHeight;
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
    h("h3", { dir: "auto" }, h("span", {}, breakable(player.name))),
    h("p", { class: "total" }, player.total),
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
