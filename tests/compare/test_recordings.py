"""Recordings: the first divergence, call sequences, missing data and random output."""

import json
import unittest

import numpy as np
from harness import CompareTest, bfloat16_bits, call

X = np.linspace(1, 2, 64, dtype=np.float32).reshape(8, 8)


def calls_named(names):
    return [call(name, [X], X) for name in names]


def copy(array, **fields):
    return call("aclrtMemcpy", [], array, kind="copy", **fields)


def draw(array):
    return call("aclrtRandomNumAsync", [], array, kind="random", random=True)


class Divergence(CompareTest):
    def test_the_first_call_and_its_element_are_named(self):
        wrong = X.copy()
        wrong[2, 5] = 9

        def run(y):
            return [call("aclnnAbs", [X], X), call("aclnnExp", [X], y), call("aclnnNeg", [y], -y)]

        result = self.compare_calls(1, run(X), run(wrong))
        self.assertEqual(result.statuses, ["agree", "differ", "differ"])
        self.assertIn("First divergence: call 2: aclnnExp", result.stdout)
        self.assertEqual(result.tensor["errors"]["first_mismatch"]["index"], [2, 5])
        self.assertIn("call 3: aclnnNeg, whose inputs already differ", result.stdout)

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


class WiderTolerances(CompareTest):
    NEAR = X * np.float32(1 + 5e-5)

    def chain(self, y, name="aclnnMm", kind="matmul"):
        return [call(name, [X], y, **{"class": kind}), call("aclnnNeg", [y], -y), copy(-y)]

    def test_sums_get_them_and_pass_them_on(self):
        for kind in ("matmul", "reduction"):
            result = self.compare_calls(
                0, self.chain(X, kind=kind), self.chain(self.NEAR, kind=kind)
            )
            source = result.report["entries"][2]["tensors"][0]["tolerance"]["source"]
            self.assertEqual(source, "carried from call 1, aclnnMm")
            self.assertIn("wider tolerance of an earlier call: 2.", result.stdout)
        plain = self.compare_calls(1, *(self.chain(y, kind="plain") for y in (X, self.NEAR)))
        self.assertEqual(plain.statuses, ["differ"] * 3)

    def test_they_do_not_reach_a_call_with_exact_inputs(self):
        a, b = (self.chain(y) + [call("aclnnAbs", [X], y)] for y in (X, self.NEAR))
        self.assertEqual(self.compare_calls(1, a, b).statuses, ["agree"] * 3 + ["differ"])

    def test_an_exact_sum_widens_nothing(self):
        a, b = (self.chain(X) + [copy(y)] for y in (X, self.NEAR))
        self.assertEqual(self.compare_calls(1, a, b).statuses, ["agree"] * 3 + ["differ"])

    def test_reduced_precision_fails_until_the_file_allows_it(self):
        a, b = self.chain(X), self.chain(X * (1 + 1e-3 * self.normal(8, 8)))
        self.assertEqual(self.compare_calls(1, a, b).causes, ["reduced_precision"])
        rules = self.write("t.json", json.dumps({"aclnnMm": {"float32": {"rtol": 1e-2}}}))
        self.compare_calls(0, a, b, "--tolerances", rules)


class Sequences(CompareTest):
    def test_extra_absent_and_replaced_calls(self):
        result = self.compare_calls(1, calls_named("abcdefg"), calls_named("aXbcefY"))
        entries = result.report["entries"]
        found = [(each["a"], each["b"]) for each in entries if each["status"] == "differ"]
        self.assertEqual(found, [(None, 2), (4, None), (7, 7)])
        self.assertEqual(result.report["counts"]["agree"], 5)
        self.assertIn("the call sequences differ", result.stdout)

    def test_a_replay_may_lack_only_what_cannot_be_replayed(self):
        calls = [copy(X), call("aclnnNew", kind="unknown"), *calls_named("aa")]
        recording = self.record(calls)
        kept = [calls[i] | {"call": i + 1} for i in (2, 3)]
        result = self.compare(0, recording, self.record(kept, source="replay"))
        self.assertEqual(result.statuses, ["skipped", "skipped", "agree", "agree"])
        self.assertIn("does not know them: aclnnNew", result.stdout)
        result = self.compare(1, self.record(kept[1:], source="replay"), recording)
        self.assertEqual(result.statuses, ["skipped", "skipped", "missing", "agree"])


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
        model = [call("aclnnAdd", [X], X, captured=True)]
        for calls in ([], model, [copy(np.float32([]))]):
            self.assertIn("nothing to compare", self.compare_calls(2, calls, calls).stderr)
        read_back = [*model, copy(X)]
        self.assertEqual(self.compare_calls(0, read_back, read_back).statuses, ["skipped", "agree"])


class RandomOutput(CompareTest):
    def test_fair_generators_agree_and_the_report_says_how(self):
        def run():
            x = self.normal(5000)
            mask = np.packbits(self.rng.random(40000) < 0.9)
            derived = [call("aclnnExp", [x], np.exp(x), random=True), copy(np.exp(x), random=True)]
            return [draw(x), *derived, draw(mask), draw(self.rng.integers(0, 3, 5000))]

        result = self.compare_calls(0, run(), run())
        methods = [entry["tensors"][0]["method"] for entry in result.report["entries"]]
        self.assertEqual(methods, ["distribution"] * 5)
        self.assertIn("by distribution, as random or computed from random", result.stdout)

    def test_faulty_generators_differ(self):
        size = 20000
        one_nan = self.normal(size)
        one_nan[77] = np.nan
        uniform = ((self.rng.random(size) - 0.5) * 12**0.5).astype(np.float32)
        faulty = [self.normal(size) + 0.1, self.normal(size) * 1.3, uniform, one_nan, uniform * 0]
        fair = [draw(self.normal(size)) for _ in faulty]
        result = self.compare_calls(1, fair, [draw(each) for each in faulty])
        self.assertEqual(result.statuses, ["differ"] * len(faulty))

    def test_the_distance_is_kolmogorov_and_smirnovs(self):
        a, b = (self.rng.integers(0, 50, 999) for _ in "ab")
        gap = max(abs((a <= x).mean() - (b <= x).mean()) for x in range(50))
        test = self.compare_calls(0, [draw(a)], [draw(b)]).tensor["distribution"]
        self.assertAlmostEqual(test["distance"], gap)
        self.assertAlmostEqual(test["a"]["deviation"], a.std(ddof=1))

    def test_the_same_random_input_must_give_the_same_elements(self):
        x = self.normal(1000)
        a, b = ([draw(x), call("aclnnAbs", [x], abs(y), random=True)] for y in (x, x[::-1]))
        self.assertEqual(self.compare_calls(1, a, b).statuses, ["agree", "differ"])

    def test_a_few_values_prove_nothing(self):
        a, b = ([draw(self.normal(4)), copy(X)] for _ in "ab")
        self.assertEqual(self.compare_calls(0, a, b).statuses, ["skipped", "agree"])
        self.compare_calls(2, a[:1], b[:1])


if __name__ == "__main__":
    unittest.main()
