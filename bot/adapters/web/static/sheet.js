// The score sheet: a row for each hand, as on paper.

import { button, colourOf, h, sign } from "./dom.js";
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
  const rowsAfter = (number) =>
    game.betweenHands
      .filter(({ after }) => after === number)
      .map(({ player, total, reentry, penalty }) => {
        if (penalty) {
          const points = `${penalty > 0 ? "+" : ""}${penalty}`;
          return row(sign("!", say("page-penalty")), ({ id }) => id === player && points, "restart");
        }
        const label = reentry ? sign("↻", say("chart-reentry")) : sign("+", say("page-joined"));
        return row(label, ({ id }) => id === player && `= ${total}`, "restart");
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

function name(player) {
  return h(
    "th",
    { scope: "col", "--seat": colourOf(player) },
    h("span", { dir: "auto" }, player.name),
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
    sign(cell.points ?? "–", points),
  );
  if (!fix) return shown;
  return button(shown, () => fix(hand, player), {
    "aria-label": say("page-fix-cell", { number: hand.number, player: player.name, points }),
    "data-key": `cell-${hand.index}-${player.id}`,
  });
}
