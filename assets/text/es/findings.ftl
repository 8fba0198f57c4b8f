# Lo que puede estar mal en un paquete. Cada mensaje es una causa, y su `.fix` dice cómo arreglarla.

## El archivo

finding-unreadable = no se puede leer el archivo
    .fix = revisa su nombre y que tengas permiso para leerlo
finding-too-large = el archivo supera el límite de { $limit } MiB
    .fix = divídelo en varios paquetes, de { $levels } niveles como máximo
finding-undecoded = el archivo no es texto en UTF-8
    .fix = guarda el archivo como UTF-8
finding-empty-file = el archivo está vacío
    .fix = un paquete se escribe así: (format: 1, id: "mine", levels: [Railway(id: "first", rows: ["1.1", ".11"])])
finding-newer-format = el formato { $found } es más reciente que este programa, que lee el formato { $format }
    .fix = actualiza Vía Libre para abrir este paquete
finding-no-such-format = no existe el formato { $found }
    .fix = escribe format: 1

## Límites

finding-too-many-levels = hay más niveles que el límite de { $limit }
    .fix = pasa algunos a otro paquete
finding-too-many-rows = hay más filas que el límite de { $limit }
    .fix = quita algunas
finding-too-many-keys = hay más claves que el límite de { $limit }
    .fix = quita algunas
finding-too-many-trains = hay muchos más trenes de los que caben en una estación
    .fix = deja cuatro como máximo
finding-too-deep = hay más paréntesis anidados de los permitidos
    .fix = un paquete solo necesita cinco, uno dentro de otro; quita los demás
finding-overlong-list = esta lista supera el límite: un tablero tiene como máximo { $rows } filas, y un paquete { $limit } niveles
    .fix = acórtala

## Sintaxis

finding-curly-quote = error de sintaxis: `{ $found }` es una comilla tipográfica
    .fix = escribe una comilla recta, " o ', y desactiva las comillas tipográficas en el editor de texto
finding-open-string = error de sintaxis: este texto no se cierra
    .fix = termínalo con "
finding-invisible = error de sintaxis: `{ $found }` es un espacio duro u otro carácter invisible
    .fix = cámbialo por un espacio normal, igual que los demás que se pegaron con él
finding-open-comment = error de sintaxis: este comentario no se cierra
    .fix = termínalo con */
finding-unknown-escape = error de sintaxis: RON no conoce esta secuencia de escape
    .fix = escribe \\ para poner una barra invertida
finding-unbraced-escape = error de sintaxis: RON no conoce esta secuencia de escape
    .fix = escribe { $escape }, o pon el carácter tal cual
finding-no-opening = error de sintaxis: un paquete empieza con `(`
    .fix = un paquete se escribe así: (format: 1, id: "mine", levels: [Railway(id: "first", rows: ["1.1", ".11"])])
finding-early-end = error de sintaxis: el archivo termina antes que el paquete
    .fix = cierra cada ( [ y {"{"} con su ) ] o {"}"}
finding-unclosed-bracket = error de sintaxis: el `{ $opening }` anterior nunca se cierra
    .fix = pon aquí `{ $closing }`
finding-stray-hash = error de sintaxis: hay un `#` fuera de una fila
    .fix = empieza los comentarios con //
finding-equals-sign = error de sintaxis: se esperaban dos puntos
    .fix = escribe cada campo como nombre: valor
finding-trailing-text = error de sintaxis: hay texto después del final del paquete
    .fix = quítalo, o quita el `)` que cierra el paquete antes de tiempo
finding-no-comma = error de sintaxis: antes de esto falta una coma o un paréntesis de cierre
    .fix = pon una coma tras cada campo, fila y nivel, y cierra cada paréntesis, corchete o llave con su pareja
finding-no-colon = error de sintaxis: se esperaban dos puntos
    .fix = escribe cada campo como nombre: valor; si aquí empieza otro nivel, termina el anterior con `),`
finding-no-list = error de sintaxis: se esperaba `[`
    .fix = los niveles van en una lista: levels: [Railway(…), Railway(…)]
finding-no-field-name = error de sintaxis: se esperaba el nombre de un campo
    .fix = escribe cada campo como nombre: valor, con el nombre sin comillas y una sola coma tras el valor
finding-no-number = error de sintaxis: esto no es un número
    .fix = pon las filas y los demás textos entre comillas dobles
finding-no-value = error de sintaxis: falta un valor antes de este cierre
    .fix = añade el valor, o cierra primero lo último que se abrió
