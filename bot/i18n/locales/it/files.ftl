## Labels on an exported sheet. Import must recognise them: see sheets.toml.

file-label-game = Partita
file-label-date = Data
file-label-hand = Mano
file-label-total = Totale
file-label-reentry = Rientro
file-label-join = Ingresso
file-label-penalty = Penalità
file-label-playing = in corso
file-label-abandoned = abbandonata

## Pieces of the messages below

file-row =
    { $within ->
        [tab] Foglio «{ $tab }», riga { $row }
       *[file] Riga { $row }
    }
file-cell = { file-row }, colonna { $column }
file-times =
    { $times ->
        [one] {""}
       *[other] {" "}({ $times } casi simili.)
    }
file-kinds = Leggo CSV, Excel (.xlsx, .xls), OpenDocument (.ods) e i JSON esportati da me.
file-way-out = Annulla la modifica, oppure elimina le sue righe «scala40» (dalla riga { $marker }, nascoste in Excel) per importarla come un normale foglio nuovo. Per correggere la partita c'è /correggi.

## The wrong kind of file

file-is-empty = Il file è vuoto.
file-is-pdf = Questo è un PDF. { file-kinds }
file-is-picture = Questa è un’immagine o un video: ricopia i punti in un foglio. { file-kinds }
file-is-database = Questo è un database: un backup si ripristina con «scala40 restore». { file-kinds }
file-is-web-page = Questa è una pagina web o un XML. { file-kinds }
file-is-binary = Questo non è né testo né un file Excel. { file-kinds }
file-unknown-zip = Questo è un file compresso, ma non un file Excel. { file-kinds }
file-damaged-workbook = Il file è danneggiato o troppo grande, oppure ha una password. Aprilo e salvalo di nuovo, come .xlsx o CSV, senza password.
file-no-games = Non trovo partite. Servono almeno due nomi e i loro punti, con le celle separate da virgole, punti e virgola o tabulazioni.
file-only-winners = Questo foglio dice chi ha vinto, ma non ha i punti: non posso ricavarne delle partite. Servono i punti di ogni mano, o i totali finali di ogni partita.

## Limits

file-unpacks-too-large = Una volta decompresso, il file supera i { $limit } MB. Dividilo, o salvalo come CSV.
file-far-cell = Il foglio occupa troppe celle, di solito per colpa di una cella rimasta lontana dai punti. Elimina le righe e le colonne in più, o copia i punti in un file nuovo.
file-too-many-rows = { file-row }: il file supera le { $limit } righe, contando quelle vuote. Dividilo, o elimina quello che c’è molto sotto i punti.
file-too-many-cells = Il file ha più di { $limit } celle piene. Dividilo.
file-too-wide = { file-row }: il foglio è troppo largo. Il limite è di { $limit } colonne usate, e 12 giocatori a partita.
file-too-many-players = { file-row }: questa partita ha più di { $limit } giocatori.
file-too-many-names = { file-cell }: questa colonna ha più di { $limit } nomi.
file-too-many-hands = { file-row }: questa partita supera il limite di mani, { $limit }. Separa le partite con una colonna Partita o Data, o ripeti i nomi.
file-long-name = { file-cell }: «{ $value }» è troppo lungo per un nome. Il limite è di { $limit } caratteri.
file-high-score = { file-cell }: con «{ $value }» la mano supera il limite di { $limit }. Se la riga è la somma della partita, scrivi Totale accanto.

## The bot's own exports

file-foreign-json = Questo JSON non è stato esportato da scala40.
file-broken-json = Il JSON è rovinato o interrotto alla riga { $line }. Esportalo di nuovo.
file-newer-version = Il file viene da una versione più recente di scala40. Prima aggiorna questa.
file-bad-id = La partita { $game } del file non ha un id valido.
file-bad-journal = Partita { $game } del file: la mossa { $step } del registro non è valida, o supera un limite.
file-same-id = Due partite diverse nel file hanno l’id { $id }.
file-marker-alone = { file-row }: sopra questa riga «scala40» manca la partita con Partita, Data e Mano. Rimetti l’intestazione, o elimina la riga.
file-marker-damaged = { file-row }: le righe «scala40» di questa partita sono rovinate. Esportala di nuovo, o eliminale (sono nascoste in Excel) per importarla come un normale foglio nuovo.
file-columns-moved = { file-row }: le colonne di questa esportazione sono state spostate. Rimettile in ordine, o esporta di nuovo.
file-edited = { file-cell }: c’è «{ $value }», ma avevo esportato «{ $expected }». { file-way-out }
file-edited-rows = { file-row }: questa partita ha righe in più o in meno di quelle esportate. { file-way-out }

