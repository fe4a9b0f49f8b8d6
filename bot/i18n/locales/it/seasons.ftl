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
season-final = { $season }: classifica finale · { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
season-won = 🏆 { $count ->
        [one] { $players } vince la stagione.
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
button-next-season = Sì, cambia stagione

command-season = Apri o chiudi una stagione
usage-season = Inverno 2026, oppure fine
