"""Runs `aclshim compare` on files that a test writes, as a user would."""

import hashlib
import io
import json
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

import numpy as np

ACLSHIM = os.environ["ACLSHIM"]
HEADER = {"format": "aclshim-recording", "version": 1, "source": "record", "filters": {}}


@dataclass
class Result:
    stdout: str
    stderr: str
    report: dict

    @property
    def tensor(self):
        """The last tensor of the first divergence, or else of the first entry."""
        return (self.report["first_divergence"] or self.report["entries"][0])["tensors"][-1]

    @property
    def causes(self):
        return [hint["cause"] for hint in self.tensor["hints"]]

    @property
    def statuses(self):
        return [entry["status"] for entry in self.report["entries"]]


def npy_bytes(array, version=None):
    stream = io.BytesIO()
    np.lib.format.write_array(stream, np.asanyarray(array), version)
    return stream.getvalue()


def bfloat16_bits(values):
    return (np.asarray(values, np.float32).view(np.uint32) >> 16).astype(np.uint16)


def call(name, inputs=(), output=None, *, random=False, **fields):
    """A line of a manifest, whose tensors still hold their arrays."""
    return {
        "kind": "operator",
        "name": name,
        "status": 0,
        "arguments": {},
        "inputs": [{"name": f"x{i}", "array": x, "random": random} for i, x in enumerate(inputs)],
        "outputs": [] if output is None else [{"name": "out", "array": output, "random": random}],
        **fields,
    }


class CompareTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.rng = np.random.default_rng(7)
        self.recordings = 0

    def normal(self, *shape):
        return self.rng.standard_normal(shape).astype(np.float32)

    def write(self, name, content):
        """Writes bytes, text as UTF-8, or an array as .npy. Returns the name."""
        if isinstance(content, str):
            content = content.encode()
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else npy_bytes(content))
        return name

    def record(self, calls, *, end="complete", name=None, **header):
        self.recordings += 1
        name = name or f"run{self.recordings}"

        def stored(tensor, captured):
            array = tensor["array"]
            fields = {"dtype": array.dtype.name, "shape": array.shape}
            if not captured:
                fields["file"] = f"tensors/{hashlib.sha1(npy_bytes(array)).hexdigest()}.npy"
                self.write(f"{name}/{fields['file']}", array)
            return fields | {key: value for key, value in tensor.items() if key != "array"}

        lines = [HEADER | header]
        for number, each in enumerate(calls, 1):
            tensors = {
                role: [stored(tensor, each.get("captured")) for tensor in each[role]]
                for role in ("inputs", "outputs")
            }
            lines.append({"call": number} | each | tensors)
        if end:
            lines.append({"end": end, "calls": len(calls)})
        self.write(f"{name}/manifest.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        return name

    def compare(self, status, *arguments):
        report = self.folder / "report.json"
        report.unlink(missing_ok=True)
        command = [ACLSHIM, "compare", *arguments, "--json", report]
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return Result(done.stdout, done.stderr, report.exists() and json.loads(report.read_bytes()))

    def compare_arrays(self, status, a, b, *options):
        return self.compare(status, self.write("a.npy", a), self.write("b.npy", b), *options)

    def compare_logs(self, status, a, b, *options):
        return self.compare(status, self.write("a.log", a), self.write("b.log", b), *options)

    def compare_calls(self, status, a, b, *options):
        return self.compare(status, self.record(a), self.record(b), *options)

    def compare_pairs(self, status, pairs, *options):
        """Compares many pairs of arrays in one process. Returns each one's tensor."""
        self.recordings += 1
        a, b = f"a{self.recordings}", f"b{self.recordings}"
        for i, (x, y) in enumerate(pairs):
            self.write(f"{a}/{i}.npy", x)
            self.write(f"{b}/{i}.npy", y)
        entries = self.compare(status, a, b, *options).report["entries"]
        self.assertEqual(len(entries), len(pairs))
        return [entry["tensors"][0] for entry in entries]

    def assert_refused(self, cause, *arguments):
        self.assertIn(cause, self.compare(2, *arguments).stderr)
