// The organiser's desk, from the first draw to the prizes, and its printed page.

import { choose } from "../dialogs.js";
import { button, h } from "../dom.js";
import { knownNames } from "../names.js";
import { askForCode } from "../pairing.js";
import { say } from "../words.js";
import { manage, organise, read } from "./session.js";
import { answer, editFees, editTitle, enter, enterTyped, namesField, signUp } from "./signup.js";
import { progress, share, shareButton } from "./tables.js";
import { command, empty, field, figure, form, grid, hint } from "./widgets.js";
import { nameOf, panel, select, top, totals } from "./widgets.js";

const EXTENSIONS = [5, 10, 15, 30]; // Minutes.

let known; // The regulars, read once a visit: that is slow in a large group.
addEventListener("hashchange", () => (known = null));

export const tournament = {
  async load() {
    const desk = await read("desk");
    if (desk.serial) return { ...desk, known: await (known ??= knownNames("../")) };
    const named = ([number, seats, running, timeUp]) => ({ number, seats, running, timeUp });
    return { ...desk, tables: desk.tables?.map(named) };
  },
  draw(desk) {
    if (desk.serial) return signUp(desk);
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
  const { held, offers } = desk;
  const next = ([label, action]) =>
    button(label, () => manage(action, {}, say("site-drawn")), { class: "primary" });
  const redraw = () => manage(["draw", held.rounds.length, "again"], {}, say("site-drawn"));
  return [
    top(
      desk.heading,
      desk.onward.map(next),
      desk.is_over && command("site-new-tournament", () => organise("new")),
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
          desk.tables.map((table) => h("li", {}, tableTile(table))),
        ),
        desk.resting.map(hint),
      ),
      h(
        "div",
        { class: "stack" },
        panel(
          say("page-standings"),
          ranking(desk, (name) => entrantButton(desk, name), held.fees.fee > 0),
          desk.remarks.map(hint),
          hint(say("site-entrant-hint")),
        ),
        desk.money.length > 0 &&
          panel(
            say("site-fees"),
            desk.money.map((line) => h("p", {}, line)),
            held.fees.fee > 0 &&
              desk.unpaid.length > 0 &&
              command("site-all-paid", () => saved(["fee-paid", []])),
          ),
      ),
    ),
  ];
}

function tableTile({ number, seats, running, timeUp }) {
  const title = say("site-table", { number });
  const findId = async () =>
    (await read("tables")).tables.find((table) => table.here && table.number === number).id;
  return panel(
    [title, progress(running)],
    timeUp && hint(say("site-until", { name: clock(timeUp) })),
    totals(seats),
    running && shareButton(title, findId),
  );
}

const idOf = (desk, name) => desk.ids.find(([entrant]) => entrant === name)[1];

function ranking(desk, who, withFees) {
  const { by_points: byPoints, has_results: hasResults } = desk;
  const paid = ({ name }) =>
    h("input", {
      type: "checkbox",
      checked: !desk.unpaid.includes(name),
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
  const gone = [...desk.held.withdrawn, ...desk.knocked_out];
  return grid(columns, desk.standings, ({ name }) => [
    desk.winners.includes(name) && "first",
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
  const { held, offers } = desk;
  const id = idOf(desk, name);
  const withdrew = held.withdrawn.includes(name);
  const isAway = withdrew || desk.skipping.includes(name);
  const isIn = !desk.is_over && !withdrew && !desk.knocked_out.includes(name);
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
  const { byes } = desk.held.rounds.at(-1);
  const elsewhere = desk.tables.filter(({ seats }) => !seats.some(([player]) => player === name));
  const options = [
    ...elsewhere.flatMap(({ number, seats }) =>
      seats.map(([other]) => [idOf(desk, other), `${other} (${say("site-table", { number })})`]),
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
  const unit = say(desk.by_points ? "site-size-points" : "site-size-score");
  const fields = [
    field(unit, { name: "size", type: "number", min: 0.01, step: 0.01, required: true }),
    field(say("site-reason"), { name: "reason", maxlength: 60, required: true }),
  ];
  form(`${say(key)}: ${name}`, fields, ({ size, reason }) =>
    answer(purpose, `${size} ${reason}`, idOf(desk, name)),
  );
}

function more({ held, tables, offers }) {
  const done = say(offers.includes("redraw") ? "site-redraw-to-seat" : "site-saved");
  const add = () => form(say("site-add"), namesField(), ({ text }) => enterTyped(text, done));
  menu(say("site-tournament"), [
    offers.includes("add-entrant") && ["site-add", add],
    offers.includes("extend") && [
      "site-extend",
      () => extend(tables.filter(({ running }) => running)),
    ],
    ["site-title", () => editTitle(held.title)],
    ["site-fees", () => editFees(held.fees)],
    ["page-tv", () => askForCode({ tournament: true }, "../")],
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
  const box = ({ number, seats, timeUp }) =>
    h(
      "section",
      {},
      h("h3", {}, say("site-table", { number })),
      h(
        "ol",
        {},
        seats.map(([player]) => h("li", {}, nameOf(player))),
      ),
      timeUp && hint(say("site-until", { name: clock(timeUp) })),
    );
  return [
    h("h2", {}, desk.heading),
    desk.terms.map(hint),
    !desk.is_over && [h("div", { class: "boxes" }, desk.tables.map(box)), desk.resting.map(hint)],
    desk.has_results &&
      h(
        "section",
        {},
        h("h3", {}, say("page-standings")),
        ranking(desk, nameOf),
        desk.remarks.map(hint),
      ),
  ];
}
