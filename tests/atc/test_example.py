"""examples/offline_model, by the guide's commands, with a tiny model that names a colour."""

import tempfile
import unittest
from pathlib import Path

import guide
import numpy as np
import onnx

# The scores are the means of the scaled red, green and blue.
MODEL = """<ir_version: 8, opset_import: ["": 17]>
colours (float[1, 3, 4, 4] image) => (float[1, 3] scores) {
  means = GlobalAveragePool (image)
  scores = Flatten (means)
}"""
MEAN, DEVIATION = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])


class Example(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        directory = tempfile.TemporaryDirectory()
        cls.addClassCleanup(directory.cleanup)
        cls.folder = Path(directory.name)
        onnx.save(onnx.parser.parse_model(MODEL), cls.folder / "resnet50.onnx")
        converted = guide.shell(guide.CONVERT.replace("224", "4"), cls.folder)
        assert converted.returncode == 0, converted.stderr

    def classify(self, colour, labels=b"red\ngreen\nblue\n", pixels=16):
        (self.folder / "cat.rgb").write_bytes(bytes(colour) * pixels)
        (self.folder / "labels.txt").write_bytes(labels)
        return guide.shell(guide.BUILD_AND_RUN, self.folder)

    def test_it_prints_the_class_and_its_probability(self):
        # Grey is blue, because ImageNet's pictures have less of that.
        for colour, name, labels in (
            ((200, 90, 30), "0, red", b"\xef\xbb\xbfred\r\ngreen\r\nblue\r\n"),
            ((128, 128, 128), "2, blue", b"red\ngreen\nblue"),
        ):
            weights = np.exp((np.array(colour) / 255 - MEAN) / DEVIATION)
            result = self.classify(colour, labels)
            expected = f"class {name}: {weights.max() / weights.sum():.0%}\n"
            self.assertEqual((result.returncode, result.stdout), (0, expected), result.stderr)

    def test_files_that_do_not_fit_the_model(self):
        for wrong, message in (
            ({"pixels": 15}, "cat.rgb has 45 bytes; the model takes 48"),
            ({"labels": b"red\ngreen\n"}, "the model has 3 classes"),
            ({"labels": "red\ngreen\nblue\n".encode("utf-16")}, "labels.txt is UTF-16"),
        ):
            result = self.classify((1, 2, 3), **wrong)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(message, result.stderr)


if __name__ == "__main__":
    unittest.main()
