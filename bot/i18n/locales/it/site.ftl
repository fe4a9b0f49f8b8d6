### The group's web pages. As with `page-*`, the page fills in the facts, so none may choose its
### wording by a fact.

## Sections, and what every view may say.

site-to-table = Al tavolo
site-games = Partite
site-leaderboard = Albo d'oro
site-players = Giocatori
site-debts = Conti
site-tournament = Torneo
site-tables = Tavoli
site-files = File
site-period = Periodo
site-player = Nome
site-saved = Salvato.
site-undone = Modifica annullata.
site-try-again = Riprova
site-no-answer = Il bot non ha risposto.
site-unsure = È caduta la connessione. Prima di riprovare, controlla se la modifica è stata salvata.
site-not-allowed = Questo link non apre lo storico.
site-too-fast = Troppe richieste in un minuto. Aspetta un attimo.

## Games.

site-game = Partita { $number }
site-game-count = Partite: { $count }
site-no-games = Qui non c'è ancora nessuna partita
site-no-games-why = Le partite compaiono qui appena cominciano.
site-in-round = { $name }, turno { $number }
site-later = Più recenti
site-earlier = Più vecchie
site-void = Elimina la partita
site-restore = Recupera la partita

## The leaderboard.

site-order = Ordine
site-by-wins = Per vittorie
site-by-rate = Per percentuale
site-by-average = Per media
site-by-rating = Per livello
site-won = Vinte
site-played = Giocate
site-average = Media
site-rating = Forza
site-points = Punti
site-results = Prove
site-no-results = Nessun risultato in questo periodo
site-no-results-why = Contano solo le partite finite.
site-league-points = Punti per piazzamento: { $points }.
site-league-best = Contano le prove migliori, fino a { $count }.
site-league-min = Prove che servono per entrare in classifica: { $count }.
site-few-games = Chi ha giocato poche partite non ha ancora un livello, e viene dopo gli altri.
site-inactive = In corsivo chi non gioca da un anno, e per questo è in fondo.

## Players.

site-no-players = Non ha ancora giocato nessuno
site-edit = Modifica
site-edit-player = Modifica { $player }
site-rename = Rinomina
site-rename-player = Rinomina { $player }
site-new-name = Nuovo nome
site-renamed = Nome cambiato in tutte le partite.
site-is-close = { $name } somiglia al nome di un altro giocatore. È la stessa persona?
site-only-rename = No, cambia solo il nome
site-merge = Unisci
site-merge-player = Unisci { $player }
site-merge-into = È la stessa persona di
site-merged = Ora sono una persona sola.
site-retire = Non gioca più
site-retire-why = Chi non gioca più tiene i suoi risultati, e per le nuove partite finisce in fondo all'elenco.
site-bring-back = Torna a giocare
site-retired = non gioca più
site-place = Posizione per vittorie
site-wins = Partite vinte
site-win-rate = Percentuale di vittorie
site-wins-among = Vinte in { $count }
site-average-hand = Media a mano
site-worst-hand = Mano peggiore
site-closed = Mani chiuse
site-in-hand = Chiusure in mano
site-unopened = Mani senza aprire
site-reentries = Rientri
site-comebacks = Vittorie dopo un rientro
site-streak = Vittorie di fila
site-best-streak = Serie migliore

## Debts.

site-pays = { $player } paga { $name }
site-paid = Pagato
site-marked-paid = Segnato come pagato.
site-payments = Già pagati
site-has-paid-to = { $player } ha pagato { $name }
site-not-paid = Annulla
site-all-square = Nessuno deve niente
site-more-debts = Ci sono debiti più vecchi. Per vederli scegli il loro anno o la loro stagione.
site-winnings = Vincite e perdite, pagate o no

## Tables.

site-table = Tavolo { $number }
site-table-elsewhere = Tavolo { $number }, altra chat
site-table-free = Ancora nessuna partita.
site-another-table = Un altro tavolo
site-playing = in gioco
site-finished = finita
site-link = Link e codice QR
site-link-for = A cosa serve il link
site-to-score = Per segnare
site-to-watch = Solo per guardare
site-open = Apri
site-code = Codice QR
site-print-codes = Stampa i codici QR
site-scan = Inquadralo per segnare i punti.

## Files.

site-export = Esporta
site-export-why = Tutte le partite del gruppo, in un file che si può importare di nuovo.
site-export-xlsx = File Excel
site-export-csv = Tabella CSV
site-export-json = JSON, con ogni mossa
site-import = Importa
site-import-why = Un foglio dei punti (CSV, Excel o .ods) o un'esportazione, fino a { $count } MB. Prima di salvare vedi cosa contiene.
site-choose-file = Scegli un file, o trascinalo qui
site-template = Scarica un foglio da compilare
site-too-large = Il file supera { $count } MB.
site-imported = Importato.

## The organiser's desk.

site-no-tournament = Ancora nessun torneo
site-tournament-why = Tu raccogli i nomi, il bot sorteggia i tavoli e tiene la classifica.
site-new-tournament = Nuovo torneo
site-sign-up = Iscrizioni
site-signed-up = Iscritti: { $count }
site-field-size = Servono da 4 a 64 giocatori o coppie.
site-names = Nomi
site-names-hint = Anna, Bruno, Ida+Luca
site-new = nome nuovo
site-terms = Come si gioca
site-title = Titolo
site-format = Formula
site-system = Sistema
site-swiss = Danese
site-knockout = Eliminazione diretta
site-league = Girone
site-seats = Posti per tavolo
site-rounds = Turni
site-advance = Quanti passano il turno a ogni tavolo
site-rank = Classifica
site-rank-score = Per piazzamenti ai tavoli
site-rank-points = Per meno punti
site-fees = Quota e premi
site-fee = Quota d'iscrizione
site-prizes = Percentuale delle quote per ogni posto
site-has-paid = { $player } ha pagato
site-all-paid = Hanno pagato tutti
site-draw-first = Sorteggia il primo turno
site-drawn = Turno sorteggiato.
site-redraw = Rifai il sorteggio
site-redraw-to-seat = Fatto. Perché giochino già in questo turno, rifai il sorteggio.
site-print = Stampa
site-until = Fino alle { $name }
site-entrant-hint = Tocca un nome per un ritiro, una penalità o un'altra modifica.
site-add = Aggiungi giocatori
site-skip = Salta il prossimo turno
site-rejoin = Torna in gara
site-withdraw = Si ritira
site-trade = Cambia posto
site-trade-with = Scambia il posto con
site-penalty = Penalità
site-bonus = Bonus
site-size-points = Quanti punti
site-size-score = Quanto (una vittoria vale 1)
site-reason = Motivo
site-extend = Più tempo
site-minutes = Minuti
site-all = Tutti
site-tv = Link per la TV
site-end = Chiudi il torneo
