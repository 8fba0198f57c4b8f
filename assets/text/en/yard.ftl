## The freight yard

yard-goal = Goal
yard-help-mouse = Click or tap a crate in line with the gap.
yard-help-keys = An arrow slides a crate that way, into the gap.
yard-stuck = Only a crate in the gap's row or column can slide.
yard-hint-up = Slide crate { $crate } up.
yard-hint-down = Slide crate { $crate } down.
yard-hint-left = Slide crate { $crate } to the left.
yard-hint-right = Slide crate { $crate } to the right.
yard-thinking = Working out the shortest way. The first time for a large yard, this takes a little while…
yard-too-deep = The shortest way through this yard was not found in two minutes.

## Shuffles

shuffle = Shuffle
shuffle-heading = Shuffled yard
shuffle-name = Order { $number }
shuffle-help = A new yard every time. It can always be put in order, in the number of moves that you choose.
shuffle-size = Size
shuffle-depth = Moves
