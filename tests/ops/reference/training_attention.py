"""The attention that PyTorch trains with, and its gradient."""

import math
from types import SimpleNamespace

import torch
import torch.nn.functional as F

from reference import attention
from reference.attention import NO_WINDOW
from reference.random import mask_bits
from reference.support.calls import INF, NAN, T
from reference.support.departures import gradient_epsilons, operand, weight_errors
from reference.support.dtypes import epsilon, wide
from reference.support.entries import by_name, define
from reference.support.expected import epsilons_for, near

IN_WINDOW, WHOLE, CAUSAL_AT_START, CAUSAL_AT_END, BAND, PREFIX_IN_MASK, PREFIX = range(7)


def in_layout(heads, layout):
    if layout == "SBH":
        return attention.in_layout(heads, "BSH").transpose(0, 1)
    return attention.in_layout(heads, layout)


def as_heads(tensor, layout, count):
    if layout == "SBH":
        return attention.as_heads(tensor.transpose(0, 1), "BSH", count)
    return attention.as_heads(tensor, layout, count)


def hidden_by(a, shape):
    queries, keys = shape[2:]
    hidden, mode = torch.zeros(shape, dtype=torch.bool), a.sparseMode
    if a.attenMask is None:
        return hidden
    if mode in (IN_WINDOW, WHOLE, PREFIX_IN_MASK):
        hidden = a.attenMask.bool().expand(shape)
    ahead = torch.arange(keys) - torch.arange(queries)[:, None]
    if mode not in (IN_WINDOW, CAUSAL_AT_START):
        ahead -= keys - queries
    if mode in (IN_WINDOW, BAND):
        return hidden | (ahead > a.nextTokens) | (-ahead > a.preTokens)
    if mode == PREFIX:
        return (ahead > 0) & (torch.arange(keys) >= torch.tensor(a.prefix).reshape(-1, 1, 1, 1))
    return hidden if mode in (WHOLE, PREFIX_IN_MASK) else hidden | (ahead > 0)


