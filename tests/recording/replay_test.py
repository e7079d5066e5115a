"""aclshim replay, on recordings that are empty, newer or damaged."""

import copy
import unittest

from harness import ACLSHIM, BIN, PROGRAM, RecordingTest


class Replay(RecordingTest):
    def refusal(self, source: object, *options: object) -> str:
        options = options or ("-o", self.new_path())
        return self.execute(ACLSHIM, "replay", source, *options, status=2).stderr

    def test_nothing_to_replay(self) -> None:
        self.assertIn("inside models", self.refusal(self.record(BIN / "stream_switch")))
        self.assertIn("no operator", self.refusal(self.record("true")))
        self.assertIn("manifest.jsonl", self.refusal(self.scratch))

    def test_its_source_and_other_recordings_are_safe(self) -> None:
        recording = self.record(PROGRAM, "chain")
        before = recording.manifest.read_bytes()
        same = recording.folder / "tensors" / ".."
        self.assertIn("another folder", self.refusal(recording, "-o", same, "--overwrite"))
        self.assertIn("--overwrite", self.refusal(recording, "-o", self.replay(recording)))
        self.assertEqual(recording.manifest.read_bytes(), before)

    def test_a_replay_can_be_replayed(self) -> None:
        replay = self.replay(self.record(PROGRAM, "layouts"))
        self.assertEqual(self.replay(replay).calls, replay.calls)

    def test_calls_that_fail_here_do_not_stop_the_rest(self) -> None:
        recording = self.record(PROGRAM, "layouts")
        recording.calls[0]["name"] = "aclnnFromTheFuture"
        recording.calls[3]["arguments"]["dim"] = 7
        recording.save()
        replay = self.replay(recording, status=1)
        self.assertIn("Replayed 8 of 10", self.last.stdout)
        self.assertIn("lacks the operator", replay.calls[0]["missing"])
        self.assertEqual(replay.calls[3]["status"], 161002)
        self.assertEqual(self.compare(recording, replay, status=1)["counts"]["agree"], 8)

    def test_a_damaged_call_is_named(self) -> None:
        recording = self.record(PROGRAM, "layouts")
        whole = recording.calls
        for key, value, message in [
            ("strides", [1], "differ in length"),
            ("strides", [2**62, 2**62], "overflows"),
            ("strides", [-100, 1], "outside its buffer"),
            ("address", -(2**63), "call 1, aclnnAdd"),
            ("shape", [300, 2], "the manifest says"),
            ("acl_dtype", "int4", "is not what"),
            ("buffer", "first", "call 1, aclnnAdd"),
            ("file", "../manifest.jsonl", "leaves the recording's folder"),
        ]:
            with self.subTest(key=key, value=value):
                recording.calls = copy.deepcopy(whole)
                recording.calls[0]["inputs"][0][key] = value
                recording.save()
                self.assertIn(message, self.refusal(recording))


if __name__ == "__main__":
    unittest.main()
