#!/usr/bin/env bash
# Checks formatting, lint and generated files. Needs a build that is configured with the tests.
# Usage: scripts/lint.sh [BUILD_DIRECTORY]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
build=${1:-build}

scripts/install-deps.sh lint
tools=$build/lint-tools
if [[ ! -x $tools/bin/mypy || ! -x $tools/bin/ruff ]]; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet ruff==0.6.9 mypy==1.11.2
fi

# files PATTERN...: the project's files that match, without those that a generator writes.
files() {
  git grep -z -L --untracked 'Written by api/generate[.]py' -- "$@"
}

echo "== generated files"
python3 api/generate.py --check
scripts/gpu-check.sh --check-docs
echo "== clang-format"
files '*.c' '*.cpp' '*.h' '*.cu' '*.cuh' '*.asc' | xargs -0 clang-format-14 --dry-run --Werror
echo "== shellcheck"
files '*.sh' '*.bash' .ci/run cmake/package/debian | xargs -0 shellcheck --external-sources
echo "== actionlint"
actionlint=$(command -v actionlint) ||
  actionlint=$(scripts/conda-install.sh actionlint actionlint)/bin/actionlint
files '*.github/workflows/*.yml' | xargs -0 "$actionlint" -config-file .github/actionlint.yaml
echo "== ruff and mypy"
"$tools/bin/ruff" check --quiet .
"$tools/bin/ruff" format --quiet --check .
git ls-files -z '*.py' ':!tests' | xargs -0 "$tools/bin/mypy" tests/pyacl/typed_client.py
echo "== clang-tidy"
# It cannot parse Ascend C.
files '*.c' '*.cpp' ':!examples/ascend_c/kernels.cpp' ':!tests/tools/recording/kernels.cpp' |
  xargs -0 scripts/tidy.py "$build"
