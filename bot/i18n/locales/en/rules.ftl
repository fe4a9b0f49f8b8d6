## House rules, as phrases that serve both as lines and as buttons.

rules-title = House rules
rules-hint = Tap one to change it, or type /rules limit=201.
rules-saved = Saved for the next games
rules-not-applied = The game that just finished stays as it is, unless you say so.
confirm-rules = That would end the game now. Go ahead?
ask-limit = Do you play differently? Tap Rules, or just play on.
ask-unopened = { $rule }. Is it different at your table?
button-play-on = Play on without a limit
button-stake = Play for a stake…
button-change-stake = Change the stake…
stake-one-game = For this game and its rematches.
button-other-rule = Change that rule…
button-apply = Apply to that game
rule-limit = { $kind ->
        [off] No limit
       *[other] Out at { $value }
    }
rule-hands = { $kind ->
        [off] No fixed number of hands
        [single] 1 hand
       *[other] { $value } hands
    }
rule-reentry = { $kind ->
        [none] No re-entry
        [single] 1 re-entry
        [unlimited] Unlimited re-entries
       *[other] { $value } re-entries
    }
rule-lastchance = { $kind ->
        [on] Re-entry even against one survivor
       *[other] Re-entry only while two are in
    }
rule-unopened = { $kind ->
        [double] Unopened pays twice the cards
        [count] Unopened pays the cards
       *[other] Unopened pays { $value }
    }
rule-closer = { $kind ->
        [collects] The closer collects what the others pay
        [none] The closer scores 0
       *[other] The closer scores -{ $value }
    }
rule-inhand = { $kind ->
        [double] Closing in hand doubles everything
        [double-cards] Closing in hand doubles cards only
        [plus] Closing in hand: others pay { $value } more
        [minus] Closing in hand: { $value } off for the closer
       *[other] Closing in hand changes nothing
    }
rule-joker = A joker costs { $value }
rule-ace = An ace costs { $value }
rule-opening = { $value } points to open
rule-minrun = Runs of { $value } cards or more
rule-setace = Aces in a set open for { $value } each
rule-meldjokers = { $kind ->
        [none] No joker in a meld
        [single] 1 joker in a meld
       *[other] Up to { $value } jokers in a meld
    }
rule-twins = { $kind ->
        [on] A set may repeat a suit
       *[other] A set needs different suits
    }
rule-name-limit = Limit
rule-name-hands = Hands
rule-name-reentry = Re-entry
rule-name-lastchance = Last chance
rule-name-unopened = Unopened
rule-name-closer = Closer
rule-name-inhand = In hand
rule-name-joker = Joker
rule-name-ace = Ace
rule-name-opening = Opening
rule-name-minrun = Runs
rule-name-setace = Ace in a set
rule-name-meldjokers = Meld jokers
rule-name-twins = Twin cards
unknown-rule = I don't know the rule "{ $key }". Write it like limit=201, or see them all with /rules.
bad-rule-value = { $key } cannot be "{ $value }"{ $span ->
        [none] { "" }
       *[other] { " " }(numbers: { $span })
    }. Try { $examples }.
two-presets = Pick just one of classic, free and collect.
hands-already-played = You have already played { $limit } hands, so hands cannot be lower.


command-rules = See or change the house rules
usage-rules = limit=201 reentry=2

presets =
    Or take a ready-made set:
    • Classic: out at 101, one re-entry, the last one in wins
    • Free play: nobody goes out, stop when you like, lowest total wins
    • Closer collects: the closer takes off what the others pay; no re-entry, and melds differ
button-preset-classic = Classic
button-preset-free = Free play
button-preset-collect = Closer collects
button-rules-other = Other rules
button-rules-melds = Opening and melds
