## Export and import.

export-usage = Scegli un formato: /esporta json, csv o xlsx.
exported = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }. Il file si può ricaricare con /importa.
export-started = Esporto { $count } partite. Intanto potete continuare a giocare.
exported-part = File { $part }: { $done } partite su { $count } finora. Arriva il resto…
exported-last = File { $part }, l'ultimo: { $done } partite su { $count }. Ogni file si ricarica con /importa.
export-progress = Esporto: { $done } su { $count }…
file-bad-data = Questa esportazione è rovinata in “{ $where }”. Esporta di nuovo le partite.
prompt-import = Rispondi a questo messaggio con il file: un foglio dei punti (CSV, Excel o .ods), o una mia esportazione. Oppure incolla le righe del foglio.
import-attach = Allega il file a /importa: un foglio dei punti (CSV, Excel o .ods), o una mia esportazione.
import-rows = I nomi, poi una riga per ogni mano
import-path = Scrivi il percorso del file: /importa partite.csv. Può essere un foglio dei punti (CSV, Excel o .ods), o una mia esportazione.
template = Metti i vostri nomi e punti, poi mandamelo con /importa.
template-name = scala40-modello.csv
import-too-large = Il file è troppo grande: al massimo { $limit } MB. Dividilo e importa una parte alla volta.
import-download = Non riesco a scaricare quel file. Controllalo e riprova.
import-into = Gruppo: { $group }
import-found = Da importare: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }{ $hands ->
        [0] { "" }
        [one] , 1 mano
       *[other] , { $hands } mani
    }
import-read-as = L’ho letto così: { $how }.
import-first-game = { $hidden ->
        [0] Prima partita:
       *[other] Prima partita (le prime { $shown } mani, più altre { $hidden }):
    }
import-all-games = Tutte le partite:
import-other-reading = { $reading }? Importa con: { $word }
import-unanswered = Non ho importato niente. Ripeti il comando con la risposta in fondo.
import-answer-with = { $answer }: aggiungi { $word }
import-answer-prompt = Scrivi il numero della risposta, o niente per lasciar stare:
import-answer-games = { $count ->
        [one] { $answer }:
       *[other] { $answer } (la prima di { $count } partite):
    }
import-creating = Il gruppo { $group } non esiste ancora: questa importazione lo crea.
import-nearest = Il gruppo esistente più simile è { $group }.
import-no-such-names = «{ $word }» dev’essere un nome del file, i due punti, poi un giocatore del gruppo.
import-play-together = { $players } giocano nella stessa partita: non possono essere la stessa persona.
import-skipped = { $count ->
        [one] 1 partita c'è
       *[other] { $count } partite ci sono
    } già.
import-nothing = Niente di nuovo da importare.
import-replacing = { $count ->
        [one] Sostituisce 1 partita che c’è
       *[other] Sostituisce { $count } partite che ci sono
    } già.
import-more-players = …e altri { $count }.
import-more = { $kind ->
        [players] altri
       *[other] altre
    } { $count }
import-new-names = { $count ->
        [one] Nome nuovo
       *[other] Nomi nuovi
    }: { $players }.
import-updating = Nuove mani o correzioni per { $count ->
        [one] la partita { $games }
       *[other] { $count } partite: { $games }
    }.
import-removing = Stagioni, tornei o pagamenti da togliere, perché nel file sono stati annullati: { $count }.
import-rules = Le regole della casa diventano:
import-language = Nuova lingua: { $name }.
import-lock = { $lock ->
        [all] Tutti i tavoli saranno bloccati.
        [chat] Questa chat sarà bloccata.
       *[off] Il blocco sarà tolto.
    }
import-kind = { $kind ->
        [nickname] Soprannomi
        [retired] Persone che non giocano più
        [taught] Parole come «mamma»
        [owner] Account confermati
       *[link] Account collegati
    }
import-traits = { import-kind } da importare: { $players }.
import-lost = { import-kind } da sostituire: { $players }.
import-no-links = Lascio fuori gli account collegati: può importarli solo chi gestisce il bot. Ognuno può ricollegarsi con /sono.
import-maybe-erased = In questo gruppo qualcuno ha fatto cancellare i suoi dati. Se il suo nome è tra quelli nuovi, con l’importazione ricompare.
import-progress = Sto importando: { $done } su { $count }… Salvo tutto solo alla fine: se mi fermo, rimandami il file.
imported = Ho importato { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }{ $updated ->
        [0] { "" }
        [one] , e ne ho aggiornata una
       *[other] , e ne ho aggiornate { $updated }
    }.
import-undo = Con /annulla togli tutta l’importazione. Più avanti può farlo un admin da /storico.
step-imported = l’importazione
step-totalled = i totali finali
imports-title = Importazioni
imports-line = { $date }: { $count ->
        [one] 1 partita importata
       *[other] { $count } partite importate
    } da { $author }
confirm-remove-import = Tolgo queste partite da storico, statistiche ed esportazioni?
import-removed = Ho tolto { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }. Se è un errore: /annulla.

button-imports = Importazioni
button-remove-import = Togli la { $number }
button-remove-games = Togli le partite
button-paste = Incolla le righe
button-template = Scarica un modello
button-import = Importa

command-export = Scarica le partite del gruppo
usage-export = xlsx
command-import = Carica i vecchi fogli dei punti
usage-import = totali limite=201
