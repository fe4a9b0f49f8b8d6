## Seats, names and accounts.

which-offer = Possono rientrare { $players }. Chi rientra?
prompt-guest = Come si chiama? Rispondi a questo messaggio.
field-guest = Nome
who-joins = Chi arriva?
who-leaves = Chi se ne va?
who-deals = { VERB($people, "Dà", "Danno") } le carte { $player }. Oppure chi?
linked = Ciao { $player }! Ora puoi mandarmi anche solo i tuoi punti.
seats-usage = Per cambiare l'ordine nominali tutti: /posti { $seats }.
rename-usage = Scrivi il vecchio nome, poi il nuovo: /rinomina Ana Anna.
join-usage = Un giocatore alla volta: /entra Dino, o con i punti di partenza /entra Dino 40.
confirm-leave = Se { $player } { VERB($people, "se ne va", "se ne vanno") }, la partita finisce. Va bene?
nobody-out = Non è fuori nessuno: siete tutti in gioco.
seat-taken = { $player } ha già un altro account. Chi lo usa può cambiare posto con /sono.
confirm-merge = { $old } e { $new } hanno account diversi, quindi forse sono due persone. Unisco i due nomi, in tutte le partite?
merge-needs-admin = Così { $new } avrebbe anche tutti i risultati di { $old }, compresi quelli definitivi. Può farlo solo un admin.
split-needs-admin = Così { $old } riprenderebbe da { $new } i suoi risultati, compresi quelli definitivi. Può farlo solo un admin.
swap-usage = Scrivi chi lascia il posto, poi chi lo prende: /sostituisci { $name2 } Dino.

button-only-here = Solo in questa partita
button-merge = Sì, è la stessa persona
button-reenter = { $player } { VERB($people, "rientra", "rientrano") }
button-decline = { $player } { VERB($people, "resta", "restano") } fuori
button-guest = Un altro nome

command-reenter = Rientra in partita
usage-reenter = { $name2 }
command-decline = Resta fuori, senza rientrare
usage-decline = { $name2 }
command-join = Arriva qualcuno
usage-join = Dino
command-leave = Qualcuno se ne va
usage-leave = { $name2 }
command-me = Dimmi chi sei al tavolo
usage-me = { $name1 }
command-rename = Correggi o unisci un nome
usage-rename = Ana Anna
command-seats = Cambia l'ordine dei posti
usage-seats = { $seats }
command-dealer = Scegli chi dà le carte
usage-dealer = { $name2 }
command-swap = Sostituisci qualcuno, solo in questa partita
usage-swap = { $name2 } Dino

no-offers = Adesso non può rientrare nessuno. Dimmi un nome e ti spiego perché.

## The list of players, and each one's menus

command-players = Chi è chi: nomi, account e soprannomi
usage-players = { $name1 }
players-title = Giocatori
players-none = Non ha ancora giocato nessuno. Comincia con /nuova.
player-summary = { $player }: { $facts }
player-games =
    { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
player-has-account = con account
player-retired = non gioca più
player-last = Ultima partita: { $date }
player-account = Account: { $name }
player-unnamed = Ha un account collegato, che non ha ancora segnato punti.
link-unconfirmed = Per rinominare, cancellare o ritirare da un torneo { $player } senza chiedere, un admin deve confermare il collegamento.
link-granted = Confermato: { $name } gioca come { $player }.
player-unlinked = Ora { $player } non ha nessun account collegato.
whose-account = Chi è { $player }?
prompt-account = Chi è { $player }? Tocca un nome, o rispondi con una menzione.
pick-account = Scegli una persona
prompt-new-name = Qual è il nuovo nome di { $player }? Rispondi a questo messaggio.
whom-to-merge = Con quale altro nome compare { $player }? Resterà quello che scegli.
confirm-same = Unisco { $old } e { $new } sotto il nome { $new }, in tutte le partite?
nicknames-of = Soprannomi di { $player }: aggiungine uno, o toccane uno per toglierlo.
prompt-nickname = Che soprannome ha { $player }? Rispondi a questo messaggio.
nickname-taken = { $nickname } vuol già dire { $player }.
too-many-nicknames = A un giocatore si possono dare al massimo { $limit } soprannomi. Prima togline uno.
retired = { $player } va in fondo agli elenchi, finché non torna a giocare. I risultati restano.
brought-back = { $player } è di nuovo tra chi gioca.
request-owner = Confermare che { $name } gioca come { $player }, e può cambiare o cancellare quel nome.
request-unlink = Scollegare l'account di { $player }.
request-retire = Segnare che { $player } non gioca più, e mettere il nome in fondo agli elenchi.
request-bring-back = Rimettere { $player } tra chi gioca.

button-players = ‹ Giocatori
button-to-player = ‹ { $player }
button-rename = Rinomina
button-merge-with = Unisci…
button-nicknames = Soprannomi
button-add-nickname = Aggiungi un soprannome
button-link = Collega…
button-unlink-player = Scollega
button-confirm-link = Conferma il collegamento
button-retire = Non gioca più
button-bring-back = Torna a giocare
button-erase-player = Cancella i suoi dati
