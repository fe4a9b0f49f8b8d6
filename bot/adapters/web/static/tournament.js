// A tournament, for a TV: the standings, who sits where, and every table's totals.

import { byId, h, sign } from "./dom.js";
import { say } from "./words.js";

const ROWS_IN_A_COLUMN = 32;
const SCALES = Array.from({ length: 24 }, (_, n) => 1.6 - n / 20);

export function tournamentHeading({ title, format }) {
  return [h("h2", {}, title), h("p", { class: "summary" }, format)];
}

export function tournament({ standings, scored, tables }) {
  const columns = Math.ceil(standings.length / ROWS_IN_A_COLUMN);
  const each = Math.ceil(standings.length / columns);
  const parts = Array.from({ length: columns }, (_, n) =>
    standings.slice(n * each, (n + 1) * each),
  );
  return h(
    "div",
    { id: "tournament", "--columns": columns },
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
    h("div", { class: "tables" }, tables.map(table)),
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
      if (view.scrollHeight <= view.clientHeight && view.scrollWidth <= view.clientWidth) break;
    }
  }
}

function ranking(rows, scored) {
  const head = (content) => h("th", { scope: "col" }, content);
  const row = ({ place, name, score, points, withdrawn, wins }) =>
    h(
      "tr",
      { class: [withdrawn && "gone", wins && "first"] },
      h("td", {}, place),
      h("th", { scope: "row" }, h("bdi", {}, name)),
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

function table({ title, progress, players }) {
  const seat = ({ name, total, status, wins, share }) =>
    h(
      "li",
      { class: [wins && "first", status && !wins && "gone"], "--to": share },
      h("bdi", {}, name),
      wins ? h("small", {}, say("page-winner")) : status && h("small", {}, status),
      h("b", {}, total),
    );
  return h(
    "section",
    { class: "paper" },
    h("div", { class: "title" }, h("h2", {}, title), h("p", {}, progress)),
    h("ul", {}, players.map(seat)),
  );
}
