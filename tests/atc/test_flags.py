"""Each flag that is not about shapes or AIPP, through the runtime."""

import json
import unittest

import harness
import numpy as np
import onnx
from cases import FLOAT, HALF, NCHW, ND, NHWC, Case, graph

CHAIN = graph("""(float[1,4] x) => (float[1,2] low, float[1,2] high) {
    [first] r = Relu(x)
    [second] n = Neg(r)
    [halves] low, high = Split<axis = 1, num_outputs = 2>(n) }""")
X = np.array([[1.5, -2, 3, 4]], FLOAT)


class Names(Case):
    def test_the_defaults(self):
        model = self.load(CHAIN)
        self.assertEqual(model.inputs, [("x", FLOAT, NCHW, (1, 4), 16)])
        names = ["halves:0:low", "halves:1:high"]
        self.assertEqual(model.outputs, [(name, FLOAT, ND, (1, 2), 8) for name in names])
        self.assertEqual([each.tolist() for each in model.run([X])], [[[-1.5, 0]], [[-3, -4]]])

    def test_a_node_with_no_name_and_an_input_that_is_an_output(self):
        model = self.load(graph("(float[1,4] x) => (float[1,4] y, float[1,4] x) { y = Abs(x) }"))
        self.assertEqual([port.name for port in model.outputs], ["Abs_0:0:y", "x:0:x"])
        self.assert_close(np.stack(model.run([X])), [abs(X), X])

    def test_input_format(self):
        for name, code in {"NHWC": NHWC, "ND": ND, "NDHWC": 27, "NCDHW": 30}.items():
            model = self.load(CHAIN, f"--input_format={name}")
            self.assertEqual(model.inputs[0].format, code)
            self.assert_close(model.run([X])[1], [[-3, -4]])

    def test_out_nodes_are_nodes_or_tensors_in_the_order_given(self):
        model = self.load(CHAIN, "--out_nodes=halves:1; first:0;n;")
        names = ["halves:1:high", "first:0:r", "second:0:n"]
        self.assertEqual([port.name for port in model.outputs], names)
        expected = [[[-3, -4]], [[1.5, 0, 3, 4]], [[-1.5, 0, -3, -4]]]
        self.assertEqual([each.tolist() for each in model.run([X])], expected)

    def test_out_nodes_end_a_model_before_an_unknown_operator(self):
        source = graph("(float[1,4] x) => (float y) { [first] r = Relu(x) [boxes] y = Yolo(r) }")
        self.assert_refused(source, [], "boxes")
        self.assert_close(self.load(source, "--out_nodes=first:0").run([X])[0], X.clip(0))

    def test_an_inner_node_survives_fusion(self):
        weight = self.normal(4, 3)
        text = "(float[1,4] x) => (float[1,3] y) { [a] p = MatMul(x, w) [b] y = Add(p, c) }"
        source = graph(text, w=weight, c=np.ones(3, FLOAT))
        product, total = self.load(source, "--out_nodes=a:0;b:0").run([X])
        self.assert_close(product, X @ weight)
        self.assert_close(total, X @ weight + 1)


class Types(Case):
    def test_output_type(self):
        for value, types in {"FP16": [HALF] * 2, "halves:1:INT8": [FLOAT, np.int8]}.items():
            low, high = self.load(CHAIN, f"--output_type={value}").run([X])
            self.assertEqual([low.dtype, high.dtype], types)
            self.assertEqual([low.tolist(), high.tolist()], [[[-1.5, 0]], [[-3, -4]]])

    def test_input_fp16_nodes(self):
        source = graph("(float[2] a, float[2] b) => (float[2] y) { y = Mul(a, b) }")
        model = self.load(source, "--input_fp16_nodes=b")
        self.assertEqual([port.dtype for port in model.inputs], [FLOAT, HALF])
        (y,) = model.run([np.array([1e6, 3], FLOAT), np.array([2, 0.5], HALF)])
        self.assertEqual((y.dtype, y.tolist()), (FLOAT, [2e6, 1.5]))

    def test_only_a_precision_mode_allows_float16(self):
        weight, x = self.normal(64, 8), self.normal(2, 64)
        source = graph("(float[2,64] x) => (float[2,8] y) { y = MatMul(x, w) }", w=weight)
        exact = x.astype(float) @ weight
        for mode in ("", "must_keep_origin_dtype", "force_fp32"):
            self.assert_close(self.load(source, f"--precision_mode={mode}").run([x])[0], exact)
        for mode in ("allow_fp32_to_fp16", "allow_mix_precision", "force_fp16"):
            (y,) = self.load(source, f"--precision_mode={mode}").run([x])
            self.assertEqual(y.dtype, FLOAT)
            self.assert_close(y, exact, 1e-2)
            self.assertGreater(abs(y - exact).max(), 1e-4)


