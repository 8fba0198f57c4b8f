# What can be wrong with a pack. Each message is a cause, and its `.fix` says how to put it right.

## The file

finding-unreadable = cannot read the file
    .fix = check its name, and that you may read it
finding-too-large = the file is larger than the limit of { $limit } MiB
    .fix = split it into several packs, of at most { $levels } levels each
finding-undecoded = the file is not UTF-8 text
    .fix = save the file as UTF-8
finding-empty-file = the file is empty
    .fix = a pack looks like this: (format: 1, id: "mine", levels: [Railway(id: "first", rows: ["1.1", ".11"])])
finding-newer-format = format { $found } is newer than this program, which reads format { $format }
    .fix = update Vía Libre to open this pack
finding-no-such-format = there is no format { $found }
    .fix = write format: 1

## Limits

finding-too-many-levels = there are more levels than the limit of { $limit }
    .fix = move some of them to another pack
finding-too-many-rows = there are more rows than the limit of { $limit }
    .fix = remove some of them
finding-too-many-keys = there are more keys than the limit of { $limit }
    .fix = remove some of them
finding-too-many-trains = there are far more trains than a station can have
    .fix = keep at most four
finding-too-deep = the brackets are nested deeper than the limit
    .fix = a pack needs only five, one inside another; remove the rest
finding-overlong-list = this list is past the limit: a board has at most { $rows } rows, and a pack { $limit } levels
    .fix = shorten it

## Syntax

finding-curly-quote = syntax error: `{ $found }` is a curly quote
    .fix = type a straight quote, " or ', and turn off smart quotes in the text editor
finding-open-string = syntax error: this string is never closed
    .fix = end it with "
finding-invisible = syntax error: `{ $found }` is a no-break space or another invisible character
    .fix = replace it, and any others that were pasted with it, with an ordinary space
finding-open-comment = syntax error: this comment is never closed
    .fix = end it with */
finding-unknown-escape = syntax error: this is not an escape that RON knows
    .fix = write \\ for a backslash
finding-unbraced-escape = syntax error: this is not an escape that RON knows
    .fix = write { $escape }, or type the character itself
finding-no-opening = syntax error: a pack starts with `(`
    .fix = a pack looks like this: (format: 1, id: "mine", levels: [Railway(id: "first", rows: ["1.1", ".11"])])
finding-early-end = syntax error: the file ends before the pack does
    .fix = close every ( [ and {"{"} with its ) ] or {"}"}
finding-unclosed-bracket = syntax error: the `{ $opening }` before this is never closed
    .fix = put `{ $closing }` here
finding-stray-hash = syntax error: `#` stands outside a row
    .fix = start a comment with //
finding-equals-sign = syntax error: expected a colon
    .fix = write each field as name: value
finding-trailing-text = syntax error: there is text after the end of the pack
    .fix = remove it, or the `)` that closes the pack too early
finding-no-comma = syntax error: expected a comma or a closing bracket before this
    .fix = put a comma after each field, row and level, and close each bracket with its own kind
finding-no-colon = syntax error: expected a colon
    .fix = write each field as name: value; if a new level starts here, end the one before with `),`
finding-no-list = syntax error: expected `[`
    .fix = the levels are a list: levels: [Railway(…), Railway(…)]
finding-no-field-name = syntax error: expected the name of a field
    .fix = write each field as name: value, with no quotes on the name and one comma after the value
finding-no-number = syntax error: this is not a number
    .fix = put rows and other text in double quotes
finding-no-value = syntax error: expected a value before this bracket
    .fix = add the value, or close the bracket that was opened last
finding-long-character = syntax error: single quotes hold one character
    .fix = put text in double quotes
finding-bad-syntax = syntax error: this cannot stand here
    .fix = put text in double quotes and a comma after each value; a comment starts with //

## Values

finding-expected-level = expected a level
    .fix = write it like this: Railway(id: "first", rows: ["1.1", ".11"])
finding-expected-format = expected a format's number
    .fix = write it like this: 1
finding-expected-id = expected an id in double quotes
    .fix = write it like this: "first-line"
finding-expected-text = expected text
    .fix = write it like this: "First line" or {"{"}"en": "First line", "es": "Primera línea"{"}"}
finding-expected-language = expected a language in double quotes
    .fix = write it like this: "en"
finding-expected-words = expected text in double quotes
    .fix = write it like this: "First line"
finding-expected-author = expected a name in double quotes
    .fix = write it like this: "Your name"
finding-expected-theme = expected a theme's name in double quotes
    .fix = write it like this: "peru"
