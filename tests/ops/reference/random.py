"""The random operators, from the words of the manual and none of the library's code.

The numbers depend on the type that they are drawn in, which each call gives as `wanted`.
"""

import itertools
import math
from fractions import Fraction

import torch

from reference.support.calls import INF, NAN, WILD, S, T, changed
from reference.support.dtypes import COMPLEX, FLOATS, SIGNED, UNSIGNED, compute_type, wide
from reference.support.entries import ENTRIES, IN_PLACE, define
from reference.support.expected import exact, near

NO_DRAW = "its stream is Philox as in aclrtRandomNumAsync, which PyTorch on the CPU does not have"
STREAMS = [dict(seed=42, offset=0), dict(seed=-(2**40) - 3, offset=12), dict(seed=1, offset=-1)]
INEXACT = (torch.float32, torch.float16, torch.bfloat16, torch.float64, *COMPLEX)


def philox(counter, seed):
    x = [counter >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96)]
    key = [seed & 0xFFFFFFFF, seed >> 32]
    for _ in range(10):
        high0, low0 = divmod(0xD2511F53 * x[0], 2**32)
        high1, low1 = divmod(0xCD9E8D57 * x[2], 2**32)
        x = [high1 ^ x[1] ^ key[0], low1, high0 ^ x[3] ^ key[1], low0]
        key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
    return x


assert philox(0, 0) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8], "Random123's vector"


def numbers(stream, words):
    """So many words at a time. A stream is a seed and an offset."""
    seed, offset = stream
    for block in itertools.count(offset % 2**64 << 64):
        four = philox(block, seed % 2**64)
        for first in range(0, 4, words):
            yield sum(word << 32 * i for i, word in enumerate(four[first : first + words]))


def fractions(stream, dtype=torch.float64):
    if dtype == torch.float64:
        return ((number >> 11) / 2**53 for number in numbers(stream, 2))
    return ((number >> 8) / 2**24 for number in numbers(stream, 1))


def rounded(value, dtype):
    return float(torch.tensor(float(value), dtype=torch.float64).to(dtype))


def below(value, dtype):
    return float(torch.tensor(value, dtype=dtype).nextafter(torch.tensor(-INF, dtype=dtype)))


def filled(like, values):
    parts = torch.view_as_real(like) if like.is_complex() else like
    taken = list(itertools.islice(values, parts.numel()))
    result = torch.tensor(taken, dtype=wide(parts).dtype).reshape(parts.shape)
    return exact(torch.view_as_complex(result) if like.is_complex() else result)


def seeded(calls, **rest):
    return [call | STREAMS[i % len(STREAMS)] | rest for i, call in enumerate(calls)]


def ranged(x, low, high, **rest):
    return {"selfRef": x, "from": low, "to": high, **rest}


def uniform(x, low, high, *stream, wanted):
    dtype, working = wanted.to_real(), compute_type(wanted.to_real())
    low, high = rounded(low, dtype), rounded(high, dtype)

    def value(unit):
        y = rounded(
            Fraction(rounded(high - low, working)) * Fraction(unit) + Fraction(low), working
        )
        y = min(y, below(high, working)) if low < high else low
        return rounded(y, dtype) if rounded(y, dtype) <= y else below(rounded(y, dtype), dtype)

    return filled(x, map(value, fractions(stream, dtype)))


ranges = [ranged(T(3, 3), 0.0, 1.0), ranged(T(5), -1.3, 2.7), ranged(T(), 2.5, 2.5)]
ranges += [ranged(T(2, 0), 0.0, 1.0)]
calls = [call for dtype in INEXACT for call in seeded(ranges, types=(dtype,), wanted=dtype)]
define("InplaceUniform", uniform, NO_DRAW, calls)