class Files(Case):
    def setUp(self):
        super().setUp()
        self.source = self.file("chain.onnx", CHAIN.SerializeToString())

    def test_spellings_and_flags_with_no_effect_give_the_same_file(self):
        output = self.folder / "new/folder/v1.0"
        (path,) = harness.atc(f"--model={self.source}", "--framework=5", f"--output={output}")
        self.assertEqual(path, self.folder / "new/folder/v1.0.om")
        first = path.read_bytes()
        path.write_bytes(b"older")
        rare = (
            "--soc_version Ascend310B1 --log=error --save_original_model=false --mode=0 "
            "--enable_small_channel=1 --op_select_implmode=high_precision --input_fp16_nodes= "
            "--enable_scope_fusion_passes=Pass --compression_optimize=a.cfg "
            "--host_env_os=linux --host_env_cpu=aarch64 --framework=0 -framework=5"
        )
        harness.atc("--model", self.source, "-output", output, *rare.split(), "--out_nodes", "")
        self.assertEqual(path.read_bytes(), first)

    def test_external_data_is_found_beside_the_model(self):
        weight, path = self.normal(4, 300), self.folder / "big/model.onnx"
        path.parent.mkdir()
        source = graph("(float[1,4] x) => (float[1,300] y) { y = MatMul(x, w) }", w=weight)
        onnx.save(source, path, save_as_external_data=True, location="data")
        self.assert_close(self.load(path).run([X])[0], X @ weight)
        (path.parent / "data").unlink()
        self.assert_refused(path, [], "data")

    def test_mode_1(self):
        path, text = harness.convert(CHAIN, directory=self.folder), self.folder / "a/model.json"
        harness.atc("--mode=1", f"--om={path}", f"--json={text}")
        described = json.loads(text.read_text())
        self.assertEqual(
            described["inputs"], [{"name": "x", "type": 0, "format": 0, "shape": [1, 4]}]
        )
        source = graph("(float[9] x) => (float[9] y) { [sum] y = Add(x, w) }", w=self.normal(9))
        source = self.file("sum.onnx", source.SerializeToString())
        harness.atc("--mode=1", f"--om={source}", f"--json={text}", "--framework=5")
        described = json.loads(text.read_text())["graph"]
        self.assertEqual(described["node"][0]["name"], "sum")
        self.assertEqual(described["initializer"], [{"dims": ["9"], "data_type": 1, "name": "w"}])
        cut, foreign = self.file("cut.om", path.read_bytes()[:-9]), self.file("b.om", "IMOD" * 99)
        for om, problem in ((cut, "truncated"), (foreign, "Huawei"), (text, "would overwrite")):
            self.assert_refuses(
                lambda om=om: harness.atc("--mode=1", f"--om={om}", f"--json={text}"), problem
            )

    def test_check_report(self):
        report = self.folder / "report.json"
        harness.convert(CHAIN, f"--check_report={report}", directory=self.folder)
        self.assertEqual(json.loads(report.read_text()), {"result": "success", "problems": []})
        self.assert_refused(CHAIN, [f"--check_report={report}", "--log=loud"], "--log")
        self.assertIn("loud", json.loads(report.read_text())["problems"][0])

    def test_files_that_are_no_model(self):
        for content, problem in [
            (b"", "is empty"),
            (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
            (b"<html>Not found</html>", "is not ONNX"),
            (CHAIN.SerializeToString()[:60], "truncated"),
            (CHAIN.SerializeToString().replace(b"first", b"f\xffrst"), "is not UTF-8"),
        ]:
            self.assert_refused(self.file("bad.onnx", content), [], problem)
        self.assert_refused(self.folder / "absent.onnx", [], "No such file")
        self.assert_refused(self.source, [f"--output={self.source}/model"], "cannot write")


class Mistakes(Case):
    def test_each_bad_value(self):
        for flag, problem in {
            "--framework=1": "MindSpore's .air",
            "--framework=onnx": "5 (ONNX)",
            "--mode=7": "expected 0 or 1",
            "--soc_version=H100": "Ascend310",
            "--output=folder/": "a file's name",
            "--weight=w.caffemodel": "Caffe only",
            "--json=a.json": "needs --mode=1",
            "--input_fp16_nodes=y": "no input 'y'; it has x",
            "--out_nodes=first:1": "has no output 1",
            "--out_nodes=third:0": "no node 'third'",
            "--output_type=FP64": "FP32 or FP16",
            "--output_type=first:0:FP16": "the outputs are halves:0, halves:1",
            "--input_formats=ND": "did you mean --input_format?",
            "--input_format": "has no value",
            "b:1,3": "is not a flag",
        }.items():
            with self.subTest(flag):
                self.assert_refused(CHAIN, [flag], problem)
        self.assert_refuses(lambda: harness.atc("--framework=0"), "--model", "--weight", "--output")

    def test_flags_and_operators_are_listed_together(self):
        text = "(float[1] x) => (float y) { [one] a = Foo(x) b = Relu(a) [two] y = Bar(b) }"
        operators = ["Foo 'one'", "Bar 'two'"]
        flags = ["--log=loud", "--fast=1", f"--output={self.folder}/new/model"]
        self.assert_refused(graph(text), flags, "--log", "--fast", *operators)
        for shape in ("x:one", "z:1"):
            self.assert_refused(
                graph(text), [f"--input_shape={shape}"], "--input_shape", *operators
            )

    def test_inputs_that_are_not_plain_tensors(self):
        text = "(string[1] a, seq(float[1]) b, float[1] x) => (float[1] y) { y = Abs(x) }"
        self.assert_refused(graph(text), [], "'a' has the type STRING", "'b' has sequence_type")


if __name__ == "__main__":
    unittest.main()
