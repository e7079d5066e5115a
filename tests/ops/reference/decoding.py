"""What a decoding step has beside attention: the paged cache, and the filter of its logits."""

import math

import torch

from reference.support.calls import INF, NAN, T, calls_of, in_counts, indices
from reference.support.dtypes import wide, words
from reference.support.entries import by_name, define
from reference.support.expected import Undefined, exact


def written(cache, tokens, slots, is_tiled):
    if cache.dim() < 4 or slots.shape != tokens.shape[:1]:
        raise RuntimeError("the shapes do not match")
    result = words(cache).clone()
    by_slot = result.movedim(-2, 1) if is_tiled else result
    for token, slot in zip(words(tokens), slots.tolist(), strict=True):
        if slot >= 0:
            by_slot[divmod(slot, by_slot.size(1))] = token.reshape(by_slot.shape[2:])
    return exact(result.view(cache.dtype))


def scatter_into_cache(key, keyCacheRef, slotMapping, value, valueCacheRef, cacheMode, **_):
    pairs = (keyCacheRef, key), (valueCacheRef, value)
    return tuple(written(*pair, slotMapping, cacheMode == "PA_NZ") for pair in pairs)


def cache_arguments(d):
    tokens, heads, run = d.pick(0, 1, 2, 7, 70), d.integer(1, 3), d.pick(1, 3, 16)
    blocks, slots, mode = d.integer(1, 5), d.pick(1, 3, 16), d.pick(None, "Norm", "PA_NZ")
    given = dict(slotMapping=d.indices([tokens], blocks * slots, -2), cacheMode=mode)
    for name in ("key", "value"):
        runs = d.integer(1, 3)
        tiled = d.pick([heads * runs, slots, run], [heads, runs, slots, run])
        shape = tiled if mode == "PA_NZ" else [slots, heads, runs * run]
        given[name] = d.wild([tokens, heads, runs * run])
        given[f"{name}CacheRef"] = d.wild([blocks, *shape]).contiguous()
    return given | dict(scatterMode=d.maybe("None"), strides=[1, 1], offsets=d.maybe([0, 0]))


keys = "key keyCacheRef slotMapping value valueCacheRef cacheMode"
rows = [
    (T(4, 1, 2), T(2, 2, 1, 2), indices([2, -1, 1, 2]), T(4, 1, 1), T(2, 2, 1, 1), "Norm"),
    (T(1, 1, 4), T(2, 2, 2, 2), indices([3], "i32"), T(1, 1, 2), T(2, 1, 1, 2, 2), "PA_NZ"),
    (T(0, 1, 2), T(1, 2, 1, 2), indices([]), T(0, 1, 2), T(1, 2, 1, 2)),
]
name = "ScatterPaKvCache"
define(name, by_name(name, scatter_into_cache), cache_arguments, in_counts(calls_of(keys, rows)))


def top_k_top_p(logits, p, k):
    if logits.dim() != 2 or any(x is not None and x.shape != logits.shape[:1] for x in (p, k)):
        raise RuntimeError("the shapes do not match")
    ordered, order = wide(logits).sort(stable=True)
    is_dropped, length = torch.zeros(logits.shape, dtype=torch.bool), logits.size(1)
    if k is not None and length > 0:
        is_dropped = ordered < ordered.gather(1, (length - k[:, None].long()).clamp(min=0))
    if p is not None:
        sums = ordered.masked_fill(is_dropped, -math.inf).softmax(1).cumsum(1)[:, :-1]
        least = 1 - wide(p)[:, None]
        # There the rounding of float32 decides.
        if ((sums > 0) & ((sums - least).abs() < 1e-5 * least + 1e-30)).any():
            raise Undefined
        is_dropped[:, :-1] |= sums <= least
    return exact(logits.masked_fill(is_dropped.scatter(1, order, is_dropped), -math.inf))


def top_k_top_p_arguments(d):
    rows, length = d.pick(0, 1, 1, 2, 5), d.pick(1, 2, 7, 33, 100, 2500)
    logits = d.tensor([rows, length]) if d.chance(0.3) else d.uniform([rows, length], -8, 8)
    p = d.uniform([rows], 0, 1) if d.chance(0.8) else torch.ones(rows, dtype=d.dtype)
    return logits, d.maybe(p), d.maybe(d.indices([rows], length + 3, 1))


ties = T(values=[[1, 3, 1, 0, 3], [2, -INF, 2, 2, 0]])
rows = [
    (ties, T(values=[0.25, 0.875]), indices([3, 9], "i32")),
    (ties, T(values=[0, 1]), None),
    (T(values=[[1, NAN, 2, 0]]), None, indices([2])),
    (T(1, 3), None, None),
]
define("ApplyTopKTopP", top_k_top_p, top_k_top_p_arguments, calls_of("logits p k", rows))