finding-expected-path = expected a picture's path in double quotes
    .fix = write it like this: "hills.svg"
finding-expected-flag = expected true or false
    .fix = write it like this: true
finding-expected-idea = expected an idea's name in double quotes
    .fix = write it like this: "hold"
finding-expected-rows = expected a list of rows
    .fix = write it like this: ["1.1", ".11"]
finding-expected-row = expected a row in double quotes
    .fix = write it like this: "1.1"
finding-expected-gauge = expected a whole number
    .fix = write it like this: 2
finding-expected-tracks = expected a list of columns, counted from 1
    .fix = write it like this: [3, 4]
finding-expected-trains = expected a list of trains
    .fix = write it like this: [(track: 3), (track: 5, to: 1)]
finding-expected-train = expected a train
    .fix = write it like this: (track: 3, heading: Down, to: 4)
finding-expected-column = expected a column, counted from 1
    .fix = write it like this: 3
finding-expected-front = expected a row, counted from 1
    .fix = write it like this: 3
finding-expected-wagons = expected a list of letters in single quotes
    .fix = write it like this: ['W']
finding-expected-costs = expected a cost for each letter
    .fix = write it like this: {"{"}'H': 3{"}"}
finding-expected-letter = expected a letter in single quotes
    .fix = write it like this: 'H'
finding-expected-cost = expected a step cost from 1 to 99
    .fix = write it like this: 3
finding-expected-tiles = expected tiles in double quotes
    .fix = write it like this: "1 2 3/4 0 5/7 8 6"
finding-expected-par = expected the par in bytes, above 0
    .fix = write it like this: 13
finding-expected-program = expected a program in double quotes
    .fix = write it like this: "a:sa\na"

## Fields. `advice` is one of the first two messages

finding-did-you-mean = did you mean `{ $name }`?
finding-without-quotes = write it without quotes: `{ $name }`
finding-use-one-of = use one of `{ $names }`
finding-unknown-field = unknown field { $found }
    .fix = { $advice }
finding-unknown-kind = unknown kind of level { $found }
    .fix = { $advice }
finding-unknown-line = unknown line { $found }
    .fix = { $advice }
finding-unknown-grey = unknown rule for grey pads { $found }
    .fix = { $advice }
finding-unknown-heading = unknown heading { $found }
    .fix = { $advice }
finding-unknown-idea = unknown idea { $found }
    .fix = { $advice }
finding-no-idea = the level does not need the idea { $idea }, nor any other
    .fix = change the board, or remove `teaches`
finding-other-idea = the level does not need the idea { $idea }
    .fix = change the board, or name one that it needs: { $names }
finding-unknown-theme = unknown theme { $found }
    .fix = { $advice }
finding-missing-field = missing field `{ $field }`
    .fix = add it, like this: { $example }
finding-repeated-key = repeated key { $key }
    .fix = keep only one of them
finding-no-kind = the level does not say what kind it is
    .fix = write Railway, Junction, Station, Slide or Robot before the bracket
finding-no-levels = the pack has no levels
    .fix = add one: { $example }
finding-first-siding = the first level cannot be a siding
    .fix = put a main level before it, or write siding: false
finding-first-depot = the first level cannot be in the depot
    .fix = put a main level before it, or write depot: false
finding-siding-in-depot = a level cannot be both a siding and in the depot
    .fix = keep one of the two
finding-no-language-code = { $found } is not a language's code
    .fix = write a code such as "is" or "pt-BR"
finding-untranslated = missing translation: the { $field } has no { $languages }
    .fix = add it, or write one plain string for all languages

## Ids

finding-empty-id = the id is empty
    .fix = give it a short name; progress is kept by it
finding-repeated-level-id = repeated id { $id }: the level on line { $line } has it too
    .fix = give each level its own id; progress is kept by it
finding-repeated-pack-id = repeated id { $id }: the pack in { $file } has it too
    .fix = give each pack its own id; progress is kept by it
finding-shipped-id = the id { $id } belongs to a pack of the campaign, so levels with the same id and board share their progress
    .fix = choose another id, unless that is what you want
finding-reserved-id = the game uses the id { $id } itself, so it keeps this pack's progress apart
    .fix = choose another id before people play the pack
finding-after-nothing = the pack follows { $found }, which is no pack of the campaign or of this folder
    .fix = { $advice }
finding-after-loop = following `after` from { $id } leads round in a circle
    .fix = let one of these packs follow a pack of the campaign, or none

## A pack's pictures

