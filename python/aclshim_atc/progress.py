"""Says what a long conversion is doing. A short one prints nothing."""

import sys
import threading
import time

INTERVAL = 3.0  # In seconds.


class Progress:
    def __init__(self, is_verbose: bool = False) -> None:
        self._is_verbose = is_verbose
        self._stage = "starting"
        self._count = ""
        self._start = time.monotonic()
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._repeat, daemon=True)

    def __enter__(self) -> "Progress":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def stage(self, text: str) -> None:
        self._stage, self._count = text, ""
        if self._is_verbose:
            self._print()

    def count(self, done: int, total: int) -> None:
        self._count = f", {done} of {total}"

    def _repeat(self) -> None:
        while not self._ended.wait(INTERVAL):
            self._print()

    def _print(self) -> None:
        elapsed = time.monotonic() - self._start
        print(f"[{elapsed:4.0f} s] {self._stage}{self._count}", file=sys.stderr, flush=True)
