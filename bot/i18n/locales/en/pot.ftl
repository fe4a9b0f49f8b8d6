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
