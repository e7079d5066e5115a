#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing. With --list, it only says which.
# Usage: scripts/install-deps.sh [--list] [build] [test] [package] [lint] [cross]
set -euo pipefail
only_list=false
if [[ ${1:-} == --list ]]; then
  only_list=true
  shift
fi

# To make packages, and to try them.
packaging=(curl dpkg-dev file make pkg-config python3-venv)
wanted=()
for group in "${@:-build}"; do
  case $group in
    build)
      wanted+=(g++ cmake ninja-build libeigen3-dev librandom123-dev nlohmann-json3-dev)
      wanted+=(libcli11-dev libelf-dev libfmt-dev libxxhash-dev libminizip-dev zlib1g-dev)
      wanted+=(libjpeg-dev libpng-dev)
      wanted+=(pkg-config libavcodec-dev)
      ;;
    test)
      wanted+=(libgtest-dev libgmock-dev libbenchmark-dev python3 python3-numpy)
      wanted+=(git zsh "${packaging[@]}")
      ;;
    package) wanted+=("${packaging[@]}") ;;
    lint) wanted+=(git clang-format-14 shellcheck python3-venv) ;;
    cross) wanted+=(g++-aarch64-linux-gnu) ;;
    *)
      echo "install-deps.sh: unknown group '$group'; expected build, test, package, lint or cross" >&2
      exit 2
      ;;
  esac
done

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu. Install the equivalents of: ${wanted[*]}"
  exit 0
fi

missing=()
for package in "${wanted[@]}"; do
  if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
    missing+=("$package")
  fi
done
if ((${#missing[@]} == 0)); then
  exit 0
elif $only_list; then
  echo "System packages are missing. As root, run: apt-get install ${missing[*]}"
  exit 0
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo "${as_root[@]}")
fi
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
