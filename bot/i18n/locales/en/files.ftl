## Labels on an exported sheet. Import must recognise them: see sheets.toml.

file-label-game = Game
file-label-date = Date
file-label-hand = Hand
file-label-total = Total
file-label-reentry = Re-entry
file-label-join = Joins
file-label-penalty = Penalty
file-label-playing = in progress
file-label-abandoned = abandoned

## Pieces of the messages below

file-row =
    { $within ->
        [tab] Tab “{ $tab }”, row { $row }
       *[file] Row { $row }
    }
file-cell = { file-row }, column { $column }
file-times =
    { $times ->
        [one] {""}
       *[other] {" "}({ $times } such cases.)
    }
file-kinds = I read CSV, Excel (.xlsx, .xls), OpenDocument (.ods) and my own JSON exports.
file-way-out = Undo the edit, or delete its “scala40” rows (from row { $marker }, hidden in Excel) to import it as a new, plain sheet. To correct the game itself, use /fix.

## The wrong kind of file

file-is-empty = The file is empty.
file-is-pdf = That is a PDF. { file-kinds }
file-is-picture = That is a picture or a video. Type the scores into a sheet: { file-kinds }
file-is-database = That is a database: a backup goes back with “scala40 restore”. { file-kinds }
file-is-web-page = That is a web page or XML. { file-kinds }
file-is-binary = That is not text or a workbook. { file-kinds }
file-unknown-zip = That is a compressed file, but not a workbook. { file-kinds }
file-damaged-workbook = The workbook is damaged or too large, or has a password. Open it and save it again, as .xlsx or CSV, with no password.
file-no-games = I found no games. A sheet needs at least two names and their scores, with commas, semicolons or tabs between the cells.
file-only-winners = This sheet says who won, but has no points, so I can’t make games of it. I need each hand’s points, or each game’s final totals.

## Limits

file-unpacks-too-large = The workbook unpacks to more than { $limit } MB. Split it, or save it as CSV.
file-far-cell = The workbook covers too many cells, usually because of a stray one far from the scores. Delete the rows and columns beyond them, or copy them to a new file.
file-too-many-rows = { file-row }: the file goes past { $limit } rows, empty ones included. Split it, or delete what is far below the scores.
file-too-many-cells = The file has more than { $limit } filled cells. Split it.
file-too-wide = { file-row }: the sheet is too wide. The limit is { $limit } columns in use, and 12 players a game.
file-too-many-players = { file-row }: this game has more than { $limit } players.
file-too-many-names = { file-cell }: this column has more than { $limit } names.
file-too-many-hands = { file-row }: this game goes past the limit on hands, { $limit }. Tell games apart with a Game or Date column, or repeat the names.
file-long-name = { file-cell }: “{ $value }” is too long for a name. The limit is { $limit } characters.
file-high-score = { file-cell }: with “{ $value }” the hand is over the limit of { $limit }. If the row adds up the game, label it Total.

## The bot's own exports

file-foreign-json = That JSON is not a scala40 export.
file-broken-json = The JSON is broken or cut short at line { $line }. Export it again.
file-newer-version = That export comes from a newer scala40. Update this one first.
file-bad-id = Game { $game } in the file has no valid id.
file-bad-journal = Game { $game } in the file: step { $step } of its journal is not valid, or is past a limit.
file-same-id = Two different games in the file have the id { $id }.
file-marker-alone = { file-row }: this “scala40” row has no game above it under Game, Date and Hand. Put the header back, or delete the row.
file-marker-damaged = { file-row }: this game’s “scala40” rows are damaged. Export it again, or delete them (hidden in Excel) to import it as a new, plain sheet.
file-columns-moved = { file-row }: this export’s columns have been moved. Put them back in their order, or export it again.
file-edited = { file-cell }: it says “{ $value }”, but the export had “{ $expected }”. { file-way-out }
file-edited-rows = { file-row }: this game has gained or lost rows since the export. { file-way-out }

## People's own sheets

file-bad-quotes = { file-row }: a quotation mark is out of place, or never closed.
file-no-names-above = { file-row } has scores, but no names above it.
file-two-headers = { file-row } and row { $other } could both hold the names. Delete the one that doesn’t.
file-named-twice = { file-cell }: { $value } is there twice. Give each player one column.
file-bad-name = { file-cell }: “{ $value }” can’t be a name.
file-bad-score = { file-cell }: “{ $value }” is not a score. Write a whole number, 0 for a close, or a dash for sitting out. If the column is not a player’s, head it Notes.
file-unsaved-formula = { file-cell }: the formula has no saved result. Open the file in a spreadsheet and save it again.
file-lone-score = { file-cell }: this is the hand’s only score. An empty cell or a dash sits a player out, so write 0 for a close.
file-negative-score = { file-cell }: “{ $value }” is negative. If that is what the closer gets, import again with the rule, such as closer=collects or closer=-10.
file-wrong-closer = { file-cell }: by these rules the closer gets { $expected } for this hand, which “{ $value }” doesn’t match.
file-two-closers = { file-row } has two negative scores, but only one player can close.
file-bad-date = { file-cell }: “{ $value }” is not a date from { $first } to { $last }. Write day, month and year, as in 31/01/2024.
file-mixed-dates = “{ $day }” has the day first and “{ $month }” the month, so I can’t tell what “{ $either }” is. Write all dates one way.
file-bad-game = { file-cell }: “{ $value }” is not a game’s number or name.
file-hands-out-of-order = { file-cell }: hand { $value } is out of order. Keep each game’s rows together, numbered up from 1.
file-unknown-label = { file-cell }: I don’t know the label “{ $value }”. Write Penalty or Re-entry, or delete it and its points.
file-bad-penalty = { file-cell }: I can’t read the penalty “{ $value }”. Label the row Penalty, and write only the points in the player’s column.
file-final-penalty = { file-cell }: these are final totals, and I can’t tell whether they include the penalty of { $value }. Keep one total for each player and game, penalties included, and delete the other figures.
file-stray-row = { file-cell }: this penalty or re-entry has another date or game number than the hands beside it. Move it to its game.
file-after-total = { file-row } comes after a total. If it starts a new game, repeat the names above it; if not, label that total Subtotal.
file-total-falls = { file-cell }: the running total falls from { $before } to { $value }. Correct it, or repeat the names where a new game starts.
file-which-closer = { file-row }: more than one player has no score, so I can’t tell who closed. Write 0 for the closer.
file-no-reentry = { file-cell }: { $name } re-enters here, which these rules don’t allow. Import again with your own, such as limit=101 reentry=unlimited.
file-wrong-reentry = { file-cell }: { $name } re-enters on “{ $value }”, but the highest total still in is { $expected }. Correct it, or import again with your own limit.
file-no-such-heading = No column is headed “{ $word }”.

