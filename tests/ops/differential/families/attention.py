"""Attention, and the rotary embedding."""

import itertools
import math

import torch
import torch.nn.functional as F
from departures import operand, weight_errors
from dtypes import epsilon, wide
from expected import epsilons_for, near, summed
from twins import Undefined, twin

NO_WINDOW = 2**31 - 1
CAUSAL = 3


def in_layout(heads, layout):
    """From [batch, heads, tokens, size]."""
    if layout == "BNSD":
        return heads
    return heads.transpose(1, 2) if layout == "BSND" else heads.transpose(1, 2).flatten(2)


def as_heads(tensor, layout, count):
    if layout == "BSH":
        tensor = tensor.unflatten(2, (count, tensor.size(2) // count))
    heads = tensor if layout == "BNSD" else tensor.transpose(1, 2)
    if heads.dim() != 4 or heads.size(1) != count:
        raise RuntimeError(f"{count} heads are expected")
    return heads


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
    growth = 1 + (q.abs() @ k.abs().mT * scale + bias.abs().nan_to_num(0, 0)).amax(-1, True)
    weights, unit = scores.softmax(-1), epsilons_for(k.size(2)) * epsilon(dtype)
    size = (weights * growth + weight_errors(weights, dtype) / unit) @ v.abs()
    return value, size, scores.logsumexp(-1, True), growth


def expectations(dtype, keys, value, size, total, growth, arrange, wants_total):
    epsilons = epsilons_for(keys)
    return (
        near(arrange(value), dtype, arrange(size), epsilons),
        near(total, torch.float32, growth + total.abs(), epsilons) if wants_total else None,
    )


def hidden_places(queries, keys, query_lengths, key_lengths, is_causal):
    rows, columns = torch.arange(queries)[:, None], torch.arange(keys)
    used_rows = torch.tensor(query_lengths or [queries]).reshape(-1, 1, 1, 1)
    used_columns = torch.tensor(key_lengths or [keys]).reshape(-1, 1, 1, 1)
    is_ahead = (columns - rows > used_columns - used_rows) & is_causal
    return (rows >= used_rows) | (columns >= used_columns) | is_ahead


def attention(query, key, value, inputLayout, numHeads, numKeyValueHeads, **given):
    key, value = (each[0] if isinstance(each, list) else each for each in (key, value))
    q = as_heads(query, inputLayout, numHeads)
    k, v = (as_heads(each, inputLayout, numKeyValueHeads or numHeads) for each in (key, value))
    queries, keys, is_causal = q.size(2), k.size(2), given["sparseMode"] == CAUSAL
    lengths = given["actualSeqLengths"], given["actualSeqLengthsKv"]
    hidden = hidden_places(queries, keys, *lengths, is_causal)
    bias = torch.zeros(*q.shape[:3], keys, dtype=torch.float64)
    if given.get("pseShift") is not None:
        bias += given["pseShift"][..., :queries, :keys]
    if given.get("attenMask") is not None and not is_causal:
        hidden = hidden | given["attenMask"][..., :queries, :keys].bool()
    results = attend(q, k, v, bias.masked_fill_(hidden, -math.inf), given["scaleValue"])
    return expectations(
        q.dtype, keys, *results, lambda t: in_layout(t, inputLayout), given.get("softmaxLseFlag")
    )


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


def paged(query, key, value, blockTable, actualSeqLengths, actualSeqLengthsKv, **given):
    is_packed, results = given["inputLayout"] == "TND", []
    ends = actualSeqLengths if is_packed else range(1, len(actualSeqLengthsKv) + 1)
    if query.size(0) != ends[-1] or blockTable.dim() != 2 or key[0].shape != value[0].shape:
        raise Undefined
    for number, (start, end) in enumerate(itertools.pairwise([0, *ends])):
        q = query[start:end].transpose(0, 1)[None] if is_packed else query[start:end]
        keys = actualSeqLengthsKv[number]
        rows = (cache[blockTable[number].long()].flatten(0, 1)[:keys] for (cache,) in (key, value))
        k, v = (as_heads(each[None], "BSH", given["numKeyValueHeads"]) for each in rows)
        hidden = hidden_places(q.size(2), keys, None, None, given["sparseMode"] == CAUSAL)
        bias = torch.zeros(hidden.shape, dtype=torch.float64).masked_fill(hidden, -math.inf)
        results.append(attend(q, k, v, bias, given["scaleValue"]))
    joined = [torch.cat(each, 2 if is_packed else 0) for each in zip(*results, strict=True)]

    def arrange(heads):
        return heads[0].transpose(0, 1) if is_packed else heads

    return expectations(query.dtype, max(actualSeqLengthsKv), *joined, arrange, False)


twin("FusedInferAttentionScoreV2", in_lists, attention)
twin(
    "FusedInferAttentionScoreV4",
    lambda d: paged_arguments(d) if d.chance() else in_lists(d),
    lambda **given: paged(**given) if "blockTable" in given else attention(**given),
)
twin("PromptFlashAttentionV3", dense_arguments, lambda **given: attention(**given)[0])


def rotary_arguments(d):
    shape, mode = d.shape(1, limit=35_000), d.integer(0, 3)
    shape[-1] *= 4 if mode == 2 else 2
    return d.tensor(shape), *[d.uniform(d.narrower(shape), -1, 1) for _ in range(2)], mode


def rotary(x, cos, sin, mode):
    cos, sin, width = cos.expand(x.shape), sin.expand(x.shape), x.size(-1)
    places = torch.arange(width)
    if mode == 3:
        x = torch.cat([x[..., ::2], x[..., 1::2]], -1)
    distance = max(1, (width // 2, 1, width // 4, width // 2)[mode])
    is_second = places // distance % 2 == 1
    partners = x[..., torch.where(is_second, places - distance, places + distance)]
    terms = [x, cos, torch.where(is_second, partners, -partners), sin]
    return summed(lambda x, cos, rotated, sin: x * cos + rotated * sin, terms, x.dtype, 0)


twin("RotaryPositionEmbedding", rotary_arguments, rotary, may_alias=True)