finding-long-character = error de sintaxis: entre comillas simples solo cabe un carácter
    .fix = pon el texto entre comillas dobles
finding-bad-syntax = error de sintaxis: esto no puede ir aquí
    .fix = pon el texto entre comillas dobles y una coma tras cada valor; los comentarios empiezan con //

## Valores

finding-expected-level = se esperaba un nivel
    .fix = escríbelo así: Railway(id: "first", rows: ["1.1", ".11"])
finding-expected-format = se esperaba el número de un formato
    .fix = escríbelo así: 1
finding-expected-id = se esperaba un id entre comillas dobles
    .fix = escríbelo así: "first-line"
finding-expected-text = se esperaba un texto
    .fix = escríbelo así: "Primera línea" o {"{"}"en": "First line", "es": "Primera línea"{"}"}
finding-expected-language = se esperaba un idioma entre comillas dobles
    .fix = escríbelo así: "en"
finding-expected-words = se esperaba un texto entre comillas dobles
    .fix = escríbelo así: "First line"
finding-expected-author = se esperaba un nombre entre comillas dobles
    .fix = escríbelo así: "Tu nombre"
finding-expected-theme = se esperaba el nombre de un tema entre comillas dobles
    .fix = escríbelo así: "peru"
finding-expected-path = se esperaba la ruta de una imagen entre comillas dobles
    .fix = escríbelo así: "hills.svg"
finding-expected-flag = se esperaba true o false
    .fix = escríbelo así: true
finding-expected-idea = se esperaba el nombre de una idea entre comillas dobles
    .fix = escríbelo así: "hold"
finding-expected-rows = se esperaba una lista de filas
    .fix = escríbelo así: ["1.1", ".11"]
finding-expected-row = se esperaba una fila entre comillas dobles
    .fix = escríbelo así: "1.1"
finding-expected-gauge = se esperaba un número entero
    .fix = escríbelo así: 2
finding-expected-tracks = se esperaba una lista de columnas, contadas desde 1
    .fix = escríbelo así: [3, 4]
finding-expected-trains = se esperaba una lista de trenes
    .fix = escríbelo así: [(track: 3), (track: 5, to: 1)]
finding-expected-train = se esperaba un tren
    .fix = escríbelo así: (track: 3, heading: Down, to: 4)
finding-expected-column = se esperaba una columna, contada desde 1
    .fix = escríbelo así: 3
finding-expected-front = se esperaba una fila, contada desde 1
    .fix = escríbelo así: 3
finding-expected-wagons = se esperaba una lista de letras entre comillas simples
    .fix = escríbelo así: ['W']
finding-expected-costs = se esperaba un costo para cada letra
    .fix = escríbelo así: {"{"}'H': 3{"}"}
finding-expected-letter = se esperaba una letra entre comillas simples
    .fix = escríbelo así: 'H'
finding-expected-cost = se esperaba un costo por paso de 1 a 99
    .fix = escríbelo así: 3
finding-expected-tiles = se esperaba un tablero entre comillas dobles
    .fix = escríbelo así: "1 2 3/4 0 5/7 8 6"
finding-expected-par = se esperaba el par en bytes, mayor que 0
    .fix = escríbelo así: 13
finding-expected-program = se esperaba un programa entre comillas dobles
    .fix = escríbelo así: "a:sa\na"

## Campos. `advice` es uno de los dos primeros mensajes

finding-did-you-mean = ¿quisiste decir `{ $name }`?
finding-without-quotes = escríbelo sin comillas: `{ $name }`
finding-use-one-of = usa uno de estos: `{ $names }`
finding-unknown-field = no existe el campo { $found }
    .fix = { $advice }
finding-unknown-kind = no existe el tipo de nivel { $found }
    .fix = { $advice }
finding-unknown-line = no existe la línea { $found }
    .fix = { $advice }
finding-unknown-grey = no existe la regla { $found } para las placas grises
    .fix = { $advice }
finding-unknown-heading = no existe el rumbo { $found }
    .fix = { $advice }
finding-unknown-idea = no existe la idea { $found }
    .fix = { $advice }
finding-no-idea = el nivel no necesita la idea { $idea }, ni ninguna otra
    .fix = cambia el tablero o quita `teaches`
finding-other-idea = el nivel no necesita la idea { $idea }
    .fix = cambia el tablero o nombra una que sí necesite: { $names }
finding-unknown-theme = no existe el tema { $found }
    .fix = { $advice }
