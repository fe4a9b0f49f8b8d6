## Reading cards

referee-count-what = Quali carte? Prova /conta K A jolly 7
referee-open-what = Quali carte? Prova /apertura K♥ K♠ K♦, 5♣ 6♣ 7♣ o scrivimi tutta la mano. Per i semi vanno bene C, Q, F e P.
referee-not-a-card = «{ $word }» non è una carta. Usa A, da 2 a 10, J, Q, K e jolly, come K♥ 7♣ jolly.
referee-suit-letters = Qui i semi sono C (cuori), Q (quadri), F (fiori) e P (picche), come KC 7F. Vanno bene anche simboli e parole.
referee-stray-suit = C'è un seme senza carta. Metti ogni seme dopo la sua carta, come K♥ 7♣.
referee-too-many-cards = Quante carte! Mandamene al massimo { $limit } alla volta.
referee-too-many-to-search = Cerco le combinazioni fra { $limit } carte al massimo. Mandane meno, o separa le combinazioni con una virgola.

## Counting

referee-count =
    { $cards ->
        [one] Una carta
       *[other] { $cards } carte
    }: { $points } { $points ->
        [one] punto
       *[other] punti
    }.

## Melds

referee-set =
    ✅ { $cards }: { $size ->
        [three] tris
        [four] poker
       *[other] carte uguali
    }, { $points } punti
referee-run = ✅ { $cards }: scala, { $points } punti
referee-invalid = ❌ { $cards }: non si può calare
referee-assumed-set = Suppongo che i semi siano tutti diversi.
referee-assumed-run = Suppongo che siano dello stesso seme.
referee-best = Il meglio che puoi calare:
referee-left-over = In mano: { $cards }
referee-opens = Totale { $points }: puoi aprire!
referee-short =
    Totale { $points }: non basta per aprire, { $missing ->
        [one] manca 1 punto
       *[other] mancano { $missing } punti
    } a { $needed }.
referee-nothing = Niente con cui aprire.

## Why not

referee-flaw-too-few = Servono almeno 3 carte.
referee-flaw-only-jokers = Serve almeno una carta che non sia un jolly.
referee-flaw-too-many-jokers =
    In una combinazione { $jokers ->
        [one] può stare un solo jolly
       *[other] possono stare solo { $jokers } jolly
    }.
referee-no-jokers = Con le vostre regole i jolly non si calano.
referee-flaw-set-too-big = Le carte uguali possono essere al massimo { $largest }.
referee-flaw-repeated-suit = In un tris o in un poker i semi non si ripetono.
referee-flaw-mixed = Un tris ha un solo valore, una scala un solo seme.
referee-flaw-run-too-short = Per una scala servono almeno { $shortest } carte.
referee-flaw-run-too-long = La scala più lunga è di 13 carte più un jolly.
referee-flaw-repeated-rank = Un tris ha un solo valore, e in una scala le carte non si ripetono.
referee-flaw-around-the-ace = L'asso va prima del 2 o dopo il re, mai fra i due.
referee-flaw-gap = In una scala non si può saltare una carta.

command-count = Somma le carte
usage-count = K A jolly 7
command-open = Controlla se puoi aprire
usage-open = K♥ K♠ K♦, 5♣ 6♣ 7♣
