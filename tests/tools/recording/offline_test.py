"""Offline models, aclop and aclblas: recorded, replayed and compared."""

import json
import sys
import unittest
from pathlib import Path

import numpy as np
from harness import ACLSHIM, Recording, RecordingTest, load
from numpy.testing import assert_allclose
from offline_files import RGB888, WIDTH, expected, weights_of, write_model

PROGRAM = (sys.executable, "-B", "-S", Path(__file__).with_name("offline_program.py"))
WEIGHTS = weights_of()
BATCHES = ("batch", [[1], [2], [4]])


def static_aipp(mean=128):
    return {"dynamic": False, "format": RGB888, "mean": [mean] * 4, "scale": [1 / 64] * 4}


class OfflineTest(RecordingTest):
    def model(self, weights=WEIGHTS, **options):
        return str(write_model(self.new_path(), weights, **options))

    def run_model(self, path, steps=".run()", options=""):
        return self.record(*PROGRAM, f"Model({path!r}, {options}){steps}")

    def replay_with(self, source, *models, status=0):
        folder = self.new_path()
        options = [f"--model={each}" for each in models]
        self.execute(ACLSHIM, "replay", source, "-o", folder, *options, status=status)
        return folder

    def verdict(self, a, b, *options):
        report = self.new_path()
        command = (ACLSHIM, "compare", a, b, "--json", report, *options)
        self.last = self.run_unchecked(*command)
        verdict = json.loads(report.read_text(encoding="utf-8"))["verdict"]
        self.assertEqual(self.last.returncode, int(verdict != "agree"), self.last.stdout)
        return verdict


