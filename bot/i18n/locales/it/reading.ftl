read-empty = Qui non trovo punteggi. Scrivili in ordine di posto, come { $counts }, o per nome, come { $name1 } 0 { $name2 } 25.
read-too-long = È troppo lungo per una mano. Mandami solo i punti, come { $counts }.
read-hand-number = «{ $word }» è il numero della mano? Manda solo i punti. Per una mano passata usa /correggi.
read-wrong-count =
    Leggo { $given ->
        [one] un punteggio
       *[other] { $given } punteggi
    } ma ne servono { $wanted }, in quest'ordine: { $order }. Metti - per chi salta la mano, oppure usa i nomi.
read-two-readings = Si può leggere in più modi. Scegline uno, o metti una virgola dopo i punti di ogni persona.
read-proposal =
    È giusto così?
    { $reading }
read-unreadable = Non ho capito «{ $word }». Dammi un punteggio a testa.

## Who

read-unknown = Non conosco «{ $word }». Al tavolo: { $players }. Riprova solo con nomi e punti.
read-who-is =
    { $count ->
        [one] Chi è { $names }?
       *[other] Chi sono { $names }?
    }
    Io direi: { $reading }
read-no-such-player = Qui nessuno si chiama «{ $word }». I nomi che conosco: { $players }.
read-nearest-players = Qui nessuno si chiama «{ $word }».{ $count ->
        [0] { "" }
       *[other] { " " }I nomi più simili: { $players }.
    }
read-which-of-many = «{ $word }» va bene per { $count } giocatori, tra cui { $players }. Scrivi il nome più per esteso.
read-no-name = Chi? Aggiungi il nome.
read-which-player = «{ $word }» va bene per { $players }. Chi intendi?
read-who-are-you = Di chi sono questi punti? Aggiungi il nome, o dimmi una volta chi sei con /sono e il tuo nome.
read-which-others = Chi sono gli altri? Scrivi nello stesso messaggio chi ha chiuso, così: { $name1 } chiude, gli altri 100.
read-twice = { $player } ha due punteggi diversi. Qual è quello giusto?
read-no-score = Quanto ha fatto { $player }? Metti i punti accanto a ogni nome. Se sono uguali usa «e»: { $name1 } e { $name2 } 100.

## What

read-not-a-score = «{ $word }» non mi sembra un punteggio. Scrivi un numero, le carte come K Q 5, o «non ha aperto».
read-no-count = Mi serve un punteggio: un numero, le carte come K Q 5, «non ha aperto», o - per chi salta.
read-bad-number = «{ $word }» non è un numero intero. Riscrivilo solo con le cifre, e uno spazio tra i punteggi.
read-misheard = Forse ho capito male «{ $word }». Scrivi quei punti in cifre.
read-several = «{ $word }» è un punteggio solo? Per sommare usa il +, come 25+15, o metti un nome accanto a ogni numero.
read-unfinished-sum = C'è un + senza niente dopo. Completa la somma, come 10+5.
read-how-many = Quante carte sono «{ $word }»? Scrivile una per una, come K+K o 2+K.
read-small-a = Quella «a» è un asso? Per l'asso scrivi A, altrimenti toglila.
read-contradiction = «{ $word }» dice due cose della stessa persona. Dammi un punteggio a testa, così: { $name1 } chiude, { $name2 } 25.
read-negation = Quel «{ $word }» mi lascia un dubbio. Dimmi solo com'è andata, così: { $name1 } chiude, { $name2 } 25.
read-alternatives = Quale dei due? Mandami solo quello giusto.
read-doubt = Sembra un dubbio, quindi non ho segnato nulla. Rimandalo quando è sicuro.
read-minus = «{ $word }» indica un punteggio negativo? Scrivilo come -25, o mandami il numero finale.
read-multiplier = Per la chiusura in mano metti un solo x2 in fondo, come { $counts } x2. Le carte scrivile una per una, come K+K.
read-in-hand-elsewhere = La chiusura in mano non va in questa casella. Usa il suo pulsante, o scrivi la mano: /mano { $counts } x2
