"""A fault that is planted in one call is found in that call."""

import unittest

from harness import PROGRAM, Json, RecordingTest


class Faults(RecordingTest):
    def find(self, fault: str, call: int, name: str) -> Json:
        """Gives the tensor that differs."""
        faulty = self.record_faulty(fault)
        first = self.compare(faulty, self.record(PROGRAM, "chain"), status=1)["first_divergence"]
        self.assertEqual((first["a"], first["b"], first["name"]), (call, call, name))
        # In a replay the fault does not spread.
        entries = self.compare(faulty, self.replay(faulty), status=1)["entries"]
        self.assertEqual([each["a"] for each in entries if each["status"] == "differ"], [call])
        [tensor] = first["tensors"]
        self.assertEqual(tensor["role"], "output")
        return dict(tensor)

    def test_no_fault(self) -> None:
        self.assert_agree(self.record_faulty("none"), self.record(PROGRAM, "chain"), calls=8)

    def test_wrong_element(self) -> None:
        errors = self.find(f"element 3 {17 * 48 + 5}", 3, "aclnnAdd")["errors"]
        self.assertEqual((errors["mismatches"], errors["first_mismatch"]["index"]), (1, [17, 5]))

    def test_nan(self) -> None:
        errors = self.find(f"nan 2 {31 * 48 + 47}", 2, "aclnnAdd")["errors"]
        found = errors["nan_mismatches"], errors["first_nan_mismatch"]["index"]
        self.assertEqual(found, (1, [31, 47]))

    def test_saturation(self) -> None:
        tensor = self.find("saturation 6", 6, "aclnnAdd")
        self.assertEqual(tensor["errors"]["first_infinity_mismatch"]["index"], [5])
        self.assertIn("float16_saturation", [hint["cause"] for hint in tensor["hints"]])

    def test_a_replay_passes_copies_that_the_recorder_checked(self) -> None:
        recording = self.record_faulty("none", "writes")
        self.assertEqual(recording.column("checked"), [None, True, True, True])
        self.assert_agree(recording, self.replay(recording), calls=1)
        self.assertNotIn("Not checked", self.last.stdout)

    def test_a_copy_that_runs_late_is_no_fault(self) -> None:
        recording = self.record_unchanged(PROGRAM, "late_copy")
        self.assert_agree(recording, self.replay(recording), calls=1)
        self.assertRegex(self.last.stdout.splitlines()[-1], "Not checked.*: 1 read-back")

    def test_stray_writes_show_against_a_replay(self) -> None:
        for fault, call, verdict, note in [
            ("clobber 1 3", 1, "differ", "changed 4 bytes of self"),
            ("stray 1 16", 3, "incomplete", "2 bytes of data are not"),
            ("short 1", 1, "incomplete", "bytes of self are not"),
            ("short 2", 4, "incomplete", "32 bytes of data are not"),
            ("short 3", 2, "incomplete", "bytes of data are not"),
            ("memset", 4, "incomplete", "32 bytes of data are not"),
        ]:
            with self.subTest(fault):
                faulty = self.record_faulty(fault, "writes")
                report = self.compare(faulty, self.replay(faulty), status=1)
                failing = [each["a"] for each in report["entries"] if each.get("call")]
                self.assertEqual((report["verdict"], failing), (verdict, [call]))
                self.assertIn(note, self.last.stdout)

    def test_biased_generator(self) -> None:
        tensor = self.find("bias", 7, "aclrtRandomNumAsync")
        self.assertEqual(tensor["method"], "distribution")


if __name__ == "__main__":
    unittest.main()
