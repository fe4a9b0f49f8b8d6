## What is stored about people, and erasing it.

forget-what =
    Nothing has been erased. What should go?
    • /forget me: your name and account.
    • /forget and a name: that player. /players lists them.
    • /forget group: every game, player and setting.
confirm-forget = Erase every game, player and setting of this group? This cannot be undone. /export makes a copy first, and /forget me erases only you.
forgotten = Done: I have erased all of this group's data.
button-erase = Yes, erase
button-unlink = Unlink my account
go-to-policy = The host's policy
button-erase-me = Erase me
button-erase-group = Erase the group
button-erase-too = Erase { $player } too
button-other-people = No, other people
button-forget = Yes, erase everything
command-forget = Erase you, a player or the whole group
usage-forget = me
privacy-title = What I store
privacy =
    • The group's name, language, house rules, games, notes, seasons and tournaments, and its players' names and nicknames.
    • For a linked player, the account's id or @name, as for anyone who teaches me a word such as “mum”.
    • For each step of a game, when it was taken, and the name and account id of whoever took it.
    • The ids of my own boards and questions, and of the messages that gave me points.
    • A fingerprint of each link from /screen. Whoever has a link sees that table's names and scores, until /screen reset.
    I keep no table talk. It all stays with whoever hosts me, until it is erased; their backups may hold it for longer. /export gives a copy.
privacy-policy = The host's policy: { $url }
not-linked = Your account is not linked to any player here.
unlinked = Your account is no longer linked to { $player }. /me links it again.
forget-anonymous = You are writing anonymously, so I cannot tell whom to erase. Send it as yourself.
confirm-forget-player = Erase the name, nicknames and account of { $player } from this group? The games stay whole, with a nameless seat. This cannot be undone.
confirm-forget-account = Erase your name and account from all that you entered in this group? This cannot be undone. If you also have a seat, say which first, with /me.
confirm-forget-link = Unlink your account, and erase it and your name from all that you entered in this group? This cannot be undone. The player { $player } is in results or titles that stand, so only an admin can erase that name too.
forget-which-author = I also have scores kept by { $names }. Tap whoever is { $player }, to erase that name and account too.
request-erase = Erase the player { $player }.
confirm-forget-author = Erase that person's name and account from all that they entered in this group? This cannot be undone.
erased-name = Anonymous
erased-player = Erased. That seat now shows as { $player }. Messages already in this chat are yours to delete.
erased-account = Erased. Messages already in this chat are yours to delete.
command-privacy = What is stored, and how to erase it
usage-privacy = { "" }
