"""What ONNX's node tests leave out: old opsets, sizes that vary, and rarer attributes."""

import unittest

import harness
import numpy as np
import onnx.parser
from cases import Case
from onnx.reference import ReferenceEvaluator


def model_of(opset, body, outputs="y", **inputs):
    header = f'<ir_version: 9, opset_import: ["": {opset}]>'
    model = onnx.parser.parse_model(f"{header} g () => (float y) {{ {body} }}")
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in outputs.split())
    for name, array in inputs.items():
        code = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        model.graph.input.append(onnx.helper.make_tensor_value_info(name, code, array.shape))
    return model


def ints(name, *values):
    text = ", ".join(map(str, values))
    return f"{name} = Constant<value = int64[{len(values)}] {{{text}}}>() "


def floats(name, *values):
    return ints(name, *map(float, values)).replace("int64", "float")


class Operators(Case):
    def check(self, opset, body, outputs="y", expected=None, varying="x", **inputs):
        """With fixed shapes, and with every size of the `varying` inputs as -1."""
        inputs = {k: self.normal(*v) if isinstance(v, tuple) else v for k, v in inputs.items()}
        model = model_of(opset, body, outputs, **inputs)
        wanted = expected(**inputs) if expected else ReferenceEvaluator(model).run(None, inputs)
        shapes = ";".join(f"{n}:{','.join(['-1'] * inputs[n].ndim)}" for n in varying.split())
        for flags in ([], [f"--input_shape={shapes}"])[: 1 + bool(varying)]:
            with self.subTest(body=body, opset=opset, flags=flags):
                results = self.load(model, *flags).run(list(inputs.values()))
                for result, want in zip(results, wanted, strict=True):
                    self.assertEqual(result.dtype.kind, want.dtype.kind)
                    self.assert_close(result, want, 1e-4)

    def test_attributes_that_later_became_inputs(self):
        for opset, body in [
            (7, "y = Slice<starts=[1,-3], ends=[100,-1], axes=[0,2]>(x)"),
            (7, "y = Pad<pads=[0,1,2,1,0,3], value=1.5>(x)"),
            (9, 'y = Pad<pads=[0,1,2,0,2,3], mode="reflect">(x)'),
            (7, "y = Clip<min=-0.5>(x)"),
            (9, "t = Unsqueeze<axes=[0,3]>(x) y = Squeeze<axes=[3]>(t)"),
            (11, "t = Unsqueeze<axes=[-1]>(x) y = Squeeze<axes=[-1]>(t)"),
            (11, "t, y = Split<axis=-1, split=[1,3]>(x)"),
            (13, "t, y = Split<axis=2>(x)"),
            (7, "y, t = TopK<k=2, axis=1>(x)"),
            (7, "y = ReduceSum<axes=[0,2], keepdims=0>(x)"),
            (13, "y = ReduceMean<axes=[-1]>(x)"),
            (11, "y = ReduceProd<axes=[0,1]>(x)"),
            (9, "y = ReduceL2<keepdims=0>(x)"),
            (7, "y = Dropout<ratio=0.3>(x)"),
            (9, "y = Flatten<axis=2>(x)"),
        ]:
            self.check(opset, body, x=(2, 3, 4))

    def test_old_softmax_takes_all_the_later_dimensions(self):
        def softmax(x):
            return np.exp(x) / np.exp(x).sum((1, 2), keepdims=True)

        for opset in (7, 11):
            self.check(opset, "y = Softmax(x)", expected=lambda x: [softmax(x)], x=(2, 3, 4))
        logarithms = lambda x: [np.log(softmax(x))]  # noqa: E731
        self.check(11, "y = LogSoftmax<axis=-2>(x)", expected=logarithms, x=(2, 3, 4))
        self.check(13, "y = Softmax<axis=1>(x)", x=(2, 3, 4))

    def test_old_batch_norm_uses_its_running_statistics(self):
        def expected(x, s, b, m, v):
            return [((x.T - m[:, None]) / np.sqrt(v[:, None] + 1e-5) * s[:, None] + b[:, None]).T]

        given = {"x": (2, 3, 4), "s": (3,), "b": (3,), "m": (3,), "v": np.float32([1, 2, 3])}
        for opset in (7, 9):
            self.check(opset, "y = BatchNormalization(x, s, b, m, v)", expected=expected, **given)

    def test_old_resizing_counts_from_the_corner(self):
        def doubled(x):
            return [x.repeat(2, 2).repeat(3, 3)]

        def linear(x):
            return [np.interp(np.arange(8) / 2, np.arange(4), x.ravel()).reshape(1, 1, 1, 8)]

        scales = floats("s", 1, 1, 2, 3)
        self.check(7, "y = Upsample<scales=[1.,1.,2.,3.]>(x)", expected=doubled, x=(1, 2, 3, 2))
        self.check(9, scales + "y = Upsample(x, s)", expected=doubled, x=(1, 2, 3, 2))
        self.check(10, scales + "y = Resize(x, s)", expected=doubled, x=(1, 2, 3, 2))
        body = floats("s", 1, 1, 1, 2) + 'y = Resize<mode="linear">(x, s)'
        self.check(10, body, expected=linear, x=(1, 1, 1, 4))

    def test_resize_with_constant_scales_and_sizes(self):
        targets = [floats("s", 1, 1, 2, 3), floats("s", 1, 1, 0.75, 1.125), ints("s", 2, 2, 7, 1)]
        for mode in ("nearest", "linear", "cubic"):
            for transform in ("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"):
                for target in targets:
                    attributes = f'mode="{mode}", coordinate_transformation_mode="{transform}"'
                    operands = "x, , , s" if "int64" in target else "x, , s"
                    self.check(13, f"{target} y = Resize<{attributes}>({operands})", x=(2, 2, 5, 6))

    def test_a_rounded_scale_stands_for_its_fraction(self):
        modes = 'coordinate_transformation_mode="asymmetric", nearest_mode="floor"'
        for old, new in [(10, 7), (10, 6), (3, 7), (15, 39)]:
            pixels = np.arange(new) * old // new
            given = {"expected": lambda x, pixels=pixels, **_: [x[:, pixels]], "x": (1, old)}
            body = f"y = Resize<{modes}>(x, , s)"
            self.check(13, floats("s", 1, new / old) + body, **given)
            self.check(13, body, s=np.float32([1, new / old]), **given)

    def test_windows(self):
        for attributes in [
            "pads=[0,1,2,0], strides=[2,1]",
            'auto_pad="SAME_UPPER", strides=[2,2]',
            'auto_pad="VALID", strides=[3,1]',
            "pads=[1,1,1,1], dilations=[2,1]",
        ]:
            self.check(11, f"y = Conv<{attributes}>(x, w)", x=(2, 3, 8, 7), w=(4, 3, 3, 2))
            for pool in ("MaxPool", "AveragePool"):
                body = f"y = {pool}<kernel_shape=[3,3], {attributes}>(x)"
                self.check(19, body, x=(2, 3, 8, 7))
        for attributes in ["pads=[0,1,2,0]", "pads=[1,1,1,1], output_padding=[1,0]"]:
            body = f"y = ConvTranspose<strides=[2,3], {attributes}>(x, w, b)"
            self.check(11, body, x=(2, 3, 4, 3), w=(3, 2, 3, 3), b=(2,))

    def test_same_padding_is_never_negative(self):
        body = 'y = MaxPool<kernel_shape=[1], strides=[4], auto_pad="SAME_UPPER">(x)'
        self.check(12, body, expected=lambda x: [x[..., ::4]], x=(1, 2, 8))

    def test_transposed_convolution_pads_to_a_multiple_of_the_size(self):
        given = {"x": np.float32([[[1, 2]]]), "w": np.float32([[[1, 10, 100]]])}
        for mode, extra, want in [
            ("UPPER", 0, [1, 10, 102, 20]),
            ("LOWER", 0, [10, 102, 20, 200]),
            ("UPPER", 1, [10, 102, 20, 200]),
        ]:
            attributes = f'strides=[2], output_padding=[{extra}], auto_pad="SAME_{mode}"'
            body = f"y = ConvTranspose<{attributes}>(x, w)"
            self.check(11, body, expected=lambda want=want, **_: [np.float32([[want]])], **given)

    def test_max_pool_indices_count_over_all_planes(self):
        def expected(x):
            windows = np.arange(x.size).reshape(2, 2, 3, 2)
            first = windows[..., 0] + x.ravel()[windows].argmax(-1)
            return [x.ravel()[first], first]

        body = "y, i = MaxPool<kernel_shape=[2], strides=[2]>(x)"
        self.check(12, body, "y i", expected, x=self.random.integers(-3, 0, (2, 2, 6), np.int8))

    def test_local_response_norm(self):
        def expected(x):
            sums = [(x[:, max(c - 1, 0) : c + 3] ** 2).sum(1) for c in range(x.shape[1])]
            return [x / (2 + 0.5 / 4 * np.stack(sums, 1)) ** 0.75]

        self.check(7, "y = LRN<size=4, alpha=0.5, bias=2.>(x)", expected=expected, x=(2, 5, 3, 2))

    def test_shape_arithmetic(self):
        heads = ints("h", -1, 2) + ints("a", 0) + ints("b", 2)
        heads += "s = Shape(x) l = Slice(s, a, b) n = Concat<axis=0>(l, h) y = Reshape(x, n)"
        self.check(13, heads, x=(3, 5, 8))
        self.check(13, ints("n", 0, -1) + "y = Reshape(x, n)", x=(3, 5, 8))
        scaled = ints("a", -1) + "s = Shape(x) d = Gather(s, a) f = Cast<to=1>(d) r = Sqrt(f) "
        self.check(13, scaled + "y = Div(x, r)", x=(2, 5))
        self.check(13, "s = Shape(x) n = ReduceProd(s) y = Reshape(x, n)", x=(2, 5))
        halved = ints("t", -2) + "s = Shape(x) q = Div(s, t) r = Mod(s, t) y = Concat<axis=0>(q, r)"
        self.check(13, halved, expected=lambda x: [np.array([-1, -2, -1, -1])], x=(3, 5))
        self.check(13, "y = Add(x, z)", varying="x z", x=(3, 1, 4), z=(5, 1))

    def test_slices(self):
        top, bottom = 2**63 - 1, -(2**63)
        for start, end, step in [(-1, bottom, -1), (top, 0, -2), (1, top, top), (4, 2, 1)]:
            body = ints("s", start) + ints("e", end) + ints("a", 1) + ints("t", step)
            expected = lambda x, cut=slice(start, end, step): [x[:, cut]]  # noqa: B008, E731
            self.check(13, body + "y = Slice(x, s, e, a, t)", expected=expected, x=(2, 5))

    def test_the_greatest_end_is_open_backwards_too(self):
        for end in (2**31 - 1, 2**63 - 1):
            body = ints("s", -2) + ints("e", end) + ints("t", -1) + "y = Slice(x, s, e, t, t)"
            self.check(13, body, expected=lambda x: [x[:, -2::-1]], x=(2, 5))

    def test_a_negative_class_counts_from_the_end_since_opset_11(self):
        body = ints("n", 2) + floats("v", 0, 1) + "y = OneHot(x, n, v)"
        for opset, last in [(9, 0), (11, 1)]:
            expected = lambda x, last=last: [np.float32([[0, last], [1, 0]])]  # noqa: E731
            self.check(opset, body, expected=expected, x=np.array([-1, 0]))

    def test_squeeze_as_pytorch_writes_it_for_a_size_that_varies(self):
        body = (
            ints("a", 1)
            + """s = Shape(x) n = Gather(s, a) c = Equal(n, a)
            y = If(c) <then_branch = t () => (p) { p = Squeeze(x, a) },
                       else_branch = e () => (q) { q = Identity(x) }>"""
        )
        self.check(13, body, x=(3, 1))
        model = self.load(model_of(13, body, x=self.normal(3, 1)), "--input_shape=x:3,-1")
        with self.assertRaisesRegex(harness.AclError, "squeezes a size that is not 1"):
            model.run([self.normal(3, 2)])

    def test_stft_as_pytorch_writes_it(self):
        def expected(x, w):
            y = np.fft.rfft(np.stack([x[:, :4], x[:, 2:6]], 1) * w)
            return [np.stack([y.real, y.imag], -1)]

        body = "n = Constant<value = int64 {2}>() y = STFT(x, n, w)"
        self.check(17, body, expected=expected, x=(2, 7), w=(4,))

    def test_a_run_time_offset_is_read_for_each_execution(self):
        body = ints("n", 3) + "e = Add(at, n) y = Slice(x, at, e)"
        x = self.normal(8, 2)
        model = self.load(model_of(13, body, x=x, at=np.array([0])))
        for at in (0, 4, 6, 1):
            self.assert_close(model.run([x, np.array([at])])[0], x[at : at + 3])

    def test_bad_run_time_values_fail_the_execution(self):
        x = self.normal(2, 3)
        for body, value, text in [
            ("y = Squeeze(x, v)", [0], "expected 1"),
            ("y = ReduceSum(x, v)", [2], "expected -2 to 1"),
            ("y = ReduceSum(x, v)", [1, -1], "repeat"),
            ("y = Reshape(x, v)", [-1, -1], "at most one -1"),
            ("y = Reshape(x, v)", [4, -1], "shape"),
            ("y = Expand(x, v)", [2, 2], "do not broadcast"),
            ("y = Slice(x, v, v, v, v)", [0], "a step is 0"),
            ("y, i = TopK(x, v)", [4], "expected 0 to 3"),
            ("y = Gather(x, v)", [-3], ""),
        ]:
            model = self.load(model_of(13, body, x=x, v=np.array(value)))
            with self.subTest(body), self.assertRaisesRegex(harness.AclError, text):
                model.run([x, np.array(value)])

    def test_recurrent_layers_stop_at_each_length(self):
        lengths = np.int32([4, 1, 3])
        for op, gates, more in [
            ("RNN", 1, ""),
            ("GRU", 3, ", linear_before_reset=1"),
            ("LSTM", 4, ""),
        ]:

            def expected(x, w, r, b, n, op=op, more=more):
                y, h = np.zeros((4, 2, 3, 5), np.float32), np.zeros((2, 3, 5), np.float32)
                for d, i in np.ndindex(2, 3):
                    order = np.arange(n[i])[:: 1 - 2 * d]
                    one = {
                        "x": x[order, i, None],
                        "w": w[d, None],
                        "r": r[d, None],
                        "b": b[d, None],
                    }
                    model = model_of(14, f"y = {op}<hidden_size=5{more}>(x, w, r, b)", **one)
                    rows = ReferenceEvaluator(model).run(None, one)[0][:, 0, 0]
                    y[order, d, i], h[d, i] = rows, rows[-1]
                return [y, h]

            body = f'y, h = {op}<hidden_size=5, direction="bidirectional"{more}>(x, w, r, b, n)'
            sizes = {"w": (2, 5 * gates, 2), "r": (2, 5 * gates, 5), "b": (2, 10 * gates)}
            self.check(7, body, "y h", expected, "", x=(4, 3, 2), **sizes, n=lengths)

    def test_loops_branches_and_sequences(self):
        loop = """n = Constant<value = int64 {3}>() go = Constant<value = bool {1}>()
            y, all = Loop(n, go, x) <body = b (int64 i, bool c, float[?,?] s) => (bool d, t, u) {
                f = Cast<to=1>(i) p = Mul(x, f) t = Add(s, p) u = Neg(t) d = Identity(c) }>"""
        expected = lambda x: [4 * x, np.stack([-x, -2 * x, -4 * x])]  # noqa: E731
        self.check(13, loop, "y all", expected, x=(2, 3))
        choice = """s = Shape<start=1>(x) k = Constant<value = int64[1] {2}>() c = Less(s, k)
            y = If(c) <then_branch = a () => (p) { p = Neg(x) },
                       else_branch = b () => (q) { q = Abs(x) }>"""
        self.check(15, choice, x=(2, 3))
        self.check(15, choice, x=(2, 1))
        parts = "p = SplitToSequence<axis=1, keepdims=0>(x) i = Constant<value = int64 {-2}>() "
        parts += "z = SequenceAt(p, i) q = SequenceInsert(p, z) r = SequenceErase(q, i) "
        body = parts + "y = ConcatFromSequence<axis=0, new_axis=1>(r)"
        self.check(13, body, expected=lambda x: [x.T[[0, 1, 1]]], varying="", x=(2, 3))

    def test_scatters_keep_the_extreme_of_repeated_indices(self):
        i, u = np.array([1, -3, 1, 2, 2]), np.float32([5, np.nan, -5, -7, 9])
        for name, want in [("max", [0, np.nan, 9, 0]), ("min", [0, np.nan, -7, 0])]:
            body = f'y = ScatterElements<reduction="{name}">(x, i, u)'
            expected = lambda want=want, **_: [np.float32(want)]  # noqa: E731
            self.check(18, body, expected=expected, x=np.zeros(4, np.float32), i=i, u=u)

    def test_compress_with_a_constant_condition(self):
        for axis in ("", "<axis=-1>"):
            body = f"c = Constant<value = bool[3] {{1, 0, 1}}>() y = Compress{axis}(x, c)"
            self.check(11, body, x=(2, 4))

    def test_einsum_broadcasts(self):
        self.check(12, 'y = Einsum<equation="bij,bjk->bik">(x, z)', x=(1, 2, 3), z=(4, 3, 2))


if __name__ == "__main__":
    unittest.main()
