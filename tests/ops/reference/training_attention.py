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
from reference.support.table import OPERATORS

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
    """In float64, with a key head for each query head. `leaves` are autograd's, by gradient."""

    def __init__(self, a):
        inputs = dict(dq=a.query, dk=a.key, dv=a.value, dpse=a.pse, dsink=getattr(a, "sink", None))
        self.leaves = {
            name: wide(x).detach().requires_grad_() for name, x in inputs.items() if x is not None
        }
        query, key, value, pse, sink = map(self.leaves.get, inputs)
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
        self.bias = torch.zeros_like(products) if pse is None else pse.expand(products.shape)
        sink = torch.tensor([-math.inf], dtype=torch.float64) if sink is None else sink
        self.sink = sink[:, None, None].expand(*products.shape[:3], 1)
        hidden = hidden_by(a, products.shape)
        values = ((products + self.bias) * self.scale).masked_fill(hidden, -math.inf)
        self.values = torch.cat([values, self.sink], -1)
        self.kept = torch.ones_like(products)
        if a.keepProb < 1:
            first = getattr(a, "firstBit", 0)
            bits = mask_bits(a.dropMask, torch.Size([first + products.numel()]))[first:]
            self.kept = bits.reshape(products.shape).double() / (a.keepProb or math.inf)
        # The rounding of a score is a relative error of its weight.
        sizes = (self.q.abs() @ self.k.abs().mT + self.bias.abs().nan_to_num(0, 0)) * self.scale
        self.growth = (
            1 + torch.cat([sizes, self.sink.abs().nan_to_num(0, 0)], -1).amax(-1, True).detach()
        )
        self.epsilons = epsilons_for(self.k.size(2) + self.k.size(3))

    def statistics(self):
        greatest = self.values.amax(-1, True)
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
    weights = s.values.softmax(-1).masked_fill(total == 0, 0)[..., :-1]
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
    with_sink = s.weights(greatest, total)
    weights = with_sink[..., :-1]
    # The second term stands for the dependence of `total` on the scores.
    loss = ((weights * s.kept) @ s.v * dy).sum() - (with_sink * (dy * out).sum(-1, True)).sum()
    leaves = list(s.leaves.values())
    gradients = torch.autograd.grad(loss, leaves, retain_graph=True)

    epsilons = s.epsilons + epsilons_for(s.q.shape[:3].numel())
    with torch.no_grad():
        errors = weights * (s.growth + gradient_epsilons(dtype) / epsilons)
        spread = dy.abs() @ s.v.abs().mT * s.kept + (dy * out).abs().sum(-1, True)
        of_scores = errors * spread * s.scale
        sizes = [of_scores @ s.k.abs(), of_scores.mT @ s.q.abs(), (errors * s.kept).mT @ dy.abs()]
        sizes += [of_scores, with_sink[..., -1:] * s.growth * (dy * out).abs().sum(-1, True)]
    pairs = zip([s.q, s.k, s.v, s.bias, s.sink], sizes, strict=True)
    used, sizes = zip(*[pair for pair in pairs if pair[0].requires_grad], strict=True)
    sizes = torch.autograd.grad(used, leaves, sizes)
    return {
        name: near(x, torch.float32 if name == "dsink" else dtype, size, epsilons)
        for name, x, size in zip(s.leaves, gradients, sizes, strict=True)
    }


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
        "sink": d.maybe(d.uniform([heads], -3, 3, torch.float32)),
        "pseType": 1,
    }


def with_results(given, dtype=None, function=forward):
    greatest, total, _, out = function(**given)
    results = {"softmaxMax": greatest, "softmaxSum": total, "attentionIn": out}
    return given | {name: x.value.to(dtype or x.dtype) for name, x in results.items()}


def define_both(names, of_forward, of_backward, draw, calls):
    """A version of the operator, and its gradient. It lacks some of the arguments of `draw`."""
    name, gradient = names
    own = {each.name for each in OPERATORS[f"aclnn{name}"].inputs}
    outputs = [each.name for each in OPERATORS[f"aclnn{gradient}"].written]

    def draw_gradient(d):
        given = with_results({x: y for x, y in draw(d).items() if x in own}, function=of_forward)
        return given | {"dy": d.finite(list(given["attentionIn"].shape))}

    function = by_name(gradient, lambda **given: tuple(map(of_backward(**given).get, outputs)))
    define(name, by_name(name, of_forward), draw, [each[0] for each in calls], "rounds twice")
    define(gradient, function, draw_gradient, [each[1] for each in calls], "rounds twice")


def agrees_with_pytorch():
    q, k, v, dy, pse = torch.arange(180.0, dtype=torch.float64).sin().reshape(5, 1, 4, 3, 3)
    leaves = [x.requires_grad_() for x in (q.clone(), k[:, :2].clone(), v[:, :2].clone(), pse + 0)]
    triangle = torch.ones(3, 3).triu(1).bool()
    bias = (leaves[3] / 2).masked_fill(triangle, -math.inf)
    out = F.scaled_dot_product_attention(*leaves[:3], bias, scale=0.5, enable_gqa=True)
    given = dict(zip(("query", "key", "value", "pse"), leaves, strict=True))
    given |= dict(attenMask=triangle, sparseMode=2, scale=0.5, keepProb=1)
    given = with_results(given | dict(headNum=4, inputLayout="BNSD"), torch.float64)
    found = [given["attentionIn"], *(each.value for each in backward(**given, dy=dy).values())]
    return all(map(torch.allclose, found, [out, *torch.autograd.grad(out, leaves, dy)]))


assert agrees_with_pytorch()


def both_calls(call, rows, out):
    results = dict(softmaxMax=T(*rows, type="f32", least=2), dy=out, attentionIn=out)
    results |= dict(softmaxSum=T(*rows, type="f32", least=1))
    results |= dict(dsink="f32") if "sink" in call else {}
    return call | dict(softmaxMax="f32", softmaxSum="f32"), call | results


def stored(layout, heads, queries, keys, key_heads=None, batch=1, **rest):
    """A call of the operator, and one of its gradient."""

    def tokens(count, length, size=2):
        shape = in_layout(torch.empty(batch, count, length, size), layout).shape
        return T(*shape, least=-2, most=2)

    call = dict(query=tokens(heads, queries), key=tokens(key_heads or heads, keys))
    call |= dict(value=tokens(key_heads or heads, keys, 3), scale=0.25, keepProb=1.0)
    call |= dict(preTokens=NO_WINDOW, nextTokens=NO_WINDOW, headNum=heads, inputLayout=layout)
    return both_calls(call | rest, (batch, heads, queries, 8), tokens(heads, queries, 3))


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
versions = {
    "": calls,
    "V2": [stored("BSH", 2, 2, 3, 1, pse=T(1, 2, 2, 3), pseType=1, qStartIdx=[0])],
    "V3": [stored("BSND", 2, 2, 3, sink=T(2, type="f32"), pseType=1, **blind)],
}
for version, calls in versions.items():
    names = f"FlashAttentionScore{version}", f"FlashAttentionScoreGrad{version}"
    define_both(names, forward, backward, forward_arguments, calls)
