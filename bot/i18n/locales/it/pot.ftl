## The pot, and settling up.

pot = Piatto: { $amount }
pot-refunded = Il piatto torna a chi l'ha messo.
payment = { $payer } paga { $payee }: { $amount }.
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
thousands-separator = { $key } non può essere «{ $value }». Scrivi le migliaia senza separatore, come 1000, e al massimo due decimali.
no-cents = Gli importi in { $currency } non hanno centesimi. Usa numeri interi.
settle-title = I conti · { $period }
still-open = Ancora da saldare · { $day }
winnings-title = Vincite e perdite · { $period }
still-owed = Ancora da pagare
payment-made = ✓ { $payer } ha pagato { $payee }: { $amount }.
marked-paid = { $count ->
        [one] Segnato come pagato:
       *[other] { $count } debiti segnati come pagati:
    }
nothing-to-mark = { $period }: non ci sono debiti da saldare. Per una serata passata: /conti pagato ieri.
debts-changed = È già pagato, oppure i conti sono cambiati. Con /conti vedi cosa resta.
payments-hint = { $count ->
        [0] Non ci sono debiti segnati come pagati.
       *[other] Debiti segnati come pagati. Se uno è segnato per sbaglio, tocca il suo numero.
    }
payment-taken-back = Di nuovo da pagare: { $amount } da { $payer } per { $payee }.
import-payments = Pagamenti da importare: { $count }.
step-debtspaid = l'ultima modifica ai pagamenti
settle-hint = Tocca un debito quando è stato pagato. Io faccio solo i conti: i soldi ve li passate voi.
settle-nothing = Non c'è nessuna partita finita con dei soldi in palio. Per giocarne una: /regole posta=2.
settle-running = La partita in corso non è compresa.

button-settle = Facciamo i conti
button-paid = ✓ { $payer } → { $payee } { $amount }
button-all-paid = Tutto pagato
button-not-paid = Annulla il pagamento
button-payments = Già pagati…
button-winnings = Vincite

command-settle = Chi deve quanto a chi per la serata
usage-settle = ieri, oppure pagato
