### Around a board: its rules, the player's marks, a loss and the review.

# A sentence that hints.ftl has worded.
verbatim = { $sentence }
go-back = Retroceder
starts-won = Este tablero empieza resuelto, así que no hay nada que ganar en él.
lost = Sin energía. Deshaz, vuelve a intentarlo o ensaya para seguir sin límite.
thinking = Pensando…
meter-spent = gasto
meter-allowed = 3 estrellas
meter-left =
    { $left ->
        [one] queda 1
       *[other] quedan { $left }
    }
show-idea = ¿Cuál era la idea?
show-idea-as-help = Dime la idea (cuenta como pista)

## Rehearsal

rehearse = Ensayar
rehearsal = Ensayo
rehearsal-end = Salir
rehearsal-rule = Ensayo: prueba lo que quieras, sin límite y sin estrellas. Al salir vuelves a donde empezó.
rehearsed-least = Resuelto en el ensayo con { $spent }: serían tres estrellas.
rehearsed-more = Resuelto en el ensayo con { $spent }. Tres estrellas permiten { $minimum }.
rehearsal-for-real = Jugarlo

## Rules

rules = Reglas
# The one line that teaches a rule, until a level with that rule has been won.
lesson =
    { $rule ->
        [railway] Desliza los autos a izquierda o derecha hasta vaciar una columna de arriba abajo.
        [trains] Aparta los vehículos de las vías. Cada tren avanza en cuanto tiene paso, y deben avanzar todos.
        [stops] Un tren se detiene sobre su silueta y se queda ahí para siempre.
        [starts] Un tren parado en el tablero estorba hasta que avanza.
        [gauge] Esta línea es más ancha: vacía tantas columnas contiguas como indica el letrero.
        [long] Un vehículo largo se mueve entero, y cada paso cuesta el número que lleva.
        [tall] Un vehículo de varias filas también va de lado, y necesita sitio en todas.
        [heavy] Un vehículo pesado cuesta por paso más de lo que mide.
        [one-way] Un auto en punta solo va hacia donde apunta.
        [rock] Una roca no se mueve nunca.
        [wagon] Un vagón sube y baja por sus rieles, nunca de lado.
       *[other] { "" }
    }
rules-railway =
    { $gauge ->
        [1] Mueve los vehículos a izquierda o derecha hasta vaciar una columna de arriba abajo.
       *[other] Mueve los vehículos a izquierda o derecha hasta vaciar { $gauge } columnas contiguas de arriba abajo.
    }
rules-junction = Mueve los vehículos a izquierda o derecha. Un tren sale en cuanto su vía queda libre, y luego puedes estacionar en ella. Haz que salgan todos, en cualquier orden.
rules-station = Los vehículos van de lado, y los vagones arriba y abajo. Un tren avanza solo en cuanto tiene paso, y si tiene silueta se queda ahí para siempre. Haz que avancen todos.
rules-rehearsal = En un ensayo no hay límite ni estrellas. No cuenta como pista.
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
mark-help = Tus apuntes. Elige una línea y táchala o ponle un número.
mark-cross = Tachar
mark-more = Uno más
mark-less = Uno menos
mark-rub-out = Borrar el número
mark-done = Listo

## The review

review-warning = El repaso muestra la mejor solución y, si la hubo, tu primera jugada de más. Cuenta como pista: tu próxima victoria aquí no dará medalla.
review-lines = Lo que cuesta cada línea. Elige un número para ver cómo se despeja.
review-no-waste = No sobró ninguna jugada. Elige tu partida para verla otra vez.
review-orders = Lo que cuesta cada orden. Elige uno para verlo. Una cifra con + es solo lo mínimo que podría costar.
review-yours = Tuya
review-best = Mejor
review-play = { $whose }: { $cost }
review-all-orders = Todos los órdenes
review-two-plays = La tuya y la mejor
review-order = Trenes { $order }: { $cost }
review-order-at-least = Trenes { $order }: al menos { $cost }
review-order-impossible = Trenes { $order }: imposible
review-replay = Ver la mejor
review-line = Columna { $column }: { $cost }
review-mistake = Mi error
review-go-on = Seguir desde aquí
replay-line =
    { $gauge ->
        [1] Columna { $first }
       *[other] Columnas { $first }–{ $last }
    } · Jugada { $done } de { $moves } · Gasto: { $spent } de { $cost }
replay-order =
    { $trains ->
        [0] { "" }
        [one] Tren { $order } ·{ " " }
       *[other] Trenes { $order } ·{ " " }
    }Jugada { $done } de { $moves } · Gasto: { $spent } de { $cost }
replay-play = Reproducir
replay-pause = Pausar la repetición
replay-back = Una jugada atrás
replay-on = Una jugada adelante
