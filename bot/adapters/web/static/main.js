// Starts the page, and draws it again whenever what it knows changes.

import { announce } from "./alert.js";
import { cards, heading, notice } from "./board.js";
import { chart } from "./chart.js";
import { follow, secret } from "./connection.js";
import { controls } from "./controls.js";
import { closeAll } from "./dialogs.js";
import { byId, h, redraw } from "./dom.js";
import { fixHand } from "./entry.js";
import { sheet } from "./sheet.js";
import { store, subscribe, troubleKey, update } from "./store.js";
import { fitTournament, tournament, tournamentHeading } from "./tournament.js";
import { say, speak } from "./words.js";

subscribe((before) => {
  const { state } = store;
  byId("connection").textContent = say(troubleKey());
  document.body.classList.toggle("scoring", Boolean(state?.scoring));
  Object.assign(byId("club"), {
    hidden: !state?.scoring?.readsHistory,
    href: `club/#${secret}`,
    textContent: say(state?.scoring?.manages ? "page-manage" : "page-history"),
  });
  document.querySelector(".dock")?.setAttribute("aria-busy", store.sending);
  if (!state) drawNothing();
  else if (JSON.stringify(state) !== JSON.stringify(before.state)) {
    ("tournament" in state ? drawTournament : drawTable)(state, before.state);
  }
});

function drawNothing() {
  const refused = store.trouble === "refused";
  for (const id of ["heading", "news", "papers", "controls", "alert"]) redraw(byId(id));
  redraw(
    byId("board"),
    refused ? notice(say("page-refused"), say("page-refused-why")) : notice(say("page-connecting")),
  );
  closeAll();
}

function drawTable(state, before) {
  const { game, news, scoring } = state;
  // A scoring screen has each offer of re-entry on its buttons.
  const offers = scoring ? [] : (game?.players.map(({ offer }) => offer?.question) ?? []);
  const lines = [
    ...news.lines,
    ...offers.filter(Boolean),
    ...(game?.payments ?? []),
    ...state.remarks,
  ];
  const empty = () =>
    notice(say("page-empty"), say(scoring ? "page-empty-score" : "page-empty-watch"));
  redraw(byId("heading"), game && heading(game));
  redraw(byId("board"), game ? cards(game, before?.game) : empty());
  redraw(byId("papers"), game?.hands.length > 0 && [sheet(game, scoring?.may.fix && fixHand), chart(game)]);
  redraw(byId("controls"), scoring && controls(state));
  drawNews(lines);
  byId("sheet")?.scrollTo(0, byId("sheet").scrollHeight);
  if (before && before.step !== state.step) announce(news);
}

function drawTournament({ tournament: held }, before) {
  redraw(byId("heading"), held && tournamentHeading(held));
  redraw(
    byId("board"),
    held ? tournament(held) : notice(say("page-empty"), say("page-empty-watch")),
  );
  drawNews(held?.resting ?? []);
  fitTournament();
  if (held?.won && before && !before.tournament?.won) announce({ alerts: [held.title], won: true });
}

function drawNews(lines) {
  redraw(
    byId("news"),
    lines.map((line) => h("span", {}, `${line} `)),
  );
}

/** Browsers allow this over HTTPS and on the bot's own machine, and end it when a tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

async function start() {
  // Until a table says which language it plays in, the browser's will do.
  await speak(navigator.language.split("-")[0])
    .catch(() => speak(document.documentElement.lang))
    .catch(() => {});
  update({});
  await follow(
    async (state) => {
      await speak(state.language);
      update({ state, trouble: "" });
    },
    (trouble) => update({ trouble }),
  );
  update({ state: null, trouble: "refused" });
}

addEventListener("resize", fitTournament);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake, { once: true }); // Safari wants a tap first.
stayAwake();
start();
