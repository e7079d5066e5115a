"""Recordings from the CPU device against the device that this test runs on."""

import unittest
from pathlib import Path

from harness import BIN, Recording, RecordingTest, load
from numpy.testing import assert_allclose

SAMPLE = Path(__file__).with_name("sample-v1")


class Devices(RecordingTest):
    def test_examples_agree(self) -> None:
        examples = {"conditional_model": 24, "stream_switch": 8, "select": 2, "random_numbers": 10}
        for example, calls in examples.items():
            with self.subTest(example):
                on_cpu = self.record(BIN / example, ACL_SHIM_DEVICE="cpu")
                self.assert_agree(on_cpu, self.record(BIN / example), calls)

    def test_examples_replay(self) -> None:
        examples = {"conditional_model": 12, "stream_switch": 2, "select": 1, "random_numbers": 5}
        for example, calls in examples.items():
            with self.subTest(example):
                on_cpu = self.record(BIN / example, ACL_SHIM_DEVICE="cpu")
                replay = self.replay(on_cpu)
                self.assert_agree(on_cpu, replay, calls)

    def test_an_example_that_computes_nothing_is_no_pass(self) -> None:
        recording = self.record(BIN / "which_device")
        self.assertIn("no operator", self.last.stderr)
        self.assertEqual(recording.end, {"end": "complete", "calls": 0})
        self.compare(recording, recording, status=2)

    # The samples are never made again: every release must read what earlier ones wrote.
    def test_a_recording_of_version_1(self) -> None:
        sample = Recording(SAMPLE)
        self.assertEqual(set(sample.column("kind")), {"operator", "random", "copy", "unknown"})
        # Its models cannot be replayed.
        report = self.compare(sample, self.replay(sample), status=1)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("incomplete", 14))

    def test_a_recording_of_version_2(self) -> None:
        sample = SAMPLE.with_name("sample-v2")
        # The model of the last process holds a kernel. The second process has patches.
        replay = self.replay(sample, status=1)
        for process, calls in {"": 2, "process-2": 3, "process-3": 1, "process-4": 1}.items():
            recorded, replayed = (Recording(each / process) for each in (sample, replay.folder))
            files = {call["call"]: call["outputs"] for call in recorded.calls}
            made = [call for call in replayed.calls if call["kind"] not in ("kernel", "wait")]
            self.assertEqual(len(made), calls)
            for call in made:
                for old, new in zip(files[call["call"]], call["outputs"], strict=True):
                    assert_allclose(
                        load(replayed.folder / new["file"]),
                        load(recorded.folder / old["file"]),
                        1e-6,
                    )
        self.assertEqual(len(list(sample.glob("process-2/tensors/*.patch"))), 3)
        report = self.compare(sample, replay, status=1)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("incomplete", 7))
        kinds = {
            kind for each in sample.glob("process-*") for kind in Recording(each).column("kind")
        }
        self.assertLessEqual({"kernel", "wait", "copy", "random", "model"}, kinds)


if __name__ == "__main__":
    unittest.main()
