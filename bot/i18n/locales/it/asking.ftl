## Drafts, the pad and the lobby.

draft-title = Mano { $number }, per ora
draft-missing = { $count ->
        [one] Manca
       *[other] Mancano
    } ancora { $players }.
draft-discarded = Ho scartato la mano lasciata a metà.
score-closed = chiude
score-unopened = non ha aperto
score-sat-out = salta
closed-in-hand = Chiusura in mano.
same-hand = La mano { $number } è appena stata segnata con gli stessi punti: { $points }. È un'altra mano?
already-recorded = Quella mano c'è già, è la numero { $number }: { $points }.
whose-score = Di chi sono questi punti?
reenter-first = Per segnare anche { $players } serve prima il rientro.
answer-offer = Prima di tutto: rientro per { $players }, sì o no?
which-offer = Chi? Possono rientrare { $players }.
pad-fixing = Correggo la mano { $number }
pad-who-closed = Chi ha chiuso?
pad-whose = I punti di chi?
pad-points = Quanto paga { $player }?
pad-count = Quanto fanno le carte di { $player }?
pad-adding = Tocca per sommare, poi Fatto.
pad-moved-on = Il tastierino è già andato avanti: quel tocco non conta.
pad-nothing-counted = Prima somma i punti, poi tocca Fatto.
form-hint = 25, oppure K Q 5, non aperto, salta
form-refused = { $player }: { $reason }
tap-again = Non ho fatto in tempo ad aprire il modulo. Tocca di nuovo.
fix-which = Quale mano va corretta?
fix-usage = Inizia dal numero della mano: /correggi 2 Bruno 40, /correggi 2 0 40 12 o /correggi 2 elimina.
edit-too-late = La mano di quel messaggio è stata annullata, eliminata o è di un'altra partita: la modifica non cambia nulla.
edit-refused = La modifica non ha cambiato nulla. { $reason }
edit-drops = La modifica lascerebbe { $player } senza punti, quindi non cambia nulla. Usa /correggi { $number }.
lobby-title = Chi gioca?
lobby-empty = Toccate nell'ordine in cui siete seduti.
prompt-guests = Rispondi con i nomi degli ospiti, così: Anna, Bruno
prompt-guest = Rispondi con il nome dell'ospite.
field-guests = Nomi, separati da virgole
field-guest = Nome
more = Cosa vuoi fare?
who-joins = Chi entra?
who-leaves = Chi si ritira?
who-deals = Tocca a { $player } dare le carte. Qualcun altro?
who-are-you = Non so chi sei al tavolo. Dimmelo una volta: /sono Anna.
linked = Sei { $player }. Puoi mandare anche solo i tuoi punti.
renamed = { $old } ora si chiama { $new }.
merged = { $old } e { $new } ora sono la stessa persona: { $new }.
seats-usage = Per cambiare l'ordine nominali tutti: /posti Anna Dino Bruno.
rename-usage = Scrivi il vecchio nome, poi il nuovo: /rinomina Ana Anna.
join-usage = Un giocatore alla volta: /entra Dino, o con i punti di partenza /entra Dino 40.
undo-usage = /annulla toglie l'ultimo passaggio e va scritto da solo. Per togliere una mano precedente: /correggi 2 elimina.
confirm-new = C'è una partita in corso ({ $count ->
        [one] 1 mano
       *[other] { $count } mani
    }). La chiudo (vince il totale più basso) e ne inizio un'altra? Per due partite insieme usate un altro argomento o thread.
confirm-end = Finiamo qui? Vince il totale più basso.
confirm-leave = Se { $player } si ritira, la partita finisce. Procedo?
confirm-void = Elimino questa partita? Non conterà più.
confirm-forget = Cancello tutte le partite, i giocatori e le impostazioni del gruppo? Non si torna indietro. Con /esporta ne fai prima una copia.
forgotten = Fatto: ho cancellato tutti i dati del gruppo.
voided = La partita { $number } è eliminata. Con /annulla la recuperi.
dismissed = Va bene, non cambio nulla.
lock-on = Bloccato: i punti li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin. Per toglierlo: /sblocca.
lock-off = Sbloccato: chiunque può segnare i punti.
language-name = Italiano
language-which = In che lingua?
language-set = D'ora in poi qui parlo italiano.
button-player-closed = Chiude { $player }
button-pad = Usa il tastierino
button-nobody = Nessuno
button-in-hand = Chiusura in mano
button-in-hand-on = ✓ Chiusura in mano
button-use-keys = Tasti, non modulo
button-form = Modulo
button-unopened = Non aperto
button-opened = Ha aperto
button-sat-out = Salta
button-closed = Chiude
button-done = Fatto
button-clear = Azzera
button-discard = Scarta
button-delete = Elimina la mano
button-page-low = Numeri
button-page-high = 41+
button-page-keys = Altro…
button-page-cards = Carte
button-page-players = Cambia giocatore
button-page-closer = Chi ha chiuso
button-playing = Gioco anch'io
button-guests = Aggiungi ospiti
button-guest = Un ospite
button-same = Stessi giocatori
button-start = Si parte
button-sheet = Foglio
button-chart = Grafico
button-fix = Correggi
button-rules = Regole
button-join = Ingresso
button-leave = Ritiro
button-dealer = Mazziere
button-stop = Finiamo qui
button-history = Storico
button-leaderboard = Albo d'oro
button-earlier = Precedenti
button-later = Successive
button-no = No
button-again = Sì, è un'altra
button-end = Sì, finisce qui
button-replace = Sì, nuova partita
button-void = Sì, eliminala
button-forget = Sì, cancella tutto

