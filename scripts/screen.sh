# shellcheck shell=bash
# A virtual screen to run the game on, for the scripts that source this file. All of it goes when they end.

scratch=$(mktemp -d)
game='' server=''
trap 'kill $game $server 2>/dev/null || true; rm -rf "$scratch"' EXIT

open_screen() {
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x720x24 -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
  server=$!
  DISPLAY=:$(head -n 1 "$scratch/display")
  export DISPLAY VIA_LIBRE_HOME=$scratch/home LANGUAGE=en WINIT_X11_SCALE_FACTOR=1
  unset WAYLAND_DISPLAY
}

# Waits until the game has stopped drawing.
rest() {
  local before after=none
  until [ "${before:-}" = "$after" ]; do
    before=$after
    sleep 0.6
    after=$(cut -d ' ' -f 14,15 "/proc/$game/stat")
  done
}

# Runs a command in place of the last one, with its log in $scratch/log.
launch() {
  [ -z "$game" ] || { kill "$game" && wait "$game"; } || true
  "$@" 2>"$scratch/log" &
  game=$!
  timeout 60 xdotool search --sync --class via-libre >/dev/null
  rest
  xdotool search --class via-libre windowfocus --sync
}
