"""Every operator of the table, as the operators' own tests call it."""

import csv
import unittest
from pathlib import Path

from harness import BIN, RecordingTest

TABLE = Path(__file__).parents[3] / "generated" / "operators.tsv"


class Operators(RecordingTest):
    # A tensor that the table wrongly calls written only would be all ones in the replay.
    def test_each_replays_to_the_same_bits(self) -> None:
        cases = BIN / "operator_tests", "--gtest_filter=*SameBitsAfterItsTensorsMove*"
        recording = self.record(*cases, options=("--only", "aclnn*"))
        with TABLE.open(encoding="utf-8") as table:
            listed = {row["name"] for row in csv.DictReader(table, delimiter="\t")}
        self.assertEqual(set(recording.column("name")), listed)
        for recorded, replayed in zip(recording.calls, self.replay(recording).calls, strict=True):
            files = ([each["file"] for each in call["outputs"]] for call in (recorded, replayed))
            self.assertEqual(*files, recorded)

    # Two right devices must raise no alarm.
    def test_each_agrees_with_the_cpu_device(self) -> None:
        cases = BIN / "operator_tests", "--gtest_filter=*SameBitsAfterItsTensorsMove*"
        recording = self.record(*cases, options=("--only", "aclnn*"), ACL_SHIM_DEVICE="cpu")
        self.assert_agree(recording, self.replay(recording), len(recording.calls))


if __name__ == "__main__":
    unittest.main()
