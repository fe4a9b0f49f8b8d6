// An elimination or a win, across the whole screen for a few seconds. It takes no taps, so it
// holds nobody up. Screen readers get the same from the line of news.

import { byId, h, redraw } from "./dom.js";

const SUITS = "♥♠♦♣";

export function announce({ alerts, won }) {
  const [first, ...rest] = alerts;
  const banner = h(
    "div",
    { class: ["banner", won && "won"] },
    h("strong", {}, first),
    rest.map((line) => h("p", {}, line)),
  );
  redraw(byId("alert"), first && [won && confetti(), banner]);
  banner.addEventListener("animationend", () => redraw(byId("alert")));
}

function confetti() {
  return Array.from({ length: 36 }, (_, n) =>
    h(
      "i",
      { "--x": Math.random(), "--late": Math.random(), "--seat": `var(--seat-${n % 12})` },
      SUITS[n % 4],
    ),
  );
}
