## Tornei.

format-swiss = Sistema danese, { $rounds ->
        [one] 1 turno
       *[other] { $rounds } turni
    }, al massimo { $seats } per tavolo. Dopo il primo turno ci si siede secondo la classifica.
format-knockout = A eliminazione, al massimo { $seats } per tavolo. { $advance ->
        [one] Passa il primo di ogni tavolo
       *[other] Passano i primi { $advance } di ogni tavolo
    }, fino al tavolo finale.
format-league = Girone, { $rounds ->
        [one] 1 turno
       *[other] { $rounds } turni
    }, al massimo { $seats } per tavolo. Gli avversari cambiano il più possibile.
format-round-robin = Girone, due per tavolo. Tutti contro tutti, una volta.
ranked-by-points = È primo chi ha meno punti.
unused-rounds = Il numero dei turni non conta: con questo sistema se ne fanno quanti ne servono.
unused-advance = passano= non conta: vale solo a eliminazione.

sign-up-title = Torneo: chi gioca?
sign-up-list = { $count ->
        [0] Ancora nessun iscritto. Servono da 4 a 64 giocatori o coppie.
       *[other] Iscritti ({ $count }): { $players }.
    }
tournament-started = Comincia il torneo: primo turno
round-drawn = Ecco i tavoli del turno { $number }
draw-hint = Tocca un tavolo per avere il suo tabellone.
has-bye = { $player } riposa, e vale una vittoria.
has-walkover = { $player } vince a tavolino.
tournament-round = Torneo, turno { $number }{ $of ->
        [0] { "" }
       *[other] { " " }di { $of }
    }
tournament-final = Torneo, la finale
tournament-over = { $count ->
        [0] Il torneo è finito senza risultato.
        [one] 🏆 { $players } vince il torneo!
       *[other] 🏆 { $players } vincono il torneo a pari merito!
    }
column-score = Punteggio
column-penalty = Punti
still-playing = Stanno ancora giocando:
round-done = Tutti i tavoli hanno finito. Il prossimo turno lo avvia chi organizza o un admin.
have-withdrawn = Ritiri: { $players }.
who-withdraws = Chi si ritira?
withdrew = { $player } si ritira, e non sarà nei prossimi turni.
withdrew-mid-game = La partita al tavolo { $number } continua: finitela, oppure scrivete /ritira a quel tavolo.
confirm-end-tournament = Finiamo qui il torneo? Le partite in corso si chiudono così come sono, e decide la classifica.
import-tournaments = { $count ->
        [one] 1 torneo
       *[other] { $count } tornei
    } da importare.

step-tournamentstarted = l'inizio del torneo
step-rounddrawn = il sorteggio del turno
step-entrantwithdrew = un ritiro dal torneo
step-tournamentended = la fine del torneo

no-tournament = Qui non c'è nessun torneo. Comincialo con /torneo.
tournament-is-over = Il torneo è finito. Con /torneo vedi la classifica finale.
tournament-running = Qui c'è già un torneo in corso. Lo vedi con /torneo e lo chiudi con /torneo fine.
tournament-usage = Qui non capisco «{ $word }». Dopo /torneo scrivi almeno quattro nomi, oppure avanti, ritira o fine.
round-not-done = Il turno non è finito. Stanno ancora giocando:
    { $tables }
no-next-round = Ora non c'è nessun turno da sorteggiare.
organiser-only = Può farlo solo chi ha avviato il torneo, o un admin.
withdraw-own = Puoi chiedere solo il tuo ritiro. Chi organizza o un admin può ritirare chiunque.
not-an-entrant = { $player } non è nel torneo, o lo ha già lasciato.
not-seated = { $player } non ha una partita in corso in questo turno.
entrant-count = Per un torneo servono da { $fewest } a { $most } giocatori o coppie, e così sono { $count }.
two-systems = Scegli un solo sistema: danese, eliminazione o girone.
advance-too-many = Se da un tavolo di { $seats } ne passano { $advance }, non esce mai nessuno. Abbassa passano=.
bad-format = { $key }={ $value } non va bene. Serve un numero intero da { $low } a { $high }.
bad-rank = { $key }={ $value } non va bene. Usa classifica=punteggio o classifica=punti.
tournament-words = avanti ritira fine danese eliminazione girone turni=3 posti=4 passano=2 classifica=punti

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
button-end-it = Sì, chiudilo

command-tournament = Organizza un torneo, o guarda la classifica
usage-tournament = Anna Bruno Carla Dino Elena danese turni=3
