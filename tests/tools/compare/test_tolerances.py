"""The default tolerances at every scale, and the rules by which a user accepts mismatches."""

import json
import math
import unittest

import numpy as np
from harness import CompareTest, call

TYPES = ("float16", "bfloat16", "float32", "float64")


def rounded(values, dtype):
    if dtype != "bfloat16":
        return np.asarray(values).astype(dtype)
    bits = np.asarray(values, np.float32).view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16).view("V2")


def scales(dtype, least=1e-8):
    most = 1e2 if dtype == "float16" else 1e8
    return [10.0**power for power in range(-8, 9, 2) if least <= 10.0**power <= most]


def gelu(x):
    erf = np.vectorize(math.erf)(x / math.sqrt(2)).astype(x.dtype)
    return x * (1 + erf) / 2


class Defaults(CompareTest):
    def assert_all(self, status, cases):
        tensors = self.compare_pairs(int(status != "agree"), list(cases.values()))
        wrong = [
            name for name, each in zip(cases, tensors, strict=True) if each["status"] != status
        ]
        self.assertEqual(wrong, [])

    def test_honest_rounding_passes_at_every_scale(self):
        x, y, w = self.normal(32, 256), self.normal(32, 256), self.normal(256, 32) / 16
        y[:8] = -3 * x[:8]
        rows = np.float32(10 ** self.rng.uniform(-3, 0, (32, 1)))
        order = self.rng.permutation(256)
        computations = {
            "cancelling": lambda x, y, _: x * x.dtype.type(0.3) + y / 10,
            "gelu": lambda x, *_: gelu(3 * x),
            "sum": lambda x, *_: x.cumsum(1)[:, -1],
            "matmul": lambda x, _, w: x[:, order] @ w[order],
            "uneven rows": lambda x, _, w: (x * rows) @ w,
        }
        cases = {}
        for dtype in TYPES:
            for scale in scales(dtype):
                inputs = x * np.float32(scale), y * np.float32(scale), w
                for name, compute in computations.items():
                    exact = compute(*(each.astype(np.float64) for each in inputs))
                    other = exact * (1 + 2e-16) if dtype == "float64" else compute(*inputs)
                    cases[name, dtype, scale] = rounded(exact, dtype), rounded(other, dtype)
        self.assert_all("agree", cases)

    def test_faults_fail_at_every_scale(self):
        cases = {}
        for dtype in TYPES:
            half = dtype == "float16"
            for scale in scales(dtype, 1e-6 if half else 0):
                x = self.normal(2000) * scale
                large = np.where(np.arange(2000) < 20, 6e4 if half else scale * 1e6, 0)
                mask = np.where(np.arange(2000) < 1800, -6e4 if half else -1e9 * max(scale, 1), 0)
                faults = {
                    "zeros": (x, x * 0),
                    "zeros in A": (x * 0, x),
                    "negated": (x, -x),
                    "beside large": (large + x, large + x * 1.1),
                    "beside a mask": (mask + x, mask + x * 1.1),
                    "zeros of a mask": (mask, mask + x * (mask == 0)),
                }
                for name, pair in faults.items():
                    cases[name, dtype, scale] = [rounded(each, dtype) for each in pair]
            for spread in (1, 3):
                p = np.exp(spread * self.rng.standard_normal(151936))
                p /= p.sum()
                zeroed = np.where(p < np.quantile(p, 0.83), 0, p)
                cases["softmax", dtype, spread] = rounded(p, dtype), rounded(zeroed, dtype)
        indices = np.arange(300_000, dtype=np.float32)
        cases["indices"] = indices, indices + 1
        self.assert_all("differ", cases)

    def test_a_mask_of_many_sizes_excuses_nothing(self):
        x, is_masked = self.normal(2000), np.arange(2000) >= 300
        masks = {
            "added up": -1e9 * self.rng.integers(1, 6, 2000),
            "added up, small": -1e4 * self.rng.integers(1, 6, 2000),
            "weighted": -1e9 * self.rng.uniform(0.1, 1, 2000),
            "of both signs": 1e9 * self.rng.choice([1, -1], 2000),
            "positive": np.full(2000, np.finfo(np.float32).max),
        }
        cases = {}
        for name, mask in masks.items():
            a, blank, b = (np.float32(np.where(is_masked, mask, y)) for y in (x, 0, x + 1e-3))
            cases[name] = a, b
            if name != "weighted":
                cases[name, "beside zeros"] = blank, a
        self.assert_all("differ", cases)

    def test_a_softmax_has_the_error_of_its_sum(self):
        p = np.exp(5 * self.normal(4, 32000))
        p /= p.sum(1, keepdims=True)
        self.compare_arrays(0, p, p * np.float32(1 + 8e-6))
        self.compare_arrays(1, p, p * np.float32(1 + 8e-6), "--rtol", "1.3e-6")
        self.compare_arrays(1, p, np.where(p < 1e-2, p * np.float32(1.0002), p))
        self.compare_arrays(1, np.float32([0.9]), np.float32([0.90002]))

    def test_indices_that_are_off_by_one(self):
        differing, agreeing = {}, {}
        for dtype, first in [("float16", 1100), ("bfloat16", 100), ("float32", 4_000_000)]:
            ids = np.arange(first, first + 100)
            differing[dtype, "integers"] = ids, rounded(ids + 1, dtype)
            differing[dtype, "in B"] = rounded(ids, dtype), ids + 1
            agreeing[dtype, "converted"] = ids * 31 // 2, rounded(ids * 31 // 2, dtype)
        whole = np.arange(4e6, 4e6 + 100, dtype=np.float32)
        differing["whole"] = whole, whole + 1
        # These are whole by chance, or because the type holds nothing else.
        agreeing["one"] = whole[:1], whole[:1] + 1
        agreeing["coarse"] = np.float16(np.arange(1100, 1200)), np.float16(np.arange(1101, 1201))
        self.assert_all("differ", differing)
        self.assert_all("agree", agreeing)

    def test_a_large_array_is_sampled_unless_it_is_sparse(self):
        dense = self.normal(3_000_000) * np.float32(1e4)
        sparse = np.zeros_like(dense)
        sparse[1_234_567] = 1e4 + 0.5
        for tensor in self.compare_pairs(0, [(dense, dense), (sparse, sparse)]):
            self.assertAlmostEqual(tensor["tolerance"]["atol"], 0.1, delta=0.01)

    def test_a_given_atol_is_not_scaled(self):
        self.compare_arrays(0, np.float32([0, 1e-6]), np.float32([1e-6, 0]), "--atol", "1e-5")
        self.compare_arrays(1, np.float32([0, 1e8]), np.float32([1, 1e8]), "--atol", "1e-5")


