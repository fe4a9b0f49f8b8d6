// main.js, and all that it imports, may use only the syntax and the APIs of Chromium 68.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import es from "eslint-plugin-es-x";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STATIC = "bot/adapters/web/static";

const watching = new Set(["main.js"]);
for (const file of watching) {
  const source = readFileSync(`${STATIC}/${file}`, "utf8");
  for (const [, imported] of source.matchAll(/(?:from|import) "\.\/(.+)"/g)) watching.add(imported);
}

function isSupported({ __compat }) {
  if (!__compat) return true;
  return [__compat.support.chrome]
    .flat()
    .some(
      (s) =>
        !s.prefix && !s.alternative_name && parseInt(`${s.version_added}`.replace("≤", "")) <= 68,
    );
}

const membersOf = (api) => Object.entries(api).filter(([name]) => /^[a-z][a-zA-Z]+$/.test(name));
const older = new Set(
  [...Object.values(data.api), ...Object.values(data.javascript.builtins)]
    .flatMap(membersOf)
    .filter(([, member]) => isSupported(member))
    .map(([name]) => name),
);
// ESLint knows no types, so a member is refused by its name, unless something older has that name.
const newerMembers = "Document Element HTMLElement Navigator Node Event Response Crypto"
  .split(" ")
  .flatMap((name) => membersOf(data.api[name]))
  .map(([name]) => name)
  .filter((name) => !older.has(name));
const newerGlobals = Object.entries({ ...data.api, ...data.javascript.builtins })
  .filter(([, api]) => !isSupported(api))
  .map(([name]) => name);

export default [
  {
    files: [...watching].map((file) => `${STATIC}/${file}`),
    plugins: { "es-x": es },
    settings: { "es-x": { aggressive: true } },
    rules: {
      ...es.configs["flat/restrict-to-es2018"].rules,
      "es-x/no-dynamic-import": "off", // Chromium 63.
      "es-x/no-optional-catch-binding": "off", // Chromium 66.
      // With no types, these would take an array's methods for an iterator's.
      ...Object.fromEntries(
        Object.keys(es.rules)
          .filter((rule) => rule.startsWith("no-iterator-prototype-"))
          .filter((rule) => !rule.endsWith("flatmap"))
          .map((rule) => [`es-x/${rule}`, "off"]),
      ),
      "no-restricted-globals": ["error", ...newerGlobals],
      "no-restricted-properties": [
        "error",
        ...[...new Set(newerMembers)].map((property) => ({ property })),
      ],
    },
  },
  { files: [`${STATIC}/too-old.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
