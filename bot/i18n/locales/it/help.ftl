## The greeting and the help.

greeting =
    Ciao! Segno io i punti di Scala 40.
    Voi giocate con le carte vere e dopo ogni mano mi dite i punti.
    Io faccio i conti e vi dico chi è fuori e chi vince.
terminal-hint = Scrivi #1 per scegliere, /aiuto per i comandi, /esci per uscire.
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

button-help = Aiuto
button-other-language = English
button-help-game = Come si gioca
button-help-typing = Scrivere una mano
button-help-commands = Comandi

command-help = La guida, e come si gioca
usage-help = gioco, scrivere o un comando
command-start = Per cominciare
usage-start = { "" }
