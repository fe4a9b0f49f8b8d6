## The board and the news.

started = Nuova partita: { $players }
two-players = In due non si rientra.
hand-title = Mano { $number }
hand-closed = Mano { $number } · { VERB($people, "chiude", "chiudono") } { $player }
hand-closed-in-hand = Mano { $number } · { $player } { VERB($people, "chiude", "chiudono") } in mano
pays = { $player }: { $sum }
pays-unopened = { $player } non { VERB($people, "ha", "hanno") } aperto: { $sum }
closer-gets = { $player } { VERB($people, "segna", "segnano") } { $points } per la chiusura.
sits-out = { $player } { VERB($people, "salta", "saltano") } la mano.
went-out = { $player } { VERB($people, "è", "sono") } fuori con { $total }.
may-reenter = { $player } { VERB($people, "può", "possono") } rientrare a { $total }.
reentered = { $player } { VERB($people, "rientra", "rientrano") } a { $total }.
declined = { $player } { VERB($people, "resta", "restano") } fuori.
joined = { $player } { VERB($people, "entra", "entrano") } in partita con { $total }.
left = { $player } { VERB($people, "lascia", "lasciano") } la partita.
seated = Ordine dei posti: { $players }.
deals = { VERB($people, "Dà", "Danno") } le carte { $player }.
dealer-chosen = Cambia chi dà le carte.
hands-to-go = { $count ->
        [one] Ultima mano!
       *[other] Mancano { $count } mani.
    }
hand-corrected = Mano { $number } corretta
hand-deleted = Mano { $number } eliminata
hand-inserted = Mano { $number } inserita
penalised = Penalità per { $player }: { $points }
penalty-lifted = Penalità ridotta per { $player }: { $points } in meno
reentered-late = { $player } { VERB($people, "rientra", "rientrano") } a { $total }, dalla mano { $number }
rules-changed = Nuove regole
total-moved = { $player }: { $old } → { $new }
came-back = { $player } { VERB($people, "torna", "tornano") } in gioco.
missed-hands = { $player } non { VERB($people, "ha", "hanno") } punti { $count ->
        [one] nella mano
       *[other] nelle mani
    } { $hands }. Per aggiungerli: /correggi { $in_game }{ $first } { $player } e i punti.
won = 🏆 { $count ->
        [one] { VERB($people, "Vince", "Vincono") }
       *[other] Vincono a pari merito
    } { $players } con { $total }!
lost-win = La vittoria di { $players } non vale più.
highlight-comeback = Che rimonta: { $player } { VERB($people, "era", "erano") } fuori e { VERB($people, "ha", "hanno") } vinto col rientro!
highlight-closer = { $player } { VERB($people, "ha", "hanno") } chiuso { $count } mani su { $of }.
highlight-worst = Mano più pesante: { $player }, { $points }.
abandoned = La partita di { $players } finisce senza vincitori, e non conta.
cancelled = Partita eliminata: { $players }. Non conta.
undone = Ho annullato { $step }.
redone = Ho ripristinato { $step }.
step-started = l'inizio della partita
step-played = la mano { $number } ({ $points })
step-corrected = la correzione
step-deleted = l'eliminazione di una mano
step-reentered = il rientro di { $player }
step-reenteredlate = il rientro in ritardo di { $player }
step-inserted = l'inserimento di una mano
step-penalised = la modifica alle penalità di { $player }
step-declined = la rinuncia di { $player } a rientrare
step-joined = l'arrivo di { $player }
step-left = il ritiro di { $player }
step-reseated = il cambio dei posti
step-dealerchosen = la scelta di chi dà le carte ({ $player })
step-ruleschanged = il cambio di regole
step-ended = la fine della partita
step-cancelled = l'eliminazione della partita
column-hand = mano
column-total = tot.
column-room = resta
cell-out = FUORI
cell-left = RITIRO
chart-hand = mano
chart-limit = limite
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
closed-in-hand = Chiusura in mano!
renamed = { $old } ora si chiama { $new }.
merged = { $old } e { $new } ora sono la stessa persona: { $new }.
by-author = Su richiesta di { $author }.
swapped = { $new } prende il posto di { $old }, solo in questa partita.
restored = Partita recuperata: { $players }.
step-restored = il recupero della partita
step-rewound = il recupero della partita
step-renamed = il cambio di nome ({ $old } → { $new })
step-merged = l'unione di { $old } e { $new }
step-swapped = la sostituzione di { $old } con { $new }
step-houserulesset = il cambio di regole
step-withdrawn = l'eliminazione delle partite
step-erased = una modifica che riguardava un nome poi cancellato
log-undone = ha annullato { $step }
log-redone = ha ripristinato { $step }
log-corrected = mano { $number } corretta, da { $old } a { $new }
