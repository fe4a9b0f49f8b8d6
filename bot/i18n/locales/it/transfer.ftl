## Export and import.

export-usage = Scegli un formato: /esporta json, csv o xlsx.
exported = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }{ $parts ->
        [one] { "" }
       *[other] , file { $part } di { $parts }
    }. Si ricarica con /importa.
prompt-import = Rispondi a questo messaggio con il file: un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
import-attach = Allega il file a /importa: un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
import-path = Scrivi il percorso del file: /importa partite.csv. Può essere un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
template = Metti i vostri nomi e punti, poi mandamelo con /importa.
template-name = scala40-modello.csv
import-too-large = Il file è troppo grande: al massimo { $limit } MB. Dividilo e importa una parte alla volta.
import-download = Non riesco a prendere quel file. Controlla e riprova.
import-into = Gruppo: { $group }
import-found = Da importare: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }, { $hands ->
        [one] 1 mano
       *[other] { $hands } mani
    }
import-skipped = { $count ->
        [one] 1 partita c'è
       *[other] { $count } partite ci sono
    } già.
import-nothing = Niente di nuovo da importare.
import-more-players = …e altri { $count }.
import-new-names = { $count ->
        [one] Nome nuovo
       *[other] Nomi nuovi
    }: { $players }.
import-progress = Sto importando: { $done } su { $count }…
imported = Ho importato { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }.

button-template = Scarica un modello
button-import = Importa
button-totals = Totali progressivi
button-points = Punti di ogni mano

command-export = Scarica le partite del gruppo
usage-export = json, csv o xlsx
command-import = Carica i vecchi fogli dei punti
usage-import = totali limite=201
