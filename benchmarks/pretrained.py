#!/usr/bin/env python3
"""Six pretrained models, as PyTorch modules and as ONNX files in the user's cache folder.

Run it with the Python of scripts/models-python.sh, to export them ahead of their use.
"""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "acl-shim/models")
TEXT = "The cat sat on the warm roof, and watched the boats come slowly into the harbour. " * 20
TOKENS = 128


def picture(hub_name: str, **options: Any) -> dict[str, Any]:
    from skimage.data import chelsea
    from transformers import AutoImageProcessor

    prepare = AutoImageProcessor.from_pretrained(hub_name, **options)
    return {"pixel_values": prepare(chelsea(), return_tensors="pt").pixel_values}


def tokens(hub_name: str) -> dict[str, Any]:
    from transformers import AutoTokenizer

    ids = AutoTokenizer.from_pretrained(hub_name)(TEXT, return_tensors="pt").input_ids[:, :TOKENS]
    mask = ids.new_ones(ids.shape)
    mask[:, -8:] = 0  # Padding, without which the export would drop the mask.
    return {"input_ids": ids, "attention_mask": mask}


def classifier(hub_name: str) -> tuple[Any, dict[str, Any]]:
    from transformers import AutoModelForImageClassification

    return AutoModelForImageClassification.from_pretrained(hub_name), picture(hub_name)


def detector(hub_name: str) -> tuple[Any, dict[str, Any]]:
    """Its ResNet is timm's, which needs torchvision. So the one in transformers serves."""
    import transformers
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    def renamed(key: str) -> str:
        key = re.sub(r"model\.(conv|bn)1\.", r"model.embedder.embedder.<\1>.", key)
        key = re.sub(
            r"model\.layer(\d)", lambda m: f"model.encoder.stages.{int(m[1]) - 1}.layers", key
        )
        key = re.sub(r"\.(conv|bn)(\d)\.", lambda m: f".layer.{int(m[2]) - 1}.<{m[1]}>.", key)
        key = key.replace("downsample.0", "shortcut.<conv>").replace(
            "downsample.1", "shortcut.<bn>"
        )
        return key.replace("<conv>", "convolution").replace("<bn>", "normalization")

    config = transformers.DetrConfig.from_pretrained(hub_name)
    config.use_timm_backbone = config.use_pretrained_backbone = False
    config.backbone = config.backbone_kwargs = None
    config.backbone_config = transformers.ResNetConfig(out_features=["stage4"])
    model = transformers.DetrForObjectDetection(config)
    weights = load_file(hf_hub_download(hub_name, "model.safetensors"))
    model.load_state_dict({renamed(k): v for k, v in weights.items() if "num_batches" not in k})
    return model, picture(hub_name, size={"height": 480, "width": 640})


def text_encoder(hub_name: str) -> tuple[Any, dict[str, Any]]:
    from transformers import AutoModel

    return AutoModel.from_pretrained(hub_name), tokens(hub_name)


def language_model(hub_name: str) -> tuple[Any, dict[str, Any]]:
    from transformers import AutoModelForCausalLM

    return AutoModelForCausalLM.from_pretrained(hub_name, use_cache=False), tokens(hub_name)


def speech_encoder(hub_name: str) -> tuple[Any, dict[str, Any]]:
    from transformers import AutoFeatureExtractor, AutoModel

    seconds = np.arange(30 * 16000) / 16000
    sound = np.sin(400 * seconds**2) * np.sin(9 * seconds) / 4
    prepare = AutoFeatureExtractor.from_pretrained(hub_name)
    inputs = prepare(sound, sampling_rate=16000, return_tensors="pt")
    return AutoModel.from_pretrained(hub_name).encoder, dict(inputs)


class Source(NamedTuple):
    hub_name: str
    load: Callable[[str], tuple[Any, dict[str, Any]]]
    outputs: tuple[str, ...]
    opset: int  # Below 17, a layer norm is written as its parts.


MODELS = {
    "resnet-50": Source("microsoft/resnet-50", classifier, ("logits",), 11),
    "vit": Source("google/vit-base-patch16-224", classifier, ("logits",), 17),
    "detr": Source("facebook/detr-resnet-50", detector, ("logits", "pred_boxes"), 14),
    "minilm": Source(
        "sentence-transformers/all-MiniLM-L6-v2", text_encoder, ("last_hidden_state",), 14
    ),
    "distilgpt2": Source("distilbert/distilgpt2", language_model, ("logits",), 17),
    "whisper": Source("openai/whisper-tiny", speech_encoder, ("last_hidden_state",), 17),
}


def module(name: str) -> tuple[Any, dict[str, Any]]:
    """A module from tensors to tensors, and its inputs."""
    import torch

    source = MODELS[name]
    model, inputs = source.load(source.hub_name)

    class Plain(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *tensors: Any) -> tuple[Any, ...]:
            result = self.model(**dict(zip(inputs, tensors, strict=True)))
            return tuple(result[output] for output in source.outputs)

    plain = Plain()
    plain.model = model
    return plain.eval().requires_grad_(False), inputs


def exported(name: str) -> tuple[Path, dict[str, Any]]:
    """The ONNX file, and its inputs as arrays. A text model takes any batch and length."""
    path, inputs_path = CACHE / f"{name}.onnx", CACHE / f"{name}.npz"
    if not (path.exists() and inputs_path.exists()):
        import torch

        print(f"Exporting {MODELS[name].hub_name} to {path}", file=sys.stderr)
        model, inputs = module(name)
        CACHE.mkdir(parents=True, exist_ok=True)
        varying = {0: "batch", 1: "tokens"} if "input_ids" in inputs else {}
        unfinished = path.with_suffix(".part")
        torch.onnx.export(
            model,
            tuple(inputs.values()),
            str(unfinished),
            input_names=list(inputs),
            output_names=list(MODELS[name].outputs),
            dynamic_axes=dict.fromkeys(inputs, varying),
            opset_version=MODELS[name].opset,
            dynamo=False,
        )
        np.savez(inputs_path, **{key: value.numpy() for key, value in inputs.items()})
        unfinished.replace(path)
    return path, dict(np.load(inputs_path))


def input_shape_flag(inputs: dict[str, Any]) -> str:
    shapes = (f"{name}:{','.join(map(str, array.shape))}" for name, array in inputs.items())
    return "--input_shape=" + ";".join(shapes)


if __name__ == "__main__":
    for each in sys.argv[1:] or MODELS:
        print(exported(each)[0])
