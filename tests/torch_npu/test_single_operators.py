"""What torch_npu sends to aclop, although the aclnn operators are there."""

import unittest

import torch
import torch.nn.functional as F
import torch_npu
from harness import NpuTest


class BuiltIns(NpuTest):
    def assert_alike(self, on_npu, on_cpu, *shapes, has_gradient=True):
        def results(function, inputs):
            y = function(*(x.requires_grad_(has_gradient) for x in inputs))
            found = torch.autograd.grad(y.sin().sum(), inputs) if has_gradient else []
            return [each.detach() for each in (y, *found)]

        inputs = [torch.randn(shape) for shape in shapes]
        actual = results(on_npu, [x.npu() for x in inputs])
        for got, expected in zip(actual, results(on_cpu or on_npu, inputs), strict=True):
            self.assert_close(got, expected)

    def test_norms_of_any_order(self):
        for p in (0.5, 1.5, 4, -1, -2.5):
            self.assert_alike(lambda x, p=p: x.norm(p), None, (3, 5))
            self.assert_alike(lambda x, p=p: F.normalize(x, p, -1), None, (2, 3, 5))
            self.assert_alike(
                lambda x, p=p: torch.linalg.vector_norm(x, p, (0, 2)), None, (2, 3, 4, 2)
            )

    def test_gradient_of_cdist(self):
        for p in (1, 1.5, 2, torch.inf):
            self.assert_alike(lambda a, b, p=p: torch.cdist(a, b, p), None, (3, 5), (4, 5))
            self.assert_alike(lambda a, b, p=p: torch.cdist(a, b, p), None, (2, 3, 5), (2, 1, 5))

    def test_activations(self):
        self.assert_alike(torch_npu.npu_silu, F.silu, (3, 5))
        self.assert_alike(torch_npu.npu_mish, F.mish, (3, 5))
        self.assert_alike(torch_npu.npu_fast_gelu, lambda x: x * (1.702 * x).sigmoid(), (3, 5))

    def test_softmaxes(self):
        mask = torch.rand(2, 1, 32, 32) < 0.3
        self.assert_alike(
            lambda x: torch_npu.npu_scaled_masked_softmax(x, mask.npu(), 0.5),
            lambda x: (x / 2).masked_fill(mask, -1e4).softmax(-1),
            (2, 3, 32, 32),
        )
        labels = torch.randn(3, 5).softmax(1)
        self.assert_alike(
            lambda x: torch_npu.npu_softmax_cross_entropy_with_logits(x, labels.npu()),
            lambda x: F.cross_entropy(x, labels, reduction="none"),
            (3, 5),
        )

    def test_rows(self):
        self.assert_alike(
            lambda x, w, b: torch_npu.npu_layer_norm_eval(x, [5], w, b, 0.1),
            lambda x, w, b: F.layer_norm(x, [5], w, b, 0.1),
            *((2, 3, 5), 5, 5),
            has_gradient=False,
        )
        self.assert_alike(
            lambda x: torch_npu.npu_sort_v2(x, descending=True),
            lambda x: x.sort(descending=True)[0],
            (3, 5),
            has_gradient=False,
        )

    def test_linear(self):
        self.assert_alike(torch_npu.npu_linear, F.linear, (3, 5), (4, 5), 4)

    def test_convolutions(self):
        for rank, function in ((2, F.conv2d), (3, F.conv3d)):
            window = [2, 1, 1][:rank], [1, 0, 2][:rank], [1, 2, 1][:rank]
            self.assert_alike(
                lambda *x, w=window: torch_npu.npu_convolution(*x, *w, 2),
                lambda *x, w=window, f=function: f(*x, *w, 2),
                *((2, 4, 6, 5, 4)[: rank + 2], (6, 2, 3, 2, 2)[: rank + 2], 6),
            )
        self.assert_alike(
            lambda *x: torch_npu.npu_conv_transpose2d(*x, [1, 0], [1, 0], [2, 1], [1, 2], 1),
            lambda *x: F.conv_transpose2d(*x, [2, 1], [1, 0], [1, 0], 1, [1, 2]),
            *((2, 4, 6, 5), (4, 3, 3, 2), 3),
            has_gradient=False,
        )

    def test_padding_for_each_side(self):
        self.assert_alike(
            lambda *x: torch._nnpack_spatial_convolution(*x, [1, 2]),
            lambda *x: F.conv2d(*x, padding=[1, 2]),
            *((2, 4, 6, 5), (3, 4, 3, 3), 3),
            has_gradient=False,
        )

    def test_a_fill_may_overlap_itself(self):
        for strides in ((2, 3, 7), (0, 1, 1), (0, 0, 9)):
            expected = torch.zeros(40)
            found = expected.npu()
            for each in (expected, found):
                each.as_strided((2, 5, 4), strides, 1).fill_(3)
            self.assert_close(found, expected, 0)

    def test_coalesce(self):
        x = torch.sparse_coo_tensor([[1, 0, 1], [2, 1, 2]], [1.0, 2.0, 4.0], (2, 3))
        found = x.npu().coalesce()
        self.assertEqual(found.indices().tolist(), [[0, 1], [1, 2]])
        self.assertEqual(found.values().tolist(), [2, 5])


if __name__ == "__main__":
    unittest.main()