## People's own sheets

file-bad-quotes = { file-row }: ci sono virgolette fuori posto, o mai chiuse.
file-no-names-above = { file-row }: ci sono dei punti, ma sopra mancano i nomi.
file-two-headers = { file-row }: i nomi potrebbero essere qui o alla riga { $other }. Elimina quella che non li contiene.
file-named-twice = { file-cell }: { $value } compare due volte. Usa una colonna a testa.
file-bad-name = { file-cell }: «{ $value }» non può essere un nome.
file-bad-score = { file-cell }: «{ $value }» non è un punteggio. Scrivi un numero intero, 0 per chi chiude o un trattino per chi salta. Se la colonna non è di chi gioca, chiamala Note.
file-unsaved-formula = { file-cell }: la formula non ha un risultato salvato. Apri il file in un foglio di calcolo e salvalo di nuovo.
file-lone-score = { file-cell }: è l’unico punteggio della mano. Una cella vuota o un trattino indica chi salta: scrivi 0 per chi chiude.
file-negative-score = { file-cell }: «{ $value }» è negativo. Se è il premio di chi chiude, importa di nuovo con la regola, ad esempio chiusura=-10 o chiusura=incassa.
file-wrong-closer = { file-cell }: con queste regole chi chiude questa mano prende { $expected }, e «{ $value }» non torna.
file-two-closers = { file-row }: ci sono due punteggi negativi, ma chiude una persona sola.
file-bad-date = { file-cell }: «{ $value }» non è una data tra il { $first } e il { $last }. Scrivi giorno, mese e anno, come 31/01/2024.
file-mixed-dates = «{ $day }» inizia col giorno e «{ $month }» col mese, quindi non so leggere «{ $either }». Scrivi tutte le date allo stesso modo.
file-bad-game = { file-cell }: «{ $value }» non è il numero o il nome di una partita.
file-hands-out-of-order = { file-cell }: la mano { $value } è fuori ordine. Tieni unite le righe di ogni partita, numerate da 1 in su.
file-unknown-label = { file-cell }: non conosco la voce «{ $value }». Scrivi Penalità o Rientro, oppure cancellala con i suoi punti.
file-bad-penalty = { file-cell }: non riesco a leggere la penalità «{ $value }». Scrivi Penalità a inizio riga, e solo i punti nella colonna di chi la prende.
file-final-penalty = { file-cell }: questi sono totali finali, e non so se comprendono la penalità di { $value }. Lascia un solo totale a testa per partita, penalità comprese, e cancella gli altri numeri.
file-stray-row = { file-cell }: questa penalità o questo rientro ha una data o un numero di partita diversi dalle mani vicine. Va spostato nella sua partita.
file-after-total = { file-row }: viene dopo un totale. Se inizia una nuova partita, ripeti sopra i nomi; se no, chiama quel totale Parziale.
file-total-falls = { file-cell }: il totale scende da { $before } a { $value }. Correggilo, o ripeti i nomi dove inizia una nuova partita.
file-which-closer = { file-row }: manca più di un punteggio, quindi non so chi ha chiuso. Scrivi 0 per chi chiude.
file-no-reentry = { file-cell }: qui { $name } rientra, ma con queste regole non si può. Importa di nuovo con le vostre, ad esempio limite=101 rientri=illimitati.
file-wrong-reentry = { file-cell }: { $name } rientra a «{ $value }», ma il totale più alto ancora in gioco è { $expected }. Correggilo, o importa di nuovo con il vostro limite.
file-no-such-heading = Nessuna colonna si chiama «{ $word }».

## Remarks in the preview

file-total-differs = { file-cell }: il totale di { $name } dice { $value }, ma la somma delle mani è { $sum }. Valgono le mani.{ file-times }
file-penalty-or-total = { file-cell }: «{ $value }» può essere la penalità o il nuovo totale. Ho contato una penalità di { $points }, che porta a { $total }. Se non è così, scrivi lì i punti della penalità, e i nuovi totali nella riga dopo.{ file-times }
file-bare-total = { file-row }: è la somma delle righe sopra, quindi l’ho presa come totale.{ file-times }
file-row-left-out = { file-row } («{ $value }»): non è una mano, l’ho saltata.{ file-times }
file-column-left-out = { file-cell }: «{ $value }» non sembra il nome di chi gioca, quindi ho saltato la colonna.{ file-times }
file-table-left-out = { file-row }: questa tabella non ha i punti dei giocatori, l’ho saltata.{ file-times }
file-only-zeros = { file-cell }: in questa partita { $name } ha solo zeri, quindi per me non ha giocato.{ file-times }
file-only-places = { file-row }: questa tabella ha solo vittorie o piazzamenti, senza punti.{ file-times }
file-tab-left-out = { file-row }: da qui in poi non ci sono nomi con dei punti sotto, ho saltato tutto.{ file-times }
file-no-closer = { file-cell }: manca il punteggio e nessuno ha 0. La conto come mano saltata; scrivi 0 per chi chiude.{ file-times }
file-single-hands = Ogni riga risulta una partita a sé. Se le righe sono mani, chiama Mano la colonna numerata.
file-month-first = Ho letto le date con il mese prima del giorno, per via di «{ $value }».
file-day-first = Ho letto le date come «{ $value }» con il giorno prima del mese.
file-undated =
    { $times ->
        [one] Una partita non ha una data completa, quindi va
       *[other] { $times } partite non hanno una data completa, quindi vanno
    } prima di tutte le altre.