def deviates(stream, dtype):
    source = fractions(stream) if dtype == torch.float64 else numbers(stream, 1)
    for first, second in zip(source, source, strict=False):
        if dtype == torch.float64:
            unit, turns = 1 - first, second
        else:
            unit = rounded((rounded(first, torch.float32) + 0.5) / 2**32, torch.float32)
            turns = second / 2**32
        radius = math.sqrt(-2 * math.log(unit))
        yield from (radius * math.cos(math.tau * turns), radius * math.sin(math.tau * turns))


def normal(mean, std, *stream, wanted):
    """`wanted` is a tensor like the output."""
    std = std / math.sqrt(2) if wanted.is_complex() else std
    return filled(wanted, (mean + std * z for z in deviates(stream, wanted.dtype.to_real())))


def normal_calls(output):
    def call(x, mean, std, dtype):
        # Eight epsilons of this magnitude are within the documented tolerance.
        rest = dict(types=(dtype,), wanted=torch.empty(x.shape, dtype=dtype), accuracy=10 * std)
        return {output: x, "mean": mean, "std": std, **rest}

    moments = [(T(3, 3), 0.0, 1.0), (T(5), 1 + 2**-12, 0.375), (T(), 3.0, 0.0), (T(0), 0.0, 1.0)]
    return [each for dtype in INEXACT for each in seeded(call(*row, dtype) for row in moments)]


def normal_in_place(x, *others, wanted):
    return normal(*others, wanted=wanted)


define("NormalFloatFloat", normal, NO_DRAW, normal_calls("out"))
define("InplaceNormal", normal_in_place, NO_DRAW, normal_calls("selfRef"))


def integers(x, low, high, *stream, wanted=None):
    if wanted is not None:
        held = [each for each in range(low, high) if rounded(each, wanted) == each]
        low, high = held[0], held[-1] + 1
    return filled(x, (low + ((high - low) * each >> 128) for each in numbers(stream, 4)))


calls = [ranged(T(3, 3), 0, 2), ranged(T(7), -128, 128, types=FLOATS + SIGNED)]
calls += [ranged(T(7), 3, 256, types=UNSIGNED), ranged(T(), 5, 6), ranged(T(0), 0, 2)]
calls += [ranged(T(5), -(2**31), 2**31, types="i32"), ranged(T(5), 0, 2**32, types="u32")]
calls += [ranged(T(5), -(2**52), 2**52, types="i64 f64")]
coarse = [ranged(T(9), 1025, 1048), ranged(T(9), -1047, -1024)]
calls = seeded(calls) + seeded(coarse, types="bf16", wanted=torch.bfloat16)
define("InplaceRandom", integers, NO_DRAW, calls)


def bernoulli(x, prob, *stream, wanted=torch.float32):
    pairs = zip(prob.expand(x.shape).flatten().tolist(), fractions(stream, wanted), strict=False)
    return filled(x, (int(unit < chance) for chance, unit in pairs))


def chances(*shape, kind="f32"):
    return T(*shape, least=0, most=1, type=kind)


calls = [dict(self=T(3, 5), prob=each) for each in (chances(3, 5), chances(5, kind="f16"))]
calls += [dict(self=T(), prob=chances()), dict(self=T(0, 2), prob=chances(2))]
calls += [dict(self=T(6), prob=T(values=[0, 1, -1, 2, NAN, INF]), types="f16 bf16 f32")]
doubles = [dict(self=T(9), prob=chances(9, kind="f64"), types=["f64", "bool"])]
calls = seeded(calls) + seeded(doubles, wanted=torch.float64, alias={"out": "prob"})
define("BernoulliTensor", bernoulli, NO_DRAW, calls, alias=IN_PLACE)
define("InplaceBernoulliTensor", bernoulli, NO_DRAW, changed(calls, alias=None))


def randperm(n, *stream):
    keys = list(itertools.islice(fractions(stream), n))
    return exact(torch.tensor(sorted(range(n), key=keys.__getitem__), dtype=torch.int64))