picture-instead = { $place ->
    [landscape] so the default landscape is shown
   *[other] so the theme's is shown
}
finding-picture-missing = the picture { $path } cannot be read, { picture-instead }
    .fix = put it in the pack's folder, and check its name; case matters
finding-picture-outside = the picture { $path } lies outside the pack's folder, { picture-instead }
    .fix = copy the picture itself into that folder, and give its path from there
finding-picture-broken = the picture { $path } is no SVG, PNG, JPEG or WebP that can be drawn, { picture-instead }
    .fix = export it again, as plain SVG, PNG or JPEG
finding-picture-huge = the picture { $path } is too large, { picture-instead }
    .fix = keep its file to { $limit } MiB
finding-picture-slow = the picture { $path } takes over { $seconds } seconds to draw, { picture-instead }
    .fix = use fewer blurs and filters, or export it as PNG or JPEG
finding-picture-greedy = the picture { $path } needs over 1 GB of memory to draw, { picture-instead }
    .fix = make it and its patterns smaller, or export it as PNG or JPEG
finding-picture-failed = drawing the picture { $path } failed, { picture-instead }
    .fix = look for masks or groups that contain themselves, or export it as PNG or JPEG
finding-picture-colours = the picture { $path } may be shown in the wrong colours, since its colour profile ({ $part }) cannot be used
    .fix = convert it to sRGB
finding-picture-partial = some of the picture { $path } cannot be drawn: { $part }
    .fix = do without that, or export it as PNG or JPEG
finding-picture-surplus = the picture { $path } comes after others that are together too large or too slow, { picture-instead }
    .fix = make the pack's pictures smaller and simpler
finding-picture-cut = the picture { $path } is not the shape of its place, so its edges are cut
    .fix = give it the proportions of { $width } by { $height }

## A country's look and music

finding-expected-section = expected fields in round brackets
    .fix = write it like this: look: (soil: "#9cbf88"), music: (tempo: 90)
finding-expected-colour = expected a colour
    .fix = write it like this: "#9cbf88"
finding-expected-prop = expected a picture and its paint
    .fix = write it like this: ("scenery/tree", "#6fa368")
finding-expected-tempo = expected a whole number of beats a minute, from { $least } to { $most }
    .fix = write it like this: 90
finding-unknown-value = unknown value { $found }
    .fix = { $advice }
finding-no-items = this list may not be empty
    .fix = add to it, or leave the field out to have the theme's
finding-too-many-items = the list is longer than the limit of { $limit }
    .fix = shorten it
finding-colour-for-picture = `{ $field }` takes a picture, and { $found } is a colour
    .fix = name a picture; for a plain colour, make an SVG of one rectangle
finding-missing-ending = the file's name { $found } lacks its ending
    .fix = write { $name }
finding-unknown-drawing = the game has no drawing { $found } for `{ $field }`, and a file's name would have an ending such as .svg
    .fix = { $advice }

## Railway boards

finding-no-cells = the board has no cells
    .fix = give it at least one row, such as "1.1"
finding-too-wide = row { $row } is wider than the limit of { $limit } columns
    .fix = keep to { $limit } cells a row
finding-ragged = row { $row } has { $found } cells where the board has { $expected } columns
    .fix = give every row { $expected } cells, with `.` for a free one
finding-unknown-cell = row { $row } has the unknown cell { $found }
    .fix = write `.` or `0` (free), `1` to `9`, an ASCII letter, `<`, `>` or `#`
finding-letter-o = row { $row } has the letter { $found }, which looks like a slip for '0'
    .fix = write `0` or `.` for a free cell, or give the vehicle another letter
finding-cut-short = a vehicle of length { $length } in row { $row } has only { $found } of its cells
    .fix = write the digit in each of its cells: `{ $example }`
finding-not-rectangle = the vehicle { $letter } that starts in row { $row } is not a rectangle
    .fix = fill the rectangle, or give neighbouring vehicles different letters
finding-gauge = the gauge is { $gauge }, and must be 1 to 4
    .fix = write 1 for single track or 2 for double track
finding-gauge-too-wide = a gauge of { $gauge } does not fit a board of width { $width }
    .fix = lower the gauge, or add columns
finding-cost-key = the key { $letter } in `costs` is not a vehicle's letter
    .fix = draw the vehicle with an ASCII letter other than O, and use that as the key
finding-step-cost = the step cost of { $letter } is { $cost }, and must be 1 to 99
    .fix = write 1 to 99, or use `#` for what never moves
finding-bad-board = these rows make no board
    .fix = simplify them
finding-full-row = Invalid row { $row }: it has no free cell
    .fix = leave at least one cell of the row free
