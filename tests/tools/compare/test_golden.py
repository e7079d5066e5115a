"""A recording against golden files."""

import json
import unittest

import numpy as np
from harness import CompareTest, bfloat16_bits, call


def read_back(array):
    copy = call("aclrtMemcpy", output=np.ravel(array), kind="copy")
    copy["outputs"][0]["name"] = "data"
    return copy


class Golden(CompareTest):
    def setUp(self):
        super().setUp()
        self.x, self.w = self.normal(16, 64), self.normal(64, 64) / 8
        self.h = self.x @ self.w
        self.y = np.tanh(self.h)
        self.exact_h = self.x.astype(np.float64) @ self.w
        self.exact_y = np.tanh(self.exact_h)

    def calls(self, y=None):
        """1 multiplies, 2 gives `y`, and 3 reads that back."""
        y = self.y if y is None else y
        product = call("aclnnMm", [self.x, self.w], self.h, **{"class": "matmul"})
        return [product, call("aclnnTanh", [self.h], y), read_back(y)]

    def check(self, status, arrays, calls, *options, **header):
        """Arrays whose names end in .bin are saved raw."""
        self.recordings += 1
        folder = f"golden{self.recordings}"
        for name, array in arrays.items():
            self.write(f"{folder}/{name}", array.tobytes() if name.endswith(".bin") else array)
        return self.compare(status, folder, self.record(calls, **header), *options)

    def assert_incomplete(self, cause, *arguments, **header):
        result = self.check(1, *arguments, **header)
        self.assertEqual(result.report["verdict"], "incomplete", result.stdout)
        self.assertIn(cause, result.stdout)

    def test_says_which_call_produced_each(self):
        arrays = {"h.npy": self.exact_h, "x.npy": self.x, "y.npy": self.exact_y}
        result = self.check(0, arrays, self.calls())
        self.assertEqual(result.statuses, ["agree", "skipped", "agree"])
        self.assertEqual([entry["b"] for entry in result.report["entries"]], [1, 1, 2])
        self.assertIn("input x0 of call 1, aclnnMm", result.stdout)
        self.assertIn("output out of call 2, aclnnTanh, and is read back by call 3", result.stdout)
        self.assertIn("2048 values compared", result.stdout)

    def test_either_order_and_any_kind_of_file(self):
        recording = self.record(self.calls())
        np.savez_compressed(self.folder / "y.npz", y=self.exact_y, x=self.x)
        header = {"y": {"dtype": "F32", "shape": [16, 64], "data_offsets": [0, 4096]}}
        text = json.dumps(header).encode()
        files = [
            "y.npz",
            self.write("y.safetensors", len(text).to_bytes(8, "little") + text + self.y.tobytes()),
            self.write("fortran.npy", np.asfortranarray(self.exact_y)),
            self.write("reshaped.npy", self.exact_y.reshape(4, 4, 64)),
            self.write("half.npy", self.y.astype(np.float16)),
            self.write("y.bin", self.y.tobytes()),
        ]
        for file in files:
            self.compare(0, file, recording)
            self.assertIn(f"A: {file} (the reference)", self.compare(0, recording, file).stdout)
        self.write("wide.bin", self.exact_y.tobytes())
        self.assertIn("8192 bytes", self.compare(1, "wide.bin", recording).stdout)
        self.compare(0, "wide.bin", recording, "--dtype", "float64")

    def test_a_wrong_result_is_the_nearest(self):
        one_wrong = self.y.copy()
        one_wrong[5, 7] += 0.01
        for wrong in (one_wrong, self.y / 2, self.y * 0, self.y * np.nan, self.y[::-1].copy()):
            result = self.check(1, {"y.bin": self.y, "h.npy": self.h}, self.calls(wrong))
            self.assertEqual(result.statuses, ["agree", "differ"])
            self.assertIn("the nearest is output out of call 2", result.stdout)
        result = self.check(1, {"y.bin": self.y}, self.calls(one_wrong))
        self.assertIn("1 of 1024, first at [5, 7]", result.stdout)
        self.assertIn("hint", self.check(1, {"y.npy": self.y * 2}, self.calls()).stdout)
        self.check(0, {"y.npy": self.y}, self.calls(one_wrong), "--max-mismatches", "0.001")

    def test_a_file_that_nothing_fits_differs(self):
        for other in (self.normal(5), np.arange(1024), np.zeros(0)):
            result = self.check(1, {"a.npy": other, "y.npy": self.y}, self.calls())
            self.assertEqual(result.statuses, ["differ", "agree"])

    def test_inputs_and_uploads_check_nothing(self):
        cause = "no golden array checks a result"
        self.assert_incomplete(cause, {"x.npy": self.x, "w.bin": self.w}, self.calls())
        self.assert_incomplete(cause, {"x.npy": self.x}, [*self.calls(), read_back(self.x)])
        unchanged = [call("aclnnInplaceAbs", [self.x], self.x), read_back(self.x)]
        self.assert_incomplete(cause, {"x.npy": self.x}, unchanged)
        # The program uploads what it expects, and reads that back in place of its result.
        for upload in (self.y, self.y.view(np.uint8)):
            calls = [*self.calls(-self.y)[:2], read_back(upload)]
            self.assert_incomplete("may be an upload", {"y.npy": self.y}, calls)

    def test_a_result_that_is_near_an_input_is_no_input(self):
        updated = self.x * np.float32(1 + 2e-5)
        right = [call("aclnnMuls", [self.x], updated), *self.calls()]
        wrong = [call("aclnnMuls", [self.x], -updated), *self.calls()]
        arrays = {"updated.npy": updated, "y.npy": self.y}
        self.assertEqual(self.check(0, arrays, right).statuses, ["agree", "agree"])
        self.assertEqual(self.check(1, arrays, wrong).statuses, ["differ", "agree"])

    def test_an_earlier_match_does_not_pass_a_wrong_end(self):
        golden = {"y.npy": self.exact_y}
        spoilt = [call("aclnnNeg", [self.y], -self.y), read_back(-self.y)]
        for calls in (
            self.calls()[:2] + spoilt,
            self.calls() + spoilt,
            self.calls() + spoilt[:1],
            self.calls()[:2] + spoilt + [read_back(self.y)],
            self.calls()[:2] + [read_back(self.y * 0)],
            self.calls()[:2] + [read_back(self.normal(7))],
            self.calls() + [read_back(self.h)],
            self.calls() + [call("aclnnVendorOperator", kind="unknown")],
            self.calls() + [call("aclnnNeg", [self.y], self.y, captured=True)],
        ):
            self.assert_incomplete("--call y.npy=2", golden, calls)
            self.check(0, golden, calls, "--call", "y.npy=2")

    def test_a_model_s_intermediate_is_not_its_result(self):
        model = call("aclmdlRIExecuteAsync", [self.x, self.w], self.h, kind="model")
        model["outputs"].append({"name": "2.aclnnTanh.out", "array": self.y})
        self.assert_incomplete("2.aclnnTanh.out", {"h.npy": self.h}, [model], version=2)
        self.check(0, {"y.npy": self.exact_y}, [model], version=2)

    def test_results_in_pieces(self):
        rows = [call("aclnnTanh", [h], y) for h, y in zip(self.h, self.y, strict=True)]
        self.check(0, {"y.npy": self.exact_y}, [*rows, read_back(self.y)])
        self.check(0, {"y.npy": self.exact_y[3]}, [*self.calls()[:2], read_back(self.y[3])])
        pieces = [*self.calls()[:2], *map(read_back, self.y)]
        self.check(0, {"y.npy": self.exact_y}, pieces)
        self.assert_incomplete("only 1024 of the 4096 bytes", {"y.npy": self.exact_y}, pieces[:6])

    def test_the_program_must_receive_what_matches(self):
        product, *rest = self.calls()
        golden = {"h.npy": self.exact_h, "x.npy": self.x, "y.npy": self.exact_y}
        self.check(0, golden, [product, read_back(self.h), read_back(self.x), *rest])
        for wrong in (self.x, -self.h):
            calls = [product, read_back(wrong), *rest]
            self.assert_incomplete("h.npy has no read-back of its own", golden, calls)
            self.check(0, golden, calls, "--call", "h.npy=1")
        steps = {f"y{i}.npy": self.exact_y for i in range(3)}
        self.check(0, steps, self.calls() * 3)
        self.assert_incomplete("of its own", steps, self.calls(-self.y) * 2 + self.calls())

    def test_a_program_may_go_on_after_a_refusal(self):
        golden, refused = {"y.npy": self.y}, call("aclnnNeg", status=161002)
        self.assertIn("went on: 1", self.check(0, golden, [refused, *self.calls()]).stdout)
        self.assert_incomplete("was refused with status 161002", golden, [*self.calls(), refused])

    def test_a_kernel_s_bytes_take_the_golden_type(self):
        x, y = self.x.astype(np.float16), self.y.astype(np.float16)

        def launch(result):
            memory = [each.ravel().view(np.uint8) for each in (x, x * 0, result)]
            kernel = call("tanh_custom", memory[:2], kind="kernel")
            kernel["outputs"] = [{"name": f"x{i}", "array": memory[2 * i]} for i in (0, 1)]
            return [kernel, read_back(memory[2])]

        rounded = launch(np.nextafter(y, np.float16(9)))
        result = self.check(0, {"x.npy": x, "y.npy": y}, rounded, version=2)
        self.assertEqual(result.statuses, ["skipped", "agree"])
        self.assertIn("give --dtype", self.check(1, {"y.bin": y}, rounded, version=2).stdout)
        self.check(0, {"y.bin": y}, rounded, "--dtype", "float16", version=2)
        self.check(0, {"y.npy": self.exact_y}, rounded, "--dtype", "float16", version=2)
        self.check(1, {"y.npy": y}, launch(-y), version=2)
        self.assert_incomplete("checks a result", {"x.npy": x}, rounded, version=2)
        self.check(1, {"x.npy": x}, rounded, "--call", "1", version=2)

    def test_trivial_files_need_a_name(self):
        zeros = self.y * 0
        self.assert_incomplete("no finite value but 0", {"y.npy": zeros}, self.calls(zeros))
        self.check(0, {"y.npy": zeros}, self.calls(zeros), "--call", "2")
        self.check(1, {"y.npy": zeros}, self.calls(), "--call", "2")
        # Indices in a raw file, if read as floats, would be as good as zeros.
        indices = np.arange(1024, dtype=np.int32)
        self.check(1, {"i.bin": indices}, self.calls(zeros), "--call", "2")

        one, two = np.float32([1.5]), np.float32([2.5])
        sums = [call("aclnnSum", [self.x], one), call("aclnnSum", [self.w], two)]
        arrays = {"loss.npy": one, "y.npy": self.y}
        self.assert_incomplete("may be chance", arrays, sums + self.calls())
        self.check(0, {"loss.npy": two}, [*sums, read_back(two)])
        self.check(0, arrays, sums[:1] + self.calls())

        bias = np.zeros(9, np.float32)
        calls = [call("aclnnAdd", [bias], self.normal(9)), *self.calls()]
        arrays = {"bias.npy": bias, "y.npy": self.y}
        self.check(0, arrays, calls)
        calls.insert(1, read_back(self.normal(9)))
        self.assert_incomplete("Leave it out if it is an input", arrays, calls)

    def test_a_run_that_failed_or_is_not_whole(self):
        golden = {"y.npy": self.y}
        self.assert_incomplete("cut short", golden, self.calls(), end=None)
        self.assert_incomplete("cut short", golden, self.calls(), "--call", "2", end="size_cap")
        self.assert_incomplete("has filters", golden, self.calls(), filters={"last_call": 3})
        for cause, bad in {
            "was refused with status 161002": call("aclrtMemcpy", kind="copy", status=161002),
            "failed on the device": call("aclnnNeg", failure=507035),
            "failed with status 507035": call("aclrtSynchronizeStream", kind="wait", status=507035),
            "has no data: busy": call("aclnnNeg", missing="busy"),
        }.items():
            self.assert_incomplete(cause, golden, [bad, *self.calls()], version=2)

    def test_each_process_has_an_end(self):
        recording = self.record(self.calls())
        self.record([call("aclnnNeg", [self.x], -self.x)], name=f"{recording}/process-2")
        self.write("golden/y.npy", self.y)
        self.assertIn("call process-2/1", self.compare(1, "golden", recording).stdout)
        self.write("golden/n.npy", -self.x)
        self.compare(0, "golden", recording)
        self.compare(0, "golden", recording, "--call", "n.npy=process-2/1:out")

    def test_bad_names_are_refused(self):
        files = self.write("y.npy", self.y), self.record(self.calls())
        for text, cause in {
            "y.npy=9": "no such call",
            "y.npy=2:self": "no such output",
            "z.npy=2": "such as y.npy",
            "y.npy=two": "expected a form",
        }.items():
            self.assert_refused(cause, *files, "--call", text)
        self.assert_refused("--call does not apply", files[0], files[0], "--call", "2")
        self.assertIn("does not match", self.compare(1, *files, "--call", "1").stdout)

    def test_a_bad_file_does_not_stop_the_others(self):
        self.write("golden/a.npy", b"\x93NUMPY")
        self.write("golden/y.npy", self.y)
        result = self.compare(2, "golden", self.record(self.calls()))
        self.assertEqual(result.statuses, ["unreadable", "agree"])

    def test_files_that_are_not_read_are_not_passed(self):
        recording = self.record(self.calls())
        self.write("golden/y.npy", self.y)
        self.write("golden/h.dat", self.h.tobytes())
        self.assertEqual(self.compare(1, "golden", recording).statuses, ["missing", "agree"])
        self.compare(0, "golden", recording, "--exclude", "*.dat")
        result = self.compare(0, "golden", recording, "--dtype", "h.dat=float32")
        self.assertEqual(result.statuses, ["agree", "agree"])
        self.write("indices.bin", np.arange(1024, dtype=np.int32).tobytes())
        self.assert_refused("plainly not float32", "indices.bin", recording, "--dtype", "float32")

    def test_names_the_device_and_the_failing_call(self):
        calls = self.calls(-self.y)
        calls[1] |= {"caller": "forward+0x4c", "arguments": {"mode": 3}}
        said = self.check(1, {"y.npy": self.y}, calls, device="H100", version=2).stdout
        for part in ("H100", "forward+0x4c", "mode", "--call 2 -o"):
            self.assertIn(part, said)

    def test_only_rounding_on_the_path_widens_the_tolerance(self):
        half = self.h.astype(np.float16)
        y = np.tanh(half.astype(np.float32))
        narrow = call("aclnnCast", [self.h], half)
        golden = {"y.npy": self.exact_y.T}
        self.check(
            0, golden, [narrow, call("aclnnTanh", [half.T.copy()], y.T.copy()), read_back(y.T)]
        )
        self.check(1, {"y.npy": self.exact_y}, [narrow, *self.calls(y)])
        for math, status in ((0, 1), (1, 0)):
            calls = self.calls(y)
            calls[0]["arguments"] = {"cubeMathType": math}
            self.check(status, {"y.npy": self.exact_y}, calls)
        self.check(0, {"y.npy": self.exact_y}, self.calls(y), "--rtol", "0", "--atol", "0.01")
        self.check(1, {"y.npy": self.exact_y * 1e-9}, self.calls(self.y * np.float32(1.001e-9)))

    def test_a_long_chain_in_16_bits(self):
        exact = self.normal(64, 128).astype(np.float16).astype(np.float64)
        value, calls = exact.astype(np.float16), []
        for _ in range(60):
            rotation = np.linalg.qr(self.normal(128, 128))[0].astype(np.float16)
            result = (value.astype(np.float32) @ rotation.astype(np.float32)).astype(np.float16)
            calls.append(call("aclnnMm", [value, rotation], result))
            value, exact = result, exact @ rotation
        calls.append(read_back(value))
        self.check(0, {"y.npy": exact}, calls)
        self.check(1, {"y.npy": exact}, calls[-2:])
        self.check(1, {"y.npy": exact * 1.03}, calls)

    def test_bfloat16_bits(self):
        bits = bfloat16_bits(self.y)
        calls = [call("aclnnTanh", [self.h], bits)]
        calls[0]["outputs"][0]["dtype"] = "bfloat16"
        for arrays in ({"y.npy": self.exact_y}, {"y.npy": bits + 1}, {"y.bin": bits + 1}):
            self.check(0, arrays, calls)
        self.check(1, {"y.npy": bits + 64}, calls)

    def test_sparse_arrays_that_a_sample_cannot_tell_apart(self):
        hot = np.eye(40, 5000, 100, np.float32)
        calls = [call("aclnnOneHot", [np.int64([i])], row) for i, row in enumerate(hot)]
        result = self.check(0, {f"{i}.npy": row for i, row in enumerate(hot)}, calls)
        self.assertEqual([entry["b"] for entry in result.report["entries"]], [*range(1, 41)])


if __name__ == "__main__":
    unittest.main()
