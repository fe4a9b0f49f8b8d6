// The screen on which a hand is entered or corrected.

import { send } from "./changes.js";
import { newId } from "./connection.js";
import { choose, showModal, titleBar } from "./dialogs.js";
import { breakable, button, byId, colourOf, fitText, h, redraw } from "./dom.js";
import * as drafts from "./draft.js";
import { countOf, number, scoreOf, setScore } from "./draft.js";
import { pad, PAGES } from "./pad.js";
import { store, subscribe, troubleKey } from "./store.js";
import { say } from "./words.js";

const dialog = byId("entry");
const kept = drafts.load();
let draft = [kept.fix, kept.next].find((each) => each?.open || each?.sent); // The one in use.
let replacing = true; // The next typed digit starts the count afresh.
let parts = {}; // The elements that change while the dialog is open.

/** Begin the next hand with this closer, or with none. What was entered for it is still there. */
export function enterHand(closer) {
  const { state } = store;
  if (store.sending) return;
  const { next } = kept;
  const resumes = next?.game === state.game.id && next.hands === state.game.hands.length;
  draft = kept.next = resumes ? drafts.see(next, state) : drafts.create(state);
  draft.sent = null;
  draft.nobodyClosed = !closer;
  if (closer) drafts.setCloser(draft, closer.id);
  else if (draft.closer) setScore(draft, draft.closer, {});
  const midCount = draft.page !== "numbers" && draft.current !== draft.closer;
  if (!midCount) draft.current = (missing()[0] ?? players()[0]).id;
  show();
}

export function fixHand(hand, player) {
  if (store.sending) return;
  draft = kept.fix = drafts.create(store.state, hand);
  draft.current = player.id;
  show();
}

subscribe((before) => {
  const { state } = store;
  if (!draft || !(state || before.state)) return;
  if (!state?.scoring || !isPossible()) {
    if (!store.sending) dialog.close(); // Otherwise the answer is about to say what happened.
    return;
  }
  if (!draft.sent && draft.basis === drafts.basisOf(state.game)) drafts.see(draft, state);
  if (dialog.open) {
    refresh();
  } else if (!before.state && (draft.open || draft.sent)) {
    show(); // The page was closed or reloaded in the middle of a hand.
    if (draft.sent) submit();
  }
});

