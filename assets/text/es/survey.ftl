## La consola

survey-bytes =
    { $bytes ->
        [one] byte
       *[other] bytes
    }
survey-par = Par { $par }
survey-run = Ejecutar
survey-step = Paso
survey-reset = Al inicio
survey-speed = Velocidad
survey-shortest = Mejor
survey-reference = Guía
survey-new-line = Nueva línea
survey-backspace = Retroceso
survey-clear = Borrar el programa
survey-more-names = Más letras
survey-close-up = Vista de cerca: el campo continúa
survey-no-hint = Este nivel no trae solución, así que no tiene pistas.

## Un recorrido

survey-pads =
    { $pads ->
        [one] Queda una placa blanca.
       *[other] Quedan { $pads } placas blancas.
    }
survey-pads-grey-fails = { survey-pads } Pisar una gris termina el recorrido.
survey-pads-grey-resets = { survey-pads } Una gris suelta las ya pisadas.
survey-solved = Todas las placas blancas están pisadas.
survey-grey = El robot pisó una placa gris, en la orden marcada.
survey-ended = El programa terminó. { survey-pads }
survey-endless = El programa ya no avanza y llega al límite de un millón de pasos. { survey-pads }
survey-overflow = El programa calculó { $number }, que no está entre -{ $limit } y { $limit }.
survey-under-par = Bytes: { $bytes }. ¡Mejor que el par de { $par }!
survey-at-par = Bytes: { $bytes }. Justo el par.
survey-over-par = Bytes: { $bytes }. Las tres estrellas se ganan con { $par } o menos.

## Errores de un programa

h-error = Línea { $line }, columna { $column }: { $fault }
h-empty = Escribe aquí un programa: `s` avanza, `l` gira a la izquierda y `r` a la derecha.
h-too-long = Un programa puede tener como máximo { $limit } caracteres.
h-no-main-line = esto define un procedimiento. Añade una última línea que diga qué ejecutar.
h-not-a-definition = cada línea, salvo la última, define un procedimiento, como `a:ss`
h-unexpected = `{ $name }` no puede ir aquí.
h-reserved-name = `{ $name }` es una orden y no puede dar nombre a un procedimiento.
h-defined-twice = el procedimiento `{ $name }` se define dos veces.
h-parameter-due = aquí va un parámetro: una letra mayúscula.
h-repeated-parameter = el parámetro `{ $name }` aparece dos veces.
h-unknown-procedure = no hay ningún procedimiento `{ $name }`.
h-unknown-parameter = esta línea no tiene un parámetro `{ $name }`.
h-unclosed = este paréntesis no se cierra.
h-argument-count =
    { $expected ->
        [one] `{ $name }` lleva un argumento, pero recibe { $given }.
       *[other] `{ $name }` lleva { $expected } argumentos, pero recibe { $given }.
    }
h-out-of-range = un número debe estar entre -{ $limit } y { $limit }.
h-term-due = aquí va un número o un parámetro.
h-misplaced-number = un número solo puede ir en un argumento, sin órdenes a su lado.
h-used-both-ways = el parámetro `{ $name }` se usa como órdenes y como número.
h-number-due = `{ $name }` lleva aquí un número, no órdenes.
h-commands-due = `{ $name }` lleva aquí órdenes, no un número.

## La guía

h-title = El lenguaje H
h-commands = `s` avanza, `l` gira a la izquierda y `r` a la derecha. Un paso contra un muro o fuera del campo no hace nada.
h-grey-fails = Una placa gris con pinchos termina el recorrido en cuanto el robot la pisa.
h-grey-resets = Una placa gris redonda suelta todas las ya pisadas, y el recorrido sigue.
h-procedures = Cada línea, salvo la última, nombra un procedimiento con una minúscula. La última se ejecuta. Esto da `ssrssr`.
h-recursion = Un procedimiento puede llamarse sin fin. Aun así, el robot gana en la última placa blanca.
h-parameters = Una mayúscula es un parámetro: representa las órdenes que se le pasan. Esto da `srsrl`.
h-growing = Un argumento puede empezar vacío y crecer en cada llamada. Esto da `r`, `sr`, `ssr`, `sssr`…
h-numbers = Un argumento puede ser un número, una suma o una resta. Una llamada con 0 o menos se omite. Esto da `sssss`.
h-mixed = Las comas separan parámetros de cualquier tipo. Esto da `slslsl`.
h-bytes = Cada letra y cada número entero es un byte; el resto es gratis. Aquí hay 2. Cada byte sobre el par cuesta una estrella.
h-limits = Los números van de -255 a 255. Un recorrido termina tras un millón de pasos.
