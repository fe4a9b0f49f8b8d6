## The greeting and the help.

greeting =
    Ciao! Segno io i punti di Scala 40.
    Voi giocate con le carte vere e dopo ogni mano mi dite i punti.
    Io faccio i conti e vi dico chi è fuori e chi vince.
terminal-hint = Scrivi #1 per scegliere, /aiuto per i comandi, /esci per uscire.
button-help = Aiuto
button-other-language = English
button-help-game = Come si gioca
button-help-typing = Scrivere una mano
button-help-commands = Comandi
help-intro = Inizia con /nuova Anna Bruno Carla. Dopo ogni mano manda /mano 0 25 40, in ordine di posto, o tocca Prossima mano. Con /annulla rimedi a ogni errore.
help-unknown = Su questo non ho una guida. Prova /aiuto gioco, /aiuto scrivere, o un comando come /aiuto correggi.
help-typing =
    Dopo /mano, in risposta a me, o da solo in chat privata:
    • in ordine di posto: 0 25 40
    • per nome: chiude Anna, Bruno 25, Carla 40
    • carte o somme: Bruno K Q 5, Carla 10+10+5
    • Bruno non ha aperto
    • Anna chiude in mano, o x2 alla fine
    • Carla salta, o un trattino: 0 25 -
    Va bene anche un giocatore alla volta. Dopo /sono Anna puoi mandare solo i tuoi punti. Su Telegram, se modifichi il messaggio correggi la mano.
help-game =
    Lo scopo è restare senza carte. Si usano due mazzi francesi con due o quattro jolly (tre mazzi oltre i sei giocatori) e si danno 13 carte a testa. Inizia chi sta alla sinistra del mazziere.

    Al tuo turno peschi una carta, dal mazzo o dalla cima degli scarti (in certe case dagli scarti solo dopo aver aperto). Cali quello che puoi, poi scarti una carta.

    Una scala è fatta di almeno { $minrun } carte in fila dello stesso seme; l'asso va prima del 2 o dopo il re, mai in mezzo. Un tris è fatto di { $twins ->
        [on] carte dello stesso valore, da 3 a 8, di qualsiasi seme
       *[other] 3 carte dello stesso valore e di semi diversi, un poker di 4
    }. Il jolly sostituisce qualsiasi carta. { $jokers }.

    Per aprire cali in un solo turno almeno { $opening } punti; con /apertura li controlli. Prima non puoi attaccare carte. Dopo, in molte case puoi prendere un jolly calato dando la carta vera, e usarlo subito.

    Chiudi scartando l'ultima carta: con due carte in mano rischi di incartarti. Chiudere «in mano» è fare tutto in un turno (in certe case, senza lo scarto). Se il mazzo finisce si rimescolano gli scarti, oppure ci si ferma e contano tutti.

    Gli altri contano le carte rimaste: jolly { $joker }, asso { $ace }, figure 10, le altre il loro numero. Vince chi ha meno punti.
option-text = testo
option-file = Un foglio dei punti (CSV o Excel), o un'esportazione
usage-none = Qui non serve nulla

## Each command's line in the menus, and an example of what follows it.

command-new = Inizia una partita
usage-new = Anna Bruno Carla limite=201
command-hand = Segna una mano
usage-hand = 0 25 40
command-standings = Mostra i punti
usage-standings = { "" }
command-undo = Annulla l'ultimo passaggio
usage-undo = { "" }
command-redo = Ripristina ciò che hai annullato
usage-redo = { "" }
command-fix = Correggi una mano
usage-fix = 2 Bruno 40
command-reenter = Rientra in partita
usage-reenter = Carla
command-decline = Rinuncia al rientro
usage-decline = Carla
command-join = Aggiungi un giocatore
usage-join = Dino
command-leave = Ritira un giocatore
usage-leave = Dino
command-me = Dimmi chi sei al tavolo
usage-me = Anna
command-rename = Correggi o unisci un nome
usage-rename = Ana Anna
command-seats = Cambia l'ordine dei posti
usage-seats = Anna Dino Bruno
command-dealer = Scegli chi dà le carte
usage-dealer = Bruno
command-end = Finisci ora: vince chi ha meno punti
usage-end = { "" }
command-cancel = Elimina questa partita, o una passata
usage-cancel = 12
command-rematch = Rigioca con gli stessi giocatori
usage-rematch = { "" }
command-rules = Guarda o cambia le regole
usage-rules = limite=201 rientri=2
command-count = Somma le carte
usage-count = K A jolly 7
command-open = Controlla combinazioni e apertura
usage-open = K♥ K♠ K♦, 5♣ 6♣ 7♣
command-sheet = Tutte le mani di una partita
usage-sheet = 12
command-chart = Il grafico di una partita
usage-chart = 12
command-history = Le partite passate
usage-history = { "" }
command-stats = Le statistiche di un giocatore
usage-stats = Anna Bruno
command-leaderboard = Vittorie e punteggio di forza
usage-leaderboard = sempre, anno, mese o oggi
command-export = Scarica le partite del gruppo
usage-export = json, csv o xlsx
command-import = Carica i vecchi fogli dei punti
usage-import = totali limite=201
command-language = Italiano o inglese
usage-language = en
command-lock = Limita chi può cambiare i punti
usage-lock = { "" }
command-unlock = Lascia segnare chiunque
usage-unlock = { "" }
command-forget = Cancella i dati del gruppo
usage-forget = { "" }
command-help = La guida, e come si gioca
usage-help = gioco, scrivere o un comando
command-start = Per cominciare
usage-start = { "" }
