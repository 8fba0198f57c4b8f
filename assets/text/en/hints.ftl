### Hints, reasons and mistakes, made from the solver's facts. A hint has at most 110 characters.
### A sentence may begin with a name: its first letter is made a capital.

## Names. "another" is for one that looks like the vehicle just named.

piece-car = the car
    .another = another car
piece-one-way = the one-way car
    .another = another one-way car
piece-van = the van
    .another = another van
piece-bus = the bus
    .another = another bus
piece-truck = the truck
    .another = another truck
piece-tall = the tall vehicle
    .another = another tall vehicle
piece-big = the big vehicle
    .another = another big vehicle
piece-heavy = the heavy vehicle
    .another = another heavy vehicle
piece-wagon = the wagon
    .another = another wagon
piece-rock = the rock
    .another = another rock
name-line =
    { $gauge ->
        [1] column { $first }
       *[other] columns { $first }–{ $last }
    }
name-track = track { $first }
name-track-by-train = train { $letter }’s track
name-train = train { $letter }
name-train-by-track = the train on track { $first }
name-left = left
name-right = right
name-up = up
name-down = down
name-move = { $piece } { $way }
name-pieces = these { $count } pieces

## The nudge

nudge-dear =
    { $count ->
        [one] Clearing { $line } is tempting, but { $pieces } alone makes it cost { $cost }. Another line costs { $minimum }.
       *[other] Clearing { $line } is tempting, but { $pieces } alone make it cost { $cost }. Another line costs { $minimum }.
    }
nudge-shut =
    { $count ->
        [one] Clearing { $line } is tempting, but { $pieces } can never get out of the way.
       *[other] Clearing { $line } is tempting, but { $pieces } alone make it impossible.
    }
nudge-train = Clearing { $line } first costs { $cost }, but then you pay at least { $total } from here. It can be done for { $minimum }.
nudge-train-hinders = Clearing { $line } first costs { $cost }, but makes { $other } dearer: you pay at least { $total } from here, not { $minimum }.
nudge-train-shut = { $line } clears for { $cost }, but if that train goes first, another can never leave.
nudge-way = Sending { $move } helps clear { $line } for { $cost }, but you pay { $total } from here, not { $minimum }.
nudge-way-alone = Sending { $move } clears { $line } for { $cost }, but you pay { $total } from here, not { $minimum }.
nudge-way-shut = Sending { $move } is the cheap way to clear { $line }, but another train can never leave.

## The best line, or the next train

best-line =
    { $helpers ->
        [0] Clear { $line }, for { $cost } energy. Only what stands there has to move.
        [one] Clear { $line }, for { $cost } energy. You also move one other vehicle, to make room.
       *[other] Clear { $line }, for { $cost } energy. You also move { $helpers } other vehicles, to make room.
    }
best-line-shared = Clear { $line }, for { $cost } energy. Look for one move that makes room for { $count } vehicles at once.
next-train = { $train } goes next.
next-train-more = { $train } goes next, but not the cheapest way: spend more on it, to save later.
next-train-last = Only { $train } is left. Clear its track as cheaply as you can.

## The next move

move-leaves =
    { $steps ->
        [one] Move { $move }, off { $line }.
       *[other] Move { $move }. It takes { $steps } steps to get off { $line }.
    }
move-only-way = Move { $move }: it has no way out on the other side.
move-cheaper-way = Move { $move }: that way out costs { $price }. The other costs { $other }, with all that must make room.
move-room = Move { $move } to make room for { $first }.
move-room-dearer = Move { $move } to make room for { $first }. That side costs more, but it pays off.
move-room-both = Move { $move }: that makes room for both { $first } and { $second }.
move-room-both-dearer = Move { $move }. That side costs more, but it makes room for both { $first } and { $second }.
move-room-many = Move { $move }: that makes room for { $count } vehicles at once.
move-room-many-dearer = Move { $move }. That side costs more, but it makes room for { $count } vehicles at once.
move-keeps-off = Move { $move }. On the other side it would be in the way on { $track }.
move-helps = Move { $move }. It is not the cheapest for { $train }, but it also helps { $other }.
move-pays-later = Move { $move }. It is not the cheapest for { $train }, but it pays off for a later train.

## The first wasteful move

waste-partly = Move { $number } wasted { $loss }: sending { $move } cost more than it gained.
waste-idle = Move { $number } wasted { $loss }: sending { $move } brought the win no closer.
waste-backwards = Move { $number } wasted { $loss }: sending { $move } put the win further away.
waste-fatal = Move { $number }, sending { $move }, left no way to win.
waste-unaffordable = Move { $number }, sending { $move }, left too little energy to win.
waste-train = Move { $number }, sending { $move }, let { $train } go, but raised the level’s cost from { $minimum } to { $total }.
waste-train-fatal = Move { $number }, sending { $move }, let { $train } go, and left no way to win.
waste-go-back =
    { $count ->
        [one] Your last move put three stars out of reach. Take it back?
       *[other] Three stars have been out of reach since move { $number }. Take back { $count } moves?
    }

## The robot's hints

robot-hint-repeats =
    { $count ->
        [2] The marked piece of the path comes twice in a row. Write it once.
       *[other] The marked piece of the path comes { $count } times in a row. Write it once.
    }
robot-hint-recurs = The marked piece comes { $count } times, with other moves between. See what changes each time.
robot-hint-grows = The path begins like this, and its straights keep growing. Pass on more with each call.
robot-hint-shrinks = The path begins like this, and its straights keep shrinking. Count down with each call.
robot-hint-opening = The path begins like this. See how the rest follows from it.
robot-hint-shape = The program has this shape. Each `_` is one command or one number.
robot-hint-text = This program solves it.
robot-typo-capital = Commands are small letters: `s`, `l` and `r`. Is Caps Lock on?
robot-typo-alphabet = H has only the letters a to z. Check your keyboard’s layout.

## Simulated players

player-counts-cells = counting cells
player-adds-costs = adding step costs
player-prices-alone = pricing each blocker alone
player-sees-shared-moves = seeing shared moves
player-cheapest-first = taking the cheapest train first
player-best-order = finding the best order
player-looks-ahead = looking one train ahead
trial-solves = { $player } can reach the minimum.
trial-unknown = { $player } has too many ways to try them all.
trial-guesses = { $player } leaves a tie: it may { $slip }, and { $outcome }.
trial-fails = { $player } fails: it would { $slip }, and { $outcome }.
slip-wrong-line = pick { $line }
slip-cheaper-ways = send each blocker of { $line } its cheaper way
slip-wrong-train =
    { $after ->
        [0] start with { $line }
        [one] take { $line } second
       *[other] take { $line } third
    }
slip-wrong-way = clear { $line } in a way that costs a later train more
slip-pays = pay { $total } instead of { $minimum }
slip-stuck = never win

## Reasons

reason-best = Clearing { $line } costs { $minimum }, the minimum.
reason-dear = Clearing { $line } costs { $full }, and { $cost } with only { $pieces }:
reason-shut = Clearing { $line } is impossible, even with only { $pieces }:
reason-shut-dear = Clearing { $line } is impossible, and costs { $cost } with only { $pieces }:
reason-one-piece = this piece
reason-row = row { $row }: { $pieces }
reason-piece = { $piece } in column { $column }
reason-order = The best order is { $order }, for { $minimum }.
reason-no-order = No order lets every train leave.
