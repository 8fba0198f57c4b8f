### Around a board: its rules, the player's marks, a loss and the review.

# A sentence that hints.ftl has worded.
verbatim = { $sentence }
go-back = Retroceder
starts-won = Este tablero empieza resuelto, así que no hay nada que ganar en él.
lost = Sin energía: no queda ninguna jugada que puedas pagar. Deshaz o vuelve a intentarlo.

## Rules

junction-rule = Cada tren sale en cuanto su vía queda libre. Haz que salgan todos, en cualquier orden.
rules = Reglas
rules-railway =
    { $gauge ->
        [1] Mueve los vehículos a izquierda o derecha hasta vaciar una columna de arriba abajo.
       *[other] Mueve los vehículos a izquierda o derecha hasta vaciar { $gauge } columnas contiguas de arriba abajo.
    }
rules-junction = Mueve los vehículos a izquierda o derecha. Un tren sale en cuanto su vía queda libre, y luego puedes estacionar en ella. Haz que salgan todos, en cualquier orden.
rules-energy = Nada empuja a nada, y cada paso cuesta energía. La que te quede al ganar son tus estrellas.
rules-slide = Desliza las cajas al hueco hasta dejarlas como en la meta. Cada jugada cuesta 1 de energía, y la mitad de la que te quede son tus estrellas.
rules-robot = Escribe un programa con el que el robot termine de medir el terreno. Cuanto más corto, más estrellas.
rules-medal = Tres estrellas sin pistas ni repaso desde tu última victoria aquí valen una medalla.
legend-car = Auto
legend-one-way = Auto de un sentido
legend-van = Camioneta
legend-bus = Autobús
legend-truck = Camión
legend-tall = Vehículo alto
legend-big = Vehículo grande
legend-heavy = Vehículo pesado
legend-rock = Roca
legend-wagon = Vagón
legend-fixed = No se mueve
legend-cost = { $least } por paso
legend-costs = { $least } a { $most } por paso

## Marks

mark = Lápiz
mark-help = Tus apuntes. Elige una línea y táchala o ponle un número: escríbelo, o sube y baja.
mark-cross = Tachar
mark-more = Uno más
mark-less = Uno menos
mark-rub-out = Borrar el número
mark-done = Listo

## The review

review-warning = El repaso muestra la mejor solución y, si la hubo, tu primera jugada de más. Cuenta como pista: tu próxima victoria aquí no dará medalla.
review-lines = Lo que cuesta cada línea. Elige un número para ver cómo se despeja.
review-orders = Lo que cuesta cada orden. Elige uno para verlo. En los grises, algún tren no puede salir en su turno.
review-replay = Ver la mejor
review-line = Columna { $column }: { $cost }
review-order = Vías { $order }: { $cost }
review-mistake = Mi error
review-go-on = Seguir desde aquí
replay-line =
    { $gauge ->
        [1] Columna { $first }
       *[other] Columnas { $first }–{ $last }
    } · Jugada { $done } de { $moves } · Gasto: { $spent } de { $cost }
replay-order = Vías { $order } · Jugada { $done } de { $moves } · Gasto: { $spent } de { $cost }
replay-play = Reproducir
replay-pause = Pausar la repetición
replay-back = Una jugada atrás
replay-on = Una jugada adelante
