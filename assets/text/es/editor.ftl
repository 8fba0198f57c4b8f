## Choosing a pack

editor = Editor
editor-download = Descargar
editor-new-name-only = Un nombre para un paquete nuevo
editor-new-name = Un nombre para un paquete nuevo, o la ruta de un archivo .ron para abrirlo
editor-new-pack = Empezar
editor-your-packs = O sigue con uno de los tuyos
editor-level-count =
    { $count ->
        [one] 1 nivel
       *[other] { $count } niveles
    }
editor-unreadable = Ese paquete no se puede abrir. Arréglalo antes en un editor de texto: { $fault }

## Tools

tool-move = Mover: arrastra una pieza, o la salida o la parada de un tren. Haz clic para fijar el costo. Con teclas, Espacio toma y suelta.
tool-car = Auto: haz clic o arrastra para pintar. El botón derecho borra. También puedes teclear 1 a 9, <, >, # y punto.
tool-vehicle = Vehículo largo o alto: arrastra de esquina a esquina. Con teclas, pulsa Espacio en cada una.
tool-heavy = Vehículo pesado: arrastra de esquina a esquina, y fija su costo por paso con + y −.
tool-left = Auto que solo va a la izquierda: haz clic o arrastra para pintar.
tool-right = Auto que solo va a la derecha: haz clic o arrastra para pintar.
tool-rock = Roca, que nunca se mueve: haz clic o arrastra para pintar.
tool-eraser = Goma: haz clic o arrastra sobre las piezas. El botón derecho borra con cualquier herramienta.

## The list of levels

editor-add = Añadir un nivel
editor-duplicate = Duplicar el nivel
editor-earlier = Subir el nivel
editor-later = Bajar el nivel
editor-delete = Eliminar el nivel
editor-summary = mín. { $minimum } · dif. { $difficulty }
editor-last-level = Un paquete necesita al menos un nivel.
editor-too-many-levels = En el paquete no caben más niveles.
editor-slide = Patio de carga
editor-robot = Robot topógrafo

## The panel

editor-try = Jugar
editor-trying = Prueba
editor-board = Tablero
editor-level = Nivel
editor-pack = Paquete
editor-rows = Filas
editor-columns = Columnas
editor-gauge = Ancho de vía
editor-cost = Costo por paso
editor-id = Id
editor-name = Nombre (único, o en inglés)
editor-note = Nota (única, o en inglés)
editor-theme = Tema
editor-no-theme = ninguno
editor-empty-id = No puede estar vacío
editor-repeated-id = Ya lo tiene otro nivel

## What the solver says

editor-minimum = Mínimo
editor-best = Mejor columna
editor-runner-up = Siguiente
editor-quality = Calidad
editor-tied = empate
editor-unique = único
editor-deceptive = engañoso
editor-deep = profundo
editor-clean = La revisión no encuentra ningún fallo.
editor-more = (y { $count } más)

## The generator

editor-generate = Generar
editor-searching = Buscando…
editor-variations = Variaciones
editor-harder = Más difíciles
editor-easier = Más fáciles
editor-others = Otras
editor-offer = Mínimo { $minimum } · dificultad { $difficulty }
editor-no-variation = No apareció ninguna a pocas piezas de este tablero.
editor-variations-help = Un aro marca una pieza nueva, y una cruz, una que ya no está. Las piezas con candado se quedan. Deshacer recupera tu tablero.

## Saving

editor-save = Guardar
editor-saved = Guardado
editor-cancel = Cancelar
editor-discard = No guardar
editor-unsaved = ¿Guardar tu trabajo?
editor-unsaved-why = { $file } tiene cambios sin guardar.
editor-changed = El archivo ha cambiado
editor-changed-why =
    { $count ->
        [0] Otro programa ha escrito { $file } desde que lo abriste. Si lo reemplazas, esa versión se conserva junto a la tuya.
       *[other] Tanto tú como otro programa cambiaron { $clashes } en { $file }. Carga su versión, o reemplázala por la tuya y conserva un respaldo: los demás cambios se quedan, sean de quien sean.
    } También puedes guardar la tuya como copia entre tus paquetes.
