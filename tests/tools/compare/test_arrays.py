"""Tolerances, statistics and hints, and arrays in every form that people save."""

import json
import unittest

import numpy as np
from harness import CompareTest, bfloat16_bits, npy_bytes


class Tolerances(CompareTest):
    def test_defaults_near_one_are_those_of_assert_close(self):
        defaults = {"f2": (1e-3, 1e-5), "f4": (1.3e-6, 1e-5), "f8": (1e-7, 1e-7), "i4": (0, 0)}
        defaults |= {"V2": (1.6e-2, 1e-5), "c8": (1.3e-6, 1e-5), "?": (0, 0)}
        ones = {each: np.ones(2, each) for each in defaults if each != "V2"}
        ones["V2"] = bfloat16_bits([1, 1]).view("V2")
        tensors = self.compare_pairs(0, [(ones[each],) * 2 for each in defaults])
        found = [(each["tolerance"]["rtol"], each["tolerance"]["atol"]) for each in tensors]
        self.assertEqual(found, list(defaults.values()))

    def test_the_bound_is_inclusive_and_relative_to_a(self):
        a, b = np.float32([4]), np.float32([8])
        self.compare_arrays(0, a, b, "--rtol", "0.75", "--atol", "1")
        self.compare_arrays(1, a, b, "--rtol", "0.75", "--atol", "0.99")
        self.compare_arrays(0, b, a, "--rtol", "0.5", "--atol", "0")

    def test_wide_integers_are_exact(self):
        for a in (np.int64([0, -(2**63) + 1]), np.uint64([0, 2**64 - 1])):
            b = a - np.array([0, 1], a.dtype)
            first = self.compare_arrays(1, a, b).tensor["errors"]["first_mismatch"]
            self.assertEqual((first["a"], first["b"], first["error"]), (int(a[1]), int(b[1]), 1))

    def test_the_file_overrides_the_options(self):
        rules = {"0.npy": {"atol": 2}, "1.npy": {"float64": {"atol": 2}}, "typo": {}}
        options = ["--atol", "0.5", "--tolerances", self.write("t.json", json.dumps(rules))]
        tensors = self.compare_pairs(1, [(np.float32([1]), np.float32([2]))] * 2, *options)
        self.assertEqual([each["tolerance"]["atol"] for each in tensors], [2, 0.5])
        self.assertEqual([each["status"] for each in tensors], ["agree", "differ"])
        self.assertIn("not compared: typo", self.compare(1, "a1", "b1", *options).stdout)

    def test_mixed_types_take_the_wider_tolerance_and_say_so(self):
        a = self.normal(100)
        result = self.compare_arrays(0, a, a.astype(np.float16))
        self.assertIn("A is float32 and B is float16", result.stdout)


