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


def draw(array, **scalars):
    arguments = {name: {"dtype": "float32", "value": x} for name, x in scalars.items()}
    return call("aclrtRandomNumAsync", [], array, kind="random", random=True, arguments=arguments)


def matmul(inputs, output, **fields):
    return call("aclnnMm", inputs, output, **{"class": "matmul"}, **fields)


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

    def test_a_copy_in_pieces_is_judged_piece_by_piece(self):
        def run(index):
            pieces = [(X, False), (self.normal(500), True), (np.int32([3, index]), False)]
            outputs = [
                {"name": f"data[{i}]", "array": x, "random": random}
                for i, (x, random) in enumerate(pieces)
            ]
            return [copy(None, outputs=outputs)]

        tensors = self.compare_calls(0, run(4), run(4)).report["entries"][0]["tensors"]
        methods = [each["method"] for each in tensors]
        self.assertEqual(methods, ["elementwise", "distribution", "elementwise"])
        wrong = self.compare_calls(1, run(4), run(5)).tensor
        self.assertEqual((wrong["name"], wrong["status"]), ("data[2]", "differ"))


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
            self.assertEqual(source, "carried from call 2, aclnnNeg; atol scaled to A")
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

    def test_what_is_carried_is_scaled_to_the_data_that_it_reaches(self):
        def run(y, sign):
            return [matmul([X], y * 1000), copy(X * np.float32(sign * 2e-5))]

        result = self.compare_calls(1, run(X, 1), run(self.NEAR, -1))
        self.assertEqual(result.statuses, ["agree", "differ"])

    def test_a_model_passes_them_only_to_the_types_that_they_reach(self):
        half = X.astype(np.float16)
        product = matmul([half], half, captured=True)
        for source, status in [(X, 1), (half, 0)]:
            model = [product, call("aclnnCast", [source], X, captured=True)]
            self.compare_calls(status, [*model, copy(X)], [*model, copy(X * np.float32(1.001))])

    def test_an_input_gets_that_of_the_call_that_made_it(self):
        def run(y):
            loose = matmul([X], y + 1, arguments={"cubeMathType": 1})
            return [matmul([X], y), loose, call("aclnnNeg", [y], -y)]

        entries = self.compare_calls(0, run(X), run(self.NEAR)).report["entries"]
        self.assertEqual(entries[2]["tensors"][0]["tolerance"]["rtol"], 1e-4)

    def test_a_bound_that_the_user_gave_is_never_widened(self):
        rules = self.write("t.json", json.dumps({"aclnnNeg": {"rtol": 0, "atol": 0}}))
        result = self.compare_calls(1, self.chain(X), self.chain(self.NEAR), "--tolerances", rules)
        self.assertEqual(result.report["first_divergence"]["name"], "aclnnNeg")
        self.assertEqual([result.tensor["tolerance"][key] for key in ("rtol", "atol")], [0, 0])

    def test_a_matmul_gets_the_precision_that_it_asked_for(self):
        def runs(math, factor):
            return ([matmul([X], y, arguments={"cubeMathType": math})] for y in (X, X * factor))

        for math in (1, 2, 3):
            tolerance = self.compare_calls(0, *runs(math, 1.001)).tensor["tolerance"]
            self.assertEqual(tolerance["rtol"], 4e-3)
            self.assertIn("cubeMathType", tolerance["source"])
        self.compare_calls(1, *runs(1, 1.02))
        for math in (0, 4):
            self.assertEqual(
                self.compare_calls(1, *runs(math, 1.001)).causes, ["reduced_precision"]
            )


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

    def test_a_model_whose_results_were_not_compared(self):
        calls = [call("aclnnAbs", [X], X), call("aclnnAdd", [X], X, captured=True), copy(X)]
        replay = self.record(calls[:1], source="replay")
        report = self.compare(1, self.record(calls), replay).report
        self.assertEqual(report["verdict"], "incomplete")
        self.assertIn("Record the program here too", report["problems"][0])
        self.assertIn("no later call or copy", self.compare_calls(1, calls[:2], calls[:2]).stdout)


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

    def test_an_input_that_agrees_by_element_keeps_the_call_by_element(self):
        x = self.normal(1000)
        a = [call("aclnnAbs", [x], abs(x), random=True)]
        near = np.nextafter(x, np.float32(9))
        for output, status in [(abs(near), 0), (abs(near)[::-1], 1)]:
            self.compare_calls(status, a, [call("aclnnAbs", [near], output, random=True)])

    def test_while_the_draws_agree_so_must_a_copy(self):
        x = self.normal(1000)
        a, b = ([draw(x), copy(y, random=True)] for y in (x, x[::-1]))
        self.assertEqual(self.compare_calls(1, a, b).statuses, ["agree", "differ"])
        hidden = draw(x) | {"captured": True}
        self.compare_calls(0, [hidden, *a], [hidden, *b])
        self.compare(0, *(self.record(each, filters={"first_call": 2}) for each in (a, b)))

    def test_a_few_stray_values_are_found(self):
        def with_strays(x, value):
            return np.where(np.arange(x.size) % 400 == 0, np.float32(value), x)

        x, y = self.rng.random((2, 4096), np.float32)
        bell, other = self.normal(2, 4096)
        for a, b, text in [
            (draw(x, min=0, max=1), draw(with_strays(y, 1.01), min=0, max=1), "allow only"),
            (draw(x[:4], min=0, max=1), draw(-y[:4], min=0, max=1), "allow only"),
            (
                draw(bell, mean=0, stddev=1),
                draw(with_strays(other, 10), mean=0, stddev=1),
                "from -9 to 9",
            ),
            (draw(bell[abs(bell) < 2][:3000]), draw(other[:3000]), "the tails differ"),
            (copy(x, random=True), copy(with_strays(y, 1e30), random=True), "the tails differ"),
        ]:
            self.assertIn(text, self.compare_calls(1, [a], [b]).stdout)

    def test_a_product_of_random_factors_needs_a_large_effect(self):
        def product(factor=1):
            x, w = self.rng.random((64, 128), np.float32), self.rng.random((128, 64), np.float32)
            return matmul([x, w], x @ w * factor, random=True)

        self.compare_calls(0, *([product() for _ in range(30)] for _ in "ab"))
        self.compare_calls(1, [product()], [product(1.2)])

    def test_a_result_that_is_too_small_to_judge_is_no_pass(self):
        x, y = self.normal(2, 100)
        a, b = ([draw(v), call("aclnnSum", [v], v.sum(keepdims=True), random=True)] for v in (x, y))
        result = self.compare_calls(1, a, b)
        self.assertEqual(result.report["verdict"], "incomplete")
        self.assertEqual(result.statuses, ["agree", "missing"])

    def test_a_few_values_prove_nothing(self):
        a, b = ([draw(self.normal(4)), copy(X)] for _ in "ab")
        self.assertEqual(self.compare_calls(0, a, b).statuses, ["skipped", "agree"])
        self.compare_calls(2, a[:1], b[:1])


if __name__ == "__main__":
    unittest.main()