## Remarks in the preview

file-total-differs = { file-cell }: the total for { $name } says { $value }, but the hands add up to { $sum }. I go by the hands.{ file-times }
file-penalty-or-total = { file-cell }: “{ $value }” may be the penalty or the new total. I took the penalty as { $points }, which makes { $total }. If that is wrong, write the penalty’s points there, and the new totals in the next row.{ file-times }
file-bare-total = { file-row } adds up the rows above, so I took it as a total.{ file-times }
file-row-left-out = { file-row } (“{ $value }”) is not a hand, so I left it out.{ file-times }
file-column-left-out = { file-cell }: I didn’t take “{ $value }” for a player, and left the column out.{ file-times }
file-table-left-out = { file-row }: this table doesn’t hold players’ scores, so I left it out.{ file-times }
file-only-zeros = { file-cell }: { $name } has only zeros in this game, so I took them as not playing.{ file-times }
file-only-places = { file-row }: this table has only wins or places, and no points.{ file-times }
file-tab-left-out = { file-row }: from here on there are no names with scores under them, so I left it out.{ file-times }
file-no-closer = { file-cell }: no score, and nobody has 0. I took it as sitting out; write 0 for a close.{ file-times }
file-single-hands = Every row came out as a game of its own. If the rows are hands, head the numbered column Hand.
file-month-first = I read dates month first, because of “{ $value }”.
file-day-first = I read dates such as “{ $value }” day first.
file-undated =
    { $times ->
        [one] One game has no full date, so it goes
       *[other] { $times } games have no full date, so they go
    } before all others.
file-repeated-game = A game is in the file twice, with the same id: I kept one.{ file-times }

## Questions

file-maybe-totals = { file-row }: from here on the numbers never fall. Are they running totals, or each hand’s points?
file-maybe-total = { file-row } (“{ $value }”): is this row a hand, or does it sum up the others?
file-maybe-finals = { file-row }: from here on, few rows have a 0 for the closer. What are the numbers?
file-maybe-player = { file-cell }: the column “{ $value }” may be something other than points. Is it a player’s?
file-unknown-column = { file-cell }: I can’t tell what the column with “{ $value }” is. If it is a player’s, head it with their name and send the file again.
file-maybe-reentry = { file-cell }: the running total falls from { $before } to { $value }. Is it a re-entry? If not, correct the sheet.
file-maybe-gaps = { file-row }: this game goes past the limit on hands, { $limit }. Do blank rows separate the games?
file-which-way = { file-cell }: is “{ $value }” a player, or are the players across the top?
file-maybe-corrected = { $count ->
        [one] A game in this file looks like a corrected copy of game { $number }, which is already here. Replace it?
       *[other] { $count } games in this file look like corrected copies of games that are already here, such as game { $number }. Replace them?
    }
file-maybe-relative = Who is “{ $name }” in this file?
file-what-column = { file-cell }: each row has one player’s score. What is the column “{ $value }” for?
file-which-points = { file-row }: which column has the points?

## Answers and other readings, as buttons

file-choice-points = Points of each hand
file-choice-totals = Running totals
file-choice-finals = Each row is a whole game
file-choice-gaps = Blank rows separate games
file-choice-sums = It is not a hand
file-choice-nosums = It is a hand
file-choice-down = Players are down the side
file-choice-across = Players are across the top
file-choice-short = “{ $other }” is { $name }
file-choice-keep = { $name } is a player
file-choice-skip = Skip { $name }
file-choice-numbers = Hands or games are numbered in { $name }
file-choice-column = The points are in { $name }
file-choice-same = { $name } is { $other }
file-choice-new = { $name } is someone else
file-choice-limit = A re-entry, out at { $name }
file-choice-add = Keep both
file-choice-replace = Replace
file-choice-ours = Keep ours
file-choice-settings = Use the file’s
file-choice-nosettings = Keep our settings
file-own-settings = This group has settings of its own. Use the file’s instead?
file-both-changed = This group and the file have both changed. { $count ->
        [0] { "" }
        [one] Game { $games } differs.{ " " }
       *[other] { $count } games differ, starting with { $games }.{ " " }
    }{ $others ->
        [0] { "" }
       *[other] Seasons, tournaments or payments that differ: { $others }.{ " " }
    }Keep ours, or replace them with the file’s? The rest is imported either way.

## How a sheet was read: pieces of one sentence

file-read-points = each hand’s points
file-read-totals = running totals
file-read-finals = final totals only
file-read-carried = totals that carry on from game to game
file-read-beside = a running total beside each player
file-read-marks = closers marked without a 0
file-read-down = players down the side
file-read-long = a row for each player’s score
file-read-side-by-side = games side by side
file-read-gaps = blank rows between games