class Models(OfflineTest):
    def test_an_execution_has_its_file_and_its_typed_tensors(self):
        path = self.model()
        recording = self.run_model(path, ".run(blocking=True)")
        execution, copy = recording.calls
        self.assertEqual((execution["kind"], execution["name"]), ("offline", "aclmdlExecute"))
        self.assertEqual(execution["om"]["path"], path)
        tensors = execution["inputs"] + execution["outputs"]
        self.assertEqual([each["label"] for each in tensors], ["x", "y"])
        y = recording.values(1, "outputs", "output[0]")
        assert_allclose(y, expected(recording.values(1, "inputs", "input[0]"), WEIGHTS), atol=1e-5)
        self.assertEqual((copy["outputs"][0]["dtype"], copy["checked"]), ("float32", True))
        self.assert_agree(recording, self.replay(recording), calls=1)
        from_memory = self.run_model(path, options="from_memory=True").calls[0]
        self.assertEqual(from_memory["om"]["hash"], execution["om"]["hash"])
        self.execute(ACLSHIM, "export", recording, "--call", "1", "-o", self.new_path(), status=2)
        self.assertIn("offline model", self.last.stderr)

    def test_gears_shapes_and_aipp(self):
        rows = {"shape": (-1, WIDTH)}
        pictures = {"shape": (-1, 4, 4, 3), "gears": BATCHES}
        images = {"shape": (2, -1, -1, 3), "gears": ("image", [[4, 4], [2, 8]])}
        for model, steps, arguments, shape in [
            (rows | {"gears": BATCHES}, ".batch()", {"batch": 2}, [2, WIDTH]),
            (rows | {"gears": ("dims", [[2], [4]])}, ".dims()", {"dims": [2, WIDTH]}, [2, WIDTH]),
            (rows, ".shape()", {}, [2, WIDTH]),
            (pictures | {"aipp": static_aipp()}, ".batch()", {"batch": 2}, [96]),
            (images | {"aipp": static_aipp()}, ".image(2, 8)", {"image": [2, 8]}, [96]),
            (
                pictures | {"aipp": {"dynamic": True}},
                ".batch().aipp(128)",
                {"batch": 2, "input[0].aipp.DtcPixelMean[1]": [128, 129, 128, 0, 1]},
                [96],
            ),
        ]:
            with self.subTest(steps):
                path = self.model(**model)
                options = "picture=96" if "aipp" in model else ""
                first, second = (self.run_model(path, steps + ".run()", options) for _ in "AB")
                call = first.calls[0]
                self.assertEqual(call["arguments"] | arguments, call["arguments"])
                self.assertEqual([each["shape"] for each in call["inputs"]], [shape])
                self.assertEqual([each["shape"] for each in call["outputs"]], [[2, WIDTH]])
                self.assert_agree(first, second, calls=2)
                replayed = self.replay(first).calls[0]
                self.assertEqual(replayed["outputs"], call["outputs"])

    def test_aipp_that_was_made_for_a_larger_gear(self):
        path = self.model(shape=(-1, 4, 4, 3), gears=BATCHES, aipp={"dynamic": True})
        steps = ".batch(); m.rows = 4; m.aipp(128); m.rows = 2; m.run()"
        program = f"m = Model({path!r}, picture=96){steps}"
        first, second = (self.record(*PROGRAM, program) for _ in "AB")
        self.assert_agree(first, second, calls=2)
        self.assert_agree(first, self.replay(first), calls=1)

    def test_a_dataset_of_outputs_is_the_next_input(self):
        path = self.model(shape=(-1, WIDTH))
        guess = "describe(FLOAT, 1, WIDTH), 0"
        for before in "pass", f"check(mdl.set_dataset_tensor_desc(a.outputs, {guess}))":
            program = f"a, b = Model({path!r}, 4).shape(), Model({path!r}); {before}; a.queue()"
            recording = self.record(*PROGRAM, program + "; b.inputs = a.outputs; b.queue()")
            self.assertEqual(recording.tensor(2, "inputs", "input[0]")["shape"], [4, WIDTH])
            self.assert_agree(recording, self.replay(recording), calls=2)

    def test_float16_is_named_and_accepted_only_by_its_option(self):
        theirs, ours = self.model(like_ascend=True), self.model()
        chain = "Model({0!r}, source=Model({0!r}).run()).run()"
        ascend, here = (self.record(*PROGRAM, chain.format(each)) for each in (theirs, ours))
        for other in here, self.replay_with(ascend, ours):
            self.assertEqual(self.verdict(ascend, other), "differ")
            self.assertRegex(self.last.stdout, "of float16's size.*--float16-models accepts it")
            self.assertEqual(self.verdict(ascend, other, "--float16-models"), "agree")
            self.assertIn("pass by --float16-models: 2", self.last.stdout)

    def test_an_outlier_in_float16_needs_a_rule_too(self):
        rows = {"shape": (8, WIDTH)}
        ascend = self.run_model(self.model(like_ascend=True, **rows), options="8")
        replay = self.replay_with(ascend, self.model(**rows))
        path = ascend.folder / ascend.calls[0]["outputs"][0]["file"]
        values = np.load(path)
        values[0, 0] += 0.07
        np.save(path, values)
        self.assertEqual(self.verdict(ascend, replay, "--float16-models"), "differ")
        self.assertRegex(self.last.stdout, "in all but 1 of .*--max-mismatches 0.01 accepts")
        options = ("--float16-models", "--max-mismatches=0.01")
        self.assertEqual(self.verdict(ascend, replay, *options), "agree")
        np.save(path, values * np.float32(1.02))
        self.assertEqual(self.verdict(ascend, replay, *options), "differ")
        self.assertEqual(self.verdict(ascend, replay, *options, "--atol=0.01"), "differ")

    def test_probabilities_get_a_hint_of_their_own(self):
        sides = [self.run_model(self.model()) for _ in "AB"]
        for side, scale in zip(sides, (1, 1.04), strict=True):
            del side.calls[1]
            side.save()
            path = side.folder / side.calls[0]["outputs"][0]["file"]
            powers = np.exp(np.load(path) * np.float32(scale))
            np.save(path, powers / powers.sum(1, keepdims=True))
        self.assertEqual(self.verdict(*sides, "--float16-models"), "differ")
        self.assertRegex(self.last.stdout, "a softmax magnifies.*--rtol 0.1 --atol 1e-06 accepts")
        self.assertEqual(self.verdict(*sides, "--rtol=0.1", "--atol=1e-06"), "agree")

    def test_a_wrong_model_fails_with_that_option_too(self):
        picture = {"shape": (2, 4, 4, 3), "aipp": static_aipp()}
        ascend = self.run_model(self.model(like_ascend=True, **picture), options="picture=96")
        right = self.replay_with(ascend, self.model(**picture))
        self.assertEqual(self.verdict(ascend, right, "--float16-models"), "agree")
        for fault, model in {
            "swapped weights": self.model(WEIGHTS[::-1], **picture),
            "a weight 2% too large": self.model([*WEIGHTS[:-1], WEIGHTS[-1] * 1.02], **picture),
            "another mean": self.model(**picture | {"aipp": static_aipp(127)}),
        }.items():
            with self.subTest(fault):
                wrong = self.replay_with(ascend, model)
                self.assertEqual(self.verdict(ascend, wrong), "differ")
                self.assertNotIn("float16's size", self.last.stdout)
                self.assertEqual(self.verdict(ascend, wrong, "--float16-models"), "differ")

    def test_other_settings_and_stale_outputs_differ(self):
        path = self.model(shape=(-1, 4, 4, 3), gears=BATCHES, aipp={"dynamic": True})
        right = self.run_model(path, ".batch().aipp(128).run()", "picture=96")
        for steps, rows, cause in [(".aipp(127)", 2, "DtcPixelMean"), (".aipp(128)", 1, "batch")]:
            wrong = self.run_model(path, f".batch(){steps}.run()", f"{rows}, picture=96")
            self.assertEqual(self.verdict(right, wrong, "--float16-models"), "differ")
            self.assertRegex(self.last.stdout, f"the argument .*{cause}")
        stale = self.record(*PROGRAM, f"for _ in 'AB': Model({self.model()!r}).run()")
        stale.calls[2]["outputs"] = stale.calls[0]["outputs"]
        stale.save()
        self.assertEqual(self.verdict(stale, self.replay(stale), "--float16-models"), "differ")

    def test_a_model_that_is_absent_or_does_not_match_is_named(self):
        first, second = self.model(), self.model(weights_of(1))
        program = f"Model({first!r}).run(); Model({second!r}, from_memory=True).run()"
        recording = self.record(*PROGRAM, program)
        by_hash = recording.calls[2]["om"]["hash"]
        partial = self.replay_with(recording, status=1)
        self.assertIn(f"--model {by_hash}=FILE.om", self.last.stdout)
        self.assertEqual(self.verdict(recording, partial), "incomplete")
        Path(first).write_bytes(b"IMOD" + bytes(64))
        self.replay_with(recording, status=2)
        name = Path(first).name
        self.assertRegex(self.last.stdout, f"--model {name}=FILE.om.*Huawei's atc compiled it")
        both = f"{name}={self.model()}", f"{by_hash}={second}"
        self.assertEqual(self.verdict(recording, self.replay_with(recording, *both)), "agree")
        for options, message in [
            ([second], f"NAME is one of {by_hash}, {name}"),
            ([f"other={second}"], "NAME is one of"),
            ([f"{name}={first}"], "does not load"),
            ([both[0], f"{first}={second}"], "the same model"),
        ]:
            self.replay_with(recording, *options, status=2)
            self.assertIn(message, self.last.stderr)
        for options, message in [
            ({"shape": (4, WIDTH)}, "float32 [2, 48], and the model [4, 48]"),
            ({"shape": (-1, WIDTH), "gears": BATCHES}, "only the model has gears"),
            ({"shape": (2, 4, 4, 3), "aipp": static_aipp()}, "and the model uint8"),
        ]:
            replay = self.replay_with(
                recording, f"{name}={self.model(**options)}", both[1], status=1
            )
            self.assertIn(message, self.last.stdout)
            self.assertEqual(self.verdict(recording, replay), "incomplete")

    def test_what_is_not_seen_is_no_pass(self):
        geared = self.model(shape=(-1, WIDTH), gears=BATCHES)
        for program in [
            f"capture(Model({self.model()!r}).queue)",
            "x = tensor(FLOAT, 4, 8); capture(lambda: operator('Abs', [x], x))",
            f"Model({geared!r}).batch().forge_gear(1).run()",
        ]:
            with self.subTest(program):
                recording = self.record(*PROGRAM, program)
                self.assertEqual(self.verdict(recording, recording), "incomplete")

    def test_work_that_fails_on_both_sides_is_no_pass(self):
        program = f"Model({self.model()!r}).run(); Model({self.model([])!r}).run(blocking=True)"
        recording = self.record(*PROGRAM, program, status=1)
        self.assertEqual(self.verdict(recording, recording), "incomplete")
        self.assertIn("its work failed on the device", self.last.stdout)

    def test_a_recorder_that_did_not_see_these_calls(self):
        new, old = (self.run_model(self.model()) for _ in "AB")
        copy = old.calls[1] | {"call": 1}
        [data] = copy["outputs"]
        np.save(old.folder / "tensors/bytes.npy", load(old.folder / data["file"]).view("u1"))
        data |= {"dtype": "uint8", "shape": [2 * WIDTH * 4], "file": "tensors/bytes.npy"}
        old.calls = [copy]
        old.save()
        self.assertEqual(self.verdict(old, new), "differ")
        del old.header["sees_offline"]
        old.save()
        self.assertEqual(self.verdict(old, new), "incomplete")
        self.assertIn("Record it again", self.last.stdout)

    def test_dumps_name_the_layers_that_differ(self):
        def dump(weights):
            folder, settings = self.new_path(), self.new_path()
            settings.write_text(json.dumps({"dump": {"dump_path": str(folder)}}))
            self.execute(*PROGRAM, f"Model({self.model(weights)!r}).run()", SETTINGS=str(settings))
            [run] = folder.iterdir()
            return run

        first = dump(WEIGHTS)
        self.assert_agree(first, dump(WEIGHTS), calls=4)
        changed = [each.copy() for each in WEIGHTS]
        changed[2][0, 0] += 0.01
        entries = self.compare(first, dump(changed), status=1)["entries"]
        differing = [Path(each["name"]).name for each in entries if each["status"] == "differ"]
        self.assertEqual(differing, ["layer2.0.npy", "layer3.0.npy"])


