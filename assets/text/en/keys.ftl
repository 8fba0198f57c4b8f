## The page of controls

controls-everywhere = General
controls-help = Click or tap a vehicle and then an arrow, or drag it. Pinch to zoom. With keys, move the cursor, select a vehicle, and move it. Choose a key to change it; the gamepad's button stands beside it.
controls-robot = With the robot
controls-robot-help = Letters type the program, so these take a function key, or Ctrl and a letter.
controls-editor = In the editor
controls-editor-help = A tool whose key is taken for something else gets the key that this set free.
key-refused = { $key } has another job there, so the key stays as it was.

## Commands

robot-run = Run
robot-step = Step
robot-reset = Back to the start
robot-speed = Speed
robot-guide = Guide
robot-hint = Next hint
robot-shortest = Your shortest
robot-pause = Pause menu
pick-move = Move
pick-car = Car
pick-vehicle = Long vehicle
pick-heavy = Heavy vehicle
pick-left = One way, left
pick-right = One way, right
pick-rock = Rock
pick-eraser = Eraser
pick-track = Track
pick-wagon = Wagon
pick-train = Train
pick-lock = Lock
make-board = Generate
make-variations = Variations
