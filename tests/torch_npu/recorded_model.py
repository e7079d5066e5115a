"""Inference, training and a graph, for the tools to record. The argument is LayerNorm's eps."""

import sys

import torch
import torch.nn.functional as F
import torch_npu  # noqa: F401
from torch import nn


class Model(nn.Module):
    def __init__(self, eps):
        super().__init__()
        self.embed, self.norm = nn.Embedding(20, 8), nn.LayerNorm(8, eps)
        self.split, self.drop, self.head = nn.Linear(8, 24), nn.Dropout(0.1), nn.Linear(8, 20)
        self.mix = nn.Sequential(nn.Conv2d(1, 2, 3, padding=1), nn.BatchNorm2d(2), nn.ReLU())

    def forward(self, tokens):
        x = self.embed(tokens)
        query, key, value = self.split(self.norm(x)).chunk(3, -1)
        x = x + self.drop((query @ key.mT).softmax(-1)) @ value
        return self.head(F.max_pool2d(self.mix(x[:, None]), 3, 1, 1).mean(1))


torch.manual_seed(0)
torch.npu.conv.allow_hf32 = False
model, tokens = Model(float(sys.argv[1])).npu(), torch.randint(0, 20, (2, 5)).npu()
with torch.no_grad():
    best = model.eval()(tokens).argmax(-1)
    # The data decides the sizes of these.
    best[tokens > 9].tolist()
    torch.unique(torch.cat([tokens, tokens], 1), dim=1, return_counts=True)[0].tolist()

optimizer = torch.optim.AdamW(model.train().parameters())
scaler = torch.amp.GradScaler("npu", init_scale=256.0)
with torch.autocast("npu"):
    loss = F.cross_entropy(model(tokens).flatten(0, 1), tokens.flatten())
scaler.scale(loss).backward()
scaler.unscale_(optimizer)
nn.utils.clip_grad_norm_(model.parameters(), 1.0)
scaler.step(optimizer)

graph = torch.npu.NPUGraph()
with torch.no_grad(), torch.npu.graph(graph):
    logits = model.eval()(tokens)
tokens.copy_(torch.randint(0, 20, (2, 5)))
graph.replay()
logits.tolist()