class SingleOperators(OfflineTest):
    def test_each_form_is_recorded_and_replayed(self):
        first, second = (self.record(*PROGRAM, "single_operators(); products()") for _ in "AB")
        calls = first.of_kind("aclop")
        types = [each["arguments"].get("blas") or each["arguments"]["type"] for each in calls]
        self.assertEqual(types, "Add ReduceSum SoftmaxV2 Cast Cast gemm gemv GEMM".split())
        self.assertEqual(calls[1]["arguments"]["input[1]"], "constant")
        sums = first.values(2, "inputs", "input[0]").sum(1, keepdims=True)
        assert_allclose(first.values(2, "outputs", "output[0]"), sums, atol=1e-5)
        alpha, a, b, beta, c = (
            first.values(6, "inputs", each["name"]) for each in calls[5]["inputs"]
        )
        product = alpha * a.T.astype("f8") @ b + beta * c
        assert_allclose(first.values(6, "outputs", "result"), product, atol=1e-2)
        self.assert_agree(first, second, calls=9)
        replay = self.replay(first)
        self.assertEqual(replay.column("outputs"), [each["outputs"] for each in calls])
        self.execute(ACLSHIM, "export", first, "--call", "1", "-o", self.new_path(), status=2)
        self.assertIn("aclop", self.last.stderr)

    def test_faults_are_found(self):
        recording = self.record(*PROGRAM, "single_operators()")
        other = self.record(*PROGRAM, "single_operators(keep_dims=0)")
        self.assertEqual(self.verdict(recording, other), "differ")
        self.assertIn("the argument attr.keep_dims", self.last.stdout)
        replay = self.replay(recording)
        path = recording.folder / recording.calls[2]["outputs"][0]["file"]
        np.save(path, np.load(path) * np.float32(1.001))
        self.assertEqual(self.verdict(recording, replay), "differ")
        self.assertIn("B is right, and A is wrong", self.last.stdout)
        recording.calls[0]["arguments"]["type"] = "AddCustom"
        recording.save()
        self.replay(recording, status=1)
        self.assertIn("AddCustom", self.last.stdout)

    def test_a_product_that_lacks_a_tensor_is_named(self):
        recording = self.record(*PROGRAM, "products()")
        del recording.calls[0]["inputs"][0]
        recording.save()
        self.replay_with(recording, status=2)
        self.assertIn("it lacks the tensor alpha", self.last.stderr)

    def test_a_refused_call_is_no_pass_against_a_replay(self):
        program = "x = tensor(FLOAT, 4, 8); operator('Mine', [x], x); operator('Abs', [x], x)"
        recording = self.record(*PROGRAM, program)
        self.assertNotEqual(recording.calls[0]["status"], 0)
        self.assertEqual(self.verdict(recording, self.replay(recording)), "incomplete")


class Sample(OfflineTest):
    # It is never made again: every release must read what earlier ones wrote.
    def test_a_recording_of_these_calls(self):
        sample = Recording(Path(__file__).with_name("sample-v2-offline"))
        model = Path(__file__).with_name("sample-v2-offline.om")
        self.assert_agree(sample, self.replay_with(sample, model), calls=9)


if __name__ == "__main__":
    unittest.main()
