## The pot, and settling up.

pot = Pot: { $amount }
pot-refunded = The pot is refunded.
payment = { $payer } pays { $payee } { $amount }.
all-square = Nobody owes anything.
rule-stake = { $kind ->
        [none] No stake
       *[other] Stake of { $value }
    }
rule-rebuy = { $kind ->
        [stake] A re-entry costs the stake
        [none] A re-entry is free
       *[other] A re-entry costs { $value }
    }
rule-currency = Amounts in { $value }
rule-name-stake = Stake
rule-name-rebuy = Re-entry price
rule-name-currency = Currency
thousands-separator = { $key } cannot be "{ $value }". Write thousands with no separator, as in 1000, and at most two decimals.
no-cents = Amounts in { $currency } have no cents. Use whole numbers.
settle-title = Settling up · { $period }
still-open = Still open from { $day }
winnings-title = Winnings · { $period }
still-owed = Still to pay
payment-made = ✓ { $payer } paid { $payee } { $amount }.
marked-paid = { $count ->
        [one] Marked as paid:
       *[other] { $count } debts marked as paid:
    }
nothing-to-mark = { $period }: no debt is open. For an earlier evening: /settle paid yesterday.
debts-changed = That is already paid, or the sums have changed. /settle shows what is open now.
payments-hint = { $count ->
        [0] No debt is marked as paid.
       *[other] Debts marked as paid. Tap one's number if that was a mistake.
    }
payment-taken-back = Marked as not paid: { $amount } from { $payer } to { $payee }.
import-payments = Paid debts to import: { $count }.
step-debtspaid = marking debts as paid or not
settle-hint = Tap a debt once it is paid. I only do the sums: no money moves through me.
settle-nothing = No game with a pot was finished in that time. To play for one: /rules stake=2.
settle-running = The game being played is not counted yet.

button-settle = Settle up
button-paid = ✓ { $payer } → { $payee } { $amount }
button-all-paid = All paid
button-not-paid = Undo: not paid
button-payments = Already paid…
button-winnings = Winnings

command-settle = Who pays whom for the evening
usage-settle = yesterday, or paid
