## Refusals and notices that any feature may give. Those of the core are named after their class.

name-missing = Mi serve un nome: non ho aggiunto nessuno.
bad-count = { $value } per { $player }? I punti sono un numero intero.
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
name-needed = Quel nome non lo posso usare. Scrivimene uno tu: /entra Anna.
named-twice = { $player } compare due volte. Distingui i nomi, con le virgole: Anna B, Anna R.
unknown-player = { $player } non è in questa partita. Per aggiungere: /entra { $player }.
player-out = { $player } è fuori. Se può ancora rientrare: /rientro.
player-left = { $player } ha lasciato la partita. Per tornare: /entra { $player }.
already-playing = { $player } sta già giocando.
not-in-that-hand = In quella mano { $player } non era ancora al tavolo.
missing-score = Mi servono anche i punti di { $player }.
missing-seat = Dove siede { $player }? Nomina tutti quelli in gioco.
unopened-needs-count = { $player } non ha aperto e con le vostre regole serve il conto: { $player } non aperto 47.
unopened-cannot-close = { $player } non può chiudere senza aver aperto.
count-too-high = In una mano si possono avere al massimo { $limit } punti.
too-many-hands = Una partita arriva al massimo a { $limit } mani. Chiudila con /fine.
too-many-steps = In questa partita non ci sta più niente: { $limit } tra mani e correzioni. Chiudila con /fine.
bad-starting-total = Chi arriva deve partire sotto { $limit }.
no-reentry-offer = { $reason ->
        [in] { $player } è ancora in gioco.
        [left] { $player } ha lasciato la partita e non può rientrare.
        [declined] { $player } ha rinunciato. Per ripensarci: /annulla.
        [used] { $player } ha finito i rientri. Per darne altri: /regole rientri=illimitati.
        [none] In questa partita non si rientra. Per cambiare: /regole rientri=1.
        [lapsed] Si è già giocato senza { $player }. Per un rientro in ritardo: /rientro { $player }.
        [alone] Per rientrare servono due giocatori ancora in gioco. Per permetterlo: /regole ultima=sì.
       *[other] La partita è finita: non si rientra più.
    }
two-closers = { $player } e { $other } non possono chiudere insieme. Dimmi i punti di chi non ha chiuso.
count-too-low = In quella mano { $player } ha solo { $count }. Dimmi di quale mano parli.
penalty-too-low = Le penalità di { $player } arrivano solo a { $points }.
wrong-number-of-scores = { $hands ->
        [one] Per { $player } mi serve un solo punteggio: quello della mano saltata.
       *[other] Per { $player } mi servono { $hands } punteggi: uno per ogni mano saltata.
    }
shared-game = { $player } e { $other } hanno giocato nella stessa partita, quindi sono due persone. Scegli un altro nome.
negative-score = { $score } per { $player }? Va sotto zero solo chi chiude, con /regole chiusura=incassa o chiusura=-10.
wrong-closer-score = Con la vostra regola «chiusura» { $player } segna { $expected }, non { $score }. Controlla i numeri, o scrivi 0 e faccio io il conto.
no-such-hand = { $hands ->
        [0] Non si è ancora giocata nessuna mano.
        [one] C'è solo la mano 1.
       *[other] Le mani vanno da 1 a { $hands }. Le vedi con /foglio.
    }
no-such-game = Quella partita non c'è: il gruppo ne ha { $games }. Le trovi in /storico.
game-number = Scrivi il numero della partita, come in /storico.
anonymous = Stai scrivendo in incognito, quindi non so dove farti sedere. Scrivi il nome di chi gioca.
admins-only = Può farlo solo un admin del gruppo.
starter-or-admin = Può farlo solo chi ha aperto la partita, o un admin.
locked = I punti sono bloccati: li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin.
out-of-date = Questo pulsante è scaduto. Con /classifica vedi a che punto siamo.
obsolete = Quel messaggio è scaduto. Ecco a che punto siamo.
unknown-command = Non conosco il comando «{ $command }». Li trovi in /aiuto.
too-long = Troppo lungo: al massimo { $limit } caratteri.
too-fast = Piano! Più di { $limit } messaggi in un minuto: i tuoi li salto finché non rallenti.
not-allowed = Questo bot è privato. Chi lo gestisce può aggiungere questa chat come { $group }.
not-saved = Non sono riuscito a segnarlo, quindi è tutto come prima. Riprova tra poco.
sorry = Scusa, ho fatto confusione io e non ci sono riuscito.
final = Quella partita è finita da più di un'ora: il risultato è definitivo. Ormai lo cambia solo un admin.
locked-all = Un admin ha bloccato il gruppo: regole, lingua, blocchi e nomi degli altri li cambiano solo gli admin.
changed-since = Nel frattempo è stato cambiato a un altro tavolo. Prima va annullato lì.
takes-nothing = /{ $command } va scritto da solo, e non so cosa voglia dire «{ $word }». Non ho cambiato nulla.
retried = Mi è arrivato poco fa e l'ho già fatto, ma forse non hai visto la risposta. Lo rifaccio?
are-you = Sei tu { $player }, che gioca già in questo gruppo?
not-your-question = Quella domanda è per { $player }.

button-someone-else = No, non sono io
button-i-am = Sì, sono { $player }
button-once-more = Sì, di nuovo
button-approve = Dai l'ok (admin)
button-no = No
