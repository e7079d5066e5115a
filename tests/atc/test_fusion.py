"""Each rewrite, and its near misses, against onnx.reference on the graph as it was."""

import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

sys.path.insert(0, str(Path(__file__).parents[2] / "python"))
from aclshim_atc.fusion import fuse  # noqa: E402

RANDOM = np.random.default_rng(0)
# These only describe shapes, or are constants.
FREE = {"Constant", "Shape", "Concat", "Expand", "Flatten", "Reshape", "Unsqueeze", "Squeeze"}


def normal(*shape, dtype=np.float32):
    return np.asarray(RANDOM.normal(size=shape), dtype)


def positive(*shape):
    return np.abs(normal(*shape)) + np.float32(0.5)


class Newest(OpRun):
    op_domain = "aclshim"
    op_schema = None

    def _run(self, *inputs, **_):
        node = onnx.NodeProto()
        node.CopyFrom(self.onnx_node)
        node.domain = ""
        feeds = dict(zip(node.input, inputs, strict=True))
        return tuple(ReferenceEvaluator(node).run(None, feeds))


def evaluate(model, feeds):
    types = {node.op_type for node in model.graph.node if node.domain == "aclshim"}
    new_ops = [type(name, (Newest,), {}) for name in types]
    return ReferenceEvaluator(model, new_ops=new_ops).run(None, feeds)


def make_model(text, feeds, constants, opset=17, outputs="y"):
    """A Python number among the constants has the type of x."""
    model = onnx.parser.parse_model(f'<opset_import: ["": {opset}]> g () => () {{ {text} }}')
    model.ir_version = 8
    for name, value in feeds.items():
        element = helper.np_dtype_to_tensor_dtype(value.dtype)
        model.graph.input.append(helper.make_tensor_value_info(name, element, value.shape))
    for name, value in constants.items():
        value = value if isinstance(value, np.ndarray) else np.array(value, feeds["x"].dtype)
        model.graph.initializer.append(numpy_helper.from_array(value, name))
    model.graph.output.extend(map(helper.make_empty_tensor_value_info, outputs.split()))
    return model


class FusionTest(unittest.TestCase):
    def check(
        self, left, text, x, *, feeds=(), opset=17, outputs="y", keep="", half=False, **given
    ):
        """`left` lists the nodes that compute afterwards. None means all that did before."""
        feeds = {"x": x, **dict(feeds)}
        model = make_model(text, feeds, given, opset, outputs)
        before = [node.op_type for node in model.graph.node if node.op_type not in FREE]
        expected = evaluate(model, feeds)
        model = fuse(model, set(keep.split()), half=half, base_dir="")
        after = [node.op_type for node in model.graph.node if node.op_type not in FREE]
        self.assertEqual(after, before if left is None else left.split(), text)
        for ours, theirs in zip(evaluate(model, feeds), expected, strict=True):
            error = 32 * np.finfo(ours.dtype).eps if ours.dtype.kind == "f" else 0
            atol = error * np.abs(theirs).max()
            np.testing.assert_allclose(ours, theirs, 0, atol, err_msg=text, strict=True)
        return model


def statistics(channels):
    return {
        "g": normal(channels),
        "h": normal(channels),
        "m": normal(channels),
        "v": positive(channels),
    }


NORM = " y = BatchNormalization <epsilon = 0.01> (c, g, h, m, v)"


