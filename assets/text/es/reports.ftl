## Making a report

report = Informe
report-heading = Informe de tu partida
report-of-pack = Muestra a quien hizo «{ $pack }» cómo te fue y dónde te atascaste.
report-of-campaign = Muestra a quienes hicieron el juego cómo te fue en el viaje y dónde te atascaste.
report-size =
    { $levels ->
        [one] 1 nivel
       *[other] { $levels } niveles
    } · { $tries ->
        [one] 1 intento
       *[other] { $tries } intentos
    }
report-holds = Un informe lleva cada tablero con tus intentos, jugadas, jugadas deshechas, pistas y tiempo, y nada más. No va a ninguna parte hasta que lo envíes.
report-copy = Copiar
report-save = Guardar como archivo
report-saved = Tu informe está listo para enviar: { $file }
report-copied = Copiado: tu informe, en { $length } caracteres. Pégalo en un mensaje.
report-not-copied = El portapapeles no está disponible. Guarda el informe como archivo.
file-not-made = No se pudo escribir el archivo: { $cause }

## Reading one

report-pasted = Texto pegado
report-waits = Informe leído. Abre su paquete en el editor para verlo.
report-not-kept = El informe se leyó, pero no se pudo guardar para la próxima vez: { $cause }
reports-not-forgotten = Algunos informes no se pudieron borrar y volverán la próxima vez: { $cause }
report-known = Parte de esa partida ya se había leído. Cuenta una sola vez.
report-refused = { $file }: { $cause }
report-unreadable = no se puede leer: { $text }
report-none = no contiene ningún informe; quien juega lo crea con Informe, en el mapa del paquete
report-cut-short = el informe está cortado; cópialo entero o pídelo como archivo
report-damaged = el informe está dañado o le falta una parte; cópialo de nuevo o pídelo como archivo
report-newer = el informe es de una versión más reciente del juego; actualiza el juego
report-too-large = supera el límite de { $number } MiB
report-too-many-levels = el informe supera el límite de { $number } niveles
report-undecoded = línea { $number }: un byte no se puede decodificar; guarda el archivo como UTF-8
report-malformed = línea { $number }: { $text }; pide el informe de nuevo
report-bad-board = no se puede leer el tablero del nivel «{ $text }»
report-too-many-tries = el nivel «{ $text }» no tiene intentos o supera el límite de { $number }
report-long-try = un intento del nivel «{ $text }» supera el límite de { $number } bytes
report-repeated-level = el nivel «{ $text }» aparece dos veces

## Someone else's moves

copy-solution = Copiar un enlace a mi solución
watch-offer =
    Alguien lo resolvió en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }. Verlo cuenta como una pista.
watch-progress = Repetición · Jugada { $done } de { $moves }
watch-play = Ver
watch-pause = Pausar
watch-try = Intentarlo
watch-illegal = La jugada { $number } de esta repetición no se puede hacer, así que aquí tienes solo el nivel.
watch-cut-short = El enlace de esta repetición está cortado o mal escrito. Cópialo entero.

## Clips

clip = Guardar un clip
clip-making = Creando el clip…
clip-busy = Todavía se está creando otro clip.
clip-saved = El clip está listo para publicar: { $file }
clip-no-solution = Este nivel no tiene una solución que mostrar.

## In the editor

editor-reports = Informes de juego
editor-reports-help = Quien juegue tu paquete puede crear un informe con el botón Informe de su mapa. Suelta sus archivos en esta ventana o pega lo que te envíen.
editor-open-reports = Abrir informes
editor-paste-report = Pegar un informe
editor-forget-others = Olvidar los demás
editor-forget-for-good = las copias del juego se borran para siempre. Un informe pegado no tiene otra.
editor-keep-reports = Conservarlos
editor-delete-reports = Borrarlos
editor-forget-reports = Olvidar los informes
editor-unreported = Ningún informe tiene este nivel.
editor-reports-elsewhere =
    { $count ->
        [one] Un tablero de los informes es de otro paquete o de un nivel que se quitó.
       *[other] { $count } tableros de los informes son de otros paquetes o de niveles que se quitaron.
    }
editor-report-changed = El tablero cambió desde que se jugó. Las repeticiones muestran el anterior.
editor-replaying = Repitiendo los intentos…
editor-won = Ganan
editor-won-by =
    { $won ->
        [one] Ganó
       *[other] Ganaron
    } { $won } de { $players ->
        [one] 1 persona
       *[other] { $players } personas
    }
editor-computed = Calculada
    .short = Calc.
editor-measured = Medida
    .short = Med.
editor-time = Tiempo
editor-difficulty-and-time = Dificultad y tiempo habitual
editor-unsound =
    { $count ->
        [one] Un intento no se puede repetir y queda fuera.
       *[other] { $count } intentos no se pueden repetir y quedan fuera.
    }
editor-late = Personas que quedan fuera porque la repetición tardó demasiado: { $count }
editor-wrong-turn =
    Error más común, en { $players } de { $all }: { $way ->
        [robot] el robot acaba en la fila { $row }, columna { $column }.
        [left] jugada { $number }, a la izquierda desde la fila { $row }, columna { $column }.
        [right] jugada { $number }, a la derecha desde la fila { $row }, columna { $column }.
        [up] jugada { $number }, hacia arriba desde la fila { $row }, columna { $column }.
       *[down] jugada { $number }, hacia abajo desde la fila { $row }, columna { $column }.
    }
    .watch = Ver el error
editor-gave-up =
    { $all } { $all ->
        [one] abandonó
       *[other] abandonaron
    }{ $others ->
        [0] {""}
       *[other] , { $players } de ellas
    } { $way ->
        [start] al principio.
        [robot] con el robot en la fila { $row }, columna { $column }.
       *[moved] tras la jugada { $number }.
    }
    .watch = Ver dónde abandonaron
editor-player = Persona { $number } de { $count }
editor-try-number = Intento { $number }
editor-try-won = ganado
editor-try-lost = perdido
editor-try-left = a medias
editor-try-count =
    { $count } { $what ->
        [bytes] { $count ->
            [one] byte
           *[other] bytes
        }
        [undos] { $count ->
            [one] deshecha
           *[other] deshechas
        }
        [hints] { $count ->
            [one] pista
           *[other] pistas
        }
       *[moves] { $count ->
            [one] jugada
           *[other] jugadas
        }
    }
editor-bad-step = { $try }: el paso { $number }, «{ $step }», no se puede repetir.
editor-false-win = { $try }: dice que gana, y no es así.