define("Randperm", randperm, NO_DRAW, seeded([dict(n=n) for n in (9, 0, 1, 2, 130)], out="T"))


def multinomial(x, count, replacement, *stream):
    units, samples = fractions(stream), []
    for weights in torch.atleast_2d(x).tolist():
        if replacement or count == 1:
            sums = list(itertools.accumulate(weights))
            for unit in itertools.islice(units, count):
                samples.append(next(i for i, each in enumerate(sums) if each > unit * sums[-1]))
        else:
            keys = [
                math.log(weight) - math.log(-math.log(1 - unit)) if weight > 0 else -INF
                for weight, unit in zip(weights, units, strict=False)
            ]
            samples += sorted(range(len(keys)), key=keys.__getitem__, reverse=True)[:count]
    return exact(torch.tensor(samples, dtype=torch.int64).reshape(*x.shape[:-1], count))


full, gaps = T(3, 6, least=0.125), T(values=[[0, 2, 0, 1, 0], [0, 0, 0, 0, 2**-10]])
calls = [
    dict(self=x, numSamples=count, replacement=replacement)
    for x, count in ((full, 4), (gaps, 5), (full, 1), (T(5, least=1), 3), (T(0, 3), 2))
    for replacement in (True, False)
]
calls += [dict(self=T(values=[3]), numSamples=3, replacement=True)]
calls = [call | dict(out=("i64", "i32")[i % 3 // 2]) for i, call in enumerate(calls)]
define("Multinomial", multinomial, NO_DRAW, seeded(calls))


def dropout_mask(shape, chance, seed, offset, _):
    words, least = numbers((seed, offset), 1), rounded(chance, torch.float32) * 2**32
    count = -(-math.prod(shape) // 128) * 16
    mask = [sum((next(words) >= least) << bit for bit in range(8)) for _ in range(count)]
    return exact(torch.tensor(mask, dtype=torch.uint8))


rows = [([3, 50], 0.1), ([], 0.5), ([128], 0.0), ([5], 1.0), ([2, 0], 0.5)]
calls = [dict(shapeArray=shape, p=p, probType="T", mask="u8") for shape, p in rows]
define("DropoutGenMaskV2", dropout_mask, NO_DRAW, seeded(calls))


def mask_bits(mask, shape):
    bits = mask.long().reshape(-1, 1) >> torch.arange(8) & 1
    return bits.flatten()[: math.prod(shape)].reshape(shape).bool()


def dropout(x, mask, chance):
    scale = 1 / (1 - chance) if chance < 1 else 0
    kept = mask_bits(mask, x.shape)
    return near(torch.ops.aten.native_dropout_backward(wide(x), kept, scale), x.dtype)


def dropout_arguments(d):
    x = d.tensor()
    mask = d.indices([-(-x.numel() // 8) + d.pick(0, 15)], 256, dtype=torch.uint8)
    return x, mask, d.pick(0.0, 0.1, 0.5, 0.9, 1.0)


rows = [(T(3, 5), 0.5), (T(9), 0.1), (T(), 0.0), (T(4), 1.0), (T(0, 2), 0.5)]
rows += [(T(16, special=WILD * 3), 0.75)]
calls = [dict(self=x, mask=T(2, type="u8", most=255), p=p) for x, p in rows]
define("DropoutDoMask", dropout, dropout_arguments, calls, "relative", alias=IN_PLACE)


def whole_dropout(x, _, chance, *stream):
    mask = dropout_mask(x.shape, chance, *stream, None)
    return dropout(x, mask.value, chance), mask


calls = seeded([dict(self=x, p=p) for x, p in rows], maskOut="u8")
define("DropoutV3", whole_dropout, NO_DRAW, calls, "relative", alias=IN_PLACE)


def with_stream_on_device(name, place, calls):
    """Defines the form whose seed and offset are tensors. They are inputs `place` and the next."""
    base = ENTRIES[f"aclnn{name}"]

    def function(*inputs, wanted=None):
        seed, offset, increment = inputs[place : place + 3]
        stream = int(seed), int(offset) + increment
        return tuple(base.results([*inputs[:place], *stream, *inputs[place + 3 :]], wanted))

    def moved(call):
        seed, offset = T(values=[call["seed"]], type="i64"), T(values=call["offset"], type="i64")
        return call | dict(seed=seed, offset=offset, increment=12)

    define(f"{name}Tensor", function, NO_DRAW, [*map(moved, base.calls[calls])], base.accuracy)


with_stream_on_device("InplaceUniform", 3, slice(1, None, 4))
with_stream_on_device("InplaceNormal", 3, slice(1, None, 4))
with_stream_on_device("InplaceRandom", 3, slice(3))
with_stream_on_device("Multinomial", 3, slice(3))
with_stream_on_device("DropoutGenMaskV2", 2, slice(3))


def one_chance(x, prob, *stream):
    return bernoulli(x, torch.tensor(prob), *stream)


rows = [(T(3, 5), 0.375), (T(9), 0.0), (T(9), 1.0), (T(), 0.5), (T(0), 0.5)]
calls = [dict(selfRef=x, prob=S(chance, "f64")) for x, chance in rows]
define("InplaceBernoulli", one_chance, NO_DRAW, seeded(calls))


def spread_normal(mean, std, *stream, wanted):
    """`wanted` is the type of the result."""
    mean, std = torch.broadcast_tensors(torch.as_tensor(mean), torch.as_tensor(std))
    units = normal(0, 1, *stream, wanted=torch.empty(mean.shape, dtype=wanted))
    return exact(mean + std * units.value)


def spread_calls(pairs, dtypes):
    def call(mean, std, dtype):
        return dict(mean=mean, std=std, types=(dtype,), wanted=dtype)

    rest = [call(*pair, torch.float32) for pair in pairs[1:]]
    return seeded([call(*pairs[0], dtype) for dtype in dtypes] + rest)


def deviations(*shape):
    return T(*shape, least=0, most=1, type="f16")


# The accuracy is that of normal_calls(), with room for the mean.
calls = spread_calls([(T(5), 0.375), (T(), 0.0), (T(0), 1.0)], INEXACT)
define("NormalTensorFloat", spread_normal, NO_DRAW, calls, 14, {"out": "mean"})
calls = spread_calls([(-1.5, T(5, least=0, most=1)), (0.0, T(0))], FLOATS)
define("NormalFloatTensor", spread_normal, NO_DRAW, calls, 14, {"out": "std"})
pairs = [(T(2, 3), deviations()), (T(3, 1), deviations(2)), (T(0), deviations(1))]
define("NormalTensorTensor", spread_normal, NO_DRAW, spread_calls(pairs, INEXACT), 14)


def rrelu(x, noise, lower, upper, training, *stream, wanted=None):
    if not training:
        return exact(noise), exact(torch.rrelu(x, lower, upper))
    slopes = torch.where(x <= 0, uniform(x, lower, upper, *stream, wanted=wanted).value, 1)
    return exact(slopes), exact(x * slopes)


def rrelu_in_place(*inputs, wanted=None):
    return rrelu(*inputs, wanted=wanted)[::-1]


x = T(values=[[-3, 0, 2, -0.5], [NAN, -INF, INF, -1]])
calls = [dict(self=x, noise=T(2, 4), training=True, types=(each,), wanted=each) for each in FLOATS]
calls += [dict(self=x, noise=T(2, 4), types=FLOATS), calls[0] | dict(self=T(0), noise=T(0))]
calls = seeded(calls, lower=S(0.125), upper=S(0.375))
define("RReluWithNoise", rrelu, NO_DRAW, calls, "relative", IN_PLACE)
define("InplaceRReluWithNoise", rrelu_in_place, NO_DRAW, calls, "relative")
