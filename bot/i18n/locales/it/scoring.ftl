## Typed hands, the keypad and corrections.

draft-title = Mano { $number }, per ora
draft-missing = { VERB($people, "Manca", "Mancano") } ancora { $players }.
draft-discarded = Ho tolto la mano lasciata a metà.
already-recorded = Quella mano c'è già, è la numero { $number }: { $points }.
question-expired = Quella domanda era di un'altra partita: non ho segnato niente.
whose-score = Di chi sono questi punti?
reenter-first =
    { $reason }
    Per segnare anche { $players } serve prima il rientro.
answer-offer = Prima ditemi: { $players } { VERB($people, "rientra", "rientrano") } o no?
pad-fixing = Correggo la mano { $number }
pad-who-closed = Chi ha chiuso?
pad-whose = I punti di chi?
pad-points = Quanto { VERB($people, "paga", "pagano") } { $player }?
pad-count = Quanto fanno le carte di { $player }?
pad-adding = Tocca per sommare, poi Fatto.
pad-then = Poi, con gli stessi tasti: { $players }.
pad-tap-again = Non ho ancora segnato niente: sto chiedendo i punti di { $player }. Se sono giusti, tocca di nuovo lo stesso tasto.
pad-moved-on = Questo tocco non vale: il tastierino è già andato avanti.
pad-nothing-counted = Prima somma i punti, poi tocca Fatto.
form-hint = 25, oppure K Q 5, non aperto, salta
form-refused = { $player }: { $reason }
about-other-game = Quel messaggio è della partita { $game }. Dove vanno questi punti?
offer-correct-other = Partita { $game }, mano { $number }
offer-running = Nella partita in corso
score-from = { $score } (da { $author })
fix-which = Quale mano correggiamo?
fix-usage = Dimmi cosa cambia, dopo il numero della mano se non è l'ultima: /correggi { $in_game }{ $name2 } 40, /correggi { $in_game }2 { $counts } o /correggi { $in_game }2 elimina.
edit-too-late = Quella mano non c'è più, o è di un'altra partita: lascio tutto com'è.
edit-refused = Ho lasciato la mano com'era. { $reason }
edit-drops = La modifica lascerebbe { $player } senza punti, quindi non cambia nulla. Usa /correggi { $number }.
undo-usage = /annulla toglie l'ultima cosa fatta e va scritto da solo. Per togliere una mano di prima: /correggi 2 elimina.
confirm-reopen = Quel risultato è definitivo. Se annulli, la partita si riapre e non conta finché non finisce di nuovo. La riapro?
prompt-fix = La mano { $number } era { $points }. Rispondi con i punti giusti, di tutti o per nome, oppure con «elimina».
field-fix = I punti giusti, oppure «elimina»
stale-draft = Questa mano è rimasta a metà { $hours } ore fa. Vale ancora?
forms-disagree = Per la mano { $number } ci sono già altri punti. Quali sono giusti?
form-disagreement = { $player }: { $first } oppure { $second }

button-use-new = Usa i nuovi
button-keep-first = Tieni i primi
button-drop-draft = No, da capo
button-keep-draft = Sì, continuiamo
button-reopen = Sì, riaprila
button-record = Segna la mano
button-next = Prossima mano
button-undo = Annulla l'ultima mossa
button-undo-step = { $kind ->
        [played] Togli la mano
        [started] Togli la partita
        [reentered] Togli il rientro
        [joined] Togli l'arrivo
        [noted] Togli la nota
        [ended] Riapri la partita
        [undone] Annulla ancora
       *[other] Annulla la mossa
    }
button-more = Altro…
button-player-closed = { VERB($people, "Chiude", "Chiudono") } { $player }
button-pad = Usa il tastierino
button-nobody = Nessuno
button-in-hand = Chiusura in mano
button-in-hand-on = ✓ Chiusura in mano
button-use-keys = Tocco i numeri
button-form = Li scrivo
button-unopened = Non aperto
button-opened = Ha aperto
button-sat-out = Salta
button-closed = Chiude
button-done = Fatto
button-clear = Azzera
button-discard = Lascia perdere
button-delete = Elimina la mano
button-page-low = Numeri
button-page-high = 41+
button-page-keys = Altro…
button-page-cards = Carte
button-page-players = Cambia giocatore
button-page-closer = Chi ha chiuso

command-hand = Segna una mano
usage-hand = { $counts }
command-undo = Annulla l'ultima mossa
usage-undo = { "" }
command-redo = Rimetti quello che hai annullato
usage-redo = { "" }
command-fix = Correggi una mano
usage-fix = 2 { $name2 } 40

button-take-back = ⌫
button-fix-this = Correggi la mano { $number }
