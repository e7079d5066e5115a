"""Damaged patches and descriptions of models get status 2 and the cause."""

import copy
import json
import os
import random
import struct
import subprocess
import unittest
from typing import Any

from harness import ACLSHIM, BIN, PROGRAM, Recording, RecordingTest

MUTANTS = int(os.environ.get("MUTANTS", "40"))
ODD_VALUES = [None, -1, 0, 1, 2, 2**31, 2**40, 2**63 - 1, -(2**63), 0.5, "", "end", [], [[]], {}]


def places(value: Any) -> list[tuple[Any, Any]]:
    """Each member at any depth, as its holder and its key."""
    if not isinstance(value, dict | list):
        return []
    keys = value if isinstance(value, dict) else range(len(value))
    return [place for key in keys for place in [(value, key), *places(value[key])]]


class Malformed(RecordingTest):
    def refusal(self, recording: Recording) -> str:
        return self.execute(ACLSHIM, "replay", recording, "-o", self.new_path(), status=2).stderr

    def status_of(self, recording: Recording) -> int:
        command = ACLSHIM, "replay", recording, "-o", self.new_path(), "--wait", "0.2"
        return subprocess.run(command, capture_output=True, timeout=100).returncode

    def test_patches(self) -> None:
        recording = self.record(PROGRAM, "cache", STEPS="1", CACHES="1")
        [file] = recording.folder.glob("tensors/*.patch")
        good = file.read_bytes()
        head = good[:40]
        run = struct.Struct("<QQ").pack
        for contents, message in [
            (b"", "not a patch"),
            (b"X" + good[1:], "not a patch"),
            (b"ACLPATCH" + b"../" * 10 + b"ab", "not a patch"),
            (b"ACLPATCH" + b"0" * 32, "No such file"),
            (b"ACLPATCH" + file.stem.encode(), "circular"),
            (good[:50], "truncated"),
            (good[:-1], "truncated"),
            (head + run(0, 2**64 - 1), "truncated"),
            (head + run(2**64 - 1, 2) + b"ab", "outside the tensor"),
            (head + run(4 * 512 * 64 * 4 - 1, 2) + b"ab", "outside the tensor"),
            (head + run(8, 2) + b"ab" + run(9, 1) + b"c", "out of order"),
            (head + bytes(2**20), "larger than its tensor"),
            (good[:-1] + b"\1", "damaged"),
        ]:
            with self.subTest(message, start=contents[:60]):
                file.write_bytes(contents)
                self.assertIn(message, self.refusal(recording))

        file.unlink()
        outside = self.new_path()
        outside.write_bytes(good)
        file.symlink_to(outside)
        self.assertIn("leaves the recording's folder", self.refusal(recording))

        generator = random.Random(1)
        file.unlink()
        for _ in range(MUTANTS):
            mutant = bytearray(good)
            mutant[generator.randrange(generator.choice([56, len(good)]))] ^= generator.randint(
                1, 255
            )
            file.write_bytes(mutant)
            self.assertEqual(self.status_of(recording), 2)

    def test_descriptions(self) -> None:
        recording = self.record(PROGRAM, "model_loop")
        [call] = recording.of_kind("model")
        file = recording.folder / call["description"]
        write = json.loads(file.read_text())["steps"][0]
        nested: Any = {"steps": []}
        for _ in range(16):
            nested = {"steps": [{"step": "execute", "model": nested}]}
        for contents, message in [
            ("", "not JSON"),
            ("[" * 10**6, "nested deeper"),
            (" " * (2**25 + 1), "larger than the limit"),
            ("[" + "0," * 2**22 + "0]", "values"),
            ({str(i): 0 for i in range(300)}, "members"),
            (nested, "nested deeper than the limit of 16"),
            ([], '"steps" must be a list'),
            ({"steps": [write, {"step": "jump"}]}, 'step 2: "jump" is not a step'),
            ({"steps": [{"step": "end"}]}, "not a step of a captured model"),
            ({"steps": [write | {"tensors": []}]}, "expected 1"),
            ({"steps": [write | {"step": "memset"}]}, "one row of bytes"),
            ({"streams": [0], "steps": [write | {"stream": 1}]}, '"stream" must be'),
            ({"streams": [0] * 3000, "steps": []}, "3000 streams"),
        ]:
            with self.subTest(message):
                file.write_text(contents if isinstance(contents, str) else json.dumps(contents))
                self.assertIn(message, self.refusal(recording))
        call["description"] = "../model.json"
        recording.save()
        self.assertIn("leaves the recording's folder", self.refusal(recording))

    def test_a_model_cannot_take_any_time_or_memory(self) -> None:
        recording = self.record(PROGRAM, "model_loop")
        file = recording.folder / recording.of_kind("model")[0]["description"]
        endless = json.loads(file.read_text())
        del endless["steps"][2]["branches"][0]["steps"][-1]
        vast = {"dtype": "uint8", "shape": [1, 2**35], "strides": [2**35, 1]}
        tensor = endless["steps"][0]["tensors"][0] | vast
        memset = {"steps": [{"step": "memset", "value": 1, "tensors": [tensor]}]}
        for description, message in (endless, "still running after 0.2 s"), (memset, "16 times"):
            file.write_text(json.dumps(description))
            self.execute(
                ACLSHIM, "replay", recording, "-o", self.new_path(), "--wait=0.2", status=2
            )
            self.assertIn(message, self.last.stdout)

    def test_mutants_never_crash(self) -> None:
        generator = random.Random(2)
        scenarios = "model_tasks", "model_loop", "model_events", "randomness", "refusals"
        for command in [(BIN / "stream_switch",), *((PROGRAM, each) for each in scenarios)]:
            recording = self.record(*command)
            calls = recording.of_kind("model")[:1] or recording.calls
            file = recording.folder / calls[0].get("description", "unused")
            good = [calls, json.loads(file.read_text()) if file.exists() else {}]
            statuses = set()
            for _ in range(MUTANTS):
                recording.calls, description = copy.deepcopy(good)
                holder, key = generator.choice(places(recording.calls) + places(description))
                holder[key] = generator.choice(ODD_VALUES)
                recording.save()
                file.write_text(json.dumps(description))
                statuses.add(self.status_of(recording))
                self.assertLessEqual(statuses, {0, 1, 2}, (command, key, holder))
            self.assertIn(2, statuses)


if __name__ == "__main__":
    unittest.main()
