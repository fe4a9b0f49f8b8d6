## Export and import.

export-usage = Choose a format: /export json, csv or xlsx.
exported = { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $parts ->
        [one] { "" }
       *[other] , file { $part } of { $parts }
    }. /import reads it back.
prompt-import = Reply to this message with the file: a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
import-attach = Attach the file to /import: a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
import-path = Give the file's path: /import games.csv. It can be a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
template = Put in your own names and points, then send it with /import.
template-name = scala40-template.csv
import-too-large = That file is too large: { $limit } MB at most. Split it, and import each part.
import-download = I could not get that file. Check it and try again.
import-into = Group: { $group }
import-found = To import: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
import-skipped = { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } already here.
import-nothing = Nothing new to import.
import-more-players = …and { $count } more.
import-new-names = New { $count ->
        [one] name
       *[other] names
    }: { $players }.
import-progress = Importing: { $done } of { $count }…
imported = Imported { $count ->
        [one] 1 game
       *[other] { $count } games
    }.

button-template = Get a template
button-import = Import
button-totals = Running totals
button-points = Points of each hand

command-export = Download the group's games
usage-export = json, csv or xlsx
command-import = Bring in old score sheets
usage-import = totals limit=201
