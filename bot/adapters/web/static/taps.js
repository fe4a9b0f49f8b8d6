// Ignores the second half of a double tap, which would land on whatever the first brought up.
//
// That is a tap soon after another and in the same place, so tapping quickly from key to key is
// never held up. Only a key marked `data-repeats`, such as a card, takes two taps in a row.

const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 30; // Keys are at least 44 px apart.

let last = null;

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // It came from the keyboard.
    const { timeStamp, clientX, clientY, target } = event;
    const isDouble =
      last &&
      timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_PLACE_PX;
    const repeats = target === last?.taken && target.closest("[data-repeats]");
    const ignored = isDouble && !repeats && !target.closest("input, select, label");
    last = { timeStamp, clientX, clientY, taken: ignored ? null : target };
    if (!ignored) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// Enter, held down, would press one button after another.
addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat || event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