class Scores:
    """In float64, with a key head for each query head. `leaves` are the inputs of autograd."""

    def __init__(self, a):
        self.leaves = [wide(x) for x in (a.query, a.key, a.value, a.pse) if x is not None]
        self.leaves = [x.detach().requires_grad_() for x in self.leaves]
        query, key, value, *pse = self.leaves
        layout, self.scale = a.inputLayout, operand(a.scale, torch.float32)
        self.q = as_heads(query, layout, a.headNum)
        count = key.size(layout.index("N")) if "N" in layout else key.size(2) // self.q.size(3)
        if count == 0:
            raise RuntimeError("key has no head")
        self.k, self.v = (
            as_heads(x, layout, count).repeat_interleave(a.headNum // count, 1)
            for x in (key, value)
        )
        products = self.q @ self.k.mT
        self.bias = pse[0].expand(products.shape) if pse else torch.zeros_like(products)
        hidden = hidden_by(a, products.shape)
        self.values = ((products + self.bias) * self.scale).masked_fill(hidden, -math.inf)
        self.kept = torch.ones_like(products)
        if a.keepProb < 1:
            self.kept = mask_bits(a.dropMask, products.shape).double() / (a.keepProb or math.inf)
        # The rounding of a score is a relative error of its weight.
        sizes = (self.q.abs() @ self.k.abs().mT + self.bias.abs().nan_to_num(0, 0)) * self.scale
        self.growth = 1 + F.pad(sizes, (0, 1)).amax(-1, True).detach()
        self.epsilons = epsilons_for(self.k.size(2) + self.k.size(3))

    def statistics(self):
        greatest = F.pad(self.values, (0, 1), value=-math.inf).amax(-1, True)
        return greatest, self.exponentials(greatest).sum(-1, True)

    def exponentials(self, greatest):
        return (self.values - greatest.masked_fill(greatest.isneginf(), 0)).exp()

    def weights(self, greatest, total):
        return self.exponentials(greatest) / total.masked_fill(total == 0, math.inf)


@torch.no_grad()
def forward(**given):
    a = SimpleNamespace(**given)
    s, dtype = Scores(a), a.query.dtype
    greatest, total = s.statistics()
    weights = s.values.softmax(-1).masked_fill(total == 0, 0)
    errors = weights * s.growth + weight_errors(weights, dtype) / (s.epsilons * epsilon(dtype))
    out, size = (weights * s.kept) @ s.v, (errors * s.kept) @ s.v.abs()
    statistics = [
        near(value.expand(-1, -1, -1, 8), torch.float32, scale.expand(-1, -1, -1, 8), s.epsilons)
        for value, scale in ((greatest, s.growth), (total, total * s.growth))
    ]
    out = near(in_layout(out, a.inputLayout), dtype, in_layout(size, a.inputLayout), s.epsilons)
    return *statistics, None, out


def backward(**given):
    """The statistics and the result are taken as given, since they may be those of more keys."""
    a = SimpleNamespace(**given)
    s, dtype = Scores(a), a.query.dtype
    dy, out = (as_heads(wide(x), a.inputLayout, a.headNum) for x in (a.dy, a.attentionIn))
    greatest, total = (wide(x)[..., :1] for x in (a.softmaxMax, a.softmaxSum))
    weights = s.weights(greatest, total)
    # The second term stands for the dependence of `total` on the scores.
    loss = ((weights * s.kept) @ s.v * dy).sum() - (weights * (dy * out).sum(-1, True)).sum()
    gradients = torch.autograd.grad(loss, s.leaves, retain_graph=True)

    epsilons = s.epsilons + epsilons_for(s.q.shape[:3].numel())
    with torch.no_grad():
        errors = weights * (s.growth + gradient_epsilons(dtype) / epsilons)
        spread = dy.abs() @ s.v.abs().mT * s.kept + (dy * out).abs().sum(-1, True)
        of_scores = errors * spread * s.scale
        sizes = [of_scores @ s.k.abs(), of_scores.mT @ s.q.abs(), (errors * s.kept).mT @ dy.abs()]
    count = len(s.leaves)
    sizes = torch.autograd.grad(
        [s.q, s.k, s.v, s.bias][:count], s.leaves, [*sizes, of_scores][:count]
    )
    results = [near(x, dtype, size, epsilons) for x, size in zip(gradients, sizes, strict=True)]
    return (*results, None)[:4]


def forward_arguments(d):
    batch, key_heads, group = d.pick(1, 2, 3), d.pick(1, 2), d.pick(1, 1, 2, 3)
    queries, keys = d.pick(1, 2, 3, 7, 17), d.pick(1, 2, 5, 8, 17, 33, 70)
    size = d.pick(1, 8, 16, 24, 64)
    if d.chance(0.15):
        batch, queries, keys = d.pick((2, 300, 270), (1, 520, 9), (1, 2, 600), (0, 2, 3), (2, 3, 0))
        size = min(size, 8)
    layout, heads = d.pick("BSH", "SBH", "BSND", "BNSD"), key_heads * group
    mode, keep = d.pick(0, 0, *range(7)), d.pick(1.0, 1.0, 1.0, 0.9, 0.5)

    def tokens(count, length, size):
        return in_layout(d.finite([batch, count, length, size]), layout)

    def per_score():
        rows = [d.pick(1, queries, queries), d.pick(1, *[keys] * 7)]
        return rows if d.chance(0.2) else [d.pick(1, batch), d.pick(1, heads), *rows]

    def window():
        return d.pick(NO_WINDOW, NO_WINDOW, 0, d.integer(-3, max(queries, keys)))

    shape = per_score()
    pse = d.finite(shape).masked_fill(d.tensor(shape, torch.bool) & d.chance(0.3), -math.inf)
    is_fixed = mode not in (IN_WINDOW, WHOLE, PREFIX_IN_MASK)
    length = -(-batch * heads * queries * keys // 8) + d.pick(0, 16)
    return {
        "query": tokens(heads, queries, size),
        "key": tokens(key_heads, keys, size),
        "value": tokens(key_heads, keys, d.pick(size, size, 5)),
        "pse": pse if d.chance(0.35) else None,
        "dropMask": d.indices([length], 256, dtype=torch.uint8) if keep < 1 else None,
        "attenMask": d.maybe(torch.ones(8, 8).triu(1).bool() if is_fixed else d.mask(per_score())),
        "prefix": d.integers(batch, 0, keys) if mode == PREFIX else None,
        "scale": d.pick(size**-0.5, 0.05),
        "keepProb": keep,
        "preTokens": window(),
        "nextTokens": window(),
        "headNum": heads,
        "inputLayout": layout,
        "innerPrecise": d.pick(0, 2),
        "sparseMode": mode,
    }


def with_results(given, dtype=None):
    greatest, total, _, out = forward(**given)
    results = {"softmaxMax": greatest, "softmaxSum": total, "attentionIn": out}
    return given | {name: x.value.to(dtype or x.dtype) for name, x in results.items()}


def backward_arguments(d):
    given = with_results(forward_arguments(d))
    return given | {"dy": d.finite(list(given["attentionIn"].shape))}


def agrees_with_pytorch():
    q, k, v, dy, pse = torch.arange(180.0, dtype=torch.float64).sin().reshape(5, 1, 4, 3, 3)
    leaves = [x.requires_grad_() for x in (q.clone(), k[:, :2].clone(), v[:, :2].clone(), pse + 0)]
    triangle = torch.ones(3, 3).triu(1).bool()
    bias = (leaves[3] / 2).masked_fill(triangle, -math.inf)
    out = F.scaled_dot_product_attention(*leaves[:3], bias, scale=0.5, enable_gqa=True)
    given = dict(zip(("query", "key", "value", "pse"), leaves, strict=True))
    given |= dict(attenMask=triangle, sparseMode=2, scale=0.5, keepProb=1)
    given = with_results(given | dict(headNum=4, inputLayout="BNSD"), torch.float64)
    found = [given["attentionIn"], *(each.value for each in backward(**given, dy=dy))]
    return all(map(torch.allclose, found, [out, *torch.autograd.grad(out, leaves, dy)]))


assert agrees_with_pytorch()


def stored(layout, heads, queries, keys, key_heads=None, batch=1, **rest):
    """A call of the operator, and one of its gradient."""

    def tokens(count, length, size=2):
        shape = in_layout(torch.empty(batch, count, length, size), layout).shape
        return T(*shape, least=-2, most=2)

    call = dict(query=tokens(heads, queries), key=tokens(key_heads or heads, keys))
    call |= dict(value=tokens(key_heads or heads, keys, 3), scale=0.25, keepProb=1.0)
    call |= dict(preTokens=NO_WINDOW, nextTokens=NO_WINDOW, headNum=heads, inputLayout=layout)
    rows, out = (batch, heads, queries, 8), tokens(heads, queries, 3)
    results = dict(softmaxMax=T(*rows, type="f32", least=2), dy=out, attentionIn=out)
    results |= dict(softmaxSum=T(*rows, type="f32", least=1))
    return call | rest | dict(softmaxMax="f32", softmaxSum="f32"), call | rest | results


fixed = dict(attenMask=T(values=[[0, 1], [0, 0]], type="bool"))
blind = dict(attenMask=T(values=[[0, 1, 0], [1, 1, 1]], type="u8"))
calls = [
    stored("BNSD", 2, 2, 3, 1),
    stored("BSH", 2, 2, 3, 1, pse=T(1, 2, 2, 3)),
    stored("SBH", 1, 2, 3, batch=2, pse=T(1, 1, 2, 3, special=(-INF,)), **blind),
    stored("BSND", 2, 2, 3, pse=T(1, 1, 1, 3), keepProb=0.5, dropMask=T(2, type="u8", most=255)),
    stored("BNSD", 1, 2, 3, sparseMode=WHOLE, nextTokens=0, **blind),
    stored("BNSD", 1, 2, 3, nextTokens=1, **blind),
    stored("BNSD", 1, 2, 3, sparseMode=CAUSAL_AT_START, nextTokens=0),
    *(stored("BNSD", 1, *s, sparseMode=m, **fixed) for m in (2, 3) for s in ((2, 3), (3, 2))),
    stored("BNSD", 1, 3, 5, sparseMode=BAND, preTokens=1, nextTokens=0, **fixed),
    stored("BNSD", 1, 3, 3, batch=2, sparseMode=PREFIX, prefix=[2, 0], **fixed),
    stored("BNSD", 1, 2, 3, pse=T(values=[[0, 1, 2], [NAN] * 3])),
    stored("BNSD", 1, 0, 3),
    stored("BNSD", 1, 2, 0),
]
for name, function, draw, side in (
    ("FlashAttentionScore", forward, forward_arguments, 0),
    ("FlashAttentionScoreGrad", backward, backward_arguments, 1),
):
    define(name, by_name(name, function), draw, [each[side] for each in calls], "rounds twice")
