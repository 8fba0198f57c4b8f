# What a screen reader says of a railway board.

spoken-board = A board of { $rows } rows and { $columns } columns.{ $trains ->
        [0] { "" }
        [one] { " " }A train waits on track { $tracks }.
       *[other] { " " }Trains wait on tracks { $tracks }.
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
       *[both] , { $cost } a step
    }
spoken-free = free
spoken-cell = Row { $row }, column { $column }: { $there }.
spoken-selected = Selected: { $there }. Energy { $energy }.
