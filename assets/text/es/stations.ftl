### Pistas en una estación. Una pista tiene 110 caracteres como mucho, y su primera letra pasa a mayúscula.
### $train y $other son trenes; $line y $track, sus vías. Nada concuerda con un nombre ni se contrae con él.

## Por qué ya no se puede ganar

shut-in = { $piece } ya nunca podrá salir de { $track }
shut-out = { $train } ya no pasará nunca: estos { $count } vehículos no caben fuera de su vía
shut-no-order =
    { $count ->
        [one] { $piece } ya no puede dar paso a todos los trenes
       *[other] estos { $count } vehículos ya no pueden dar paso a todos los trenes
    }
shut-too-soon = ya nada puede hacer que { $train } espere lo suficiente
shut-unknown = ya no hay forma de ganar
dead-end = { $shut }. { $offer }
dead-end-since = La jugada { $number }, { $move }, te dejó sin salida. { $offer }
dead-end-offer =
    { $count ->
        [one] ¿Deshaces una jugada?
       *[other] ¿Deshaces { $count } jugadas?
    }

## Qué sale mal

tempting-fatal = Si ahora pasa { $train }, { $shut }.
tempting-fatal-way = Si { $train } pasa así, { $shut }.
tempting-dear = Es fácil dejar que pase { $train }, pero si pasa ahora, al final pagas al menos { $extra } más.
tempting-dear-way = Si { $train } pasa así, al final pagas { $extra } más.
tempting-nothing = Con solo apartar vehículos no pasa ningún tren. Alguno tendrá que ir y volver.

## La señal en el camino

landmark-holds = { $piece } tiene que ponerse en { $track } antes de que pase { $train }.
landmark-holds-itself = { $piece } tiene que ocupar un rato { $line } antes de que pase ese tren.
landmark-turns-back = { $piece } tiene que llegar al lugar marcado y luego retroceder.
landmark-both-ways = { $piece } tiene que ir hacia un lado y más tarde hacia el otro.
landmark-left = { $piece } tiene que estar a la izquierda de { $line } cuando pase ese tren.
landmark-right = { $piece } tiene que estar a la derecha de { $line } cuando pase ese tren.
landmark-follows = Cuando haya pasado { $train }, { $piece } tiene que entrar en su vía.
landmark-precedes = { $train } tiene que pasar antes que { $other }.
landmark-there = { $piece } tiene que estar en el lugar marcado cuando pase { $train }.

## La próxima jugada

move-lets-go = Mueve { $move } y pasará { $train }.
move-keeps-waiting = Mueve { $move }: servirá para que { $other } espere.
move-cannot-wait = Mueve { $move } antes de que pase { $train }.

## La respuesta de un nivel

station-order = Una solución óptima da paso a los trenes en el orden { $order }, por { $minimum }.
station-knot = Es un nudo: no se gana con solo apartar vehículos, cueste lo que cueste.
station-obvious = El plan obvio, dar paso siempre al tren más barato, da el mínimo.
station-slip = El plan obvio, dar paso siempre al tren más barato, falla desde el principio.
station-slip-later = El plan obvio, dar paso siempre al tren más barato, falla una vez que pasa { $train }.
station-too-much = Resolverlo es más trabajo del que el solucionador puede hacer.
