// What is still owed, evening by evening, and who has won or lost.

import { button, h } from "../dom.js";
import { say } from "../words.js";
import { group, manage, read } from "./session.js";
import { empty, hint, panel, periodFilter, top, totals } from "./widgets.js";

const MOST_SHOWN = 200;

export const debts = {
  load: ({ period }) => read("debts", { period }),
  draw({ debts: owed, winnings }, query) {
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
        ),
        balances.length > 0 && panel(say("site-winnings"), totals(balances)),
      ),
    ];
  },
};

function debt([, { payer, payee }, sum, checksum]) {
  const text = say("site-pays", { player: payer, name: payee });
  const mark = () => manage(["paid", "all", checksum], {}, say("site-marked-paid"));
  const label = `${say("site-paid")}: ${text}, ${sum}`;
  return h(
    "li",
    {},
    h("span", {}, text, h("b", {}, sum)),
    group.manages && button(say("site-paid"), mark, { "aria-label": label }),
  );
}
