"""Recurrent layers and their gradients. Only nn.LSTM in FLOAT or FLOAT16 uses aclnn alone."""

import unittest

import torch
from harness import NpuTest, on_npu
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


def flat(results):
    return [results] if torch.is_tensor(results) else [x for each in results for x in flat(each)]


def whole(layer, x):
    return flat(layer(x))


def step_by_step(cell, x):
    state = None
    for each in x:
        state = cell(each, state)
    return flat(state)


def packed(layer, x):
    """torch_npu has no gradient for the packing, and its aclop path none for a reversed h_n."""
    y, states = layer(pack_padded_sequence(x.detach(), [3, 5, 2], enforce_sorted=False))
    return [pad_packed_sequence(y)[0], *(each.detach() for each in states)]


class Layers(NpuTest):
    def assert_trains_alike(self, layer, run=whole, dtype=torch.float32, tolerance=1e-5):
        layer, x = layer.to(dtype).float(), torch.randn(5, 3, 4).to(dtype).float()

        def results(layer, x):
            outputs = run(layer, x.requires_grad_())
            sum(each.float().square().sum() for each in outputs).backward()
            found = [*outputs, x.grad, *(each.grad for each in layer.parameters())]
            with torch.no_grad():
                found += run(layer.eval(), x)
            return [each.detach().float() for each in found if each is not None]

        actual = results(on_npu(layer).to(dtype), x.npu().to(dtype))
        for got, expected in zip(actual, results(layer, x), strict=True):
            self.assert_close(got, expected, tolerance)

    def test_lstm(self):
        self.assert_trains_alike(nn.LSTM(4, 6))
        self.assert_trains_alike(nn.LSTM(4, 6, 3, bidirectional=True, batch_first=True))
        self.assert_trains_alike(nn.LSTM(4, 6, 2, bidirectional=True), packed)
        self.assert_trains_alike(nn.LSTM(4, 6, bias=False), whole, torch.float16, 2**-8)

    def test_lstm_in_bf16(self):
        for run in (whole, packed):
            layer = nn.LSTM(4, 6, 2, bidirectional=True)
            self.assert_trains_alike(layer, run, torch.bfloat16, 2**-5)

    def test_under_autocast(self):
        for layer in (nn.LSTM(4, 6), nn.GRU(4, 6)):

            def run(layer, x):
                with torch.autocast("npu"):
                    return whole(layer, x.half() if x.is_npu else x)

            self.assert_trains_alike(layer, run, tolerance=2**-8)

    def test_lstm_cell(self):
        self.assert_trains_alike(nn.LSTMCell(4, 6), step_by_step)
        self.assert_trains_alike(nn.LSTMCell(4, 1, bias=False), step_by_step)

    def test_gru(self):
        self.assert_trains_alike(nn.GRU(4, 6))
        self.assert_trains_alike(nn.GRU(4, 6, 2, bias=False, bidirectional=True, batch_first=True))

    def test_lstm_dropout_has_the_gradient_of_its_mask(self):
        """The second layer passes its input on, so a zero in the output shows a dropped element."""
        layer = nn.LSTM(4, 16, 2, bias=False, dropout=0.5)
        with torch.no_grad():
            layer.weight_hh_l1.zero_()
            layer.weight_ih_l1.zero_()[32:48] = torch.eye(16)
        layer = layer.npu()
        y = layer(torch.randn(1, 1, 4).npu())[0]
        y.sum().backward()
        is_kept = y.flatten().cpu() != 0
        self.assertTrue(0 < is_kept.sum() < 16)
        self.assertTrue(torch.equal(layer.weight_ih_l0.grad.cpu()[32:48, 0] != 0, is_kept))


if __name__ == "__main__":
    unittest.main()
