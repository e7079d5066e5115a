#!/usr/bin/env bash
# Installs a wheel in a new environment, and uses it away from the checkout.
# Usage: wheel_test.sh DIRECTORY_OF_THE_WHEEL|GIT_URL [GPUSIM], where the last only says it has CUDA
# shellcheck disable=SC2016 # Other shells expand the quoted text.
set -euo pipefail
wheel=$1 has_cuda=${2:+yes}
[[ $wheel == git+* ]] || wheel=$(realpath "$wheel"/acl_shim-*.whl)
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

# It is never activated, so the python3 on PATH is another one.
venv="$work/my venv"
"${PYTHON:-python3}" -m venv "$venv"
python=$venv/bin/python
listing() { find "$venv" -not -type d -printf '%p %s %T@\n' | sort; }
bare=$(listing)
quietly "$python" -m pip install "$wheel"
site=$("$python" -c 'import site; print(site.getsitepackages()[0])')
real=$site/aclshim_wheel/Ascend/ascend-toolkit/latest
export XDG_CACHE_HOME="$work/it's a cache"
installed=$(listing)

echo "== what it holds"
expect "$real/lib64/libacl_shim_core.so" find "$venv" -name 'libacl_shim_core*'
expect "" find "$venv" -name 'libav*' -o -name 'libsw*' -o -name 'libcud*' -not -path '*/gpusim/*'
expect "" "$python" -c 'from importlib import metadata; print(*metadata.distributions(name="acl"))'
for notice in LICENSE cmake/package/NOTICE-{libelf,third-party}; do
  quietly cmp "$checkout/$notice" "$site"/acl_shim-*.dist-info/licenses/"$notice"
done

echo "== with no set-up"
cat >uses_acl.py <<'TEXT'
import ctypes, struct, sys, zlib
import acl

assert acl.init() == 0 and acl.rt.set_device(0) == 0
address, status = acl.rt.malloc(64, 0)
assert status == 0

# The module that reads pictures finds its libraries.
def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
header = b"IHDR" + struct.pack(">IIBBBBB", 64, 32, 8, 2, 0, 0, 0)
pixels = b"IDAT" + zlib.compress(bytes(193 * 32))
png = b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")
assert acl.media.dvpp_png_get_image_info(acl.util.bytes_to_ptr(png), len(png)) == (64, 32, 3, 0)

# Another route to the library reaches the same state.
assert ctypes.CDLL(sys.argv[1]).aclrtFree(ctypes.c_void_p(address)) == 0
print(acl.get_soc_name(), len({line.split()[4] for line in open("/proc/self/maps") if "_core.so" in line}))
TEXT
expect "Ascend910B3 1" "$python" uses_acl.py "$real/lib64/libacl_rt.so"
for command in run "record -o recording"; do
  # shellcheck disable=SC2086 # It is several words.
  expect "Ascend910B3 1" "$venv/bin/aclshim" $command -- "$python" uses_acl.py "$real/lib64/libacl_rt.so"
done
converts "$venv/bin/atc"
ends 0 "910B3" "$venv/bin/npu-smi" info
"$venv/bin/aclshim" doctor >doctor.log
quietly grep -F "$python lacks onnx" doctor.log
quietly grep -F 'eval "$(aclshim env)"' doctor.log
# What Python changes in its own process does not reach a program.
inherited=(env -i sh -c '"$@" grep SigIgn /proc/self/status; "$@" env' sh)
expect "$("${inherited[@]}")" grep -v ^LD_AUDIT= <("${inherited[@]}" "$venv/bin/aclshim" run --)
[[ ! -e $XDG_CACHE_HOME ]]

echo "== aclshim env: side by side, in sh, after damage, and with no cache"
for each in 1 2 3; do
  "$venv/bin/aclshim" env >"line$each" &
done
wait
expect 3 awk '{ print $1 }' <(cat line? | uniq -c)
root=$(sh -euc '. ./line1; echo "$ASCEND_HOME"')
rm -r "$root/runtime" "$root/set_env.sh"
eval "$("$venv/bin/aclshim" env)"
expect "$root $(cat line1)" echo "$ASCEND_HOME" "$(aclshim env)"
expect "" find -L "$ASCEND_CUSTOM_PATH" -type l
check_base "$ASCEND_CUSTOM_PATH" "$root"
[[ -d $ASCEND_OPP_PATH/vendors ]]
ends 1 "Set XDG_CACHE_HOME" env "XDG_CACHE_HOME=$work/line1" sh -ec 'eval "$(aclshim env)"; true'

