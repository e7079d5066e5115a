"""aclshim replay, on recordings that are empty, newer or damaged."""

import copy
import os
import unittest

from harness import ACLSHIM, PROGRAM, Recording, RecordingTest


class Replay(RecordingTest):
    def refusal(self, source: object, *options: object) -> str:
        options = options or ("-o", self.new_path())
        return self.execute(ACLSHIM, "replay", source, *options, status=2).stderr

    def test_nothing_to_replay(self) -> None:
        self.assertIn("no operator", self.refusal(self.record("true")))
        self.assertIn("manifest.jsonl", self.refusal(self.scratch))

    def test_its_source_and_other_recordings_are_safe(self) -> None:
        recording = self.record(PROGRAM, "chain")
        before = recording.manifest.read_bytes()
        same = recording.folder / "tensors" / ".."
        self.assertIn("another folder", self.refusal(recording, "-o", same, "--overwrite"))
        self.assertIn("--overwrite", self.refusal(recording, "-o", self.replay(recording)))
        self.assertEqual(recording.manifest.read_bytes(), before)

    def test_a_replay_that_cannot_run_costs_no_recording(self) -> None:
        recording = self.record(PROGRAM, "sparse")
        old = self.replay(recording)
        before = old.files()
        recording.calls[0]["name"] = "aclnnFromTheFuture"
        for damage in {}, {"file": "tensors/absent.npy"}:
            recording.calls[0]["inputs"][0].update(damage)
            recording.save()
            self.refusal(recording, "-o", old, "--overwrite")
            self.assertEqual(old.files(), before)
        self.execute(ACLSHIM, "replay", self.record(PROGRAM, "chain"), "-o", old, "--overwrite")
        self.assertEqual(len(Recording(old.folder).calls), 7)
        self.assertEqual(sorted(os.listdir(old)), ["manifest.jsonl", "tensors"])

    def test_every_process_is_replayed(self) -> None:
        recording = self.record(PROGRAM, "unknown", "chain", "sparse")
        (recording.folder / "process-3").rename(recording.folder / "process-10")
        del recording.calls[:2]  # The first process is left with nothing to replay.
        recording.save()
        self.assert_agree(recording, self.replay(recording), calls=8)
        second = Recording(recording.folder / "process-2")
        self.assertIn("another folder", self.refusal(recording, "-o", second, "--overwrite"))
        second.calls[0]["name"] = "aclnnFromTheFuture"
        second.save()
        self.replay(recording, status=1)
        self.assertRegex(self.last.stdout, "Replayed 6 of 7 calls into .*/process-2")

    def test_two_replays_do_not_agree_on_what_they_left_out(self) -> None:
        recording = self.record(PROGRAM, "unknown")
        never_run = {"kind": "operator", "captured": True, "model": 1}
        for fields in {"kind": "unknown"}, {"kind": "kernel"}, never_run:
            recording.calls[0] |= fields
            recording.save()
            report = self.compare(self.replay(recording), self.replay(recording), status=1)
            self.assertEqual([each["status"] for each in report["entries"]], ["missing", "agree"])
            self.assertIn("read-backs were not checked", self.last.stdout.splitlines()[-1])

    def test_gaps_cost_no_memory(self) -> None:
        recording = self.record(PROGRAM, "sparse")
        span = 2**31
        recording.calls[0]["outputs"][0]["strides"] = [span // 4, 1]
        recording.save()
        folder = self.new_path()
        pid = os.posix_spawn(ACLSHIM, [ACLSHIM, "replay", recording, "-o", folder], os.environ)
        _, status, usage = os.wait4(pid, 0)
        self.assertEqual(status, 0)
        self.assertLess(usage.ru_maxrss * 1024, span // 3)
        self.assert_agree(recording, folder, calls=1)

        recording.calls[0]["outputs"][0]["strides"] = [2**34, 1]
        recording.save()
        self.assertIn("more than 64 GiB", self.replay(recording, status=2).calls[0]["missing"])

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
