// A hand while it is being entered. It is plain data, kept on the device, so closing the tab
// loses nothing. The next hand and a correction each have their own draft.
//
// Each player's score is `{terms, unopened, satOut}`. A term is `{label, value}`: a number, a
// quick key or a card. The terms add up to the count, and the bot works out the points from that.

import { secret } from "./connection.js";

const KEY = `drafts${secret.slice(0, 8)}`; // Enough to tell one table's link from another's.

export const number = (value) => ({ label: String(value), value });

/** A draft of the next hand, or of a correction to the `past` one. */
export function create(state, past) {
  const draft = {
    game: state.game.id,
    hands: state.game.hands.length,
    index: past?.index ?? null,
    closer: past?.closer ?? null,
    inHand: past?.inHand ?? false,
    nobodyClosed: false, // The hand was begun by saying so.
    scores: {},
    current: null, // The id of the player whose count the keys give.
    page: "numbers",
    open: true, // Its dialog is showing.
    sent: null, // The change that is on its way, and its id.
  };
  for (const [id, { count, unopened }] of Object.entries(past?.cells ?? {})) {
    const terms = count === null ? [] : [number(count)];
    draft.scores[id] = { terms, unopened, satOut: count === null && !unopened };
  }
  return see(draft, state);
}

/** Note that the person has seen this state, so the bot need not ask about what led to it. */
export function see(draft, state) {
  return Object.assign(draft, { seen: state.step, basis: basisOf(state.game) });
}

/** All that a hand depends on. The dealer, for one, is no part of it. */
export function basisOf({ hands, betweenHands, rules, players }) {
  return JSON.stringify([hands, betweenHands, rules, players.map((p) => p.playing && p.id)]);
}

export function scoreOf(draft, id) {
  return draft.scores[id] ?? { terms: [], unopened: false, satOut: false };
}

export function countOf({ terms }) {
  if (terms.length === 1) return terms[0].alone ?? terms[0].value; // A lone ace may cost less.
  return terms.length ? terms.reduce((sum, term) => sum + term.value, 0) : null;
}

/** Give a player a new score. A closer who is given anything else is the closer no longer. */
export function setScore(draft, id, score) {
  draft.scores[id] = { terms: [], unopened: false, satOut: false, ...score };
  if (draft.closer === id) Object.assign(draft, { closer: null, inHand: false });
}

export function setCloser(draft, id) {
  if (draft.closer === id) return;
  delete draft.scores[draft.closer];
  setScore(draft, id, { terms: [number(0)] });
  Object.assign(draft, { closer: id, inHand: false });
}

export function toChange(draft, players) {
  const counts = players.map(({ id }) => {
    const score = scoreOf(draft, id);
    const ranks = score.terms.map(({ rank }) => rank);
    const cards = ranks.every(Number.isInteger) ? ranks : [];
    return { player: id, count: countOf(score), unopened: score.unopened, cards };
  });
  const closer = players.some(({ id }) => id === draft.closer) ? draft.closer : null;
  return {
    do: "record",
    counts,
    closer,
    in_hand: draft.inHand && closer !== null,
    index: draft.index,
    nobody_closed: Boolean(draft.nobodyClosed) && closer === null,
  };
}

// A browser may refuse storage. Then a draft lasts only as long as the page.

export function save(drafts) {
  try {
    localStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {}
}

/** The drafts, as `{next, fix}`. Either may be missing. */
export function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}
