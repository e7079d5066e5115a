"""Tensors in an Ascend's tiled formats, which vllm-ascend turns on."""

import copy
import unittest

import torch
import torch.nn.functional as F
import torch_npu
from harness import NpuTest, on_npu
from torch import nn

ND, NZ = 2, 29
FLOATS = (torch.float16, torch.bfloat16, torch.float32)


def tiled(x):
    return torch_npu.npu_format_cast(x.npu(), NZ)


def small_integers(dtype, *shape):
    """Sums of their products are exact in every type."""
    return torch.randint(-2, 3, shape).to(dtype)


class Tiled(NpuTest):
    def setUp(self):
        super().setUp()
        torch.npu.config.allow_internal_format = True
        self.addCleanup(setattr, torch.npu.config, "allow_internal_format", False)

    def test_casts_and_copies(self):
        for dtype in (*FLOATS, torch.int8):
            for shape in ((17, 35), (1, 5), (5, 1), (3, 33, 7)):
                x = torch.randint(-100, 100, shape).to(dtype)
                y = tiled(x)
                self.assertEqual(torch_npu.get_npu_format(y), NZ)
                for each in (y, y.clone(), copy.deepcopy(y), torch_npu.npu_format_cast(y, ND)):
                    self.assert_close(each, x, 0)

    def test_views(self):
        x = torch.randn(17, 35).half()
        for view in (
            lambda w: w.t(),
            lambda w: w[3],
            lambda w: w[2:9, 3:20],
            lambda w: w[::2, ::3],
            lambda w: w.view(35, 17),
            lambda w: w.expand(2, 17, 35),
            lambda w: w.diagonal(),
        ):
            self.assert_close(view(tiled(x)), view(x), 0)
            self.assert_close(view(tiled(x)).clone(), view(x), 0)
        self.assertEqual(str(tiled(x)), str(x.npu()))

    def test_writes_and_arithmetic(self):
        def write(w):
            w[1] = 7
            w[:, 1:3] = w[:, 3:5].clone()
            return w

        x = small_integers(torch.float16, 17, 35)
        for function in (
            write,
            lambda w: w.copy_(torch.ones(17, 35)),
            lambda w: w.zero_(),
            lambda w: w.add(w, alpha=2),
            lambda w: w.float().sum(0),
            lambda w: torch.cat([w, w]),
            lambda w: w.masked_select(w > 0),
            lambda w: w.isfinite().all().int() + (w > 5).any().int(),
        ):
            self.assert_close(function(tiled(x)), function(x.clone()), 0)

    def test_gelu(self):
        x = torch.randn(17, 35)
        self.assert_close(F.gelu(tiled(x)), F.gelu(x))

    def test_products(self):
        for dtype in FLOATS:
            for k, n in ((35, 17), (1, 5), (5, 1), (32, 16)):
                for function, *shapes in (
                    (F.linear, (3, k), (n, k)),
                    (F.linear, (3, k), (n, k), (n,)),
                    (F.linear, (2, 3, k), (n, k), (n,)),
                    (torch.mm, (3, k), (k, n)),
                    (torch.matmul, (2, 3, k), (k, n)),
                    (torch.matmul, (2, 3, k), (2, k, n)),
                    (torch.bmm, (2, 3, k), (2, k, n)),
                    (lambda x, w: x.bmm(w.mT), (2, 3, k), (2, n, k)),
                ):
                    x, w, *bias = (small_integers(dtype, *shape) for shape in shapes)
                    found = function(x.npu(), tiled(w), *map(on_npu, bias))
                    self.assert_close(found, function(x, w, *bias), 0)

    def test_a_model_with_tiled_weights(self):
        model = nn.Sequential(nn.Linear(35, 17), nn.LayerNorm(17), nn.GELU(), nn.Linear(17, 5))
        x = torch.randn(2, 3, 35)
        moved = on_npu(model).half().requires_grad_(False)
        for layer in moved[::3]:
            layer.weight.data = tiled(layer.weight.data)
        self.assert_close(moved(x.half().npu()).float(), model(x).detach(), 2**-8)

    def test_a_model_whose_images_become_tiled(self):
        model = nn.Sequential(
            nn.Conv2d(3, 5, 3), nn.BatchNorm2d(5), nn.ReLU(), nn.Flatten(), nn.Linear(45, 7)
        )
        model[1].running_mean.normal_()
        model[1].running_var.uniform_(0.5, 2)
        x = torch.randn(2, 3, 5, 5)
        with torch.no_grad():
            found = on_npu(model.eval()).half()(x.half().npu())
            self.assert_close(found.float(), model(x), 2**-8)


if __name__ == "__main__":
    unittest.main()
