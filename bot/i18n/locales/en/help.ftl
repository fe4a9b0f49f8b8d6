## The greeting and the help.

greeting =
    Hi! I keep the score of Scala 40.
    You play with real cards, and tell me the points after each hand.
    I do the sums, and say who is out and who wins.
terminal-hint = Type #1 to pick a choice, /help for the commands, /quit to leave.
help-intro =
    You play the cards, I keep the score.
    • /new starts a game: tap who is playing, or add their names.
    • After each hand tap Next hand, or send /hand { $counts }, in seat order.
    • /undo takes back any mistake.
help-unknown = I have no help on that. Try /help game, /help typing, or a command such as /help fix.
help-typing =
    After /hand, in a reply to me, or on its own in a private chat:
    • in seat order: { $counts }
    • by name: { $name1 } closed, { $name2 } 25
    • cards or sums: { $name2 } K Q 5, { $name1 } 10+10+5
    • { $name2 } unopened
    • { $name1 } closed in hand, or x2 at the end
    • { $name2 } sat out, or a dash: { $dashed }
    One player at a time works too. After /me { $name1 } you can send just your own count. On Telegram, editing your message corrects the hand.
    Plain words work too: “who deals?”, “undo”, “sorry, { $name2 } had 35”.
help-game =
    The aim is to get rid of your cards. Take two French decks with two or four jokers (three decks for more than six players) and deal 13 cards each. The player on the dealer's left begins.

    On your turn draw a card, from the stock or the top of the discards (some houses allow the discard only once you have opened). Lay down what you can, then discard one card.

    A run is { $minrun } or more cards in a row in one suit; the ace goes below the 2 or above the king, never between. A set is { $twins ->
        [on] 3 to 8 cards of one rank, in any suits
       *[other] 3 or 4 cards of one rank, in different suits
    }. A joker stands for any card. { $jokers }.

    To open, lay down melds worth at least { $opening } in one turn; /open checks them. Until then you may not add to anyone's melds. Many houses then let you swap a laid joker for its real card, and use it at once.

    You close by discarding your last card, so two cards in hand can leave you stuck. Closing "in hand" is doing it all in one turn (in some houses, without that discard). If the stock runs out, reshuffle the discards, or stop and all count.

    The others count what they hold: joker { $joker }, ace { $ace }, J, Q and K 10, the rest their number. Low is good.

button-help = Help
button-other-language = Italiano
button-help-game = How to play
button-help-typing = Typing a hand
button-help-commands = Commands
button-commands-evening = An evening's play
button-commands-game = More about a game
button-commands-results = Past games
button-commands-group = Names and settings
button-commands-club = For clubs

command-help = How I work, and how to play
usage-help = typing
command-start = Say hello
usage-start = { "" }

reply-to-board = After each hand tap Next hand, or reply to this message with the points in seat order: { $counts }
help-replies = In a group, reply to the board: another bot can swallow a bare command, but a reply always reaches me.
help-one-command = For an example, ask about one: /help fix
help-topics = game typing mistakes commands
help-mistakes =
    • /undo takes back the last step, as often as you like, and /redo puts it back.
    • On the pad, ⌫ takes back the last answer.
    • An older hand: /fix 2 { $name2 } 40, or tap More… and Fix a hand.
    • Or just say it: take 5 off { $name2 }, swap { $name1 } and { $name2 }, we forgot a hand.
    • A misspelt name: /rename, with the old name and the new.
button-help-mistakes = Fixing mistakes
