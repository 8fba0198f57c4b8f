## El patio de carga

yard-goal = Meta
yard-help-mouse = Pulsa una caja alineada con el hueco.
yard-help-keys = Cada flecha desliza una caja en su dirección, hacia el hueco.
yard-stuck = Solo se deslizan las cajas de la fila o la columna del hueco.
yard-hint-up = Desliza la caja { $crate } hacia arriba.
yard-hint-down = Desliza la caja { $crate } hacia abajo.
yard-hint-left = Desliza la caja { $crate } a la izquierda.
yard-hint-right = Desliza la caja { $crate } a la derecha.
yard-thinking = Buscando el camino más corto. En un patio grande, la primera vez tarda un poco…
yard-too-deep = No se encontró el camino más corto de este patio en dos minutos.

## Patios mezclados

shuffle = Mezclar
shuffle-heading = Patio mezclado
shuffle-name = Pedido { $number }
shuffle-help = Un patio nuevo cada vez. Siempre se puede ordenar en el número de movimientos que elijas.
shuffle-size = Tamaño
shuffle-depth = Movimientos
