// Who plays: the dialogs for a new game and for a late joiner.

import { send } from "./changes.js";
import { open } from "./dialogs.js";
import { button, h, redraw } from "./dom.js";
import { knownNames, readNames, same, takeTyped } from "./names.js";
import { store } from "./store.js";
import { say } from "./words.js";

const NAMES_OFFERED = 24;

export async function newGame() {
  const { rules } = store.state.scoring;
  const known = (await knownNames()).slice(0, NAMES_OFFERED);
  let seated = [];
  open(say("lobby-title"), (close) => {
    const list = h("ol", {
      class: "seated",
      "aria-label": say("page-seated"),
      "aria-live": "polite",
    });
    const others = h("div", { class: "chips", role: "group", "aria-label": say("page-known") });
    const field = nameField(seatTyped, say("page-names-hint"));
    const settings = h("form", { class: "rules" }, rules.map(ruleField));

    async function seatTyped(typed) {
      const names = await readNames(typed, seated);
      if (names) seat(...names);
      return names;
    }

    function seat(...names) {
      for (const name of names) if (!seated.some((other) => same(other, name))) seated.push(name);
      draw();
    }

    function unseat(name) {
      seated = seated.filter((other) => other !== name);
      draw();
    }

    function draw() {
      const remove = (name) =>
        button("✕", () => unseat(name), {
          class: "close",
          "aria-label": say("page-remove", { player: name }),
        });
      redraw(
        list,
        seated.map((name, n) =>
          h("li", { "--seat": `var(--seat-${n % 12})` }, h("bdi", {}, name), remove(name)),
        ),
      );
      // Names keep their places as they are ticked, so that a finger finds the one it aimed at.
      redraw(
        others,
        known.map((name, n) => {
          const taken = seated.find((other) => same(other, name));
          const attributes = { "aria-pressed": String(Boolean(taken)), "data-key": `known-${n}` };
          const tick = () => {
            field.reset(); // What was typed was the start of this name.
            seat(name);
          };
          return button(name, () => (taken ? unseat(taken) : tick()), attributes);
        }),
      );
    }

    async function start() {
      await takeTyped(field.elements.name, seatTyped); // Typed, but not yet added.
      if (field.elements.name.value) return;
      const chosen = rules.filter(({ key, usual }) => settings.elements[key].value !== usual);
      const typed = chosen.map(({ key }) => `${key}=${settings.elements[key].value}`);
      if ((await send({ do: "start", names: seated, rules: typed.join(" ") })) !== "kept") close();
    }

    draw();
    return [
      others,
      field,
      list,
      h("details", {}, h("summary", {}, say("rules-title")), settings),
      button(say("button-start"), start, { class: "primary" }),
    ];
  });
}

export async function join() {
  const playing = () => store.state.game.players.filter((p) => p.playing).map((p) => p.name);
  const absent = (await knownNames())
    .slice(0, NAMES_OFFERED)
    .filter((name) => !playing().includes(name));
  open(say("who-joins"), (close) => {
    async function seat(names) {
      for (const text of names) {
        if ((await send({ do: "act", action: ["guest"], text })) === "kept") return false;
      }
      close();
      return true;
    }

    return [
      h(
        "div",
        { class: "chips" },
        absent.map((name) => button(name, () => seat([name]))),
      ),
      nameField((typed) => readNames(typed, playing()).then((names) => names && seat(names))),
    ];
  });
}

export function nameField(onName, placeholder) {
  const input = h("input", {
    name: "name",
    placeholder,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "words",
    autofocus: true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    takeTyped(input, onName);
    input.focus();
  };
  return h(
    "form",
    { class: "name-field", onsubmit },
    h("label", {}, say("page-name"), input),
    h("button", {}, say("page-add")),
  );
}

export function ruleField({ key, name, usual, options }) {
  const option = ([value, label]) => h("option", { value, selected: value === usual }, label);
  return h("label", {}, name, h("select", { name: key }, options.map(option)));
}
