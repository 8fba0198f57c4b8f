### Pistas, razones y errores, hechos con los datos del solucionador. Una pista tiene 110 caracteres como mucho.
### Una frase puede empezar por un nombre: su primera letra pasa a mayúscula.
### Los nombres llevan su artículo, y nada más concuerda con ellos ni se contrae con él.

## Nombres. "another" es para el que se parece al vehículo recién nombrado.

piece-car = el auto
    .another = otro auto
piece-one-way = el auto de un sentido
    .another = otro de un sentido
piece-van = la camioneta
    .another = otra camioneta
piece-bus = el autobús
    .another = otro autobús
piece-truck = el camión
    .another = otro camión
piece-tall = el vehículo alto
    .another = otro vehículo alto
piece-big = el vehículo grande
    .another = otro vehículo grande
piece-heavy = el vehículo pesado
    .another = otro vehículo pesado
piece-wagon = el vagón
    .another = otro vagón
piece-rock = la roca
    .another = otra roca
name-line =
    { $gauge ->
        [1] la columna { $first }
       *[other] las columnas { $first }–{ $last }
    }
name-track = la vía { $first }
name-track-by-train = la vía del tren { $letter }
name-train = el tren { $letter }
name-train-by-track = el tren de la vía { $first }
name-left = a la izquierda
name-right = a la derecha
name-up = hacia arriba
name-down = hacia abajo
name-move = { $piece } { $way }
name-pieces = estas { $count } piezas

## El empujón

nudge-dear =
    { $count ->
        [one] Tienta despejar { $line }, pero solo apartar { $pieces } ya cuesta { $cost }. Otra línea cuesta { $minimum }.
       *[other] Tienta despejar { $line }, pero solo con { $pieces } ya cuesta { $cost }. Otra línea cuesta { $minimum }.
    }
nudge-shut =
    { $count ->
        [one] Tienta despejar { $line }, pero { $pieces } nunca podrá apartarse.
       *[other] Tienta despejar { $line }, pero { $pieces } bastan para impedirlo.
    }
nudge-train = Despejar primero { $line } cuesta { $cost }, pero pagarás al menos { $total } desde aquí, y bastan { $minimum }.
nudge-train-hinders = Despejar primero { $line } cuesta { $cost }, pero encarece { $other }: pagas al menos { $total } desde aquí, no { $minimum }.
nudge-train-shut = { $line } se despeja con { $cost }, pero si ese tren sale primero, otro no saldrá nunca.
nudge-way = Con { $move }, { $line } sale por { $cost }, pero pagas { $total } desde aquí, no { $minimum }.
nudge-way-alone = Llevar { $move } despeja { $line } con { $cost }, pero pagas { $total } desde aquí, no { $minimum }.
nudge-way-shut = Con { $move }, { $line } sale barata, pero otro tren no saldrá nunca.

## La mejor línea, o el próximo tren

best-line =
    { $helpers ->
        [0] Despeja { $line } con { $cost } de energía. Basta con mover lo que hay ahí.
        [one] Despeja { $line } con { $cost } de energía. Mueve también otro vehículo para hacer sitio.
       *[other] Despeja { $line } con { $cost } de energía. Mueve también otros { $helpers } vehículos para hacer sitio.
    }
best-line-shared = Despeja { $line } con { $cost } de energía. Busca una jugada que haga sitio a { $count } vehículos a la vez.
next-train = Ahora sale { $train }.
next-train-more = Ahora sale { $train }, pero no del modo más barato: gasta más en él para ahorrar después.
next-train-last = Solo queda { $train }. Despeja su vía lo más barato que puedas.

## La próxima jugada

move-leaves =
    { $steps ->
        [one] Mueve { $move }, fuera de { $line }.
       *[other] Mueve { $move }. Necesita { $steps } pasos para salir de { $line }.
    }
move-only-way = Mueve { $move }: por el otro lado no tiene salida.
move-cheaper-way = Mueve { $move }: salir por ahí cuesta { $price }; por el otro lado, { $other }, al hacerle sitio.
move-room = Mueve { $move }: así haces sitio para { $first }.
move-room-dearer = Mueve { $move } y haz sitio para { $first }. Es más caro, pero compensa.
move-room-both = Mueve { $move }: así haces sitio a la vez para { $first } y { $second }.
move-room-both-dearer = Mueve { $move }. Es el lado caro, pero hace sitio para { $first } y { $second }.
move-room-many = Mueve { $move }: así haces sitio para { $count } vehículos a la vez.
move-room-many-dearer = Mueve { $move }. Es el lado caro, pero hace sitio para { $count } vehículos a la vez.
move-keeps-off = Mueve { $move }. Por el otro lado estorbaría en { $track }.
move-helps = Mueve { $move }. Encarece { $train }, pero abarata { $other }.
move-pays-later = Mueve { $move }. Encarece { $train }, pero lo recuperas con otro tren.

