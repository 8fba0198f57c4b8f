## Making a report

report = Report
report-heading = Report your play
report-of-pack = Show whoever made “{ $pack }” how it went, and where you got stuck.
report-of-campaign = Show the game’s makers how the journey went, and where you got stuck.
report-size =
    { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    } · { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }
report-holds = A report holds each board with your tries, moves, undos, hints and time, and nothing else. It goes nowhere until you send it.
report-copy = Copy
report-save = Save as a file
report-saved = Your report is ready to send: { $file }
report-copied = Copied: your report, in { $length } characters. Paste it into a message.
report-not-copied = The clipboard is not available. Save the report as a file.
file-not-made = The file could not be written: { $cause }

## Reading one

report-pasted = Pasted text
report-waits = The report is read. Open its pack in the editor to see it.
report-not-kept = The report is read, but could not be kept for next time: { $cause }
reports-not-forgotten = Some reports could not be deleted, and will be back next time: { $cause }
report-known = Some of that play had been read already. It counts once.
report-refused = { $file }: { $cause }
report-unreadable = it cannot be read: { $text }
report-none = there is no report in it; a player makes one with Report, on the pack’s map
report-cut-short = the report was cut short; copy all of it, or ask for it as a file
report-damaged = the report is damaged, or part of it is missing; copy it again, or ask for it as a file
report-newer = the report is from a newer version of the game; update the game
report-too-large = it is larger than the limit of { $number } MiB
report-too-many-levels = the report has more than the limit of { $number } levels
report-undecoded = line { $number }: a byte does not decode; save the file as UTF-8
report-malformed = line { $number }: { $text }; ask for the report again
report-bad-board = the board of the level “{ $text }” cannot be read
report-too-many-tries = the level “{ $text }” has no tries, or more than the limit of { $number }
report-long-try = a try at the level “{ $text }” is longer than the limit of { $number } bytes
report-repeated-level = the level “{ $text }” stands twice

## Someone else's moves

copy-solution = Copy a link to my solution
watch-offer =
    Someone has solved this in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }. Watching counts as a hint.
watch-progress = Replay · Move { $done } of { $moves }
watch-play = Watch
watch-pause = Pause
watch-try = Try it
watch-illegal = Move { $number } of this replay cannot be made, so here is the level alone.
watch-cut-short = This replay’s link was cut short, or is mistyped. Copy all of it.

## Clips

clip = Save a clip
clip-making = Making the clip…
clip-busy = Another clip is still being made.
clip-saved = The clip is ready to post: { $file }
clip-no-solution = This level has no solution to show.

## In the editor

editor-reports = Players’ reports
editor-reports-help = Whoever plays your pack can make a report, with the Report button on its map. Drop their files on this window, or paste what they send.
editor-open-reports = Open reports
editor-paste-report = Paste a report
editor-forget-others = Forget the others
editor-forget-for-good = the game's copies are deleted for good. A pasted report has no other.
editor-keep-reports = Keep them
editor-delete-reports = Delete them
editor-forget-reports = Forget the reports
editor-unreported = No report has this level.
editor-reports-elsewhere =
    { $count ->
        [one] One reported board is of another pack, or of a level that has been removed.
       *[other] { $count } reported boards are of other packs, or of levels that have been removed.
    }
editor-report-changed = The board has changed since this was played. Replays show the old one.
editor-replaying = Replaying the tries…
editor-won = Won
editor-won-by =
    Won by { $won } of { $players ->
        [one] 1 player
       *[other] { $players } players
    }
editor-computed = Computed
    .short = Comp.
editor-measured = Measured
    .short = Meas.
editor-time = Time
editor-difficulty-and-time = Difficulty, and the usual time
editor-unsound =
    { $count ->
        [one] One try does not replay, and is left out.
       *[other] { $count } tries do not replay, and are left out.
    }
editor-late = Players left out, since replaying took too long: { $count }
editor-wrong-turn =
    Commonest wrong turn, by { $players } of { $all }: { $way ->
        [robot] the robot ends at row { $row }, column { $column }.
        [left] move { $number }, left from row { $row }, column { $column }.
        [right] move { $number }, right from row { $row }, column { $column }.
        [up] move { $number }, up from row { $row }, column { $column }.
       *[down] move { $number }, down from row { $row }, column { $column }.
    }
    .watch = Watch the wrong turn
editor-gave-up =
    { $all } gave { $others ->
        [0] up
       *[other] up, { $players } of them
    } { $way ->
        [start] at the start.
        [robot] with the robot at row { $row }, column { $column }.
       *[moved] after move { $number }.
    }
    .watch = Watch where they gave up
editor-player = Player { $number } of { $count }
editor-try-number = Try { $number }
editor-try-won = won
editor-try-lost = lost
editor-try-left = unfinished
editor-try-count =
    { $count } { $what ->
        [bytes] { $count ->
            [one] byte
           *[other] bytes
        }
        [undos] { $count ->
            [one] undo
           *[other] undos
        }
        [hints] { $count ->
            [one] hint
           *[other] hints
        }
       *[moves] { $count ->
            [one] move
           *[other] moves
        }
    }
editor-bad-step = { $try }: step { $number }, “{ $step }”, does not replay.
editor-false-win = { $try } is said to win, and does not.
