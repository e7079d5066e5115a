"""What the tests of the command share."""

import tempfile
import unittest
from pathlib import Path

import harness
import numpy as np
import onnx.parser

FLOAT, HALF = np.dtype(np.float32), np.dtype(np.float16)
NCHW, NHWC, ND = 0, 1, 2


def graph(text, **weights):
    """A model from ONNX's text form, in which `[name] y = Op(x)` names a node."""
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": 19]> g {text}')
    for name, array in weights.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(array, name))
    return model


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.random = np.random.default_rng(0)

    def normal(self, *shape):
        return self.random.standard_normal(shape, np.float32)

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def load(self, model, *flags):
        loaded = harness.Model(harness.convert(model, *flags, directory=self.folder))
        self.addCleanup(loaded.close)
        return loaded

    def assert_close(self, actual, expected, tolerance=1e-5):
        self.assertEqual(actual.shape, np.shape(expected))
        np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)

    def assert_refuses(self, action, *texts):
        """It has exactly one problem for each text, and writes nothing."""
        before = set(self.folder.rglob("*"))
        with self.assertRaises(harness.Refusal) as caught:
            action()
        problems = caught.exception.problems
        self.assertEqual(len(problems), len(texts), problems)
        for text in texts:
            self.assertTrue(any(text in problem for problem in problems), (text, problems))
        self.assertEqual({x for x in self.folder.rglob("*") if x.suffix != ".onnx"} - before, set())

    def assert_refused(self, model, flags, *texts):
        self.assert_refuses(lambda: harness.convert(model, *flags, directory=self.folder), *texts)
