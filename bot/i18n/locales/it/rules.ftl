## House rules, as phrases that serve both as lines and as buttons.

rules-title = Regole della casa
rules-hint = Tocca una regola per cambiarla, o scrivi /regole limite=201.
rules-saved = Vale dalla prossima partita
rules-not-applied = La partita appena finita resta com'è, a meno che non vogliate rifare i conti.
confirm-rules = Così la partita finisce subito. Va bene?
ask-limit = Da voi si gioca in un altro modo? Toccate Regole, o cominciate pure.
ask-unopened = { $rule }. Da voi si fa in un altro modo?
button-play-on = Continuiamo senza limite
button-stake = Mettiamo una posta…
button-change-stake = Cambiamo la posta…
stake-one-game = Vale per questa partita e per le rivincite.
button-other-rule = Cambia questa regola…
button-apply = Sì, rifai i conti
rule-limit = { $kind ->
        [off] Senza limite
       *[other] Fuori a { $value }
    }
rule-hands = { $kind ->
        [off] Senza limite di mani
        [single] 1 mano
       *[other] { $value } mani
    }
rule-reentry = { $kind ->
        [none] Niente rientri
        [single] 1 rientro
        [unlimited] Rientri illimitati
       *[other] { $value } rientri
    }
rule-lastchance = { $kind ->
        [on] Si rientra anche se resta uno solo
       *[other] Si rientra se restano almeno in due
    }
rule-unopened = { $kind ->
        [double] Chi non apre paga il doppio
        [count] Chi non apre paga le carte
       *[other] Chi non apre paga { $value }
    }
rule-closer = { $kind ->
        [collects] Chi chiude incassa i punti degli altri
        [none] Chi chiude segna 0
       *[other] Chi chiude segna -{ $value }
    }
rule-inhand = { $kind ->
        [double] Chiusura in mano: tutto doppio
        [double-cards] Chiusura in mano: doppie solo le carte
        [plus] Chiusura in mano: +{ $value } agli altri
        [minus] Chiusura in mano: -{ $value } a chi chiude
       *[other] Chiudere in mano non cambia nulla
    }
rule-joker = Il jolly vale { $value }
rule-ace = L'asso vale { $value }
rule-opening = Si apre con { $value }
rule-minrun = Scale di almeno { $value } carte
rule-setace = Nel tris l'asso apre con { $value }
rule-meldjokers = { $kind ->
        [none] Niente jolly nelle combinazioni
        [single] 1 jolly per combinazione
       *[other] Fino a { $value } jolly per combinazione
    }
rule-twins = { $kind ->
        [on] Nel tris i semi possono ripetersi
       *[other] Nel tris i semi sono diversi
    }
rule-name-limit = Limite
rule-name-hands = Mani
rule-name-reentry = Rientri
rule-name-lastchance = Ultimo rientro
rule-name-unopened = Non aperto
rule-name-closer = Chiusura
rule-name-inhand = In mano
rule-name-joker = Jolly
rule-name-ace = Asso
rule-name-opening = Apertura
rule-name-minrun = Scale
rule-name-setace = Asso nel tris
rule-name-meldjokers = Jolly calati
rule-name-twins = Carte doppie
unknown-rule = Non conosco la regola «{ $key }». Scrivila come limite=201, o guardale tutte con /regole.
bad-rule-value = { $key } non può essere «{ $value }»{ $span ->
        [none] { "" }
       *[other] { " " }(numeri: { $span })
    }. Prova { $examples }.
two-presets = Scegli un solo regolamento: classico, libero o incasso.
hands-already-played = Avete già giocato { $limit } mani: non potete farne di meno.


command-rules = Guarda o cambia le regole
usage-rules = limite=201 rientri=2

presets =
    Oppure un regolamento già pronto:
    • Classico: fuori a 101, un rientro, vince chi resta
    • Libero: non esce nessuno, smettete quando volete, vince chi ha meno
    • A incasso: chi chiude scala dal suo totale i punti degli altri; niente rientri, e altre regole per calare
button-preset-classic = Classico
button-preset-free = Libero
button-preset-collect = A incasso
button-rules-other = Altre regole
button-rules-melds = Apertura e combinazioni
