## The map and the collection

continent = The Americas
pack-author = by { $author }
collection = Collection
sidings = Sidings
siding-opened = A siding leaves the line here: an optional, harder level on the map, whose stars are counted apart.
siding-entered = This is a siding: an optional, harder level, whose stars are counted apart.
depot = Depot
depot-leave = The line
changed = Changed
level-changed = This level's board has changed since you won it. Your old result returns if the old board does.
locked = Locked: { $level }
locked-ahead = It opens when you win “{ $level }” ({ $pack }), or a main level after it.
locked-siding = This siding opens when you win “{ $level }” ({ $pack }).
locked-depot = The depot opens when the line reaches this country.
left-nothing = Nothing left
left-stations =
    { $stations ->
        [one] One level left
       *[other] { $stations } levels left
    }
left-sidings =
    { $sidings ->
        [one] One siding left
       *[other] { $sidings } sidings left
    }
left-both =
    { $stations ->
        [one] One level
       *[other] { $stations } levels
    } and { $sidings ->
        [one] one siding
       *[other] { $sidings } sidings
    } left
arrival = { $pack }: line open!
arrival-gifts = Your train gains a carriage, and your collection a postcard.

## The daily boards

daily-junction = Daily junction
daily-station = Daily station
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
daily-name = { $day } { month-name } { $year }
daily-month = { month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
earlier-month = Previous month
later-month = Next month
daily-streak =
    { $days ->
        [0] Win any one to start a streak
        [one] A streak of one day
       *[other] A streak of { $days } days
    }
daily-copy = Copy result
daily-copied = Your result is copied. It gives nothing away.
daily-not-copied = The clipboard is not available.

## Endless play

endless-help = A new board every time. Your run grows with each win, and ends if you deal again without one.
endless-heading = Endless · difficulty { $difficulty }
endless-lines = Lines
endless-junctions = Junctions
endless-stations = Stations
endless-run = This run
endless-best = Best run
endless-deal = Deal again

## The notebook

notebook = Notebook
notebook-count = Notebook · { $found } / { $ideas }
notebook-empty = Most levels are built on an idea. Win one with three stars, and its idea is written here, with fresh boards to try it on.
notebook-unfound = Not found yet
notebook-again = Watch again
notebook-fresh =
    { $won ->
        [0] A fresh board
       *[other] A harder board · { $won } won
    }
notebook-news =
    New in the notebook: { $idea }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
rehearsed-knot = Cleared in rehearsal for { $spent }. { $idea }
