## Packs that the player has opened

pack-kept = { $name } stays on your map until you remove it.
pack-not-kept = { $name } can be played now, but could not be kept: { $cause }
pack-remove = Remove
pack-remove-named = Remove { $name }
pack-remove-why = It leaves your map, and only its file or its link brings it back. Your stars are kept.
file-not-kept = The browser's storage is full, so { $file } could not be kept.
pack-not-removed = The pack could not be removed: { $cause }

## In the editor

share-file = Share as a file
share-link = Share as a link
share-file-made = The pack is ready to send: { $file }
share-failed = The pack could not be shared: { $cause }
share-no-picture = The pack goes without a picture: { $cause }
share-link-copied = Copied: a link that holds the whole pack, in { $length } characters.
share-link-no-picture = { $count ->
    [one] The link is copied without a picture that does not fit. To send that too, share the pack as a file.
   *[other] The link is copied without { $count } pictures that do not fit. To send those too, share the pack as a file.
}
share-link-long = The link is copied, but some programs will cut its { $length } characters. It is safer to share the pack as a file.
share-link-too-long = This pack is too large for a link. Share it as a file.
share-link-not-copied = The clipboard is not available. Share the pack as a file.

## Zips and links that cannot be opened

finding-unreadable-zip = the file cannot be read as a zip
    .fix = fetch it again, or zip the pack's folder with no password
finding-unreadable-no-pack = the zip holds no pack
    .fix = zip the folder that has the pack's .ron file
finding-unreadable-two-packs = the zip holds more than one pack: { $one } and { $other }
    .fix = unzip it, or make a zip of each
finding-unreadable-size = unpacked, it is larger than the limit of { $limit } MiB
    .fix = share only the pack and its pictures, as `via-libre share` does
finding-unreadable-count = the zip holds more than the limit of { $limit } files
    .fix = share only the pack and its pictures, as `via-libre share` does
finding-unreadable-cut-link = the link was cut short
    .fix = copy all of it, or ask for the pack as a file
finding-unreadable-link = the link is damaged
    .fix = copy it again, or ask for the pack as a file
finding-unreadable-newer-link = the link is from a newer version of the game
    .fix = update the game
