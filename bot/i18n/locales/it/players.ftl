## Seats, names and accounts.

which-offer = Possono rientrare { $players }. Chi rientra?
prompt-guest = Come si chiama? Rispondi a questo messaggio.
field-guest = Nome
who-joins = Chi arriva?
who-leaves = Chi se ne va?
who-deals = Tocca a { $player } dare le carte. Qualcun altro?
linked = Ciao { $player }! Ora puoi mandarmi anche solo i tuoi punti.
seats-usage = Per cambiare l'ordine nominali tutti: /posti { $seats }.
rename-usage = Scrivi il vecchio nome, poi il nuovo: /rinomina Ana Anna.
join-usage = Un giocatore alla volta: /entra Dino, o con i punti di partenza /entra Dino 40.
confirm-leave = Se { $player } se ne va, la partita finisce. Va bene?
nobody-out = Non è fuori nessuno: siete tutti in gioco.
seat-taken = { $player } è già qualcun altro. Chi ha quel posto può cambiarlo con /sono.
confirm-merge = { $old } e { $new } hanno account diversi, quindi forse sono due persone. Li unisco, in tutte le partite?
merge-needs-admin = Così tutti i risultati di { $old }, anche quelli definitivi, andrebbero a { $new }. Può farlo solo un admin.
swap-usage = Scrivi chi è seduto, poi chi prende il suo posto: /sostituisci { $name2 } Dino.

button-only-here = Solo in questa partita
button-merge = Sì, è la stessa persona
button-reenter = { $player } rientra
button-decline = { $player } resta fuori
button-guest = Un ospite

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
command-swap = Dà un posto a un altro, in questa partita
usage-swap = { $name2 } Dino

no-offers = Adesso non può rientrare nessuno. Dimmi un nome e ti spiego perché.
