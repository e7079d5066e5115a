"""Two whole runs: each call is judged on its own inputs, and its inputs by where they come from."""

import itertools
import json
import unittest

import numpy as np
from runs import (
    RunsTest,
    gelu,
    layer_norm,
    matmul,
    normal_draw,
    normalised,
    op,
    product,
    read_back,
    result_of,
    scalar,
)

FLOATS = (np.float16, np.float32, np.float64)


def keep_11_bits(x):
    fraction, exponent = np.frexp(x)
    return np.ldexp(np.round(fraction * 2048), exponent - 11).astype(x.dtype)


class OwnInputs(RunsTest):
    def network(self, dtype, fault=None, layers=1):
        """It draws other weights each time."""
        x = self.rng.standard_normal((32, 32)).astype(dtype)
        calls = [normal_draw(x)]
        for _ in range(layers):
            w = self.rng.standard_normal((32, 32)).astype(dtype)
            y = product(x, w.T if fault == "transposed" else w) / dtype(1 + (fault == "halved"))
            z = np.maximum(y, 0) if fault == "relu" else gelu(y)
            calls += [normal_draw(w), matmul(x, w, y), op("Gelu", y, z)]
            x = normalised(z, 1e-5)
            calls.append(layer_norm(z, x))
        return [*calls, op("ArgMax", x, x.argmax(1), dim=1, keepDim=False), read_back(x)]

    def test_a_deep_network_with_other_weights_agrees(self):
        for dtype in FLOATS:
            result = self.judge("agree", *(self.network(dtype, layers=12) for _ in "ab"))
            methods = [each["tensors"][0]["method"] for each in result.report["entries"]]
            self.assertEqual(methods[-6:], ["distribution", *["reference"] * 4, "provenance"])

    def test_a_fault_shows_in_its_own_call_alone(self):
        faults = [("halved", 3, ["scale"]), ("transposed", 3, []), ("relu", 4, ["other_formula"])]
        for dtype, (fault, call, causes) in itertools.product(FLOATS, faults):
            result = self.judge("differ", self.network(dtype), self.network(dtype, fault))
            self.assertEqual((self.differing(result), result.causes), ([call], causes))
            self.assertEqual(result.report["first_divergence"]["right"], "a")

    def test_a_reduced_matmul_does_not_hide_a_wrong_epsilon(self):
        x, w = self.normal(32, 512) / 200, self.normal(512, 512) / 8

        def run(factors, eps):
            y = product(*factors)
            return [matmul(x, w, y, 1), layer_norm(y, normalised(y, eps))]

        rounded = keep_11_bits(x), keep_11_bits(w)
        self.judge("agree", run((x, w), 1e-5), run(rounded, 1e-5))
        for eps, text in [(1e-6, "about 1e-06 "), (3e-5, "about 3e-05 "), (0, "about 0 ")]:
            result = self.judge("differ", run((x, w), 1e-5), run(rounded, eps))
            self.assertEqual((self.differing(result), result.causes), ([2], ["epsilon"]))
            self.assertIn(text, result.stdout)

    def test_steps_may_fall_either_way_after_rounding(self):
        x = np.float32([[1, 2, 3, 3], [0, 4, 4, 2]])
        eye = np.eye(4, dtype=np.float32)

        def run(y, fault=0):
            steps = [
                op("Floor", y, np.floor(y) + fault),
                op("ArgMax", y, y.argmax(1) + fault, dim=1, keepDim=False),
                op("GeScalar", y, (y >= 3) ^ bool(fault), other=scalar(3)),
                op("Cast", y, y.astype(np.int32) + fault, dtype=3),
            ]
            return [matmul(x, eye, y), *steps, *(read_back(result_of(each)) for each in steps)]

        near = np.where([1, 1, 1, 0], np.nextafter(x, np.float32(0)), x)
        near[1, 2] = 4
        self.judge("agree", run(x), run(near))
        self.assertEqual(self.differing(self.judge("differ", run(x), run(near, 1))), [2, 3, 4, 5])

    def test_what_depends_on_the_type_is_not_misjudged(self):
        def run(largest=np.inf):
            x = self.normal(64)
            large = x * np.float32(1e5)
            with np.errstate(over="ignore"):
                half = np.clip(large.astype(np.float16), -largest, largest).astype(np.float16)
            tenths = np.where(x > 0, np.float16(0.1), np.float16(0))
            return [
                normal_draw(x),
                op("Muls", x, large, other=scalar(1e5)),
                op("Cast", large, half, dtype=1),
                op("Heaviside", {"self": half, "values": half}, (x > 0).astype(np.float16)),
                op("Muls", (x > 0).astype(np.float16), tenths, other=scalar(0.1)),
                op("EqScalar", tenths, x > 0, other=scalar(0.1)),
            ]

        self.judge("agree", run(), run())
        result = self.judge("differ", run(), run(65504))
        self.assertEqual((self.differing(result), result.causes), ([3], ["float16_saturation"]))

    def test_equal_values_may_come_in_any_order(self):
        x = np.float32([[1, 5, 5, 2]])

        def top(indices, values=None, is_sorted=True):
            indices = np.int64([indices])
            values = x[0][indices] if values is None else np.float32([values])
            arguments = {"k": 3, "dim": -1, "largest": True, "sorted": is_sorted}
            return [op("Topk", x, {"values": values, "indices": indices}, **arguments)]

        self.judge("agree", top([1, 2, 3]), top([2, 1, 3]))
        self.judge("agree", top([1, 2, 3], is_sorted=False), top([3, 1, 2], is_sorted=False))
        for wrong in (top([1, 1, 3]), top([3, 1, 2]), top([2, 1, 0]), top([2, 1, 3], [5, 5, 1])):
            self.judge("differ", top([1, 2, 3]), wrong)

        def sort(indices, stable):
            outputs = {"values": np.sort(x), "indices": np.int64([indices])}
            return [op("Sort", x, outputs, stable=stable, dim=1, descending=False)]

        for stable, verdict in [(False, "agree"), (True, "differ")]:
            self.judge(verdict, sort([0, 3, 1, 2], stable), sort([0, 3, 2, 1], stable))

    def test_results_may_have_the_size_that_their_data_gives(self):
        def run(x, fault=0):
            kept = x[x > 0][fault:]
            return [
                normal_draw(x),
                op("GtScalar", x, x > 0, other=scalar(0)),
                op("MaskedSelect", {"self": x, "mask": x > 0}, kept),
                op("Neg", kept, -kept),
                read_back(-kept),
            ]

        x, y = self.normal(2, 200)
        self.assertNotEqual((x > 0).sum(), (y > 0).sum())
        self.judge("agree", run(x), run(y))
        self.compare(1, self.record(run(x), version=2), self.record(run(y, 1), version=2))

    def test_terms_that_cancel_leave_their_rounding(self):
        x = self.normal(8, 512)
        x -= x.mean(1, keepdims=True)

        def run(sums):
            return [op("ReduceSum", x, sums, dims=[1], keepDim=False, dtype=0)]

        self.judge("agree", run(x.sum(1)), run(x.cumsum(1)[:, -1]))
        self.judge("differ", run(x.sum(1)), run(x[:, 1:].sum(1)))

    def test_a_call_with_no_reference_is_no_pass(self):
        a, b = ([normal_draw(x), op("NextYear", x, -x)] for x in self.normal(2, 64))
        self.assertIn("there is no reference", self.judge("incomplete", a, b).stdout)


