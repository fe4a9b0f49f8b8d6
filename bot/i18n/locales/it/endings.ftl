## Other ways for a game to end, its date and its notes.

rule-until = { $kind ->
        [first] Si finisce appena esce qualcuno
       *[other] Vince chi resta in gioco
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
dated = Data della partita: { $date }.
noted = Nota: { $text }
date-changed = Data cambiata.
step-lastround = l'ultimo giro
step-dated = la data della partita
step-noted = la nota
bad-date = La data di una partita non può essere prima del 1970.
bad-note = Una nota può avere da 1 a { $limit } caratteri.
too-many-notes = Una partita può avere al massimo { $limit } note.
time-up-at = Il tempo scade alle { $time }.
time-is-up = Tempo scaduto: questa è l'ultima mano.
end-usage = Non so cosa voglia dire «{ $word }» qui. /fine chiude subito, /fine giro a giro completato. Non è cambiato niente.
date-unknown = Non capisco che giorno sia «{ $text }». Scrivilo così: 24/12/2026, 24/12 o ieri.
date-ahead = Quel giorno ({ $text }) deve ancora arrivare. Dimmi quando avete giocato.
prompt-date = Rispondi con il giorno in cui avete giocato, come 24/12/2026 o ieri.
field-date = Il giorno, come 24/12/2026 o ieri
prompt-note = Che cosa vuoi ricordare di questa partita? Rispondi a questo messaggio.
field-note = Una riga da ricordare

button-last-round = Finiamo il giro
button-date = Data
button-note = Nota
button-random = A sorte

command-note = Aggiungi una nota alla partita
usage-note = Vigilia dalla nonna
