## Refusals and notices that any feature may give. Those of the core are named after their class.

name-missing = Mi serve un nome: non ho aggiunto nessuno.
bad-count = { $value } per { $player }? I punti devono essere un numero intero.
tap-again = Non ho fatto in tempo ad aprire il modulo. Tocca di nuovo.
who-are-you = Non so chi sei al tavolo. Dimmelo una volta: /sono { $name1 }.
dismissed = Va bene, come non detto.
no-game = Non c'è ancora una partita. Iniziane una: /nuova Anna Bruno Carla.
game-over = La partita è finita. Prova /rivincita o /nuova, oppure /annulla se è un errore.
nothing-to-undo = Non c'è niente da annullare.
game-undone = Quella partita è stata annullata. Prima va recuperata, da /storico.
nothing-to-redo = Non c'è niente da rimettere.
nothing-changed = È già così.
too-few-players = Servono almeno 2 giocatori: /nuova Anna Bruno.
too-many-players = Al tavolo c'è posto per { $limit } giocatori al massimo.
too-few-in-hand = Una mano si gioca almeno in due.
in-hand-needs-closer = Chi ha chiuso in mano? Dillo per nome: { $name1 } chiude in mano, { $name2 } 25.
bad-name = «{ $player }» sembra un punteggio. In un nome serve una lettera: /nuova Anna Bruno, o per una regola /nuova Anna Bruno limite=201.
name-too-long = Un nome può avere al massimo { $limit } caratteri.
name-needed = “{ $name }” non può essere il nome di un giocatore. Scrivi un nome al posto di quell'account.
named-twice = { $player } compare due volte. Distingui i nomi, con le virgole: Anna B, Anna R.
unknown-player = { $player } non { VERB($people, "è", "sono") } in questa partita. Per aggiungere: /entra { $player }.
player-out = { $player } { VERB($people, "è", "sono") } fuori. Se si è ancora in tempo per il rientro: /rientro.
player-left = { $player } { VERB($people, "ha", "hanno") } lasciato la partita. Per tornare: /entra { $player }.
no-such-player = Quel giocatore non è in questo gruppo: non ho cambiato nulla.
already-playing = { $player } { VERB($people, "sta", "stanno") } già giocando.
not-in-that-hand = In quella mano { $player } non { VERB($people, "era", "erano") } ancora al tavolo.
missing-score = Mi servono anche i punti di { $player }.
missing-seat = Dove { VERB($people, "siede", "siedono") } { $player }? Nomina tutti quelli in gioco.
unopened-needs-count = { $player } non { VERB($people, "ha", "hanno") } aperto, e con le vostre regole si contano le carte. Scrivi: { $player } non aperto 47.
unopened-cannot-close = { $player } non { VERB($people, "può", "possono") } chiudere senza aver aperto.
count-too-high = In una mano si possono avere al massimo { $limit } punti.
too-many-hands = Una partita arriva al massimo a { $limit } mani. Chiudila con /fine.
too-many-steps = Questa partita è arrivata al massimo di { $limit } mosse, tra mani e correzioni. Chiudila con /fine.
bad-starting-total = Chi arriva deve partire sotto { $limit }.
no-reentry-offer = { $reason ->
        [in] { $player } { VERB($people, "è", "sono") } ancora in gioco.
        [left] { $player } { VERB($people, "ha", "hanno") } lasciato la partita, quindi niente rientro.
        [declined] { $player } { VERB($people, "ha", "hanno") } rinunciato. Per ripensarci: /annulla.
        [used] { $player } { VERB($people, "ha", "hanno") } finito i rientri. Per darne altri: /regole rientri=illimitati.
        [none] In questa partita non si rientra. Per cambiare: /regole rientri=1.
        [lapsed] Si è già giocato senza { $player }. Per un rientro in ritardo: /rientro { $player }.
        [alone] Per rientrare servono due giocatori ancora in gioco. Per permetterlo: /regole ultima=sì.
       *[other] La partita è finita: non si rientra più.
    }
two-closers = { $player } e { $other } non possono chiudere insieme. Dimmi i punti di chi non ha chiuso.
count-too-low = In quella mano { $player } { VERB($people, "ha", "hanno") } solo { $count }. Dimmi di quale mano parli.
penalty-too-low = Le penalità di { $player } arrivano solo a { $points }.
wrong-number-of-scores = { $hands ->
        [one] Per { $player } mi serve un solo punteggio: quello della mano saltata.
       *[other] Per { $player } mi servono { $hands } punteggi: uno per ogni mano saltata.
    }
shared-game = { $player } e { $other } hanno giocato nella stessa partita, quindi sono due persone. Scegli un altro nome.
negative-score = { $score } per { $player }? Va sotto zero solo chi chiude, con /regole chiusura=incassa o chiusura=-10.
wrong-closer-score = Con le vostre regole, chiudendo { $player } { VERB($people, "segna", "segnano") } { $expected }, non { $score }. Controlla i numeri, o scrivi 0 e il conto lo faccio io.
no-such-hand = { $hands ->
        [0] Non si è ancora giocata nessuna mano.
        [one] C'è solo la mano 1.
       *[other] Le mani vanno da 1 a { $hands }. Le vedi con /foglio.
    }
no-such-game = Quella partita non c'è: il gruppo ne ha { $games }. Le trovi in /storico.
game-number = Scrivi il numero della partita, come in /storico.
anonymous = Stai scrivendo in forma anonima, quindi non so chi sei. Scrivi il nome di chi gioca.
admins-only = Può farlo solo un admin del gruppo.
starter-or-admin = Può farlo solo chi ha aperto la partita, o un admin.
locked = I punti sono bloccati: li cambia solo chi ha aperto la partita, chi ci gioca con il suo account o un admin.
out-of-date = Questo pulsante è scaduto. Con /classifica vedi a che punto siamo.
obsolete = Quel messaggio è scaduto. Ecco a che punto siamo.
unknown-command = Non conosco il comando «{ $command }». Li trovi in /aiuto.
too-long = Troppo lungo: al massimo { $limit } caratteri.
too-fast = Piano! Hai mandato più di { $limit } messaggi in un minuto: li salto finché non rallenti.
not-allowed = Questo bot è privato. Chi lo gestisce può aggiungere questa chat come { $group }.
not-saved = Non ho potuto salvare, quindi è tutto come prima. Riprova tra poco.
sorry = Scusa, qualcosa è andato storto: è colpa mia.
final = Quella partita è finita da più di un'ora: il risultato è definitivo. Ormai lo cambia solo un admin.
locked-all = Un admin ha bloccato il gruppo: regole, lingua, blocchi e nomi degli altri li cambiano solo gli admin.
changed-since = Nel frattempo c'è stata una modifica da un altro tavolo. Prima va annullata lì.
takes-nothing = /{ $command } va scritto da solo, e non so cosa voglia dire «{ $word }». Non ho cambiato nulla.
retried = Mi è arrivato poco fa e l'ho già fatto, ma forse non hai visto la risposta. Lo rifaccio?
are-you = Sei tu { $player }, che gioca già in questo gruppo?
not-your-question = Quella domanda è per { $player }.

button-someone-else = No, non sono io
button-i-am = Sì, sono { $player }
button-once-more = Sì, di nuovo
button-approve = Approva (admin)
button-no = No
