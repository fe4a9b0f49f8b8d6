// The group's pages. The address is `#secret/view?query`, so Back and reloading work.

import { button, byId, h, redraw, svg } from "../dom.js";
import { secret } from "../connection.js";
import { fitSheet } from "../sheet.js";
import { say, speak } from "../words.js";
import { debts } from "./debts.js";
import { files } from "./files.js";
import { game, games } from "./games.js";
import { leaderboard } from "./leaderboard.js";
import { players, record } from "./players.js";
import { ViewFailed, group, href, onChange, read } from "./session.js";
import { tables } from "./tables.js";
import { tournament } from "./tournament.js";
import { empty } from "./widgets.js";

const REFRESH_MS = 6000;
const READS = { games, game, leaderboard, players, record, debts };
const MANAGES = { tournament, tables, files };
const LIVE = ["tournament", "tables"]; // They follow play at other tables.
const SECTION_OF = { game: "games", record: "players" };
const SECTIONS = [
  ["games", "site-games", "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"],
  ["leaderboard", "site-leaderboard", "M3 20v-8h6v8M9 20V5h6v15M15 20v-5h6v5zM3 20h12"],
  ["players", "site-players", "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0"],
  ["debts", "site-debts", "M3 6h18v12H3zM12 9.5a2.5 2.5 0 1 0 .01 0"],
  [
    "tournament",
    "site-tournament",
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  ],
  ["tables", "site-tables", "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"],
  ["files", "site-files", "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4"],
];

let playsForMoney = false;
let latest = 0; // Counts the loads, so that a slow one cannot overwrite a later one.
let shown = "";

function route() {
  const [, name, query] = location.hash.match(/\/(\w+)\??(.*)/) ?? [];
  const views = { ...READS, ...(group.manages && MANAGES) };
  const known = Object.hasOwn(views, name) ? name : "games";
  return { name: known, view: views[known], query: Object.fromEntries(new URLSearchParams(query)) };
}

function drawSections() {
  const { name } = route();
  const current = SECTION_OF[name] ?? name;
  const isOffered = ([key]) =>
    key === "debts" ? playsForMoney || key === current : group.manages || key in READS;
  const link = ([key, label, icon]) =>
    h(
      "a",
      { href: href(key), "aria-current": key === current && "page", "data-key": key },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })),
      say(label),
    );
  redraw(byId("sections"), SECTIONS.filter(isOffered).map(link));
}

/** A view's `load(query)` gives its data, and `draw(data, query)` its elements. */
async function show({ quietly } = {}) {
  const { view, query } = route();
  const turn = ++latest;
  byId("view").ariaBusy = !quietly;
  try {
    const data = await view.load(query);
    const drawn = JSON.stringify([location.hash, data]);
    if (turn !== latest || (quietly && drawn === shown)) return;
    shown = drawn;
    redraw(byId("view"), view.draw(data, query));
    redraw(byId("printed"), view.print?.(data));
    fitSheet();
  } catch (error) {
    if (!(error instanceof ViewFailed)) throw error;
    if (turn === latest && (error.isFinal || !quietly)) fail(error);
  } finally {
    if (turn === latest) byId("view").ariaBusy = false;
  }
}

function fail({ message, advice, isFinal }) {
  shown = "";
  const retry = button(say("site-try-again"), () => location.reload());
  redraw(byId("view"), empty(message, advice, !isFinal && retry));
  redraw(byId("printed"));
  if (isFinal) redraw(byId("sections"));
}

async function navigate() {
  if (!location.hash.startsWith(`#${secret}`)) return location.reload();
  drawSections();
  await show();
  scrollTo(0, 0);
  if (!byId("view").contains(document.activeElement)) byId("view").focus({ preventScroll: true });
}

async function lookForMoney() {
  const { winnings } = await read("debts", { period: "all" }).catch(() => ({}));
  if (!winnings?.length) return;
  playsForMoney = true;
  drawSections();
}

/** An import can bring other years and seasons, a pot, and the file's language. */
async function afterImport() {
  Object.assign(group, await read("home").catch(() => ({})));
  drawSections();
  await show();
  lookForMoney();
}

async function start() {
  try {
    Object.assign(group, await read("home"));
  } catch (error) {
    await speak(navigator.language.split("-")[0]).catch(() => speak("en"));
    return fail(new ViewFailed(error.status));
  }
  Object.assign(byId("to-table"), { href: `../#${secret}`, textContent: say("site-to-table") });
  addEventListener("hashchange", navigate);
  addEventListener("resize", fitSheet);
  onChange(() => (route().name === "files" ? afterImport() : show()));
  setInterval(() => {
    if (!document.hidden && LIVE.includes(route().name)) show({ quietly: true });
  }, REFRESH_MS);
  drawSections();
  await show();
  lookForMoney();
}

start();