class Statistics(CompareTest):
    def assert_matches_numpy(self, a, b, tensor):
        x, y = (each.astype(np.float64).ravel() for each in (a, b))
        error = abs(y - x)
        wrong = ~np.isclose(y, x, tensor["tolerance"]["rtol"], tensor["tolerance"]["atol"])
        errors = tensor["errors"]
        self.assertEqual(errors["mismatches"], wrong.sum())
        first = np.unravel_index(wrong.argmax(), a.shape)
        self.assertEqual(errors["first_mismatch"]["index"], list(first))
        measures = {
            "worst_absolute": error,
            "worst_relative": np.divide(error, abs(x), np.zeros_like(x), where=x != 0),
            "worst_ulps": error / np.spacing(abs(a)).ravel(),
        }
        for name, measure in measures.items():
            self.assertEqual(errors[name]["error"], measure.max(), name)
            self.assertEqual(measure[errors[name]["flat_index"]], measure.max(), name)
        cosine = (x * y).sum() / np.sqrt((x * x).sum() * (y * y).sum())
        self.assertAlmostEqual(errors["cosine"], cosine, 10)

    def test_every_figure_matches_numpy_in_either_order(self):
        pairs = []
        for shape, dtype, noise, orders in [
            ((70001,), "f4", 4e-6, "CC"),
            ((301, 203), "f2", 1e-4, "CC"),
            ((999,), "f8", 1e-7, "CC"),
            ((700, 600), "f4", 3e-6, "CF"),
            ((3, 70000), "f4", 4e-6, "FC"),
            ((5, 1, 130, 3, 140), "f4", 4e-6, "FF"),
        ]:
            a = self.rng.standard_normal(shape).astype(dtype)
            b = (a + noise * self.rng.standard_normal(shape)).astype(dtype)
            pairs.append((np.asarray(a, order=orders[0]), np.asarray(b, order=orders[1])))
        for (a, b), tensor in zip(pairs, self.compare_pairs(1, pairs), strict=True):
            with self.subTest(shape=a.shape):
                self.assert_matches_numpy(a, b, tensor)

    def test_nan_and_infinity_equal_only_themselves(self):
        a = np.float32([[np.nan, np.inf, -np.inf, 0.0], [1, np.inf, np.nan, np.inf]])
        b = np.float32([[np.nan, np.inf, -np.inf, -0.0], [1, -np.inf, 2, 3]])
        self.compare_arrays(0, a[0], b[0])
        errors = self.compare_arrays(1, a, b, "--rtol", "1e30").tensor["errors"]
        counts = [errors[f"{kind}mismatches"] for kind in ("", "nan_", "infinity_")]
        self.assertEqual(counts, [3, 1, 2])
        self.assertEqual(errors["first_nan_mismatch"]["index"], [1, 2])
        self.assertEqual(errors["first_infinity_mismatch"]["index"], [1, 1])
        self.assertEqual(errors["first_infinity_mismatch"]["b"], "-inf")

    def test_a_complex_number_is_its_two_parts(self):
        a = np.complex64([1 + 2j, 3 + 4j])
        result = self.compare_arrays(1, a, np.array([1 + 2j, 3 + 5j], ">c8"))
        self.assertEqual(result.tensor["errors"]["first_mismatch"]["index"], [1, 1])

    def test_other_shapes_differ(self):
        result = self.compare_arrays(1, np.zeros((2, 3)), np.zeros((3, 2)))
        self.assertIn("A is float64 [2, 3], and B is float64 [3, 2]", result.stdout)


class Hints(CompareTest):
    def test_each_cause_is_told_from_the_others(self):
        x = self.normal(64, 64)
        one_wrong = x.copy()
        one_wrong[3, 4] += 1
        rounded = x.astype(np.float16).astype(np.float32)
        cases = [
            (np.float16([1, 65504]), np.float16([1, np.inf]), ["float16_saturation"]),
            (np.float32([1, 1e38]), np.float32([1, np.inf]), ["overflow"]),
            (np.float32([1, 2]), np.float32([1, np.nan]), ["nan"]),
            (np.float16([1, 3e-5]), np.float16([1, 0]), ["flush_to_zero"]),
            (x @ x, rounded @ rounded, ["reduced_precision"]),
            (x, np.zeros_like(x), ["all_zeros"]),
            (x, x.T.copy(), ["layout"]),
            (x, x / 8, ["scale"]),
            (np.int32([1, 2, 3]), np.int32([1, 3, 3]), ["rounding_mode"]),
            (x, one_wrong, []),
            (x, self.normal(64, 64), []),
        ]
        tensors = self.compare_pairs(1, [case[:2] for case in cases])
        found = [[hint["cause"] for hint in tensor["hints"]] for tensor in tensors]
        self.assertEqual(found, [case[2] for case in cases])


