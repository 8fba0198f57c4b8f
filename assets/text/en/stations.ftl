### Hints on a station. A hint has at most 110 characters, and its first letter is made a capital.
### $train and $other are trains, $line and $track their tracks.

## Why it can no longer be won

shut-in = { $piece } is shut in on { $track } for good
shut-out =
    { $count ->
        [2] { $train } is shut out for good: these two vehicles cannot both get out of its way
       *[other] { $train } is shut out for good: these { $count } vehicles cannot all get out of its way
    }
shut-no-order =
    { $count ->
        [one] { $piece } can no longer make way for every train
       *[other] these { $count } vehicles can no longer make way for every train
    }
shut-too-soon = nothing can keep { $train } waiting long enough
shut-unknown = there is no way left to win
dead-end = { $shut }. { $offer }
dead-end-since = Nothing can win since move { $number }, sending { $move }. { $offer }
dead-end-offer =
    { $count ->
        [one] Take back the last move?
       *[other] Take back { $count } moves?
    }

## What goes wrong

tempting-fatal = If { $train } goes next, { $shut }.
tempting-fatal-way = If { $train } goes this way, { $shut }.
tempting-dear = { $train } is easy to let go, but if it goes next, you pay at least { $extra } more in the end.
tempting-dear-way = If { $train } goes this way, you pay { $extra } more in the end.
tempting-nothing = Shoving alone lets no train go. Some vehicle will have to go both ways.

## The landmark

landmark-holds = { $piece } must stand on { $track } before { $train } goes.
landmark-holds-itself = { $piece } must stand on { $line } for a while, before that train goes.
landmark-turns-back = { $piece } must get to the marked place, and then turn back.
landmark-both-ways = { $piece } must go one way, and later the other.
landmark-left = { $piece } must be to the left of { $line } when that train goes.
landmark-right = { $piece } must be to the right of { $line } when that train goes.
landmark-follows = Once { $train } has gone, { $piece } must move onto its track.
landmark-precedes = { $train } must go before { $other }.
landmark-there = { $piece } must be at the marked place when { $train } goes.

## The next move

move-lets-go = Move { $move }, and { $train } goes.
move-keeps-waiting = Move { $move }. Its job is to keep { $other } waiting.
move-cannot-wait = Move { $move }, before { $train } goes.

## A level's answer

station-order = A best solution sends the trains in the order { $order }, for { $minimum }.
station-knot = It is a knot: shoving alone cannot win it, at any price.
station-obvious = The obvious plan, always to let the cheapest train go, reaches the minimum.
station-slip = The obvious plan, always to let the cheapest train go, fails from the start.
station-slip-later = The obvious plan, always to let the cheapest train go, fails after { $train }.
station-too-much = Solving it is more work than the solver may do.
