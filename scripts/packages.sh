# shellcheck shell=bash
# The system packages that the other scripts need, by their Debian names.

# shellcheck disable=SC2034  # Used by the scripts that source this file.
{
  TO_BUILD=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev libfontconfig-dev)
  TO_RUN=(libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)
  WITHOUT_A_SCREEN=(xvfb xdotool)
}

# On Debian and its relatives, installs those of the named packages that are missing. Elsewhere, names them.
need() {
  if ! command -v apt-get >/dev/null; then
    [ "$(uname)" != Linux ] || echo "If this fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package:$(dpkg --print-architecture)" 2>/dev/null ||
      dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing the missing system packages with apt-get: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
