## Title and menus

story = The company has hired you to lay its line down the Americas, with the least energy.
play = Play
continue = Continue
map = Map
daily = Daily puzzle
endless = Endless
open-code = Level code
settings = Settings
controls = Controls
credits = Credits
quit = Quit
back = Back
pause = Pause
resume = Resume
own-packs = Your packs
previous-page = Previous page
next-page = Next page

## Playing

undo = Undo
redo = Redo
restart = Restart
hint = Hint
hint-hopeless = There is not enough energy left to win from here. Undo, or restart.
gauge =
    { $gauge ->
        [2] Double track
       *[other] { $gauge } tracks
    }
too-costly = That move costs more energy than you have left.
no-solution = This level has no solution, so it cannot be played.

## The end of a level

won-railway = Line clear!
won-trains = All trains through!
won-slide = Yard in order!
won-robot = Survey complete!
spent-least = You spent { $spent } energy. It cannot be done with less.
spent-more = You spent { $spent } energy. It can be done with { $minimum }.
unaided = Three stars without a hint
next-stop = Next stop: { $pack }
retry = Retry
next = Next
review = Review
review-question = See the answer?
review-show = Show me
review-keep = Not yet
ending-main = ¡Vía libre!
ending-main-story = The last rail is down. From the lakes of Canada to the ice of Patagonia, the trains run on your line.
ending-side = End of the line
ending-side-story = That was the last level here. Any star that you missed is still waiting on the map.

## Generated and shared levels

endless-won =
    { $count ->
        [0] No lines laid yet
        [one] One line laid so far
       *[other] { $count } lines laid so far
    }
difficulty = Difficulty
endless-name =
    { $kind ->
        [junction] Junction
        [station] Station
       *[railway] Line
    } { $number }
making-board = Making a board…
no-board = No board came of that. Please try again.
shared-level = Shared level
copy-code = Copy level code
paste = Paste
copy-link = Copy link
open-pack = Open a pack
code-help = A code spells out a whole board. Copy one from the pause menu, and paste a friend's code, or the link to a level or a pack, here. A pack's file can be dropped on the window.
code-copied = Copied: { $code }
code-not-copied = The clipboard is not available. The code is { $code }
link-too-early = That day's puzzle is still to come.
link-no-date = The date in that link is cut short or mistyped.
export-progress = Export progress
import-progress = Import progress
progress-exported = Your progress is in { $file }. To get it back, drop that file on the game.
progress-copied = No folder could take a file, so your progress is on the clipboard. Before you quit, paste it into a .ron file or a message to yourself.
progress-not-exported = Neither a folder nor the clipboard could take it. Make room on the disk, and try again.
unsaved = Your progress is not saved
unsaved-why = The latest of it could not be written, and is lost if you leave now. You can export it to a file, and bring it back later.
unsaved-stay = Stay
unsaved-quit = Quit anyway
keeping = Keep a copy of your progress
keeping-unvisited = This browser may clear your progress after a week without a visit. Export it now, or later in Settings. Add the game to your home screen and import it there, and it stays.
keeping-in-frame = The game is running inside another site, where the browser may clear your progress as soon as you leave. Export it now, or later in Settings, where you can also import it.
progress-imported = Merged with { $file }, keeping the best of both.
progress-not-imported = { $file } was not imported: { $cause }
code-newer = That code is from a newer version of the game.
code-unreadable = That is not a level code, or part of it is missing or mistyped.

## Settings and controls

language = Language
system-language = System
effects-volume = Sound effects
music-volume = Music
interface-size = Interface size
reduced-motion = Reduced motion
full-screen = Full screen
on = On
off = Off
d-pad = D-pad
press-a-key = Press a key…
reset-keys = Reset keys
up = Up
down = Down
left = Left
right = Right
select = Select
confirm = Go on
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-space = Space
key-enter = Enter
key-escape = Esc

## Credits

credits-game = The code, art, music and levels were made for this game by AI models. It is free software, under the MIT or Apache 2.0 licence.
credits-engine = Built with Rust, Bevy, resvg and Fluent.
credits-fonts = Set in Noto Sans and Fira Code, under the SIL Open Font License.
credits-puzzles = The survey robot speaks H, the language of the puzzle Herbert.

## Notices

notices-waiting = { $count } more
save-restored = A save was damaged ({ $cause }), so its last good copy is in use. The damaged one is kept as { $file }.
save-damaged = A save was damaged ({ $cause }) and had no good copy, so it starts afresh. The damaged one is kept as { $file }.
save-ignored = Part of { $file } is ignored ({ $cause }). The rest is in use.
save-newer = { $file } is from a newer version of the game. It is left as it is, so changes are not saved.
save-unreadable = { $file } cannot be read ({ $cause }). It is left as it is, so changes are not saved.
save-failed = { $file } could not be saved ({ $cause }). You can play on, and the game will keep trying.
cannot-watch = Changes to the packs in { $folder } cannot be followed.
not-a-pack = { $file } is not a level pack. A pack's name ends in .ron or .zip.
zoom-in = Zoom in
zoom-out = Zoom out
picture-warning = Picture: { $cause }
