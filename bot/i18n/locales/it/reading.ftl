read-empty = Qui non trovo punteggi. Scrivili in ordine di posto, come { $counts }, o per nome, come { $name1 } 0 { $name2 } 25.
read-too-long = È troppo lungo per una mano. Mandami solo i punti, come { $counts }.
read-wrong-count =
    Leggo { $given ->
        [one] un punteggio
       *[other] { $given } punteggi
    } ma ne servono { $wanted }, in quest'ordine: { $order }. Metti - per chi salta la mano, oppure usa i nomi.
read-proposal =
    È giusto così?
    { $reading }
read-hand-number = «{ $word }» non è la mano in corso. Mandami solo i punti. Per correggere una mano passata usa /correggi.
read-unreadable = Non capisco di chi siano i punti. Dai un punteggio a ciascuno, per esempio: chiude { $name1 }, { $name2 } 25. Per sommare usa il +, come in 10+5.

## Proposals

proposal = La segno come mano { $number }?
proposal-part = Lo segno nella mano { $number }?
proposal-skipped = Ho tralasciato: «{ $words }»
proposal-who-is =
    { $count ->
        [one] Chi è { $names }?
       *[other] Chi sono { $names }?
    }
kin-learned = D'ora in poi, quando dici { $nickname }, per me è { $player }.

## Who

read-unknown = Non conosco «{ $word }». Al tavolo: { $players }. Riprova solo con nomi e punti.
read-no-such-player = Qui nessuno si chiama «{ $word }». I nomi che conosco: { $players }.
read-nearest-players = Qui nessuno si chiama «{ $word }».{ $count ->
        [0] { "" }
       *[other] { " " }I nomi più simili: { $players }.
    }
read-which-of-many = «{ $word }» corrisponde a { $count } giocatori, tra cui { $players }. Scrivi il nome più per esteso.
read-no-name = Chi? Aggiungi il nome.
read-which-player = «{ $word }» può voler dire { $players }. Chi intendi?
read-who-are-you = Di chi sono questi punti? Aggiungi il nome, o dimmi una volta chi sei con /sono e il tuo nome.
read-which-others = Chi sono gli altri? Scrivi nello stesso messaggio chi ha chiuso, così: { $name1 } chiude, gli altri 100.
read-twice = { $player } { VERB($people, "ha", "hanno") } due punteggi diversi. Qual è quello giusto?

## What

read-not-a-score = «{ $word }» non mi sembra un punteggio. Scrivi un numero, le carte come K Q 5, o «non ha aperto».
read-no-count = Mi serve un punteggio: un numero, le carte come K Q 5, «non ha aperto», o - per chi salta.
read-bad-number = «{ $word }» non è un numero intero. Riscrivilo solo con le cifre, e uno spazio tra i punteggi.
read-how-many = Quante carte sono «{ $word }»? Scrivile una per una, come K+K o 2+K.
read-small-a = Quella «a» è un asso? Per l'asso scrivi A, altrimenti toglila.
read-in-hand-elsewhere = La chiusura in mano non va in questa casella. Usa il suo pulsante, o scrivi la mano: /mano { $counts } x2
read-contradiction = Qui leggo due cose che si contraddicono. Dimmi solo com'è andata, per esempio: chiude { $name1 }, { $name2 } 25.
read-out = Non ho capito chi ha chiuso. Scrivilo così: chiude { $name1 }, { $name2 } 25.
