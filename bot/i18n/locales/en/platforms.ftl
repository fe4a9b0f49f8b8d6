## What Telegram and Discord need said: descriptions, options, delays and missing files.

bot-short-description = Keeps the score at Scala 40. You play the cards, I do the sums.
bot-description =
    I keep the score at Scala 40.
    Play with real cards, and tap or type the points after each hand. I do the sums, and say who is out and who wins.
    Add me to your group, or keep score right here.
leads = { $players } { VERB($people, "leads", "lead") }.
play-again = Another game?
held-back = ⏳ Telegram makes me wait { $seconds } s.
saved-hand = Hand { $number } is saved: { $points }.
file-banned = I'm not allowed to send pictures or files here. An admin can change that in the chat's permissions.
file-not-sent = The file didn't get through. Ask me again in a moment.
option-text = text
option-table = Which table, if there are several. Example: table=2
option-file = A score sheet (CSV or Excel), or an export
example = Example:
takes = { $command ->
        [new] Who is playing, in seat order.
        [rematch] Any rules to change.
        [hand] The points, in seat order or by name.
        [fix] The hand's number, then the right points.
        [end] "round", to play until the round is complete.
        [note] The line to keep.
        [settle] Which games to count, or "paid".
        [cancel] The number of a past game.
        [sheet] The number of a past game.
        [chart] The number of a past game.
        [history] A player, a period, or a game's number.
        [reenter] Who is coming back in.
        [decline] Who is staying out.
        [join] Who is joining, and at what total.
        [leave] Who is leaving.
        [seats] Everyone, in the order you sit.
        [dealer] Who deals, or "random".
        [me] Your name at the table.
        [rename] The old name, then the new one.
        [rules] A preset, or the rules to change.
        [count] The cards left in hand.
        [open] The melds, with commas between them.
        [stats] Whose figures to show.
        [leaderboard] Which games to count.
        [export] The kind of file.
        [import] How to read the file.
        [language] The language.
        [swap] Who is seated, then who takes the seat.
        [log] The number of a past game.
        [lock] Add "all" for every table.
        [forget] "me", a player, or "group".
        [players] Whose details to show.
        [season] A new season's name and points, "post", "rename", "dates" or "end".
        [tournament] Who is playing, then the system and the rounds.
        [screen] "reset", to revoke the links.
        [help] A topic or a command.
       *[other] What follows the command.
    }

button-board = ‹ Board
