"""Folders: what pairs with what, types by file, and that nothing passes unseen."""

import json
import unittest

import numpy as np
from harness import CompareTest


class Folders(CompareTest):
    def save(self, name, **arrays):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        np.savez(self.folder / name, **arrays)
        return name

    def verdict(self, *arguments):
        return self.compare(1, *arguments).report["verdict"]

    def test_no_file_passes_unseen(self):
        for side in "ab":
            self.save(f"{side}/out.npz", x=np.ones(2), y=np.ones(2))
            self.write(f"{side}/out.h5", b"\0same")
            self.write(f"{side}/run.log", "loss 1.25\n")
        self.assertEqual(self.compare(0, "a", "b").statuses, ["agree"] * 4)
        self.write("b/out.h5", b"\0else")
        self.assertEqual(self.verdict("a", "b"), "incomplete")
        (self.folder / "b/out.h5").unlink()
        self.assertEqual(self.verdict("a", "b"), "incomplete")
        arguments = ["a", "b", "--exclude", "*.h5"]
        self.assertIn("by --exclude: 1", self.compare(0, *arguments).stdout)
        self.write("b/run.log", "loss 1.75\n")
        self.assertIn("1.25 in A, and 1.75 in B", self.compare(1, *arguments).stdout)
        arguments += ["--exclude", "run.log"]
        self.save("b/out.npz", x=np.ones(2))
        self.assertEqual(self.verdict(*arguments), "incomplete")
        self.compare(0, *arguments, "--exclude", "y")
        self.save("b/out.npz", x=np.ones(2), y=np.zeros(2))
        self.assertIn("First divergence: out.npz:y", self.compare(1, *arguments).stdout)
        self.assert_refused("not excluded", "a", "b", "--exclude", "*")

    def test_types_and_shapes_by_file(self):
        for side, shift in (("a", 0), ("b", 1)):
            self.write(f"{side}/y.bin", np.float32([1.5, 2.5]).tobytes())
            self.write(f"{side}/sub/idx_1.bin", np.int32([1, 2, 3, 4 + shift]).tobytes())
        self.assert_refused("--dtype sub/idx_1.bin=int32", "a", "b", "--dtype", "float32")
        types = ["--dtype", "float32", "--dtype", "idx_*=int32"]
        result = self.compare(1, "a", "b", *types, "--shape", "idx_1.bin=2,2")
        self.assertEqual(result.statuses, ["differ", "agree"])
        self.assertEqual(result.tensor["errors"]["first_mismatch"]["index"], [1, 1])
        self.assert_refused("neither side has", "a", "b", *types, "--dtype", "typo=int8")

    def test_a_reading_that_is_plainly_wrong(self):
        noise = self.normal(4096)
        for data, dtype in [
            (np.arange(64, dtype="i8"), "float32"),
            (np.arange(-64, 0, dtype="i4"), "float32"),
            (np.arange(64, dtype="i4"), "float64"),
            (np.arange(64, dtype="i4") * 1000, "float16"),
            (np.arange(64, dtype="i2"), "bfloat16"),
            (noise > 0, "float32"),
            (noise, "float16"),
            (noise, "bool"),
        ]:
            with self.subTest(f"{data.dtype} as {dtype}"):
                name = self.write("x.bin", data.tobytes())
                self.assert_refused("does not look like", name, name, "--dtype", dtype)
                self.assert_refused("does not look like", name, name, "--dtype", f"*={dtype}")
                self.compare(0, name, name, "--dtype", f"x.bin={dtype}")
        for data in (noise * 0, noise * np.nan, noise * 1e-20, abs(noise * 1e-6).astype("f2")):
            self.compare(
                0, self.write("x.bin", data.tobytes()), "x.bin", "--dtype", data.dtype.name
            )

    def test_integers_do_not_agree_as_floats(self):
        for data, dtype in [
            (np.arange(512, dtype="i4") % 2, "float16"),
            (np.arange(512, dtype="i2") % 4, "float16"),
            (np.int64([281]), "float16"),
            (np.int32([28100, 400000]), "float16"),
            (np.int32([15000]), "bfloat16"),
            (np.int32([0, 0]), "float32"),
        ]:
            with self.subTest(f"{data.dtype} as {dtype}"):
                files = (
                    self.write("a.bin", data.tobytes()),
                    self.write("b.bin", (data + 1).tobytes()),
                )
                self.assert_refused("does not look like", *files, "--dtype", dtype)
                self.compare(0, *files, "--dtype", f"a.bin={dtype}")

    def test_something_must_be_compared(self):
        for side in "ab":
            self.save(f"{side}/out.npz", x=np.ones(0))
            self.write(f"{side}/stderr.log", "")
        self.assertEqual(self.verdict("a", "b"), "incomplete")
        self.assertEqual(self.verdict("a/out.npz", "b/out.npz"), "incomplete")
        for side in "ab":
            self.write(f"{side}/y.npy", np.ones(2))
        self.compare(0, "a", "b")
        self.write("b/stderr.log", "error\n")
        self.assertEqual(self.verdict("a", "b"), "incomplete")

    def test_a_link_to_the_reference_is_no_pass(self):
        self.write("a/x.npy", np.ones(2))
        (self.folder / "c").mkdir()
        (self.folder / "b").symlink_to("a")
        (self.folder / "c/x.npy").symlink_to("../a/x.npy")
        for pair in (("a", "b"), ("a", "c"), ("a/x.npy", "c/x.npy")):
            self.assertEqual(self.verdict(*pair), "incomplete")
        self.assertIn("the same path", self.compare(0, "a", "./a/").stdout)
        for side in "ac":
            self.write(f"{side}/y.npy", np.ones(2))
        self.assertIn("through links: 1", self.compare(0, "a", "c").stdout)

    def test_pairing_by_pattern_and_by_map(self):
        for i in (1, 2):
            self.write(f"a/case{i}/golden_z.bin", bytes([i]))
            self.write(f"b/case{i}/output_z.bin", bytes([1]))
        start = ["a", "b", "--dtype", "int8"]
        self.assertEqual(self.verdict(*start), "incomplete")
        rules = self.write("pairs.json", json.dumps({"golden_z.bin": "output_z.bin"}))
        for option in (["--pair", "golden_*=output_*"], ["--pairs", rules]):
            self.assertEqual(self.compare(1, *start, *option).statuses, ["agree", "differ"])
        self.assertIn(
            "B has no case1/z.bin", self.compare(1, *start, "--pair", "golden_*=*").stdout
        )
        self.assert_refused("nothing in A", *start, "--pair", "gold_*=output_*")
        self.assert_refused("each * of the second", *start, "--pair", "x=*")

    def test_pairing_within_one_folder(self):
        self.write("out/golden_z.npy", np.ones(1))
        self.write("out/output_z.npy", np.ones(1))
        arguments = ["out", "out", "--pair", "golden_*=output_*"]
        self.assertEqual(self.compare(0, *arguments).statuses, ["agree"])
        self.write("out/output_y.npy", np.ones(1))
        self.assertEqual(self.verdict(*arguments), "incomplete")

    def test_pairing_inside_containers(self):
        x, y = np.ones(2), np.arange(2.0)
        a = self.save("a/npu_1.npz", **{"module.x": x, "module.y": y})
        b = self.save("b/gpu_1.npz", y=y, x=x)
        self.compare(0, a, b, "--pair", "module.*=*")
        self.compare(0, b, a, "--pair", "*=module.*")
        self.compare(0, "a", "b", "--pair", "module.*=*", "--pair", "npu_*=gpu_*")
        self.compare(0, "a", "b", "--pair", "npu_*:module.*=gpu_*:*")
        self.assertEqual(self.verdict(b, b, "--pair", "x=y", "--pair", "y=x"), "differ")
        self.write("c/x.npy", x)
        self.write("c/y.npy", y)
        self.compare(0, "c", b, "--pair", "*.npy=*")

    def test_shapes_may_differ_by_ones(self):
        x = self.normal(3, 4)
        result = self.compare_arrays(0, x[None], np.asfortranarray(x[:, None, :, None]))
        self.assertIn("differ only by 1s", result.stdout)
        self.compare_arrays(0, np.float32(1), np.float32([[1]]))
        self.compare_arrays(1, x[None], x.reshape(4, 1, 3))


if __name__ == "__main__":
    unittest.main()
