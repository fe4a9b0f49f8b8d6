## The links to the web page.

screen-title = { $table ->
        [0] I punti su uno schermo
       *[other] I punti su uno schermo · tavolo { $table }
    }
screen-score = Per segnare (o inquadra il codice QR):
screen-watch = Solo per guardare, magari sulla TV:
screen-tournament = Il torneo, per la TV: la classifica, chi siede dove e i punti di ogni tavolo.
screen-warning = Chi ha un link può usarlo. /schermo revoca li disattiva tutti e due.
screen-reset = I link di questo tavolo non funzionano più, e nemmeno quello del torneo. I loro schermi ora sono vuoti. Con /schermo ne hai di nuovi. I link di gestione restano validi, finché un admin non manda /schermo revoca tutto.
screen-usage = /schermo dà i link alla pagina di questo tavolo, /schermo torneo quello del torneo, /schermo gestisci quello riservato agli amministratori, e /schermo revoca li disattiva.
screen-off = La pagina web è spenta. Chi ospita il bot la accende con SCALA40_WEB=host:porta. Senza bot basta: scala40 web
screen-manage = Per gestire il gruppo da amministratore (tienilo per te):
screen-reset-all = I link di prima non funzionano più, a nessun tavolo: né per segnare, né per guardare, né per gestire. I loro schermi ora sono vuoti.
screen-denied = { $reason ->
        [locked] I punti sono bloccati: da questo link non si possono cambiare.
        [final] Quel risultato è definitivo. Si può cambiare solo dal link di gestione.
       *[other] Si può fare solo dal link di gestione.
    }
private-sent = Te l'ho mandato in privato.
private-not-sent = È solo per te, ma non posso ancora scriverti. Apri una chat privata con me e tocca Avvia, poi richiedilo qui, col tuo nome.
screen-knocked-out = fuori
screen-withdrawn = ritiro
screen-author = Schermo
screen-language = La lingua si sceglie dalla chat, con /lingua.
own-table-only = Uno schermo segna solo i punti del suo tavolo.
screen-gone = Non fa più parte di questa partita: non ho cambiato nulla.
screen-this-machine = Si apre solo su questo computer. Per i telefoni di casa: scala40 web --lan
screen-home-network = Si apre su ogni telefono, tablet o TV di questa rete. La connessione non è cifrata.
screen-no-network = Non trovo una rete di casa: questi link si aprono solo su questo computer.
screen-stop = Per finire, Ctrl-C. I punti restano salvati e questi link restano validi.

button-screen = Su uno schermo
button-manage-link = Link di gestione (admin)
go-to-score = Segna i punti
go-to-watch = Guarda
go-to-link = Apri
button-watch-code = QR per guardare
button-tournament-tv = Torneo sulla TV

command-screen = Mostra i punti su telefono, tablet o TV
usage-screen = revoca

## The page. It is sent every `page-*` message, and fills in their facts itself, so none may
## choose its wording by a fact.

page-connecting = Mi collego…
page-offline = Manca la connessione. Riprovo…
page-sending = Aspetto la connessione. Quello che hai scritto non si perde, e parte appena torna.
page-refused = Questo link non funziona
page-refused-why = È incompleto, o è stato revocato. Chiedine uno nuovo a chi te l'ha dato.
page-busy = Ci sono troppi schermi aperti. Riprovo…
page-watch-only = Questo link serve solo per guardare.
page-too-fast = Troppe modifiche in un minuto. Aspetta un attimo.
page-not-understood = Il bot non ha capito. Ricarica la pagina.
page-empty = Il tavolo è pronto
page-empty-score = Mescolate le carte e ditemi chi gioca.
page-empty-watch = I punti compaiono qui appena comincia una partita.
page-game-over = Partita finita
page-players = Giocatori
page-left = margine { $points }
page-last = { $points } nell'ultima mano
page-dealer = dà le carte
page-leader = in testa
page-winner = vince
page-reentries = Rientri: { $count }
page-place = { $place }º posto
page-standings = Classifica
page-hand = Mano
page-total = Totale
page-fix-cell = Correggi la mano { $number }, { $player }: { $points }
page-fix-hint = Tocca un numero per correggerlo.
page-delete-hand = Elimino la mano { $number }?
page-time-up = Tempo scaduto
page-too-old = Questo browser è troppo vecchio per mostrare i punti. Usane uno più recente, o una TV dal 2020 in poi.
page-too-old-to-score = Questo browser è troppo vecchio per segnare: da qui si può solo guardare.
page-tv = Mostra sulla TV
page-tv-how = Su un telefono che ha i punti aperti, tocca «Mostra sulla TV» e scrivi questo codice.
page-tv-open = Nel browser della TV, apri { $place }
page-tv-code = Codice sulla TV
page-tv-table = Mostra questo tavolo
page-tv-tournament = Mostra il torneo
page-tv-done = Ora è sulla TV
page-tv-wrong = Nessuna TV mostra questo codice. Ricontrolla: cambia ogni pochi minuti.
page-tv-too-many = Troppi codici sbagliati. Aspetta un minuto.
page-tv-failed = Non ha funzionato. Riprova.
page-bonus = bonus
page-joined = entra
page-penalty = penalità
page-chart = Il totale di ognuno, mano per mano. Gli stessi numeri sono sul foglio.
page-keys = Somma
page-erase = Togli l'ultimo tasto
page-send = Segna la mano
page-save = Salva
page-back = Indietro
page-meanwhile = Intanto la partita è cambiata
page-recorded = Questa mano è già segnata
page-go-ahead = Vado avanti lo stesso?
page-send-anyway = Sì, vai avanti
page-drop = Lascia perdere
page-nobody-closed = Mano senza chiusura
page-undo = Annulla mossa
page-redo = Ripristina
page-name = Nome
page-names-hint = Anna, o in coppia: Ida+Luca
page-add = Aggiungi
page-seated = Al tavolo, in ordine
page-remove = Togli { $player }
page-known = Hanno già giocato
page-no-winner = Chiudila senza vincitore
page-full-screen = Schermo intero
page-history = Storico
page-manage = Gestisci
page-locked = I punti sono bloccati
page-names-unread = Il bot non ha risposto. Riprova tra un attimo.
page-name-twice = { $name } c'è due volte. Se sono due persone, aggiungi un'iniziale a una delle due.
page-who-is = { $name } ha già giocato qui?
page-same-as = Sì, è { $player }
page-new-player = No, { $name } è un nome nuovo
page-continue = Va bene
