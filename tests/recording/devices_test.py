"""Recordings from the CPU device against the device that this test runs on."""

import unittest
from pathlib import Path

from harness import BIN, Recording, RecordingTest

SAMPLE = Path(__file__).with_name("sample-v1")


class Devices(RecordingTest):
    def test_examples_agree(self) -> None:
        examples = {"conditional_model": 12, "stream_switch": 6, "select": 2, "random_numbers": 10}
        for example, calls in examples.items():
            with self.subTest(example):
                on_cpu = self.record(BIN / example, ACL_SHIM_DEVICE="cpu")
                self.assert_agree(on_cpu, self.record(BIN / example), calls)

    def test_examples_replay(self) -> None:
        for example, calls in {"select": 1, "random_numbers": 5}.items():
            with self.subTest(example):
                on_cpu = self.record(BIN / example, ACL_SHIM_DEVICE="cpu")
                replay = self.replay(on_cpu)
                self.assert_agree(on_cpu, replay, calls)

    def test_an_example_that_computes_nothing_is_no_pass(self) -> None:
        recording = self.record(BIN / "which_device")
        self.assertIn("no operator", self.last.stderr)
        self.assertEqual(recording.end, {"end": "complete", "calls": 0})
        self.compare(recording, recording, status=2)

    # The sample is never made again: every release must read what the first one wrote.
    def test_a_recording_of_version_1(self) -> None:
        sample = Recording(SAMPLE)
        self.assertEqual(set(sample.column("kind")), {"operator", "random", "copy", "unknown"})
        # Its models cannot be replayed.
        report = self.compare(sample, self.replay(sample), status=1)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("incomplete", 14))


if __name__ == "__main__":
    unittest.main()
