## Packs that the player has opened

pack-kept = { $name } se queda en tu mapa hasta que lo quites.
pack-not-kept = Puedes jugar { $name } ahora, pero no se pudo guardar: { $cause }
pack-remove = Quitar
pack-remove-named = Quitar { $name }
pack-remove-why = Sale de tu mapa, y solo vuelve con su archivo o su enlace. Tus estrellas se conservan.
file-not-kept = El almacenamiento del navegador está lleno, así que no se pudo guardar { $file }.
pack-not-removed = No se pudo quitar el paquete: { $cause }

## In the editor

share-file = Compartir archivo
share-link = Compartir enlace
share-file-made = El paquete está listo para enviar: { $file }
share-failed = No se pudo compartir el paquete: { $cause }
share-no-picture = El paquete va sin una imagen: { $cause }
share-link-copied = Copiado: un enlace con el paquete entero, de { $length } caracteres.
share-link-no-picture = { $count ->
    [one] El enlace se copió sin una imagen que no cabe. Para enviarla también, comparte el paquete como archivo.
   *[other] El enlace se copió sin { $count } imágenes que no caben. Para enviarlas también, comparte el paquete como archivo.
}
share-link-long = El enlace se copió, pero algunos programas cortarán sus { $length } caracteres. Es más seguro compartir el paquete como archivo.
share-link-too-long = Este paquete es demasiado grande para un enlace. Compártelo como archivo.
share-link-not-copied = El portapapeles no está disponible. Comparte el paquete como archivo.

## Zips and links that cannot be opened

finding-unreadable-zip = el archivo no se puede leer como zip
    .fix = descárgalo de nuevo, o comprime la carpeta del paquete sin contraseña
finding-unreadable-no-pack = el zip no contiene ningún paquete
    .fix = comprime la carpeta que tiene el archivo .ron del paquete
finding-unreadable-two-packs = el zip contiene más de un paquete: { $one } y { $other }
    .fix = descomprímelo, o haz un zip de cada uno
finding-unreadable-size = descomprimido, supera el límite de { $limit } MiB
    .fix = comparte solo el paquete y sus imágenes, como hace `via-libre share`
finding-unreadable-count = el zip supera el límite de { $limit } archivos
    .fix = comparte solo el paquete y sus imágenes, como hace `via-libre share`
finding-unreadable-cut-link = el enlace está incompleto
    .fix = cópialo entero, o pide el paquete como archivo
finding-unreadable-link = el enlace está dañado
    .fix = cópialo de nuevo, o pide el paquete como archivo
finding-unreadable-newer-link = el enlace es de una versión más reciente del juego
    .fix = actualiza el juego
