# shellcheck shell=bash
# The tools that Debian lacks, which are kept in folders under target/.

# shellcheck disable=SC2034  # The Linux download is linked against this one.
OLDEST_GLIBC=2.17

fail() {
  echo "error: $*" >&2
  exit 1
}

# Installs conda-forge's packages $2... into the folder $1, unless they are there.
from_conda() {
  local folder=$1
  shift
  ! compgen -G "$folder/conda-meta/*.json" >/dev/null || return 0
  command -v micromamba >/dev/null || fail "this needs $* from conda-forge; install micromamba, and try again"
  micromamba create -qy -p "$folder" -c conda-forge "$@" >&2
}

has_library_for() {
  [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# Rust for the target $1: from rustup where it can fetch, and else from conda-forge, into the folder $2. $3 is
# conda-forge's package, if it has no library for that target.
need_rust_for() {
  if [ ! -d "$2" ] && { has_library_for "$1" || rustup target add "$1" 2>/dev/null; }; then
    return
  fi
  from_conda "$2" rust=1.96 "${3:-rust-std-$1}=1.96"
  PATH=$2/bin:$PATH
}

game_version() {
  cargo pkgid | sed 's/.*[#@]//'
}

# The game's icon as a PNG of $1 pixels a side.
icon_at() {
  command -v rsvg-convert >/dev/null || need librsvg2-bin
  command -v rsvg-convert >/dev/null || fail 'the icon needs rsvg-convert; on a Mac, brew install librsvg'
  rsvg-convert --width "$1" --height "$1" "${root:?}/assets/art/app-icon.svg"
}
