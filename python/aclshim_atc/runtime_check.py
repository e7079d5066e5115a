"""Asks the runtime to plan a file, so that what it would refuse is refused at conversion.

The runtime runs on the CPU device in a child process, as the caller may have it open on another
device. The child is this file as a script, so it imports nothing of the package.
"""

import atexit
import contextlib
import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

# By the caller's process and the library. Starting a child costs more than most checks do.
_children: dict[tuple[int, Path], "subprocess.Popen[bytes]"] = {}


def objection(root: Path, path: Path) -> str:
    """Why the runtime under `root` refuses the file, or nothing."""
    key = (os.getpid(), root / "lib64" / "libascendcl.so")
    child = _children.pop(key, None) or _start(key[1])
    assert child.stdin and child.stdout
    answer = b""
    try:
        with contextlib.suppress(BrokenPipeError):
            child.stdin.write(json.dumps(str(path.absolute())).encode() + b"\n")
            answer = child.stdout.readline()
    finally:
        if not answer:
            _stop(child)
    if not answer:
        return f"the runtime ended with status {child.returncode} while it planned the model"
    _children[key] = child
    # The call and the temporary file, which the text starts with, mean nothing to the user.
    return str(json.loads(answer)).rpartition(f'{path.name}": ')[2]


def _start(library: Path) -> "subprocess.Popen[bytes]":
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ACL_SHIM_", "ASCEND_")) and name not in ("LD_PRELOAD", "LD_AUDIT")
    }
    # Another install, or a real CANN, may be on the search path.
    search_path = filter(None, [str(library.parent), os.environ.get("LD_LIBRARY_PATH")])
    environment |= {"ACL_SHIM_DEVICE": "cpu", "LD_LIBRARY_PATH": ":".join(search_path)}
    return subprocess.Popen(
        [sys.executable, "-I", "-S", __file__, str(library)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        start_new_session=True,  # Ctrl-C is for the caller, which then ends the child.
    )


def _stop(child: "subprocess.Popen[bytes]") -> None:
    with child:
        child.kill()


@atexit.register
def _stop_all() -> None:
    for (owner, _), child in _children.items():
        if owner == os.getpid():
            _stop(child)


def _serve(library: str) -> None:
    def failure(status: int) -> str:
        if status == 0:
            return ""
        return (acl.aclGetRecentErrMsg() or b"").decode(errors="replace").strip() or str(status)

    try:
        acl = ctypes.CDLL(library)
        acl.aclGetRecentErrMsg.restype = ctypes.c_char_p
        query = acl.aclmdlQuerySize
        broken = failure(acl.aclInit(None)) or failure(acl.aclrtSetDevice(0))
    except (OSError, AttributeError) as error:
        broken = f"cannot load the runtime, which checks each model: {error}"
    size = ctypes.byref(ctypes.c_size_t())
    for line in sys.stdin:
        answer = broken or failure(query(os.fsencode(json.loads(line)), size, size))
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
