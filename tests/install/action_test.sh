#!/usr/bin/env bash
# Runs the GitHub Action's script against a release in a local directory.
# Usage: action_test.sh PACKAGE_DIRECTORY [GPUSIM]
set -euo pipefail
package=$(realpath "$1"/acl-shim-*.tar.gz)
gpusim=${2:+$(realpath "$2")}
# shellcheck source=tests/install/runner.sh
source "$(dirname "$0")/runner.sh"

version=$(basename "$package" | cut -d - -f 3)
release=server/owner/acl-shim/releases/download/v$version
mkdir -p "$release"
cp "$package" "$release"
(cd "$release" && sha256sum acl-shim* >SHA256SUMS)

echo "== action.yml passes on each input that the script reads"
variables() { grep -oE '\b(INPUT_[A-Z_]+|ACTION_RE[A-Z]+)' "$checkout/$1" | sort -u; }
expect "$(variables scripts/action.sh)" variables action.yml

echo "== the release that the tag names"
quietly action "ACTION_REF=v$version" INPUT_DEVICE=cpu
expect "root=$RUNNER_TEMP/acl-shim/ascend-toolkit/latest" cat "$GITHUB_OUTPUT"
expect "aclshim $version" later_step aclshim --version
copy_project project
later_step build_project project
later_step project_passes project

echo "== a runner with no usable GPU fails, by default"
ends 1 "::error" action "INPUT_VERSION=$version" CUDA_VISIBLE_DEVICES=
quietly action "INPUT_PACKAGE=$package" INPUT_DOCTOR=false
ends 1 "ACL_SHIM_DEVICE is cuda, but" later_step env CUDA_VISIBLE_DEVICES= project/build/classify
if [[ -n $gpusim ]]; then
  ends 0 "CUDA device 0" action "INPUT_PACKAGE=file://$package" "$gpusim"
  later_step project_passes project "$gpusim"
fi

echo "== bad inputs"
ends 2 "device is 'gpu%0A::warning::x'" action INPUT_DEVICE=$'gpu\n::warning::x'
ends 2 "doctor is 'no'" action INPUT_DOCTOR=no
ends 2 "version is 'latest'" action INPUT_VERSION=latest
ends 2 "both set" action INPUT_VERSION=source "INPUT_PACKAGE=$package"
ends 2 "cannot download" action INPUT_VERSION=99.0.0
ends 2 "is not a file" action INPUT_PACKAGE=absent.tar.gz
ends 2 "is not a .tar.gz package" action "INPUT_PACKAGE=$release/SHA256SUMS"
echo >>"$release/$(basename "$package")"
ends 2 "does not match" action "INPUT_VERSION=$version"
expect "" cat "$GITHUB_ENV"

echo "== a release's tag must be its version"
ends 2 "expected v$version" "$checkout/scripts/release.sh" v99.0.0
