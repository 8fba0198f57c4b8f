## Las páginas del editor para el aspecto y la música de un paquete

editor-look = Aspecto y música
editor-look-help = Lo amarillo es propio de este paquete. El resto viene de su tema.
editor-look-board = El tablero
editor-look-vehicles = Sobre el tablero
editor-look-land = A su alrededor
editor-look-prize = Por ganarlo todo
editor-look-music = Música
editor-part =
    { $part ->
        [kerb] Bordillo
        [corner] Esquina
        [cars] Coches
        [vans] Furgonetas
        [buses] Autobuses
        [trucks] Camiones
        [tall] Vehículos altos
        [big] Vehículos grandes
        [wagons] Vagones
        [rocks] Rocas
        [station] Estación
        [house] Casa
        [roof] Tejados
        [soil] Tierra
        [patches] Manchas
        [props] Adornos
        [landmarks] Parajes
        [weather] Tiempo
        [air] En el aire
        [air_colour] Color en el aire
        [birds] Aves
        [postcard] Postal
        [carriage] Coche del tren
        [rhythm] Ritmo
        [tempo] Tempo
        [key] Tonalidad
        [lead] Solista
        [backing] Acompañamiento
       *[ground] Suelo
    }
editor-word =
    { $word ->
        [Clear] Despejado
        [Mist] Niebla
        [Rain] Lluvia
        [Snow] Nieve
        [Leaves] Hojas
        [Butterflies] Mariposas
        [Dust] Polvo
        [Picked] Punteado
        [Waltz] Vals
        [Major] Mayor
        [Minor] Menor
        [Guitar] Guitarra
        [Bell] Campana
        [Reed] Lengüeta
        [PanFlute] Zampoña
       *[other] { $word }
    }
editor-from-theme = Como en el tema
editor-no-items = Nada
editor-beats = Pulsos por minuto
editor-games-choices = O elige entre lo del juego
editor-own-picture =
    Suelta una imagen en la ventana o escribe el nombre de su archivo. Su forma debe ser de { $width } por { $height }.{ $part ->
        [props] {" "}Puede seguirle su pintura: arbol.svg #6fa368
       *[other] {""}
    }
editor-own-colour = Escribe un color, como #9cbf88.
editor-open-picture = Abrir una imagen
editor-add-item = Añadirlo
editor-remove-item = Quitar { $item }
editor-too-many-items = La lista está llena. Quita algo primero.
editor-bad-colour = Un color son tres o seis cifras de 0 a f, como #9cbf88.
editor-bad-picture = Escribe el nombre de un archivo con su extensión, como tranvia.svg.
editor-picture-for-what = Elige para qué es la imagen y vuelve a soltarla.
editor-picture-no-folder = Junto a este paquete no se puede poner una imagen. Guarda antes una copia y vuelve a soltar { $file }.
editor-picture-huge = { $file } pasa del límite de 32 MiB.
editor-picture-unfit = { $file } no se puede leer como imagen SVG, PNG, JPEG o WebP.
editor-picture-failed = No se pudo copiar { $file } a la carpeta del paquete: { $cause }
