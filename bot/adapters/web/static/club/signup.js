// A tournament before its first draw: who plays, the format and the fees.

import { button, h } from "../dom.js";
import { readNames, takeTyped } from "../names.js";
import { ruleField } from "../seating.js";
import { say } from "../words.js";
import { manage, organise, read } from "./session.js";
import { command, field, figure, form, hint, nameOf, panel, select, tag, top } from "./widgets.js";

const SYSTEMS = { swiss: "site-swiss", knockout: "site-knockout", league: "site-league" };
const RANKS = { score: "site-rank-score", points: "site-rank-points" };

/** Answer one of the organiser's questions: see `OrganiserAnswer`. */
export const answer = (purpose, text, player = null, done = say("site-saved")) =>
  manage(["organiser-answer", purpose, player], { text }, done);

/** The last comma keeps a single name of two words whole. */
export const enter = (names, done) => answer("add", `${names.join(", ")},`, null, done);

export async function enterTyped(text, done) {
  const { ids } = await read("desk").catch(() => ({}));
  const names = await readNames(text, ids?.map(([name]) => name) ?? [], "../");
  return names && enter(names, done);
}

export const namesField = () =>
  field(say("site-names"), {
    name: "text",
    placeholder: say("site-names-hint"),
    autocapitalize: "words",
    required: true,
    "data-key": "names",
  });

let adding; // It outlasts each redraw, and so does what is being typed in it.

function addingForm() {
  function onsubmit(event) {
    event.preventDefault();
    takeTyped(adding.elements.text, enterTyped);
  }
  const add = h("button", {}, say("page-add"));
  return (adding ??= h("form", { class: "name-field", onsubmit }, namesField(), add));
}

export function signUp({ serial, held: list, new: newNames, terms, rules, ids, known }) {
  const hasPaid = (name) => list.paid.includes(name);
  const entrant = ([name, id]) =>
    h(
      "li",
      {},
      h("span", {}, nameOf(name), newNames.includes(name) && [" ", tag(say("site-new"))]),
      list.fees.fee > 0 &&
        button(say("site-paid"), () => manage(["fee-paid", [id], !hasPaid(name), 0, serial]), {
          "aria-pressed": String(hasPaid(name)),
          "aria-label": say("site-has-paid", { player: name }),
          "data-key": `paid-${name}`,
        }),
      button("✕", () => manage(["strike", serial, id]), {
        class: "close",
        "aria-label": say("page-remove", { player: name }),
      }),
    );
  // Names keep their places as they are ticked, so that a finger finds the one it aimed at.
  const chip = (name) => {
    const [, id] = ids.find(([entered]) => entered === name) ?? [];
    const toggle = () => (id ? manage(["strike", serial, id]) : enter([name]));
    return button(name, toggle, {
      "aria-pressed": String(Boolean(id)),
      "data-key": `chip-${name}`,
    });
  };
  const draw = () => manage(["close-sign-up", serial], {}, say("site-drawn"));
  return [
    top(list.title || say("site-sign-up"), command("site-draw-first", draw, "primary")),
    h(
      "div",
      { class: "pair" },
      panel(
        say("site-signed-up", { count: ids.length }),
        h(
          "div",
          { class: "chips", role: "group", "aria-label": say("page-known") },
          known.map(chip),
        ),
        addingForm(),
        ids.length
          ? h("ol", { class: "entrants" }, ids.map(entrant))
          : hint(say("site-field-size")),
      ),
      panel(
        say("site-terms"),
        terms.map((line) => h("p", {}, line)),
        h(
          "div",
          { class: "tools" },
          command("site-title", () => editTitle(list.title)),
          command("site-format", () => editFormat(list.format, rules)),
          command("site-fees", () => editFees(list.fees)),
        ),
      ),
    ),
  ];
}

export function editTitle(value) {
  const input = field(say("site-title"), { name: "text", value, maxlength: 60, required: true });
  form(say("site-title"), input, ({ text }) => answer("title", text));
}

export function editFees({ fee, prizes }) {
  const fields = [
    field(say("site-fee"), {
      name: "fee",
      value: fee ? figure(fee / 100, 2, 0).replace(/[.,](?=\d{3})/g, "") : "",
      inputmode: "decimal",
      pattern: String.raw`\d+([.,]\d{1,2})?`,
    }),
    field(say("site-prizes"), {
      name: "prizes",
      value: prizes.join(", "),
      placeholder: "50, 30, 20",
      pattern: String.raw`[\d,% ]*`,
    }),
  ];
  form(say("site-fees"), fields, (given) =>
    answer("fees", `fee=${given.fee || 0} prizes=${given.prizes.match(/\d+/g)?.join(",") ?? 0}`),
  );
}

function editFormat(format, rules) {
  const choice = (label, name, labels) => {
    const options = Object.entries(labels).map(([value, key]) => [value, say(key)]);
    return h("label", {}, say(label), select({ name }, options, format[name]));
  };
  const count = (label, name, min) =>
    field(say(label), { name, type: "number", min, value: format[name], required: true });
  const system = choice("site-system", "system", SYSTEMS);
  const [rounds, advance] = [
    count("site-rounds", "rounds", 1),
    count("site-advance", "advance", 1),
  ];
  const showWhatApplies = () => {
    rounds.hidden = rounds.control.disabled = system.control.value === "knockout";
    advance.hidden = advance.control.disabled = !rounds.hidden;
  };
  system.addEventListener("change", showWhatApplies);
  showWhatApplies();
  const seats = count("site-seats", "seats", 2);
  const fields = [system, seats, rounds, advance, choice("site-rank", "rank", RANKS)];
  form(say("site-format"), [fields, rules.map(ruleField)], ({ system: name, ...options }) => {
    const isUsual = ([key, value]) => rules.some((r) => r.key === key && r.usual === value);
    const changed = Object.entries(options).filter((option) => !isUsual(option));
    return organise([name, ...changed.map((option) => option.join("="))].join(" "));
  });
}
