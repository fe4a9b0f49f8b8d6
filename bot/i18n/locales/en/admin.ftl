## Language, locks and erasing.

confirm-forget = Erase every game, player and setting of this group? This cannot be undone. /export makes a copy first.
forgotten = Done: I have erased all of this group's data.
lock-on = Locked: only whoever started the game, linked players and admins can change scores. /unlock lifts it.
lock-off = Unlocked: anyone here can keep score.
language-name = English
language-which = Which language?
language-set = From now on I speak English here.
language-unknown = I speak English and Italian: /language en or /language it.

button-forget = Yes, erase everything

command-language = English or Italian
usage-language = it
command-lock = Limit who may change scores
usage-lock = { "" }
command-unlock = Let anyone keep score
usage-unlock = { "" }
command-forget = Erase this group's data
usage-forget = { "" }
