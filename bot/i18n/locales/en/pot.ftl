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
settle-hint = I only do the sums: no money moves through me.
settle-nothing = No game with a pot was finished in that time. To play for one: /rules stake=2.
settle-running = The game being played is not counted yet.

button-settle = Settle up

command-settle = Who pays whom for the evening
usage-settle = yesterday
