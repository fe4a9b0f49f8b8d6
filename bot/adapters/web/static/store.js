// What the page knows, and who wants to hear when that changes.

export const store = {
  state: null, // The bot's latest snapshot: see snapshot.py.
  trouble: "connecting", // Or "offline", "busy", "refused", or "" while all is well.
  sending: false, // A change is on its way.
  waiting: false, // It has failed at least once, and is being sent again.
};

const listeners = [];

export const subscribe = (listener) => listeners.push(listener);

export function update(changes) {
  const before = { ...store };
  Object.assign(store, changes);
  for (const listener of listeners) listener(before);
}

/** What to say about the connection, as a message's key. */
export function troubleKey() {
  if (store.waiting) return "page-sending";
  return { offline: "page-offline", busy: "page-busy" }[store.trouble];
}
