// What a TV needs: a code to be given a table by, and the whole screen.

import { listen } from "./connection.js";
import { button, byId, h, redraw, svg } from "./dom.js";
import { update } from "./store.js";
import { say } from "./words.js";

export const isTv = location.pathname.endsWith("/tv");

/** Show a code, and a new one whenever it expires, until a phone sends a link for it. */
export function waitForLink() {
  return listen(
    "tv/code",
    ({ code, secret }) => {
      if (secret) return location.replace(`#${secret}`);
      const digits = h("p", { id: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`);
      update({ trouble: "" });
      redraw(byId("board"), h("div", { class: "notice" }, digits, h("p", {}, say("page-tv-how"))));
    },
    (trouble) => {
      update({ trouble });
      redraw(byId("board"));
    },
  );
}

/** The header's buttons on a screen that only watches. */
export function watchingTools(putOnTv) {
  return [
    putOnTv && iconButton("page-tv", "M2 4h20v13H2zM7 21h10", putOnTv),
    offersFullScreen &&
      iconButton("page-full-screen", "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6", toggleFullScreen),
  ];
}

function iconButton(key, d, onclick) {
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
  return button(icon, onclick, { "aria-label": say(key), title: say(key), "data-key": key });
}

/* eslint-disable no-restricted-properties -- Before Chromium 71, the webkit names are used. */
export const offersFullScreen = Boolean(
  document.webkitFullscreenEnabled || document.fullscreenEnabled,
);

export function toggleFullScreen() {
  const page = document.documentElement;
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.webkitFullscreenElement) document.webkitExitFullscreen();
  else (page.requestFullscreen || page.webkitRequestFullscreen).call(page);
}
