"""A small update to a large tensor stores about the update."""

import unittest
from pathlib import Path

import numpy as np
from harness import PROGRAM, RecordingTest
from numpy.testing import assert_array_equal

CACHE_BYTES = 4 * 512 * 64 * 4
UPDATE_BYTES = 4 * 64 * 4


def chain_length(path: Path) -> int:
    if path.exists():
        return 0
    base = path.with_suffix(".patch").read_bytes()[8:40].decode()
    return 1 + chain_length(path.with_name(base + ".npy"))


class Patches(RecordingTest):
    def test_two_caches(self) -> None:
        steps = 300
        recording = self.record(PROGRAM, "cache", STEPS=str(steps))
        replay = self.replay(recording)
        for each in recording, replay:
            files = list((each.folder / "tensors").iterdir())
            self.assertEqual(sum(file.stat().st_size > CACHE_BYTES for file in files), 1)
            # Each update is stored once for each hex digit of their number.
            patches = sum(file.stat().st_size for file in files if file.suffix == ".patch")
            self.assertLess(patches, 3.2 * UPDATE_BYTES * 2 * steps)
            outputs = [each.folder / call["outputs"][0]["file"] for call in each.calls]
            self.assertEqual(max(map(chain_length, outputs)), 15 + 15)

        caches = np.zeros((2, 4, 512, 64), np.float32)
        for index, call in enumerate(recording.calls):
            caches[index % 2, :, index // 2] = index + 1
            for each in (recording, replay) if index % 7 == 0 else ():
                stored = each.values(call["call"], "outputs", "selfRef")
                assert_array_equal(stored, caches[index % 2], strict=True)
        self.assertEqual(
            [call["outputs"][0]["file"] for call in recording.calls],
            [call["outputs"][0]["file"] for call in replay.calls],
        )

    def test_a_tensor_has_one_name_however_it_is_stored(self) -> None:
        patched = self.record(PROGRAM, "cache")
        whole = self.record(PROGRAM, "cache", options=("--calls", "80"))
        name = whole.tensor(80, "inputs", "selfRef")["file"]
        self.assertEqual(patched.tensor(80, "inputs", "selfRef")["file"], name)
        self.assertEqual([(each.folder / name).exists() for each in (patched, whole)], [0, 1])


if __name__ == "__main__":
    unittest.main()
