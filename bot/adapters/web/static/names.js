// Typed names are read by the bot, as in a chat, so that every field reads them alike.

import { view } from "./connection.js";
import { choose, tell } from "./dialogs.js";
import { say } from "./words.js";

export const same = (a, b) => a.localeCompare(b, undefined, { sensitivity: "base" }) === 0;

/** The group's players, the latest to have played first. `root` is as for `view`. */
export async function knownNames(root) {
  return (await view("names", {}, root).catch(() => ({}))).known || [];
}

/**
 * The seats that a text names, such as ["Anna", "Ida+Luca"]. A new name that is close to a known
 * one is asked about. Gives null if the text cannot be read, if a question goes unanswered, or if a
 * name comes twice or is among the seats already `taken`.
 */
export async function readNames(text, taken, root) {
  const { seats, refused } = await view("names", { text }, root).catch(() => ({}));
  if (!seats) {
    await tell(refused ? refused[0] : say("page-names-unread"));
    return null;
  }
  const read = [];
  for (const seat of seats) {
    const members = [];
    for (const person of seat) {
      const name = person.similar.length ? await askWho(person) : person.name;
      if (!name) return null;
      members.push(name);
    }
    read.push(members.join("+"));
  }
  const all = [...taken, ...read];
  const twice = read.find((name) => all.filter((other) => same(other, name)).length > 1);
  if (twice) await tell(say("page-name-twice", { name: twice }));
  return twice ? null : read;
}

let taking = Promise.resolve();

/**
 * Empties a field at once, since the next name may be typed before the bot has answered. Its texts
 * go to `take` in order, and one for which that gives nothing is put back.
 */
export function takeTyped(input, take) {
  const typed = input.value.trim();
  input.value = "";
  const next = async () => {
    if (!typed || (await take(typed))) return;
    input.value = [typed, input.value].filter(Boolean).join(", ");
  };
  return (taking = taking.then(next, next));
}

function askWho({ name, similar }) {
  return choose(
    say("page-who-is", { name }),
    [],
    [
      ...similar.map((player) => ({ label: say("page-same-as", { player }), value: player })),
      { label: say("page-new-player", { name }), value: name },
    ],
  );
}