class WhichSide(RunsTest):
    def setUp(self):
        super().setUp()
        self.x, self.w = self.normal(16, 512), self.normal(512, 16)
        self.right = product(self.x, self.w)

    def runs(self, a, b):
        return ([matmul(self.x, self.w, self.right * np.float32(each))] for each in (a, b))

    def test_the_reference_decides(self):
        for a, b, right in [(1, 2, "a"), (2, 1, "b"), (2, 3, "neither")]:
            first = self.judge("differ", *self.runs(a, b)).report["first_divergence"]
            self.assertEqual(first["right"], right)
            reference = first["tensors"][0]["reference"]
            found = reference["precision"], reference["a"]["agrees"], reference["b"]["agrees"]
            self.assertEqual(found, ("float64", a == 1, b == 1))

    def test_each_side_may_err_in_its_own_direction_unless_a_bound_is_given(self):
        self.judge("agree", *self.runs(1 + 9e-5, 1 - 9e-5))
        result = self.judge("differ", *self.runs(1 + 9e-5, 1 - 9e-5), "--rtol", "1e-4")
        self.assertEqual(result.report["first_divergence"]["right"], "both")

    def test_reduced_precision_fails_unless_it_is_asked_for_or_allowed(self):
        def runs(math):
            rounded = product(keep_11_bits(self.x), keep_11_bits(self.w))
            return ([matmul(self.x, self.w, y, math)] for y in (self.right, rounded))

        for math in (1, 2, 3):
            self.judge("agree", *runs(math))
        self.assertEqual(self.judge("differ", *runs(0)).causes, ["reduced_precision"])
        rules = self.write("t.json", json.dumps({"aclnnMm": {"rtol": 1e-2, "atol": 0.1}}))
        self.judge("agree", *runs(0), "--tolerances", rules)

    def test_long_sums_are_blamed_only_where_they_fit(self):
        x = self.rng.random((8, 4096), np.float32).astype(np.float16)
        exact = x.sum(1, np.float64).astype(np.float16)

        def run(sums):
            return [op("ReduceSum", x, sums, dims=[1], keepDim=False, dtype=1)]

        noisy = (exact * (1 + 0.012 * np.float32([1, -1, 0, 0] * 2))).astype(np.float16)
        self.assertEqual(self.judge("differ", run(exact), run(noisy)).causes, ["summation_order"])
        self.assertEqual(self.judge("differ", run(exact), run(exact / 2)).causes, ["scale"])


