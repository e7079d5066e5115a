"""Runs `aclshim scan` on files that a test writes, as a user would."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ACLSHIM = os.environ["ACLSHIM"]
ROOT = Path(__file__).resolve().parents[3]


class Report:
    def __init__(self, data):
        self.data = data
        self.verdict = data["verdict"]
        self.entries = {entry["name"]: entry for entry in data["entries"]}
        self.statuses = {name: entry["status"] for name, entry in self.entries.items()}
        self.names = set(self.entries)
        self.gaps = [(gap["file"], gap["line"], gap["reason"]) for gap in data["not_followed"]]

    def places(self, name):
        return [(place["file"], place["line"]) for place in self.entries[name]["places"]]

    @property
    def lines(self):
        return {name: [line for _, line in self.places(name)] for name in self.names}


class ScanTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return name

    def run_scan(self, *arguments):
        command = [ACLSHIM, "scan", *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120)

    def scan(self, *paths):
        """Also checks that the exit status agrees with the report."""
        result = self.run_scan("--json", *paths)
        self.assertEqual(result.stderr, "")
        report = Report(json.loads(result.stdout))
        has_finding = bool({"missing", "out_of_scope"} & set(report.statuses.values()))
        verdict = "fail" if has_finding else "incomplete" if report.gaps else "pass"
        self.assertEqual((report.verdict, result.returncode), (verdict, int(verdict != "pass")))
        return report

    def scan_source(self, text):
        return self.scan(self.write("a.cpp", text))

    def assert_cannot_run(self, path, message):
        result = self.run_scan(path)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn(message, result.stderr)
