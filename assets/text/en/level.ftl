### Around a board: its rules, the player's marks, a loss and the review.

# A sentence that hints.ftl has worded.
verbatim = { $sentence }
go-back = Go back
starts-won = This board starts solved, so there is nothing to win on it.
lost = Out of energy: no move is left that you can afford. Undo, or try again.

## Rules

junction-rule = Each train leaves as soon as its track is clear. Get them all away, in any order.
rules = Rules
rules-railway =
    { $gauge ->
        [1] Move vehicles left or right until any one column is empty from top to bottom.
       *[other] Move vehicles left or right until { $gauge } columns side by side are empty from top to bottom.
    }
rules-junction = Move vehicles left or right. A train leaves as soon as its track is empty, and you may then park there. Get every train away, in any order.
rules-energy = Nothing pushes anything, and every step costs energy. What is left when you win is your stars.
rules-slide = Slide crates into the gap until they stand as in the goal. Each move costs 1 energy, and half of what is left is your stars.
rules-robot = Write a program that has the robot finish its survey. The shorter it is, the more stars it earns.
rules-medal = Three stars with no hint or review since your last win here earn a medal.
legend-car = Car
legend-one-way = One-way car
legend-van = Van
legend-bus = Bus
legend-truck = Truck
legend-tall = Tall vehicle
legend-big = Big vehicle
legend-heavy = Heavy vehicle
legend-rock = Rock
legend-wagon = Wagon
legend-fixed = Never moves
legend-cost = { $least } a step
legend-costs = { $least } to { $most } a step

## Marks

mark = Pencil
mark-help = Your own notes. Choose a line, then cross it out or give it a number: type it, or go up and down.
mark-cross = Cross out
mark-more = One more
mark-less = One less
mark-rub-out = Rub out the number
mark-done = Done

## The review

review-warning = The review shows the best way, and your first wasted move, if any. It counts as a hint: your next win here earns no medal.
review-lines = What each line costs. Choose a number to see how it is cleared.
review-orders = What each order costs. Choose one to watch it. In a grey one, some train cannot leave in its turn.
review-replay = Replay the best
review-line = Column { $column }: { $cost }
review-order = Tracks { $order }: { $cost }
review-mistake = My mistake
review-go-on = Go on from here
replay-line =
    { $gauge ->
        [1] Column { $first }
       *[other] Columns { $first }–{ $last }
    } · Move { $done } of { $moves } · Spent: { $spent } of { $cost }
replay-order = Tracks { $order } · Move { $done } of { $moves } · Spent: { $spent } of { $cost }
replay-play = Play the replay
replay-pause = Pause the replay
replay-back = One move back
replay-on = One move on
