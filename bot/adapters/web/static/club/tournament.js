// The organiser's desk, from the first draw to the prizes, and its printed page.

import { choose } from "../dialogs.js";
import { button, h } from "../dom.js";
import { knownNames } from "../names.js";
import { say } from "../words.js";
import { manage, organise, read } from "./session.js";
import { answer, editFees, editTitle, enter, enterTyped, namesField, signUp } from "./signup.js";
import { progress, share, shareButton } from "./tables.js";
import { command, empty, field, figure, form, grid, hint } from "./widgets.js";
import { nameOf, panel, select, top, totals } from "./widgets.js";

const EXTENSIONS = [5, 10, 15, 30]; // Minutes.

let known; // The regulars, read once: that is slow in a large group.

export const tournament = {
  async load() {
    const desk = await read("desk");
    return desk.signUp ? { ...desk, known: await (known ??= knownNames("../")) } : desk;
  },
  draw(desk) {
    if (desk.signUp) return signUp(desk);
    if (desk.standings) return underWay(desk);
    const start = command("site-new-tournament", () => organise("new"), "primary");
    return [
      top(say("site-tournament")),
      empty(say("site-no-tournament"), say("site-tournament-why"), start),
    ];
  },
  print: (desk) => desk.standings && printed(desk),
};

const saved = (action) => manage(action, {}, say("site-saved"));
const clock = (time) =>
  new Date(time).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });

function underWay(desk) {
  const { standings, offers } = desk;
  const next = ([label, action]) =>
    button(label, () => manage(action, {}, say("site-drawn")), { class: "primary" });
  const redraw = () => manage(["draw", desk.draw.round.number, "again"], {}, say("site-drawn"));
  return [
    top(
      desk.heading,
      desk.onward.map(next),
      standings.is_over && command("site-new-tournament", () => organise("new")),
      offers.includes("redraw") && command("site-redraw", redraw),
      command("site-print", () => print()),
      command("button-more", () => more(desk)),
    ),
    desk.terms.map(hint),
    h(
      "div",
      { class: "pair" },
      h(
        "div",
        { class: "stack" },
        h(
          "ul",
          { class: "tiles" },
          desk.draw.tables.map((table) => h("li", {}, tableTile(desk, table))),
        ),
        desk.resting.map(hint),
      ),
      h(
        "div",
        { class: "stack" },
        panel(
          say("page-standings"),
          ranking(desk, (name) => entrantButton(desk, name), standings.fees.fee > 0),
          desk.remarks.map(hint),
          hint(say("site-entrant-hint")),
        ),
        desk.money.length > 0 &&
          panel(
            say("site-fees"),
            desk.money.map((line) => h("p", {}, line)),
            standings.fees.fee > 0 &&
              standings.unpaid.length > 0 &&
              command("site-all-paid", () => saved(["fee-paid", []])),
          ),
      ),
    ),
  ];
}

function tableTile(desk, { number, game, time_up: timeUp }) {
  const title = say("site-table", { number });
  const findId = async () =>
    (await read("tables")).tables.find((table) => table.here && table.number === number).id;
  const running = desk.standings.playing.some((table) => table.game === game);
  return panel(
    [title, progress(running)],
    timeUp && hint(say("site-until", { name: clock(timeUp) })),
    totals(desk.totals[game]),
    running && shareButton(title, findId),
  );
}

const idOf = (desk, name) => desk.ids.find(([entrant]) => entrant === name)[1];

function ranking(desk, who, withFees) {
  const { rows, by_points: byPoints, has_results: hasResults, ...lists } = desk.standings;
  const paid = ({ name }) =>
    h("input", {
      type: "checkbox",
      checked: !lists.unpaid.includes(name),
      "aria-label": say("site-has-paid", { player: name }),
      "data-key": `paid-${name}`,
      onchange: ({ target }) => manage(["fee-paid", [idOf(desk, name)], target.checked]),
    });
  const columns = [
    hasResults && ["#", ({ place }) => place, "place"],
    [say("site-player"), ({ name }) => who(name), "who"],
    hasResults && !byPoints && [say("column-score"), ({ score }) => figure(score, 2), "key"],
    hasResults && [say("column-penalty"), ({ points }) => figure(points, 2, 0), byPoints && "key"],
    withFees && [say("site-paid"), paid],
  ];
  const gone = [...lists.withdrawn, ...lists.knocked_out];
  return grid(columns, rows, ({ name }) => [
    lists.winners.includes(name) && "first",
    gone.includes(name) && "faded",
  ]);
}