class Linear(FusionTest):
    image = normal(2, 4, 4, 4)

    def test_batch_norm_joins_each_kind_of_layer(self):
        for kind, layer, x, w, b in (
            ("Conv", "<pads = [1,1,0,0]> (x, w)", self.image, normal(6, 4, 2, 2), 0),
            ("Conv", "<group = 2> (x, w, b)", normal(1, 4, 5), normal(6, 2, 3), normal(6)),
            ("ConvTranspose", "(x, w, b)", self.image, normal(4, 6, 2, 2), normal(6)),
            (
                "Gemm",
                "<alpha = 2.0, beta = 3.0> (x, w, b)",
                normal(3, 6),
                normal(6, 6),
                normal(3, 1),
            ),
            ("Gemm", "<transA = 1, transB = 1> (x, w)", normal(6, 3), normal(6, 6), 0),
            ("MatMul", "(x, w)", normal(3, 6), normal(6, 6), 0),
        ):
            left = kind.replace("MatMul", "Gemm")
            model = self.check(left, f"c = {kind} {layer}" + NORM, x, w=w, b=b, **statistics(6))
            self.assertFalse({"w", "g"} & {tensor.name for tensor in model.graph.initializer})

    def test_groups_of_a_transposed_convolution(self):
        w, scale = normal(4, 3, 1), normal(6, 1)
        text = "c = ConvTranspose <group = 2> (x, w) y = Mul (c, s)"
        model = fuse(make_model(text, {"x": normal(1, 4, 2)}, {"w": w, "s": scale}), set())
        # onnx.reference cannot run this. Input channel i feeds outputs 3 * (i // 2) onwards.
        expected = [[w[i, j] * scale[3 * (i // 2) + j] for j in range(3)] for i in range(4)]
        np.testing.assert_array_equal(numpy_helper.to_array(model.graph.initializer[0]), expected)

    def test_a_frozen_batch_norm_with_its_arithmetic(self):
        text = """c = Conv (x, w) to = Constant <value_ints = [1, -1, 1, 1]> () same = Identity (v)
            e = Constant <value_float = 0.001> () ve = Add (same, e) root = Sqrt (ve)
            s = Div (g, root) ms = Mul (m, s) t = Sub (h, ms) s4 = Reshape (s, to)
            t4 = Reshape (t, to) c2 = Identity (c) p = Mul (s4, c2) y = Add (p, t4)"""
        model = self.check("Conv", text, self.image, w=normal(4, 4, 1, 1), **statistics(4))
        self.assertEqual((len(model.graph.node), len(model.graph.initializer)), (1, 2))

    def test_only_operands_that_follow_the_channels(self):
        for left, last, shape in (
            ("Conv", "Sub (c, s)", (4, 1, 1)),
            ("Conv", "Div (c, s)", ()),
            (None, "Sub (s, c)", (4, 1, 1)),
            (None, "Div (s, c)", (4, 1, 1)),
            (None, "Mul (c, s)", (4,)),
            (None, "Add (c, s)", (2, 4, 1, 1)),
            (None, "Add (c, s)", (1, 1, 4, 1, 1)),
        ):
            text = f"c = Conv (x, w) y = {last}"
            self.check(left, text, self.image, w=normal(4, 4, 1, 1), s=positive(*shape))
        text = "c = Conv (x, w) y = Mul (c, s)"
        self.check(None, text, self.image, w=normal(1, 4, 1, 1), s=normal(4, 1, 1))
        self.check(None, text, self.image, feeds={"w": normal(4, 4, 1, 1)}, s=2)
        self.check(None, text, self.image, feeds={"s": normal()}, w=normal(4, 4, 1, 1))

    def test_weights_that_their_type_could_not_hold(self):
        for x, w, s in ((1e-3, 300, 300), (1e4, 1e-3, 1e-4)):
            x, w = (np.full((1, 1, 1), each, np.float16) for each in (x, w))
            self.check(None, "c = Conv (x, w) y = Mul (c, s)", x, w=w, s=s)

    def test_an_inner_tensor_that_is_needed(self):
        text = "c = Conv (x, w)" + NORM
        given = {"w": normal(4, 4, 1, 1), **statistics(4)}
        self.check(None, text, self.image, keep="c", **given)
        self.check(None, text, self.image, outputs="y c", **given)
        self.check(None, text + " z = Add (y, c)", self.image, outputs="z", **given)
        branch = "b () => (float[2,4,4,4] r) { r = Neg (c) }"
        captured = f"{text} z = If <then_branch = {branch}, else_branch = {branch}> (k)"
        self.check(None, captured, self.image, outputs="y z", k=np.array(True), **given)
        self.check("Conv Conv", text + " z = Conv (x, w)", self.image, outputs="y z", **given)

    def test_a_batch_norm_that_trains(self):
        text = "c = Conv (x, w) y, a, b = BatchNormalization <training_mode = 1> (c, g, h, m, v)"
        self.check(None, text, self.image, w=normal(4, 4, 1, 1), **statistics(4))

    def test_the_bias_of_a_product(self):
        for left, x, w, b in (
            ("Gemm", (2, 3, 4), (4, 5), (5,)),
            ("Gemm", (2, 3, 4), (4, 5), (1, 1, 5)),
            ("Gemm", (4,), (4, 5), (5,)),
            ("Gemm", (3, 4), (4, 5), (5,)),
            (None, (4,), (4, 5), (1, 5)),
            (None, (2, 5, 4), (4, 5), (5, 1)),
            (None, (2, 3, 4), (2, 4, 5), (5,)),
            (None, (2, 3, 4), (4, 1), (5,)),
        ):
            text = "p = MatMul (x, w) y = Add (b, p)"
            self.check(left, text, normal(*x), opset=9, w=normal(*w), b=normal(*b))

    def test_external_weights_are_read_but_stay_outside(self):
        text = "c = Conv (x, w) y = Mul (c, s) z = Conv (x, w)"
        w = normal(4, 4, 1, 1)
        model = make_model(text, {"x": self.image}, {"w": w, "s": 2}, outputs="y z")
        with tempfile.TemporaryDirectory() as folder:
            onnx.save(model, f"{folder}/m.onnx", save_as_external_data=True, size_threshold=0)
            model = fuse(
                onnx.load(f"{folder}/m.onnx", load_external_data=False), set(), base_dir=folder
            )
        shared, scaled, _ = model.graph.initializer
        self.assertEqual((shared.name, shared.raw_data), ("w", b""))
        np.testing.assert_array_equal(numpy_helper.to_array(scaled), 2 * w)


class Activations(FusionTest):
    x = 3 * normal(3, 8)

    def test_swish(self):
        self.check("Swish", "s = Sigmoid (x) y = Mul (s, x)", self.x)
        self.check(None, "s = Sigmoid (z) y = Mul (s, x)", self.x, feeds={"z": normal(8)})
        self.check(None, "s = Sigmoid (x) y = Mul (s, x)", self.x, keep="s")

    def test_hardswish(self):
        gate = "s = HardSigmoid {} (x) y = Mul (x, s)"
        self.check("HardSwish", gate.format("<alpha = 0.16666667>"), self.x)
        self.check(None, gate.format(""), self.x)
        text = "a = Add (x, three) c = Clip {} m = Mul (x, c) y = Div (m, six)"
        given = {"three": 3, "six": 6, "zero": 0}
        self.check("HardSwish", text.format("(a, zero, six)"), self.x, **given)
        self.check("HardSwish", text.format("<min = 0.0, max = 6.0> (a)"), self.x, opset=9, **given)
        self.check(None, text.format("(a, zero)"), self.x, **given)
        self.check(None, text.format("(a, zero, six)"), np.arange(-5, 5), **given)

    def test_gelu_by_erf(self):
        start = "d = Div (x, root) e = Erf (d) a = Add (e, one) "
        given = {"root": 2**0.5, "one": 1, "h": 0.5}
        for first, second in (("x, a", "m, h"), ("x, h", "m, a"), ("h, a", "x, m")):
            text = start + f"m = Mul ({first}) y = Mul ({second})"
            self.check("Gelu", text, self.x, opset=11, **given)
        self.check("Gelu", text, self.x.astype(np.float16), **given)
        self.check("Gelu Mul", text + " z = Mul (y, x)", self.x, outputs="z", **given)
        self.check("Gelu", text, self.x, **given | {"h": [[0.5]]})
        for miss in ({"root": 1.4142}, {"one": 1.000001}, {"h": [[[0.5]]]}, {"h": [0.5] * 8}):
            self.check(None, text, self.x, **given | miss)

    def test_gelu_by_tanh(self):
        end = " t = Tanh (u) b = Add (t, one) g = Mul (x, h) y = Mul (g, b)"
        given = {"k": 0.044715, "r": (2 / np.pi) ** 0.5, "one": 1, "h": 0.5, "n": 3}
        cubed = "p = Pow (x, n) q = Mul (p, k) a = Add (x, q) u = Mul (a, r)" + end
        nested = (
            "p = Mul (x, k) q = Mul (p, x) a = Add (one, q) s = Mul (x, r) u = Mul (s, a)" + end
        )
        self.check("Gelu", cubed, self.x, **given)
        self.check("Gelu", nested, self.x, **given)
        self.check(None, cubed, self.x, **given | {"n": 2})
        self.check(None, nested, self.x, **given | {"k": 0.0447})


def layer_norm(first="[-1]", second="[-1]"):
    return f"""m = ReduceMean <axes = {first}> (x) d = Sub (x, m) p = Pow (d, two)
        v = ReduceMean <axes = {second}> (p) a = Add (v, e) r = Sqrt (a) n = Div (d, r)
        s = Mul (n, g) y = Add (s, b)"""


class Norms(FusionTest):
    x = normal(4, 4, 4)
    given = {"two": 2, "e": 0.01, "g": normal(4), "b": normal(4)}

    def test_layer_norm(self):
        for left, text, changes in (
            ("LayerNormalization", layer_norm(), {}),
            ("LayerNormalization", layer_norm("[2]"), {"g": normal(1, 1, 4)}),
            ("LayerNormalization", layer_norm("[1, 2]", "[-1, -2]"), {"g": 2, "b": 3}),
            ("LayerNormalization Mul Add", layer_norm(), {"g": normal(4, 1)}),
            ("LayerNormalization Add", layer_norm(), {"b": normal(1, 1, 1, 4)}),
            ("ReduceMean Sub RMSNormalization Add", layer_norm("[1]"), {}),
            ("ReduceMean Sub RMSNormalization Add", layer_norm("[-1], keepdims = 0"), {}),
            ("ReduceMean Sub RMSNormalization Add", layer_norm(), {"keep": "d"}),
            (None, layer_norm("[1]", "[1]"), {}),
            (None, layer_norm(), {"two": 4}),
            (None, layer_norm(), {"e": positive(4)}),
        ):
            self.check(left, text, self.x, opset=11, **self.given | changes)
        self.check(None, layer_norm(), self.x.astype(float), two=2, e=0.01, g=2, b=3)

    def test_a_scale_after_the_bias_stays(self):
        text = layer_norm() + " z = Mul (y, g)"
        self.check("LayerNormalization Mul", text, self.x, outputs="z", **self.given)

    def test_rms_norm(self):
        start = "p = Mul (x, x) v = ReduceMean (p, axes) a = Add (e, v) "
        given = {"axes": np.array([-1]), "one": 1, "power": -0.5, **self.given}
        for inverse in (
            "r = Sqrt (a) i = Reciprocal (r)",
            "r = Sqrt (a) i = Div (one, r)",
            "i = Pow (a, power)",
        ):
            text = start + inverse + " n = Mul (x, i) y = Mul (g, n)"
            self.check("RMSNormalization", text, self.x, opset=18, **given)
        self.check(None, text, self.x, opset=18, **given | {"power": 0.5})
        self.check(None, text, self.x, opset=18, **given | {"axes": np.array([0])})


class Attention(FusionTest):
    text = "p = MatMul (x, k) s = Div (p, d) a = Add (m, s) w = Softmax (a) y = MatMul (w, v)"

    def attend(self, left, x, k, v, m, text=text, dtype=np.float32, **options):
        feeds = {
            name: normal(*shape, dtype=dtype) for name, shape in (("k", k), ("v", v), ("m", m))
        }
        self.check(
            left, text, normal(*x, dtype=dtype), feeds=feeds, **{"d": 3, "half": True} | options
        )

    def test_it_broadcasts_as_the_products_did(self):
        for shapes in (
            ((2, 3, 5, 4), (2, 3, 4, 6), (2, 3, 6, 7), (2, 1, 1, 6)),
            ((3, 5, 4), (3, 4, 6), (3, 6, 7), (3, 5, 6)),
            ((1, 1, 5, 4), (2, 1, 4, 6), (1, 3, 6, 7), (5, 1)),
            ((1, 1, 1, 4), (1, 1, 4, 1), (1, 1, 6, 7), (2, 3, 5, 6)),
            ((3, 5, 4), (3, 4, 6), (3, 6, 7), ()),
        ):
            self.attend("Transpose Attention", *shapes)

    def test_only_over_the_keys_and_in_16_bits(self):
        shapes = ((2, 4, 4), (2, 4, 4), (2, 4, 4), (4,))
        self.attend("Transpose Attention", *shapes, dtype=np.float16, half=False)
        self.attend(
            "Transpose Attention", *shapes, "p = MatMul (x, k) w = Softmax (p) y = MatMul (w, v)"
        )
        self.attend(None, *shapes, half=False)
        self.attend(None, *shapes, dtype=np.float64)
        self.attend(None, *shapes, keep="w")
        self.attend(None, *shapes, d=-3)
        self.attend(None, *shapes, opset=11)
        self.attend(None, *shapes, self.text.replace("Softmax", "Softmax <axis = 1>"))
        self.attend(None, *shapes[:3], (2, 2, 4, 4))
        self.attend(None, *shapes[:2], (4, 4), (4,))


class Softmax(FusionTest):
    def test_from_its_parts(self):
        parts = "m = ReduceMax <axes = [{}]> (x) d = Sub (x, m) e = Exp (d) s = ReduceSum (e, a) "
        for ending, name in (
            ("y = Div (e, s)", "Softmax"),
            ("l = Log (s) y = Sub (d, l)", "LogSoftmax"),
        ):
            self.check(name, parts.format(1) + ending, normal(2, 3, 4), a=np.array([1]))
            self.check(None, parts.format(2) + ending, normal(2, 3, 4), a=np.array([1]))


class Graphs(FusionTest):
    def test_new_names_avoid_those_in_use(self):
        taken = {f"fused_{number}": 1 for number in range(40, 80)}
        text = "c = Conv (x, w) y = Mul (c, s)"
        model = self.check("Conv", text, normal(1, 2, 3), w=normal(2, 2, 1), s=2, **taken)
        names = [tensor.name for tensor in model.graph.initializer]
        self.assertEqual(len(names), len(set(names)))

    def test_an_identity_that_comes_after_its_user_stays(self):
        model = fuse(make_model("y = Neg (i) i = Identity (x)", {"x": normal(1)}, {}), set())
        self.assertEqual([node.op_type for node in model.graph.node], ["Neg", "Identity"])

    def test_long_chains_need_no_recursion(self):
        chain = "".join(f"a{i + 1} = Neg (a{i}) x{i + 1} = Mul (x{i}, x) " for i in range(1500))
        text = f"x0 = Neg (x) {chain} c = Conv (x1500, w) y = Mul (c, a1500)"
        self.check(None, text, np.ones((1, 1, 1), np.float32), w=normal(1, 1, 1), a0=2)


if __name__ == "__main__":
    unittest.main()