## Refusals. Those of the core are named after their class.

no-game = Non c'è ancora una partita. Iniziane una: /nuova Anna Bruno Carla.
game-over = La partita è finita. Prova /rivincita o /nuova, oppure /annulla se è un errore.
nothing-to-undo = Non c'è niente da annullare.
nothing-to-redo = Non c'è niente da ripristinare.
nothing-changed = È già così: non cambia nulla.
too-few-players = Servono almeno 2 giocatori: /nuova Anna Bruno.
too-many-players = Al tavolo c'è posto per { $limit } giocatori al massimo.
too-few-in-hand = Una mano si gioca almeno in due.
in-hand-needs-closer = Chi ha chiuso in mano? Dillo per nome: Anna chiude in mano, Bruno 25.
bad-name = «{ $player }» sembra un punteggio. In un nome serve una lettera: /nuova Anna Bruno, o per una regola /nuova Anna Bruno limite=201.
name-too-long = Un nome può avere al massimo { $limit } caratteri.
name-needed = Non posso usare il nome di quell'account. Scrivine uno: /entra Anna.
named-twice = { $player } compare due volte. Distingui i nomi, con le virgole: Anna B, Anna R.
unknown-player = { $player } non è in questa partita. Per aggiungere: /entra { $player }.
player-out = { $player } è fuori. Se c'è un rientro disponibile, usa /rientro.
player-left = { $player } ha lasciato la partita. Per tornare: /entra { $player }.
already-playing = { $player } sta già giocando.
not-in-that-hand = In quella mano { $player } non era ancora al tavolo.
missing-score = Mi servono anche i punti di { $player }.
missing-seat = Dove siede { $player }? Nomina tutti quelli in gioco.
unopened-needs-count = { $player } non ha aperto e con le vostre regole serve il conto: { $player } non aperto 47.
unopened-cannot-close = { $player } non può chiudere senza aver aperto.
count-too-high = In una mano si possono avere al massimo { $limit } punti.
too-many-hands = Una partita arriva al massimo a { $limit } mani. Chiudila con /fine.
too-many-steps = Una partita arriva al massimo a { $limit } passaggi. Chiudila con /fine.
bad-starting-total = Il punteggio d'ingresso deve stare sotto { $limit }.
no-reentry-offer = { $reason ->
        [in] { $player } è ancora in gioco.
        [left] { $player } ha lasciato la partita e non può rientrare.
        [declined] { $player } ha rinunciato. Per ripensarci: /annulla.
        [used] { $player } ha finito i rientri. Per darne altri: /regole rientri=illimitati.
        [none] In questa partita non si rientra. Per cambiare: /regole rientri=1.
        [lapsed] Troppo tardi per { $player }: si rientra prima della mano successiva.
        [alone] Per rientrare servono due giocatori ancora in gioco. Per permetterlo: /regole ultima=sì.
       *[other] La partita è finita: non si rientra più.
    }
nobody-out = Non è fuori nessuno: non ci sono rientri in sospeso.
two-closers = { $player } e { $other } non possono chiudere insieme. Dimmi i punti di chi non ha chiuso.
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
cannot-void = La partita { $number } non è tra quelle finite: non c'è nulla da eliminare.
seat-taken = Il posto di { $player } è collegato a un altro account. Chi lo occupa può sceglierne un altro con /sono.
anonymous = Stai scrivendo in forma anonima, quindi non posso darti un posto. Scrivi il nome del giocatore.
admins-only = Può farlo solo un admin del gruppo.
starter-or-admin = Può farlo solo chi ha aperto la partita, o un admin.
locked = I punti sono bloccati: li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin.
locked-elsewhere = { $player } è in una partita bloccata a un altro tavolo. Chiedi lì, o a un admin.
language-unknown = Parlo italiano e inglese: /lingua it o /lingua en.
out-of-date = Quel pulsante non vale più. Con /classifica vedi a che punto siamo.
unknown-command = Non conosco il comando «{ $command }». Li trovi in /aiuto.
too-long = Troppo lungo: al massimo { $limit } caratteri.
too-fast = Più di { $limit } messaggi in un minuto. Ignoro i tuoi finché non rallenti.
not-allowed = Questo bot è privato. Chi lo gestisce può aggiungere questa chat come { $group }.
not-saved = Non ho potuto salvare, quindi non è cambiato nulla. Riprova tra poco.
sorry = Scusa, qualcosa è andato storto da parte mia e non ho potuto farlo.
