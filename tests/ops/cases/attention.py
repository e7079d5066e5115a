"""Attention and the rotary embedding."""

from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import torch
from case_writer import T, define
from common_calls import INF, NAN, WILD, Call


def attention(a: Any) -> Any:
    def heads(x: Any, count: int) -> Any:
        x = x.unflatten(2, (count, -1)) if a.inputLayout == "BSH" else x
        x = x if a.inputLayout == "BNSD" else x.transpose(1, 2)
        return x.repeat_interleave(a.numHeads // count, 1)

    def lengths(given: list[int] | None, whole: int) -> Any:
        return torch.tensor(given or [whole]).reshape(-1, 1, 1, 1)

    q = heads(a.query, a.numHeads)
    k, v = (heads(each[0], a.numKeyValueHeads or a.numHeads) for each in (a.key, a.value))
    scores = q @ k.transpose(2, 3) * a.scaleValue
    queries, keys = scores.shape[2:]
    row, column = torch.arange(queries)[:, None], torch.arange(keys)
    rows, columns = lengths(a.actualSeqLengths, queries), lengths(a.actualSeqLengthsKv, keys)
    hidden = (row >= rows) | (column >= columns)
    if a.sparseMode == 3:
        hidden = hidden | (column - columns > row - rows)
    elif a.attenMask is not None:
        mask = a.attenMask[:, None] if a.attenMask.dim() == 3 else a.attenMask
        hidden = hidden | (mask[..., :keys] != 0)
    if a.pseShift is not None:
        scores = scores + a.pseShift[..., :queries, :keys]
    scores = scores.masked_fill(hidden, -INF)
    totals = scores.logsumexp(3, keepdim=True)
    # A query that sees no key gives zeros.
    out = scores.softmax(3).masked_fill(totals == -INF, 0) @ v
    out = out if a.inputLayout == "BNSD" else out.transpose(1, 2)
    out = out.flatten(2) if a.inputLayout == "BSH" else out
    return (out, totals) if a.softmaxLseFlag else out


def changed(a: Any, **changes: Any) -> Any:
    return SimpleNamespace(**(vars(a) | changes))


def paged_or_packed_attention(a: Any) -> Any:
    key_heads = a.numKeyValueHeads or a.numHeads

    def tokens(cache: Any) -> Any:
        """Gives [sequences, tokens, heads, size]."""
        blocks = cache.unflatten(2, (key_heads, -1)) if cache.dim() == 3 else cache.transpose(1, 2)
        return blocks[a.blockTable].flatten(1, 2)

    def unpack(x: Any, ends: list[int]) -> list[Any]:
        return [x[start:end] for start, end in pairwise([0, *ends])]

    if a.inputLayout != "TND":
        if a.blockTable is None:
            return attention(a)
        k, v = (tokens(each[0])[:, : max(a.actualSeqLengthsKv)] for each in (a.key, a.value))
        if a.inputLayout == "BNSD":
            k, v = k.transpose(1, 2), v.transpose(1, 2)
        return attention(changed(a, key=[k], value=[v]))

    keys, values = (
        unpack(each[0], a.actualSeqLengthsKv)
        if a.blockTable is None
        else [x[:length] for x, length in zip(tokens(each[0]), a.actualSeqLengthsKv, strict=True)]
        for each in (a.key, a.value)
    )
    one = changed(a, inputLayout="BSND", actualSeqLengths=None, actualSeqLengthsKv=None)
    results = [
        attention(changed(one, query=q[None], key=[k[None]], value=[v[None]], softmaxLseFlag=True))
        for q, k, v in zip(unpack(a.query, a.actualSeqLengths), keys, values, strict=True)
    ]
    out = torch.cat([each[0] for each, _ in results])
    totals = torch.cat([each[0].transpose(0, 1) for _, each in results])
    return (out, totals) if a.softmaxLseFlag else out


def prompt_attention(a: Any) -> Any:
    return attention(changed(a, key=[a.key], value=[a.value], softmaxLseFlag=False))


def rotary(a: Any) -> Any:
    def rotate_halves(x: Any) -> Any:
        first, second = x.chunk(2, -1)
        return torch.cat([-second, first], -1)

    x = torch.cat([a.x[..., ::2], a.x[..., 1::2]], -1) if a.mode == 3 else a.x
    if a.mode == 1:
        rotated = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    else:
        rotated = torch.cat([rotate_halves(p) for p in x.chunk(2 if a.mode == 2 else 1, -1)], -1)
    return x * a.cos + rotated * a.sin


def define_cases() -> None:
    def attend(layout: str, heads: int, q: T, k: T, v: T | None = None, **rest: Any) -> Call:
        tensors = dict(query=q, key=(k,), value=(v or k,), softmaxLse="f32")
        fixed = dict(scaleValue=0.25, preTokens=65535, nextTokens=65535)
        return tensors | fixed | dict(inputLayout=layout, numHeads=heads, **rest)

    one, two = (T(1, 1, 3, 2), T(1, 1, 5, 2)), (T(2, 1, 3, 2), T(2, 1, 4, 2))
    logs = dict(softmaxLseFlag=True)
    calls = [
        attend("BSND", 2, T(1, 2, 2, 3), T(1, 3, 1, 3), numKeyValueHeads=1, **logs),
        attend("BSH", 2, T(2, 1, 4), T(2, 3, 4), T(2, 3, 6)),
        attend("BNSD", 1, *one, pseShift=T(1, 1, 4, 6, special=(-INF,) * 6)),
        attend("BNSD", 1, *one, pseShift=T(values=[[-INF] * 5, [0] * 5, [NAN] * 5]), **logs),
        attend("BNSD", 1, *one, attenMask=T(3, 5, type="bool")),
        attend("BNSD", 1, *two, attenMask=T(2, 3, 4, type="u8", most=1), pseShift=T(2, 1, 1, 4)),
        attend("BNSD", 1, *one, sparseMode=3, **logs),
        attend("BNSD", 1, *reversed(one), sparseMode=3, attenMask=T(2, 2, type="bool")),
        attend("BNSD", 1, *two, actualSeqLengths=[1, 3], actualSeqLengthsKv=[4, 2], **logs),
        attend("BNSD", 1, *two, actualSeqLengths=[2], actualSeqLengthsKv=[0, 3], sparseMode=3),
        attend("BNSD", 1, T(1, 1, 0, 2), T(1, 1, 3, 2)),
        attend("BNSD", 1, T(1, 1, 2, 2), T(1, 1, 0, 2), **logs),
        attend("BNSD", 1, T(1, 1, 3, 2, special=(NAN,)), T(1, 1, 3, 2)),
    ]
    define("FusedInferAttentionScoreV2", attention, calls, "rounds twice")

    def prompt(call: Call) -> Call:
        kept = {name: each for name, each in call.items() if not name.startswith("softmaxLse")}
        return kept | dict(key=call["key"][0], value=call["value"][0])

    wide_mask = T(3, 32, type="u8", most=1)
    masked = attend("BSND", 2, T(2, 3, 2, 2), T(2, 5, 1, 2), numKeyValueHeads=1)
    prompts = [prompt(call) for call in (masked | dict(attenMask=wide_mask), *calls[1:9:2])]
    define("PromptFlashAttentionV3", prompt_attention, prompts, "rounds twice")

    paged = dict(blockTable=T(values=[[2, 0, 3], [1, -1, -1]], type="i32"), blockSize=2)
    paged |= dict(actualSeqLengthsKv=[5, 2])
    cache, shared = T(4, 2, 3), dict(numKeyValueHeads=1)
    causal = dict(sparseMode=3, attenMask=T(2, 2, type="u8"))
    packed = T(5, 2, 2), T(7, 2, 2), T(7, 2, 3)
    calls = [
        attend("BNSD", 2, T(2, 2, 1, 3), cache, actualSeqLengths=[1, 1], **paged, **shared, **logs),
        attend("BSND", 2, T(2, 2, 2, 2), T(4, 2, 2, 2), T(4, 2, 2, 3), pseShift=T(2, 6), **paged),
        attend("TND", 2, T(4, 2, 3), cache, actualSeqLengths=[3, 4], **paged, **shared, **causal),
        attend("TND", 1, T(4, 1, 3), cache, actualSeqLengths=[2, 4], **paged, **logs),
        attend("TND", 2, *packed, actualSeqLengths=[2, 4, 4, 5], actualSeqLengthsKv=[3, 6, 7, 7]),
        attend("TND", 2, *packed, actualSeqLengths=[1, 5], actualSeqLengthsKv=[2, 7], **causal),
        calls[8],
    ]
    define("FusedInferAttentionScoreV4", paged_or_packed_attention, calls, "rounds twice")

    table = T(1, 2, 1, 4)
    calls = [dict(x=T(1, 2, 2, 4), cos=table, sin=table, mode=mode) for mode in range(4)]
    calls += [dict(x=T(6), cos=T(6), sin=T(), mode=mode) for mode in (0, 1, 3)]
    calls += [dict(x=T(2, 32), cos=T(32), sin=T(32), mode=mode) for mode in range(4)]
    calls += [dict(x=T(0, 4), cos=T(4), sin=T(4), mode=0)]
    calls += [dict(x=T(3, 4, special=WILD), cos=T(4, type="f32"), sin=T(4, type="f32"), mode=1)]
    define("RotaryPositionEmbedding", rotary, calls, alias={"out": "x"})
