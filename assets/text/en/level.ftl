### Around a board: its rules, the player's marks, a loss and the review.

# A sentence that hints.ftl has worded.
verbatim = { $sentence }
go-back = Go back
starts-won = This board starts solved, so there is nothing to win on it.
lost = Out of energy. Undo, try again, or rehearse to play on with no limit.
thinking = Thinking…
meter-spent = spent
meter-allowed = for 3 stars
meter-left = { $left } left
show-idea = What was the idea?
show-idea-as-help = Tell me the idea (counts as a hint)

## Rehearsal

rehearse = Rehearse
rehearsal = Rehearsal
rehearsal-end = Stop
rehearsal-rule = Rehearsal: try anything, with no limit and no stars. Stop takes you back to where it began.
rehearsed-least = Cleared in rehearsal for { $spent }, which would earn three stars.
rehearsed-more = Cleared in rehearsal for { $spent }. Three stars allow { $minimum }.
rehearsal-for-real = Play it

## Rules

rules = Rules
# The one line that teaches a rule, until a level with that rule has been won.
lesson =
    { $rule ->
        [railway] Slide the cars left or right until one column is empty from top to bottom.
        [trains] Slide vehicles off the tracks. Each train goes as soon as its way is clear, and all must go.
        [stops] A train stops on its outline, and stays there for good.
        [starts] A train that stands on the board is in the way until it goes.
        [gauge] This line is wider: clear as many columns side by side as the sign shows.
        [long] A long vehicle moves whole, and a step costs the number on it.
        [tall] A vehicle on several rows still goes sideways, and needs room in all of them.
        [heavy] A heavy vehicle costs more a step than its size.
        [one-way] A pointed car only goes the way that it points.
        [rock] A rock never moves.
        [wagon] A wagon runs up and down its rails, and never sideways.
       *[other] { "" }
    }
rules-railway =
    { $gauge ->
        [1] Move vehicles left or right until any one column is empty from top to bottom.
       *[other] Move vehicles left or right until { $gauge } columns side by side are empty from top to bottom.
    }
rules-junction = Move vehicles left or right. A train leaves as soon as its track is empty, and you may then park there. Get every train away, in any order.
rules-station = Vehicles go sideways, and wagons up and down. A train goes by itself as soon as its way is empty, and one with an outline stays there for good. Get every train to go.
rules-rehearsal = In a rehearsal there is no limit and no stars. It does not count as a hint.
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
mark-help = Your own notes. Choose a line, then cross it out or give it a number.
mark-cross = Cross out
mark-more = One more
mark-less = One less
mark-rub-out = Rub out the number
mark-done = Done

## The review

review-warning = The review shows the best way, and your first wasted move, if any. It counts as a hint: your next win here earns no medal.
review-lines = What each line costs. Choose a number to see how it is cleared.
review-no-waste = Not a move was wasted. Choose your play to watch it again.
review-orders = What each order costs. Choose one to watch it. A figure with + is only the least that it could cost.
review-yours = Yours
review-best = Best
review-play = { $whose }: { $cost }
review-all-orders = All orders
review-two-plays = Yours and the best
review-order = Trains { $order }: { $cost }
review-order-at-least = Trains { $order }: at least { $cost }
review-order-impossible = Trains { $order }: impossible
review-replay = Replay the best
review-line = Column { $column }: { $cost }
review-mistake = My mistake
review-go-on = Go on from here
replay-line =
    { $gauge ->
        [1] Column { $first }
       *[other] Columns { $first }–{ $last }
    } · Move { $done } of { $moves } · Spent: { $spent } of { $cost }
replay-order =
    { $trains ->
        [0] { "" }
        [one] Train { $order } ·{ " " }
       *[other] Trains { $order } ·{ " " }
    }Move { $done } of { $moves } · Spent: { $spent } of { $cost }
replay-play = Play the replay
replay-pause = Pause the replay
replay-back = One move back
replay-on = One move on