editor-clash-field = el campo «{ $field }» del paquete
editor-clash-level = el nivel «{ $level }»
editor-clash-level-field = el campo «{ $field }» del nivel «{ $level }»
editor-clash-list = la lista de niveles
editor-clash = El archivo cambió en el disco y choca con tu trabajo. Guarda para elegir entre los dos.
editor-merged = El archivo cambió en el disco, y sus cambios se han unido a los tuyos.
editor-gone = El archivo se eliminó o cambió de nombre. Guarda para escribirlo de nuevo.
editor-kept = La otra versión se conserva como { $file }.
editor-copied = Ahora editas { $file }, entre tus paquetes.
editor-read-only = El archivo es de solo lectura
editor-read-only-why = { $file } está marcado para que no se cambie. Puedes guardar una copia entre tus paquetes, o reemplazarlo de todos modos.
editor-reload = Cargarlo
editor-replace = Reemplazarlo
editor-save-copy = Guardar copia
editor-not-saved = No se guardó
editor-not-saved-why = No se pudo escribir { $file }: { $cause }. Tu trabajo sigue aquí, y puedes guardar una copia entre tus paquetes.
editor-try-again = Reintentar
editor-reloaded = El archivo cambió en el disco, y se ha vuelto a cargar.
editor-broken-on-disk = El archivo del disco está dañado. { $fault }

## Recovery

editor-left-over = ¿Recuperar tu trabajo?
editor-left-over-why = El editor se cerró con cambios sin guardar en { $file }.
editor-restore = Recuperarlo
editor-throw-away = Descartarlo
editor-not-now = Ahora no
editor-no-recovery = No se puede mantener una copia de recuperación, así que guarda a menudo: { $cause }

## Undo and redo

editor-undid =
    { $origin ->
        [disk] Deshecho, aunque el cambio lo hizo otro programa: { $what }. Rehacer lo recupera.
       *[here] Deshecho: { $what }
    }
editor-redid = Rehecho: { $what }
change-pack-field = el campo «{ $field }» del paquete
change-level-field = el campo «{ $field }» de { $level }
change-board = el tablero de { $level }
change-added =
    { $count ->
        [one] añadir { $level }
       *[other] añadir { $count } niveles
    }
change-deleted =
    { $count ->
        [one] eliminar { $level }
       *[other] eliminar { $count } niveles
    }
change-moved = mover { $level }
change-several = { $count } cambios
change-layout = comentarios y espacios

## Junctions, yards and robots

editor-railway = Ferrocarril
editor-junction = Empalme
editor-station = Estación
tool-track = Vía: haz clic en una columna para ponerla o quitarla, y arrástrala para moverla. Un empalme tiene de dos a cuatro.
tool-lock = Candado: haz clic en una pieza, y las variaciones la dejarán tal cual y en su sitio.
tool-crates = Inicio: arrastra una caja para cambiarla por otra, o por el hueco.
tool-goal = Meta: así debe quedar el patio. Arrastra una caja para cambiarla por otra, o por el hueco.
tool-robot = Robot: haz clic o arrastra para fijar dónde empieza.
tool-white = Placa blanca, que el robot debe pisar: haz clic o arrastra para pintar. El botón derecho borra.
tool-grey = Placa gris, que el robot debe evitar: haz clic o arrastra para pintar.
tool-wall = Muro, que detiene al robot: haz clic o arrastra para pintar.
editor-trains = Trenes
editor-best-order = Mejor orden
editor-orders = Costo de cada orden
editor-turn = { $turn }.º
editor-pads = Placas
editor-par = Par
editor-solution = Solución
editor-grey = Una placa gris
editor-grey-fails = termina el intento
editor-grey-resets = suelta las placas
editor-golf = Buscar programa
editor-no-program = Ningún programa puede pisar todas las placas.
editor-no-shorter = No se encontró nada más corto que tu solución.

## Stations

tool-wagon = Vagón, que sube y baja: arrastra por una columna. Con teclas, pulsa Espacio en cada extremo.
tool-train = Tren: arrastra por una columna desde donde sale hasta donde para, más allá del borde si viene de fuera o se va. Mover arrastra luego cada extremo.
editor-no-station = Una estación tiene vía sencilla, y como mucho 10 filas y 10 columnas.
editor-mirror = Reflejar
editor-train = Tren { $train }
editor-turn-train = Dar la vuelta al tren
editor-heads-up = Sube
editor-heads-down = Baja
editor-length = Largo
editor-from = Sale de la fila
editor-to = Para en la fila
editor-knot = Nudo
editor-is-knot = sí
editor-no-knot = no
editor-unknown = no se sabe
editor-idle-pieces = Sobran
editor-at-least = al menos { $cost }
editor-solving = Resolviendo este tablero…
editor-knot-help = Un nudo no se gana despejando un tren tras otro: algún vehículo debe desviarse, o ir y volver.

## Watching the solution

