// The screen on which a hand is entered or corrected.

import { send } from "./changes.js";
import { titleBar } from "./dialogs.js";
import { button, byId, colourOf, h, redraw } from "./dom.js";
import * as drafts from "./draft.js";
import { countOf, number, scoreOf, setScore } from "./draft.js";
import { pad, PAGES } from "./pad.js";
import { store, subscribe, troubleKey } from "./store.js";
import { say } from "./words.js";

const dialog = byId("entry");
let draft = drafts.load();
let current = null; // The id of the player whose count the keys give.
let page = "numbers";
let replacing = true; // The next key starts the count afresh.
let parts = {}; // The elements that change while the dialog is open.

/** Begin the next hand with this closer, or with none. What was entered before is still there. */
export function enterHand(closer) {
  const { state } = store;
  if (store.sending) return;
  if (draft?.sent || draft?.index !== null || draft.seen !== state.step)
    draft = drafts.create(state);
  draft.nobodyClosed = !closer;
  if (closer) drafts.setCloser(draft, closer.id);
  else if (draft.closer) setScore(draft, draft.closer, {});
  show(missing()[0] ?? players()[0]);
}

export function fixHand(hand, player) {
  if (store.sending) return;
  draft = drafts.create(store.state, hand);
  show(player);
}

subscribe((before) => {
  const { state } = store;
  if (!draft || !(state || before.state)) return;
  if (!state?.scoring || !isPossible()) {
    if (!store.sending) dialog.close(); // Otherwise the answer is about to say what happened.
  } else if (dialog.open) {
    refresh();
  } else if (!before.state && (draft.open || draft.sent)) {
    show(missing()[0] ?? players()[0]); // The page was reloaded in the middle of a hand.
    if (draft.sent) submit();
  }
});

dialog.addEventListener("close", () => {
  if (dialog.open) return; // The event comes late, and the next hand may have begun.
  redraw(dialog);
  if (draft) drafts.save(Object.assign(draft, { open: false }));
});

const past = () => store.state.game.hands.find(({ index }) => index === draft.index);

function isPossible() {
  const { game } = store.state;
  return game?.id === draft.game && (draft.index === null ? !game.over : past());
}

function players() {
  const hand = past();
  return store.state.game.players.filter((player) =>
    hand ? hand.cells[player.id] : player.playing,
  );
}

/** Those who have no score yet. */
function missing() {
  return players().filter(({ id }) => {
    const score = scoreOf(draft, id);
    const needsNoCount = score.unopened && !store.state.scoring.unopenedCounts;
    return !(score.satOut || needsNoCount || (countOf(score) ?? -1) >= 0);
  });
}

function show(player) {
  draft.open = true;
  current = player.id;
  page = "numbers";
  replacing = true;
  parts = {
    title: h("span", {}),
    warning: h("p", { class: "warning", role: "status" }),
    slots: h("div", { class: "slots" }),
    prompt: h("p", { class: "prompt", role: "status" }),
    pages: h("div", { class: "pages" }),
    pad: h("div", { class: "pad" }),
    marks: h("div", { class: "marks" }),
    actions: h("div", { class: "actions" }),
  };
  const { title, warning, ...fields } = parts;
  parts.fields = h("fieldset", {}, Object.values(fields));
  redraw(
    dialog,
    titleBar(title, () => dialog.close(), "entry-title"),
    warning,
    parts.fields,
  );
  turnTo(page);
  dialog.showModal();
  focusSlot();
}

function turnTo(chosen) {
  page = chosen;
  redraw(parts.pad, pad(page, store.state.scoring.cards, { give, add, erase, done: moveOn }));
  refresh();
}

function refresh() {
  const { state } = store;
  const player = players().find(({ id }) => id === current) ?? players()[0];
  const score = scoreOf(draft, (current = player.id));
  const hand = past();
  const toggle = (key, pressed, onclick, disabled) =>
    button(say(key), onclick, { "aria-pressed": String(pressed), "data-key": key, disabled });
  const changed = draft.seen !== state.step && !draft.sent;

  setText(
    parts.title,
    hand ? say("pad-fixing", hand) : say("hand-title", { number: state.game.hands.length + 1 }),
  );
  setText(
    parts.warning,
    say(troubleKey()) || (changed ? `${say("page-meanwhile")}: ${state.news.lines[0] ?? ""}` : ""),
  );
  setText(parts.prompt, promptFor(player, score));
  parts.fields.disabled = Boolean(draft.sent);
  redraw(parts.slots, players().map(slot));
  redraw(
    parts.pages,
    Object.entries(PAGES).map(([name, key]) => toggle(key, name === page, () => turnTo(name))),
  );
  redraw(
    parts.marks,
    toggle("button-closed", draft.closer === current, markClosed),
    toggle("button-unopened", score.unopened, markUnopened),
    toggle("button-sat-out", score.satOut, markSatOut),
    toggle("button-in-hand", draft.inHand, markInHand, draft.closer === null),
  );
  redraw(
    parts.actions,
    hand &&
      button(say("button-delete"), () => submit({ do: "delete", index: hand.index }), {
        class: "danger",
      }),
    button(say(hand ? "page-save" : "page-send"), () => submit(), {
      class: "primary",
      "data-key": "send",
      disabled: missing().length > 0,
    }),
  );
  drafts.save(draft);
}

