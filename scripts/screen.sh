# shellcheck shell=bash
# A virtual screen to run the game on, for the scripts that source this file. All of it goes when they end.
# shellcheck disable=SC2016  # The dollars in quotes are for jq.

scratch=$(mktemp -d)
game='' server=''
clear_screen() {
  # shellcheck disable=SC2086  # Either may be empty, or several.
  kill $game $server 2>/dev/null || true
  rm -rf "$scratch"
}
trap clear_screen EXIT

give_up() {
  echo "error: $1. Its log:" >&2
  cat "$scratch/log" >&2 || true
  exit 1
}

# Of this size.
open_screen() {
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24" -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
  server=$!
  DISPLAY=:$(head -n 1 "$scratch/display")
  export DISPLAY VIA_LIBRE_HOME=$scratch/home LANGUAGE=en WINIT_X11_SCALE_FACTOR=1
  unset WAYLAND_DISPLAY
}

# Waits until the game has stopped drawing.
rest() {
  local before after=none give_up_at=$((SECONDS + 180))
  until [ "${before:-}" = "$after" ]; do
    before=$after
    sleep 0.6
    ((SECONDS < give_up_at)) || give_up 'the game never came to rest'
    kill -0 "$game" 2>/dev/null || give_up 'the game has ended'
    after=$(sed 's/.*) //' "/proc/$game/stat" | cut -d ' ' -f 12,13)
  done
}

close_game() {
  [ -z "$game" ] || { kill "$game" && wait "$game"; } || true
  game=''
}

# Runs a command in place of the last one, with its log in $scratch/log.
launch() {
  close_game
  "$@" 2>"$scratch/log" &
  game=$!
  timeout 60 xdotool search --sync --class via-libre >/dev/null
  rest
  xdotool search --class via-libre windowfocus --sync
}

# Plays the moves in a line of `solve --json` with the keyboard, so many seconds apart, finding each vehicle from the top left.
play_moves() {
  local keys
  while read -ra keys; do
    xdotool key --delay 0 "${keys[@]}"
    sleep "${2:-0}"
  done < <(jq -r '(.rows | length) as $high | (.rows[0] | length) as $wide | .moves | to_entries[] |
    (if .key > 0 then "space " else "" end) + (.value | "Up " * $high + "Left " * $wide +
    ("Down " * (.row - 1) // "") + ("Right " * (.column - 1) // "") +
    "space " + (.direction[:1] | ascii_upcase) + .direction[1:])' <<<"$1")
}

# Waits for a line of the log, and prints it.
await_log() {
  local tries
  for ((tries = 0; tries < 600; tries++)); do
    ! grep -m 1 "$1" "$scratch/log" || return 0
    sleep 0.2
  done
  give_up "the game never logged '$1'"
}

# From the title of a new player's game. $1 is what `solve --json` prints for the first pack.
win_first_level() {
  xdotool key Return
  rest
  play_moves "${1%%$'\n'*}" 0.3
}
