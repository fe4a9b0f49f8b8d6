// The leaderboard of a period or a season.

import { say } from "../words.js";
import { group, read } from "./session.js";
import { empty, figure, filter, grid, hint, panel } from "./widgets.js";
import { percent, periodFilter, recordLink, top } from "./widgets.js";

const ORDERS = { rate: "site-by-rate", average: "site-by-average", rating: "site-by-rating" };

export const leaderboard = {
  load: ({ period = group.season ?? "", order }) =>
    read("leaderboard", { period, order: order in ORDERS ? order : null }),
  draw({ ranking: { count, rows, order, table, league } }, query) {
    const isLeague = league.points.length > 0;
    const orders = [["", "site-by-wins"], ...Object.entries(ORDERS)];
    const labelled = orders.map(([value, key]) => [value, say(key)]);
    const heading = top(
      say("site-leaderboard"),
      periodFilter("leaderboard", { period: query.period ?? group.season }),
      !isLeague && filter("leaderboard", query, "order", say("site-order"), labelled),
    );
    if (!count) return [heading, empty(say("site-no-results"), say("site-no-results-why"))];
    if (isLeague) return [heading, byPoints(table, league)];
    return [heading, hint(say("site-game-count", { count })), byGames(rows, order)];
  },
};

const first = ({ place }) => place === 1 && "first";
const who = () => [
  ["#", ({ place }) => place ?? "–", "place"],
  [say("site-player"), ({ player }) => recordLink(player), "who"],
];

function byPoints(table, { points, best, min }) {
  const columns = [
    ...who(),
    [say("site-points"), (row) => row.points, "key"],
    [say("site-results"), (row) => row.results],
  ];
  return panel(
    null,
    grid(columns, table, first),
    hint(say("site-league-points", { points: points.join(", ") })),
    best > 0 && hint(say("site-league-best", { count: best })),
    min > 0 && hint(say("site-league-min", { count: min })),
  );
}

function byGames(rows, order) {
  // A phone has room for one figure besides wins and games: the one that explains the order.
  const kind = (key) =>
    key === order ? "key" : key === "rate" && order === "wins" ? null : "wide";
  const columns = [
    ...who(),
    [say("site-won"), ({ career }) => career.wins, order === "wins" && "key"],
    [say("site-played"), ({ career }) => career.games],
    ["%", ({ career }) => percent(career.wins, career.games), kind("rate")],
    [say("site-average"), ({ career }) => figure(career.average, 1), kind("average")],
    [say("site-rating"), ({ rating }) => rating ?? "–", kind("rating")],
  ];
  const resting = (row) => rows[0].active && !row.active;
  return panel(
    null,
    grid(columns, rows, (row) => [first(row), resting(row) && "faded"]),
    order !== "wins" && rows.some(({ rating }) => rating === null) && hint(say("site-few-games")),
    rows.some(resting) && hint(say("site-inactive")),
  );
}
