"""Each element of a call's output has room for its own rounding, and for no more."""

import hashlib
import json
import math
import unittest

import numpy as np
from runs import (
    RunsTest,
    gelu,
    layer_norm,
    line,
    matmul,
    normal_draw,
    normalised,
    op,
    product,
    scalar,
    tensors,
)
from test_whole_runs import keep_11_bits


def softmax(x):
    powers = np.exp(x.astype(np.float64) - x.max(1, keepdims=True))
    return (powers / powers.sum(1, keepdims=True)).astype(x.dtype)


def exact_product(x, w):
    return (x.astype(np.float64) @ w).astype(x.dtype)


def update(name, before, other, after, alpha):
    if name == "Add":
        return op(name, {"self": before, "other": other}, after, alpha=scalar(alpha))
    call = op(name, {"selfRef": before, "other": other}, {"selfRef": after}, alpha=scalar(alpha))
    call["outputs"][0]["buffer"] = call["inputs"][0]["buffer"]
    return call


class RoundingTest(RunsTest):
    def assert_honest(self, call, a, b):
        self.judge("agree", [call(a)], [call(b)])

    def assert_wrong(self, call, right, wrong):
        for a, b, side in [(right, wrong, "a"), (wrong, right, "b")]:
            result = self.judge("differ", [call(a)], [call(b)])
            self.assertEqual(result.report["first_divergence"]["right"], side)
        return result


class SmallElements(RoundingTest):
    def uneven(self, dtype, small):
        x = self.normal(100, 64)
        x[60:] *= small
        return x.astype(dtype), np.where(np.arange(100) < 60, 1, -1).astype(dtype)

    def test_small_rows_of_a_product(self):
        for dtype, small in [(np.float32, 1e-6), (np.float16, 2e-4)]:
            (x, signs), w = self.uneven(dtype, small), self.normal(64, 64).astype(dtype)

            def call(y, x=x, w=w):
                return matmul(x, w, y)

            y = product(x, w)
            self.assert_honest(call, y, exact_product(x, w))
            result = self.assert_wrong(call, y, y * (signs[:, None] > 0))
            self.assertGreater(result.tensor["errors"]["mismatches"], 0.95 * 40 * 64)
            self.assertLessEqual(result.tensor["errors"]["mismatches"], 40 * 64)

    def test_small_sums_and_multiples(self):
        x, signs = self.uneven(np.float32, 1e-7)
        arguments = {"dims": [1], "keepDim": False, "dtype": 0}
        self.assert_wrong(lambda y: op("ReduceSum", x, y, **arguments), x.sum(1), x.sum(1) * signs)
        self.assert_wrong(
            lambda y: op("Muls", x, y, other=scalar(2)), 2 * x, 2 * x * signs[:, None]
        )

    def test_a_softmax_must_not_leak_past_its_mask(self):
        x = (self.normal(64, 64) / 10 + np.triu(np.full((64, 64), -1e4), 1)).astype(np.float16)
        y = softmax(x)
        leaky = np.where(y == 0, np.float16(2e-5), y)
        self.assert_wrong(lambda y: op("Softmax", x, y, dim=1), y, leaky)

    def test_an_atol_that_is_given_holds_for_every_element(self):
        x, signs = self.uneven(np.float32, 1e-7)
        runs = ([op("Neg", x, y)] for y in (-x, -x * signs[:, None]))
        self.judge("agree", *runs, "--atol", "1e-5")


class LargeTerms(RoundingTest):
    def test_large_rows_and_columns(self):
        x, w = self.normal(256, 256), self.normal(256, 256)
        x[0] *= 1000
        w[:, :2] *= 20
        rounded = product(keep_11_bits(x), keep_11_bits(w))
        self.assert_honest(lambda y: matmul(x, w, y, 1), product(x, w), rounded)
        self.assert_honest(lambda y: matmul(x, w, y), product(x, w), exact_product(x, w))
        rounded[0, 9] += 0.05 * np.abs(rounded[0, 2:]).max()
        self.assert_wrong(lambda y: matmul(x, w, y, 1), product(x, w), rounded)

    def test_a_residual(self):
        a = self.normal(64, 64)
        inputs = {"self": -product(a, a), "mat1": a, "mat2": a}

        def call(y):
            arguments = {"beta": scalar(1), "alpha": scalar(1), "cubeMathType": 0}
            return op("Addmm", inputs, y, **arguments) | {"class": "matmul"}

        residual = (a.astype(np.float64) @ a + inputs["self"]).astype(np.float32)
        self.assert_honest(call, residual, np.zeros_like(a))
        self.assert_wrong(call, residual, a / 100)

    def test_a_normalisation_far_from_zero(self):
        x = self.normal(96, 64) + 1000
        y = normalised(x, 1e-5)
        # The mean is off by three units in its last place.
        self.assert_honest(lambda y: layer_norm(x, y), y, y + 2e-4)
        self.assert_wrong(lambda y: layer_norm(x, y), y, y * np.float32(63 / 64) ** 0.5)

    def test_the_tail_of_gelu(self):
        x = self.normal(64, 64) - 5
        erf = np.vectorize(math.erf)(x / 2**0.5).astype(np.float32)
        self.assert_honest(lambda y: op("Gelu", x, y), gelu(x), x * (1 + erf) / 2)
        self.assert_wrong(lambda y: op("Gelu", x, y), gelu(x), gelu(x) - 1e-4)

    def test_a_steep_function_gets_no_room_for_noise_that_its_input_lacks(self):
        x = self.normal(256) * 1e4
        y = np.sin(x.astype(np.float64)).astype(np.float32)
        self.assert_wrong(lambda y: op("Sin", x, y), y, y + 1e-4)


