// All of the group's tables, and the links and QR codes that open them.

import { open, tell } from "../dialogs.js";
import { byId, h, redraw, svg } from "../dom.js";
import { say } from "../words.js";
import { read } from "./session.js";
import { command, hint, panel, select, tag, top, totals } from "./widgets.js";

const QUIET_ZONE = 4; // Squares of white that a scanner needs round a code.

export const tables = {
  load: () => read("tables"),
  draw: ({ tables: all }) => [
    top(
      say("site-tables"),
      command("site-print-codes", () => printCodes(all)),
      command("site-another-table", () => share(say("site-another-table"), 0), "primary"),
    ),
    h("ul", { class: "tiles" }, all.map(tile)),
  ],
};

const titleOf = ({ number, here }) => say(here ? "site-table" : "site-table-elsewhere", { number });

function tile(table) {
  const { game, id } = table;
  return h(
    "li",
    {},
    panel(
      [titleOf(table), game && progress(game.state === "playing")],
      game ? totals(game.totals) : hint(say("site-table-free")),
      shareButton(titleOf(table), async () => id),
    ),
  );
}

export const progress = (running) =>
  running ? tag(say("site-playing"), "live") : tag(say("site-finished"));

export function shareButton(title, findId) {
  const control = command("site-link", () => findId().then((id) => share(title, id), sorry));
  control.ariaLabel = control.dataset.key = `${say("site-link")}: ${title}`;
  return control;
}

const sorry = (error) => tell(error.message);

/** Each call makes a new link: the bot keeps none that it could show again. */
function newLink(id, role) {
  const site = new URL("..", location.href).href.slice(0, -1);
  return read("link", { id, role, site });
}

/** Show a link to the table with this id, or with 0 to a free table. */
export async function share(title, id, role = "score") {
  const first = await newLink(id, role).catch(sorry);
  if (!first) return;
  const shown = h("div", { class: "share" });
  const draw = ({ url, code }) =>
    redraw(
      shown,
      qrCode(code),
      h("input", {
        value: url,
        readonly: true,
        "aria-label": say("site-link"),
        onfocus: ({ target }) => target.select(),
      }),
      h("a", { class: "button", href: url, target: "_blank" }, say("site-open")),
    );
  const roles = [
    ["score", say("site-to-score")],
    ["watch", say("site-to-watch")],
  ];
  const onchange = ({ target }) => {
    redraw(shown); // The other role's link must not stay under this one's name.
    newLink(first.id, target.value).then(draw, sorry);
  };
  draw(first);
  open(id || role === "tournament" ? title : say("site-table", first), () => [
    role === "score" && select({ "aria-label": say("site-link-for"), onchange }, roles),
    shown,
  ]);
}

function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = [-QUIET_ZONE, -QUIET_ZONE, size, size].join(" ");
  return svg(
    "svg",
    { class: "code", viewBox, role: "img", "aria-label": say("site-code") },
    svg("path", { d: squares.join("") }),
  );
}

/** A card to cut out for each table. */
async function printCodes(all) {
  const cards = [];
  for (const table of all) {
    const link = await newLink(table.id, "score").catch(sorry);
    if (!link) return;
    cards.push(h("section", {}, h("h3", {}, titleOf(table)), qrCode(link.code), say("site-scan")));
  }
  redraw(byId("printed"), h("div", { class: "boxes codes" }, cards));
  print();
}
