"""Draws: two devices may give other values, and each must keep the operator's promise."""

import unittest

import numpy as np
from runs import RunsTest, line, normal_draw, op, scalar


def task(result, distribution, **scalars):
    count = result.size * (8 if distribution == "dropout_mask" else 1)
    arguments = {name: scalar(value) for name, value in scalars.items()}
    arguments |= {"distribution": distribution, "count": count}
    return line("random", "aclrtRandomNumAsync", {}, {"result": result}, arguments=arguments)


def uniform(x, low=0, high=1):
    return op("InplaceUniform", {}, {"selfRef": x}, **{"from": low, "to": high})


def integers(x):
    return op("InplaceRandom", {}, {"selfRef": x}, **{"from": 0, "to": 10})


def mask(bits, ratio=0.1):
    return task(np.packbits(bits, bitorder="little"), "dropout_mask", ratio=ratio)


def permutation(x):
    return op("Randperm", {}, x, n=x.size)


def bernoulli(prob, x):
    return op("BernoulliTensor", {"self": np.zeros_like(x), "prob": prob}, x)


def multinomial(weights, x, replacement):
    return op("Multinomial", weights, x, numSamples=x.shape[1], replacement=replacement)


class Draws(RunsTest):
    def sample(self, weights, count, replace):
        rows = [self.rng.choice(row.size, count, replace, row / row.sum()) for row in weights]
        return np.int64(rows)

    def assert_faulty(self, fair, faults):
        result = self.judge("differ", [fair() for _ in faults], [call for call, _ in faults])
        for entry, (_, text) in zip(result.report["entries"], faults, strict=True):
            self.assertEqual((entry["status"], entry.get("right")), ("differ", "a"), text)
            self.assertRegex(entry["tensors"][0]["notes"][0], f"B's draw is faulty: .*{text}")

    def test_other_forms_keep_the_same_promises(self):
        def coins(chance):
            x = np.float32(self.rng.random(4000) < chance)
            return op("InplaceBernoulli", {}, {"selfRef": x}, prob=scalar(0.3))

        def captured(high):
            x = self.rng.uniform(0, high, 4000).astype(np.float32)
            state = {"seed": np.int64([1]), "offset": np.int64([4])}
            limits = {"from": 0, "to": 1, "increment": 0}
            return op("InplaceUniformTensor", state, {"selfRef": x}, **limits)

        self.judge("agree", [coins(0.3), captured(1)], [coins(0.3), captured(1)])
        self.assert_faulty(lambda: coins(0.3), [(coins(0.4), "should be")])
        self.assert_faulty(lambda: captured(1), [(captured(2), "allow only")])

    def test_fair_generators_agree(self):
        weights, prob = self.rng.random((16, 100)) ** 4, self.rng.random(50)

        def run():
            calls = []
            for size in (32, 100, 1000, 30000) * 5:
                bell = self.rng.standard_normal(2 * size)
                calls += [
                    uniform(self.rng.random(size, np.float32)),
                    uniform(self.rng.uniform(0, 1e-6, size).astype(np.float16), 0, 1e-6),
                    uniform(self.rng.uniform(100, 101, size).astype(np.float16), 100, 101),
                    normal_draw(bell[:size].astype(np.float16)),
                    task(bell[abs(bell) < 2][:size], "truncated_normal", mean=0, stddev=1),
                    integers(self.rng.integers(0, 10, size)),
                    mask(self.rng.random(8 * size) >= 0.1),
                    mask(self.rng.random(8 * size) >= 0.001, 0.001),
                    permutation(self.rng.permutation(size)),
                    bernoulli(prob, self.rng.random((size // 30, 50)) < prob),
                    multinomial(weights, self.sample(weights, 100, False), False),
                    multinomial(weights, self.sample(weights, 20, True), True),
                ]
            return calls

        result = self.judge("agree", run(), run())
        self.assertEqual(set(result.statuses), {"agree"})
        self.assertIn("Draws judged by what they promise", result.stdout)

    def test_generators_may_round_in_other_directions(self):
        for low, high, step in [(-1e-6, 1e-6, 2.0**-24), (100, 101, 1 / 16)]:
            x, y = self.rng.uniform(low, high, (2, 100000))
            runs = (np.floor(x / step) * step, y)
            self.judge("agree", *([uniform(v.astype(np.float16), low, high)] for v in runs))

    def test_uniform(self):
        x = self.rng.random(4096, np.float32)
        faults = [
            (np.sort(x), "sorted"),
            (np.sort(x.reshape(-1, 8)).ravel(), "rise in"),
            (np.full_like(x, 0.5), "constant"),
            (np.tile(x[:2048], 2), "repeat"),
            (np.repeat(x[:2048], 2), "correlation"),
            (x**1.3, "too low"),
            (np.where(x < 0.001, np.float32(1.01), x), "allow only"),
            (np.where(x < 0.001, np.float32("nan"), x), "is nan"),
        ]
        self.assert_faulty(
            lambda: uniform(self.rng.random(4096, np.float32)),
            [(uniform(values), text) for values, text in faults],
        )

    def test_normal(self):
        x = self.normal(20000)
        flat = (self.rng.random(20000, np.float32) - 0.5) * np.float32(12**0.5)
        faults = [(x + 0.1, "high"), (x * 1.1, "far"), (x * 0.9, "little"), (flat, "spread")]
        faults.append((np.where(x > 3.5, np.float32(10), x), "from -9 to 9"))
        self.assert_faulty(
            lambda: normal_draw(self.normal(20000)),
            [(normal_draw(values), text) for values, text in faults],
        )

    def test_integers(self):
        faults = [(self.rng.integers(0, 11, 999), "below 10"), (np.arange(999) % 10, "repeat")]
        self.assert_faulty(
            lambda: integers(self.rng.integers(0, 10, 999)),
            [(integers(values), text) for values, text in faults],
        )

    def test_permutations(self):
        for size in (16, 1000):
            x = self.rng.permutation(size)
            faults = [
                (np.where(x == 1, 2, x), "2 comes twice"),
                (x + 1, "allow only"),
                (np.arange(size), "sorted"),
                (np.arange(size)[::-1].copy(), "sorted"),
                (np.roll(np.arange(size), 5), "rise in|plus 1"),
                (np.arange(size) * 387 % size, "rise in|plus|correlation"),
            ]
            self.assert_faulty(
                lambda size=size: permutation(self.rng.permutation(size)),
                [(permutation(values), f"({text})") for values, text in faults],
            )

    def test_an_operators_mask_is_judged_without_its_padding(self):
        def drawn(ratio):
            bits = np.pad(self.rng.random(3 * 6657) >= ratio, (0, 125))
            packed = {"mask": np.packbits(bits, bitorder="little")}
            return op("DropoutGenMaskV2", {}, packed, shapeArray=[3, 6657], p=0.001)

        self.judge("agree", [drawn(0.001)], [drawn(0.001)])
        self.assert_faulty(lambda: drawn(0.001), [(drawn(0.02), "should be")])

    def test_masks(self):
        x = self.rng.random(16384)
        faults = [(x >= 0.13, "should be"), (x < 0.1, "should be")]
        faults += [(np.tile(x[:4096] >= 0.1, 4), "repeat"), (np.sort(x >= 0.1), "constant")]
        self.assert_faulty(
            lambda: mask(self.rng.random(16384) >= 0.1),
            [(mask(bits), text) for bits, text in faults],
        )

    def test_bernoulli(self):
        prob = np.linspace(0.01, 0.99, 64)
        x = self.rng.random((64, 64))
        self.assert_faulty(
            lambda: bernoulli(prob, self.rng.random((64, 64)) < prob),
            [(bernoulli(prob, x < 0.5), ""), (bernoulli(prob, x < prob / 2), "should be")],
        )

    def test_multinomial(self):
        weights = self.rng.random((64, 50)) ** 4
        weights[:, 7] = 0
        repeated, impossible = self.sample(weights, 8, False), self.sample(weights, 8, False)
        repeated[5, 3], impossible[9, 0] = repeated[5, 0], 7
        faults = [
            (repeated, "row 5 has .* twice"),
            (impossible, "row 9 has 7, whose weight is 0"),
            (self.sample(np.sign(weights), 8, False), "weight"),
            (np.argsort(-weights)[:, :8].copy(), "do not follow their weights"),
        ]
        self.assert_faulty(
            lambda: multinomial(weights, self.sample(weights, 8, False), False),
            [(multinomial(weights, values, False), text) for values, text in faults],
        )

    def test_one_generator_must_agree_by_element(self):
        x = self.normal(1000)
        self.judge("agree", [normal_draw(x)], [normal_draw(x + np.float32(1e-5))])
        result = self.judge("differ", [normal_draw(x)], [normal_draw(x * np.float32(1.01))])
        self.assertEqual(result.causes, ["scale"])

    def test_a_generator_that_does_not_advance(self):
        x, y, z = (normal_draw(each) for each in self.normal(3, 100))
        self.assertIn(
            "B draws the values of its call 1", self.judge("differ", [x, y], [z, z]).stdout
        )
        self.judge("agree", [x, x], [z, z])

    def test_the_distance_is_kolmogorov_and_smirnovs(self):
        a, b = (self.rng.integers(0, 10, 999) for _ in "ab")
        gap = max(abs((a <= x).mean() - (b <= x).mean()) for x in range(10))
        test = self.judge("agree", [integers(a)], [integers(b)]).tensor["distribution"]
        self.assertAlmostEqual(test["distance"], gap)
        self.assertAlmostEqual(test["a"]["deviation"], a.std(ddof=1))

    def test_too_few_values_are_no_pass(self):
        x, y = self.rng.random((2, 4), np.float32)
        result = self.judge("incomplete", *([uniform(v), op("Neg", v, -v)] for v in (x, y)))
        self.assertEqual(result.statuses, ["missing", "agree"])
        self.assertIn("Draw at least 64", result.stdout)
        self.judge("agree", [uniform(x)], [uniform(x)])
        self.judge("differ", [uniform(x)], [uniform(-y)])
        self.judge("incomplete", *([permutation(v)] for v in (np.arange(8), np.arange(8) ^ 5)))

    def test_small_draws_are_tested_together(self):
        weights = self.rng.random((200, 1, 50)) ** 4
        peaked = np.tile([0.93, 0.07], (600, 1, 1))

        def tokens(pick, rows=weights):
            return [multinomial(row, np.int64([[pick(row)]]), False) for row in rows]

        def fair(row):
            return self.sample(row, 1, False).item()

        def repeated(make):
            return [make() for _ in range(100)]

        def shuffles():
            return repeated(lambda: permutation(self.rng.permutation(8)))

        def floats(scale=1):
            return repeated(lambda: uniform(self.rng.random(3) * scale))

        def coins(chance=0.3):
            return repeated(lambda: bernoulli(np.float64([0.3]), self.rng.random(4) < chance))

        self.judge("agree", *(tokens(fair) + shuffles() + floats() + coins() for _ in "ab"))
        self.judge("agree", tokens(fair, peaked), tokens(fair, peaked))
        for right, wrong in [
            (tokens(fair), tokens(np.argmin)),
            (tokens(fair), tokens(np.argmax)),
            (tokens(fair), tokens(lambda _: 0)),
            (shuffles(), repeated(lambda: permutation(np.arange(8)))),
            (floats(), floats(0.5)),
            (coins(), coins(0.7)),
        ]:
            result = self.judge("differ", right, wrong)
            self.assertEqual(result.report["first_divergence"]["right"], "a")

    def test_draws_from_one_seed_and_offset_count_once(self):
        runs = ([normal_draw(x)] * 100 for x in self.normal(2, 2))
        self.assertIn("give only 2", self.judge("incomplete", *runs).stdout)

    def test_a_shape_that_the_file_does_not_have_is_an_error(self):
        runs = [[bernoulli(np.float32([0.5]), x > 0)] for x in self.normal(2, 64)]
        for run in runs:
            run[0]["outputs"][0] |= {"dtype": "a later type", "shape": [0]}
        self.assert_refused("the manifest says", *(self.record(run) for run in runs))

    def test_an_unknown_promise_is_no_pass(self):
        self.judge("incomplete", *([task(x, "poisson")] for x in self.normal(2, 100)))


if __name__ == "__main__":
    unittest.main()
