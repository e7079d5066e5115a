"""Recordings: the first divergence, call sequences and missing data."""

import unittest

import numpy as np
from harness import CompareTest, bfloat16_bits, call

X = np.linspace(1, 2, 64, dtype=np.float32).reshape(8, 8)


def calls_named(names):
    return [call(name, [X], X) for name in names]


def copy(array, **fields):
    return call("aclrtMemcpy", [], array, kind="copy", **fields)


def matmul(inputs, output, **fields):
    return call("aclnnMm", inputs, output, **{"class": "matmul"}, **fields)


class Divergence(CompareTest):
    def test_the_first_call_and_its_element_are_named(self):
        wrong = X.copy()
        wrong[2, 5] = 9

        def run(y):
            return [call("aclnnAbs", [X], X), call("aclnnExp", [X], y), call("aclnnNeg", [y], -y)]

        result = self.compare_calls(1, run(X), run(wrong))
        self.assertEqual(result.statuses, ["agree", "differ", "missing"])
        self.assertIn("First divergence: call 2: aclnnExp", result.stdout)
        self.assertEqual(result.tensor["errors"]["first_mismatch"]["index"], [2, 5])

    def test_arguments_statuses_and_shapes(self):
        base = call("aclnnAdd", [X], X, arguments={"alpha": 1})
        for other, text in [
            (base | {"arguments": {"alpha": 2}}, "the argument alpha is 1 in A, and 2 in B"),
            (call("aclnnAdd", status=161002, error="why"), "0 in A, and 161002 in B\n  why"),
            (base | call("aclnnAdd", [X], X[:4]), "(out float32 [4, 8]) in B"),
        ]:
            self.assertIn(text, self.compare_calls(1, [base], [other]).stdout)

    def test_bfloat16_is_stored_as_integers(self):
        a, b = ([call("aclnnAbs", [], bfloat16_bits([x]))] for x in (1, 1.0078125))
        for each in a + b:
            each["outputs"][0]["dtype"] = "bfloat16"
        self.assertEqual(self.compare_calls(0, a, b).tensor["errors"]["worst_ulps"]["error"], 1)

    def test_other_processes_are_compared_too(self):
        a, b = self.record([copy(X)]), self.record([copy(X)])
        self.record([copy(X)], name=f"{a}/process-2")
        self.assertIn("only A holds the recording process-2", self.compare(1, a, b).stdout)
        self.record([copy(-X)], name=f"{b}/process-2")
        self.assertIn("First divergence: process-2, call 1", self.compare(1, a, b).stdout)

    def test_a_copy_in_pieces_is_judged_piece_by_piece(self):
        def run(index):
            pieces = [X, X.astype(np.float16), np.int32([3, index])]
            outputs = [{"name": f"data[{i}]", "array": x} for i, x in enumerate(pieces)]
            return [copy(None, outputs=outputs)]

        self.assertEqual(self.compare_calls(0, run(4), run(4)).report["values"], 130)
        wrong = self.compare_calls(1, run(4), run(5)).tensor
        self.assertEqual((wrong["name"], wrong["status"]), ("data[2]", "differ"))


