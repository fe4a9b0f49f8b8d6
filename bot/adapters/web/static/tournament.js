// A tournament, for a TV: the standings, who sits where, and every table's totals.

import { clock } from "./clock.js";
import { breakable, byId, h, sign } from "./dom.js";
import { say } from "./words.js";

const ROWS_IN_A_COLUMN = 32;
const SCALES = Array.from({ length: 32 }, (_, n) => 2.2 * 0.95 ** n);

/** The round's clock is the first to run out, as a table may have been given more time. */
function roundTimeUp(tables) {
  const times = tables.map(({ timeUp }) => timeUp).filter(Boolean);
  return times.sort((a, b) => Date.parse(a) - Date.parse(b))[0];
}

export function tournamentHeading({ title, format, tables }) {
  return [h("h2", {}, title), clock(roundTimeUp(tables)), h("p", { class: "summary" }, format)];
}

export function tournament({ standings, scored, tables }) {
  const columns = Math.ceil(standings.length / ROWS_IN_A_COLUMN);
  const each = Math.ceil(standings.length / columns);
  const parts = Array.from({ length: columns }, (_, n) =>
    standings.slice(n * each, (n + 1) * each),
  );
  return h(
    "div",
    { id: "tournament" },
    h(
      "section",
      { class: "paper standings" },
      h("h2", {}, say("page-standings")),
      h(
        "div",
        {},
        parts.map((rows) => ranking(rows, scored)),
      ),
    ),
    h(
      "div",
      { class: "tables" },
      tables.map((each) => table(each, roundTimeUp(tables))),
    ),
  );
}

/** Nobody scrolls a TV: take the largest type that fits, then give the tables any room left. */
export function fitTournament() {
  const view = byId("tournament");
  if (!view) return;
  const scales = ["--scale", "--tables-scale"];
  for (const name of scales) view.style.removeProperty(name);
  if (getComputedStyle(view).position !== "absolute") return; // A phone scrolls.
  for (const name of scales) {
    for (const scale of SCALES) {
      view.style.setProperty(name, scale);
      if (fits(view)) break;
    }
  }
}

/** Whether everything is in view, with every name whole. */
function fits(view) {
  const parts = [view, ...view.querySelectorAll(".paper")];
  return (
    view.scrollHeight <= view.clientHeight && parts.every((e) => e.scrollWidth <= e.clientWidth)
  );
}

function ranking(rows, scored) {
  const head = (content) => h("th", { scope: "col" }, content);
  const row = ({ place, name, score, points, status, wins }) =>
    h(
      "tr",
      { class: [status && "gone", wins && "first"] },
      h("td", {}, place),
      h("th", { scope: "row" }, h("bdi", {}, breakable(name)), status && h("small", {}, status)),
      scored && h("td", { class: "figure" }, score),
      h("td", { class: !scored && "figure" }, points),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head("#"),
        head(sign("", say("page-name"))),
        scored && head(say("column-score")),
        head(say("column-penalty")),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}

/** It shows a clock only if it was given more time than the round. */
function table({ title, progress, players, winners, limit, timeUp }, ofRound) {
  const seat = ({ name, total, status }) => {
    const wins = winners.includes(name);
    const share = limit ? Math.max(0, Math.min(1, total / limit)) : 0;
    return h(
      "li",
      { class: [wins && "first", status && !wins && "gone"], "--to": share },
      h("bdi", {}, breakable(name)),
      wins ? h("small", {}, say("page-winner")) : status && h("small", {}, status),
      h("b", {}, total),
    );
  };
  return h(
    "section",
    { class: "paper" },
    h("div", { class: "title" }, h("h2", {}, title), h("p", {}, progress)),
    timeUp !== ofRound && clock(timeUp),
    h("ul", {}, players.map(seat)),
  );
}
