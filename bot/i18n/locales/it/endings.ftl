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
dated = Data della partita: { $date }.
noted = Nota: { $text }
date-changed = Data cambiata.
step-lastround = l'ultimo giro
step-dated = la data della partita
step-noted = la nota
bad-date = Una partita non può avere una data prima del 1970.
bad-note = Una nota va da 1 a { $limit } caratteri.
too-many-notes = Una partita tiene al massimo { $limit } note.
time-up-at = Il tempo scade alle { $time }.
time-is-up = Tempo scaduto: questa è l'ultima mano.
end-usage = Non so cosa voglia dire «{ $word }» qui. /fine chiude subito, /fine giro a giro completato. Non è cambiato niente.
date-unknown = Non riesco a leggere «{ $text }» come un giorno. Scrivilo come 24/12/2026, 24/12 o ieri.
date-ahead = { $text } deve ancora arrivare. Indica il giorno in cui avete giocato.
prompt-date = Rispondi con il giorno in cui avete giocato, come 24/12/2026 o ieri.
field-date = Il giorno, come 24/12/2026 o ieri
prompt-note = Rispondi con una riga da tenere con questa partita.
field-note = Una riga da tenere con la partita

button-last-round = Finiamo il giro
button-date = Data
button-note = Nota
button-random = A sorte

command-note = Tieni una nota con questa partita
usage-note = Vigilia dalla nonna
