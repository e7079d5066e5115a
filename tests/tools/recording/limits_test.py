"""aclshim record: filters, early ends, other processes, and wrong use."""

import shutil
import signal
import subprocess
import unittest

import numpy as np
from harness import ACLSHIM, LIB, PROGRAM, Recording, RecordingTest


class Limits(RecordingTest):
    def assert_cut_short(self, recording: Recording, calls: int) -> None:
        self.assertIn("cut short", self.last.stderr)
        self.assertEqual(recording.column("call"), list(range(1, calls + 1)))
        for file in (recording.folder / "tensors").iterdir():
            np.load(file)
        report = self.compare(recording, recording, status=1)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("incomplete", calls))

    def test_filters(self) -> None:
        for options, numbers in {
            ("--only", "aclrtR*,aclrtMemcpy"): [7, 8],
            ("--skip", "aclnn*"): [7, 8],
            ("--calls", "2:3"): [2, 3],
            ("--calls", "4"): [4],
            ("--calls", ":2"): [1, 2],
            ("--calls", "5:", "--only", "aclnnAdd"): [5, 6],
        }.items():
            with self.subTest(options):
                recording = self.record(PROGRAM, "chain", options=options)
                self.assertEqual(recording.column("call"), numbers)
                self.assertEqual(recording.end, {"end": "complete", "calls": 8})
        self.assertEqual(recording.header["filters"], {"only": ["aclnnAdd"], "first_call": 5})
        self.assertEqual(self.replay(recording).column("call"), [5, 6])

    def test_calls_that_are_left_out_still_spread_randomness(self) -> None:
        recording = self.record(PROGRAM, "randomness", options=("--calls", "3"))
        self.assertTrue(recording.tensor(3, "outputs", "data")["random"])

    def test_size_cap(self) -> None:
        recording = self.record_unchanged(PROGRAM, "chain", options=("--max-size", "30K"))
        self.assertEqual(recording.end, {"end": "size_cap", "calls": 3})
        files = (each for each in recording.folder.rglob("*") if each.is_file())
        self.assertLessEqual(sum(each.stat().st_size for each in files), 30 * 1024)
        self.assert_cut_short(recording, calls=3)

    def test_full_disk(self) -> None:
        alone = self.execute(PROGRAM, "chain").stdout
        whole = self.record_faulty("none")
        lines = whole.manifest.read_bytes().splitlines(keepends=True)
        tensor = (whole.folder / whole.tensor(1, "outputs", "out")["file"]).stat().st_size
        two_calls = sum(map(len, lines[:3])) + 3 * tensor
        for where, room in {"tensor": tensor // 2, "line": tensor + 20}.items():
            with self.subTest(where):
                recording = self.record_faulty(f"disk {two_calls + room}")
                self.assertEqual(self.last.stdout, alone)
                self.assertIn("No space left on device", self.last.stderr)
                self.assert_cut_short(recording, calls=2)

    def test_a_limit_on_file_size_does_not_kill_the_program(self) -> None:
        recording = self.record("prlimit", "--fsize=20000", PROGRAM, "chain")
        self.assertEqual(recording.end, {"end": "write_failed", "calls": 6})
        self.assert_cut_short(recording, calls=6)

    def test_killed_program(self) -> None:
        recording = self.record(PROGRAM, "killed", status=128 + signal.SIGKILL)
        self.assertIsNone(recording.end)
        self.assert_cut_short(recording, calls=2)
        self.assertEqual(self.replay(recording, status=1).end["end"], "source_cut_short")

    def test_leaving_by_exit_is_complete(self) -> None:
        for function in "_exit", "_Exit", "quick_exit":
            with self.subTest(function):
                recording = self.record(PROGRAM, function, status=3)
                self.assertEqual(recording.end, {"end": "complete", "calls": 3})

    def test_each_process_has_a_recording(self) -> None:
        by_shell = "sh", "-c", 'cd / && "$0" chain && "$0" unknown', PROGRAM
        for command in by_shell, (PROGRAM, "chain", "unknown"):
            recording = self.record(*command)
            second = Recording(recording.folder / "process-2")
            self.assertEqual((recording.end["calls"], second.end["calls"]), (8, 3))
            self.assertIn("process-2", self.last.stderr)

    def test_arguments_and_signals_reach_the_program(self) -> None:
        words = ["[1,2]", "", "-o", "--", "--help", "a,b", "compare", "++"]
        self.record("sh", "-c", 'printf "%s|" "$@"', "sh", *words)
        self.assertEqual(self.last.stdout, "".join(word + "|" for word in words))
        command = [
            ACLSHIM,
            "record",
            "-o",
            self.new_path(),
            "--",
            "sh",
            "-c",
            "echo; exec sleep 60",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
            running.stdout.readline()
            running.terminate()
            self.assertEqual(running.wait(30), 128 + signal.SIGTERM)

    def test_overwrites_only_when_asked_and_only_a_recording(self) -> None:
        old = self.record("sh", "-c", '"$0" chain && "$0" chain', PROGRAM)
        before = old.manifest.read_bytes()
        mine = old.folder / "tensors" / "mine.npy"
        mine.touch()
        record = ACLSHIM, "record", "-o", old.folder
        self.assertIn("--overwrite", self.execute(*record, PROGRAM, "unknown", status=2).stderr)
        self.execute(*record, "--overwrite", "no-such-program", status=2)
        self.assertEqual(old.manifest.read_bytes(), before)
        self.execute(*record, "--overwrite", PROGRAM, "unknown")
        self.assertEqual(Recording(old.folder).end["calls"], 3)
        self.assertTrue(mine.exists())
        self.assertEqual(len(list(mine.parent.iterdir())), 3)
        self.assertEqual(sorted(old.folder.iterdir()), [old.manifest, mine.parent])

    def test_a_program_that_cannot_start_costs_no_recording(self) -> None:
        old = self.record(PROGRAM, "chain", "unknown")
        before = old.files()
        script = self.new_path()
        for text, status in {"#!/nonexistent": 2, "#!/bin/sh\nexec /nonexistent": 127}.items():
            with self.subTest(text):
                script.write_text(text + "\n")
                script.chmod(0o755)
                self.execute(ACLSHIM, "record", "-o", old, "--overwrite", script, status=status)
                self.assertEqual(old.files(), before)
        # After a run that succeeded, the old one would pass for its result.
        self.execute(ACLSHIM, "record", "-o", old, "--overwrite", "true")
        self.assertEqual(Recording(old.folder).end["calls"], 0)

    def test_wrong_use(self) -> None:
        folder = self.new_path()
        for words, message in {
            ("--calls", "0:4", "true"): "counting from 1",
            ("--calls", "5:4", "true"): "FIRST:LAST",
            ("--max-size", "1.5G", "true"): "number of bytes",
            ("--max-size", "99999999999T", "true"): "number of bytes",
            ("--only", "a,,b", "true"): "between commas",
            ("--wait", "nan", "true"): "seconds",
            ("--frobnicate", "true"): "--frobnicate",
            ("true", "--overwrite"): "follows the program",
            ("--", str(self.scratch)): "not an executable",
            ("--",): "program is required",
        }.items():
            with self.subTest(words):
                result = self.execute(ACLSHIM, "record", "-o", folder, *words, status=2)
                self.assertIn(message, result.stderr)
        self.assertFalse(folder.exists())

    def test_the_command_and_the_recorder_alone_can_be_moved(self) -> None:
        for file in ACLSHIM, LIB / "aclshim" / "libaclshim_recorder.so":
            destination = self.scratch / file.parent.relative_to(LIB.parent)
            destination.mkdir(parents=True)
            shutil.copy(file, destination)
        moved, folder = self.scratch / "bin" / "aclshim", self.new_path()
        self.execute(moved, "record", "-o", folder, "--", PROGRAM, "chain")
        self.assertEqual(Recording(folder).end["calls"], 8)
        result = self.execute(moved, "replay", folder, "-o", self.new_path(), status=2)
        self.assertIn("is missing", result.stderr)


if __name__ == "__main__":
    unittest.main()
