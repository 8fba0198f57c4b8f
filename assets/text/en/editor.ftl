## Choosing a pack

editor = Editor
editor-download = Download
editor-new-name-only = A name for a new pack
editor-new-name = A name for a new pack, or the path of a .ron file to open
editor-new-pack = Start
editor-your-packs = Or go on with one of yours
editor-level-count =
    { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
editor-unreadable = That pack cannot be opened. Mend it in a text editor first: { $fault }

## Tools

tool-move = Move: drag a piece, or where a train starts or stops. Click a piece to set its cost. With keys, Space lifts and puts down.
tool-car = Car: click or drag to paint. The right button erases. You can also type 1 to 9, <, >, # and a full stop.
tool-vehicle = Long or tall vehicle: drag from corner to corner. With keys, press Space at each corner.
tool-heavy = Heavy vehicle: drag from corner to corner, then set its step cost with + and −.
tool-left = One-way car that only moves left: click or drag to paint.
tool-right = One-way car that only moves right: click or drag to paint.
tool-rock = Rock, which never moves: click or drag to paint.
tool-eraser = Eraser: click or drag over pieces. The right button erases with any tool.

## The list of levels

editor-add = Add a level
editor-duplicate = Duplicate the level
editor-earlier = Move the level up
editor-later = Move the level down
editor-delete = Delete the level
editor-summary = min. { $minimum } · diff. { $difficulty }
editor-last-level = A pack needs at least one level.
editor-too-many-levels = The pack cannot hold any more levels.
editor-slide = Freight yard
editor-robot = Survey robot

## The panel

editor-try = Play
editor-trying = Test run
editor-board = Board
editor-level = Level
editor-pack = Pack
editor-rows = Rows
editor-columns = Columns
editor-gauge = Gauge
editor-cost = Step cost
editor-id = Id
editor-name = Name
editor-note = Note above the board
editor-theme = Theme
editor-no-theme = none
editor-empty-id = It cannot be empty
editor-repeated-id = Another level has it

## What the solver says

editor-minimum = Minimum
editor-best = Best column
editor-runner-up = Runner-up
editor-quality = Quality
editor-tied = tied
editor-unique = unique
editor-deceptive = deceptive
editor-deep = deep
editor-clean = The check finds nothing wrong.
editor-more = (and { $count } more)

## The generator

editor-generate = Generate
editor-searching = Searching…
editor-variations = Variations
editor-harder = Harder
editor-easier = Easier
editor-others = Others
editor-offer = Minimum { $minimum } · difficulty { $difficulty }
editor-no-variation = None was found within a few pieces of this board.
editor-variations-help = A ring marks a new piece, and a cross one that has gone. Locked pieces stay. Undo brings your board back.

## Saving

editor-save = Save
editor-saved = Saved
editor-cancel = Cancel
editor-discard = Don't save
editor-unsaved = Save your work?
editor-unsaved-why = { $file } has changes that are not saved.
editor-changed = The file has changed
editor-changed-why =
    { $count ->
        [0] Something else has written { $file } since you opened it. If you replace it, that version is kept beside yours.
       *[other] Both you and another program have changed { $clashes } in { $file }. Load theirs, or replace it with yours and keep a backup: all other changes stay, whoever made them.
    } You can also save yours as a copy among your packs.
editor-clash-field = the pack's “{ $field }”
editor-clash-level = the level “{ $level }”
editor-clash-level-field = the “{ $field }” of the level “{ $level }”
editor-clash-list = the list of levels
editor-clash = The file has changed on disk in a way that clashes with your work. Save, to choose between them.
editor-merged = The file changed on disk, and its changes have joined yours.
editor-gone = The file has been deleted or renamed. Save, to write it again.
editor-kept = The other version is kept as { $file }.
editor-copied = You are now editing { $file }, among your packs.
editor-read-only = The file is read-only
editor-read-only-why = { $file } is marked so that it is not changed. You can save a copy among your packs, or replace it all the same.
editor-reload = Load it
editor-replace = Replace it
editor-save-copy = Save a copy
editor-not-saved = Not saved
editor-not-saved-why = { $file } could not be written: { $cause }. Your work is still here, and you can save a copy among your packs.
editor-try-again = Try again
editor-reloaded = The file changed on disk, and has been loaded again.
editor-broken-on-disk = The file on disk is broken. { $fault }

## Recovery

editor-left-over = Restore your work?
editor-left-over-why = The editor closed with changes to { $file } that were not saved.
editor-restore = Restore it
editor-throw-away = Throw it away
editor-not-now = Not now
editor-no-recovery = No recovery copy can be kept, so save often: { $cause }

## Undo and redo

editor-undid =
    { $origin ->
        [disk] Undone, though another program made the change: { $what }. Redo brings it back.
       *[here] Undone: { $what }
    }
editor-redid = Redone: { $what }
change-pack-field = the pack's “{ $field }”
change-level-field = the “{ $field }” of { $level }
change-board = the board of { $level }
change-added =
    { $count ->
        [one] adding { $level }
       *[other] adding { $count } levels
    }
change-deleted =
    { $count ->
        [one] deleting { $level }
       *[other] deleting { $count } levels
    }
change-moved = moving { $level }
change-several = { $count } changes
change-layout = comments and spacing

## Junctions, yards and robots

editor-railway = Railway
editor-junction = Junction
editor-station = Station
tool-track = Track: click a column to lay one or take it up, and drag one to move it. A junction has two to four.
tool-lock = Lock: click a piece, and variations will leave it as and where it is.
tool-crates = Start: drag a crate to swap it with another, or with the gap.
tool-goal = Goal: this is how the yard must end. Drag a crate to swap it with another, or with the gap.
tool-robot = Robot: click or drag to set where it starts.
tool-white = White pad, which the robot must press: click or drag to paint. The right button erases.
tool-grey = Grey pad, which the robot should avoid: click or drag to paint.
tool-wall = Wall, which stops the robot: click or drag to paint.
editor-trains = Trains
editor-best-order = Best order
editor-orders = What each order costs
editor-turn =
    { $turn ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $turn }th
    }
