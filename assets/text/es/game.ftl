## Title and menus

story = La compañía te ha contratado para tender su línea por las Américas con la mínima energía.
play = Jugar
continue = Continuar
map = Mapa
daily = Reto del día
endless = Sin fin
open-code = Código de nivel
settings = Ajustes
controls = Controles
credits = Créditos
quit = Salir
back = Volver
pause = Pausa
resume = Reanudar
own-packs = Tus paquetes
previous-page = Página anterior
next-page = Página siguiente

## Playing

undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
hint-hopeless = No queda energía suficiente para ganar desde aquí. Deshaz o reinicia.
gauge =
    { $gauge ->
        [2] Vía doble
       *[other] { $gauge } vías
    }
too-costly = Esa jugada cuesta más energía de la que te queda.
no-solution = Este nivel no tiene solución, así que no se puede jugar.

## The end of a level

won-railway = ¡Vía libre!
won-trains = ¡Pasaron todos los trenes!
won-slide = ¡Patio en orden!
won-robot = ¡Terreno medido!
spent-least = Gastaste { $spent } de energía. No se puede hacer con menos.
spent-more = Gastaste { $spent } de energía. Se puede hacer con { $minimum }.
unaided = Tres estrellas sin pistas
next-stop = Próxima parada: { $pack }
retry = Reintentar
next = Siguiente
review = Repaso
review-question = ¿Ver la respuesta?
review-show = Mostrar
review-keep = Todavía no
ending-main = ¡Vía libre!
ending-main-story = El último riel está en su sitio. De los lagos de Canadá a los hielos de la Patagonia, los trenes corren por tu línea.
ending-side = Fin del trayecto
ending-side-story = Ese fue el último nivel de este tramo. Las estrellas que te falten te esperan en el mapa.

## Generated and shared levels

endless-won =
    { $count ->
        [0] Aún no has tendido ninguna línea
        [one] Llevas una línea tendida
       *[other] Llevas { $count } líneas tendidas
    }
difficulty = Dificultad
endless-name =
    { $kind ->
        [junction] Empalme
        [station] Estación
       *[railway] Línea
    } { $number }
making-board = Creando un tablero…
no-board = No se pudo crear un tablero. Inténtalo de nuevo.
shared-level = Nivel compartido
copy-code = Copiar código del nivel
paste = Pegar
copy-link = Copiar enlace
open-pack = Abrir un paquete
code-help = Un código describe un tablero entero. Copia uno desde el menú de pausa o pega aquí el código, o el enlace a un nivel o a un paquete, que te pasen. El archivo de un paquete se puede soltar en la ventana.
code-copied = Copiado: { $code }
code-not-copied = El portapapeles no está disponible. El código es { $code }
link-too-early = El acertijo de ese día aún no ha llegado.
link-no-date = La fecha de ese enlace está incompleta o mal escrita.
export-progress = Exportar progreso
import-progress = Importar progreso
progress-exported = Tu progreso está en { $file }. Para recuperarlo, suelta ese archivo sobre el juego.
progress-copied = Ninguna carpeta admitió el archivo, así que tu progreso está en el portapapeles. Antes de salir, pégalo en un archivo .ron o en un mensaje para ti.
progress-not-exported = No lo admitió ninguna carpeta, ni el portapapeles. Haz sitio en el disco y vuelve a intentarlo.
unsaved = Tu progreso no está guardado
unsaved-why = Lo más reciente no se pudo escribir, y se pierde si sales ahora. Puedes exportarlo a un archivo y recuperarlo después.
unsaved-stay = Quedarme
unsaved-quit = Salir igualmente
keeping = Guarda una copia de tu progreso
keeping-unvisited = Este navegador puede borrar tu progreso tras una semana sin visitas. Expórtalo ahora, o más tarde en Ajustes. Si añades el juego a la pantalla de inicio y lo importas allí, se conserva.
keeping-in-frame = El juego se ejecuta dentro de otro sitio, donde el navegador puede borrar tu progreso en cuanto salgas. Expórtalo ahora, o más tarde en Ajustes, donde también puedes importarlo.
progress-imported = Combinado con { $file }: se conserva lo mejor de ambos.
progress-not-imported = No se importó { $file }: { $cause }
code-newer = Ese código es de una versión más nueva del juego.
code-unreadable = Eso no es un código de nivel, o está incompleto o mal escrito.

## Settings and controls

language = Idioma
system-language = Del sistema
effects-volume = Efectos de sonido
music-volume = Música
interface-size = Tamaño de la interfaz
reduced-motion = Reducir animaciones
full-screen = Pantalla completa
on = Sí
off = No
d-pad = Cruceta
press-a-key = Pulsa una tecla…
reset-keys = Restablecer teclas
up = Arriba
down = Abajo
left = Izquierda
right = Derecha
select = Elegir
confirm = Seguir
key-up = Flecha arriba
key-down = Flecha abajo
key-left = Flecha izquierda
key-right = Flecha derecha
key-space = Espacio
key-enter = Intro
key-escape = Esc

## Credits

credits-game = El código, el arte, la música y los niveles fueron creados para este juego por modelos de IA. Es software libre, con licencia MIT o Apache 2.0.
credits-engine = Hecho con Rust, Bevy, resvg y Fluent.
credits-fonts = Tipografías Noto Sans y Fira Code, bajo la SIL Open Font License.
credits-puzzles = El robot topógrafo habla H, el lenguaje del rompecabezas Herbert.

## Notices

notices-waiting = { $count } más
save-restored = Un archivo guardado estaba dañado ({ $cause }) y se usa su última copia buena. El dañado se conserva como { $file }.
save-damaged = Un archivo guardado estaba dañado ({ $cause }) y no tenía copia, así que empieza de cero. El dañado se conserva como { $file }.
save-ignored = Se ignora una parte de { $file } ({ $cause }). El resto está en uso.
save-newer = { $file } es de una versión más nueva del juego. Se deja como está, así que los cambios no se guardan.
save-unreadable = No se puede leer { $file } ({ $cause }). Se deja como está, así que los cambios no se guardan.
save-failed = No se pudo guardar { $file } ({ $cause }). Puedes seguir jugando; el juego volverá a intentarlo.
cannot-watch = No se pueden seguir los cambios en los paquetes de { $folder }.
not-a-pack = { $file } no es un paquete de niveles. El nombre de un paquete termina en .ron o .zip.
zoom-in = Acercar
zoom-out = Alejar
picture-warning = Imagen: { $cause }
