#!/usr/bin/env bash
# Video works beside a program's own FFmpeg. Where it cannot work, creating a channel says what to
# do, and the rest works. Run it in the directory of the libother_*.so.
set -euo pipefail
tests=$1 module=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ACL_SHIM_DEVICE=cpu

# Usage: works VARIABLE=VALUE [FILTER]
works() {
  env "$1" "$tests" --gtest_filter="${2:-*.WritesTheSameStream*}" >"$work/log" 2>&1
}

# Usage: refuses VARIABLE=VALUE TEXT
refuses() {
  works "$1" '*.KeepsWhatIsSet'
  works "$1" '*.FindsTheChroma*' && exit 1
  for text in 207000 "acl-shim: $2"; do
    grep -q "$text" "$work/log" || { cat "$work/log" && exit 1; }
  done
}

# The tests find their libraries through a path that comes after LD_LIBRARY_PATH.
mkdir "$work/none" "$work/broken"
cp "$(dirname "$module")"/lib{acl_shim_core,ascendcl,acl_dvpp}.so "$work/none"
refuses LD_LIBRARY_PATH="$work/none" "this build has no video.*libavcodec-dev"

library=$(grep -aom1 'libavcodec[.]so[.][0-9]*' "$module" | sed -n 1p)
touch "$work/broken/$library"
refuses LD_LIBRARY_PATH="$work/broken" "video needs FFmpeg.*$library.*apt install ffmpeg"

works LD_PRELOAD="./libother_ffmpeg.so ./libother_x264.so"
works LD_PRELOAD=./libother_allocator.so
refuses LD_PRELOAD="./libother_allocator.so ./libother_ffmpeg.so" "video needs .* libavcodec 57"
refuses LD_PRELOAD="./libother_allocator.so ./libother_x264.so" "this program has another x264"
