"""Asks the runtime to plan a file, so that what it would refuse is refused at conversion.

The runtime runs on the CPU device in a child process, as the caller may have it open on another
device. The child is this file as a script, so it imports nothing of the package.
"""

import atexit
import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

# By the caller's process and the install. Starting a child costs more than most checks do.
_children: dict[tuple[int, Path], "subprocess.Popen[bytes]"] = {}


def objection(root: Path, path: Path) -> str:
    """Why the runtime under `root` refuses the file, or nothing."""
    key = (os.getpid(), root)
    child = _children.pop(key, None) or _start(root)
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


def _start(root: Path) -> "subprocess.Popen[bytes]":
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ACL_SHIM_", "ASCEND_")) and name not in ("LD_PRELOAD", "LD_AUDIT")
    }
    # Another install, or a real CANN, may be on the search path.
    search_path = filter(None, [str(root / "lib64"), os.environ.get("LD_LIBRARY_PATH")])
    environment |= {"ACL_SHIM_DEVICE": "cpu", "LD_LIBRARY_PATH": ":".join(search_path)}
    return subprocess.Popen(
        [sys.executable, "-I", "-S", "-B", __file__, str(root / "python" / "site-packages")],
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


def _serve(packages: str) -> None:
    def failure(status: int) -> str:
        return "" if status == 0 else acl.get_recent_err_msg().strip() or str(status)

    sys.path.insert(0, packages)
    try:
        import acl

        broken = failure(acl.init()) or failure(acl.rt.set_device(0))
    except ImportError as error:
        broken = f"cannot load the runtime, which checks each model: {error}"
    for line in sys.stdin:
        answer = broken or failure(acl.mdl.query_size(json.loads(line))[-1])
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
