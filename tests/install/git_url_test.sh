#!/usr/bin/env bash
# Builds the stand-alone project, which fetches and builds acl-shim from a git URL.
# Usage: git_url_test.sh [CMAKE_OPTION...]
set -euo pipefail
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

# A repository of the sources as they are now, committed or not.
git init --quiet --initial-branch=main origin
tar -c -C "$checkout" --anchored --exclude='./build*' --exclude=./.git --exclude-caches-all \
  --exclude-tag-all=CMakeCache.txt . | tar -x --no-same-owner -C origin
git -C origin add --all
git -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
  commit --quiet --message Sources

copy_project "my project"
# Our tests are not the project's, so it must not need what they do.
build_project "my project" "-DACL_SHIM_GIT_URL=file://$work/origin" \
  -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON "$@"
project_passes "my project"
classifies "my project/build/classify"
