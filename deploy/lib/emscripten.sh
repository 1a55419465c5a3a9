# Puts Emscripten on PATH: one that is there already, else conda-forge's, else emsdk's. Only its own
# folder is added, because the clang, Node and Python beside it must stay out of the native build.
# shellcheck shell=bash

EMSCRIPTEN_VERSION=4.0.9

# Distributions ship versions that are years too old.
have_recent_emcc() {
  have emcc && [[ $(emcc -dumpversion) =~ ^([0-9]+) ]] && ((BASH_REMATCH[1] >= 4))
}

use_conda_emscripten() {
  conda_install emscripten "emscripten=$EMSCRIPTEN_VERSION"
  # The package pins Binaryen 117, which lacks options that this Emscripten passes.
  conda_install binaryen binaryen=121
  local home=$CACHE/emscripten/lib/emscripten-$EMSCRIPTEN_VERSION
  local setting="BINARYEN_ROOT = '$CACHE/binaryen'"
  grep -qxF "$setting" "$home/.emscripten" || printf '\n%s\n' "$setting" >>"$home/.emscripten"
  export EMSDK_PYTHON=$CACHE/emscripten/bin/python3
  PATH=$home:$PATH
}

install_emsdk() {
  use_github || die "Emscripten is missing and GitHub is out of reach. Install micromamba, or put" \
    "Emscripten 4 on PATH, and run this again."
  need python3:python3 xz:xz-utils
  github_source emscripten-core/emsdk "$EMSCRIPTEN_VERSION" "$1"
  say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk (about 1.5 GB)"
  quietly "$1/emsdk" install "$EMSCRIPTEN_VERSION"
  quietly "$1/emsdk" activate "$EMSCRIPTEN_VERSION"
}

use_emsdk() {
  cached emsdk install_emsdk
  export EM_CONFIG=$CACHE/emsdk/.emscripten
  PATH=$CACHE/emsdk/upstream/emscripten:$PATH
}

# The port fetches SDL from GitHub by itself. Failing that, Debian's source is put where the port
# would have unpacked it, so that later builds need no special environment.
need_sdl_port() {
  local port tag
  port=$(em-config PORTS)/sdl2
  if [[ -f $port/.emscripten_url ]] || use_github; then return; fi
  need_sdl_source
  tag=$(sed -n "s/^TAG = '\(.*\)'/\1/p" "$(em-config EMSCRIPTEN_ROOT)/tools/ports/sdl2.py")
  mkdir -p "$port/SDL-$tag"
  cp -a "$CACHE/sdl-2.32/." "$port/SDL-$tag"
  echo "https://github.com/libsdl-org/SDL/archive/$tag.zip" >"$port/.emscripten_url"
}

need_emscripten() {
  if have_recent_emcc; then
    :
  elif [[ ! -d $CACHE/emsdk ]] && conda_client >/dev/null; then
    use_conda_emscripten
  else
    use_emsdk
  fi
  need_sdl_port
}
