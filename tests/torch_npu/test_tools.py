"""The aclshim command, on a PyTorch program."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

PROGRAM = Path(__file__).with_name("recorded_model.py")


def aclshim(*arguments, status=0, launcher=(), **environment):
    command = [*launcher, "aclshim", *map(str, arguments)]
    result = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=600
    )
    if result.returncode != status:
        raise AssertionError(f"{command} gave {result.returncode}\n{result.stdout}{result.stderr}")
    return result.stdout


class Recordings(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.first = cls.record("first", 1e-5)

    @classmethod
    def record(cls, name, eps, **environment):
        path = cls.folder / name
        aclshim("record", "-o", path, "--", sys.executable, PROGRAM, eps, **environment)
        return path

    def replay(self, recording, **options):
        path = self.folder / f"{self.id()}.replay"
        aclshim("replay", recording, "-o", path, **options)
        return path

    def compare(self, a, b, status=0):
        report = self.folder / "report.json"
        aclshim("compare", a, b, "--json", report, status=status)
        return json.loads(report.read_text())

    def lines(self, recording):
        return list(map(json.loads, (recording / "manifest.jsonl").read_text().splitlines()))

    def test_a_replay_agrees(self):
        names = {line.get("name") for line in self.lines(self.first)}
        expected = {"aclnnConvolutionBackward", "aclnnUniqueDim", "aclmdlRIExecuteAsync"}
        self.assertEqual(expected - names, set())
        self.compare(self.first, self.replay(self.first))

    @unittest.skipUnless(shutil.which("gpusim"), "this install has no simulated GPU")
    def test_a_replay_on_the_simulated_gpu_agrees(self):
        replay = self.replay(self.first, launcher=["gpusim"], ACL_SHIM_DEVICE="cuda")
        self.assertIn("Simulated", self.lines(replay)[0]["device"])
        self.compare(self.first, replay)

    def test_another_allocator_and_queue_agree(self):
        other = dict(PYTORCH_NPU_ALLOC_CONF="expandable_segments:True", TASK_QUEUE_ENABLE="0")
        self.compare(self.first, self.record("expandable", 1e-5, **other))

    def test_a_changed_model_differs_first_at_its_operator(self):
        report = self.compare(self.first, self.record("changed", 0.1), status=1)
        self.assertEqual(report["first_divergence"]["name"], "aclnnLayerNorm")

    def test_a_wrong_gradient_is_found_at_its_operator(self):
        faulty = shutil.copytree(self.first, self.folder / "faulty")
        lines = self.lines(faulty)
        call = next(line for line in lines if line.get("name") == "aclnnEmbeddingDenseBackward")
        values = np.load(faulty / call["outputs"][0]["file"])
        values.flat[np.abs(values).argmax()] *= 1.01
        call["outputs"][0]["file"] = f"tensors/{'0' * 32}.npy"
        np.save(faulty / call["outputs"][0]["file"], values)
        (faulty / "manifest.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        entries = self.compare(faulty, self.replay(faulty), status=1)["entries"]
        differing = [each["a"] for each in entries if each["status"] == "differ"]
        self.assertEqual(differing, [call["call"]])


class Checks(unittest.TestCase):
    def test_scan_passes_the_program(self):
        self.assertEqual(json.loads(aclshim("scan", "--json", PROGRAM))["verdict"], "pass")

    def test_doctor_tries_the_python_on_the_path(self):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        checks = json.loads(aclshim("doctor", "--json", PATH=path))["checks"]
        [check] = (each for each in checks if each["topic"] == "torch_npu")
        self.assertEqual(check["status"], "ok", check)


if __name__ == "__main__":
    unittest.main()
