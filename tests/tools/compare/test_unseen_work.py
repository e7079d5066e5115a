"""Work that failed, or whose results nobody saw, is never a pass."""

import unittest

import numpy as np
from runs import RunsTest, line, normal_draw, op, read_back

X = np.linspace(1, 2, 64, dtype=np.float32)
X_DRAWN = np.random.default_rng(1).standard_normal(64, np.float32)
NEG = op("Neg", X, -X)
REFUSED = line("operator", "aclnnNeg", status=161002)
WAIT = line("wait", "aclrtSynchronizeStream", status=507011)
CAPTURED = NEG | {"captured": True, "model": 1}


def execution(result=-X, model=1, **fields):
    name = "aclmdlRIExecuteAsync"
    return line(
        "model", name, {"x": X}, {"y": result}, model=model, operators=["aclnnNeg"], **fields
    )


def kernel(x, before, after):
    return line("kernel", "add", {"arg0": x, "arg1": before}, {"arg0": x, "arg1": after})


class UnseenWork(RunsTest):
    def against_replay(self, calls, kept):
        """`kept` has the replay's lines, by number."""
        replayed = [call | {"call": number} for number, call in kept.items()]
        replay = self.record(replayed, version=2, source="replay")
        return self.record(calls, version=2), replay

    def assert_verdict(self, verdict, recordings):
        for a, b in (recordings, recordings[::-1]):
            self.assertEqual(self.compare(int(verdict != "agree"), a, b).report["verdict"], verdict)

    def test_refusals(self):
        self.judge("agree", [NEG, REFUSED], [NEG, REFUSED])
        self.judge("differ", [NEG, REFUSED], [NEG, NEG])
        for kept, verdict in [({2: REFUSED}, "agree"), ({2: NEG}, "differ"), ({}, "incomplete")]:
            self.assert_verdict(verdict, self.against_replay([NEG, REFUSED], {1: NEG} | kept))

    def test_failures(self):
        failed = NEG | {"failure": 507011}
        for trouble, without in [([WAIT], []), ([failed], [NEG])]:
            self.assertIn(
                "507011", self.judge("incomplete", [NEG, *trouble], [NEG, *trouble]).stdout
            )
            self.judge("differ", [NEG, *trouble], [NEG, *without])
        self.assert_verdict("incomplete", self.against_replay([NEG, WAIT], {1: NEG}))

    def test_an_unknown_operator(self):
        calls = [NEG, line("unknown", "aclnnVendor"), read_back(X)]
        self.assertIn("results were not seen", self.judge("incomplete", calls, calls).stdout)
        self.assert_verdict("incomplete", self.against_replay(calls, {1: NEG}))

    def test_a_model_counts_only_where_it_runs(self):
        ran = [CAPTURED, execution()]
        self.assertEqual(self.judge("agree", ran, ran).statuses, ["skipped", "agree"])
        self.judge("differ", ran, [CAPTURED, execution(X)])
        outer = [CAPTURED, execution(model=2, inner_models=[1])]
        self.judge("agree", outer, outer)
        for calls in (
            [CAPTURED, NEG, read_back(X)],
            [CAPTURED, execution(model=2)],
            [*ran, CAPTURED],
            [CAPTURED, execution(missing="it holds a callback"), read_back(X)],
            [CAPTURED, execution() | {"outputs": []}, read_back(X)],
        ):
            self.judge("incomplete", calls, calls)
        self.assert_verdict("agree", self.against_replay(ran, {2: execution()}))
        self.assert_verdict("incomplete", self.against_replay([*ran, NEG], {3: NEG}))

    def test_a_model_of_version_1(self):
        calls = [NEG | {"captured": True}, read_back(-X)]
        self.assertEqual(self.compare_calls(1, calls, calls).report["verdict"], "incomplete")

    def test_a_model_that_draws_other_numbers(self):
        runs = [[CAPTURED, execution(x)] for x in self.normal(2, 64)]
        for run in runs:
            run[1]["outputs"][0]["drawn"] = True
        self.judge("incomplete", *runs)

    def test_a_kernel_is_judged_by_what_it_changes(self):
        def run(garbage, result=-X, x=X):
            after = np.concatenate([result, garbage[64:]])
            return [kernel(x, garbage, after)]

        one, other = self.normal(2, 80)
        self.judge("agree", run(one), run(other))
        self.judge("differ", run(one), run(one, X))
        self.judge("differ", run(one), run(one, one[:64]))
        self.judge("incomplete", *([normal_draw(x), *run(one, -x, x)] for x in self.normal(2, 64)))

    def test_a_kernel_does_not_vouch_for_what_it_leaves_alone(self):
        def run(upload):
            before, after = (np.concatenate([upload, y]) for y in (X, -X))
            return [kernel(X, before, after), op("Neg", upload, -upload)]

        self.assertEqual(self.differing(self.judge("differ", run(X), run(X * 2))), [2])

    def fill_cache(self, scale, rows):
        """Writes the rows into a cache that starts as garbage. Gives the calls and the cache."""
        calls, cache = [], self.normal(8, 64) * np.float32(scale)
        for i, row in enumerate(rows):
            inputs = {"selfRef": cache, "index": np.int64([i]), "source": row[None]}
            cache = np.concatenate([cache[:i], row[None], cache[i + 1 :]])
            calls += [normal_draw(row), op("InplaceIndexCopy", inputs, {"selfRef": cache}, dim=0)]
            calls[-1]["outputs"][0]["buffer"] = 0
        return calls, cache

    def test_fresh_memory_counts_only_where_it_is_used(self):
        def run(rows_read, scale=1):
            calls, cache = self.fill_cache(scale, self.normal(3, 64))
            return [*calls, op("Neg", cache[:rows_read], -cache[:rows_read])]

        self.judge("agree", run(3), run(3, np.nan))
        self.assertEqual(self.differing(self.judge("differ", run(4), run(4))), [7])
        self.assertEqual(self.differing(self.judge("differ", run(8), run(8))), [7])
        for row, factor in (2, 1.001), (6, 2):
            faulty = run(3, 1e30)
            faulty[5]["outputs"][0]["array"][row] *= np.float32(factor)
            first = self.judge("differ", run(3, 1e30), faulty).report["first_divergence"]
            self.assertEqual((first["a"], first["right"]), (6, "a"))

    def test_a_whole_cache_may_be_passed_if_the_results_agree(self):
        def run(row):
            calls, cache = self.fill_cache(1, [X_DRAWN])
            inputs = {"self": cache, "index": np.int64([row])}
            return [*calls, op("IndexSelect", inputs, cache[row : row + 1], dim=0)]

        self.judge("agree", run(0), run(0))
        self.judge("differ", run(1), run(1))

    def test_an_export_never_expects_a_fault_in_silence(self):
        def command(a, b):
            folders = [self.record(calls, version=2) for calls in (a, b)]
            words = self.compare(1, *folders).report["first_divergence"]["call"]["export"].split()
            return [str(each) for each in folders].index(words[2]), words[-1] == "--doubted"

        wrong = op("Neg", X, X)
        self.assertEqual(command([NEG], [wrong]), (0, False))
        self.assertEqual(command([wrong], [NEG]), (1, False))
        self.assertEqual(command([wrong], [op("Neg", X, 2 * X)]), (0, True))
        x, y = self.normal(2, 64)
        runs = [normal_draw(x), op("Neg", x, -x)], [normal_draw(y), op("Neg", y, y)]
        self.assertEqual(command(*runs), (1, True))

    def test_a_kernel_whose_results_were_not_seen(self):
        calls = [NEG, line("kernel", "add"), read_back(X)]
        self.judge("incomplete", calls, calls)
        self.assert_verdict("incomplete", self.against_replay([NEG, kernel(X, X, -X)], {1: NEG}))


if __name__ == "__main__":
    unittest.main()
