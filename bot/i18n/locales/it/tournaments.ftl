## Tornei.

format-swiss = Sistema danese, { $rounds ->
        [one] 1 turno
       *[other] { $rounds } turni
    }, al massimo { $seats } per tavolo. Dopo il primo turno ci si siede secondo la classifica, se possibile con avversari nuovi.
format-knockout = A eliminazione, al massimo { $seats } per tavolo. { $advance ->
        [one] Passa il primo di ogni tavolo
       *[other] Passano i primi { $advance } di ogni tavolo
    }, fino al tavolo finale.
format-league = Girone, { $rounds ->
        [one] 1 turno
       *[other] { $rounds } turni
    }, al massimo { $seats } per tavolo. Gli avversari cambiano il più possibile.
format-round-robin = Girone, due per tavolo. Tutti contro tutti, una volta.
ranked-by-points = Vince chi ha meno punti.
unused-rounds = Il numero dei turni non conta: con questo sistema se ne fanno quanti ne servono.
unused-advance = L'opzione passano= vale solo a eliminazione, quindi la ignoro.

untitled-tournament = Torneo
titled = { $title }: { $text }
sign-up-title = { $title }: chi gioca?
sign-up-list = { $count ->
        [0] Ancora nessun iscritto. Servono da 4 a 64 giocatori o coppie.
       *[other] Iscritti ({ $count }): { $players }.
    }
tournament-started = Comincia il torneo: primo turno
round-drawn = Ecco i tavoli del turno { $number }
draw-hint = Tocca un tavolo per avere il suo tabellone.
worth-a-win = vale come una vittoria
worth-lowest-totals = vale la media dei totali più bassi ai tavoli
has-bye = { $player } { VERB($people, "riposa", "riposano") }: { $worth }.
has-walkover = { $player } { VERB($people, "vince", "vincono") } a tavolino: { $worth }.
tournament-round = { $title }, turno { $number }{ $of ->
        [0] { "" }
       *[other] { " " }di { $of }
    }
tournament-final = { $title }, la finale
tournament-playoff = { $title }, spareggio
tournament-over = { $count ->
        [0] Il torneo è finito senza risultato.
        [one] 🏆 { $players } { VERB($people, "vince", "vincono") } il torneo!
       *[other] 🏆 { $players } vincono il torneo a pari merito!
    }
column-score = Vittorie
column-penalty = Punti
still-playing = Stanno ancora giocando:
round-done = Tutti i tavoli hanno finito. Il prossimo turno lo avvia chi organizza o un admin.
have-withdrawn = Ritiri: { $players }.
withdrew = { $player } { VERB($people, "si ritira", "si ritirano") } dai prossimi turni.
withdrew-mid-game = La partita al tavolo { $number } continua: finitela, oppure scrivete /ritira a quel tavolo.
confirm-end-tournament = Finiamo qui il torneo? Le partite in corso si chiudono così come sono, e decide la classifica.
import-tournaments = { $count ->
        [one] 1 torneo
       *[other] { $count } tornei
    } da importare.

check-the-field = Tocca un nome spuntato per toglierlo, oppure sorteggia il primo turno. Per dare un nome al torneo usa /torneo titolo.
confirm-cancel-list = Rinunciamo al torneo? La lista delle iscrizioni, con { $players }, non si potrà recuperare.
sign-up-cancelled = Il torneo non si fa più.
sign-up-kept = Le iscrizioni restano.
entered = { $player } { VERB($people, "è", "sono") } nel torneo.
redraw-to-seat = In questo turno non si è ancora giocato: rifai il sorteggio per far sedere tutti.
join-to-play = Non restano turni da sorteggiare. Per giocare in questo, usa /entra a un tavolo.
will-skip = { $player } { VERB($people, "salta", "saltano") } il turno { $number }.
are-skipping = { VERB($people, "Salta", "Saltano") } il prossimo turno: { $players }.
knocked-out = Fuori dal torneo: { $players }.
have-missed = Mani saltate: { $players }.
traded-seats = { $players } si scambiano di posto.
void-table-of = Tavolo { $number }, senza risultato: { $players }
table-time-up-at = Il tavolo { $number } ha tempo fino alle { $time }.
extended = { $number ->
        [0] Ogni tavolo
       *[other] Il tavolo { $number }
    } ha { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    } in più.