class Acceptance(CompareTest):
    def setUp(self):
        super().setUp()
        self.a = self.normal(1000)
        self.b = self.a.copy()
        self.b[:2] += 0.5

    def test_each_rule_and_both(self):
        share, cosine = ["--max-mismatches", "0.002"], ["--min-cosine", "0.999"]
        for options, rules in [
            (share, ["max_mismatches"]),
            (cosine, ["min_cosine"]),
            (share + cosine, ["max_mismatches", "min_cosine"]),
            (["--max-mismatches", "0.0019", *cosine], []),
            (["--min-cosine", "0.9999", *share], []),
        ]:
            result = self.compare_arrays(int(not rules), self.a, self.b, *options)
            self.assertEqual(result.tensor["accepted_by"], rules)
            self.assertIn(f"pass by {rules[0]}" if rules else "fails the rule", result.stdout)
        self.assertEqual(self.compare_arrays(0, self.a, self.a, *share).tensor["accepted_by"], [])

    def test_what_no_rule_excuses(self):
        cosine = ["--min-cosine", "0.5"]
        self.compare_arrays(1, self.a, self.a * 0, *cosine)
        self.compare_arrays(1, np.arange(99), np.arange(99) + 1, *cosine)
        self.b[0] = np.nan
        self.compare_arrays(1, self.a, self.b, "--max-mismatches", "0.5")
        self.assert_refused("expected a share", "a.npy", "b.npy", "--max-mismatches", "1")
        self.assert_refused("above 0 and up to 1", "a.npy", "b.npy", "--min-cosine", "99.9")

    def test_rules_in_the_file_go_by_name_and_by_pattern(self):
        rules = {"*": {"max_mismatches": 0.01}, "1.npy": {"max_mismatches": 0}}
        option = ["--tolerances", self.write("t.json", json.dumps(rules))]
        tensors = self.compare_pairs(1, [(self.a, self.b)] * 2, *option)
        self.assertEqual([each["status"] for each in tensors], ["agree", "differ"])

    def test_recordings(self):
        a, b = ([call("aclnnAbs", [self.a], each)] for each in (self.a, self.b))
        self.compare_calls(1, a, b)
        rules = self.write("t.json", json.dumps({"aclnnAbs": {"float32": {"min_cosine": 0.999}}}))
        result = self.compare_calls(0, a, b, "--tolerances", rules)
        self.assertEqual(result.tensor["accepted_by"], ["min_cosine"])
        self.compare_calls(0, a, b, "--max-mismatches", "0.01")


if __name__ == "__main__":
    unittest.main()
