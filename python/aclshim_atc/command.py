"""The command: what it prints, and how it ends."""

import contextlib
import json
import signal
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from . import describe, flags, singleop
from .errors import Refusal
from .files import Staging, require_packages
from .progress import Progress

_LONGEST_LINE = 8192


def run(arguments: Sequence[str], root: Path) -> list[Path]:
    """Does what a command line asks, with the libraries under `root`. Gives the files written."""
    options = flags.parse(arguments)
    try:
        with Progress(is_verbose=options.log in ("debug", "info")) as progress:
            written = _dispatch(options, root, progress)
    except Refusal as refusal:
        _report(options, refusal.problems)
        raise
    _report(options, [])
    return written


def _dispatch(options: flags.Options, root: Path, progress: Progress) -> list[Path]:
    if options.mode and options.problems:
        raise Refusal(*options.problems)
    if options.mode == 1:
        _write_json(Path(options.json), describe.as_json(options))
        return [Path(options.json)]
    if options.mode == 6:
        _say(sys.stdout, *describe.summary(options.om))
        return []
    if options.singleop:
        return singleop.convert(options, root, progress)
    if not options.model or options.framework is None:
        raise Refusal(*options.problems)
    require_packages("atc", onnx="onnx", numpy="numpy")
    from .convert import convert

    return [convert(options, root, progress)]


def _write_json(path: Path, content: object) -> None:
    with Staging() as staging, staging.create(path) as file:
        file.write(json.dumps(content, indent=2, ensure_ascii=False).encode() + b"\n")


def _report(options: flags.Options, problems: list[str]) -> None:
    if options.check_report:
        result = "failed" if problems else "success"
        _write_json(Path(options.check_report), {"result": result, "problems": problems})


def main(arguments: Sequence[str], root: Path) -> int:
    if not arguments or flags.asks_for_help(arguments):
        _say(sys.stdout if arguments else sys.stderr, *flags.usage().splitlines())
        return 0 if arguments else 1
    # As an exception, so that temporary files are removed.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        written = run(arguments, root)
    except KeyboardInterrupt:
        _say(sys.stderr, "atc: interrupted")
        return 128 + signal.SIGINT
    except Refusal as refusal:
        problems = refusal.problems
    except MemoryError:
        problems = ["there is not enough memory to convert this model"]
    except Exception as error:
        if flags.parse(arguments).log == "debug":
            traceback.print_exc()
        problems = [f"cannot convert this model: {error!r}; --log=debug shows where atc stopped"]
    else:
        _say(sys.stdout, *(f"Wrote {path}" for path in written), "ATC run success")
        return 0
    _say(sys.stderr, *(f"atc: {each}" for each in problems), "ATC run failed, and wrote no model")
    return 1


def _printable(line: str) -> str:
    """A name from a file can neither start a line of its own, nor command the terminal."""
    if len(line) > _LONGEST_LINE:
        line = f"{line[: _LONGEST_LINE // 2]} ... {line[-_LONGEST_LINE // 2 :]}"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)


def _say(stream: TextIO, *lines: str) -> None:
    # Neither a closed pipe, nor a name that the locale cannot spell, changes how the run ends.
    with contextlib.suppress(OSError), open(stream.fileno(), "wb", closefd=False) as file:
        file.write("\n".join([*map(_printable, lines), ""]).encode(errors="backslashreplace"))