class Provenance(RunsTest):
    def pair(self, dtype, use_a, use_b=None, between=0):
        """Two runs that draw a matrix each, and then negate what `use` makes of it."""

        def run(use):
            x = self.rng.standard_normal((64, 64)).astype(dtype)
            others = [normal_draw(self.normal(64)) for _ in range(between)]
            y = use(x)
            return [normal_draw(x), *others, op("Neg", y, -y), read_back(y)]

        return run(use_a), run(use_b or use_a)

    def test_views_parts_and_joins_are_traced(self):
        uses = [
            lambda x: x.T,
            lambda x: x.reshape(16, 256),
            lambda x: x[5:9, 3:40],
            lambda x: x[:, 1::2],
            lambda x: x[:, 7],
            lambda x: x[3, 4:5],
            lambda x: np.concatenate([x[32:], np.zeros_like(x), x[:8]]),
            lambda x: x[[9, 3, 3, 40]],
        ]
        for dtype, use in itertools.product((np.float16, np.float32), uses):
            self.judge("agree", *self.pair(dtype, use, between=12))

    def test_a_cache_that_grows_is_traced(self):
        def run():
            cache, calls = np.zeros((20, 32), np.float16), []
            for step in range(20):
                cache[step] = self.normal(32)
                calls += [normal_draw(cache[step]), op("Neg", cache, -cache)]
            return calls

        self.judge("agree", run(), run())

    def test_another_view_on_one_side_differs(self):
        def one_wrong(x):
            y = x.copy()
            y[9, 9] = x[0, 0]
            return y

        for dtype, wrong in itertools.product(
            (np.float16, np.float32), (lambda x: x.T, lambda x: np.roll(x, 1), one_wrong)
        ):
            result = self.judge("differ", *self.pair(dtype, lambda x: x, wrong))
            self.assertEqual(result.report["first_divergence"]["tensors"][0]["role"], "input")
        self.assertEqual(result.report["first_divergence"]["tensors"][0]["errors"]["mismatches"], 1)

    def test_another_shape_on_one_side_differs(self):
        for shape in [(32, 128), (64, 1, 64)]:
            runs = self.pair(np.float32, lambda x: x, lambda x, shape=shape: x.reshape(shape))
            self.assertIn("the inputs are", self.judge("differ", *runs).stdout)

    def test_a_mask_is_traced_by_its_neighbours(self):
        def run(use):
            x = self.normal(64, 64)
            mask = use(x > 0)
            compared = op("GtScalar", x, x > 0, other=scalar(0))
            return [normal_draw(x), compared, op("LogicalNot", mask, ~mask)]

        for use in (lambda x: x.T, lambda x: x[8:16]):
            self.judge("agree", run(use), run(use))
        self.judge("incomplete", run(lambda x: x), run(lambda x: x.T))

    def test_an_upload_must_agree_by_element(self):
        x, w = self.normal(2, 32, 32)
        for other, cause in [(x * np.float32(1.001), "scale"), (x.T, "layout")]:
            result = self.judge("differ", [matmul(x, w)], [matmul(other, w)])
            given, computed = result.report["first_divergence"]["tensors"]
            self.assertEqual([hint["cause"] for hint in given["hints"]], [cause])
            self.assertEqual((given["role"], computed["status"]), ("input", "agree"))
        self.judge("agree", [matmul(x, w)], [matmul(np.nextafter(x, w), w)])

    def test_what_the_filters_hide_is_not_judged(self):
        x = self.normal(64)
        for factor, verdict in [(1.001, "incomplete"), (2, "differ")]:
            runs = ([op("Neg", y, -y)] for y in (x, x * np.float32(factor)))
            recordings = (self.record(each, filters={"first_call": 1}) for each in runs)
            self.assertEqual(self.compare(1, *recordings).report["verdict"], verdict)


if __name__ == "__main__":
    unittest.main()