echo "== programs that were written for CANN"
copy_project project
classifies project/sample/run.sh
"$CXX" -x c++ "$checkout/tests/install/consumer.c" -o consumer -I "$DDK_PATH/runtime/include" \
  -L "$DDK_PATH/runtime/lib64/stub" -lascendcl -lnnopbase -lopapi -lacl_dvpp
expect "3 6 9 12" ./consumer
expect "3 6 9 12" env -u LD_LIBRARY_PATH aclshim run -- ./consumer
expect "Ascend910B3 1" python3 -B uses_acl.py "$root/runtime/lib64/stub/libascendcl.so"
quietly aclshim doctor
echo model >model.onnx
ends 1 "'$python' -m pip install onnx" "$root/atc/bin/atc" --framework=5 --model=model.onnx \
  --output=model --soc_version=Ascend910B3
expect "$(realpath "$real/include")" realpath "$(pkg-config --variable=includedir acl-shim | tr -d "\\\\")"
mkdir finder
echo 'cmake_minimum_required(VERSION 3.16)
  project(finder NONE)
  find_package(acl-shim REQUIRED)
  get_target_property(file acl_shim::acl_dvpp LOCATION)
  message("${file}")' >finder/CMakeLists.txt
ends 0 /lib64/libacl_dvpp.so "$CMAKE" -S finder -B finder/build
expect "$installed" listing

if [[ -z $has_cuda ]]; then
  [[ ! -e $venv/bin/gpusim ]]
else
  echo "== NVIDIA's libraries, with the simulator's in their places"
  runtime=$(basename "$real"/lib64/gpusim/libcudart.so.*)
  cuda=${runtime##*.} runtime_folder=cu13 blas_folder=cu13
  [[ $cuda != 12 ]] || runtime_folder=cuda_runtime blas_folder=cublas
  # Without them, the message names what the extra installs. A toolkit is hidden from the loader,
  # unless it compiled this install or lies among the system's libraries.
  if [[ $wheel != git+* ]] && ! compgen -G "/usr/lib*/*/$runtime" >/dev/null; then
    loader=$(readelf -l consumer | sed -nE 's/.*interpreter: (.*)]/\1/p')
    ACL_SHIM_DEVICE=auto "$loader" --inhibit-cache ./consumer 2>notice.log >/dev/null
    quietly grep -F "To use a GPU, run: pip install" notice.log
    expect "$(sed -nE "s/^Requires-Dist: (nvidia[^;]*); extra == .cuda.$/\1/p" \
      "$site"/acl_shim-*.dist-info/METADATA | sort)" sort <(grep -oE "nvidia-[a-z0-9=.*-]+[2*]" notice.log)
  fi
  mkdir -p "$site"/nvidia/{"$runtime_folder","$blas_folder"}/lib
  cp "$real/lib64/gpusim/$runtime" "$site/nvidia/$runtime_folder/lib"
  cp "$real/lib64/gpusim/libcublas.so.$cuda" "$site/nvidia/$blas_folder/lib"
  export ACL_SHIM_DEVICE=cuda
  unset LD_LIBRARY_PATH
  expect "$site/nvidia/$runtime_folder/lib $site/nvidia/$blas_folder/lib" \
    cuda_folders classifies project/sample/build/classify
  "$venv/bin/gpusim" "$venv/bin/aclshim" doctor >doctor.log
  expect 2 grep -cF "$real/lib64/gpusim/libcu" doctor.log
  rm -r "$site/nvidia"
fi

echo "== pip uninstall leaves only links"
unset PYTHONPATH
quietly "$python" -m pip uninstall --yes acl-shim
expect "$bare" listing
expect "" find "$site" -maxdepth 1 -name 'acl*'
expect "set_env.sh setenv.bash " sh -c 'find "$0" -type f -printf "%f\n" | LC_ALL=C sort | tr "\n" " "' \
  "$XDG_CACHE_HOME/acl-shim"
