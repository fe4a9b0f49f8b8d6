## Seats, names and accounts.

which-offer = Who is coming back in? It could be { $players }.
prompt-guest = Reply with the guest's name.
field-guest = Name
who-joins = Who's joining?
who-leaves = Who's leaving?
who-deals = { $player } is due to deal. Someone else?
linked = You are { $player }. You can send just your own count.
seats-usage = To change the order, name everyone: /seats { $seats }.
rename-usage = Give the old name, then the new: /rename Ana Anna.
join-usage = One player at a time: /join Dino, or with a starting total /join Dino 40.
confirm-leave = If { $player } leaves, the game ends. Go ahead?
nobody-out = Nobody is out: you are all still in.
seat-taken = { $player } is linked to someone else. They can pick another seat with /me.
confirm-merge = { $old } and { $new } are linked to different accounts, so they are probably two people. Make them one, in every game?
merge-needs-admin = That would give every result of { $old } to { $new }, final ones too. Only an admin can do that.
swap-usage = Give who is seated, then who takes the seat: /swap { $name2 } Dino.

button-only-here = Only in this game
button-merge = Yes, one person
button-reenter = { $player } re-enters
button-decline = { $player } stays out
button-guest = A guest

command-reenter = Come back in
usage-reenter = { $name2 }
command-decline = Stay out
usage-decline = { $name2 }
command-join = Someone joins
usage-join = Dino
command-leave = Someone leaves
usage-leave = { $name2 }
command-me = Say which player you are
usage-me = { $name1 }
command-rename = Correct a name, or make two into one
usage-rename = Ana Anna
command-seats = Change the seat order
usage-seats = { $seats }
command-dealer = Choose who deals
usage-dealer = { $name2 }
command-swap = Give a seat to someone else, in this game
usage-swap = { $name2 } Dino

no-offers = Nobody can re-enter right now. Give me a name and I will say why.