file-repeated-game = Una partita compare due volte con lo stesso id: ne ho tenuta una.{ file-times }

## Questions

file-maybe-totals = { file-row }: da qui in poi i numeri non scendono mai. Sono totali progressivi, o i punti di ogni mano?
file-maybe-total = { file-row } («{ $value }»): questa riga è una mano, o riassume le altre?
file-maybe-finals = { file-row }: da qui in poi manca spesso lo 0 di chi chiude. Che cosa sono questi numeri?
file-maybe-player = { file-cell }: nella colonna «{ $value }» potrebbero non esserci dei punti. È di qualcuno che gioca?
file-unknown-column = { file-cell }: non capisco che cosa sia la colonna con «{ $value }». Se è di qualcuno che gioca, scrivi in cima il nome e rimandami il file.
file-maybe-reentry = { file-cell }: il totale scende da { $before } a { $value }. È un rientro? Se no, correggi il foglio.
file-maybe-gaps = { file-row }: questa partita supera il limite di mani, { $limit }. Le righe vuote separano le partite?
file-which-way = { file-cell }: «{ $value }» è qualcuno che gioca, o i giocatori sono in alto?
file-maybe-corrected = { $count ->
        [one] Una partita del file sembra la versione corretta della partita { $number }, che c’è già. La sostituisco?
       *[other] { $count } partite del file sembrano versioni corrette di partite che ci sono già, come la { $number }. Le sostituisco?
    }
file-maybe-relative = Chi è «{ $name }» in questo file?
file-what-column = { file-cell }: ogni riga ha il punteggio di una persona. A che cosa serve la colonna «{ $value }»?
file-which-points = { file-row }: in quale colonna sono i punti?

## Answers and other readings, as buttons

file-choice-points = Punti di ogni mano
file-choice-totals = Totali progressivi
file-choice-finals = Ogni riga è una partita
file-choice-gaps = Le righe vuote separano le partite
file-choice-sums = Non è una mano
file-choice-nosums = È una mano
file-choice-down = I giocatori sono di lato
file-choice-across = I giocatori sono in alto
file-choice-short = «{ $other }» è { $name }
file-choice-keep = { $name } gioca
file-choice-skip = Salta { $name }
file-choice-numbers = Mani o partite sono numerate in { $name }
file-choice-column = I punti sono in { $name }
file-choice-same = { $name } è { $other }
file-choice-new = { $name } è un’altra persona
file-choice-limit = Un rientro, fuori a { $name }
file-choice-add = Tieni entrambe
file-choice-replace = Sostituisci
file-choice-ours = Tieni la nostra versione
file-choice-settings = Usa quelle del file
file-choice-nosettings = Tieni le nostre
file-own-settings = Questo gruppo ha già le sue impostazioni. Le sostituisco con quelle del file?
file-both-changed = Ci sono modifiche sia in questo gruppo sia nel file. { $count ->
        [0] { "" }
        [one] La partita { $games } è diversa.{ " " }
       *[other] { $count } partite sono diverse, a cominciare da { $games }.{ " " }
    }{ $others ->
        [0] { "" }
       *[other] Stagioni, tornei o pagamenti diversi: { $others }.{ " " }
    }Tengo la nostra versione, o la sostituisco con quella del file? Il resto lo importo comunque.

## How a sheet was read: pieces of one sentence

file-read-points = punti di ogni mano
file-read-totals = totali progressivi
file-read-finals = solo totali finali
file-read-carried = totali che proseguono da una partita all’altra
file-read-beside = un totale accanto a ogni giocatore
file-read-marks = chiusure segnate senza lo 0
file-read-down = giocatori di lato
file-read-long = una riga per ogni punteggio
file-read-side-by-side = partite affiancate
file-read-gaps = righe vuote tra le partite
