// Talks to the bot. The secret comes from the link's fragment, and only ever goes in a header.

export const secret = location.hash.slice(1).replace(/[^0-9a-f].*/, "");

const headers = { Authorization: `Bearer ${secret}` };
const SILENCE_MS = 40000; // The bot sends something every 15 seconds.
const ANSWER_MS = 15000;

let clockError = 0; // How far this device's clock is behind the bot's.

export const botTime = () => Date.now() + clockError;

/** A change's id. `crypto.randomUUID` would need HTTPS, which a home network lacks. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Follow a stream of events, reconnecting until the bot refuses the link.
 * `onTrouble` gets "offline" or "busy". EventSource is no use here, as it cannot send a header.
 * A hidden tab lets go, because a browser has only six connections to share among its tabs.
 */
export async function listen(path, onData, onTrouble) {
  for (let failures = 0; ; failures++) {
    while (document.hidden) await pause(Infinity);
    const watchdog = new Watchdog(SILENCE_MS);
    const letGo = () => watchdog.abort();
    let trouble = "offline";
    document.addEventListener("visibilitychange", letGo);
    try {
      const response = await fetch(path, { headers, signal: watchdog.signal });
      if (response.status === 401) return;
      if (response.status === 429) trouble = "busy";
      clockError = Date.parse(response.headers.get("Date")) - Date.now() || 0;
      for await (const { event, data } of response.ok ? events(response, watchdog) : []) {
        if (event === "revoked") return;
        if (event === "expired") trouble = "";
        else if (event) await onData(JSON.parse(data));
        failures = 0;
      }
    } catch (error) {
      if (!document.hidden) console.warn(error);
    } finally {
      document.removeEventListener("visibilitychange", letGo);
      watchdog.abort();
    }
    if (document.hidden) continue;
    onTrouble(trouble);
    await pause(failures);
  }
}

/** Post something once. Gives the answer's status, or 0 if there is none. */
export function request(path, body) {
  return fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).then(
    ({ status }) => status,
    () => 0,
  );
}

/**
 * Post a change until the bot answers. That is safe, because its id makes it count once.
 * Gives the answer and the state, or only the `status` of a request that was turned away.
 */
export async function post(submission, onWaiting) {
  const options = { method: "POST", headers, body: JSON.stringify(submission) };
  for (let failures = 0; ; failures++) {
    const watchdog = new Watchdog(ANSWER_MS);
    try {
      const response = await fetch("changes", { ...options, signal: watchdog.signal });
      if (response.ok) return await response.json();
      if (response.status <= 500 && response.status !== 408) return { status: response.status };
    } catch (error) {
      console.warn(error);
    } finally {
      watchdog.abort();
    }
    onWaiting();
    await pause(failures);
  }
}

/** Ask for a view (see views.py). Gives its data, or only the `status` that it was refused with. */
export async function view(name, query = {}, root = "") {
  const options = { method: "POST", headers, body: JSON.stringify(query) };
  const response = await fetch(`${root}views/${name}`, options);
  return response.ok ? response.json() : { status: response.status };
}

async function* events(response, watchdog) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    watchdog.feed();
    const blocks = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = blocks.pop();
    for (const block of blocks) {
      const [, event, data] = block.match(/^event: (\w+)\ndata: ([^\n]*)$/) || [];
      yield { event, data };
    }
  }
}

/** Aborts a request that has gone quiet, as one does when a phone leaves the network. */
class Watchdog extends AbortController {
  constructor(patience) {
    super();
    this.patience = patience;
    this.feed();
    const abort = () => this.abort();
    addEventListener("offline", abort);
    this.signal.addEventListener("abort", () => removeEventListener("offline", abort));
  }

  feed() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.abort(), this.patience);
  }
}

/** Wait longer after each failure, and unevenly, so that screens do not all come back at once. */
function pause(failures) {
  const milliseconds = Math.min(400 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      resolve();
    };
    setTimeout(wake, milliseconds);
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  });
}