class Tolerances(CompareTest):
    NEAR = X * np.float32(1 + 5e-5)

    def test_sums_get_wider_ones_and_pass_nothing_on(self):
        def run(y, kind):
            return [
                call("a", [X], y, **{"class": kind}),
                copy(y),
                call("b", [X], y * 2),
                copy(y * 4),
            ]

        for kind, first in [("matmul", "agree"), ("reduction", "agree"), ("plain", "differ")]:
            result = self.compare_calls(1, run(X, kind), run(self.NEAR, kind))
            self.assertEqual(result.statuses, [first, "agree", "differ", "differ"])

    def test_the_atol_of_a_sum_follows_the_size_of_the_data(self):
        small = np.full(2000, 5e-4, np.float16)
        result = self.compare_calls(1, [matmul([X], small)], [matmul([X], small * 0)])
        self.assertEqual(result.tensor["errors"]["mismatches"], 2000)
        large = np.float32([100, -700, 0, 0])
        result = self.compare_calls(0, [matmul([X], large)], [matmul([X], large + 0.04)])
        self.assertAlmostEqual(result.tensor["tolerance"]["atol"], 1e-4 * 500)
        self.compare_calls(1, [matmul([X], large)], [matmul([X], large + 0.06)])

    def test_a_huge_value_does_not_excuse_the_rest(self):
        a, b = ([matmul([X], np.float32([-1e9, x, x, x]))] for x in (1, -1))
        self.assertEqual(self.compare_calls(1, a, b).tensor["errors"]["mismatches"], 3)

    def test_a_matmul_gets_the_precision_that_it_asked_for(self):
        def runs(math, factor):
            return ([matmul([X], y, arguments={"cubeMathType": math})] for y in (X, X * factor))

        for math in (1, 2, 3):
            tolerance = self.compare_calls(0, *runs(math, 1.001)).tensor["tolerance"]
            self.assertEqual(tolerance["rtol"], 4e-3)
            self.assertIn("cubeMathType", tolerance["source"])
        self.compare_calls(1, *runs(1, 1.02))
        for math in (0, 4):
            self.compare_calls(1, *runs(math, 1.001))


class Sequences(CompareTest):
    def test_extra_absent_and_replaced_calls(self):
        result = self.compare_calls(1, calls_named("abcdefg"), calls_named("aXbcefY"))
        entries = result.report["entries"]
        found = [(each["a"], each["b"]) for each in entries if each["status"] == "differ"]
        self.assertEqual(found, [(None, 2), (4, None), (7, 7)])
        self.assertEqual(result.report["counts"]["agree"], 5)
        self.assertIn("the call sequences differ", result.stdout)

    def test_a_replay_may_lack_only_what_cannot_be_replayed(self):
        calls = [copy(X), *calls_named("aa")]
        recording = self.record(calls)
        kept = [calls[i] | {"call": i + 1} for i in (1, 2)]
        result = self.compare(0, recording, self.record(kept, source="replay"))
        self.assertEqual(result.statuses, ["skipped", "agree", "agree"])
        result = self.compare(1, self.record(kept[1:], source="replay"), recording)
        self.assertEqual(result.statuses, ["skipped", "missing", "agree"])


class MissingData(CompareTest):
    def test_a_cut_short_recording_is_no_pass_even_against_itself(self):
        for end, cause in [(None, "no last line"), ("size_cap", "cap"), ("write_failed", "disk")]:
            run = self.record(calls_named("a"), end=end)
            report = self.compare(1, run, run).report
            self.assertEqual(report["verdict"], "incomplete")
            self.assertIn(cause, report["problems"][0])

    def test_half_a_line_leaves_the_calls_before_it(self):
        whole, cut = self.record(calls_named("abc")), self.record(calls_named("abc"), end=None)
        manifest = self.folder / cut / "manifest.jsonl"
        manifest.write_bytes(manifest.read_bytes()[:-30])
        self.assertEqual(self.compare(1, whole, cut).statuses, ["agree", "agree", "missing"])

    def test_calls_that_lost_their_data(self):
        no_file = call("a", [X], X)
        no_file["outputs"][0]["file"] = None
        calls = [no_file, call("b", [X], X, missing="the stream stalled"), call("c"), copy(X)]
        self.assertEqual(self.compare_calls(1, calls, calls).statuses, ["missing"] * 3 + ["agree"])

    def test_nothing_to_compare(self):
        for calls in ([], [call("aclnnAdd", status=161002)], [copy(np.float32([]))]):
            self.assertIn("nothing to compare", self.compare_calls(2, calls, calls).stderr)


if __name__ == "__main__":
    unittest.main()
