## The map and the collection

continent = The Americas
pack-author = by { $author }
collection = Collection
left-nothing = Nothing left
left-stations =
    { $stations ->
        [one] One station left
       *[other] { $stations } stations left
    }
left-sidings =
    { $sidings ->
        [one] One siding left
       *[other] { $sidings } sidings left
    }
left-both =
    { $stations ->
        [one] One station
       *[other] { $stations } stations
    } and { $sidings ->
        [one] one siding
       *[other] { $sidings } sidings
    } left
arrival = { $pack }: line open!
arrival-gifts = Your train gains a carriage, and your collection a postcard.

## The daily boards

daily-junction = Daily junction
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
        [0] Win either to start a streak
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
endless-run = This run
endless-best = Best run
endless-deal = Deal again