class Forms(CompareTest):
    def test_versions_orders_and_types_read_alike(self):
        pairs = []
        for code in ["b1", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8", "c16"]:
            a = (np.arange(24).reshape(2, 3, 4) % 7).astype(code)
            other = np.asfortranarray(a.astype(f">{code}"))
            pairs += [(a, npy_bytes(other, (version, 0))) for version in (1, 2, 3)]
        self.assertTrue(all(each["errors"]["identical"] for each in self.compare_pairs(0, pairs)))

    def test_every_float16_has_its_value(self):
        every = np.arange(2**16).astype(np.uint16).view(np.float16)
        self.compare_arrays(0, every, every.astype(np.float32), "--rtol", "0", "--atol", "0")

    def test_no_dimensions(self):
        result = self.compare_arrays(1, np.float32(1), np.float32(2))
        self.assertEqual(result.tensor["errors"]["first_mismatch"]["index"], [])

    def test_arrays_with_no_elements_compare_by_shape(self):
        result = self.compare_arrays(0, np.zeros((0, 3)), np.zeros((0, 3), order="F"))
        self.assertIn("only the shapes were compared", result.stdout)
        self.compare_arrays(1, np.zeros((0, 3)), np.zeros((0, 4)))
        self.compare_arrays(1, np.zeros(0), np.zeros(1))

    def test_bfloat16_as_void_or_as_integers(self):
        a, b = bfloat16_bits([1, 2, -3]), bfloat16_bits([1, 2.015625, -3])
        ulps = self.compare_arrays(0, a.view("V2"), b.view("V2")).tensor["errors"]["worst_ulps"]
        self.assertEqual((ulps["error"], ulps["b"]), (1, 2.015625))
        self.compare_arrays(1, a, b)
        self.compare_arrays(0, a, b, "--dtype", "bfloat16")

    def test_raw_files(self):
        a = self.normal(2, 3).astype(np.float16)
        b = a.copy()
        b[1, 1] += 1
        names = self.write("a.bin", a.tobytes()), self.write("b.bin", b.tobytes())
        for arguments, index in [
            ([*names, "--dtype", "float16"], [4]),
            ([*names, "--dtype", "float16", "--shape", "2,3"], [1, 1]),
            ([*names, "--dtype", "float16", "--shape", "(3, 2)"], [2, 0]),
            ([self.write("a.npy", a), "b.bin"], [1, 1]),
        ]:
            errors = self.compare(1, *arguments).tensor["errors"]
            self.assertEqual(errors["first_mismatch"]["index"], index)
        self.write("b.bin", a.tobytes()[:-2])
        self.assertIn("cut short", self.compare(1, *names, "--dtype", "float16").stdout)

    def test_folders_go_in_natural_order_and_miss_nothing(self):
        for name in ("out_10.npy", "out_2.npy", "深/x.npy"):
            self.write(f"a/{name}", np.int8([1]))
            self.write(f"b/{name}", np.int8([1]))
        self.write("a/._out_2.npy", b"attributes")
        self.assertEqual(self.compare(0, "a", "b").statuses, ["agree"] * 3)
        self.write("a/extra.npy", np.int8([1]))
        self.assertEqual(self.compare(1, "a", "b").report["verdict"], "incomplete")
        self.write("b/out_10.npy", np.int8([2]))
        self.write("b/out_2.npy", np.int8([2]))
        self.assertIn("First divergence: out_2.npy", self.compare(1, "a", "b").stdout)

    def test_links_to_folders_are_followed_but_not_in_circles(self):
        for side, value in (("a", 1), ("b", 2)):
            self.write(f"{side}/in.npy", np.int8([1]))
            self.write(f"{side}_real/out.npy", np.int8([value]))
            (self.folder / side / "outputs").symlink_to(f"../{side}_real")
            (self.folder / side / "up").symlink_to("..")
        result = self.compare(1, "a", "b")
        self.assertEqual(result.statuses, ["agree", "differ"])
        self.assertIn("First divergence: outputs/out.npy", result.stdout)
        (self.folder / "a_real").rename(self.folder / "gone")
        self.assertIn("a/outputs is a link that leads nowhere", self.compare(1, "a", "a").stdout)

    def test_a_shape_that_would_do_nothing_is_refused(self):
        name = self.write("a/x.npy", np.zeros(6))
        self.assert_refused("has the shape [6]", name, name, "--shape", "7,7")
        self.assert_refused("hold no .bin file", "a", "a", "--shape", "7,7")
        self.compare(0, name, name, "--shape", "6")

    def test_two_reports_cannot_share_a_file(self):
        name = self.write("x.npy", np.zeros(6))
        self.assert_refused("--json and --html both name", name, name, "--html", "./report.json")


if __name__ == "__main__":
    unittest.main()
