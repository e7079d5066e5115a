#!/usr/bin/env bash
# Finds an install in each of the ways that ACL programs find CANN.
# Usage: layout_test.sh BUILD_DIRECTORY
# shellcheck disable=SC2016 # Other shells expand the quoted text.
set -euo pipefail
build=$1
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
architecture=$(uname -m)-linux

echo "== any prefix, after a move"
mkdir alone
quietly "$CMAKE" --install "$build" --prefix alone/first
expect first ls alone
root="$work/alone/my [toolkit] *"
mv alone/first "$root"
check_base "$root/Ascend" "$root"
expect "" find -L "$root" -type l

echo "== CANN's own prefix, staged, and over an earlier install"
old=stage/Ascend/ascend-toolkit/latest/lib64
mkdir -p "$old/stub"
echo '!<arch>' >"$old/libacl_dvpp.a"
ln -s ../libacl_dvpp.a "$old/stub"
for _ in 1 2; do
  quietly env "DESTDIR=$work/stage" "$CMAKE" --install "$build" --prefix /Ascend/ascend-toolkit/latest/
done
check_base "$work/stage/Ascend" "$work/stage/Ascend/ascend-toolkit/latest"
expect "" find stage -name libacl_dvpp.a

echo "== a real driver beside the prefix is left alone"
mkdir -p host/driver
echo theirs >host/driver/version.info
quietly "$CMAKE" --install "$build" --prefix "$work/host/ascend-toolkit/latest"
expect "version.info theirs" echo "$(ls host/driver)" "$(cat host/driver/version.info)"

echo "== so is a real CANN inside it, as under /usr/local"
mkdir -p local/Ascend/ascend-toolkit/latest
ends 0 "is left alone" "$CMAKE" --install "$build" --prefix "$work/local"
expect local/Ascend/ascend-toolkit/latest find local/Ascend -mindepth 1 -not -name ascend-toolkit

echo "== the set-up scripts, strictly and twice over"
ln -s "$root/set_env.sh" linked.sh
report='printf "%s\n" "$ASCEND_TOOLKIT_HOME" "$ASCEND_HOME_PATH" "$ASCEND_HOME" "$ASCEND_HOME_DIR" \
  "$ASCEND_INSTALL_PATH" "$DDK_PATH" "$INSTALL_DIR" "$CMAKE_PREFIX_PATH" | uniq
  printf "%s\n" "$ASCEND_CUSTOM_PATH" "$ASCEND_OPP_PATH" "$NPU_HOST_LIB" "$CPU_ARCH" \
  "$PATH" "$LD_LIBRARY_PATH" "$PKG_CONFIG_PATH" "$PYTHONPATH"'
wanted=$(printf '%s\n' "$root" "$root"/{Ascend,opp,lib64} "$(uname -m)" \
  "$root/bin:/other:/usr/bin:/bin" "$root"/lib64{,/pkgconfig} "$root/python/site-packages")
for shell in bash "zsh -f" "zsh -f -o posix_argzero" "zsh -f -o sh_word_split"; do
  for script in "$root"/{set_env.sh,bin/setenv.bash} "./${root#"$work/"}/set_env.sh" ./linked.sh; do
    # shellcheck disable=SC2086
    expect "$wanted" env -i PATH=/usr/bin:/bin "SCRIPT=$script" $shell -euc \
      'source "$SCRIPT"; PATH=/other:$PATH; source "$SCRIPT"; '"$report"
  done
done
expect "/mine arm" env INSTALL_DIR=/mine CPU_ARCH=arm \
  bash -c 'source "$0"; echo "$INSTALL_DIR $CPU_ARCH"' "$root/set_env.sh"
expect "$work/host/ascend-toolkit/latest" \
  after "$root/set_env.sh" 'source host/cann/set_env.sh; echo "$INSTALL_DIR"'
if command -v dash >/dev/null; then
  ends 1 "only bash and zsh" dash -c '. "$0"' "$root/set_env.sh"
fi
if [[ -e $root/bin/aclshim ]]; then
  mv host "it's"
  expect "$work/it's" sh -euc 'eval "$("$0" env)"; echo "$ASCEND_CUSTOM_PATH"' "it's/cann/bin/aclshim"
  mv "it's" host
  ends 1 "expected an install" sh -ec 'eval "$("$0" env)"; true' "$build/bin/aclshim"
fi
mv host a:b
ends 1 "with no : or ;" after a:b/cann/set_env.sh true

echo "== every place for atc"
for place in bin atc/bin compiler/bin Ascend/cann/atc/bin; do
  converts "$root/$place/atc"
done
expect "" find "$root" -name __pycache__

echo "== import acl"
expect Ascend910B3 after "$root/Ascend/cann/set_env.sh" \
  'python3 -B -c "import acl; print(acl.get_soc_name())"'

echo "== every place for headers and libraries"
for toolkit in "$root" "$root/$architecture" "$root/Ascend/cann"; do
  for header in {,acllib/,compiler/,fwkacllib/,runtime/}include/{acl/acl,aclnn/acl_meta,aclnnop/aclnn_add}.h; do
    quietly cmp "$toolkit/$header" "$root/include/${header#*include/}"
  done
done
echo '#include "acl_rt.h"
  #include "acl_meta.h"
  #include "aclnn_add.h"' >bare.c
quietly "$CC" -fsyntax-only bare.c -I "$root/runtime/include/acl" -I "$root/include/aclnn" \
  -I "$root/include/aclnnop"
"$CC" -c "$checkout/tests/install/consumer.c" -I "$root/include"
for libraries in {.,"$architecture"}/{lib64,acllib/lib64,fwkacllib/lib64,{atc,compiler}/lib64,runtime/lib64/stub}; do
  "$CC" consumer.o -o consumer -L "$root/$libraries" -lascendcl -lnnopbase -lopapi -lacl_cblas \
    -lacl_dvpp
  expect "3 6 9 12" env "LD_LIBRARY_PATH=$root/$libraries" ./consumer
done
