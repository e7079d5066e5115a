"""What is recorded of a model's executions, and that a replay gives the same."""

import json
import unittest

import numpy as np
from harness import BIN, PROGRAM, Json, Recording, RecordingTest


class Models(RecordingTest):
    def record_and_replay(self, *command: object) -> tuple[Recording, list[Json]]:
        """Gives the executions too, once the replay has given the same bits for each."""
        recording = self.record_unchanged(*command)
        executions = recording.of_kind("model")
        replayed = self.replay(recording).of_kind("model")
        for one, other in zip(executions, replayed, strict=True):
            self.assertTrue(one["outputs"])
            files = ([each["file"] for each in call["outputs"]] for call in (one, other))
            self.assertEqual(*files, one)
        return recording, executions

    def in_float64(self, recording: Recording, call: Json) -> Json:
        lines = self.execute(BIN / "rerun_program", recording).stdout.splitlines()
        return json.loads(lines[recording.calls.index(call)])

    def test_every_kind_of_task(self) -> None:
        recording, (first, second) = self.record_and_replay(PROGRAM, "model_tasks")
        captured = [call["model"] for call in recording.calls if call.get("captured")]
        self.assertEqual(captured, [1, 2, 2])
        self.assertEqual(
            (first["model"], first["inner_models"], first["class"]), (2, [1], "matmul")
        )
        self.assertEqual(first["description"], second["description"])
        self.assertEqual(
            recording.arrays(first, "inputs"),
            {"1.copy.source": [1, 2, 3, 4], "8.aclnnInplaceAdd.selfRef": [100] * 4},
        )
        self.assertEqual(
            recording.arrays(first, "outputs"),
            {
                "1.copy.destination": [1, 2, 3, 4],
                "3.aclnnInplaceAdd.selfRef": [1, 2, 3, 4],
                "4.write.word": [77],
                "5.copy.destination": [[1, 2], [3, 4]],
                "6.aclnnMm.out": [[7, 10], [15, 22]],
                "8.aclnnInplaceAdd.selfRef": [107, 110, 115, 122],
                "9.copy.destination": [107, 110, 115, 122],
            },
        )
        square = float(np.float32(0.1)) ** 2
        self.assertEqual(
            self.in_float64(recording, second)["9.copy.destination"],
            [107 + square, 110, 115, 122 + square],
        )

    def test_a_task_group_is_as_it_was_last_updated(self) -> None:
        recording, executions = self.record_and_replay(PROGRAM, "model")
        inputs = [recording.arrays(call, "inputs")["1.aclnnNeg.self"] for call in executions]
        self.assertEqual(inputs, [[0, 1, 2, 3], [10, 20, 30, 40]])

    def test_memory_that_is_used_again(self) -> None:
        recording, [call] = self.record_and_replay(PROGRAM, "model_pool")
        self.assertEqual([each["name"] for each in call["inputs"]], ["1.aclnnNeg.self"])
        outputs = recording.arrays(call, "outputs")
        self.assertEqual(outputs["1.aclnnNeg.out[0]"], [-i for i in range(2, 5000)])
        self.assertEqual(outputs["4.aclnnCast.out"], [0, 1, 2, 3])
        self.assertFalse([name for name in outputs if name.startswith("2.")])

    def test_loops_and_branches(self) -> None:
        recording, [call] = self.record_and_replay(PROGRAM, "model_loop")
        tenth = np.float32(0.1)
        sums = np.array([1, 2], np.float32) + tenth + tenth + tenth
        name = "5.aclnnInplaceAdd.selfRef"
        self.assertEqual(recording.arrays(call, "outputs")[name], sums.tolist())
        exact = [start + float(tenth) + float(tenth) + float(tenth) for start in (1, 2)]
        self.assertEqual(self.in_float64(recording, call)[name], exact)

    def test_events_in_a_built_model(self) -> None:
        recording, [call] = self.record_and_replay(PROGRAM, "model_events")
        self.assertEqual(
            recording.arrays(call, "outputs")["2.aclnnInplaceAdd.selfRef"], [5, 4, 3, 2]
        )

    def test_random_tasks(self) -> None:
        recording, [call] = self.record_and_replay(PROGRAM, "randomness")
        self.assertEqual([each["name"] for each in call["inputs"]], ["1.random.counter"])
        self.assertEqual([each["drawn"] for each in call["outputs"]], [True, True])
        self.assertIn("random task", self.in_float64(recording, call))

    def test_examples(self) -> None:
        for example, count in {"conditional_model": 12, "stream_switch": 2}.items():
            with self.subTest(example):
                self.assertEqual(len(self.record_and_replay(BIN / example)[1]), count)

    def test_a_wrong_result_is_found(self) -> None:
        recording = self.record(PROGRAM, "model_tasks")
        replay = self.replay(recording)
        self.assertEqual(self.compare(recording, replay)["verdict"], "agree")
        first, second = recording.of_kind("model")
        first["outputs"][4]["file"] = second["outputs"][4]["file"]
        recording.save()
        found = self.compare(recording, replay, status=1)["first_divergence"]
        self.assertEqual(found["a"], first["call"])

    def test_what_cannot_be_recorded_is_no_pass(self) -> None:
        recording = self.record_unchanged(PROGRAM, "model_obstacles")
        self.assertEqual(
            [call["missing"] for call in recording.of_kind("model")],
            [
                "it holds a callback",
                "it holds the unknown operator aclnnVendorNegate",
                "it holds a wait for a value",
            ],
        )
        self.assertEqual(self.compare(recording, recording, status=1)["verdict"], "incomplete")

    def test_a_model_that_never_ran_is_no_pass(self) -> None:
        recording = self.record(PROGRAM, "model_idle")
        self.assertEqual(recording.column("kind"), ["operator", "operator", "copy"])
        for other in recording, self.replay(recording):
            self.assertEqual(self.compare(recording, other, status=1)["verdict"], "incomplete")

    def test_failed_work(self) -> None:
        recording = self.record_unchanged(PROGRAM, "model_failing")
        self.assertEqual(recording.column("failure"), [None, 507011, None])
        self.assertEqual(recording.column("kind"), ["operator", "model", "wait"])
        self.assertEqual(self.replay(recording, status=2).column("failure"), [507011, None])

    def test_operators_in_float64(self) -> None:
        recording = self.record(PROGRAM, "chain")
        # This sum overflows in float16.
        self.assertEqual(self.in_float64(recording, recording.calls[5])["out"][4:6], [2, 120000])
        recording = self.record(PROGRAM, "layouts")
        strided = self.in_float64(recording, recording.calls[0])["out"]
        self.assertEqual(strided, [12, 20.5, 13, 21.5, 14, 22.5])
        self.assertEqual(self.in_float64(recording, recording.calls[5]), {"out": [42]})


if __name__ == "__main__":
    unittest.main()