finding-missing-field = falta el campo `{ $field }`
    .fix = añádelo así: { $example }
finding-repeated-key = la clave { $key } está repetida
    .fix = deja solo una
finding-no-kind = el nivel no dice de qué tipo es
    .fix = escribe Railway, Junction, Station, Slide o Robot antes del paréntesis
finding-no-levels = el paquete no tiene niveles
    .fix = añade uno: { $example }
finding-first-siding = el primer nivel no puede ser un ramal
    .fix = pon antes un nivel principal, o escribe siding: false
finding-first-depot = el primer nivel no puede estar en el depósito
    .fix = pon antes un nivel principal, o escribe depot: false
finding-siding-in-depot = un nivel no puede ser un ramal y estar en el depósito
    .fix = deja solo una de las dos cosas
finding-no-language-code = { $found } no es el código de un idioma
    .fix = escribe un código como "is" o "pt-BR"
finding-untranslated = falta una traducción: `{ $field }` no está en { $languages }
    .fix = añádela, o escribe un solo texto para todos los idiomas

## Identificadores

finding-empty-id = el id está vacío
    .fix = dale un nombre corto; con él se guarda el progreso
finding-repeated-level-id = el id { $id } está repetido: también lo tiene el nivel de la línea { $line }
    .fix = dale a cada nivel su propio id; con él se guarda el progreso
finding-repeated-pack-id = el id { $id } está repetido: también lo tiene el paquete de { $file }
    .fix = dale a cada paquete su propio id; con él se guarda el progreso
finding-shipped-id = el id { $id } es de un paquete de la campaña, así que los niveles con el mismo id y tablero comparten el progreso
    .fix = elige otro id, salvo que sea eso lo que quieres
finding-reserved-id = el propio juego usa el id { $id }, así que guarda aparte el progreso de este paquete
    .fix = elige otro id antes de que alguien juegue el paquete
finding-after-nothing = el paquete va después de { $found }, que no es un paquete de la campaña ni de esta carpeta
    .fix = { $advice }
finding-after-loop = al seguir `after` desde { $id } se vuelve al mismo paquete
    .fix = haz que uno de esos paquetes vaya después de uno de la campaña, o de ninguno

## La imagen del paisaje

picture-instead = { $place ->
    [landscape] así que se muestra el paisaje predeterminado
   *[other] así que se muestra la del tema
}
finding-picture-missing = no se puede leer la imagen { $path }, { picture-instead }
    .fix = ponla en la carpeta del paquete y revisa su nombre, mayúsculas incluidas
finding-picture-outside = la imagen { $path } está fuera de la carpeta del paquete, { picture-instead }
    .fix = copia la imagen misma a esa carpeta y escribe su ruta desde allí
finding-picture-broken = la imagen { $path } no es un SVG, PNG, JPEG ni WebP que se pueda dibujar, { picture-instead }
    .fix = vuelve a exportarla como SVG simple, PNG o JPEG
finding-picture-huge = la imagen { $path } es demasiado grande, { picture-instead }
    .fix = que su archivo no pase de { $limit } MiB
finding-picture-slow = la imagen { $path } tarda más de { $seconds } segundos en dibujarse, { picture-instead }
    .fix = usa menos desenfoques y filtros, o expórtala como PNG o JPEG
finding-picture-greedy = la imagen { $path } necesita más de 1 GB de memoria para dibujarse, { picture-instead }
    .fix = reduce su tamaño y el de sus tramas, o expórtala como PNG o JPEG
finding-picture-failed = no se logró dibujar la imagen { $path }, { picture-instead }
    .fix = busca máscaras o grupos que se contengan a sí mismos, o expórtala como PNG o JPEG
finding-picture-colours = la imagen { $path } puede verse con otros colores, porque su perfil de color ({ $part }) no se puede usar
    .fix = conviértela a sRGB
finding-picture-partial = una parte de la imagen { $path } no se puede dibujar: { $part }
    .fix = prescinde de ella, o exporta la imagen como PNG o JPEG
finding-picture-surplus = la imagen { $path } viene tras otras que juntas son demasiado grandes o lentas, { picture-instead }
    .fix = haz más pequeñas y sencillas las imágenes del paquete
finding-picture-cut = la imagen { $path } no tiene la forma de su lugar, así que se recortan sus bordes
    .fix = dale las proporciones de { $width } por { $height }

## El aspecto y la música de un país

finding-expected-section = se esperaban campos entre paréntesis
    .fix = escríbelo así: look: (soil: "#9cbf88"), music: (tempo: 90)
