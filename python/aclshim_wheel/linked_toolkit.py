"""Gives the wheel's files the layout of a CANN install, as links in the user's cache.

A wheel cannot hold links. Links that were added to site-packages would need the right to write
there, and would outlive `pip uninstall`. Each library stays one file, so a process loads it once.
"""

import hashlib
import json
import os
import uuid
from pathlib import Path

from . import BASE, LAYOUT, TOOLKIT

# These find the toolkit from their own real path, which must be among the links.
COPIED = (TOOLKIT / "set_env.sh", TOOLKIT / "bin" / "setenv.bash")
# These need the wheel's Python, which the scripts that pip wrote name.
PYTHON_COMMANDS = ("aclshim", "atc")


def make_linked_toolkit(scripts: Path) -> Path:
    """Makes or mends the links, and gives the toolkit. Many processes may do so at once."""
    text = LAYOUT.read_bytes()
    layout = json.loads(text)
    links = {Path(name): Path(target) for name, target in layout["links"].items()}
    links |= {TOOLKIT / "bin" / name: scripts / name for name in PYTHON_COMMANDS}
    empty = [Path(name) for name in layout["empty_directories"]]
    # A directory is real if it has more to hold than the wheel's. Any other is one link.
    directories = {parent for path in (*links, *COPIED, *empty) for parent in path.parents}
    for directory in directories:
        for entry in (BASE / directory).glob("*"):
            path = directory / entry.name
            if path not in directories and path not in COPIED:
                links.setdefault(path, entry)

    # Programs keep this path, so it stays the same through an upgrade that keeps the layout.
    key = hashlib.sha256(bytes(BASE) + b"\0" + bytes(scripts) + b"\0" + text).hexdigest()[:12]
    base = _cache() / "acl-shim" / "toolkits" / key
    for directory in (*directories, *empty):
        (base / directory).mkdir(parents=True, exist_ok=True)
    for path, target in links.items():
        _place(base / path, target)
    for path in COPIED:
        _place(base / path, (BASE / path).read_bytes())
    return base / TOOLKIT


def _cache() -> Path:
    for folder in (os.environ.get("XDG_CACHE_HOME", ""), os.path.expanduser("~/.cache")):
        if os.path.isabs(folder):
            return Path(folder)
    raise OSError("this user has no home directory")


def _place(path: Path, wanted: Path | bytes) -> None:
    """Makes it a link to that path, or a file of those bytes. If it is one, nothing is written."""
    found = path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
    if found == wanted:
        return
    draft = path.with_name(f".{uuid.uuid4().hex}")
    try:
        if isinstance(wanted, Path):
            draft.symlink_to(wanted)
        else:
            draft.write_bytes(wanted)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
