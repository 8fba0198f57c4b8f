## El mapa y la colección

continent = América
pack-author = de { $author }
collection = Colección
left-nothing = No falta nada
left-stations =
    { $stations ->
        [one] Falta una estación
       *[other] Faltan { $stations } estaciones
    }
left-sidings =
    { $sidings ->
        [one] Falta un ramal
       *[other] Faltan { $sidings } ramales
    }
left-both =
    Faltan { $stations ->
        [one] una estación
       *[other] { $stations } estaciones
    } y { $sidings ->
        [one] un ramal
       *[other] { $sidings } ramales
    }
arrival = { $pack }: ¡línea abierta!
arrival-gifts = Tu tren gana un vagón, y tu colección, una postal.

## Los tableros del día

daily-junction = Empalme del día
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
endless-run = Racha actual
endless-best = Mejor racha
endless-deal = Otro tablero
