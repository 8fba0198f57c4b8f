## La página de controles

controls-everywhere = Generales
controls-help = Pulsa un vehículo y luego una flecha, o arrástralo. Pellizca para acercar. Con el teclado, mueve el cursor, elige un vehículo y muévelo. Elige una tecla para cambiarla; a su lado está el botón del mando.
controls-robot = Con el robot
controls-robot-help = Las letras escriben el programa, así que aquí vale una tecla de función, o Ctrl y una letra.
controls-editor = En el editor
controls-editor-help = Si la tecla de una herramienta pasa a otra cosa, la herramienta recibe la que quedó libre.
key-refused = { $key } ya tiene otra función ahí, así que la tecla se queda como estaba.

## Órdenes

robot-run = Ejecutar
robot-step = Paso
robot-reset = Volver a la salida
robot-speed = Velocidad
robot-guide = Guía
robot-hint = Siguiente pista
robot-shortest = Tu más corto
robot-pause = Menú de pausa
pick-move = Mover
pick-car = Coche
pick-vehicle = Vehículo largo
pick-heavy = Vehículo pesado
pick-left = Solo a la izquierda
pick-right = Solo a la derecha
pick-rock = Roca
pick-eraser = Goma
pick-track = Vía
pick-wagon = Vagón
pick-train = Tren
pick-lock = Candado
make-board = Generar
make-variations = Variaciones
