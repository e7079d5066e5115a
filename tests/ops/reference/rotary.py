"""The rotary embeddings."""

import torch

from reference.support.calls import WILD, T, calls_of, changed, indices
from reference.support.dtypes import wide
from reference.support.entries import define
from reference.support.expected import Undefined, epsilons_for, near, summed

HALVES, ADJACENT = 0, 1


def with_partners(x, mode):
    """Each element in the place of its result, the other of its pair, and the sign of that."""
    width = x.size(-1)
    places = torch.arange(width)
    if mode == 3:
        x = torch.cat([x[..., ::2], x[..., 1::2]], -1)
    distance = max(1, (width // 2, 1, width // 4, width // 2)[mode])
    is_second = places // distance % 2 == 1
    return (
        x,
        x[..., torch.where(is_second, places - distance, places + distance)],
        is_second * 2 - 1,
    )


def rotary(x, cos, sin, mode):
    x, partners, signs = with_partners(x, mode)
    terms = [x, cos.expand(x.shape), partners * signs, sin.expand(x.shape)]
    return summed(lambda x, cos, rotated, sin: x * cos + rotated * sin, terms, x.dtype, 0)


def rotary_arguments(d):
    shape, mode = d.shape(1, limit=35_000), d.integer(0, 3)
    shape[-1] *= 4 if mode == 2 else 2
    return d.tensor(shape), *[d.uniform(d.narrower(shape), -1, 1) for _ in range(2)], mode


table = T(1, 2, 1, 4)
calls = [dict(x=T(1, 2, 2, 4), cos=table, sin=table, mode=mode) for mode in range(4)]
calls += [dict(x=T(6), cos=T(6), sin=T(), mode=mode) for mode in (0, 1, 3)]
calls += [dict(x=T(2, 32), cos=T(32), sin=T(32), mode=mode) for mode in range(4)]
calls += [dict(x=T(0, 4), cos=T(4), sin=T(4), mode=0)]
calls += [dict(x=T(3, 4, special=WILD), cos=T(4, type="f32"), sin=T(4, type="f32"), mode=1)]
define("RotaryPositionEmbedding", rotary, rotary_arguments, calls, alias={"out": "x"})


def rotary_v2(x, cos, sin, mode, rotate):
    if rotate is None:
        return rotary(x, cos, sin, mode)
    terms = [x, cos.expand(x.shape), rotate, sin.expand(x.shape)]
    return summed(lambda x, cos, by, sin: x * cos + x @ by * sin, terms, x.dtype, x.size(-1))


def rotary_v2_arguments(d):
    x, cos, sin, mode = rotary_arguments(d)
    if x.size(-1) > 256 or d.chance(0.3):
        return x, cos, sin, mode, None
    return d.finite(list(x.shape)), cos, sin, mode % 2, d.uniform([x.size(-1)] * 2, -1, 1)


calls = [calls[0] | dict(rotate=T(4, 4)), calls[1]]
define("RotaryPositionEmbeddingV2", rotary_v2, rotary_v2_arguments, calls, alias={"out": "x"})


def rotary_gradients(dy, cos, sin, x, mode):
    def gradients(dy, x, cos, sin, is_signed):
        leaves = [each.detach().requires_grad_() for each in (x, cos, sin)]
        own, partners, signs = with_partners(leaves[0], mode)
        cos, sin = (each.expand(dy.shape) for each in leaves[1:])
        out = own * cos + partners * (signs if is_signed else 1) * sin
        return torch.autograd.grad(out, leaves, dy)

    terms = [wide(each) for each in (dy, torch.zeros_like(dy) if x is None else x, cos, sin)]
    values, sizes = gradients(*terms, True), gradients(*[each.abs() for each in terms], False)
    return tuple(
        near(value, dy.dtype, size, epsilons_for(dy.numel() / max(value.numel(), 1)))
        for value, size in zip(values, sizes, strict=True)
    )


def rotary_gradient_arguments(d):
    x, cos, sin, mode = rotary_arguments(d)
    return d.finite(list(x.shape)), cos, sin, d.maybe(d.finite(list(x.shape))), mode


calls = [dict(dy=T(2, 4), cos=T(4), sin=T(2, 4), x=T(2, 4), mode=mode) for mode in range(4)]
calls += [dict(dy=T(2, 32), cos=T(32), sin=T(32), dcos=None, dsin=None)]
calls += [dict(dy=T(0, 2), cos=T(2), sin=T(1, 2), x=T(0, 2))]
define("RotaryPositionEmbeddingGrad", rotary_gradients, rotary_gradient_arguments, calls)


def cached_rotary(positions, query, key, cache, sections, head_size, is_neox, cache_mode=0):
    if cache.dim() != 2 or positions.dim() > 1 + bool(sections and any(sections)):
        raise Undefined
    found = cache[positions.long()].unflatten(-1, (2, cache.size(1) // 2))
    if positions.dim() == 2 and cache_mode == 0:
        found = torch.cat([part[i] for i, part in enumerate(found.split(sections, -1))], -1)
    elif positions.dim() == 2:
        found, by_row = found[0].clone(), found
        for row in (1, 2):
            found[..., row : 3 * sections[1] : 3] = by_row[row, ..., row : 3 * sections[1] : 3]
    found = torch.cat([found, found], -1) if is_neox else found.repeat_interleave(2, -1)

    def rotated(x):
        heads, width = x.unflatten(1, (x.size(1) // head_size, head_size)), cache.size(1)
        if x.dim() != 2 or len(x) != len(found):
            raise RuntimeError("a row is expected for each position")
        part = rotary(heads[..., :width], *found.split(1, 1), HALVES if is_neox else ADJACENT)
        rest = heads[..., width:]
        part.value = torch.cat([part.value, wide(rest)], -1).flatten(1)
        part.tolerance = torch.cat([part.tolerance, torch.zeros(rest.shape)], -1).flatten(1)
        return part

    return rotated(query), rotated(key)


def cached_rotary_arguments(d):
    tokens, angles, length = d.pick(0, 1, 2, 7, 70), d.pick(1, 2, 5, 8, 32), d.integer(1, 40)
    size, rows = 2 * angles + d.pick(0, 0, 3, 16), d.pick(0, 0, 3, 3, 4)
    cuts = sorted(d.integers(max(rows - 1, 0), 0, angles))
    sections = [end - start for start, end in zip([0, *cuts], [*cuts, angles], strict=True)]
    return (
        d.indices([rows, tokens] if rows else [tokens], length),
        *[d.tensor([tokens, d.integer(1, 3) * size]) for _ in range(2)],
        d.uniform([length, 2 * angles], -1, 1),
        sections if rows else d.maybe([0, 0, 0]),
        size,
        d.chance(),
        int(rows != 4 and d.chance()),
    )


keys = "positions query key cosSinCache mropeSection headSize isNeoxStyle"
rows = [
    (indices([2, 0]), T(2, 8), T(2, 4), T(3, 4), [0, 0, 0], 4, 1),
    (indices([1], "i32"), T(1, 5), T(1, 5), T(2, 4), None, 5, 0),
    (indices([[0], [2], [1]]), T(1, 8), T(1, 8), T(3, 8), [2, 1, 1], 8, 1),
]
calls, in_place = calls_of(keys, rows), {"queryOut": "query", "keyOut": "key"}
define(
    "RopeWithSinCosCache",
    cached_rotary,
    lambda d: cached_rotary_arguments(d)[:7],
    calls,
    alias=in_place,
)
calls = changed(calls[2:], cacheMode=1)
define("RopeWithSinCosCacheV2", cached_rotary, cached_rotary_arguments, calls, alias=in_place)
