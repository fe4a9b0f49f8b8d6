## Export and import.

export-usage = Choose a format: /export json, csv or xlsx.
exported = { $count ->
        [one] 1 game
       *[other] { $count } games
    }. /import reads it back.
export-started = Exporting { $count } games. You can keep playing meanwhile.
exported-part = File { $part }: { $done } of { $count } games so far. More is coming…
exported-last = File { $part }, the last: { $done } of { $count } games. /import reads each file back.
export-progress = Exporting: { $done } of { $count }…
file-bad-data = This export is damaged at “{ $where }”. Export the games again.
prompt-import = Reply to this message with the file: a score sheet (CSV, Excel or .ods), or one of my exports. Or paste the sheet’s rows.
import-attach = Attach the file to /import: a score sheet (CSV, Excel or .ods), or one of my exports.
import-rows = The names, then a line for each hand
import-path = Give the file's path: /import games.csv. It can be a score sheet (CSV, Excel or .ods), or one of my exports.
template = Put in your own names and points, then send it with /import.
template-name = scala40-template.csv
import-too-large = That file is too large: { $limit } MB at most. Split it, and import each part.
import-download = I could not get that file. Check it and try again.
import-into = Group: { $group }
import-found = To import: { $games ->
        [one] 1 game
       *[other] { $games } games
    }{ $hands ->
        [0] { "" }
        [one] , 1 hand
       *[other] , { $hands } hands
    }
import-read-as = Read as: { $how }.
import-first-game = { $hidden ->
        [0] First game:
       *[other] First game ({ $shown } hands shown, { $hidden } more):
    }
import-all-games = All games:
import-other-reading = { $reading }? Import with: { $word }
import-unanswered = Nothing was imported. Run the command again with your answer at its end.
import-answer-with = { $answer }: add { $word }
import-answer-prompt = Type the number of your answer, or nothing to stop:
import-answer-games = { $count ->
        [one] { $answer }:
       *[other] { $answer } (the first of { $count } games):
    }
import-creating = There is no group { $group } yet, so this import creates it.
import-nearest = The nearest existing group is { $group }.
import-no-such-names = “{ $word }” must be a name in the file, a colon, then one of the group’s players.
import-play-together = { $players } play in the same game, so they can’t be one person.
import-skipped = { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } already here.
import-nothing = Nothing new to import.
import-replacing = { $count ->
        [one] It replaces 1 game that is
       *[other] It replaces { $count } games that are
    } already here.
import-more-players = …and { $count } more.
import-more = { $count } more
import-new-names = New { $count ->
        [one] name
       *[other] names
    }: { $players }.
import-updating = Newer hands or corrections for { $count ->
        [one] game { $games }
       *[other] { $count } games: { $games }
    }.
import-removing = Seasons, tournaments or payments to take out, as the file has undone them: { $count }.
import-rules = The house rules become:
import-language = The language becomes { $name }.
import-lock = { $lock ->
        [all] Every table will be locked, as with /lock all.
        [chat] This chat will be locked, as with /lock.
       *[off] The lock will be lifted.
    }
import-kind = { $kind ->
        [nickname] Nicknames
        [retired] Retired players
        [taught] Words such as “mum”
        [owner] Confirmed links to accounts
       *[link] Links to accounts
    }
import-traits = { import-kind } to import: { $players }.
import-lost = { import-kind } to be replaced: { $players }.
import-no-links = The file’s links to accounts are left out: only the bot’s host can import those. Players can link again with /me.
import-maybe-erased = Someone was erased from this group. If a new name is theirs, importing brings it back.
import-progress = Importing: { $done } of { $count }… Nothing is stored until the end: if this stops, send the file again.
imported = Imported { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $updated ->
        [0] { "" }
       *[other] , and updated { $updated }
    }.
import-undo = /undo takes the import back. Later, an admin can do that from /history.
step-imported = the import
step-totalled = the final totals
imports-title = Imports
imports-line = { $date }: { $count ->
        [one] 1 game
       *[other] { $count } games
    }, imported by { $author }
confirm-remove-import = Remove these games from the history, the statistics and exports?
import-removed = Removed { $count ->
        [one] 1 game
       *[other] { $count } games
    }. If that was a mistake: /undo.

button-imports = Imports
button-remove-import = Remove { $number }
button-remove-games = Remove the games
button-paste = Paste the rows
button-template = Get a template
button-import = Import

command-export = Download the group's games
usage-export = xlsx
command-import = Bring in old score sheets
usage-import = totals limit=201
