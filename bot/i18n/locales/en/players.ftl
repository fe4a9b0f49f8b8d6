## Seats, names and accounts.

which-offer = Who is coming back in? It could be { $players }.
prompt-guest = Reply with the guest's name.
field-guest = Name
who-joins = Who's joining?
who-leaves = Who's leaving?
who-deals = { $player } { VERB($people, "is", "are") } due to deal. Someone else?
linked = You are { $player }. You can send just your own count.
seats-usage = To change the order, name everyone: /seats { $seats }.
rename-usage = Give the old name, then the new: /rename Ana Anna.
join-usage = One player at a time: /join Dino, or with a starting total /join Dino 40.
confirm-leave = If { $player } { VERB($people, "leaves", "leave") }, the game ends. Go ahead?
nobody-out = Nobody is out: you are all still in.
seat-taken = { $player } is linked to someone else. They can pick another seat with /me.
confirm-merge = { $old } and { $new } are linked to different accounts, so they are probably two people. Make them one, in every game?
merge-needs-admin = That would give every result of { $old } to { $new }, final ones too. Only an admin can do that.
split-needs-admin = That would give { $old } back their results from { $new }, final ones too. Only an admin can do that.
swap-usage = Give who is seated, then who takes the seat: /swap { $name2 } Dino.

button-only-here = Only in this game
button-merge = Yes, one person
button-reenter = { $player } { VERB($people, "re-enters", "re-enter") }
button-decline = { $player } { VERB($people, "stays", "stay") } out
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

## The list of players, and each one's menus

command-players = Who is who: names, accounts, nicknames
usage-players = { $name1 }
players-title = Players
players-none = Nobody has played yet. Start with /new.
player-summary = { $player }: { $facts }
player-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
player-has-account = linked
player-retired = retired
player-last = Last game: { $date }
player-account = Account: { $name }
player-unnamed = Linked to an account that has kept no score yet.
link-unconfirmed = To rename, erase or withdraw { $player } without asking, this link needs an admin's confirmation.
link-granted = Confirmed: { $name } is the player { $player }.
player-unlinked = No account is linked to { $player } now.
whose-account = Who is { $player }?
prompt-account = Who is { $player }? Tap a name, or reply with a mention.
pick-account = Choose someone
prompt-new-name = Reply with the new name of { $player }.
whom-to-merge = Who is the same person as { $player }? That name is the one that stays.
confirm-same = Make { $old } and { $new } one player, called { $new }, in every game?
nicknames-of = Nicknames of { $player }: add one, or tap one to forget it.
prompt-nickname = Reply with a nickname for { $player }.
nickname-taken = { $nickname } already means { $player }.
too-many-nicknames = A player can be given up to { $limit } nicknames. Forget one first.
retired = { $player } is retired, and comes last in the lists until they play again. The results stay.
brought-back = { $player } is no longer retired.
request-owner = Confirm that { $name } is the player { $player }, and may rename or erase that player.
request-unlink = Unlink the account of { $player }.
request-retire = Retire { $player }, who would then be offered last for a new game.
request-bring-back = Bring { $player } back from retirement.

button-players = ‹ Players
button-to-player = ‹ { $player }
button-rename = Rename
button-merge-with = Merge…
button-nicknames = Nicknames
button-add-nickname = Add a nickname
button-link = Link…
button-unlink-player = Unlink
button-confirm-link = Confirm the link
button-retire = Retire
button-bring-back = Bring back
button-erase-player = Erase
