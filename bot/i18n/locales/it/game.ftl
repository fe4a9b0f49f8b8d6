## The board and the news.

started = Nuova partita: { $players }
two-players = In due non si rientra. Per permetterlo: /regole ultima=sì.
hand-title = Mano { $number }
hand-closed = Mano { $number } · chiude { $player }
hand-closed-in-hand = Mano { $number } · { $player } chiude in mano
pays = { $player }: { $sum }
pays-unopened = { $player } non ha aperto: { $sum }
closer-gets = { $player } segna { $points } per la chiusura.
sits-out = { $player } salta la mano.
went-out = { $player } è fuori con { $total }.
may-reenter = { $player } può rientrare a { $total }.
reentered = { $player } rientra a { $total }.
declined = { $player } resta fuori.
joined = { $player } si siede con { $total }.
left = { $player } si alza dal tavolo.
seated = Siete seduti così: { $players }.
deals = Dà le carte { $player }.
dealer-chosen = Il mazzo passa di mano.
hands-to-go = { $count ->
        [one] Ultima mano!
       *[other] Mancano { $count } mani.
    }
hand-corrected = Mano { $number } corretta
hand-deleted = Mano { $number } eliminata
hand-inserted = Mano { $number } inserita
penalised = Penalità per { $player }: { $points }
penalty-lifted = Penalità tolta a { $player }: { $points }
reentered-late = { $player } rientra a { $total }, dalla mano { $number }
rules-changed = Nuove regole
total-moved = { $player }: { $old } → { $new }
came-back = { $player } torna in gioco.
missed-hands = { $player } non ha punti { $count ->
        [one] nella mano
       *[other] nelle mani
    } { $hands }. Per aggiungerli: /correggi { $in_game }{ $first } { $player } e i punti.
won = 🏆 { $count ->
        [one] Vince
       *[other] Vincono a pari merito
    } { $players } con { $total }!
lost-win = La vittoria di { $players } non vale più.
highlight-comeback = Che rimonta: { $player } era fuori e ha vinto col rientro!
highlight-closer = { $player } ha chiuso { $count } mani su { $of }.
highlight-worst = Mano più pesante: { $player }, { $points }.
abandoned = Finisce qui, senza vincitori: questa non conta.
cancelled = Partita eliminata: { $players }. Non conta.
undone = Ho annullato { $step }
redone = Ho ripristinato { $step }
step-started = l'inizio della partita
step-played = la mano { $number } ({ $points })
step-corrected = la correzione
step-deleted = l'eliminazione di una mano
step-reentered = il rientro di { $player }
step-reenteredlate = il rientro in ritardo di { $player }
step-inserted = l'inserimento di una mano
step-penalised = la modifica alle penalità di { $player }
step-declined = il no al rientro di { $player }
step-joined = l'arrivo di { $player }
step-left = l'uscita di { $player }
step-reseated = il cambio dei posti
step-dealerchosen = il mazzo a { $player }
step-ruleschanged = il cambio di regole
step-ended = la fine della partita
step-cancelled = la cancellazione della partita
column-hand = mano
column-total = tot.
column-room = resta
cell-out = FUORI
cell-left = via
chart-title = Scala 40 · { $count ->
        [one] 1 mano
       *[other] { $count } mani
    }
chart-hand = mano
chart-limit = limite
chart-out = fuori
chart-reentry = rientro
score-closed = chiude
score-unopened = non ha aperto
score-sat-out = salta
status-playing = non finita
status-finished = 🏆 { $players }
status-abandoned = non conta
headline = { $number }) { $date } · { $players } · { $result }
undated = senza data
months = gen feb mar apr mag giu lug ago set ott nov dic
sheet-total = Tot
sheet-restarts = ↻ rientro, + arrivo: i conti ripartono da lì.
sheet-penalties = ! penalità, fuori dalle mani.
closed-in-hand = Chiusura in mano!
renamed = { $old } ora si chiama { $new }.
merged = { $old } e { $new } ora sono la stessa persona: { $new }.
by-author = Lo ha chiesto { $author }.
swapped = { $new } prende il posto di { $old }, solo in questa partita.
restored = Partita recuperata: { $players }.
step-restored = il recupero della partita
step-rewound = il recupero della partita
step-renamed = il cambio di nome da { $old } a { $new }
step-merged = l'unione di { $old } e { $new }
step-swapped = il cambio tra { $old } e { $new }
step-houserulesset = il cambio di regole
step-withdrawn = la cancellazione delle partite
step-erased = una modifica a chi è stato cancellato
log-undone = ha annullato { $step }
log-redone = ha ripristinato { $step }
log-corrected = mano { $number } corretta, da { $old } a { $new }
