## Seats, names and accounts.

which-offer = Who? The offer is open for { $players }.
prompt-guest = Reply with the guest's name.
field-guest = Name
who-joins = Who joins?
who-leaves = Who leaves?
who-deals = It's the turn of { $player } to deal. Someone else?
linked = You are { $player }. You can send just your own count.
seats-usage = To change the order, name everyone: /seats Anna Dino Bruno.
rename-usage = Give the old name, then the new: /rename Ana Anna.
join-usage = One player at a time: /join Dino, or with a starting total /join Dino 40.
confirm-leave = If { $player } leaves, the game ends. Go ahead?
nobody-out = Nobody is out, so there is no re-entry to answer.
seat-taken = { $player } is linked to someone else. They can pick another seat with /me.
locked-elsewhere = { $player } is in a locked game at another table. Ask there, or ask an admin.
confirm-merge = { $old } and { $new } are linked to different accounts, so they are probably two people. Make them one, in every game?
merge-needs-admin = That would give every result of { $old } to { $new }, final ones too. Only an admin can do that.
swap-usage = Give who is seated, then who takes the seat: /swap Carla Dino.

button-only-here = Only in this game
button-merge = Yes, one person
button-reenter = { $player } re-enters
button-decline = { $player } stays out
button-guest = A guest

command-reenter = Come back in
usage-reenter = Carla
command-decline = Stay out
usage-decline = Carla
command-join = Add a player
usage-join = Dino
command-leave = Take a player out
usage-leave = Dino
command-me = Say which player you are
usage-me = Anna
command-rename = Mend or merge a name
usage-rename = Ana Anna
command-seats = Change the seat order
usage-seats = Anna Dino Bruno
command-dealer = Choose who deals
usage-dealer = Bruno
command-swap = Give a seat to someone else, in this game
usage-swap = Carla Dino

no-offers = Nobody can re-enter right now. Give me a name and I will say why.
