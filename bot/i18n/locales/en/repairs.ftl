## Repairs to the sheet, each shown before it is made.

offer-repairs = Other repairs…
repair-which = What needs putting right?
offer-repair-adjust = Add or take points
offer-repair-swap = Swap two counts
offer-repair-insert = A forgotten hand
offer-repair-penalty = A penalty
offer-late = Late re-entry: { $player }
repair-before-which = Which hand came just after the forgotten one?
repair-whose = For whom?
repair-with-whom = Swap the count of { $players } with whose?
repair-how-many = How many points?
repair-ask-insert = Reply with the counts of the forgotten hand { $number }, by name or in this order: { $players }.
repair-ask-reenter = Hand { $number } was played without { $players }, but I can put the re-entry before it. { $count ->
        [one] Reply with their count in that hand.
       *[other] Reply with their counts in hands { $number } to { $last }, with a - for any that they sat out.
    }
repair-hint-insert = { $players }
repair-hint-reenter = { $count ->
        [one] The count in hand { $number }, or - if they sat out
       *[other] One for each hand from { $number } to { $last }, with - if they sat out
    }
repair-field = The counts
offer-sat-out = Didn't play
repair-count = { $player }, hand { $number }: { $score }

repair-set = Correct hand { $number }?
repair-adjust = Change the count of { $players } in hand { $number }?
repair-swap = Swap the counts of { $players } in hand { $number }?
repair-insert = Insert a forgotten hand { $number }?
repair-penalty = Change the penalties of { $players }?
repair-reenter = Late re-entry for { $players }?
repair-delete = Delete hand { $number }?
repair-undo = Undo { $step }?
repair-undo-draft = Clear the half-entered hand?
repair-draft = Change the hand that is being entered to { $reading }?
repair-what = Hand { $number } is { $points }. What shall I do?
repair-before = Hand { $number } now: { $points }
repair-after = Hand { $number } would be: { $points }
repair-out = { $players } would be out.
repair-back = { $players } would be back in.
repair-lost-win = The win for { $players } would no longer stand.
repair-win = { $players } would win.
repair-or-next = Or is that the next hand?
offer-insert = Insert hand { $number }
offer-penalty = Write it down
offer-reenter = Re-enter
