// A hand while it is being entered. It is plain data, kept for the tab, so a reload loses nothing.
//
// Each player's score is `{terms, unopened, satOut}`. A term is `{label, value}`: a number, a
// quick key or a card. The terms add up to the count, and the bot works out the points from that.

import { newId, secret } from "./connection.js";

const KEY = "draft";
const OWNER = secret.slice(0, 8); // Enough to tell one table's link from another's.

export const number = (value) => ({ label: String(value), value });

/** A draft of the next hand, or of a correction to the `past` one. */
export function create(state, past) {
  const draft = {
    id: newId(),
    game: state.game.id,
    seen: state.step,
    index: past?.index ?? null,
    closer: past?.closer ?? null,
    inHand: past?.inHand ?? false,
    nobodyClosed: false, // The hand was begun by saying so.
    scores: {},
    open: true, // Its dialog is showing.
    sent: false, // Or the change that is on its way.
  };
  for (const [id, { count, unopened }] of Object.entries(past?.cells ?? {})) {
    const terms = count === null ? [] : [number(count)];
    draft.scores[id] = { terms, unopened, satOut: count === null && !unopened };
  }
  return draft;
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
  const { inHand } = draft;
  delete draft.scores[draft.closer];
  setScore(draft, id, { terms: [number(0)] });
  Object.assign(draft, { closer: id, inHand });
}

export function toChange(draft, players) {
  const counts = players.map(({ id }) => {
    const score = scoreOf(draft, id);
    const cards = score.terms.map(({ rank }) => rank).filter(Number.isInteger);
    return { player: id, count: countOf(score), unopened: score.unopened, cards };
  });
  const closer = players.some(({ id }) => id === draft.closer) ? draft.closer : null;
  return {
    do: "record",
    counts,
    closer,
    in_hand: draft.inHand,
    index: draft.index,
    nobody_closed: Boolean(draft.nobodyClosed) && closer === null,
  };
}

// A browser may refuse storage. Then a draft lasts only as long as the page.

export function save(draft) {
  try {
    sessionStorage.setItem(KEY + OWNER, JSON.stringify(draft));
  } catch {}
}

export function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY + OWNER));
  } catch {
    return null;
  }
}
