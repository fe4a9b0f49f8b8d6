// The group's players, what can be changed about each, and one player's record.

import { choose } from "../dialogs.js";
import { button, h } from "../dom.js";
import { say } from "../words.js";
import { gameList } from "./games.js";
import { group, manage, read } from "./session.js";
import { empty, field, figure, form, grid, panel, percent } from "./widgets.js";
import { periodFilter, recordLink, select, tag, top } from "./widgets.js";

export const players = {
  load: () => read("players"),
  draw({ players: everyone }) {
    const who = ({ career }) => [
      recordLink(career.name),
      career.retired && tag(say("site-retired")),
    ];
    const edit = (player) =>
      button(say("site-edit"), () => change(player, everyone), {
        class: "quiet",
        "aria-label": say("site-edit-player", { player: player.career.name }),
        "data-key": `edit-${player.id}`,
      });
    const columns = [
      [say("site-player"), who, "who"],
      [say("site-games"), ({ career }) => career.games],
      group.manages && [h("span", { class: "spoken" }, say("site-edit")), edit],
    ];
    return [
      top(say("site-players")),
      everyone.length
        ? panel(null, grid(columns, everyone))
        : empty(say("site-no-players"), say("site-no-games-why")),
    ];
  },
};

async function change(player, everyone) {
  const { name, retired } = player.career;
  const others = everyone.filter((other) => other !== player);
  const choices = [
    { label: say("site-rename"), value: () => rename(player, others) },
    others.length > 0 && { label: say("site-merge"), value: () => merge(player, others) },
    {
      label: say(retired ? "site-bring-back" : "site-retire"),
      value: () => manage(["retire", player.id, !retired]),
    },
  ];
  (await choose(name, [say("site-retire-why")], choices.filter(Boolean)))?.();
}

const askIfSame = (player, heir) => manage(["ask-same", player.id, heir], {}, say("site-merged"));

function rename(player, others) {
  const old = player.career.name;
  const input = field(say("site-new-name"), {
    name: "text",
    value: old,
    required: true,
    autofocus: true,
  });
  form(say("site-rename-player", { player: old }), input, async ({ text }) => {
    const { seats } = await read("names", { text }).catch(() => ({}));
    const close = others.filter(({ career }) => seats?.[0]?.[0].similar.includes(career.name));
    const choices = [
      ...close.map(({ id, career }) => ({
        label: say("page-same-as", { player: career.name }),
        value: id,
      })),
      { label: say("site-only-rename"), value: "renamed" },
    ];
    const heir = close.length
      ? await choose(say("site-is-close", { name: text }), [], choices)
      : "renamed";
    if (heir === "renamed") return manage(["new-name", player.id], { text }, say("site-renamed"));
    return heir && askIfSame(player, heir);
  });
}

function merge(player, others) {
  const options = others
    .map(({ id, career }) => [id, career.name])
    .sort((a, b) => a[1].localeCompare(b[1]));
  const heirs = select({ name: "heir", required: true }, [["", ""], ...options]);
  const title = say("site-merge-player", { player: player.career.name });
  form(title, h("label", {}, say("site-merge-into"), heirs), ({ heir }) =>
    askIfSame(player, Number(heir)),
  );
}

export const record = {
  load: ({ player: text, period }) =>
    Promise.all([read("leaderboard", { period, order: "wins" }), read("games", { text, period })]),
  draw: ([{ ranking }, found], query) => [
    top(query.player, periodFilter("record", query)),
    ranking.rows.filter(({ player }) => player === query.player).map(figures),
    gameList(found, query),
  ],
};

function figures({ career, place, rating }) {
  const share = (wins, games) => `${wins} / ${games}`;
  const facts = [
    [say("site-place"), place],
    [say("site-wins"), share(career.wins, career.games)],
    [say("site-win-rate"), percent(career.wins, career.games)],
    [say("site-rating"), rating ?? "–"],
    [say("site-average-hand"), figure(career.average, 1)],
    [say("site-worst-hand"), career.worst],
    [say("site-closed"), share(career.closed, career.hands)],
    [say("site-in-hand"), career.in_hand],
    [say("site-unopened"), career.unopened],
    [say("site-reentries"), career.reentries],
    [say("site-comebacks"), career.comebacks],
    [say("site-streak"), career.streak],
    [say("site-best-streak"), career.best_streak],
    ...Object.entries(career.by_size).map(([count, results]) => [
      say("site-wins-among", { count }),
      share(...results),
    ]),
  ];
  const fact = ([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h("dl", { class: "panel figures" }, facts.map(fact));
}