finding-expected-colour = se esperaba un color
    .fix = escríbelo así: "#9cbf88"
finding-expected-prop = se esperaban una imagen y su pintura
    .fix = escríbelo así: ("scenery/tree", "#6fa368")
finding-expected-tempo = se esperaba un número entero de pulsos por minuto, de { $least } a { $most }
    .fix = escríbelo así: 90
finding-unknown-value = no existe el valor { $found }
    .fix = { $advice }
finding-no-items = esta lista no puede estar vacía
    .fix = añádele algo, o quita el campo para usar el del tema
finding-too-many-items = la lista pasa del límite de { $limit }
    .fix = acórtala
finding-colour-for-picture = `{ $field }` lleva una imagen, y { $found } es un color
    .fix = nombra una imagen; para un color liso, haz un SVG con un solo rectángulo
finding-missing-ending = al nombre de archivo { $found } le falta la extensión
    .fix = escribe { $name }
finding-unknown-drawing = el juego no tiene el dibujo { $found } para `{ $field }`, y el nombre de un archivo tendría una extensión como .svg
    .fix = { $advice }

## Tableros de ferrocarril

finding-no-cells = el tablero no tiene casillas
    .fix = dale al menos una fila, como "1.1"
finding-too-wide = la fila { $row } supera el límite de { $limit } columnas
    .fix = no pases de { $limit } casillas por fila
finding-ragged = la fila { $row } tiene { $found } casillas, y el tablero { $expected } columnas
    .fix = dale a cada fila { $expected } casillas, con `.` para las libres
finding-unknown-cell = la fila { $row } tiene la casilla desconocida { $found }
    .fix = escribe `.` o `0` (libre), de `1` a `9`, una letra ASCII, `<`, `>` o `#`
finding-letter-o = la fila { $row } tiene la letra { $found }, que parece un '0' mal escrito
    .fix = escribe `0` o `.` para una casilla libre, o dale otra letra al vehículo
finding-cut-short = un vehículo de largo { $length } en la fila { $row } solo tiene { $found } de sus casillas
    .fix = escribe el dígito en cada una de sus casillas: `{ $example }`
finding-not-rectangle = el vehículo { $letter } que empieza en la fila { $row } no es un rectángulo
    .fix = completa el rectángulo, o dales letras distintas a los vehículos vecinos
finding-gauge = el ancho de vía es { $gauge }, y debe ser de 1 a 4
    .fix = escribe 1 para vía sencilla o 2 para vía doble
finding-gauge-too-wide = una vía de ancho { $gauge } no cabe en un tablero de ancho { $width }
    .fix = reduce el ancho de vía, o añade columnas
finding-cost-key = la clave { $letter } de `costs` no es la letra de un vehículo
    .fix = dibuja el vehículo con una letra ASCII que no sea O, y úsala como clave
finding-step-cost = el costo por paso de { $letter } es { $cost }, y debe ser de 1 a 99
    .fix = escribe de 1 a 99, o usa `#` para lo que nunca se mueve
finding-bad-board = estas filas no forman un tablero
    .fix = simplifícalas
finding-full-row = La fila { $row } no es válida: no tiene ninguna casilla libre
    .fix = deja libre al menos una casilla de la fila
finding-no-line = Sin solución: no se puede despejar ninguna vía
    .fix = quita una roca, gira un auto de sentido único o deja más casillas libres
finding-clear-line = el nivel empieza ganado
    .fix = pon un vehículo en la columna { $column }, que ya está despejada
finding-unused-cost = hay un costo para `{ $letter }`, que no está en el tablero
    .fix = quita el costo o corrige la letra; las mayúsculas cuentan
finding-repeated-board = el tablero repite el del nivel { $id }, o es su reflejo
    .fix = cambia uno de los dos, o quítalo

## Empalmes

finding-track-count = un empalme tiene de 2 a 4 vías, no { $found }
    .fix = indica la columna izquierda de cada vía, como en `[3, 5]`
finding-junction-too-large = el tablero es de { $height }x{ $width }, y el límite de un empalme es { $limit }x{ $limit }
    .fix = no pases de { $limit } filas y columnas
finding-track-outside = la vía { $track } no cabe en el tablero, donde el último sitio posible es la columna { $last }
    .fix = escribe una columna de 1 a { $last }
finding-track-repeated = la vía { $track } aparece dos veces
    .fix = dale a cada tren su propia vía
