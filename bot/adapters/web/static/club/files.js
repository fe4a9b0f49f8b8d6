// Export and import.

import { tell } from "../dialogs.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { manage } from "./session.js";
import { command, hint, panel, top } from "./widgets.js";

const MAX_MEGABYTES = 5; // As in importing.py. A larger file is not even sent.
const FORMATS = { xlsx: "site-export-xlsx", csv: "site-export-csv", json: "site-export-json" };

export const files = {
  load: async () => ({}),
  draw: () => [
    top(say("site-files")),
    h(
      "div",
      { class: "pair" },
      panel(
        say("site-export"),
        hint(say("site-export-why")),
        Object.entries(FORMATS).map(([format, key]) =>
          command(key, () => download(["export", format])),
        ),
      ),
      panel(
        say("site-import"),
        hint(say("site-import-why", { count: MAX_MEGABYTES })),
        h(
          "label",
          { class: "drop" },
          say("site-choose-file"),
          h("input", { type: "file", onchange }),
        ),
        command("site-template", () => download(["template"]), "quiet"),
      ),
    ),
  ],
};

async function download(action) {
  for (const { name, data } of (await manage(action))?.files ?? []) {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    h("a", { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
  }
}

async function onchange({ target }) {
  const [chosen] = target.files;
  if (!chosen) return;
  const fits = chosen.size <= MAX_MEGABYTES * 2 ** 20;
  const data = fits && (await base64(chosen));
  target.value = ""; // So that the same file can be chosen again.
  if (!fits) return tell(say("site-too-large", { count: MAX_MEGABYTES }));
  const file = { name: chosen.name, data };
  const answer = await manage(["import", ""], { file }, say("site-imported"));
  if (answer?.outcome === "unchanged") tell(answer.lines[0], answer.lines.slice(1));
}

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(";base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
