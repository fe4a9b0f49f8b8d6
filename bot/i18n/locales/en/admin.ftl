## Language, locks and erasing.

lock-on = Locked: only whoever started the game, linked players and admins can change scores. /unlock lifts it.
lock-off = Unlocked: anyone here can keep score.
language-name = English
language-which = Which language?
language-set = From now on I speak English here.
language-unknown = I speak { $names }. For example: /language it

lock-all-on = Everything is locked. At every table only whoever started the game, linked players and admins change scores, and only admins change the rules, the language and other people's names. An admin's /unlock lifts it.
lock-usage = I don't know "{ $word }" here. /lock locks this chat, /lock all the whole group, and /unlock lifts either.

command-language = English or Italian
usage-language = it
command-lock = Limit who may change scores
usage-lock = all
command-unlock = Let anyone keep score
usage-unlock = { "" }
