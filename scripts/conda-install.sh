#!/usr/bin/env bash
# Installs packages from conda-forge into the user's cache, once, and prints their prefix.
# Usage: scripts/conda-install.sh NAME PACKAGE...
set -euo pipefail
name=${1:?usage: conda-install.sh NAME PACKAGE...}
shift

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/$name
# The marker lists what was installed, so a prefix with other packages is made again.
if [[ $(cat "$prefix/.complete" 2>/dev/null) != "$*" ]]; then
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "$name comes from conda-forge: install it yourself, or micromamba, mamba or conda" >&2
    exit 1
  fi
  rm -rf "$prefix"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "$@" >&2
  echo "$*" >"$prefix/.complete"
fi
echo "$prefix"
