// The buttons at the foot of a scoring screen, and the menu behind More….

import { send } from "./changes.js";
import { choose, tell } from "./dialogs.js";
import { breakable, button, colourOf, h } from "./dom.js";
import { enterHand } from "./entry.js";
import { putOnTv } from "./pairing.js";
import { join, newGame } from "./seating.js";
import { store } from "./store.js";
import { offersFullScreen, toggleFullScreen } from "./tv.js";
import { say } from "./words.js";

const act = (action, seen) => send({ do: "act", action }, seen); // See codec.py.
const UNDO_IN_GAME = ["undo", null, false, true];
const keyed = (key, onclick, kind) => button(say(key), onclick, { class: kind, "data-key": key });

export function controls({ game, scoring, step: lastStep }) {
  const { may } = scoring;
  const tools = [
    lastStep > 0 && may.undo && keyed("page-undo", () => act(UNDO_IN_GAME), "quiet undo"),
    !game && scoring.setsLanguage && keyed("button-other-language", switchLanguage, "quiet"),
    keyed("button-more", menu, "quiet"),
  ];
  const [question, answers] = nextStep(game, scoring);
  return h(
    "div",
    { class: "dock" },
    h("div", { class: "title" }, h("h2", { id: "question" }, question), tools),
    h(
      "div",
      {
        class: "answers",
        "data-count": answers.length,
        role: "group",
        "aria-labelledby": "question",
      },
      answers,
    ),
  );
}

/** What the table needs now: a question, and the buttons that answer it. */
function nextStep(game, { may }) {
  if (!(game && !game.over ? may.score : may.start)) return [say("page-locked"), []];
  if (!game) return [say("lobby-title"), [keyed("button-new", newGame, "primary")]];
  if (game.over) {
    const rematch = game.inTournament
      ? []
      : [keyed("button-rematch", () => act(["rematch"]), "primary")];
    return [game.result, [...rematch, keyed("button-new", newGame)]];
  }
  const offered = game.players.find(({ offer }) => offer);
  if (offered) {
    const { id: player, offer } = offered;
    const answer = (label, reenters) =>
      button(label, () => act(["offer", player, reenters]), {
        class: reenters && "primary",
        "data-key": `offer-${reenters}`,
      });
    return [offer.question, [answer(offer.yes, true), answer(offer.no, false)]];
  }
  const closer = (player) =>
    button(breakable(player.name), () => enterHand(player), {
      class: "player",
      "--seat": colourOf(player),
      "data-key": `closer-${player.id}`,
    });
  const playing = game.players.filter((player) => player.playing);
  return [say("pad-who-closed"), playing.map(closer)];
}

async function menu() {
  const { game, news, scoring } = store.state;
  const item = (key, value) => ({ label: say(key), value });
  const { may } = scoring;
  const whileScoring = [
    game?.players.every(({ offer }) => !offer) && item("page-nobody-closed", () => enterHand(null)),
    may.end && item("button-join", join),
    may.end && item("button-leave", () => pickPlayer("who-leaves", "leave")),
    item("button-dealer", () => pickPlayer("who-deals", "dealer")),
    may.end && item("button-stop", end),
    may.end && item("button-last-round", () => act(["last-round"])),
    may.end && may.start && item("button-new", newGame),
  ];
  const items = [
    ...(!game || game.over || !may.score ? [] : whileScoring),
    may.redo && news.reverses && item("page-redo", () => act(["redo"])),
    game && item("button-rules", () => tell(say("rules-title"), game.rules)),
    item("page-tv", putOnTv),
    offersFullScreen && item("page-full-screen", toggleFullScreen),
    scoring.setsLanguage && item("button-other-language", switchLanguage),
  ];
  (await choose(say("button-more"), [], items.filter(Boolean)))?.();
}

async function pickPlayer(question, change) {
  const { game, step: seen } = store.state;
  const choices = game.players
    .filter(({ playing }) => playing)
    .map(({ name, id }) => ({ label: name, value: id }));
  const dealer = game.players.find(({ deals }) => deals);
  const player = await choose(say(question, { player: dealer?.name }), [], choices);
  if (player) act([change, player], seen);
}

async function end() {
  const seen = store.state.step;
  const name = await choose(
    say("confirm-end"),
    [],
    [
      { label: say("button-end"), value: "end", kind: "primary" },
      { label: say("page-no-winner"), value: "cancel", kind: "danger" },
      { label: say("button-no") },
    ],
  );
  if (name) act([name], seen);
}

function switchLanguage() {
  send({ do: "language", code: say("other-language") });
}
