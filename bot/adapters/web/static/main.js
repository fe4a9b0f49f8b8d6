// Starts the page, and draws it again whenever what it knows changes.
//
// This module and all that it imports must run on Chromium 68, as in TVs of 2020.
// `tests/web/compat` checks that.

import { announce } from "./alert.js";
import { cards, fitCards, heading, notice } from "./board.js";
import { chart } from "./chart.js";
import { listen, secret } from "./connection.js";
import { byId, h, redraw } from "./dom.js";
import { fitSheet, sheet } from "./sheet.js";
import { store, subscribe, troubleKey, update } from "./store.js";
import { fitTournament, tournament, tournamentHeading } from "./tournament.js";
import { isTv, waitForLink, watchingTools } from "./tv.js";
import { say, speak } from "./words.js";

const phoneLanguage = navigator.language.split("-")[0];
const canScore = "HTMLDialogElement" in window && CSS.supports("selector(:is(a))");
let input = null; // The exports of scoring.js, in a browser that can run it.

subscribe((before) => {
  const { state } = store;
  const { readsHistory, manages } = (input && state && state.scoring) || {};
  const tooOld = state && state.scoring && !input;
  byId("connection").textContent = say(troubleKey() || (tooOld && "page-too-old-to-score"));
  document.body.classList.toggle("scoring", Boolean(input && state && state.scoring));
  Object.assign(byId("club"), {
    hidden: !readsHistory,
    href: `club/#${secret}`,
    textContent: say(manages ? "page-manage" : "page-history"),
  });
  byId("controls").setAttribute("aria-busy", store.sending);
  if (!state) drawNothing();
  else if (JSON.stringify(state) !== JSON.stringify(before.state)) {
    const watches = !(input && state.scoring);
    redraw(byId("tools"), watches && watchingTools(input && !isTv && input.putOnTv));
    ("tournament" in state ? drawTournament : drawTable)(state, before.state);
  }
  fit();
});

function drawNothing() {
  const refused = store.trouble === "refused";
  for (const id of ["heading", "tools", "news", "papers", "controls", "alert"]) redraw(byId(id));
  redraw(
    byId("board"),
    refused ? notice(say("page-refused"), say("page-refused-why")) : notice(say("page-connecting")),
  );
  if (input) input.closeAll();
}

function drawTable(state, before) {
  const { game, news } = state;
  const scoring = input && state.scoring;
  // A scoring screen has each offer of re-entry on its buttons.
  const offers = game && !scoring ? game.players.map(({ offer }) => offer && offer.question) : [];
  const empty = () =>
    notice(say("page-empty"), say(scoring ? "page-empty-score" : "page-empty-watch"));
  const fix = scoring && scoring.may.fix && input.fixHand;
  const hasSheet = game && game.hands.length + game.betweenHands.length > 0;
  redraw(byId("heading"), game && heading(game));
  redraw(byId("board"), game ? cards(game, before && before.game) : empty());
  redraw(byId("papers"), hasSheet && [sheet(game, fix), chart(game)]);
  redraw(byId("controls"), scoring && input.controls(state));
  drawNews([...news.lines, ...offers, ...(game ? game.payments : []), ...state.remarks]);
  if (before && before.step !== state.step) announce(news);
}

function drawTournament({ tournament: held }, before) {
  redraw(byId("heading"), held && tournamentHeading(held));
  redraw(
    byId("board"),
    held ? tournament(held) : notice(say("page-empty"), say("page-empty-watch")),
  );
  drawNews(held ? held.resting : []);
  const wasOn = before && before.tournament && !before.tournament.won;
  if (held && held.won && wasOn) announce({ alerts: [held.title], won: true });
}

function drawNews(lines) {
  redraw(
    byId("news"),
    lines.map((line) => line && h("span", {}, `${line} `)),
  );
}

function fit() {
  fitCards();
  fitSheet();
  fitTournament();
}

/** Browsers allow this over HTTPS and on the bot's own machine, and end it when a tab is hidden. */
function stayAwake() {
  // eslint-disable-next-line no-restricted-properties -- It is tested for.
  const { wakeLock } = navigator;
  if (wakeLock && !document.hidden) wakeLock.request("screen").catch(() => {});
}

async function start() {
  // Until a table says which language it plays in, the browser's will do.
  const words = speak(phoneLanguage).catch(() => speak(document.documentElement.lang));
  [input] = await Promise.all([canScore && import("./scoring.js"), words.catch(() => {})]);
  const isSpoken = document.documentElement.lang === phoneLanguage;
  update({});
  if (isTv && !secret) return waitForLink();
  await listen(
    "events",
    async (state) => {
      const first = !store.state;
      await speak(state.language);
      update({ state, trouble: "" });
      const isNew = first && input && state.scoring && state.scoring.isNew;
      if (isNew && isSpoken) input.send({ do: "language", code: phoneLanguage });
    },
    (trouble) => update({ trouble }),
  );
  if (isTv)
    location.replace("#"); // Its link was revoked, so it shows a code again.
  else update({ state: null, trouble: "refused" });
}

let width = innerWidth;
addEventListener("resize", () => {
  // A phone's height changes as it scrolls, which must not move the sheet under a finger.
  if (width !== innerWidth || matchMedia("(orientation: landscape)").matches) fit();
  width = innerWidth;
});
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake, { once: true }); // Safari wants a tap first.
stayAwake();
start();
