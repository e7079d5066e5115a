#!/usr/bin/env bash
# Writes the stored streams with the ffmpeg command. Their pictures are pattern() of harness.h.
set -euo pipefail
cd "$(dirname "$0")/streams"

# Usage: stream FILE SIZE FRAMES PIXEL_FORMAT ENCODER_PARAMETERS [FFMPEG_OPTION...]
stream() {
  local planes="lum='16+abs(mod(2*X+3*Y+9*N,400)-200)':cb='40+mod(X+5*N,180)':cr='220-mod(Y+3*N,180)'"
  local options=(-c:v libx264 -x264-params "aud=1:scenecut=0:$5")
  # The messages of x264 are long, but only they mark the key frames of an open GOP.
  [[ $5 == *open-gop* ]] || options+=(-bsf:v filter_units=remove_types=6)
  if [[ $1 == *.h265 ]]; then
    options=(-c:v libx265 -x265-params "log-level=none:info=0:aud=1:scenecut=0:$5")
  fi
  ffmpeg -v error -y -f lavfi -i "color=s=$2,format=yuv420p,geq=$planes" -frames:v "$3" \
    -pix_fmt "$4" -threads 1 "${options[@]}" "${@:6}" "$1"
}

stream lossless.h264 72x40 8 yuv420p qp=0:keyint=4
stream lossless.h265 72x40 4 yuv420p lossless=1:bframes=0
stream reordered.h264 72x40 16 yuv420p qp=8:bframes=3:b-adapt=0:keyint=8:slices=2
stream reordered.h265 72x40 16 yuv420p qp=8:bframes=3:b-adapt=0:keyint=8:ctu=16:slices=2:repeat-headers=1
stream open_gop.h264 72x40 32 yuv420p qp=30:bframes=3:b-adapt=0:keyint=8:open-gop=1
stream checksums.h265 72x40 2 yuv420p qp=12:bframes=0:hash=1
stream interlaced.h264 72x40 4 yuv420p qp=8:interlaced=1
stream small.h264 34x18 2 yuv420p qp=0
stream 1080.h264 1920x1080 1 yuv420p qp=40
stream wide.h264 4112x16 1 yuv420p qp=51
stream 422.h264 72x40 1 yuv422p qp=40
stream 10bit.h265 72x40 1 yuv420p10le qp=40
