# Lo que un lector de pantalla dice de un tablero.

spoken-board = Un tablero de { $rows } filas y { $columns } columnas.{ $trains ->
        [0] { "" }
        [one] { " " }Un tren espera en la vía { $tracks }.
       *[other] { " " }Hay trenes esperando en las vías { $tracks }.
    }
spoken-row = Fila { $row }: { $count ->
        [0] vacía
       *[other] { $pieces }
    }.
spoken-piece = { $piece } en { $width ->
        [1] la columna { $first }
       *[other] las columnas { $first } a { $last }
    }{ $moves ->
        [never] { "" }
        [left] , que solo va a la izquierda
        [right] , que solo va a la derecha
       *[both] , { $cost } por paso
    }
spoken-free = libre
spoken-cell = Fila { $row }, columna { $column }: { $there }.
spoken-selected = Selección: { $there }. Energía { $energy }.
