// All that takes input. It needs a newer browser than watching does, so main.js loads it apart.

export { send } from "./changes.js";
export { controls } from "./controls.js";
export { closeAll } from "./dialogs.js";
export { fixHand } from "./entry.js";
export { putOnTv } from "./pairing.js";
