## Other ways for a game to end, its date and its notes.

rule-until = { $kind ->
        [first] Si finisce quando esce il primo
       *[other] Vince l'ultimo che resta
    }
rule-minutes = { $kind ->
        [off] Senza limite di tempo
        [single] 1 minuto
       *[other] { $value } minuti
    }
rule-loneace = { $kind ->
        [off] L'asso da solo vale come gli altri
       *[other] L'asso da solo vale { $value }
    }
rule-name-until = Finale
rule-name-minutes = Tempo
rule-name-loneace = Asso da solo
last-round = Ultimo giro: si finisce dopo la mano { $number }.
dated = Giocata il giorno { $date }.
noted = Nota: { $text }
date-changed = Data cambiata.
step-lastround = l'ultimo giro
step-dated = la data della partita
step-noted = la nota
bad-date = Una partita non può avere una data prima del 1970.
bad-note = Una nota va da 1 a { $limit } caratteri.
too-many-notes = Una partita tiene al massimo { $limit } note.
