// The time that is left in a round or a game. It follows the bot's clock, as a TV's may be wrong.

import { botTime } from "./connection.js";
import { h } from "./dom.js";
import { say } from "./words.js";

/** Counts down to `timeUp`, an ISO date, if there is one. */
export function clock(timeUp) {
  return timeUp && tick(h("p", { class: "clock", role: "timer", "data-until": timeUp }));
}

function tick(element) {
  const seconds = Math.ceil((Date.parse(element.dataset.until) - botTime()) / 1000);
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  element.textContent = seconds > 0 ? left : say("page-time-up");
  element.classList.toggle("late", seconds <= 0);
  return element;
}

setInterval(() => document.querySelectorAll(".clock").forEach(tick), 1000);
