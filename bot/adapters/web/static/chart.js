// Each player's total, hand by hand. Lines end in their names, so colour is never the only clue.

import { colourOf, h, redraw, svg } from "./dom.js";
import { say } from "./words.js";

const LETTER_EM = 0.62; // About the width of a bold letter.

let drawLatest = () => {};
const observer = new ResizeObserver(() => drawLatest());

/** It is drawn at the size that it is given, so that its text is as large as the page's. */
export function chart(game) {
  const frame = h("div", { id: "chart", role: "img", "aria-label": say("page-chart") });
  drawLatest = () => {
    const em = parseFloat(getComputedStyle(frame).fontSize);
    if (frame.clientWidth) redraw(frame, picture(game, frame.clientWidth, frame.clientHeight, em));
  };
  observer.disconnect();
  observer.observe(frame);
  return h(
    "section",
    { class: "paper" },
    h("div", { class: "title" }, h("h2", {}, say("button-chart"))),
    frame,
  );
}

function picture(game, width, height, em) {
  const lines = game.players.map((player) => ({ player, strokes: strokesOf(game, player) }));
  const totals = [].concat(...lines.map(({ strokes }) => [].concat(...strokes).map(([, n]) => n)));
  const low = Math.min(0, ...totals);
  const high = Math.max(game.limit || 10, ...totals);
  const hands = Math.max(1, game.hands.length);
  const labels = [].concat(...game.players.map(({ name }) => labelLines(name)));
  const widthOf = (label) => label.length * LETTER_EM * em;
  const room = Math.min(Math.max(...labels.map(widthOf)), 0.4 * width);
  const rows = labels.length > lines.length ? 2 : 1;
  const [left, right, top, bottom] = [2.6 * em, width - em - room, em, height - 1.7 * em];
  const x = (hand) => left + ((right - left) * hand) / hands;
  const y = (total) => bottom - ((bottom - top) * (total - low)) / (high - low);
  const across = (total, kind) =>
    svg("line", { class: kind, x1: left, x2: right, y1: y(total), y2: y(total) });
  const text = (content, attributes) => svg("text", attributes, content);

  const ends = lines.map(({ player }) => ({ player, level: y(player.total) }));
  return svg(
    "svg",
    { width, height },
    ticks(low, high, (bottom - top) / (2.5 * em)).map((total) => [
      across(total, "grid"),
      text(total, { class: "tick", x: left - em / 2, y: y(total) }),
    ]),
    ticks(1, hands, (right - left) / (2.5 * em)).map((hand) =>
      text(hand, { class: "hand", x: x(hand), y: bottom + 1.1 * em }),
    ),
    game.limit && [
      across(game.limit, "limit"),
      text(`${say("chart-limit")} ${game.limit}`, {
        class: "limit",
        x: left,
        y: y(game.limit) + 0.9 * em,
      }),
    ],
    lines.map(({ player, strokes }) =>
      svg(
        "g",
        { "--seat": colourOf(player) },
        strokes.map((stroke, n) => {
          const points = (list) => list.map(([hand, total]) => `${x(hand)},${y(total)}`).join(" ");
          const [hand, total] = stroke[stroke.length - 1];
          const restart = strokes[n + 1] && strokes[n + 1][0];
          return [
            svg("polyline", { points: points(stroke) }),
            restart && svg("polyline", { class: "drop", points: points([[hand, total], restart]) }),
            svg("circle", { cx: x(hand), cy: y(total), r: 0.3 * em }),
          ];
        }),
      ),
    ),
    spread(ends, Math.min(1.15 * em * rows, bottom / ends.length), bottom).map(
      ({ player, level }) =>
        labelLines(player.name).map((label, n, { length }) =>
          text(label, {
            class: "name",
            x: right + 0.7 * em,
            y: level + (n - (length - 1) / 2) * em,
            textLength: widthOf(label) > room && room, // Narrowed, rather than cut.
            lengthAdjust: "spacingAndGlyphs",
            "--seat": colourOf(player),
          }),
        ),
    ),
  );
}

/** A player's `[hand, total]` points, with a new stroke after each re-entry. */
function strokesOf(game, { id }) {
  const between = game.betweenHands.filter(({ player }) => player === id);
  const first = game.hands.find((hand) => hand.cells[id]) || { number: Infinity };
  const joined = between.length > 0 && between[0].after < first.number && !between[0].penalty;
  const strokes = joined ? [] : [[[0, 0]]];
  for (let number = 0; number <= game.hands.length; number++) {
    const cell = number > 0 && game.hands[number - 1].cells[id];
    if (cell) strokes[strokes.length - 1].push([number, cell.total]);
    for (const { total, penalty } of between.filter(({ after }) => after === number)) {
      if (penalty) strokes[strokes.length - 1].push([number, total]);
      else strokes.push([[number, total]]);
    }
  }
  return strokes;
}

/** Round numbers from `low` to `high`, no more than about `most` of them. */
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / Math.max(1, most));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((n) => n * power).find((n) => n >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** Move labels apart until none overlaps another or falls below `bottom`. */
function spread(labels, gap, bottom) {
  labels.sort((a, b) => a.level - b.level);
  labels.forEach((label, n) => {
    const below = labels.length - 1 - n;
    label.level = Math.min(
      Math.max(label.level, n ? labels[n - 1].level + gap : 0),
      bottom - below * gap,
    );
  });
  return labels;
}

/** A name, or a pair's on two lines. */
function labelLines(name) {
  const plus = name.indexOf("+") + 1;
  return [name.slice(0, plus), name.slice(plus)].filter(Boolean);
}
