// The pieces that the views share.

import { open } from "../dialogs.js";
import { button, h } from "../dom.js";
import { say } from "../words.js";
import { group, href } from "./session.js";

export const figure = (value, digits = 0, fewest = digits) =>
  value.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: fewest,
    maximumFractionDigits: digits,
  });

export const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

export const nameOf = (player) => h("bdi", {}, player);

export const recordLink = (player) => h("a", { href: href("record", { player }) }, nameOf(player));

export const tag = (text, kind) => h("span", { class: ["tag", kind] }, text);

export const hint = (text) => h("p", { class: "hint" }, text);

/** A button whose focus outlasts a redraw. */
export const command = (key, onclick, kind) =>
  button(say(key), onclick, { class: kind, "data-key": key });

/** A view's title, with its filters or buttons beside it. */
export const top = (title, ...tools) =>
  h("div", { class: "top" }, h("h2", {}, title), h("div", { class: "tools" }, tools));

export const panel = (title, ...content) =>
  h("section", { class: "panel" }, title && h("h3", {}, title), content);

export const empty = (title, advice, ...tools) =>
  h(
    "section",
    { class: "panel empty" },
    h("img", { src: "../icon.svg", alt: "", width: 56, height: 56 }),
    h("h3", {}, title),
    advice && hint(advice),
    tools,
  );

/** Names and totals, in a list. */
export const totals = (rows) =>
  h(
    "ul",
    { class: "totals" },
    rows.map(([player, total]) => h("li", {}, nameOf(player), h("b", {}, total))),
  );

/** `columns` are `[heading, cell(row), class]`, or false. The one of class "who" heads its row. */
export function grid(columns, rows, classOf = () => null) {
  const shown = columns.filter(Boolean);
  const heading = ([label, , kind]) => h("th", { scope: "col", class: kind }, label);
  const cell = ([, of, kind], row) =>
    h(kind === "who" ? "th" : "td", { scope: kind === "who" && "row", class: kind }, of(row));
  const line = (row) =>
    h(
      "tr",
      { class: classOf(row) },
      shown.map((column) => cell(column, row)),
    );
  return h(
    "table",
    { class: "grid" },
    h("thead", {}, h("tr", {}, shown.map(heading))),
    h("tbody", {}, rows.map(line)),
  );
}

/** `options` are `[value, label]`. */
export function select(attributes, options, chosen) {
  const option = ([value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label);
  return h("select", attributes, options.map(option));
}

/** A list that sets one part of the view's address. */
export function filter(view, query, key, label, options) {
  const onchange = ({ target }) =>
    location.replace(href(view, { ...query, newest: null, [key]: target.value }));
  return select({ "aria-label": label, "data-key": key, onchange }, options, query[key]);
}

export const periodFilter = (view, query) =>
  filter(view, query, "period", say("site-period"), group.periods);

export const field = (label, attributes) =>
  h("label", {}, label, h("input", { autocomplete: "off", ...attributes }));

/** A dialog with a form. It stays, with what was typed, until `save(values)` gives something true. */
export function form(title, fields, save) {
  return open(title, (close) => {
    let saving = false;
    async function onsubmit(event) {
      event.preventDefault();
      if (saving) return;
      saving = true;
      if (await save(Object.fromEntries(new FormData(event.target)))) close(true);
      saving = false;
    }
    const submit = h("button", { class: "primary" }, say("page-save"));
    return h("form", { class: "fields", onsubmit }, fields, submit);
  });
}
