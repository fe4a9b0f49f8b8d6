## Seasons.

no-seasons = Una stagione è una classifica che riparte da zero, come il campionato d'inverno. Un admin la apre con /stagione Inverno e la chiude con /stagione fine.
no-season = Non c'è una stagione in corso. Un admin la apre con /stagione Inverno.
season-not-running = La stagione { $season } è già finita.
season-end-usage = Non conosco la stagione «{ $word }». Per chiudere quella in corso basta /stagione fine.
season-exists = C'è già una stagione { $name }: la vedi con /albo { $name }. Per una nuova serve un altro nome.
bad-season-name = Il nome di una stagione ha da 1 a { $limit } caratteri, come in /stagione Inverno 2026.
season-name-reserved = «{ $name }» vuol già dire altro. Dai alla stagione un altro nome, come Inverno 2026.
season-name = Nome della stagione
prompt-season = Come si chiama la stagione?
confirm-season = La stagione { $old } è ancora in corso. La chiudo e apro { $new }?
season-started = È iniziata la stagione { $season }.
season-ended = La stagione { $season } è finita.
season-hint = Contano le partite che iniziano da adesso. /albo mostra la classifica, /stagione fine la chiude.
season-end-hint = { $running ->
        [0] { "" }
        [one] Una partita è ancora in corso: conterà quando finisce.{ " " }
       *[other] { $running } partite sono ancora in corso: conteranno quando finiscono.{ " " }
    }/annulla la riapre.
season-final = { $season }: classifica finale
season-edited = Ho aggiornato la stagione.
season-by-wins = La classifica va per vittorie. Con i punti per piazzamento diventa un campionato.
season-ends-first = Così { $season } finirebbe prima di cominciare. Indica anche l'ultimo giorno.
seasons-overlap = Queste date si sovrappongono alla stagione { $name }. Cambia prima le sue.
prompt-season-name = Qual è il nuovo nome?
prompt-season-dates = Scrivi il primo giorno della stagione e, se lo sai, l'ultimo: 1/10/2026 31/3/2027.
prompt-season-points = Scrivi i punti per piazzamento, come punti=10,6,3,1 migliori=8 minimo=4, oppure punti=no.
unknown-season-option = Una stagione non ha l'opzione «{ $key }». Puoi usare punti=10,6,3,1 migliori=8 minimo=4.
bad-season-option = { $key } non può essere «{ $value }». { $option ->
        [points] Servono numeri interi fino a { $most }, dal più alto al più basso, per { $places } posti al massimo: 10,6,3,1.
       *[other] Serve un numero intero fino a { $most }, oppure no.
    }
league-needs-points = Per usare «migliori» e «minimo» servono i punti per piazzamento: punti=10,6,3,1 migliori=8 minimo=4.
league-title = { $period } · { $count ->
        [one] 1 prova
       *[other] { $count } prove
    }
league-rules = Punti per piazzamento: { $points }. Vale come prova un torneo finito, o una partita fuori torneo.{ $best ->
        [0] { "" }
        [one] { " " }Conta solo la prova migliore.
       *[other] { " " }Contano le { $best } prove migliori.
    }{ $min ->
        [0] { "" }
        [one] { "" }
       *[other] { " " }Per entrare in classifica ne servono { $min }.
    }
column-league-points = punti
column-results = prove
request-season = { $season }, { $detail ->
        [name] nuovo nome
        [dates] nuove date
       *[points] nuovo punteggio
    }: { $text }
step-seasonedited = la modifica della stagione
season-won = 🏆 { $count ->
        [one] { $players } { VERB($people, "vince", "vincono") } la stagione.
       *[other] { $players } vincono la stagione a pari merito.
    }
season-running = { $season }: dal { $first }
season-past = { $season }: { $first } – { $last }
import-seasons = { $count ->
        [one] Stagione
       *[other] Stagioni
    } da importare: { $seasons }.
step-seasonstarted = l'inizio della stagione { $season }
step-seasonended = la fine della stagione { $season }

button-seasons = Stagioni
button-start-season = Apri una stagione
button-end-season = Chiudi la stagione
button-about-season = Dettagli della stagione
button-post-table = Pubblica in chat
button-season-name = Rinomina
button-season-dates = Date
button-season-points = Punti per piazzamento
button-by-points = Per punti
button-next-season = Sì, cambia stagione

command-season = Apri o chiudi una stagione
usage-season = Inverno punti=10,6,3,1, oppure fine
