## The console

survey-bytes =
    { $bytes ->
        [one] byte
       *[other] bytes
    }
survey-par = Par { $par }
survey-run = Run
survey-step = Step
survey-reset = Reset
survey-speed = Speed
survey-shortest = Best
survey-reference = Guide
survey-new-line = New line
survey-backspace = Backspace
survey-clear = Clear the program
survey-more-names = More letters
survey-close-up = A close-up: the field goes on
survey-no-hint = This level carries no solution, so it has no hints.

## A run

survey-pads =
    { $pads ->
        [one] One white pad is left.
       *[other] { $pads } white pads are left.
    }
survey-pads-grey-fails = { survey-pads } A grey pad ends the run.
survey-pads-grey-resets = { survey-pads } A grey pad releases those pressed.
survey-solved = Every white pad is pressed.
survey-grey = The robot stepped on a grey pad, at the marked command.
survey-ended = The program ended. { survey-pads }
survey-endless = The program gets no further, and runs into the limit of a million steps. { survey-pads }
survey-overflow = The program computed { $number }, which is not between -{ $limit } and { $limit }.
survey-under-par = Bytes: { $bytes }. That beats the par of { $par }!
survey-at-par = Bytes: { $bytes }. That is right on par.
survey-over-par = Bytes: { $bytes }. Three stars take { $par } or fewer.

## Faults in a program

h-error = Line { $line }, column { $column }: { $fault }
h-empty = Write a program here: `s` steps, `l` turns left and `r` turns right.
h-too-long = A program can have at most { $limit } characters.
h-no-main-line = this defines a procedure. Add a last line that says what to run.
h-not-a-definition = every line but the last defines a procedure, as in `a:ss`
h-unexpected = `{ $name }` does not belong here.
h-reserved-name = `{ $name }` is a command, so it cannot name a procedure.
h-defined-twice = the procedure `{ $name }` is defined twice.
h-parameter-due = a parameter is due here: one capital letter.
h-repeated-parameter = the parameter `{ $name }` is listed twice.
h-unknown-procedure = no procedure `{ $name }` is defined.
h-unknown-parameter = this line has no parameter `{ $name }`.
h-unclosed = this bracket is never closed.
h-argument-count =
    { $expected ->
        [one] `{ $name }` takes one argument, but is given { $given }.
       *[other] `{ $name }` takes { $expected } arguments, but is given { $given }.
    }
h-out-of-range = a number must lie between -{ $limit } and { $limit }.
h-term-due = a number or a parameter is due here.
h-misplaced-number = a number can stand only in an argument, with no commands beside it.
h-used-both-ways = the parameter `{ $name }` is used both as commands and as a number.
h-number-due = `{ $name }` takes a number here, not commands.
h-commands-due = `{ $name }` takes commands here, not a number.

## The reference page

h-title = The H language
h-commands = `s` steps forward, `l` turns left and `r` turns right. A step into a wall or off the field does nothing.
h-grey-fails = A spiked grey pad ends the run as soon as the robot steps on it.
h-grey-resets = A round grey pad releases every pad pressed so far, and the run goes on.
h-procedures = Each line but the last names a procedure with a small letter. The last line runs. This gives `ssrssr`.
h-recursion = A procedure can call itself for ever. The robot wins on the last white pad all the same.
h-parameters = A capital letter is a parameter. It stands for the commands passed in. This gives `srsrl`.
h-growing = An argument can start empty, and grow with each call. This gives `r`, `sr`, `ssr`, `sssr`…
h-numbers = An argument can be a number, a sum or a difference. A call with 0 or less is skipped. This gives `sssss`.
h-mixed = Commas separate parameters, of either kind. This gives `slslsl`.
h-bytes = Each letter and each whole number is a byte; all else is free. This is 2. Each byte over par costs a star.
h-limits = Numbers lie between -255 and 255. A run ends after a million steps.
