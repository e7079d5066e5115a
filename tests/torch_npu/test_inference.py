"""Tiny models give the outputs and the greedy tokens of PyTorch's CPU."""

import unittest

import tiny_models as tiny
import torch
from harness import NpuTest


class Models(NpuTest):
    def check_language_model(self, model):
        self.assert_same_output(model, tiny.text())
        for padding in (0, 3):
            tokens = self.assert_same_tokens(model, tiny.text(padding=padding), 12)
            self.assertGreater(len(tokens[:, -12:].unique()), 4)

    def test_gpt2(self):
        self.check_language_model(tiny.gpt2())

    def test_llama(self):
        self.check_language_model(tiny.llama())

    def test_bert(self):
        self.assert_same_output(tiny.bert(), tiny.text(padding=3))

    def test_vit(self):
        self.assert_same_output(tiny.vit(), tiny.pictures())

    def test_whisper(self):
        model, sound = tiny.whisper(), dict(input_features=torch.randn(2, 8, 20))
        self.assert_same_output(model, sound | dict(decoder_input_ids=tiny.text()["input_ids"]))
        self.assert_same_tokens(model, sound, 8)

    def test_resnet(self):
        self.assert_same_output(tiny.resnet(), tiny.pictures(side=32))


class Smallest(NpuTest):
    def test_gpt2(self):
        self.assert_same_tokens(tiny.gpt2(layers=1, width=16), tiny.text(1, 4), 4)

    def test_resnet(self):
        self.assert_same_output(tiny.resnet([4]), tiny.pictures())

    def test_resnet_in_hf32(self):
        torch.npu.conv.allow_hf32 = True
        self.assert_same_output(tiny.resnet([4]), tiny.pictures(), 2**-10)


if __name__ == "__main__":
    unittest.main()
