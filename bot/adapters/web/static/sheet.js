// The score sheet: a row for each hand, as on paper.

import { breakable, button, byId, colourOf, h, sign } from "./dom.js";
import { say } from "./words.js";

/** `fix(hand, player)` is called when a cell is tapped. Without it, cells are plain text. */
export function sheet(game, fix) {
  const { players } = game;
  const row = (label, cell, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      players.map((p) => h("td", {}, cell(p))),
    );
  const between = (player, mark, what, figure) =>
    row(sign(mark, what), ({ id }) => id === player && [figure, h("small", {}, what)], "restart");
  const rowsAfter = (number) =>
    game.betweenHands
      .filter(({ after }) => after === number)
      .map(({ player, total, reentry, penalty }) => {
        if (penalty) {
          const points = `${penalty > 0 ? "+" : ""}${penalty}`;
          return between(player, "!", say(penalty > 0 ? "page-penalty" : "page-bonus"), points);
        }
        const [mark, key] = reentry ? ["↻", "chart-reentry"] : ["+", "page-joined"];
        return between(player, mark, say(key), `= ${total}`);
      });
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, sign("#", say("page-hand"))), players.map(name)),
    ),
    h(
      "tbody",
      {},
      rowsAfter(0),
      game.hands.map((hand) => [
        row(hand.number, (p) => score(hand, p, fix)),
        rowsAfter(hand.number),
      ]),
    ),
    h(
      "tfoot",
      {},
      row(sign("Σ", say("page-total")), ({ total }) => total),
    ),
  );
  const title = say("button-sheet");
  return h(
    "section",
    { class: "paper" },
    h("div", { class: "title" }, h("h2", {}, title), fix && h("p", {}, say("page-fix-hint"))),
    h(
      "div",
      { id: "sheet", role: "group", "aria-label": title, tabindex: 0, "data-key": "sheet" },
      table,
    ),
  );
}

/** Show the latest hand. Names that do not fit side by side are turned, rather than cut. */
export function fitSheet() {
  const frame = byId("sheet");
  if (!frame) return;
  frame.classList.remove("turned");
  frame.classList.toggle("turned", frame.scrollWidth > frame.clientWidth);
  frame.scrollTop = frame.scrollHeight;
}

function name(player) {
  return h(
    "th",
    { scope: "col", "--seat": colourOf(player) },
    h("span", { dir: "auto" }, breakable(player.name)),
  );
}

function score(hand, player, fix) {
  const cell = hand.cells[player.id];
  if (!cell) return null;
  const closed = hand.closer === player.id;
  const remark = closed
    ? say(hand.inHand ? "button-in-hand" : "score-closed")
    : cell.unopened && say("score-unopened");
  const points =
    cell.points === null
      ? say("score-sat-out")
      : [cell.points, remark].filter((part) => part !== false).join(", ");
  const kind = [
    closed && "closed",
    closed && hand.inHand && "in-hand",
    cell.unopened && "unopened",
  ];
  const shown = h(
    "span",
    { class: ["points", kind], title: remark },
    sign(cell.points === null ? "–" : cell.points, points),
  );
  if (!fix) return shown;
  return button(shown, () => fix(hand, player), {
    "aria-label": say("page-fix-cell", { number: hand.number, player: player.name, points }),
    "data-key": `cell-${hand.index}-${player.id}`,
  });
}
