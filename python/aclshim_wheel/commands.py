"""The commands that pip puts on PATH. Each starts the one of that name in the toolkit."""

import os
import runpy
import shlex
import signal
import sys
from pathlib import Path
from typing import NoReturn

from . import BASE, TOOLKIT

BIN = BASE / TOOLKIT / "bin"


def aclshim() -> NoReturn:
    if sys.argv[1:] == ["env"]:
        _print_set_up()
    # The doctor checks the Python that atc will use.
    is_doctor = sys.argv[1:2] == ["doctor"]
    _become("aclshim", {"ACLSHIM_WHEEL_PYTHON": sys.executable} if is_doctor else {})


def atc() -> None:
    runpy.run_path(str(BIN / "atc"), run_name="__main__")


def gpusim() -> NoReturn:
    _become("gpusim", {})


def npu_smi() -> NoReturn:
    _become("npu-smi", {})


def _become(name: str, variables: dict[str, str]) -> NoReturn:
    # Python ignores these signals, and may set LC_CTYPE. The user's program must inherit neither.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    given = {key: value for key, _, value in (entry.partition("=") for entry in entries) if key}
    os.execve(BIN / name, [name, *sys.argv[1:]], given | variables)


def _print_set_up() -> NoReturn:
    from .linked_toolkit import make_linked_toolkit  # The other commands start sooner without it.

    try:
        script = make_linked_toolkit(Path(sys.argv[0]).resolve().parent) / "set_env.sh"
    except OSError as error:
        print(
            f"aclshim: cannot make the toolkit's links: {error}. "
            "Set XDG_CACHE_HOME to a directory that you can write to",
            file=sys.stderr,
        )
        print("false")  # For eval, which would take no text as a success.
        sys.exit(2)
    line = f'_acl_shim_script={shlex.quote(str(script))}; . "$_acl_shim_script"\n'
    sys.stdout.buffer.write(os.fsencode(line))
    sys.exit(0)
