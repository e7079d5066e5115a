"""Training with AdamW, clipping and mixed precision follows the loss of PyTorch's CPU."""

import copy
import unittest

import tiny_models as tiny
import torch
from harness import NpuTest, on_npu


def train(model, batch, steps, precision=None):
    """Gives each step's loss."""
    device = model.device.type
    optimizer = torch.optim.AdamW(model.train().parameters(), lr=2e-3)
    scales = precision == torch.float16
    scaler = torch.amp.GradScaler(device, init_scale=256.0, growth_interval=8, enabled=scales)
    losses = []
    for _ in range(steps):
        optimizer.zero_grad()
        with torch.autocast(device, precision, enabled=precision is not None):
            loss = model(**batch).loss
        scaler.scale(loss).backward()
        scaler.unscale_(optimizer)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        scaler.step(optimizer)
        scaler.update()
        losses.append(loss.detach().float())
    return torch.stack(losses)


def labelled_text(*sizes):
    batch = tiny.text(*sizes)
    return batch | dict(labels=batch["input_ids"])


def labelled_pictures(batch, side):
    return tiny.pictures(batch, side) | dict(labels=torch.arange(batch) % 5)


class TrainingTest(NpuTest):
    def check(self, model, batch, precision=None, steps=20):
        """The CPU always trains in float32."""
        tolerance = {None: 1e-3, torch.float16: 1e-2, torch.bfloat16: 3e-2}[precision]
        expected = train(copy.deepcopy(model), batch, steps)
        # A model that learns nothing must be well outside the tolerance.
        self.assertLess(expected[-1], expected[0] * (1 - 3 * tolerance))
        self.assert_close(
            train(on_npu(model), on_npu(batch), steps, precision), expected, tolerance
        )


class Models(TrainingTest):
    def test_gpt2(self):
        self.check(tiny.gpt2(), labelled_text())

    def test_gpt2_in_float16(self):
        self.check(tiny.gpt2(), labelled_text(), torch.float16)

    def test_llama_in_bfloat16(self):
        self.check(tiny.llama(), labelled_text(), torch.bfloat16)

    def test_vit(self):
        self.check(tiny.vit(), labelled_pictures(4, 16))

    def test_resnet(self):
        self.check(tiny.resnet(), labelled_pictures(8, 32))

    def test_resnet_in_float16(self):
        self.check(tiny.resnet(), labelled_pictures(8, 32), torch.float16)

    def test_dropout_learns_and_repeats_with_its_seed(self):
        model, batch = tiny.gpt2(dropout=0.1), on_npu(labelled_text())
        runs = []
        for seed in (1, 1, 2):
            torch.manual_seed(seed)
            runs.append(train(on_npu(model), batch, 20).tolist())
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])
        self.assertLess(runs[0][-1], 0.8 * runs[0][0])


class Gradients(NpuTest):
    def test_group_norm(self):
        """Without aclnnGroupNormBackward, torch_npu gives a variance where 1 / std is expected."""
        for affine in (True, False):
            layer = torch.nn.GroupNorm(2, 6, affine=affine)
            for parameter in layer.parameters():
                torch.nn.init.normal_(parameter)
            x, gradient = 3 * torch.randn(2, 6, 3, 4), torch.randn(2, 6, 3, 4)
            results = []
            for each, values, given in (layer, x, gradient), map(on_npu, (layer, x, gradient)):
                leaves = [values.requires_grad_(), *each.parameters()]
                results.append(torch.autograd.grad(each(values), leaves, given))
            for expected, actual in zip(*results, strict=True):
                self.assert_close(actual, expected)


class Smallest(TrainingTest):
    def test_gpt2(self):
        self.check(tiny.gpt2(layers=1, width=16), labelled_text(1, 4), torch.float16, steps=5)

    def test_resnet(self):
        self.check(tiny.resnet([4]), labelled_pictures(2, 16), torch.float16, steps=5)


if __name__ == "__main__":
    unittest.main()
