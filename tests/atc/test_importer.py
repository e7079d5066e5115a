"""The programs that the importer builds, and what it refuses."""

import random
import unittest

import harness
import ml_dtypes
import numpy as np
import onnx.parser
from cases import FLOAT, HALF, Case, graph
from onnx.reference import ReferenceEvaluator

from aclshim_atc import symbols  # isort: skip
from aclshim_atc.onnx_import import import_graph  # isort: skip
from aclshim_atc.onnx_import.stored import numpy_type  # isort: skip
from aclshim_atc.program import Builder, WeightStore  # isort: skip


class Imported:
    def __init__(self, model, **options):
        self.weights = WeightStore()
        builder, inputs = Builder(self.weights), {}
        for index, port in enumerate(model.graph.input):
            tensor = port.type.tensor_type
            shape = [dim.dim_value or -1 for dim in tensor.shape.dim]
            inputs[port.name] = builder.input(index, numpy_type(tensor.elem_type), shape)
        names = [port.name for port in model.graph.output]
        self.outputs = import_graph(builder, model, inputs, names, **options)
        self.steps = builder.finish([], self.outputs)["steps"]
        self.calls = [step["name"][5:] for step in self.steps if step["step"] == "call"]
        self.functions = {step.get("function") for step in self.steps}


def attention_model(dtype, attributes, past, mask):
    header = '<ir_version: 10, opset_import: ["": 23]> g'
    inputs = f"{dtype}[2,4,3,8] q, {dtype}[2,2,3,8] k, {dtype}[2,2,3,4] v, {mask} m"
    inputs += f", {dtype}[2,2,2,8] a, {dtype}[2,2,2,4] b" * past
    call = f"y{', c, d' * past} = Attention{attributes}(q, k, v, m{', a, b' * past})"
    return onnx.parser.parse_model(f"{header} ({inputs}) => ({dtype}[2,4,3,4] y) {{ {call} }}")


