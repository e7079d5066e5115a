"""examples/classify_jpeg, in both languages, with a tiny model that names a colour."""

import re
import tempfile
import unittest
from pathlib import Path

import cv2
import guide
import numpy as np
import onnx
from test_example import DEVIATION, MEAN, MODEL


def flag(width, height, centre):
    """The middle square has the colour `centre`, and the rest is green."""
    picture = np.full((height, width, 3), (0, 255, 0), np.uint8)
    side = min(width, height) + 32  # JPEG blurs the edge.
    left, top = max(width - side, 0) // 2, max(height - side, 0) // 2
    picture[top : top + side, left : left + side] = centre[::-1]
    return cv2.imencode(".jpg", picture)[1].tobytes()


class JpegExample(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        directory = tempfile.TemporaryDirectory()
        cls.addClassCleanup(directory.cleanup)
        cls.folder = Path(directory.name)
        model = onnx.parser.parse_model(MODEL.replace("4, 4", "32, 32"))
        onnx.save(model, cls.folder / "resnet50.onnx")
        (cls.folder / "labels.txt").write_bytes(b"\xef\xbb\xbfred\r\ngreen\r\nblue\r\n")
        converted = guide.shell(guide.JPEG_CONVERT.replace("224", "32"), cls.folder)
        assert converted.returncode == 0, converted.stderr

    def classify(self, jpeg):
        (self.folder / "cat.jpg").write_bytes(jpeg)
        in_cpp, in_python = (guide.shell(each, self.folder) for each in guide.JPEG_PROGRAMS)
        self.assertEqual(in_cpp.stdout, in_python.stdout, in_cpp.stderr + in_python.stderr)
        return in_cpp, in_python

    def test_it_prints_the_class_of_the_centre(self):
        for size, colour, name in (
            ((301, 75), (170, 90, 30), "0, red"),
            ((64, 250), (90, 60, 120), "2, blue"),
        ):
            result, _ = self.classify(flag(*size, colour))
            printed = re.fullmatch(rf"class {name}: (\d+)%\n", result.stdout)
            self.assertTrue(printed, result.stdout + result.stderr)
            weights = np.exp((np.array(colour) / 255 - MEAN) / DEVIATION)
            # JPEG's rounding of a colour moves the probability by up to one point.
            self.assertAlmostEqual(int(printed[1]), 100 * weights.max() / weights.sum(), delta=1.5)

    def test_a_file_that_is_no_jpeg(self):
        for result in self.classify(b"GIF89a" + bytes(100)):
            self.assertNotEqual(result.returncode, 0)
            self.assertRegex(result.stderr, "acldvppJpegPredictDecSize: .*JPEG")


if __name__ == "__main__":
    unittest.main()
