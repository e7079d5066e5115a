"""Attention for inference."""

import itertools
import math
from types import SimpleNamespace

import torch
import torch.nn.functional as F

from reference.support.calls import INF, NAN, T
from reference.support.departures import operand, weight_errors
from reference.support.dtypes import epsilon, wide
from reference.support.entries import by_name, define
from reference.support.expected import Undefined, epsilons_for, near

NO_WINDOW = 2**31 - 1
CAUSAL = 3


def in_layout(heads, layout):
    """From [batch, heads, tokens, size]."""
    if layout == "BNSD":
        return heads
    tokens = heads.transpose(1, 2)
    return tokens.flatten(2) if layout == "BSH" else tokens[0] if layout == "TND" else tokens


def as_heads(tensor, layout, count):
    if layout == "BSH":
        tensor = tensor.unflatten(2, (count, tensor.size(2) // count))
    heads = tensor if layout == "BNSD" else tensor.transpose(1, 2)
    if heads.dim() != 4 or heads.size(1) != count:
        raise RuntimeError(f"{count} heads are expected")
    return heads


def attend(q, k, v, bias, scale):
    """Gives the result and the log of the sums, each with the magnitude of its error."""
    if not q.size(0) == k.size(0) == v.size(0) or k.size(2) != v.size(2):
        raise RuntimeError("the sequences and keys do not match")
    k, v = (wide(each).repeat_interleave(q.size(1) // k.size(1), 1) for each in (k, v))
    dtype, q, scale = q.dtype, wide(q), operand(scale, torch.float32)
    scores = q @ k.mT * scale + bias
    is_blind = scores.isneginf().all(-1, True)
    value = F.scaled_dot_product_attention(q, k, v, bias, scale=scale).masked_fill(is_blind, 0)
    # The rounding of a score is a relative error of its weight.
    sizes = q.abs() @ k.abs().mT * scale + bias.abs().nan_to_num(0, 0)
    growth = 1 + F.pad(sizes, (0, 1)).amax(-1, True)
    weights, unit = scores.softmax(-1), epsilons_for(k.size(2)) * epsilon(dtype)
    size = (weights * growth + weight_errors(weights, dtype) / unit) @ v.abs()
    return value, size, scores.logsumexp(-1, True), growth


def bias_of(a, q, keys, query_lengths=None, key_lengths=None):
    """What is added to the scores. It is -inf where a key is hidden."""
    queries, is_causal = q.size(2), a.sparseMode == CAUSAL
    rows, columns = torch.arange(queries)[:, None], torch.arange(keys)
    query_lengths = None if queries == 1 else query_lengths
    used_rows = torch.tensor(query_lengths or [queries]).reshape(-1, 1, 1, 1)
    used_columns = torch.tensor(key_lengths or [keys]).reshape(-1, 1, 1, 1)
    is_ahead = (columns - rows > used_columns - used_rows) & is_causal
    hidden = (rows >= used_rows) | (columns >= used_columns) | is_ahead
    bias = torch.zeros(*q.shape[:3], keys, dtype=torch.float64)
    if a.pseShift is not None:
        bias += a.pseShift[..., :queries, :keys]
    if a.attenMask is not None and not is_causal:
        mask = a.attenMask[:, None] if a.attenMask.dim() == 3 else a.attenMask
        hidden = hidden | mask[..., :queries, :keys].bool()
    return bias.masked_fill_(hidden, -math.inf)


def each_sequence(a, key, value):
    """For packed sequences and paged keys: the heads of q, k and v, a sequence at a time."""
    is_packed, lengths = a.inputLayout == "TND", a.actualSeqLengthsKv
    ends = a.actualSeqLengths if is_packed else range(1, len(lengths) + 1)
    if a.query.size(0) != ends[-1] or key.shape[:-1] != value.shape[:-1]:
        raise Undefined
    if a.blockTable is not None and a.blockTable.dim() != 2:
        raise Undefined

    def heads(cache, number):
        if a.blockTable is None:
            tokens = cache[[0, *lengths][number] : lengths[number]]
        else:
            blocks = cache if cache.dim() == 3 else cache.transpose(1, 2)
            tokens = blocks[a.blockTable[number].long()].flatten(0, 1)[: lengths[number]]
        return as_heads(tokens.flatten(1)[None], "BSH", a.numKeyValueHeads or a.numHeads)

    for number, (start, end) in enumerate(itertools.pairwise([0, *ends])):
        q = a.query[None, start:end] if is_packed else a.query[start:end]
        yield as_heads(q, a.inputLayout, a.numHeads), heads(key, number), heads(value, number)


def attention(key, value, **given):
    a = SimpleNamespace(**{"blockTable": None, "softmaxLseFlag": False} | given)
    layout, is_packed = a.inputLayout, a.inputLayout == "TND"
    key, value = (each[0] if isinstance(each, list) else each for each in (key, value))
    if is_packed or a.blockTable is not None:
        parts, lengths = list(each_sequence(a, key, value)), ()
    else:
        k, v = (as_heads(each, layout, a.numKeyValueHeads or a.numHeads) for each in (key, value))
        parts = [(as_heads(a.query, layout, a.numHeads), k, v)]
        lengths = a.actualSeqLengths, a.actualSeqLengthsKv
    results = [
        attend(q, k, v, bias_of(a, q, k.size(2), *lengths), a.scaleValue) for q, k, v in parts
    ]
    out, size, total, growth = (torch.cat(x, 2 * is_packed) for x in zip(*results, strict=True))
    epsilons = epsilons_for(max(k.size(2) for _, k, _ in parts))
    out = near(in_layout(out, layout), a.query.dtype, in_layout(size, layout), epsilons)
    if is_packed:
        total, growth = in_layout(total, layout), in_layout(growth, layout)
    total = near(total, torch.float32, growth + total.abs(), epsilons)
    return out, total if a.softmaxLseFlag else None


def dense_arguments(d):
    batch, key_heads, group = d.pick(1, 2, 3), d.pick(1, 2), d.pick(1, 1, 2, 4)
    queries, keys = d.pick(1, 1, 2, 3, 7, 17), d.pick(1, 2, 5, 8, 16, 33, 70)
    if d.chance(0.1):
        batch, queries, keys = d.pick((1, 70, 130), (2, 1, 600), (1, 3, 1100), (0, 2, 3))
    size = d.pick(1, 8, 16, 16, 24, 40, 64, 128)
    layout, heads = d.pick("BSH", "BSND", "BNSD"), key_heads * group
    scores = [d.pick(1, batch), d.pick(1, heads), queries, keys]

    def lengths(most):
        return d.integers(d.pick(1, batch), 0, most) if batch and d.chance(0.25) else None

    def tokens(count, length, size):
        return in_layout(d.finite([batch, count, length, size]), layout)

    shift = d.finite(scores).masked_fill(d.tensor(scores, torch.bool) & d.chance(0.3), -math.inf)
    return {
        "query": tokens(heads, queries, size),
        "key": tokens(key_heads, keys, size),
        "value": tokens(key_heads, keys, d.pick(size, size, 32)),
        "pseShift": shift if d.chance(0.4) else None,
        "attenMask": d.mask(scores) if d.chance(0.4) else None,
        "actualSeqLengths": lengths(queries),
        "actualSeqLengthsKv": lengths(keys),
        "numHeads": heads,
        "numKeyValueHeads": d.pick(0, heads) if group == 1 else key_heads,
        "scaleValue": d.pick(size**-0.5, 0.05),
        "preTokens": NO_WINDOW,
        "nextTokens": NO_WINDOW,
        "inputLayout": layout,
        "sparseMode": d.pick(0, 0, CAUSAL),
    }


def in_lists(d):
    arguments = dense_arguments(d)
    lists = {name: [arguments[name]] for name in ("key", "value")}
    return arguments | lists | {"softmaxLseFlag": d.chance(0.3)}


def attending(layout, heads, q, k, v=None, **rest):
    tensors = dict(query=q, key=(k,), value=(v or k,), softmaxLse="f32")
    fixed = dict(scaleValue=0.25, preTokens=65535, nextTokens=65535)
    return tensors | fixed | dict(inputLayout=layout, numHeads=heads, **rest)


one, two = (T(1, 1, 3, 2), T(1, 1, 5, 2)), (T(2, 1, 3, 2), T(2, 1, 4, 2))
logs = dict(softmaxLseFlag=True)
dense = [
    attending("BSND", 2, T(1, 2, 2, 3), T(1, 3, 1, 3), numKeyValueHeads=1, **logs),
    attending("BSH", 2, T(2, 1, 4), T(2, 3, 4), T(2, 3, 6), actualSeqLengths=[29]),
    attending("BNSD", 1, *one, pseShift=T(1, 1, 4, 6, special=(-INF,) * 6)),
    attending("BNSD", 1, *one, pseShift=T(values=[[-INF] * 5, [0] * 5, [NAN] * 5]), **logs),
    attending("BNSD", 1, *one, attenMask=T(3, 5, type="bool")),
    attending("BNSD", 1, *two, attenMask=T(2, 3, 4, type="u8", most=1), pseShift=T(2, 1, 1, 4)),
    attending("BNSD", 1, *one, sparseMode=3, **logs),
    attending("BNSD", 1, *reversed(one), sparseMode=3, attenMask=T(2, 2, type="bool")),
    attending("BNSD", 1, *two, actualSeqLengths=[1, 3], actualSeqLengthsKv=[4, 2], **logs),
    attending("BNSD", 1, *two, actualSeqLengths=[2], actualSeqLengthsKv=[0, 3], sparseMode=3),
    attending("BNSD", 1, T(1, 1, 0, 2), T(1, 1, 3, 2)),
    attending("BNSD", 1, T(1, 1, 2, 2), T(1, 1, 0, 2), **logs),
    attending("BNSD", 1, T(1, 1, 3, 2, special=(NAN,)), T(1, 1, 3, 2)),
    attending("BNSD", 1, *one, preTokens=1, nextTokens=0),
]
name = "FusedInferAttentionScoreV2"
define(name, by_name(name, attention), in_lists, dense, "rounds twice")


def prompt(call):
    kept = {key: each for key, each in call.items() if not key.startswith("softmaxLse")}
    return kept | dict(key=call["key"][0], value=call["value"][0])


masked = attending("BSND", 2, T(2, 3, 2, 2), T(2, 5, 1, 2), numKeyValueHeads=1)
masked |= dict(attenMask=T(3, 32, type="u8", most=1))
calls = [prompt(call) for call in (masked, *dense[1:9:2], dense[-1])]
name = "PromptFlashAttentionV3"
function = by_name(name, lambda **given: attention(**given)[0])
define(name, function, dense_arguments, calls, "rounds twice")


def paged_arguments(d):
    """Keys in blocks, for one query a sequence or for packed sequences."""
    batch, key_heads, group = d.pick(1, 2, 3), d.pick(1, 2), d.pick(1, 2, 4)
    block, size, width = d.pick(16, 32, 128), d.pick(16, 64, 128), d.integer(1, 4)
    blocks, is_packed = batch * width + 1, d.chance()
    keys = d.integers(batch, 1, block * width)
    queries = [d.integer(1, min(each, 40)) for each in keys]
    shape = (
        [sum(queries), key_heads * group, size]
        if is_packed
        else [batch, key_heads * group, 1, size]
    )
    table = torch.tensor(d.shuffled(range(blocks))[1:], dtype=torch.int32)
    return {
        "query": d.finite(shape),
        "key": [d.finite([blocks, block, key_heads * size])],
        "value": [d.finite([blocks, block, key_heads * size])],
        "actualSeqLengths": list(itertools.accumulate(queries)) if is_packed else None,
        "actualSeqLengthsKv": keys,
        "blockTable": table.reshape(batch, width),
        "blockSize": block,
        "numHeads": key_heads * group,
        "numKeyValueHeads": key_heads,
        "scaleValue": size**-0.5,
        "preTokens": NO_WINDOW,
        "nextTokens": NO_WINDOW,
        "inputLayout": "TND" if is_packed else "BNSD",
        "sparseMode": d.pick(0, CAUSAL) if is_packed else 0,
    }


def paged_or_dense(d):
    return paged_arguments(d) if d.chance() else in_lists(d)


paged = dict(blockTable=T(values=[[2, 0, 3], [1, -1, -1]], type="i32"), blockSize=2)
paged |= dict(actualSeqLengthsKv=[5, 2])
cache, shared = T(4, 2, 3), dict(numKeyValueHeads=1)
causal = dict(sparseMode=3, attenMask=T(2, 2, type="u8"))
packed = T(5, 2, 2), T(7, 2, 2), T(7, 2, 3)
calls = [
    attending("BNSD", 2, T(2, 2, 1, 3), cache, actualSeqLengths=[1, 1], **paged, **shared, **logs),
    attending("BSND", 2, T(2, 2, 2, 2), T(4, 2, 2, 2), T(4, 2, 2, 3), pseShift=T(2, 6), **paged),
    attending("TND", 2, T(4, 2, 3), cache, actualSeqLengths=[3, 4], **paged, **shared, **causal),
    attending("TND", 1, T(4, 1, 3), cache, actualSeqLengths=[2, 4], **paged, **logs),
    attending("TND", 2, *packed, actualSeqLengths=[2, 4, 4, 5], actualSeqLengthsKv=[3, 6, 7, 7]),
    attending("TND", 2, *packed, actualSeqLengths=[1, 5], actualSeqLengthsKv=[2, 7], **causal),
    dense[8],
]
name = "FusedInferAttentionScoreV4"
define(name, by_name(name, attention), paged_or_dense, calls, "rounds twice")
name = "FusedInferAttentionScoreV3"
define(name, by_name(name, attention), paged_or_dense, calls[:3], "rounds twice")


def incremental(actualSeqLengths, attenMask, **given):
    if given["inputLayout"] == "TND":
        raise RuntimeError("the sequences are not packed")
    mask = attenMask[:, None] if attenMask is not None and attenMask.dim() == 2 else attenMask
    fixed = dict(actualSeqLengths=None, sparseMode=0)
    return attention(**given, **fixed, attenMask=mask, actualSeqLengthsKv=actualSeqLengths)[0]


def decoding(call):
    absent = ("actualSeq", "softmaxLse", "sparseMode", "preTokens", "nextTokens")
    kept = {key: each for key, each in call.items() if not key.startswith(absent)}
    return kept | dict(actualSeqLengths=call.get("actualSeqLengthsKv"))


step = attending("BSH", 2, T(2, 1, 4), T(2, 3, 4))
calls = [
    step | dict(attenMask=T(2, 3, type="bool")),
    step | dict(actualSeqLengthsKv=[3, 1]),
    calls[0],
]
name = "IncreFlashAttentionV4"
define(
    name,
    by_name(name, incremental),
    lambda d: decoding(in_lists(d)),
    [decoding(each) for each in calls],
    "rounds twice",
)