finding-no-line = No solution: no line can be cleared
    .fix = take away a rock, turn a one-way car, or leave more free cells
finding-clear-line = the level starts won
    .fix = put a vehicle on column { $column }, which is already clear
finding-unused-cost = there is a cost for `{ $letter }`, which is not on the board
    .fix = remove the cost, or correct the letter; case matters
finding-repeated-board = the board is a repeat or mirror image of level { $id }
    .fix = change one of them, or remove it

## Junctions

finding-track-count = a junction has 2 to 4 tracks, not { $found }
    .fix = name each track's leftmost column, as in `[3, 5]`
finding-junction-too-large = the board is { $height }x{ $width }, and a junction's limit is { $limit }x{ $limit }
    .fix = keep to { $limit } rows and columns
finding-track-outside = track { $track } does not fit the board, where the last place for one is column { $last }
    .fix = write a column from 1 to { $last }
finding-track-repeated = track { $track } is given twice
    .fix = give each train a track of its own
finding-tracks-overlap = tracks { $left } and { $right } overlap, since each is { $gauge } columns wide
    .fix = start them at least { $gauge } columns apart
finding-no-order = No solution: the trains cannot all leave, in any order
    .fix = take away a rock, turn a one-way car, move a track, or leave more free cells
finding-empty-track = track { $column } starts empty, so its train leaves at once
    .fix = put a vehicle on it, or move the track

## Stations

finding-train-count = a station has 1 to 4 trains, not { $found }
    .fix = list each train, as in `[(track: 3), (track: 5, to: 1)]`
finding-station-too-large = the board is { $height }x{ $width }, and a station's limit is { $limit }x{ $limit }
    .fix = keep to { $limit } rows and columns
finding-train-length = a train is 1 to 4 cells long, not { $length }
    .fix = give it another `length`
finding-train-off-board = the train on track { $track } does not lie wholly on the board there
    .fix = write the row of its front, from { $first } to { $last }
finding-train-too-long = the train on track { $track } is longer than the board is high
    .fix = give it another `length`
finding-stop-not-ahead = `to` is not ahead of `from` for the train on track { $track }
    .fix = swap them, or change its `heading`
finding-on-train = the train on track { $track } stands on the piece in row { $row }
    .fix = write `.` in the cells that the train covers
finding-wide-wagon = the wagon `{ $letter }` is wider than one column
    .fix = draw it in one column, or take it out of `wagons`
finding-no-departure = No solution: no moves let every train go
    .fix = take away a piece, or change where a train starts or stays
finding-rock-on-way = No solution: this rock is on the way of the train on track { $track }
    .fix = take it away, or let the train stop short of it with `to`
finding-wagon-on-way = No solution: this wagon can never leave the way of the train on track { $track }
    .fix = leave it room beyond the train's `to`, or put it in another column
finding-too-hard = the station is too hard for the solver, which gave up after its fixed amount of work
    .fix = take away some vehicles, or leave them less room to move
finding-empty-way = the way of the train on track { $column } starts empty, so it goes at once
    .fix = put a vehicle on it, or move the train
finding-no-way = the train on track { $column } has no cells ahead of it, so it goes at once
    .fix = move `from` back, or change its `heading`
finding-unused-wagon = `wagons` has `{ $letter }`, which is not on the board
    .fix = remove it, or draw the wagon with that letter; case matters

## The freight yard

finding-bad-tiles = these tiles make no board
    .fix = write each tile once, with 0 for the gap and / between rows: "1 2 3/4 0 5/7 8 6"
finding-goal-shape = the board and the goal differ in shape
    .fix = give both the same number of rows and of columns
finding-unreachable-goal = No solution: no moves lead from this board to the goal
    .fix = swap any two tiles, leaving the gap where it is
finding-at-goal = the level starts won
    .fix = move some tiles away from the goal
finding-slow-minimum = the minimum was not found
    .fix = players will wait for it too; start nearer the goal, or allow more --seconds

## The survey robot

finding-bad-field = these rows make no field
    .fix = a field is 25 rows of 25 cells: `.` free, `o` white, `*` grey, `x` wall, and one `u` for the robot
finding-bad-program = the solution is no H program
    .fix = correct it; \n starts a new line
finding-failing-program = the solution does not solve the level
    .fix = correct the program or the field
finding-over-par = the solution takes { $bytes } bytes, but the par is { $par }
    .fix = write bytes: { $bytes }, or show with a shorter solution that three stars can be won
finding-under-par = the solution takes { $bytes } bytes, but the par is { $par }
    .fix = write bytes: { $bytes }