editor-watch = Ver la solución
editor-watch-tip = Mira la solución en el tablero. Izquierda y derecha la recorren, y Esc vuelve a la edición.
editor-watch-on = Seguir
editor-watch-pause = Pausa
editor-watch-back = Un movimiento atrás
editor-watch-next = Siguiente movimiento
editor-watch-stop = Volver a editar
editor-watched = Paso { $done } de { $moves } · gasto { $spent }
editor-nothing-to-watch = No hay nada que mostrar: el tablero no tiene solución, o ya está ganado.

## Languages

editor-translated =
    { $field ->
        [editor-note] Nota
        [editor-idea] Idea
       *[editor-name] Nombre
    } · { $language } (opcional)
editor-languages = Idiomas además del inglés
editor-language-code = Añade uno por su código: fr, pt-BR
editor-add-language = Añadir el idioma
editor-remove-language = Quitar { $language }, con todos sus textos
editor-bad-language = El código de un idioma tiene dos o tres letras, quizá con una región: fr, pt-BR.

## More fields

editor-levels = Niveles
editor-idea = Idea (única, o en inglés)
editor-siding = Ramal, fuera de la línea principal
editor-depot = En el depósito, fuera de la línea
editor-teaches = Enseña la idea con este nombre
editor-in-order = Ganar abre los niveles
editor-first-level = El primer nivel debe estar en la línea principal.
editor-author = Autor
editor-picture = Paisaje propio: archivo de imagen
editor-after = Sigue al paquete con este id
editor-line = Línea del mapa
editor-line-name =
    { $line ->
        [Yard] { editor-slide }
        [Survey] { editor-robot }
       *[Main] Línea principal
    }

## Pasting

editor-pasted =
    { $count ->
        [one] Se pegó un nivel.
       *[other] Se pegaron { $count } niveles.
    }
editor-nothing-to-paste = En el portapapeles no hay ningún código, filas, niveles ni informe.
editor-faulty-paste = Eso no se puede pegar: { $fault }

## Insight

editor-insight = Análisis
editor-curve = Dificultad calculada del paquete
editor-bar = { $level }: { $points } puntos
editor-idle =
    { $count ->
        [0] No sobra nada: cada pieza cuenta.
        [one] Sobra una pieza: la respuesta es la misma sin ella.
       *[other] Sobran { $count } piezas: la respuesta es la misma sin cualquiera de ellas.
    }
editor-strip = Quitar las que sobran
editor-ideas = Ideas que necesita
editor-players = Jugadores simulados · { $points } puntos
editor-reasons-help = Señala un costo bajo el tablero, o lleva el cursor a su columna, para ver por qué esa línea es más cara.

## The generator's choices

editor-for-idea = Generar para una idea
editor-any-idea = Cualquiera
editor-with = Generar con
editor-with-long = Largos
editor-with-rocks = Rocas
editor-with-oneway = Un sentido
editor-with-heavy = Pesados
editor-with-tall = Altos
editor-with-double = Vía doble
editor-with-stops = Paradas
editor-with-wagons = Vagones
editor-same-size = Este tamaño
editor-lean = Sin sobras
editor-no-board = No se encontró un tablero así. Prueba con más tamaño, menos dificultad o menos tipos de pieza.

## The sheet of keys. Each line is the keys, a bar, and what they do.

editor-keys = Teclas
editor-keys-board =
    Flechas | Mover el cursor
    Espacio | Usar la herramienta; otra vez para cerrar una forma o soltar una pieza
    { $tools } | Elegir una herramienta
    1 a 9, < > # | Teclear un vehículo de ese largo, un auto de un sentido o una roca
    0 o . | Teclear una casilla libre
    Supr, Retroceso | Borrar aquí, o una casilla atrás
    + y − | Cambiar el costo de la pieza
    Ctrl + flechas | Mover el borde derecho o inferior; con Mayús, el izquierdo o superior
    { $generate }, { $vary } | Generar un tablero; ver variaciones
    Ctrl + C, V | Copiar el tablero; pegar un código, filas o niveles
editor-keys-pack =
    { $watch } | Ver la solución; las flechas la recorren
    { $turn }, [ y ] | Girar el tren más cercano; cambiar su largo
    Ctrl + M | Reflejar el tablero
    F4 | Jugar el nivel, y volver
    Ctrl + S | Guardar
    Ctrl + Z, Y | Deshacer, rehacer
    Re Pág, Av Pág | Ir a otro nivel
    Ctrl + K, J | Subir, bajar el nivel
    Ctrl + I | Añadir un nivel
    Ctrl + D | Duplicar el nivel
    Ctrl + Supr | Eliminar el nivel
    Tab | Recorrer los botones y los campos
    Esc | Anular el trazo, volver al tablero o salir
    Botón der., central | Borrar, o mover, con cualquier herramienta