editor-pads = Pads
editor-par = Par
editor-solution = Solution
editor-grey = A grey pad
editor-grey-fails = ends the run
editor-grey-resets = releases the pads
editor-golf = Find a program
editor-no-program = No program can press every pad.
editor-no-shorter = Nothing shorter than your solution was found.

## Stations

tool-wagon = Wagon, which runs up and down: drag along a column. With keys, press Space at each end.
tool-train = Train: drag along a column from where it starts to where it stops, beyond the edge if it comes from outside or leaves. Move drags either end later.
editor-no-station = A station has single track, and at most 10 rows and 10 columns.
editor-mirror = Mirror
editor-train = Train { $train }
editor-turn-train = Turn the train round
editor-heads-up = Up
editor-heads-down = Down
editor-length = Length
editor-from = Starts on row
editor-to = Stops on row
editor-knot = Knot
editor-is-knot = yes
editor-no-knot = no
editor-unknown = unknown
editor-idle-pieces = Idle pieces
editor-at-least = at least { $cost }
editor-solving = Solving this board…
editor-knot-help = A knot cannot be won by clearing one train after another: some vehicle must go out of its way, or go and come back.

## Watching the solution

editor-watch = Watch the solution
editor-watch-tip = Watch the solution play on the board. Left and Right step through it, and Esc goes back to editing.
editor-watch-on = Play on
editor-watch-pause = Pause
editor-watch-back = A move back
editor-watch-next = Next move
editor-watch-stop = Back to editing
editor-watched = Move { $done } of { $moves } · { $spent } spent
editor-nothing-to-watch = There is no move to show: the board has no solution, or is won already.

## Languages

editor-translated =
    { $field ->
        [editor-note] Note
        [editor-idea] Idea
       *[editor-name] Name
    } · { $language } (optional)
editor-languages = Languages besides English
editor-language-code = Add one by its code: fr, pt-BR
editor-add-language = Add the language
editor-remove-language = Remove { $language }, with all its texts
editor-bad-language = A language's code is two or three letters, perhaps with a region: fr, pt-BR.

## More fields

editor-levels = Levels
editor-idea = Idea, shown after the win
editor-siding = Siding, off the main line
editor-depot = In the depot, off the line
editor-teaches = Teaches the idea with this name
editor-in-order = Wins open the levels
editor-first-level = The first level must be on the main line.
editor-author = Author
editor-picture = Own landscape: a picture's file
editor-after = Follows the pack with this id
editor-line = Line on the map
editor-line-name =
    { $line ->
        [Yard] { editor-slide }
        [Survey] { editor-robot }
       *[Main] Main line
    }

## Pasting

editor-pasted =
    { $count ->
        [one] One level was pasted.
       *[other] { $count } levels were pasted.
    }
editor-nothing-to-paste = The clipboard holds no code, rows, levels or report.
editor-faulty-paste = That cannot be pasted: { $fault }

## Insight

editor-insight = Insight
editor-curve = The pack's difficulty, as computed
editor-bar = { $level }: rating { $points }
editor-idle =
    { $count ->
        [0] Lean: every piece matters.
        [one] One piece is idle: the answer is the same without it.
       *[other] { $count } pieces are idle: the answer is the same without any one of them.
    }
editor-strip = Strip idle pieces
editor-ideas = Ideas that it needs
editor-players = Simulated players · rating { $points }
editor-reasons-help = Point at a cost under the board, or move the cursor to its column, to see why that line is dearer.

## The generator's choices

editor-for-idea = Generate for an idea
editor-any-idea = Any
editor-with = Generate with
editor-with-long = Long
editor-with-rocks = Rocks
editor-with-oneway = One-way
editor-with-heavy = Heavy
editor-with-tall = Tall
editor-with-double = Double track
editor-with-stops = Stops
editor-with-wagons = Wagons
editor-same-size = This size
editor-lean = Lean
editor-no-board = No such board was found. Try a larger size, a lower difficulty or fewer kinds of piece.

## The sheet of keys. Each line is the keys, a bar, and what they do.

editor-keys = Keys
editor-keys-board =
    Arrows | Move the cursor
    Space | Use the tool; again to end a shape or put a piece down
    { $tools } | Choose a tool
    1 to 9, < > # | Type a vehicle of that length, a one-way car or a rock
    0 or . | Type a free cell
    Delete, Backspace | Erase here, or one cell back
    + and − | Change the piece's step cost
    Ctrl + arrows | Move the right or bottom edge; with Shift, the left or top
    { $generate }, { $vary } | Generate a board; see variations
    Ctrl + C, V | Copy the board; paste a code, rows or levels
editor-keys-pack =
    { $watch } | Watch the solution; the arrows step through it
    { $turn }, [ and ] | Turn the nearest train round; change its length
    Ctrl + M | Mirror the board
    F4 | Play the level, and come back
    Ctrl + S | Save
    Ctrl + Z, Y | Undo, redo
    Page Up, Down | Go to another level
    Ctrl + K, J | Move the level up, down
    Ctrl + I | Add a level
    Ctrl + D | Duplicate the level
    Ctrl + Delete | Delete the level
    Tab | Go through the buttons and fields
    Esc | Drop the stroke, return to the board, or leave
    Right, middle button | Erase, or move, with any tool
