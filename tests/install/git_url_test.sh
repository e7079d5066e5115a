#!/usr/bin/env bash
# Builds the stand-alone project, which fetches and builds acl-shim from a git URL.
# Usage: git_url_test.sh [CMAKE_OPTION...]
set -euo pipefail
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

make_repository origin
copy_project "my project"
# Our tests are not the project's, so it must not need what they do.
build_project "my project" "-DACL_SHIM_GIT_URL=file://$work/origin" \
  -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON "$@"
project_passes "my project"
classifies "my project/build/classify"