finding-tracks-overlap = las vías { $left } y { $right } se superponen, porque cada una ocupa { $gauge } columnas
    .fix = sepáralas al menos { $gauge } columnas
finding-no-order = Sin solución: no hay ningún orden en que puedan salir todos los trenes
    .fix = quita una roca, gira un auto de sentido único, mueve una vía o deja más casillas libres
finding-empty-track = la vía { $column } empieza despejada, así que su tren sale de inmediato
    .fix = pon un vehículo en ella, o mueve la vía

## Stations

finding-train-count = una estación tiene de 1 a 4 trenes, no { $found }
    .fix = enumera los trenes, como en `[(track: 3), (track: 5, to: 1)]`
finding-station-too-large = el tablero mide { $height }x{ $width }, y el límite de una estación es { $limit }x{ $limit }
    .fix = no pases de { $limit } filas y columnas
finding-train-length = un tren mide de 1 a 4 casillas, no { $length }
    .fix = dale otro `length`
finding-train-off-board = el tren de la vía { $track } no cabe entero en el tablero ahí
    .fix = escribe la fila de su frente, de { $first } a { $last }
finding-train-too-long = el tren de la vía { $track } es más largo que el alto del tablero
    .fix = dale otro `length`
finding-stop-not-ahead = `to` no queda delante de `from` en el tren de la vía { $track }
    .fix = intercámbialos, o cambia su `heading`
finding-on-train = el tren de la vía { $track } está sobre la pieza de la fila { $row }
    .fix = escribe `.` en las casillas que ocupa el tren
finding-wide-wagon = el vagón `{ $letter }` ocupa más de una columna
    .fix = dibújalo en una sola columna, o quítalo de `wagons`
finding-no-departure = Sin solución: no hay jugadas que dejen pasar a todos los trenes
    .fix = quita una pieza, o cambia dónde empieza o se queda un tren
finding-rock-on-way = Sin solución: esta roca está en el camino del tren de la vía { $track }
    .fix = quítala, o haz que el tren pare antes con `to`
finding-wagon-on-way = Sin solución: este vagón nunca puede salir del camino del tren de la vía { $track }
    .fix = déjale sitio más allá del `to` del tren, o ponlo en otra columna
finding-too-hard = la estación es demasiado difícil para el solucionador, que agotó su cantidad fija de trabajo
    .fix = quita algunos vehículos, o déjales menos sitio para moverse
finding-empty-way = el camino del tren de la vía { $column } empieza vacío, así que el tren pasa enseguida
    .fix = pon un vehículo en él, o mueve el tren
finding-no-way = el tren de la vía { $column } no tiene casillas delante, así que sale enseguida
    .fix = retrasa `from`, o cambia su `heading`
finding-unused-wagon = `wagons` tiene `{ $letter }`, que no está en el tablero
    .fix = quítala, o dibuja el vagón con esa letra; se distinguen las mayúsculas

## El patio de carga

finding-bad-tiles = estos números no forman un tablero de 2×2 a 16 casillas
    .fix = escribe cada número una vez, con 0 para el hueco y / entre filas iguales: "1 2 3/4 0 5/7 8 6"
finding-goal-shape = el tablero y la meta no tienen la misma forma
    .fix = dales el mismo número de filas y de columnas
finding-unreachable-goal = Sin solución: desde este tablero no se llega a la meta
    .fix = intercambia dos números cualesquiera, sin mover el hueco
finding-at-goal = el nivel empieza ganado
    .fix = saca algunas cajas de su sitio
finding-slow-minimum = no se encontró el mínimo
    .fix = quien juegue también tendrá que esperarlo; empieza más cerca de la meta, o da más tiempo con --seconds

## El robot topógrafo

finding-bad-field = estas filas no forman un campo con su robot y alguna placa blanca
    .fix = un campo tiene 25 filas de 25 casillas: `.` libre, `o` placa blanca, `*` placa gris, `x` muro y una sola `u` para el robot
finding-bad-program = la solución no es un programa válido en H
    .fix = corrígela; \n empieza otra línea
finding-failing-program = la solución no resuelve el nivel
    .fix = corrige el programa o el campo
finding-over-par = la solución ocupa { $bytes } bytes, pero el par es { $par }
    .fix = escribe bytes: { $bytes }, o demuestra con una solución más corta que se pueden ganar tres estrellas
finding-under-par = la solución ocupa { $bytes } bytes, pero el par es { $par }
    .fix = escribe bytes: { $bytes }