class Programs(Case):
    def test_shape_arithmetic_leaves_only_views(self):
        text = """(float[n,s,8] x) => (float[?] y) {
            l = Shape<end=2>(x) t = Concat<axis=0>(l, heads) r = Reshape(x, t)
            p = Transpose<perm=[0,2,1,3]>(r) y, z = Split<axis=3, num_outputs=2>(p) }"""
        program = Imported(graph(text, heads=np.array([-1, 2])))
        self.assertEqual(program.calls, [])
        self.assertEqual(program.outputs[0].shape[1::2], (4, 1))
        self.assertEqual(program.weights.entries(), [])

    def test_only_a_size_makes_an_execution_wait(self):
        signature = "(float[4,4] x, int64[1] i) => (float[?] y)"
        gather = Imported(graph(signature + "{ j = Add(i, i) y = Gather(x, j) }"))
        self.assertNotIn("element", gather.functions)
        cut = Imported(graph(signature + "{ j = Add(i, i) y = Slice(x, i, j) }"))
        self.assertIn("element", cut.functions)
        self.assertEqual(cut.calls, [])

    def test_a_broadcast_constant_is_stored_once(self):
        text = """(float[1] x) => (float[?] y) {
            c = ConstantOfShape<value=float[1]{2}>(s) d = Mul(c, row) e = Sqrt(d) y = Add(e, x) }"""
        row = np.arange(1000, dtype=np.float32)
        program = Imported(graph(text, s=np.array([10**9, 1000]), row=row))
        self.assertEqual(program.calls, ["Add"])
        stored = np.frombuffer(b"".join(program.weights.chunks()), np.float32)
        np.testing.assert_array_equal(stored[:1000], np.sqrt(2 * row))
        self.assertEqual(stored.size, 1024)

    def test_equal_and_tied_weights_are_shared(self):
        text = """(int64[100] i) => (float[?] y) { e = Gather(a, i) t = Transpose(a)
            p = MatMul(e, t) q = Gemm<transB=1>(e, b) y = Add(p, q) dead = Add(e, c) }"""
        table = self.normal(30, 4)
        program = Imported(graph(text, a=table, b=table.copy(), c=self.normal(4)))
        self.assertEqual([each["shape"] for each in program.weights.entries()], [[30, 4]])

    def test_constants_may_have_types_that_programs_lack(self):
        weight = np.array([-8, 7, 1]).astype(ml_dtypes.int4)
        text = "(float[3] x) => (float[3] y) { d = DequantizeLinear(w, s) y = Add(d, x) }"
        model = graph(text, w=weight, s=np.array(0.5, FLOAT))
        model.opset_import[0].version = 21
        self.assert_close(self.load(model).run([np.ones(3, FLOAT)])[0], [-3, 4.5, 1.5])

    def test_layers_keep_nothing_alive(self):
        text = """(float[2,3] x) => (float[?] y) {
            [a] e = Exp(x) [b] s = Shape(e) [c] r = Relu(x) [d] y = Reshape(r, s) }"""
        program = Imported(graph(text))
        self.assertEqual(program.calls, ["Relu"])
        layers = [step["node"] for step in program.steps if step["step"] == "layer"]
        self.assertEqual(layers, ["c", "d"])

    def test_a_long_chain_needs_no_recursion(self):
        chain = " ".join(f"s{i + 1} = Add(s{i}, one)" for i in range(2000))
        text = f"(float[n] x) => (int64[1] s2000) {{ s0 = Shape(x) {chain} }}"
        model = self.load(graph(text, one=np.array([1])), "--input_shape=x:-1")
        self.assertEqual(model.run([self.normal(7)])[0], [2007])

    def test_local_functions_take_attributes_and_nodes_may_be_unsorted(self):
        model = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 19, "my": 1]>
            g (float[3] x) => (float[3] y) { y = my.F<slope=0.5>(t) t = my.F(x) }
            <domain: "my", opset_import: ["": 13]>
            F <slope: float = 0.25> (a) => (b) { b = LeakyRelu<alpha: float = @slope>(a) }""")
        self.assert_close(self.load(model).run([np.float32([-8, 0, 8])])[0], [-1, 0, 8])

    def test_symbols_agree_with_integers(self):
        draw = random.Random(0)
        functions = ["add", "sub", "mul", "min", "max", "eq", "lt"]

        def value(number, sizes):
            if not isinstance(number, symbols.Symbol):
                return number
            if number.function == "size":
                return sizes[number.of[1]]
            of = [value(each, sizes) for each in number.of]
            return symbols.compute(number.function, *of)

        for _ in range(500):
            sizes = [draw.randrange(3), draw.randrange(3)]
            pool = [(symbols.size_of("x", d), sizes[d]) for d in (0, 1)]
            pool += [(each, each) for each in (-1, 0, 1, 2)]
            for function in draw.choices(functions, k=12):
                pairs = zip(*draw.choices(pool, k=2), strict=True)
                symbol, plain = (symbols.compute(function, *pair) for pair in pairs)
                self.assertEqual(value(symbol, sizes), plain)
                pool.append((symbol, plain))


class Half(Case):
    def test_simple_nodes_follow_a_product(self):
        text = "(float[2,4] x) => (float[?] y) { p = MatMul(x, w) s = Add(p, b) y = Relu(s) }"
        program = Imported(graph(text, w=self.normal(4, 3), b=self.normal(3)), half=True)
        self.assertEqual(program.calls, ["Cast", "Matmul", "Add", "Relu", "Cast"])
        self.assertEqual([each["type"] for each in program.weights.entries()], [1, 1])
        self.assertEqual(program.outputs[0].dtype, FLOAT)

    def test_masks_squares_and_sizes_keep_their_range(self):
        text = """(float[2,4] x, float[2,3] m) => (float[?] y, float[?] z, float[?] n) {
            p = MatMul(x, w) b = Mul(m, least) s = Add(p, b) y = Softmax(s)
            l = Mul(p, large) z = Pow(l, two)
            c = Size(p) f = Cast<to=1>(c) n = Mul(f, odd) }"""
        scalars = {"least": np.finfo(FLOAT).min, "large": 500, "two": 2, "odd": 20001}
        scalars = {name: np.array(each, FLOAT) for name, each in scalars.items()}
        model = graph(text, w=self.normal(4, 3), **scalars)
        inputs = {"x": self.normal(2, 4), "m": np.float32([[0, 1, 0], [1, 1, 1]])}
        loaded = self.load(model, "--precision_mode=allow_fp32_to_fp16")
        y, z, n = loaded.run(list(inputs.values()))
        expected = ReferenceEvaluator(model).run(None, inputs)
        self.assert_close(y, expected[0], 1e-2)
        np.testing.assert_allclose(z, expected[1], rtol=5e-2)
        self.assertEqual(n, 120006)

    def test_norms_squares_and_angles_keep_their_digits(self):
        text = """(float[2,4] x, float[3,1] at) => (float n, float s, float a, float e) {
            l = Mul(x, large) n = LayerNormalization(l, g)
            p = MatMul(x, w) s = Mul(p, p)
            t = MatMul(at, rates) a = Sin(t)
            v = Squeeze(at) r = Squeeze(rates) o = Einsum<equation="i,j->ij">(v, r) e = Sin(o) }"""
        constants = {"large": 1e6, "g": [1] * 4, "w": np.eye(4) * 300, "rates": [[1, 0.3]]}
        model = graph(text, **{name: np.array(each, FLOAT) for name, each in constants.items()})
        inputs = {"x": self.normal(2, 4), "at": np.float32([[1], [2049], [3001]])}
        results = self.load(model, "--precision_mode=force_fp16").run(list(inputs.values()))
        for result, want in zip(results, ReferenceEvaluator(model).run(None, inputs), strict=True):
            self.assert_close(result, want, 1e-2)

    def test_attention_is_one_operator(self):
        for attributes, past, shape, kind in [
            ("", 0, [3, 3], "float"),
            ("<is_causal=1>", 1, [2, 1, 3, 5], "float"),
            ("<is_causal=1, scale=0.5>", 1, [3, 4], "bool"),
            ("", 1, [4, 1, 4], "float"),
        ]:
            model = attention_model("float", attributes, past, f"{kind}{shape}")
            shapes = {p.name: p.type.tensor_type.shape.dim for p in model.graph.input}
            inputs = {name: self.normal(*(d.dim_value for d in s)) for name, s in shapes.items()}
            inputs["m"][..., 0, :] = -np.inf  # A query that sees no key gives zeros.
            inputs["m"][..., -1, 0] = np.finfo(FLOAT).min
            inputs["m"] = inputs["m"] > -0.5 if kind == "bool" else inputs["m"]
            self.assertIn("PromptFlashAttentionV3", Imported(model, half=True).calls)
            loaded = self.load(model, "--precision_mode=allow_fp32_to_fp16")
            expected = ReferenceEvaluator(model).run(None, inputs)[0]
            self.assert_close(loaded.run(list(inputs.values()))[0], expected, 1e-2)
        program = Imported(attention_model("float16", "", 0, "bool[3,3]"))
        self.assertEqual(program.calls, ["LogicalNot", "PromptFlashAttentionV3"])
        self.assertEqual(program.outputs[0].dtype, HALF)


class Refusals(Case):
    def refuses(self, model, *texts, **options):
        self.assert_refuses(lambda: Imported(model, **options), *texts)

    def test_all_are_listed_and_none_cascades(self):
        text = """(float[1,2,4,4] x) => (float[?] y) {
            [first] n = NonZero(x) s = Shape(n) r = Reshape(x, s) q = Squeeze(n)
            [second] u = my.Thing(r, q) v = Relu(u) [third] w = RandomNormalLike(v)
            f = Cast<to=1>(n) [fourth] g = Gather<axis=5>(f, s)
            [fifth] p = DepthToSpace<blocksize=1, mode="XYZ">(x)
            [sixth] e = Relu<slope=1>(x) [unused] t = my.Other(x) y = Sum(w, g, p, e) }"""
        self.refuses(
            graph(text),
            "NonZero 'first': the size of its result depends on the data",
            "my.Thing 'second'",
            "RandomNormalLike 'third'",
            "Gather 'fourth'",
            "DepthToSpace 'fifth': mode is 'XYZ'",
            "Relu 'sixth'",
        )

    def test_an_attribute_that_no_lowering_reads(self):
        model = graph("(float[2] x) => (float[2] y) { y = Add<broadcast=1>(x, x) }")
        model.opset_import[0].version = 6
        self.refuses(model, "no support for the attribute broadcast")
        model.opset_import[0].version = 1000
        self.refuses(model, "lacks this operator in the model's opset, 1000")

    def test_malformed_graphs(self):
        endless = """y = Loop(, go, x) <body = b (int64 i, bool c, float[2] s) => (bool c, s) {}>"""
        for body, text in [
            ("y = Relu(missing)", "the tensor 'missing'"),
            ("t = Relu(y) y = Relu(t)", "no earlier node"),
            ("y = Relu(x) y = Neg(x)", "several nodes give the tensor 'y'"),
            ("y = Add(x, i)", "Add 'y': it is not valid for float32[2], int64[1]"),
            ("y = Gather(x, i)", "an index is 9"),
            ("y = Reshape(x, i)", "Reshape 'y'"),
            ("y = Unsqueeze(x, eight)", "9 dimensions"),
            (endless, "more than 4096 iterations"),
        ]:
            constants = {"i": np.array([9]), "go": np.array(True), "eight": np.arange(8)}
            with self.subTest(body):
                self.refuses(graph(f"(float[2] x) => (float[?] y) {{ {body} }}", **constants), text)

    def test_a_function_that_calls_itself(self):
        model = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 19, "my": 1]>
            g (float[3] x) => (float[3] y) { y = my.F(x) }
            <domain: "my", opset_import: ["my": 1]>
            F (a) => (b) { c = my.F(a) d = my.F(a) b = Add(c, d) }""")
        self.refuses(model, "nest more than 32 deep")

    def test_external_data(self):
        weight = self.normal(3, 2)
        model = graph("(float[1,3] x) => (float[?] y) { y = MatMul(x, w) }", w=weight)
        path, options = self.folder / "m.onnx", {"base_dir": str(self.folder)}
        onnx.save(model, path, save_as_external_data=True, location="w.bin", size_threshold=0)
        self.assertEqual(
            b"".join(Imported(model, **options).weights.chunks())[:24], weight.tobytes()
        )
        self.file("w.bin", bytes(20))
        self.refuses(model, "has 20 bytes; expected 24 or more", **options)
        (self.folder / "w.bin").unlink()
        self.refuses(model, "w.bin, which is missing", **options)

    def test_external_data_stays_in_the_models_folder(self):
        weight, inner = self.normal(2), self.folder / "inner"
        outside = self.file("w.bin", weight.tobytes())
        inner.mkdir()
        (inner / "link").symlink_to(outside)
        (inner / "up").symlink_to(self.folder)
        model = graph(
            "(float[2] x) => (float[2] y) { w = Constant<value=float[2]{0,0}>() y = Add(x, w) }"
        )
        tensor = model.graph.node[0].attribute[0].t
        tensor.data_location = tensor.EXTERNAL
        entry = tensor.external_data.add(key="location")
        for entry.value in ("../w.bin", str(outside), "up/w.bin", "w\0", "link"):
            path = self.file("inner/m.onnx", model.SerializeToString())
            self.assert_refused(path, [], "expected a file in the model's folder")
        path.symlink_to(path.rename(self.folder / "m.onnx"))  # Both are now links into one folder.
        self.assert_close(self.load(path).run([weight])[0], 2 * weight)

    def test_a_small_file_cannot_fill_the_memory(self):
        lists = {"huge": [10**11], "long": [60000], "row": np.ones(60000, FLOAT)}
        for body, text in [
            ("s = ConstantOfShape<value=int64[1]{1}>(huge) y = Tile(x, s)", "at most 65536"),
            ("s = ConstantOfShape<value=int64[1]{1}>(long) y = Reshape(x, s)", "at most 8"),
            ("s = ConstantOfShape<value=int64[1]{1}>(long) y = Unsqueeze(x, s)", "at most 8"),
            ("c = Unsqueeze(row, one) s = Add(c, row) y = Mul(x, s)", "Mul 'Mul_2'"),
        ]:
            constants = {name: np.array(each) for name, each in {**lists, "one": [1]}.items()}
            model = graph(f"(float[2] x) => (float[?] y) {{ {body} }}", **constants)
            self.assert_refused(model, [], text)

    def test_sparse_constants(self):
        def model_with(place, size):
            model = graph("(float[1] x) => (float[?] y) { y = Add(x, w) }")
            values = onnx.numpy_helper.from_array(np.float32([5]), "w")
            indices = onnx.numpy_helper.from_array(np.array([place]))
            model.graph.sparse_initializer.add(values=values, indices=indices, dims=[2, size])
            return model

        for place in (2, [1, 0]):
            result = self.load(model_with(place, 2)).run([np.float32([1])])[0]
            self.assert_close(result, [[1, 1], [6, 1]])
        for place in (4, -1, [0, 2]):
            self.refuses(model_with(place, 2), "its indices do not fit")
        self.refuses(model_with(0, 2**40), "it is sparse")

    def test_a_fused_node_is_reported_as_its_layer(self):
        text = """(float[1,3,4] x) => (float[?] y) {
            [conv] c = Conv(x, w) [scale] s = Mul(c, k) [shift] y = Add(s, k) }"""
        model = graph(text, w=self.normal(2, 2, 1), k=self.normal(2, 1))
        self.assert_refused(model, [], "Conv 'conv': its input has 3 channels")
        with self.assertRaisesRegex(harness.AclError, 'node "conv"'):
            self.load(model, "--input_shape=x:1,-1,4").run([self.normal(1, 3, 4)])
        text = "(float[1,3,4] x) => (float[?] y) { [dense] p = MatMul(x, w) y = Add(p, b) }"
        self.assert_refused(graph(text, w=self.normal(2, 2), b=self.normal(2)), [], "Gemm 'dense'")

    def test_damaged_models_are_refused_or_converted(self):
        text = """(float[1,2,4,4] x) => (float[?] y) {
            c = Conv<pads=[1,1,1,1], strides=[2,1]>(x, w) p = MaxPool<kernel_shape=[2,2]>(c)
            s = Shape(p) r = Reshape(p, n) t = Transpose<perm=[1,0]>(r) g = Gemm(t, r)
            a, b = Split<axis=1, num_outputs=2>(g) y = Gather<axis=1>(a, n) }"""
        whole = graph(text, w=self.normal(1, 2, 1, 1), n=np.array([1, -1])).SerializeToString()
        draw, refusals = random.Random(0), 0
        for _ in range(1500):
            data, model = bytearray(whole), onnx.ModelProto()
            data[draw.randrange(len(data))] = draw.choice([0, 1, 2, 3, 7, 110, 120, 127, 255])
            try:
                model.ParseFromString(bytes(data))
            except Exception:
                continue
            try:
                Imported(model)
            except harness.Refusal:
                refusals += 1
        self.assertGreater(refusals, 300)


if __name__ == "__main__":
    unittest.main()
