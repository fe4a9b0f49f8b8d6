## The greeting and the help.

greeting =
    Ciao! Segno io i punti di Scala 40.
    Voi giocate con le carte vere e dopo ogni mano mi dite i punti.
    Io faccio i conti e vi dico chi è fuori e chi vince.
terminal-hint = Scrivi #1 per scegliere, /aiuto per i comandi, /esci per uscire.
help-intro =
    Voi giocate, i punti li segno io.
    • /nuova comincia una partita: tocca chi gioca, o scrivi i nomi.
    • Dopo ogni mano tocca Prossima mano, o manda /mano { $counts }, in ordine di posto.
    • Con /annulla rimedi a ogni errore.
help-unknown = Su questo non so aiutarti. Prova /aiuto gioco, /aiuto scrivere, o un comando, come /aiuto correggi.
help-typing =
    Dopo /mano, in risposta a me, o da solo in chat privata:
    • in ordine di posto: { $counts }
    • per nome: chiude { $name1 }, { $name2 } 25
    • carte o somme: { $name2 } K Q 5, { $name1 } 10+10+5
    • { $name2 } non ha aperto
    • { $name1 } chiude in mano, o x2 alla fine
    • { $name2 } salta, o un trattino: { $dashed }
    Va bene anche un giocatore alla volta. Dopo /sono { $name1 } puoi mandare solo i tuoi punti. Su Telegram, se modifichi il messaggio correggi la mano.
    Capisco anche le frasi: «chi dà le carte?», «annulla», «ho sbagliato, { $name2 } aveva 35».
help-game =
    Lo scopo è restare senza carte. Si usano due mazzi francesi con due o quattro jolly (tre mazzi oltre i sei giocatori) e si danno 13 carte a testa. Inizia chi sta alla sinistra di chi dà le carte.

    Al tuo turno peschi una carta, dal mazzo o dalla cima degli scarti (in certe case dagli scarti solo dopo aver aperto). Cali quello che puoi, poi scarti una carta.

    Una scala è fatta di almeno { $minrun } carte in fila dello stesso seme; l'asso va prima del 2 o dopo il re, mai in mezzo. Un tris è fatto di { $twins ->
        [on] carte dello stesso valore, da 3 a 8, di qualsiasi seme
       *[other] 3 carte dello stesso valore e di semi diversi, un poker di 4
    }. Il jolly sostituisce qualsiasi carta. { $jokers }.

    Per aprire cali in un solo turno almeno { $opening } punti; con /apertura li controlli. Prima non puoi attaccare carte. Dopo, in molte case puoi prendere un jolly calato dando la carta vera, e usarlo subito.

    Chiudi scartando l'ultima carta: con due carte in mano rischi di incartarti. Chiudere «in mano» è fare tutto in un turno (in certe case, senza lo scarto). Se il mazzo finisce si rimescolano gli scarti, oppure ci si ferma e contano tutti.

    Gli altri contano le carte rimaste: jolly { $joker }, asso { $ace }, figure 10, le altre il loro numero. Vince chi ha meno punti.

button-help = Aiuto
button-other-language = English
button-help-game = Come si gioca
button-help-typing = Scrivere una mano
button-help-commands = Comandi
button-commands-evening = Per una serata
button-commands-game = Altro sulla partita
button-commands-results = Partite passate
button-commands-group = Nomi e impostazioni
button-commands-club = Per i circoli

command-help = Come si usa, e come si gioca
usage-help = scrivere
command-start = Per cominciare
usage-start = { "" }

reply-to-board = Dopo ogni mano toccate Prossima mano, o rispondete a questo messaggio con i punti in ordine di posto: { $counts }
help-replies = Nei gruppi conviene rispondere al tabellone: un comando può finire a un altro bot, una risposta mi arriva sempre.
help-one-command = Per vedere un esempio: /aiuto correggi
help-topics = gioco scrivere errori comandi
help-mistakes =
    • /annulla toglie l'ultima cosa fatta, quante volte vuoi, e /ripristina la rimette.
    • Sul tastierino, ⌫ toglie l'ultima risposta.
    • Una mano già segnata: /correggi 2 { $name2 } 40, o tocca Altro… e poi Correggi.
    • Oppure dimmelo: togli 5 a { $name2 }, scambia { $name1 } e { $name2 }, manca una mano.
    • Un nome sbagliato: /rinomina, col nome vecchio e quello nuovo.
button-help-mistakes = Se sbagli