/** A live region is read out each time that its text is set, even to the same. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function promptFor(player, score) {
  const labels = score.terms.map(({ label }) => label);
  if (page !== "numbers" && labels.length && !replacing) {
    return `${player.name}: ${labels.join(" + ").replace(/\+ -/g, "− ")} = ${countOf(score)}`;
  }
  return say(score.unopened && store.state.scoring.unopenedCounts ? "pad-count" : "pad-points", {
    player: player.name,
  });
}

/** A player's name and count. It takes digits from a keyboard, and opens none on a phone. */
function slot(player) {
  const score = scoreOf(draft, player.id);
  const closed = draft.closer === player.id;
  const remark =
    (closed && "score-closed") ||
    (score.unopened && "score-unopened") ||
    (score.satOut && "score-sat-out");
  return h(
    "button",
    {
      type: "button",
      class: "slot",
      "--seat": colourOf(player),
      "aria-pressed": String(player.id === current),
      "data-key": `slot-${player.id}`,
      onclick: () => select(player),
      onkeydown: (event) => type(event, player),
    },
    h("span", { class: "name", dir: "auto" }, player.name),
    h("span", { class: "remark" }, say(remark)),
    h("span", { class: "count" }, countOf(score)),
  );
}

function select(player) {
  current = player.id;
  replacing = true;
  refresh();
}

function focusSlot() {
  parts.slots.querySelector('[aria-pressed="true"]').focus();
}

function type(event, player) {
  const digit = /^[0-9]$/.test(event.key);
  if (!digit && event.key !== "Backspace" && !(event.key === "Enter" && player.id === current))
    return;
  event.preventDefault();
  if (player.id !== current) select(player);
  if (event.key === "Enter") return moveOn();
  const before = String(countOf(scoreOf(draft, current)) ?? "");
  const typed = digit ? ((replacing ? "" : before) + event.key).slice(0, 3) : before.slice(0, -1);
  setTerms(Number.isNaN(parseInt(typed)) ? [] : [number(parseInt(typed))]);
}

function setTerms(terms) {
  const unopened = scoreOf(draft, current).unopened && store.state.scoring.unopenedCounts;
  setScore(draft, current, { terms, unopened });
  replacing = false;
  refresh();
}

function give(term) {
  setTerms([term]);
  moveOn();
}

/** A quick key adds to a count that is there, so 40 and +5 make 45. Cards are counted afresh. */
function add(term) {
  const kept = replacing && page === "cards" ? [] : scoreOf(draft, current).terms;
  setTerms([...kept.filter(({ label }) => label !== "0"), term]);
}

function erase() {
  setTerms(scoreOf(draft, current).terms.slice(0, -1));
}

/** On to the next player with no score, going round the table, or else to the Send button. */
function moveOn() {
  const seats = players();
  const here = seats.findIndex(({ id }) => id === current);
  const waiting = missing();
  const next = waiting.find((player) => seats.indexOf(player) > here) ?? waiting[0];
  select(next ?? seats[here]);
  parts.pad.scrollTop = 0;
  if (next) focusSlot();
  else parts.actions.querySelector(".primary").focus();
}

function markClosed() {
  if (draft.closer === current) setScore(draft, current, {});
  else drafts.setCloser(draft, current);
  moveOn();
}

function markUnopened() {
  const { terms, unopened } = scoreOf(draft, current);
  const counts = store.state.scoring.unopenedCounts;
  setScore(draft, current, {
    terms: counts && draft.closer !== current ? terms : [],
    unopened: !unopened,
  });
  if (unopened || counts) refresh();
  else moveOn();
}

function markSatOut() {
  const { satOut } = scoreOf(draft, current);
  setScore(draft, current, { satOut: !satOut });
  if (satOut) refresh();
  else moveOn();
}

function markInHand() {
  draft.inHand = !draft.inHand;
  refresh();
}

/** Send the hand. Until the bot answers it cannot be changed, for it may already be recorded. */
async function submit(change = draft.sent || drafts.toChange(draft, players())) {
  const sent = Object.assign(draft, { sent: change });
  refresh();
  const outcome = await send(change, sent.seen, sent.id);
  sent.sent = false;
  if (draft !== sent) return;
  if (outcome === "kept") {
    if (dialog.open) refresh();
    return drafts.save(draft);
  }
  drafts.save((draft = null));
  dialog.close();
}