## La primera jugada que derrocha

waste-partly = La jugada { $number } derrochó { $loss }: llevar { $move } costó más de lo que ayudó.
waste-idle = La jugada { $number } derrochó { $loss }: llevar { $move } no te acercó a la victoria.
waste-backwards = La jugada { $number } derrochó { $loss }: llevar { $move } te alejó de la victoria.
waste-fatal = La jugada { $number }, llevar { $move }, te dejó sin forma de ganar.
waste-unaffordable = La jugada { $number }, llevar { $move }, te dejó sin energía suficiente para ganar.
waste-train = La jugada { $number }, { $move }, sacó { $train }, pero subió el total de { $minimum } a { $total }.
waste-train-fatal = La jugada { $number }, { $move }, sacó { $train } y te dejó sin forma de ganar.
waste-go-back =
    { $count ->
        [one] Con la última jugada se te escaparon las tres estrellas. ¿Quieres deshacerla?
       *[other] Las tres estrellas se te escaparon en la jugada { $number }. ¿Quieres deshacer { $count } jugadas?
    }

## Las pistas del robot

robot-hint-repeats =
    { $count ->
        [2] El tramo marcado se recorre dos veces seguidas. Escríbelo una sola vez.
       *[other] El tramo marcado se recorre { $count } veces seguidas. Escríbelo una sola vez.
    }
robot-hint-recurs = El tramo marcado aparece { $count } veces, con otros pasos en medio. Mira qué cambia cada vez.
robot-hint-grows = El camino empieza así, y sus rectas van creciendo. Pasa un poco más en cada llamada.
robot-hint-shrinks = El camino empieza así, y sus rectas se van acortando. Resta en cada llamada.
robot-hint-opening = El camino empieza así. Mira cómo sale de ahí el resto.
robot-hint-shape = El programa tiene esta forma. Cada `_` es una orden o un número.
robot-hint-text = Este programa lo resuelve.
robot-typo-capital = Las órdenes van en minúscula: `s`, `l` y `r`. ¿Tienes activado Bloq Mayús?
robot-typo-alphabet = H solo usa las letras de la a a la z, sin ñ ni tildes. Revisa el idioma del teclado.

## Jugadores simulados

player-counts-cells = contar casillas
player-adds-costs = sumar lo que cuesta cada paso
player-prices-alone = calcular cada estorbo por separado
player-sees-shared-moves = ver las jugadas compartidas
player-cheapest-first = sacar primero el tren más barato
player-best-order = dar con el mejor orden
player-looks-ahead = pensar en el tren siguiente
trial-solves = { $player } puede dar el mínimo.
trial-unknown = { $player } deja demasiadas opciones para probarlas todas.
trial-guesses = { $player } deja un empate: puede llevar a { $slip } y { $outcome }.
trial-fails = { $player } no basta: lleva a { $slip } y { $outcome }.
slip-wrong-line = elegir { $line }
slip-cheaper-ways = sacar cada estorbo de { $line } por su lado barato
slip-wrong-train =
    { $after ->
        [0] empezar por { $line }
        [one] despejar { $line } en segundo lugar
       *[other] despejar { $line } en tercer lugar
    }
slip-wrong-way = despejar { $line } a costa de otro tren
slip-pays = pagar { $total } en vez de { $minimum }
slip-stuck = no ganar nunca

## Razones

reason-best = Despejar { $line } cuesta { $minimum }, el mínimo.
reason-dear = Despejar { $line } cuesta { $full }, y { $cost } solo con { $pieces }:
reason-shut = Despejar { $line } es imposible, incluso solo con { $pieces }:
reason-shut-dear = Despejar { $line } es imposible, y cuesta { $cost } solo con { $pieces }:
reason-one-piece = esta pieza
reason-row = fila { $row }: { $pieces }
reason-piece = { $piece } en la columna { $column }
reason-order = El mejor orden es { $order }, por { $minimum }.
reason-no-order = Ningún orden deja salir a todos los trenes.
