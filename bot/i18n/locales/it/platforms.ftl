## What Telegram and Discord need said: descriptions, options, delays and missing files.

bot-short-description = Segno i punti a Scala 40. Voi giocate, i conti li faccio io.
bot-description =
    Segno i punti a Scala 40.
    Giocate con le carte vere e dopo ogni mano toccate o scrivete i punti. Io faccio i conti e vi dico chi è fuori e chi vince.
    Aggiungimi al gruppo, o segna i punti direttamente qui.
leads = In testa: { $players }.
play-again = Ne facciamo un'altra?
held-back = ⏳ Telegram mi fa aspettare { $seconds } s.
saved-hand = La mano { $number } è segnata: { $points }.
file-banned = Qui non posso mandare foto o file. Un admin può cambiarlo nei permessi della chat.
file-not-sent = Il file non è partito. Richiedimelo tra un attimo.
option-text = testo
option-table = Il tavolo, se ce n'è più di uno. Esempio: tavolo=2
option-file = Un foglio dei punti (CSV o Excel), o un'esportazione
example = Esempio:
takes = { $command ->
        [new] Chi gioca, in ordine di posto.
        [rematch] Le regole da cambiare.
        [hand] I punti, in ordine di posto o per nome.
        [fix] Il numero della mano, poi i punti giusti.
        [end] «giro», per finire a giro completato.
        [note] La riga da tenere.
        [settle] Quali partite contare, oppure «pagato».
        [cancel] Il numero di una vecchia partita.
        [sheet] Il numero di una vecchia partita.
        [chart] Il numero di una vecchia partita.
        [history] Un giocatore, un periodo o il numero di una partita.
        [reenter] Chi rientra.
        [decline] Chi resta fuori.
        [join] Chi arriva, e con quanti punti.
        [leave] Chi se ne va.
        [seats] Tutti, come siete seduti.
        [dealer] Chi dà le carte, oppure «a caso».
        [me] Il tuo nome al tavolo.
        [rename] Il nome vecchio, poi quello nuovo.
        [rules] Un regolamento, o le regole da cambiare.
        [count] Le carte rimaste in mano.
        [open] Le combinazioni, separate da virgole.
        [stats] Di chi vuoi i numeri.
        [leaderboard] Quali partite contare.
        [export] Il tipo di file.
        [import] Come leggere il file.
        [language] La lingua.
        [swap] Chi lascia il posto, poi chi lo prende.
        [log] Il numero di una vecchia partita.
        [lock] Aggiungi «tutto» per ogni tavolo.
        [forget] «me», un giocatore o «gruppo».
        [players] Di chi vedere la scheda.
        [season] Nome e punti della nuova stagione, «pubblica», «rinomina», «date» o «fine».
        [tournament] Chi gioca, poi il sistema e i turni.
        [screen] «revoca», per revocare i link.
        [help] Un argomento o un comando.
       *[other] Quello che segue il comando.
    }

button-board = ‹ Tabellone
