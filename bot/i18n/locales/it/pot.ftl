## The pot, and settling up.

pot = Piatto: { $amount }
pot-refunded = Ognuno si riprende i suoi soldi.
payment = { $payer } dà { $amount } a { $payee }.
all-square = Siete pari: nessuno deve niente.
rule-stake = { $kind ->
        [none] Senza posta
       *[other] Posta di { $value }
    }
rule-rebuy = { $kind ->
        [stake] Il rientro costa una posta
        [none] Il rientro è gratis
       *[other] Il rientro costa { $value }
    }
rule-currency = Si paga in { $value }
rule-name-stake = Posta
rule-name-rebuy = Prezzo del rientro
rule-name-currency = Valuta
