## Answers to questions in plain words.

answer-no-pot = In questa partita non ci sono soldi in palio, quindi non paga nessuno. Per giocare col piatto: /regole posta=2.
answer-pot = Nel piatto ci sono { $pot }: { $paid }.
answer-pot-open = Va a chi vince: per questa partita non deve ancora pagare nessuno.
answer-still-in = { $player } { VERB($people, "è", "sono") } ancora in gioco, con { $total }.
answer-left = { $player } { VERB($people, "ha", "hanno") } lasciato la partita, con { $total }.
answer-out = { $player } { VERB($people, "è", "sono") } a { $total }, e il limite è { $limit }.{ $number ->
        [0] {""}
       *[other] {" "}L'ultima mano giocata è la { $number }, con { $points }.
    }{ $penalties ->
        [0] {""}
       *[other] {" "}Penalità: { $penalties }.
    }
answer-hand = Mano { $number }: { $points }
answer-recorded = L'ha segnata { $author } alle { $time }.
answer-corrected = L'ha corretta { $author } alle { $time }.
answer-who-are-you = Prima dimmi chi sei, con /sono. Poi posso chiamarti { $name }.
answer-unknown = A questo non so rispondere. /aiuto mostra che cosa so fare.
offer-stake = Posta: { $amount } a testa
offer-rename = { $old } diventa { $new }