penalty-points = Penalità per { $player }, +{ $size } punti: { $reason }
penalty-score = Penalità per { $player }, −{ $size } di punteggio: { $reason }
bonus-points = Bonus per { $player }, −{ $size } punti: { $reason }
bonus-score = Bonus per { $player }, +{ $size } di punteggio: { $reason }
round-over = { $round }: tutti i tavoli hanno finito.
draw-is-due = { $organiser }: si può sorteggiare il prossimo turno.
organiser = Per chi organizza
went-through = Così cambia chi passa il turno { $number }: { $through } al posto di { $out }.
may-redraw = Nel nuovo turno non si è ancora giocato, quindi chi organizza può rifare il sorteggio.
draw-stands = Intanto si è già giocato, quindi il sorteggio resta com'è.
fee-is = Quota d'iscrizione: { $fee }.
prizes-are = Premi, dal primo posto: { $shares } delle quote.
takings = Totale delle quote: { $total }. { $count ->
        [0] Hanno pagato tutti.
        [one] { VERB($people, "Deve", "Devono") } ancora pagare { $players }.
       *[other] Devono ancora pagare { $players }.
    }
prize-won = { $player } { VERB($people, "vince", "vincono") } { $amount }.
club-keeps = Resta al circolo: { $amount }.
game-place = { $title }, turno { $round }, tavolo { $table }
career-titles = Tornei vinti: { $count } · { $titles }
archive-title = Tornei ({ $count })
archive-line = { $number }. { $date } · { $title } · { $result }
archive-hint = Tocca un numero per la classifica e i turni.
desk-hint = Per chi organizza, o per un admin.
pick-withdraw = Chi si ritira?
pick-skip = Chi salta il prossimo turno?
pick-rejoin = Chi rientra?
pick-move = Chi cambia posto?
pick-other-seat = Con chi { VERB($people, "si scambia", "si scambiano") } di posto { $player }?
pick-penalty = A chi va la penalità?
pick-bonus = A chi va il bonus?
pick-paid = Spunta chi ha pagato.
pick-extension = { $number ->
        [0] Quanto tempo in più per tutti i tavoli?
       *[other] Quanto tempo in più per il tavolo { $number }?
    }
field-tournament-add = Nomi
field-tournament-title = Titolo
field-tournament-fees = Quota e premi
field-tournament-penalty = Penalità e motivo
field-tournament-bonus = Bonus e motivo
prompt-tournament-add = Chi entra nel torneo? Separa i nomi con una virgola.
prompt-tournament-title = Come si chiama il torneo?
prompt-tournament-fees = Scrivi la quota, poi la percentuale di ogni premio: 5 50,30,20
prompt-tournament-penalty = { $rank ->
        [points] Penalità per { $player }: quanti punti, e perché? Per esempio: 25 ritardo
       *[score] Penalità per { $player }: quanto togliamo (una vittoria vale 1), e perché? Per esempio: 0,5 ritardo
    }
prompt-tournament-bonus = { $rank ->
        [points] Bonus per { $player }: quanti punti togliamo, e perché? Per esempio: 25 sportività
       *[score] Bonus per { $player }: quanto aggiungiamo (una vittoria vale 1), e perché? Per esempio: 0,5 sportività
    }
file-standings = Classifiche
file-standings-place = Posto
file-standings-name = Nome
file-standings-score = Punteggio
file-standings-points = Punti
file-standings-games = Partite
file-standings-prize = Premio ({ $currency })

step-entrantsadded = un'iscrizione al torneo
step-entrantskips = un turno da saltare
step-tournamenttitled = il titolo del torneo
step-adjusted = una penalità o un bonus del torneo
step-feesset = la quota e i premi del torneo
step-feemarked = una quota segnata come pagata
step-clockextended = il tempo in più
step-tournamentstarted = l'inizio del torneo
step-rounddrawn = il sorteggio del turno
step-entrantwithdrew = un ritiro dal torneo
step-tournamentended = la fine del torneo

no-tournament = Qui non c'è nessun torneo. Comincialo con /torneo.
tournament-is-over = Il torneo è finito. Con /torneo vedi la classifica finale.
tournament-running = Qui c'è già un torneo in corso. Lo vedi con /torneo e lo chiudi con /torneo fine.
tournament-usage = Qui non capisco «{ $word }». Dopo /torneo scrivi almeno quattro nomi, oppure una di queste parole: avanti, aggiungi, salta, ritira, rientra, risorteggia, sposta, titolo, proroga, penalità, bonus, pagato, spareggio, elenco, fine.
round-not-done = Il turno non è finito. Stanno ancora giocando:
    { $tables }
