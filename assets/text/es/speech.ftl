# Lo que un lector de pantalla dice de un tablero.

spoken-board = Un tablero de { $rows } filas y { $columns } columnas.{ $trains ->
        [0] { "" }
        [one] { " " }Falta un tren por avanzar.
       *[other] { " " }Faltan { $trains } trenes por avanzar.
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
        [rails] , en { $rows }, que sube y baja, { $cost } por paso
       *[both] , { $cost } por paso
    }
spoken-free = libre
spoken-cell = Fila { $row }, columna { $column }: { $there }.
spoken-selected = Selección: { $there }. Energía { $energy }.
spoken-rows =
    { $height ->
        [0] ninguna fila
        [1] la fila { $first }
       *[other] las filas { $first } a { $last }
    }
spoken-train = el tren { $letter } en la columna { $track }
spoken-train-waits = El tren { $letter }, en la vía { $track }, { $rows ->
        [none] espera { $heading ->
            [down] encima
           *[up] debajo
        } del tablero
       *[other] está en { $rows }
    }, y va hacia { $heading ->
        [down] abajo
       *[up] arriba
    }.
spoken-train-needs = Necesita paso en { $rows } de su vía.
spoken-train-will =
    { $rows ->
        [none] Saldrá del tablero.
       *[other] Se quedará en { $rows }.
    }
spoken-train-gone =
    { $rows ->
        [none] El tren { $letter } ya salió.
       *[other] El tren { $letter } ya entró, y se queda en { $rows } de la vía { $track }.
    }
