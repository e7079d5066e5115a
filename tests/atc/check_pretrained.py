"""Six pretrained models, through atc and aclmdl, against ONNX Runtime; and the guide's own.

scripts/full-check.sh runs this with the Python of scripts/models-python.sh. It downloads them.
"""

import sys
import tempfile
import unittest

import guide
import harness
import numpy as np
import onnxruntime

sys.path.insert(0, str(harness.CHECKOUT / "benchmarks"))
import pretrained  # noqa: E402

# Bounds on the greatest difference, as a share of the output's greatest magnitude. Two models
# magnify rounding: ONNX Runtime itself is 2.7e-6 and 2.4e-5 from PyTorch in float64 on them.
FLOAT32, FLOAT32_OF = 1e-5, {"detr": 2e-5, "whisper": 1e-4}
FLOAT16 = 10 * float(np.finfo(np.float16).eps)


class Pretrained(unittest.TestCase):
    def agree(self, name, *flags, cases=None, bound=FLOAT32):
        path, inputs = pretrained.exported(name)
        peer = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
        with tempfile.TemporaryDirectory() as folder:
            shapes = [] if cases else [pretrained.input_shape_flag(inputs)]
            model = harness.Model(harness.convert(path, *shapes, *flags, directory=folder))
        with model:
            for case in cases or [inputs]:
                expected = peer.run(None, case)
                found = model.run(list(case.values()), [each.nbytes for each in expected])
                for ours, theirs in zip(found, expected, strict=True):
                    self.assertEqual((ours.shape, ours.dtype), (theirs.shape, theirs.dtype))
                    error = np.abs(ours - theirs).max() / np.abs(theirs).max()
                    print(f"{name} {' '.join(flags)} {ours.shape}: {error:.1e}", flush=True)
                    self.assertLessEqual(error, bound)

    def test_each_model(self):
        for name in pretrained.MODELS:
            with self.subTest(name):
                self.agree(name, bound=FLOAT32_OF.get(name, FLOAT32))

    def test_shapes_that_vary(self):
        for name in ("minilm", "distilgpt2"):
            _, inputs = pretrained.exported(name)
            cases = [
                {
                    key: value[0, -batch * size :].reshape(batch, size)
                    for key, value in inputs.items()
                }
                for batch, size in ((1, 128), (3, 17), (1, 9))
            ]
            with self.subTest(name):
                self.agree(name, "--input_shape=input_ids:-1,-1;attention_mask:-1,-1", cases=cases)

    def test_float16(self):
        for name in ("resnet-50", "vit", "minilm"):
            with self.subTest(name):
                self.agree(name, "--precision_mode=allow_fp32_to_fp16", bound=FLOAT16)

    def test_the_guides(self):
        with tempfile.TemporaryDirectory() as folder:
            for commands in (guide.PREPARE, guide.CONVERT, guide.BUILD_AND_RUN):
                result = guide.shell(commands, folder)
                self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(result.stdout, guide.OUTPUT)
            for program in guide.JPEG_PROGRAMS:
                result = guide.shell(guide.JPEG_CONVERT + program, folder)
                self.assertEqual(result.stdout.splitlines()[-1:], guide.JPEG_OUTPUT.splitlines())


if __name__ == "__main__":
    unittest.main()