dialog.addEventListener("close", () => {
  if (dialog.open) return; // The event comes late, and the next hand may have begun.
  redraw(dialog);
  if (draft) draft.open = false;
  drafts.save(kept);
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

function show() {
  draft.open = true;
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
  const bar = titleBar(title, () => dialog.close(), "entry-title");
  if (past()) bar.firstChild.after(button(say("button-delete"), deleteHand, { class: "delete" }));
  redraw(dialog, bar, warning, parts.fields);
  showModal(dialog);
  turnTo(draft.page);
  focusSlot();
}

function turnTo(page) {
  draft.page = page;
  redraw(parts.pad, pad(page, store.state.scoring.cards, { give, add, erase, done: moveOn }));
  refresh();
}

function refresh() {
  const { state } = store;
  const player = players().find(({ id }) => id === draft.current) ?? players()[0];
  const score = scoreOf(draft, (draft.current = player.id));
  const hand = past();
  const toggle = (key, pressed, onclick) =>
    button(say(key), onclick, { "aria-pressed": String(pressed), "data-key": key });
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
  redraw(
    parts.slots,
    players().map((each) => [slot(each), each.id === draft.closer && inHandKey(each)]),
  );
  redraw(
    parts.pages,
    Object.entries(PAGES).map(([name, key]) =>
      toggle(key, name === draft.page, () => turnTo(name)),
    ),
  );
  redraw(
    parts.marks,
    toggle("button-closed", draft.closer === draft.current, markClosed),
    toggle("button-unopened", score.unopened, markUnopened),
    toggle("button-sat-out", score.satOut, markSatOut),
  );
  redraw(
    parts.actions,
    button(say(hand ? "page-save" : "page-send"), () => submit(), {
      class: "primary",
      "data-key": "send",
      disabled: missing().length > 0,
    }),
  );
  for (const name of parts.slots.querySelectorAll(".name")) {
    fitText(name, parseFloat(getComputedStyle(name).fontSize));
  }
  drafts.save(kept);
}

/** A live region is read out each time that its text is set, even to the same. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function promptFor(player, score) {
  const labels = score.terms.map(({ label }) => label);
  const isBuilt = score.terms.length > 1 || score.terms[0]?.rank !== undefined;
  if (draft.page !== "numbers" && isBuilt) {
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
      class: ["slot", closed && "closer"],
      "--seat": colourOf(player),
      "aria-pressed": String(player.id === draft.current),
      "data-key": `slot-${player.id}`,
      onclick: () => select(player),
      onkeydown: (event) => type(event, player),
    },
    h("span", { class: "name", dir: "auto" }, breakable(player.name)),
    h("span", { class: "remark" }, say(remark)),
    h("span", { class: "count" }, countOf(score)),
  );
}

/** It stands beside the closer's name, in their colour, and goes when they do. */
function inHandKey(closer) {
  return button(say("button-in-hand"), markInHand, {
    class: "in-hand-key",
    "--seat": colourOf(closer),
    "aria-pressed": String(draft.inHand),
    "data-key": "in-hand",
  });
}

function select(player) {
  draft.current = player.id;
  replacing = true;
  refresh();
}

function focusSlot() {
  parts.slots.querySelector('.slot[aria-pressed="true"]').focus();
}

function type(event, player) {
  const digit = /^[0-9]$/.test(event.key);
  if (
    !digit &&
    event.key !== "Backspace" &&
    !(event.key === "Enter" && player.id === draft.current)
  )
    return;
  event.preventDefault();
  if (player.id !== draft.current) select(player);
  if (event.key === "Enter") return moveOn();
  const before = String(countOf(scoreOf(draft, draft.current)) ?? "");
  const typed = digit ? ((replacing ? "" : before) + event.key).slice(0, 3) : before.slice(0, -1);
  setTerms(Number.isNaN(parseInt(typed)) ? [] : [number(parseInt(typed))]);
}

function setTerms(terms) {
  const unopened = scoreOf(draft, draft.current).unopened && store.state.scoring.unopenedCounts;
  setScore(draft, draft.current, { terms, unopened });
  replacing = false;
  refresh();
}

function give(term) {
  setTerms([term]);
  moveOn();
}

/** A quick key or a card adds to the count that is there, so 40 and +5 make 45. */
function add(term) {
  setTerms([...scoreOf(draft, draft.current).terms.filter(({ label }) => label !== "0"), term]);
}

function erase() {
  setTerms(scoreOf(draft, draft.current).terms.slice(0, -1));
}

/** On to the next player with no score, going round the table, or else to the Send button. */
function moveOn() {
  const seats = players();
  const here = seats.findIndex(({ id }) => id === draft.current);
  const waiting = missing();
  const next = waiting.find((player) => seats.indexOf(player) > here) ?? waiting[0];
  select(next ?? seats[here]);
  parts.pad.scrollTop = 0;
  if (next) focusSlot();
  else parts.actions.querySelector(".primary").focus();
}

function markClosed() {
  if (draft.closer === draft.current) setScore(draft, draft.current, {});
  else drafts.setCloser(draft, draft.current);
  moveOn();
}

function markUnopened() {
  const { terms, unopened } = scoreOf(draft, draft.current);
  const counts = store.state.scoring.unopenedCounts;
  setScore(draft, draft.current, {
    terms: counts && draft.closer !== draft.current ? terms : [],
    unopened: !unopened,
  });
  if (unopened || counts) refresh();
  else moveOn();
}

function markSatOut() {
  const { satOut } = scoreOf(draft, draft.current);
  setScore(draft, draft.current, { satOut: !satOut });
  if (satOut) refresh();
  else moveOn();
}

function markInHand() {
  draft.inHand = !draft.inHand;
  refresh();
}

async function deleteHand() {
  const hand = past();
  const choices = [
    { label: say("button-no"), kind: "primary" },
    { label: say("button-delete"), value: true, kind: "danger" },
  ];
  if (draft.sent || !(await choose(say("page-delete-hand", hand), [], choices))) return;
  submit({ do: "delete", index: hand.index });
}

/** Send the hand. Until the bot answers it cannot be changed, for it may already be recorded. */
async function submit(change = drafts.toChange(draft, players())) {
  const sending = draft;
  sending.sent ??= { change, id: newId() };
  refresh();
  const outcome = await send(sending.sent.change, sending.seen, sending.sent.id);
  sending.sent = null;
  if (outcome !== "kept") delete kept[sending.index === null ? "next" : "fix"];
  drafts.save(kept);
  if (draft !== sending) return;
  if (outcome === "kept" && store.state?.scoring && isPossible()) {
    if (dialog.open) refresh();
    return;
  }
  if (outcome !== "kept") draft = null;
  dialog.close();
}
