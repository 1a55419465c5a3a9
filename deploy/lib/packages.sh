# Installs what is missing from apt and npm.
# shellcheck shell=bash

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    die "this needs root, and sudo is not installed. As root, run: $*"
  fi
}

apt_install() {
  say "Installing with apt: $*"
  as_root apt-get -qq update || say "Some package lists could not be refreshed; trying anyway."
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@" ||
    die "apt could not install: $*. See docs/building.md for what each is needed for."
}

# need PACKAGE... installs Debian packages. COMMAND:PACKAGE is satisfied by COMMAND from anywhere.
# Without apt only commands can be checked; CMake names a missing library later.
need() {
  local item missing=()
  for item in "$@"; do
    if [[ $item == *:* ]]; then
      have "${item%%:*}" || missing+=("${item#*:}")
    elif have apt-get; then
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$item" 2>/dev/null) == installed* ]] ||
        missing+=("$item")
    fi
  done
  ((${#missing[@]})) || return 0
  have apt-get || die "missing: ${missing[*]} (Debian's names). This system has no apt, so" \
    "install them with its own package manager and run this again. See docs/building.md."
  apt_install "${missing[@]}"
}

need_node() {
  need node:nodejs npm:npm
  local version
  version=$(node --version)
  version=${version#v}
  ((${version%%.*} >= $1)) ||
    die "this needs Node.js $1 or later, and $version is installed. Get it from nodejs.org."
}

need_node_modules() {
  need_node 18
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  say "Installing with npm: the tools in package.json"
  quietly npm ci --ignore-scripts --prefer-offline --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
}

unpack_nginx() {
  have apt-get || die "nginx is missing. Install it with the system's package manager."
  say "Unpacking Debian's nginx into $CACHE"
  (cd "$1" && quietly apt-get download nginx && dpkg-deb --extract ./*.deb .)
}

# Installing the package would start a public server on port 80, so it is only unpacked.
need_nginx() {
  have nginx && return
  cached nginx unpack_nginx
  PATH=$PATH:$CACHE/nginx/usr/sbin
}

conda_client() {
  command -v micromamba || command -v mamba || command -v conda
}

# conda_install NAME SPEC. A conda prefix cannot be moved, so it is made in place; conda writes the
# package's record once its files are there.
conda_install() {
  compgen -G "$CACHE/$1/conda-meta/$1-[0-9]*.json" >/dev/null && return
  say "Installing from conda-forge into $CACHE/$1: $2"
  rm -rf "${CACHE:?}/$1"
  quietly "$(conda_client)" create -y -p "$CACHE/$1" --override-channels -c conda-forge "$2"
}
