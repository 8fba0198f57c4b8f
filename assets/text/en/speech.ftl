# What a screen reader says of a railway board.

spoken-board = A board of { $rows } rows and { $columns } columns.{ $trains ->
        [0] { "" }
        [one] { " " }One train has yet to go.
       *[other] { " " }{ $trains } trains have yet to go.
    }
spoken-row = Row { $row }: { $count ->
        [0] empty
       *[other] { $pieces }
    }.
spoken-piece = { $piece } in { $width ->
        [1] column { $first }
       *[other] columns { $first } to { $last }
    }{ $moves ->
        [never] { "" }
        [left] , which only goes left
        [right] , which only goes right
        [rails] , on { $rows }, which goes up and down, { $cost } a step
       *[both] , { $cost } a step
    }
spoken-free = free
spoken-cell = Row { $row }, column { $column }: { $there }.
spoken-selected = Selected: { $there }. Energy { $energy }.
spoken-rows =
    { $height ->
        [0] no rows
        [1] row { $first }
       *[other] rows { $first } to { $last }
    }
spoken-train = train { $letter } in column { $track }
spoken-train-waits = Train { $letter }, on track { $track }, { $rows ->
        [none] waits { $heading ->
            [down] above
           *[up] below
        } the board
       *[other] stands on { $rows }
    }, heading { $heading }.
spoken-train-needs = It needs { $rows } of its track empty.
spoken-train-will =
    { $rows ->
        [none] It will leave the board.
       *[other] It will stay on { $rows }.
    }
spoken-train-gone =
    { $rows ->
        [none] Train { $letter } has left.
       *[other] Train { $letter } has pulled in, and stays on { $rows } of track { $track }.
    }
