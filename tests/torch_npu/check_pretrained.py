"""Six pretrained models against PyTorch's CPU. The first run downloads 1.6 GB from Hugging Face."""

import os
import unittest

os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"

import torch
import transformers as hf
from harness import NpuTest

hf.logging.set_verbosity_error()


def load(kind, name):
    return kind.from_pretrained(name, dtype=torch.float32)


def tokenized(name, text):
    return dict(hf.AutoTokenizer.from_pretrained(name)(text, return_tensors="pt"))


class Pretrained(NpuTest):
    def check_language_model(self, name):
        model, text = load(hf.AutoModelForCausalLM, name), tokenized(name, "Once upon a time, a")
        self.assert_same_output(model, text)
        self.assert_same_tokens(model, text, 16)

    def check_classifier(self, name):
        pictures = dict(pixel_values=torch.randn(1, 3, 224, 224))
        self.assert_same_output(load(hf.AutoModelForImageClassification, name), pictures)

    def test_distilgpt2(self):
        self.check_language_model("distilbert/distilgpt2")

    def test_smollm2(self):
        self.check_language_model("HuggingFaceTB/SmolLM2-135M-Instruct")

    def test_bert(self):
        name = "google-bert/bert-base-uncased"
        text = tokenized(name, "The capital of France is [MASK].")
        self.assert_same_output(load(hf.AutoModelForMaskedLM, name), text)

    def test_vit(self):
        self.check_classifier("google/vit-base-patch16-224")

    def test_resnet(self):
        self.check_classifier("microsoft/resnet-18")

    def test_whisper(self):
        model = load(hf.WhisperForConditionalGeneration, "openai/whisper-tiny")
        sound = dict(input_features=torch.randn(1, 80, 3000) / 2)
        start = torch.tensor([[model.config.decoder_start_token_id]])
        self.assert_same_output(model, sound | dict(decoder_input_ids=start))
        self.assert_same_tokens(model, sound | dict(language="en"), 8)


if __name__ == "__main__":
    unittest.main()