no-next-round = Ora non c'è nessun turno da sorteggiare.
organiser-only = Può farlo solo chi ha avviato il torneo, o un admin.
withdraw-own = Puoi chiedere solo il tuo ritiro, se il tuo collegamento è confermato. Chi organizza o un admin può ritirare chiunque.
not-an-entrant = { $player } non { VERB($people, "è", "sono") } nel torneo, o lo { VERB($people, "ha", "hanno") } già lasciato.
not-seated = { $player } non { VERB($people, "ha", "hanno") } una partita in corso in questo turno.
entrant-count = Per un torneo servono da { $fewest } a { $most } giocatori o coppie, e qui ne conto { $count }.
already-entered = { $player } { VERB($people, "è", "sono") } già nel torneo.
not-in-the-draw = { $player } non { VERB($people, "è", "sono") } nel sorteggio di questo turno.
knockout-under-way = A eliminazione non si salta un turno, e non ci si iscrive dopo la prima mano. Ci si può ritirare, o sedere a un tavolo con /entra.
round-under-way = In questo turno un tavolo ha già giocato, quindi il sorteggio resta com'è.
too-few-to-draw = Per questo turno servono almeno due giocatori. Fai tornare qualcuno con /torneo rientra.
no-free-tables = Per questo sorteggio non bastano i tavoli liberi: l'ultimo è il { $limit }. Chiudi qualche partita in corso, o aumenta i posti per tavolo.
no-tie = Lo spareggio si fa a torneo finito, se c'è un pari merito per il primo posto o per un premio.
no-clock = Non trovo un tavolo che giochi a tempo. Per un torneo a tempo usa minuti=.
no-fee = Questo torneo non ha una quota d'iscrizione. Mettila con /torneo quota=5.
no-rematch-in-tournament = In un torneo non c'è la rivincita. Guarda /torneo, o cominciane un'altra con /nuova.
bad-tournament-text = Un titolo o un motivo va da 1 a { $limit } caratteri.
bad-adjustment = Una penalità o un bonus vale più di 0 e al massimo { $limit }.
too-many-adjustments = Un torneo può avere al massimo { $limit } tra penalità e bonus.
adjustment-usage = Scrivi a chi, quanto e perché: /torneo penalità { $name1 } 1 ritardo
move-usage = Scrivi i due che si scambiano di posto: /torneo sposta { $name1 }, { $name2 }
extend-usage = Scrivi da 1 a { $limit } minuti: /torneo proroga 10, oppure /torneo proroga 10 tavolo=2
bad-fee = { $key }={ $value } non va bene. Serve un importo fino a { $limit }, senza separatore delle migliaia: quota=5 o quota=2,50.
bad-prizes = { $key }={ $value } non va bene. Servono percentuali intere, dal primo posto, che insieme non superino 100: premi=50,30,20.
two-systems = Scegli un solo sistema: danese, eliminazione o girone.
advance-too-many = Se da un tavolo di { $seats } ne passano { $advance }, non esce mai nessuno. Abbassa passano=.
bad-format = { $key }={ $value } non va bene. Serve un numero intero da { $low } a { $high }.
bad-rank = { $key }={ $value } non va bene. Usa classifica=punteggio o classifica=punti.
tournament-words = avanti aggiungi salta ritira rientra risorteggia sposta titolo proroga penalità bonus pagato spareggio elenco fine quota=5 premi=50,30,20 danese eliminazione girone turni=3 posti=4 passano=2 classifica=punti

button-tournament = Torneo
button-tournament-standings = Classifica del torneo
button-new-tournament = Nuovo torneo
button-other-names = Altri nomi…
button-system-swiss = Danese
button-system-knockout = Eliminazione
button-system-league = Girone
button-format-seats = Posti: { $count }
button-format-rounds = Turni: { $count }
button-format-advance = Passano: { $count }
button-draw-first = Sorteggia il primo turno
button-next-round = Prossimo turno
button-my-table = Il mio tavolo
button-withdraw = Ritiro…
button-end-tournament = Chiudi il torneo…
button-desk = Organizza…
button-cancel-list = Sì, niente torneo
button-sign-up = Iscrizioni
button-add-entrant = Aggiungi…
button-skip = Salta un turno…
button-rejoin = Fai rientrare…
button-redraw = Rifai il sorteggio
button-trade-seats = Scambia posti…
button-extend = Più tempo…
button-more-minutes = +{ $count } min
button-give-penalty = Penalità…
button-give-bonus = Bonus…
button-title = Titolo…
button-fees = Quota, premi…
button-who-paid = Chi ha pagato…
button-all-fees-paid = Hanno pagato tutti
button-playoff = Spareggio
button-archive = Tutti i tornei
button-round = Turno { $n }
button-end-it = Sì, chiudilo

command-tournament = Organizza un torneo, o guarda la classifica
usage-tournament = Anna Bruno Carla Dino Elena danese turni=3
