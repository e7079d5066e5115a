#!/usr/bin/env bash
# Without a usable FFmpeg, creating a channel says what to do, and the rest works.
set -euo pipefail
tests=$1 module=$2 other_ffmpeg=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ACL_SHIM_DEVICE=cpu ASAN_OPTIONS=verify_asan_link_order=0

# Usage: expect TEXT VARIABLE=VALUE
expect() {
  env "$2" "$tests" --gtest_filter='*.KeepsWhatIsSet' >"$work/log"
  env "$2" "$tests" --gtest_filter='*.DecodesLosslessStreamsExactly' >"$work/log" 2>&1 && exit 1
  for text in 207000 "acl-shim: $1"; do
    grep -q "$text" "$work/log" || { cat "$work/log" && exit 1; }
  done
}

# The tests find their libraries through a path that comes after LD_LIBRARY_PATH.
mkdir "$work/none" "$work/broken"
cp "$(dirname "$module")/libacl_shim_core.so" "$work/none"
cp "$(dirname "$module")"/lib{ascendcl,acl_dvpp}.so "$work/none"
expect "this build has no video.*libavcodec-dev" LD_LIBRARY_PATH="$work/none"

library=$(grep -aom1 'libavcodec[.]so[.][0-9]*' "$module" | sed -n 1p)
touch "$work/broken/$library"
expect "video needs FFmpeg.*$library.*apt install ffmpeg" LD_LIBRARY_PATH="$work/broken"

expect "video needs libavcodec .* exports the functions of libavcodec 57" LD_PRELOAD="$other_ffmpeg"
