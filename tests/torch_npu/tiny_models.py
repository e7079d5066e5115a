"""Transformers' own architectures, with a few random weights."""

import torch
import transformers as hf

hf.logging.set_verbosity_error()

WORDS = 96
# With smaller weights, a model only repeats its last token.
COMMON = dict(initializer_range=0.2, pad_token_id=0, bos_token_id=1, eos_token_id=2)
ENCODER = dict(hidden_size=32, num_hidden_layers=2, num_attention_heads=2, intermediate_size=48)


def gpt2(layers=2, width=32, dropout=0.0):
    # torch_npu computes the fused GELU by erf, whichever kind is asked for. GPT-2 spells its out.
    sizes = dict(vocab_size=WORDS, n_positions=32, n_embd=width, n_layer=layers, n_head=2)
    drops = dict(resid_pdrop=dropout, embd_pdrop=dropout, attn_pdrop=dropout)
    return hf.GPT2LMHeadModel(hf.GPT2Config(**sizes, **drops, **COMMON))


def llama():
    config = hf.LlamaConfig(vocab_size=WORDS, num_key_value_heads=1, **ENCODER, **COMMON)
    return hf.LlamaForCausalLM(config)


def bert():
    return hf.BertForMaskedLM(hf.BertConfig(vocab_size=WORDS, **ENCODER, **COMMON))


def vit():
    config = hf.ViTConfig(image_size=16, patch_size=4, num_labels=5, **ENCODER, **COMMON)
    return hf.ViTForImageClassification(config)


def whisper():
    sizes = dict(vocab_size=WORDS, num_mel_bins=8, d_model=32, max_source_positions=10)
    for side in ("encoder", "decoder"):
        sizes |= {f"{side}_layers": 1, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 48}
    tokens = dict(decoder_start_token_id=1, begin_suppress_tokens=None, max_target_positions=32)
    config = hf.WhisperConfig(init_std=0.2, **sizes, **tokens, **COMMON)
    return hf.WhisperForConditionalGeneration(config)


def resnet(widths=(8, 16)):
    sizes = dict(embedding_size=widths[0], hidden_sizes=list(widths), depths=[1] * len(widths))
    return hf.ResNetForImageClassification(
        hf.ResNetConfig(layer_type="basic", num_labels=5, **sizes)
    )


def text(batch=2, length=8, padding=0):
    """The first sequence is padded on the left."""
    tokens = torch.randint(3, WORDS, (batch, length))
    tokens[0, :padding] = 0
    return dict(input_ids=tokens, attention_mask=(tokens != 0).long())


def pictures(batch=2, side=16):
    return dict(pixel_values=torch.randn(batch, 3, side, side))
