## El mapa y la colección

continent = América
pack-author = de { $author }
collection = Colección
sidings = Ramales
siding-opened = De aquí sale un ramal: un nivel opcional y más difícil, en el mapa, cuyas estrellas se cuentan aparte.
siding-entered = Esto es un ramal: un nivel opcional y más difícil, cuyas estrellas se cuentan aparte.
depot = Depósito
depot-leave = La línea
changed = Cambiado
level-changed = El tablero de este nivel ha cambiado desde que lo ganaste. Tu resultado vuelve si vuelve el tablero anterior.
locked = Cerrado: { $level }
locked-ahead = Se abre cuando ganes «{ $level }» ({ $pack }), o un nivel principal posterior.
locked-siding = Este ramal se abre cuando ganes «{ $level }» ({ $pack }).
locked-depot = El depósito se abre cuando la línea llega a este país.
left-nothing = No falta nada
left-stations =
    { $stations ->
        [one] Falta un nivel
       *[other] Faltan { $stations } niveles
    }
left-sidings =
    { $sidings ->
        [one] Falta un ramal
       *[other] Faltan { $sidings } ramales
    }
left-both =
    Faltan { $stations ->
        [one] un nivel
       *[other] { $stations } niveles
    } y { $sidings ->
        [one] un ramal
       *[other] { $sidings } ramales
    }
arrival = { $pack }: ¡línea abierta!
arrival-gifts = Tu tren gana un vagón, y tu colección, una postal.

## Los tableros del día

daily-junction = Empalme del día
daily-station = Estación del día
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
daily-name = { $day } de { month-name } de { $year }
daily-month = { month-name } de { $year }
weekday-name =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
earlier-month = Mes anterior
later-month = Mes siguiente
daily-streak =
    { $days ->
        [0] Gana uno y empieza tu racha
        [one] Racha de un día
       *[other] Racha de { $days } días
    }
daily-copy = Copiar resultado
daily-copied = Tu resultado está copiado. No revela la solución.
daily-not-copied = El portapapeles no está disponible.

## Sin fin

endless-help = Un tablero nuevo cada vez. Tu racha crece con cada victoria, y se corta si pides otro sin haber ganado.
endless-heading = Sin fin · dificultad { $difficulty }
endless-lines = Líneas
endless-junctions = Empalmes
endless-stations = Estaciones
endless-run = Racha actual
endless-best = Mejor racha
endless-deal = Otro tablero

## The notebook

notebook = Cuaderno
notebook-count = Cuaderno · { $found } / { $ideas }
notebook-empty = Casi todos los niveles nacen de una idea. Gana uno con tres estrellas y su idea quedará anotada aquí, con tableros nuevos para probarla.
notebook-unfound = Por descubrir
notebook-again = Ver otra vez
notebook-fresh =
    { $won ->
        [0] Un tablero nuevo
        [one] Uno más difícil · 1 ganado
       *[other] Uno más difícil · { $won } ganados
    }
notebook-news =
    Nuevo en el cuaderno: { $idea }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
rehearsed-knot = Resuelto en el ensayo con { $spent }. { $idea }
