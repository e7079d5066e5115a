"""Reads the user's files, and writes ours so that a failed run changes nothing."""

import codecs
import contextlib
import importlib.util
import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from .errors import Refusal


def require_packages(purpose: str, **packages: str) -> None:
    """Each keyword is a module, and its value is what pip calls it."""
    if missing := [name for key, name in packages.items() if not importlib.util.find_spec(key)]:
        raise Refusal(
            f"{purpose} needs Python packages that are missing. Install them with: "
            f"{shlex.quote(sys.executable)} -m pip install {' '.join(missing)}"
        )


def read_bytes(flag: str, path: str) -> bytes:
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise Refusal(f"--{flag}: cannot read {path}: {error.strerror}") from None
    if not content:
        raise Refusal(f"--{flag}: {path} is empty")
    if content.startswith(b"version https://git-lfs"):
        raise Refusal(f"--{flag}: {path} is only a Git LFS pointer; get the file with git lfs pull")
    return content


def read_text(flag: str, path: str) -> str:
    content = read_bytes(flag, path)
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Comments come in any encoding, such as GBK.
    text = content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if "\0" in text:
        raise Refusal(f"--{flag}: {path} holds zero bytes; expected text in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Staging:
    """Files get their names only when the `with` block ends well. Otherwise nothing is left."""

    def __init__(self) -> None:
        self.temporary: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                for path, temporary in self.temporary.items():
                    with _writing(path):
                        temporary.replace(os.path.realpath(path))
        finally:
            for temporary in self.temporary.values():
                with contextlib.suppress(OSError):
                    temporary.unlink()
            for folder in self._new_folders if failure else ():
                with contextlib.suppress(OSError):
                    folder.rmdir()

    @contextlib.contextmanager
    def create(self, path: Path) -> Iterator[BinaryIO]:
        with _writing(path):
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise Refusal(f"cannot write {path}: it exists, and is not a plain file")
            self._new_folders += [folder for folder in target.parents if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            self.temporary[path] = target.with_name(f".atc-{os.urandom(6).hex()}.tmp")
            with self.temporary[path].open("xb") as file:
                yield file
                if target.exists():  # A power cut must leave one of the two.
                    file.flush()
                    os.fsync(file.fileno())


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None
