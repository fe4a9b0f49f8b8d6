## Seats, names and accounts.

which-offer = Chi? Possono rientrare { $players }.
prompt-guest = Rispondi con il nome dell'ospite.
field-guest = Nome
who-joins = Chi entra?
who-leaves = Chi si ritira?
who-deals = Tocca a { $player } dare le carte. Qualcun altro?
linked = Sei { $player }. Puoi mandare anche solo i tuoi punti.
seats-usage = Per cambiare l'ordine nominali tutti: /posti Anna Dino Bruno.
rename-usage = Scrivi il vecchio nome, poi il nuovo: /rinomina Ana Anna.
join-usage = Un giocatore alla volta: /entra Dino, o con i punti di partenza /entra Dino 40.
confirm-leave = Se { $player } si ritira, la partita finisce. Procedo?
nobody-out = Non è fuori nessuno: non ci sono rientri in sospeso.
seat-taken = Il posto di { $player } è collegato a un altro account. Chi lo occupa può sceglierne un altro con /sono.
locked-elsewhere = { $player } è in una partita bloccata a un altro tavolo. Chiedi lì, o a un admin.
confirm-merge = { $old } e { $new } hanno account diversi, quindi forse sono due persone. Li unisco, in tutte le partite?
merge-needs-admin = Così tutti i risultati di { $old }, anche quelli definitivi, andrebbero a { $new }. Può farlo solo un admin.
swap-usage = Scrivi chi è seduto, poi chi prende il suo posto: /sostituisci Carla Dino.

button-only-here = Solo in questa partita
button-merge = Sì, è la stessa persona
button-reenter = { $player } rientra
button-decline = { $player } resta fuori
button-guest = Un ospite

command-reenter = Rientra in partita
usage-reenter = Carla
command-decline = Rinuncia al rientro
usage-decline = Carla
command-join = Aggiungi un giocatore
usage-join = Dino
command-leave = Ritira un giocatore
usage-leave = Dino
command-me = Dimmi chi sei al tavolo
usage-me = Anna
command-rename = Correggi o unisci un nome
usage-rename = Ana Anna
command-seats = Cambia l'ordine dei posti
usage-seats = Anna Dino Bruno
command-dealer = Scegli chi dà le carte
usage-dealer = Bruno
command-swap = Dà un posto a un altro, in questa partita
usage-swap = Carla Dino

no-offers = Adesso non può rientrare nessuno. Dimmi un nome e ti spiego perché.
