"""What the recorder writes, and that the program cannot tell that it is there."""

import unittest

import numpy as np
from harness import BIN, LIB, PROGRAM, Json, RecordingTest
from numpy.testing import assert_array_equal


class Calls(RecordingTest):
    def test_views_and_arguments(self) -> None:
        recording = self.record_unchanged(PROGRAM, "layouts")
        self.assertEqual(recording.header["command"], [str(PROGRAM), "layouts"])
        self.assertRegex(recording.header["device"], "^(CPU|CUDA)")
        self.assertEqual(recording.end, {"end": "complete", "calls": 12})
        add, inplace, copy, cat, clamp, total, product = recording.calls[:7]
        values, tensor = recording.values, recording.tensor

        transposed = np.array([[2, 10], [3, 11], [4, 12]], np.float32)
        assert_array_equal(values(1, "inputs", "self"), transposed, strict=True)
        assert_array_equal(values(1, "inputs", "other"), [[20, 21]] * 3)
        assert_array_equal(values(1, "outputs", "out"), transposed + [10, 10.5])
        alpha = {"dtype": "float32", "value": 0.5, "bytes": "0000003f"}
        self.assertEqual(add["arguments"], {"alpha": alpha})

        assert_array_equal(values(2, "outputs", "selfRef"), 3 * values(2, "inputs", "selfRef"))
        self.assertEqual([each["buffer"] for each in inplace["inputs"]], [0, 0])
        self.assertEqual([each["buffer"] for each in add["inputs"] + add["outputs"]], [0, 1, 2])

        self.assertEqual([each["name"] for each in copy["inputs"]], ["src"])
        self.assertEqual(tensor(3, "outputs", "selfRef")["dtype"], "bfloat16")
        assert_array_equal(values(3, "outputs", "selfRef"), transposed.view(np.uint32) >> 16)

        self.assertEqual(cat["arguments"], {"tensors": 3, "dim": 0})
        self.assertEqual(values(4, "inputs", "tensors[1]").shape, (0,))
        assert_array_equal(values(4, "outputs", "out"), [0, 1, 10, 12, 14])
        self.assertIsNone(clamp["arguments"]["min"])
        self.assertEqual(clamp["arguments"]["max"]["value"], "inf")
        self.assertEqual(total["arguments"], {"dims": [0, 1], "keepDim": False, "dtype": 0})
        assert_array_equal(values(6, "outputs", "out"), np.float32(42), strict=True)
        classes = [each["class"] for each in (add, total, product)]
        self.assertEqual(classes, ["plain", "reduction", "matmul"])

        self.assertEqual(tensor(8, "inputs", "weight")["acl_dtype"], "int4")
        assert_array_equal(values(8, "inputs", "weight")[:4, 0], [4, 6, 5, 6])
        assert_array_equal(values(8, "outputs", "y")[0], values(8, "inputs", "weight").sum(0))
        assert_array_equal(values(9, "outputs", "out"), [0, -1, -2, -3])
        assert_array_equal(values(10, "outputs", "out"), [-9, -8, -7, -6])
        self.assertEqual(values(11, "outputs", "data").dtype, np.float32)
        assert_array_equal(values(12, "outputs", "data"), [[0, 1, 2], [8, 9, 10]])
        self.assert_agree(recording, self.replay(recording), calls=10)

    def test_a_result_sized_by_its_data_and_a_list_of_results(self) -> None:
        recording = self.record_unchanged(PROGRAM, "sized_by_data")
        replayed = self.replay(recording)
        for each in (recording, replayed):
            self.assertEqual(each.values(1, "outputs", "out").tolist(), [1, 4, 5])
            self.assertEqual(each.values(2, "inputs", "self").tolist(), [1, 4, 5])
            self.assertEqual(each.values(2, "outputs", "out[0]").tolist(), [1])
            self.assertEqual(each.values(2, "outputs", "out[1]").tolist(), [4, 5])
        self.assert_agree(recording, replayed, calls=2)

    def test_equal_tensors_share_a_file(self) -> None:
        recording = self.record(PROGRAM, "chain")
        tensors = [each for call in recording.calls for each in call["inputs"] + call["outputs"]]
        files = list((recording.folder / "tensors").iterdir())
        self.assertEqual((len(tensors), len(files)), (20, 10))

    def test_randomness_is_followed(self) -> None:
        recording = self.record_unchanged(PROGRAM, "randomness")
        copies = [call["outputs"][0] for call in recording.calls if call["kind"] == "copy"]
        flags = [each.get("random", False) for each in copies]
        self.assertEqual(flags, [True, False, True, False, True])
        self.assertEqual({each["dtype"] for each in copies}, {"float32"})
        draw = recording.calls[0]
        self.assertEqual(draw["generator"], {"seed": 7, "counter": "05" + "00" * 15})
        self.assertEqual(draw["arguments"]["distribution"], "uniform")
        # An Ascend draws other numbers, as another seed does. A model's cannot be judged.
        report = self.compare(recording, self.record(PROGRAM, "randomness", SEED="8"), status=1)
        self.assertEqual((report["verdict"], report["counts"]["agree"]), ("incomplete", 9))

    def test_sides_that_a_kind_misnames(self) -> None:
        recording = self.record_unchanged(PROGRAM, "misnamed_sides")
        self.assertEqual(recording.column("kind"), ["random", "copy", "copy", "copy"])
        drawn = recording.values(1, "outputs", "result")
        for number in (3, 4):
            assert_array_equal(recording.values(number, "outputs", "data"), drawn, strict=True)
            self.assertTrue(recording.tensor(number, "outputs", "data")["random"])

    def test_a_reused_buffer_loses_its_type(self) -> None:
        recording = self.record_unchanged(PROGRAM, "reuse")
        tokens = np.full(4, 5, np.int32).view(np.uint8)
        floats = np.array([0, -1, -2, -3], np.float32)
        for number, values in {2: tokens, 4: np.ones(16, np.uint8), 6: tokens, 8: floats}.items():
            assert_array_equal(recording.values(number, "outputs", "data"), values, strict=True)

    def test_a_copy_has_an_output_for_each_region(self) -> None:
        recording = self.record_unchanged(PROGRAM, "arena")
        whole, uploaded_again, rows, striped = (call["outputs"] for call in recording.calls[4:])

        def values(outputs: list[Json]) -> list[object]:
            return [np.load(recording.folder / each["file"]).tolist() for each in outputs]

        self.assertEqual(
            [(each["name"], each["start"], each["dtype"], "random" in each) for each in whole],
            [
                ("data[0]", 0, "float32", False),
                ("data[1]", 16, "int32", False),
                ("data[2]", 24, "uint8", False),
                ("data[3]", 32, "float32", False),
                ("data[4]", 48, "float32", True),
            ],
        )
        untouched = list(np.array([6, 7], np.float32).tobytes())
        drawn = recording.values(4, "outputs", "result").tolist()
        self.assertEqual(
            values(whole), [[0, -1, -2, -3], [-7, -8], untouched, [-8, -9, -10, -11], drawn]
        )
        self.assertEqual(uploaded_again, whole)
        self.assertEqual(values(rows), [[-2, -3], [-7], [-10, -11], drawn[:1]])
        ramp = np.arange(100, dtype=np.float32)
        self.assertEqual(values(striped), [ramp[::2].tolist(), ramp[1::2].view("u4").tolist()])

    def test_sparse_views(self) -> None:
        recording = self.record(PROGRAM, "sparse")
        given = np.array([[0, 10000, 20000], [2, 10002, 20002]])
        for each in recording, self.replay(recording):
            assert_array_equal(each.values(1, "inputs", "self"), given)
            assert_array_equal(each.values(1, "outputs", "out"), 2 * given + 1)

    def test_models_are_not_synchronised(self) -> None:
        recording = self.record_unchanged(PROGRAM, "model")
        self.assertIn("blocking copy: 107030", self.last.stdout)
        kinds = ["operator", "operator", "copy", "model", "copy", "operator", "model", "copy"]
        self.assertEqual(recording.column("kind"), kinds)
        self.assertEqual([call["call"] for call in recording.calls if "captured" in call], [1, 6])
        self.assertNotIn("file", recording.tensor(1, "outputs", "out"))
        assert_array_equal(recording.values(2, "outputs", "out"), [-10, -20, -30, -40])
        assert_array_equal(recording.values(5, "outputs", "data"), [0, -1, -2, -3])
        assert_array_equal(recording.values(8, "outputs", "data"), [-10, -20, -30, -40])

    def test_a_stalled_stream_costs_data_and_no_deadlock(self) -> None:
        recording = self.record_unchanged(PROGRAM, "stall", options=("--wait", "1"))
        self.assertEqual(["missing" in call for call in recording.calls], [1, 1, 0, 0])
        self.assertEqual(self.compare(recording, recording, status=1)["verdict"], "incomplete")
        replay = self.replay(recording, status=1)
        self.assertEqual(["missing" in call for call in replay.calls], [1, 1, 0])

    def test_failures_still_reach_the_program(self) -> None:
        recording = self.record_unchanged(PROGRAM, "failures")
        self.assertEqual(self.last.stdout.split()[-1], "507035")
        self.assertEqual(recording.column("status"), [161002, 0, 507035])
        self.assertEqual(recording.column("failure"), [None, 507035, None])
        wait = recording.calls[2]
        self.assertEqual((wait["kind"], wait["name"]), ("wait", "aclrtSynchronizeStream"))

    def test_refused_calls_are_tried_again(self) -> None:
        recording = self.record_unchanged(PROGRAM, "refusals")
        too_long, to_null, rows, shapes, workspace, draw, freed = recording.calls
        self.assertEqual(
            too_long["arguments"],
            {"bytes": 32, "capacity": 16, "kind": 2, "source": 20000, "destination": "host"},
        )
        self.assertIsNone(to_null["arguments"]["destination"])
        self.assertEqual(rows["arguments"]["destination_pitch"], 4)
        self.assertEqual(
            [each["shape"] for each in shapes["inputs"] + shapes["outputs"]], [[4], [3]]
        )
        self.assertEqual((shapes["phase"], workspace["phase"]), (1, 2))
        self.assertTrue(workspace["workspace_short"])
        self.assertEqual(draw["arguments"]["max"]["value"], -1)
        self.assertNotIn('"file"', recording.manifest.read_text())

        replay = self.replay(recording)
        self.assertNotIn(0, recording.column("status"))
        self.assertEqual(replay.column("status"), recording.column("status"))
        self.assertEqual(
            [call["call"] for call in replay.calls if "missing" in call], [freed["call"]]
        )

        # No workspace is too little for an operator that needs none here.
        workspace["arguments"]["p"] |= {"value": 1, "bytes": "0000803f"}
        workspace["inputs"][0]["shape"] = [4]
        recording.save()
        self.assertIn("needs none", self.replay(recording).calls[4]["missing"])

        # As if the other device had refused what this one takes.
        too_long["arguments"]["capacity"] = 32
        rows["arguments"]["destination_pitch"] = 8
        shapes["outputs"][0] = shapes["inputs"][0] | {"name": "out"}
        del workspace["workspace_short"]
        draw["arguments"]["max"]["bytes"] = "0000803f"
        recording.save()
        replay = self.replay(recording)
        self.assertEqual([call["call"] for call in replay.calls if call["status"]], [2, 7])
        self.assertEqual(self.compare(recording, replay, status=1)["counts"]["differ"], 5)

    def test_tensors_that_move(self) -> None:
        recording = self.record(PROGRAM, "moves")
        assert_array_equal(recording.values(1, "inputs", "self"), [9, 8])
        assert_array_equal(recording.values(1, "outputs", "out"), [-9, -8])
        self.assertIn("self was moved", recording.calls[1]["missing"])
        assert_array_equal(recording.values(3, "inputs", "self"), [5, 6])
        self.assertEqual(self.compare(recording, recording, status=1)["verdict"], "incomplete")

    def test_kernels(self) -> None:
        recording = self.record_unchanged(BIN / "kernel_program")
        alone, captured, model, _, refused, wait = recording.calls
        self.assertEqual((alone["kind"], alone["name"]), ("kernel", "scale"))
        self.assertRegex(
            alone["caller"], r"^(launch_scale|main\b.*)\+0x[0-9a-f]+ \(kernel_program\)"
        )
        structure = {"bytes": "03" + "00" * 15}
        self.assertEqual(
            alone["arguments"],
            {"blocks": 1, "arg0": structure, "arg1": 0.5, "arg2": -4, "arg4": None},
        )
        self.assertEqual(
            [recording.arrays(alone, role) for role in ("inputs", "outputs")],
            [
                {"arg0+8": [2, 3, 4, 5], "arg3": [7] + [0] * 7},
                {"arg0+8": [-3, -2.5, -2, 5], "arg3": [8] + [0] * 7},
            ],
        )
        self.assertEqual(
            (captured["captured"], model["missing"]), (True, "it holds the kernel scale")
        )
        self.assertEqual((refused["status"], wait["status"]), (107000, 107000))

    def test_kernels_on_pinned_memory_and_under_dead_tensors(self) -> None:
        recording = self.record_unchanged(BIN / "kernel_program", "other")
        idle, busy, _ = recording.calls
        self.assertEqual(
            [[each["dtype"] for each in call["outputs"]][:2] for call in recording.calls],
            [["float32", "float32"], ["uint8", "float32"], ["uint8", "float32"]],
        )
        counts = [recording.arrays(call, "outputs")["arg3"][0] for call in (idle, busy)]
        self.assertEqual(counts, [8, 9])

    def test_callers(self) -> None:
        callers = self.record(PROGRAM, "chain").column("caller")
        self.assertRegex(
            callers[-1], r"^acl_test::(Bench::print|chain)\+0x\w+ \(recorded_program\)$"
        )
        self.assertEqual(len(set(callers[:5])), 1)
        stripped = self.scratch / "stripped"
        self.execute("strip", "-o", stripped, PROGRAM)
        recording = self.record(stripped, "chain", LD_LIBRARY_PATH=str(LIB))
        self.assertRegex(recording.calls[-1]["caller"], r"^stripped\+0x\w+$")

    def test_unknown_operators_are_named(self) -> None:
        plugin = (BIN / "late_loading_program", "plugin", LIB / "librecording_plugin.so")
        for command in (PROGRAM,), plugin:
            with self.subTest(command[0].name):
                recording = self.record_unchanged(*command, "unknown")
                self.assertIn("aclnnVendorNegate", self.last.stderr)
                self.assertEqual(recording.column("kind"), ["unknown", "operator", "copy"])
                self.assertEqual(recording.calls[0]["name"], "aclnnVendorNegate")
                assert_array_equal(recording.values(2, "inputs", "self"), [0, -1, -2, -3])

    def test_functions_found_by_dlsym(self) -> None:
        libraries = LIB / "libascendcl.so", LIB / "librecording_vendor.so"
        recording = self.record_unchanged(BIN / "late_loading_program", "dlsym", *libraries)
        self.assertIn("aclnnAdd: found 0, error 1", self.last.stdout)
        self.assertEqual(recording.column("name"), ["aclnnAbs", "aclnnVendorNegate", "aclrtMemcpy"])
        assert_array_equal(recording.values(1, "outputs", "out"), [1, 2, 3])
        assert_array_equal(recording.values(3, "outputs", "data"), [-1, -2, -3])

    def test_threads(self) -> None:
        recording = self.record(PROGRAM, "threads")
        self.assertEqual(recording.column("call"), list(range(1, 101)))
        self.assertEqual(sorted(recording.column("thread")), sorted([1, 2, 3, 4] * 25))
        for number in recording.column("call"):
            given = recording.values(number, "inputs", "self")
            assert_array_equal(recording.values(number, "outputs", "out"), -given)


if __name__ == "__main__":
    unittest.main()
