"""Writes resnet50.onnx, labels.txt, cat.jpg and cat.rgb to the current folder."""

from pathlib import Path

import torch
from PIL import Image, ImageOps
from skimage.data import chelsea
from transformers import AutoModelForImageClassification

model = AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
torch.onnx.export(
    model, torch.zeros(1, 3, 224, 224), "resnet50.onnx", input_names=["image"], dynamo=False
)

labels = model.config.id2label
Path("labels.txt").write_text("".join(f"{labels[i]}\n" for i in range(len(labels))), "utf-8")

picture = Image.fromarray(chelsea())  # Or Image.open("yours.jpg").convert("RGB")
picture.save("cat.jpg", quality=95)
Path("cat.rgb").write_bytes(ImageOps.fit(picture, (224, 224)).tobytes())
