// The page's words, which come from the bot's Fluent files.

let words = {};
let loaded = "";

export async function speak(language) {
  if (language === loaded) return;
  words = await (await fetch(`words/${language}.json`)).json();
  loaded = document.documentElement.lang = language;
}

export function say(key, facts = {}) {
  return (words[key] || "").replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);
}