function entrantButton(desk, name) {
  return button(nameOf(name), () => changeEntrant(desk, name), {
    class: "quiet",
    "data-key": `entrant-${name}`,
  });
}

async function menu(title, items) {
  const choices = items
    .filter(Boolean)
    .map(([key, value, kind]) => ({ label: say(key), value, kind }));
  (await choose(title, [], choices))?.();
}

function changeEntrant(desk, name) {
  const { standings, offers } = desk;
  const id = idOf(desk, name);
  const withdrew = standings.withdrawn.includes(name);
  const isAway = withdrew || standings.skipping.includes(name);
  const isIn = !standings.is_over && !withdrew && !standings.knocked_out.includes(name);
  menu(name, [
    isAway && offers.includes("rejoin") && ["site-rejoin", () => enter([name])],
    !isAway && offers.includes("skip") && ["site-skip", () => saved(["organise", "skip", [id]])],
    isIn && offers.includes("trade-seats") && ["site-trade", () => tradeSeats(desk, name)],
    ["site-penalty", () => adjust(desk, name, "penalty", "site-penalty")],
    ["site-bonus", () => adjust(desk, name, "bonus", "site-bonus")],
    isIn && ["site-withdraw", () => saved(["organise", "withdraw", [id]]), "danger"],
  ]);
}

function tradeSeats(desk, name) {
  const { tables, byes } = desk.draw;
  const elsewhere = tables.filter(({ players }) => !players.includes(name));
  const options = [
    ...elsewhere.flatMap(({ number, players }) =>
      players.map((other) => [idOf(desk, other), `${other} (${say("site-table", { number })})`]),
    ),
    ...byes.filter((other) => other !== name).map((other) => [idOf(desk, other), other]),
  ];
  const others = h(
    "label",
    {},
    say("site-trade-with"),
    select({ name: "other", required: true }, options),
  );
  form(name, others, ({ other }) => saved(["organise", "move", [idOf(desk, name), Number(other)]]));
}

function adjust(desk, name, purpose, key) {
  const unit = say(desk.standings.by_points ? "site-size-points" : "site-size-score");
  const fields = [
    field(unit, { name: "size", type: "number", min: 0.01, step: 0.01, required: true }),
    field(say("site-reason"), { name: "reason", maxlength: 60, required: true }),
  ];
  form(`${say(key)}: ${name}`, fields, ({ size, reason }) =>
    answer(purpose, `${size} ${reason}`, idOf(desk, name)),
  );
}

function more({ standings, offers }) {
  const done = say(offers.includes("redraw") ? "site-redraw-to-seat" : "site-saved");
  const add = () => form(say("site-add"), namesField(), ({ text }) => enterTyped(text, done));
  menu(say("site-tournament"), [
    offers.includes("add-entrant") && ["site-add", add],
    offers.includes("extend") && ["site-extend", () => extend(standings.playing)],
    ["site-title", () => editTitle(standings.round.title)],
    ["site-fees", () => editFees(standings.fees)],
    ["site-tv", () => share(say("site-tv"), 0, "tournament")],
    offers.includes("end-tournament") && ["site-end", () => saved(["end-tourney"]), "danger"],
  ]);
}

function extend(playing) {
  const tables = playing.map(({ number }) => [`table=${number}`, say("site-table", { number })]);
  const minutes = EXTENSIONS.map((count) => [count, count]);
  const fields = [
    h("label", {}, say("site-minutes"), select({ name: "minutes" }, minutes)),
    h(
      "label",
      {},
      say("site-tables"),
      select({ name: "table" }, [["", say("site-all")], ...tables]),
    ),
  ];
  form(say("site-extend"), fields, (given) =>
    organise(`extend ${given.minutes} ${given.table}`.trim(), say("site-saved")),
  );
}

/** The draw and the standings, for the wall. Who has yet to pay is left out. */
function printed(desk) {
  const { standings, draw } = desk;
  const box = ({ number, game }) =>
    h(
      "section",
      {},
      h("h3", {}, say("site-table", { number })),
      h(
        "ol",
        {},
        desk.totals[game].map(([player]) => h("li", {}, nameOf(player))),
      ),
    );
  return [
    h("h2", {}, desk.heading),
    desk.terms.map(hint),
    draw.time_up && hint(say("site-until", { name: clock(draw.time_up) })),
    !standings.is_over && [
      h("div", { class: "boxes" }, draw.tables.map(box)),
      desk.resting.map(hint),
    ],
    standings.has_results &&
      h(
        "section",
        {},
        h("h3", {}, say("page-standings")),
        ranking(desk, nameOf),
        desk.remarks.map(hint),
      ),
  ];
}
