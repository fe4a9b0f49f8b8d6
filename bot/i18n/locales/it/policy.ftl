## Why someone may not do something

old-date = Solo un admin può dare a una partita una data precedente a ieri.
season-closed = La stagione { $season } è chiusa. Solo un admin può cambiarne i risultati.
other-table = Quella partita è di un altro tavolo. Da qui può cambiarla solo un admin.
owner-only = { $player } ha già dei risultati definitivi. Può farlo solo { $player } o un admin.
player-locked = { $player } è in una partita bloccata. Può farlo solo un admin.
admins-unknown = Non riesco a sapere chi sono gli admin, quindi non ho cambiato nulla. Riprova.

## The request that an admin approves

request-by = { $name } chiede di fare questa modifica:
request-moved = { $what }: { $old } → { $new }
request-date = Data
request-total = Totale di { $player }
request-result = Risultato
request-pot = Piatto, per { $player }
request-champion = Primo posto ({ $title })
request-title = Titolo
request-fee = Quota d'iscrizione
request-prizes = Premi
request-entrant = { $player }, nel torneo
request-merit = punteggio { $score }, punti { $points }
request-withdrawn = ritiro
request-skipping = salta il prossimo turno
request-paid = quota pagata
request-strike-off = Togliere { $player } dagli iscritti al torneo.
request-more-games =
    { $count ->
        [one] E un'altra partita.
       *[other] E altre { $count } partite.
    }
request-changed = Nel frattempo le cose sono cambiate, quindi non ho fatto nulla. Se serve ancora, chiedetelo di nuovo.
request-approved = Richiesta di { $asker }, approvata da { $approver }.
request-bring = Portare qui, da un'altra chat, il tabellone di { $players }.
request-language = Parlare { $language } in questo gruppo.
request-lock = Bloccare le partite di questa chat.
request-lock-all = Bloccare tutto il gruppo.
request-unlock = Togliere il blocco.
request-link = Collegare { $name } al giocatore { $player }.

## Taking back and putting back

button-redo = Ripristina
undone-just-now = { $author } ha appena annullato { $step }.
confirm-undo-again = Annullo anche { $step }?
button-undo-again = Sì, annulla ancora
button-undone-hands = Mani annullate
undone-hands = Queste mani sono state annullate. Toccane una per rimetterla al suo posto.
button-put-back = Mano { $number }: { $points }
rules-one-game = Solo per questa partita: le regole della casa restano come sono.