class Drift(RoundingTest):
    def test_a_bias_within_the_tolerance(self):
        x, w = self.normal(2, 64, 64).astype(np.float16)
        y = x.astype(np.float32) @ w

        def call(y):
            return matmul(x, w, y.astype(np.float16))

        self.assertIn("is biased", self.assert_wrong(call, y, y * 1.003).stdout)
        self.assert_honest(call, y, y * (1 + 0.003 * np.sign(self.normal(64, 64))))
        self.assert_honest(call, y, (y.view(np.uint32) >> 13 << 13).view(np.float32))

    def test_an_update_of_one_unit_in_the_last_place(self):
        w = (1.5 + self.normal(64, 64) / 20).astype(np.float16)
        ones = np.ones_like(w)
        for name in ("InplaceAdd", "Add"):

            def step(size, name=name):
                return lambda y: update(name, w, ones, y, size)

            moved = (w + np.float64(9e-4) * ones).astype(np.float16)
            self.assertIn("update is lost", self.assert_wrong(step(9e-4), moved, w).stdout)
            self.assert_wrong(step(9e-4), moved, np.concatenate([moved[:32], w[32:]]))
            # Half a unit may round either way.
            self.assert_honest(step(2**-11 * 1.0001), moved, w)

    def test_an_update_is_judged_on_each_side_by_itself(self):
        def run(step):
            w = self.normal(64, 64).astype(np.float16)
            moved = (w.astype(np.float32) * (1 + step)).astype(np.float16)
            return [normal_draw(w), update("InplaceAdd", w, w, moved, 9e-4)]

        self.judge("agree", run(9e-4), run(9e-4))
        self.judge("differ", run(9e-4), run(0))


class Models(RunsTest):
    def execution(self, x, w, y, z, reads):
        """y = x @ w in reduced precision, and then z = -`reads`."""
        views = dict(zip("xwyz", tensors({"x": x, "w": w, "y": y, "z": z}), strict=True))

        def step(name, arguments, **operands):
            described = [
                {key: value for key, value in views[view].items() if key != "array"}
                | {"name": role, "dtype": "float32", "shape": x.shape}
                for role, view in operands.items()
            ]
            return {"step": "operator", "name": name, "arguments": arguments, "tensors": described}

        reduced = {"cubeMathType": 1}
        steps = [
            step("aclnnMm", reduced, self="x", mat2="w", out="y"),
            step("aclnnNeg", {}, self=reads, out="z"),
        ]
        text = json.dumps({"steps": steps})
        file = f"tensors/{hashlib.sha1(text.encode()).hexdigest()}.json"
        call = line("model", "aclmdlRIExecuteAsync", model=1, description=file, arguments=reduced)
        call |= {"class": "matmul", "operators": ["aclnnMm", "aclnnNeg"]}
        call |= {"inputs": [views["x"], views["w"]], "outputs": [views["y"], views["z"]]}
        recording = self.record([call], version=2)
        self.write(f"{recording}/{file}", text)
        return recording

    def test_an_output_has_the_tolerance_of_the_operators_that_feed_it(self):
        x, w = self.normal(2, 32, 32)
        y, rounded = product(x, w), product(keep_11_bits(x), keep_11_bits(w))
        for status, reads, right, found in [
            (0, "y", -y, -rounded),
            (0, "x", -x, -x),
            (1, "x", -x, -keep_11_bits(x)),
        ]:
            a, b = (
                self.execution(x, w, y, right, reads),
                self.execution(x, w, rounded, found, reads),
            )
            self.compare(status, a, b)


if __name__ == "__main__":
    unittest.main()
