"""--input_shape, ranges and gears, through the runtime."""

import unittest

import harness
import numpy as np
from cases import ND, Case, graph

PAIR = graph("""(float[n,m] a, float[m,k] b) => (float[n,k] y) { y = MatMul(a, b) }""")
SUMS = graph(
    """(float[1,2,4,4] x) => (float[1,2,4,4] y, float[1,2] s) <float[1,2,4,4] r> {
    r = Relu(x)
    y = Neg(r)
    s = ReduceSum<keepdims = 0>(r, axes) }""",
    axes=np.array([2, 3]),
)


class Shapes(Case):
    def check_sums(self, model, *shape, **gear):
        x = self.normal(*shape)
        y, s = model.run([x], **gear)
        self.assert_close(y, -x.clip(0))
        self.assert_close(s, x.clip(0).sum((2, 3)))

    def test_input_shape_replaces_the_models(self):
        self.check_sums(self.load(SUMS, "--input_shape= x: 3, 2,5 ,1;"), 3, 2, 5, 1)

    def test_names_with_slashes_and_colons(self):
        source = graph('(float[n] "a/b:0") => (float[n] y) { y = Abs("a/b:0") }')
        port = self.load(source, "--input_shape=a/b:0:7").inputs[0]
        self.assertEqual((port.name, port.shape), ("a/b:0", (7,)))

    def test_sizes_that_vary(self):
        model = self.load(SUMS, "--input_shape=x:-1,2,-1,4")
        shapes = [port.shape for port in model.inputs + model.outputs]
        self.assertEqual(shapes, [(-1, 2, -1, 4), (-1, 2, -1, 4), (-1, 2)])
        self.check_sums(model, 1, 2, 3, 4)
        self.check_sums(model, 5, 2, 1, 4)

    def test_an_empty_input_with_a_size_that_varies(self):
        text = "(float[n,0] past, float[n,2] x) => (float y) { y = Concat<axis = 1>(past, x) }"
        x = self.normal(3, 2)
        self.assert_close(self.load(graph(text)).run([self.normal(3, 0), x])[0], x)

    def test_ranges(self):
        spellings = [
            ["--input_shape_range=x:[2~4,2,-1,3~5]"],
            ["--input_shape=x:2~4,2,-1,3~5"],
            ["--input_shape=x:-1,2,-1,-1", "--input_shape_range=x:[2~4,2,1~-1,3~5]"],
        ]
        for flags in spellings:
            model = self.load(SUMS, *flags)
            self.check_sums(model, 2, 2, 9, 5)
            self.check_sums(model, 4, 2, 1, 3)
            for shape in ((1, 2, 1, 3), (2, 2, 1, 6)):
                self.assertRaises(harness.AclError, model.run, [self.normal(*shape)])

    def test_host_env_names_only_a_model_that_varies(self):
        def name(*flags):
            host = ["--host_env_os=linux", "--host_env_cpu=aarch64", f"--output={self.folder}/m"]
            return harness.convert(SUMS, *host, *flags, directory=self.folder).name

        self.assertEqual(name("--input_shape=x:-1,2,4,4"), "m_linux_aarch64.om")
        self.assertEqual(name("--input_shape=x:-1,2,4,4", "--dynamic_batch_size=1,2"), "m.om")
        self.assertEqual(name(), "m.om")

    def test_batch_gears(self):
        model = self.load(SUMS, "--input_shape=x:-1,2,4,4", "--dynamic_batch_size=1,4, 2")
        self.assertEqual(model.inputs[0][3:], ((-1, 2, 4, 4), 4 * 128))
        self.assertEqual(model.inputs[1], (harness.GEAR_INPUT, np.int32, ND, (1,), 4))
        self.assertEqual(model.outputs[1].shape, (4, 2))
        for batch in (2, 1, 4):
            self.check_sums(model, batch, 2, 4, 4, batch=batch)
        self.assertRaises(harness.AclError, model.run, [self.normal(3, 2, 4, 4)], batch=3)

    def test_image_gears(self):
        model = self.load(SUMS, "--input_shape=x:1,2,-1,-1", "--dynamic_image_size=2,6;5,3")
        for size in ((5, 3), (2, 6)):
            self.check_sums(model, 1, 2, *size, image=size)

    def test_dims_gears_follow_the_order_of_input_shape(self):
        flags = "--input_shape=b:-1,-1;a:2,-1", "--dynamic_dims=3,5,3;4,1,4", "--input_format=ND"
        model = self.load(PAIR, *flags)
        for inner, columns in ((3, 5), (4, 1)):
            a, b = self.normal(2, inner), self.normal(inner, columns)
            self.assert_close(model.run([a, b], dims=a.shape + b.shape)[0], a @ b)

    def test_gears_share_their_weights(self):
        weight = self.normal(64, 256)
        source = graph("(float[n,64] x) => (float[n,256] y) { y = MatMul(x, w) }", w=weight)
        path = harness.convert(source, "--dynamic_batch_size=1,2,4,8", directory=self.folder)
        self.assertLess(path.stat().st_size, 1.1 * weight.nbytes)

    def test_mistakes(self):
        free = "--input_shape=x:-1,2,4,4"
        for *flags, problem in [
            ("--input_shape=x:1,2,4", "gives 'x' 3 dimensions"),
            ("--input_shape=x:1,2,4,-2", "'-2' is not a whole number"),
            ("--input_shape=x:1,2,4,4;x:1,2,4,4", "x is given twice"),
            ("--input_shape=1,2,4,4", "is not a name and its sizes"),
            ("--input_shape_range=x:[4~2,2,4,4]", "ends before it starts"),
            ("--input_shape=x:1,2,4,4", "--input_shape_range=x:[2~3,2,4,4]", "disagree"),
            ("--dynamic_batch_size=1,2", "needs a -1"),
            (free, "--dynamic_batch_size=1,2,1", "is given twice"),
            (free, "--dynamic_batch_size=0,2", "'0' is not"),
            (free, "--dynamic_image_size=2,2;4,4", "the height and the width"),
            (free, "--dynamic_image_size=2;4", "a height and a width"),
            (free, "--dynamic_dims=1;2,3", "the gear [2, 3] has 2 sizes"),
            (free, "--dynamic_dims=1;2", "--dynamic_batch_size=1,2", "expected one of them"),
            ("--input_shape=x:1~2,2,4,4", "--dynamic_batch_size=1,2", "has a range"),
        ]:
            with self.subTest(flags):
                self.assert_refused(SUMS, flags, problem)
        flags = ["--input_shape=a:2,3;b:-1,2", "--dynamic_dims=3;4"]
        self.assert_refused(PAIR, flags, "in the gear [4]")


if __name__ == "__main__":
    unittest.main()
