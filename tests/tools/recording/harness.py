"""Runs the command, and reads recordings with nothing but json and NumPy."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

BIN = Path(os.environ["ACL_SHIM_BUILD"]) / "bin"
LIB = BIN.parent / "lib64"
ACLSHIM = BIN / "aclshim"
PROGRAM = BIN / "recorded_program"

# ThreadSanitizer would hold each of these many programs for a second at its exit.
os.environ.setdefault("TSAN_OPTIONS", "atexit_sleep_ms=0")

Json = dict[str, Any]
Result = subprocess.CompletedProcess[str]


def documented_reader() -> Any:
    """The function that the format's page gives, so that every test checks it."""
    page = (Path(__file__).parents[3] / "docs/reference/recording-format.md").read_text("utf-8")
    names: Json = {}
    exec(re.findall(r"```python\n(.*?)\nfolder = ", page, re.DOTALL)[0], names)
    return names["load"]


load = documented_reader()


class Recording:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = folder / "manifest.jsonl"
        *whole_lines, _ = self.manifest.read_text(encoding="utf-8").split("\n")
        self.header, *self.calls = map(json.loads, whole_lines)
        self.end = self.calls.pop() if self.calls and "end" in self.calls[-1] else None

    def __fspath__(self) -> str:
        return str(self.folder)

    def column(self, key: str) -> list[Any]:
        return [call.get(key) for call in self.calls]

    def tensor(self, number: int, role: str, name: str) -> Json:
        [call] = (call for call in self.calls if call["call"] == number)
        [tensor] = (tensor for tensor in call[role] if tensor["name"] == name)
        return dict(tensor)

    def values(self, number: int, role: str, name: str) -> Any:
        return load(self.folder / self.tensor(number, role, name)["file"])

    def of_kind(self, kind: str) -> list[Json]:
        return [call for call in self.calls if call["kind"] == kind]

    def arrays(self, call: Json, role: str) -> Json:
        return {each["name"]: load(self.folder / each["file"]).tolist() for each in call[role]}

    def files(self) -> dict[Path, bytes | None]:
        paths = self.folder.rglob("*")
        return {path: path.read_bytes() if path.is_file() else None for path in paths}

    def save(self) -> None:
        lines = [self.header, *self.calls, *([self.end] if self.end else [])]
        self.manifest.write_text("".join(json.dumps(line) + "\n" for line in lines))


class RecordingTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.paths_made = 0

    def new_path(self) -> Path:
        self.paths_made += 1
        return self.scratch / f"录制 {self.paths_made}"

    def run_unchecked(self, *command: Any, **environment: str) -> Result:
        return subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True, timeout=100
        )

    def execute(self, *command: Any, status: int = 0, **environment: str) -> Result:
        """Runs the command, checks its status, and keeps what it said in self.last."""
        self.last = self.run_unchecked(*command, **environment)
        self.assertEqual(self.last.returncode, status, self.last.stdout + self.last.stderr)
        return self.last

    def record(
        self, *command: Any, options: tuple[str, ...] = (), status: int = 0, **environment: str
    ) -> Recording:
        folder = self.new_path()
        record = (ACLSHIM, "record", "-o", folder, *options, "--")
        self.execute(*record, *command, status=status, **environment)
        recording = Recording(folder)
        if "PLANTED_FAULT" not in environment:
            alarms = [each for each in recording.calls if {"unexpected", "clobbered"} & set(each)]
            self.assertEqual(alarms, [])
        return recording

    def record_unchanged(self, *command: Any, options: tuple[str, ...] = ()) -> Recording:
        """Also checks that the program prints what it prints without the recorder."""
        alone = self.execute(*command).stdout
        recording = self.record(*command, options=options)
        self.assertEqual(self.last.stdout, alone)
        return recording

    def record_faulty(self, fault: str, scenario: str = "chain") -> Recording:
        return self.record(
            PROGRAM,
            scenario,
            PLANTED_FAULT=fault,
            LD_PRELOAD=str(LIB / "libplanted_fault.so"),
            ASAN_OPTIONS="verify_asan_link_order=0",
        )

    def replay(self, source: Any, status: int = 0) -> Recording:
        folder = self.new_path()
        self.execute(ACLSHIM, "replay", source, "-o", folder, status=status)
        return Recording(folder)

    def compare(self, a: Any, b: Any, status: int = 0) -> Json:
        report = self.new_path()
        self.execute(ACLSHIM, "compare", a, b, "--json", report, status=status)
        return dict(json.loads(report.read_text(encoding="utf-8")))

    def assert_agree(self, a: Any, b: Any, calls: int) -> None:
        report = self.compare(a, b)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("agree", calls))
