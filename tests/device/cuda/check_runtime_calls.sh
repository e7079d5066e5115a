#!/usr/bin/env bash
# Fails if the CUDA module needs a symbol that the first libcudart of its series lacks: that runtime
# may be the one in the process. A newer call belongs in libacl_shim_cuda_gates.so, or in the driver.
# Usage: check_runtime_calls.sh MODULE
set -euo pipefail
export LC_ALL=C

imports=$(nm -D --undefined-only "$1" | awk '$2 ~ /@libcudart/ { print $2 }')
known=$(grep -v '^#' "$(dirname "$0")/libcudart-12.0.txt" | tr ' ' '\n')
if [[ $imports == *@libcudart.so.13* ]]; then
  # What a build with CUDA 12 calls by another name.
  known+=$'\n'cudaGetDriverEntryPointByVersion
fi
missing=$(comm -23 <(cut -d@ -f1 <<<"$imports" | sort) <(sort <<<"$known"))
if [[ -z $imports || -n $missing ]]; then
  echo "$1 must import from libcudart, and only what 12.0 has. That lacks: $missing" >&2
  exit 1
fi
