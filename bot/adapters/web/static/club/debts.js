// What is still owed, evening by evening, and who has won or lost.

import { button, h } from "../dom.js";
import { say } from "../words.js";
import { group, manage, read } from "./session.js";
import { empty, hint, panel, periodFilter, top, totals } from "./widgets.js";

const MOST_SHOWN = 200;

export const debts = {
  load: ({ period }) => read("debts", { period }),
  draw({ debts: owed, winnings, paid }, query) {
    const shown = owed.slice(0, MOST_SHOWN);
    const evening = (day) =>
      panel(day, h("ul", { class: "debts" }, shown.filter(([of]) => of === day).map(debt)));
    const balances = winnings.map(([player, won, sum]) => [player, won > 0 ? `+${sum}` : sum]);
    return [
      top(say("site-debts"), periodFilter("debts", query)),
      h(
        "div",
        { class: "pair" },
        h(
          "div",
          { class: "stack" },
          [...new Set(shown.map(([day]) => day))].map(evening),
          owed.length > MOST_SHOWN && hint(say("site-more-debts")),
          !owed.length && empty(say("site-all-square")),
          paid.length > 0 &&
            panel(say("site-payments"), h("ul", { class: "debts" }, paid.map(payment))),
        ),
        balances.length > 0 && panel(say("site-winnings"), totals(balances)),
      ),
    ];
  },
};

function debt([, { payer, payee }, sum, checksum]) {
  const mark = () => manage(["paid", "all", checksum], {}, say("site-marked-paid"));
  return line(say("site-pays", { player: payer, name: payee }), sum, say("site-paid"), mark);
}

function payment([day, { payer, payee }, sum, checksum]) {
  const text = `${day} · ${say("site-has-paid-to", { player: payer, name: payee })}`;
  const takeBack = () => manage(["payments", 0, checksum], {}, say("site-saved"));
  return line(text, sum, say("site-not-paid"), takeBack);
}

function line(text, sum, label, onclick) {
  return h(
    "li",
    {},
    h("span", {}, text, h("b", {}, sum)),
    group.manages && button(label, onclick, { "aria-label": `${label}: ${text}, ${sum}` }),
  );
}
