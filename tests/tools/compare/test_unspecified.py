"""Outputs in which devices may leave anything."""

import unittest

import numpy as np
from runs import RunsTest, op

X = np.float32([[[1, 4], [3, 2]]])
WINDOW = dict(kernelSize=[2], stride=[2], padding=[0], dilation=[1], ceilMode=False)


def pooled(mask_byte, greatest=4, winner=(0, 1)):
    mask, gradient = np.full((1, 4, 64), mask_byte, np.int8), np.zeros_like(X)
    gradient[0][winner] = 5
    inputs = {"gradOutput": np.float32([[[5]]]), "self": X, "indices": mask}
    return [
        op("MaxPool2dWithMask", X, {"out": np.float32([[[greatest]]]), "indices": mask}, **WINDOW),
        op("MaxPool2dWithMaskBackward", inputs, {"gradInput": gradient}, **WINDOW),
    ]


def bias_gradient(mask, left_over):
    ones = np.ones((1, 1, 1), np.float32)
    inputs = dict.fromkeys(("gradOutput", "input", "weight"), ones)
    outputs = {"gradInput": ones, "gradWeight": ones, "gradBias": np.float32([left_over])}
    sizes = dict(biasSizes=None, stride=[1], padding=[0], dilation=[1], outputPadding=[0])
    modes = dict(transposed=False, groups=1, outputMask=mask, cubeMathType=0)
    return [op("ConvolutionBackward", inputs, outputs, **sizes, **modes)]


class Unspecified(RunsTest):
    def test_a_pool_is_judged_by_its_maxima_and_its_gradient(self):
        self.judge("agree", pooled(1), pooled(2))
        self.assertEqual(self.differing(self.judge("differ", pooled(1), pooled(2, 3))), [1])
        wrong = pooled(2, winner=(1, 0))
        self.assertEqual(self.differing(self.judge("differ", pooled(1), wrong)), [2])

    def test_a_gradient_counts_only_if_the_mask_wants_it(self):
        for verdict, mask in [("agree", [True, True, False]), ("differ", [True, True, True])]:
            self.judge(verdict, bias_gradient(mask, 1), bias_gradient(mask, 7))


if __name__ == "__main__":
    unittest.main()
