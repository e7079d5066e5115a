"""The random operators, from docs/reference/random-numbers.md and none of the library's code."""

import itertools
import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import torch
from case_writer import FLOATS, SIGNED, UNSIGNED, T, cases, define
from common_calls import INF, NAN, Call

DTYPES = {"f32": torch.float32, "f16": torch.float16, "bf16": torch.bfloat16, "f64": torch.float64}
DTYPES |= {"c64": torch.float32, "c128": torch.float64}
STREAMS = [dict(seed=42, offset=0), dict(seed=-(2**40) - 3, offset=12), dict(seed=1, offset=-1)]


def philox(counter: int, seed: int) -> list[int]:
    x = [counter >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96)]
    key = [seed & 0xFFFFFFFF, seed >> 32]
    for _ in range(10):
        high0, low0 = divmod(0xD2511F53 * x[0], 2**32)
        high1, low1 = divmod(0xCD9E8D57 * x[2], 2**32)
        x = [high1 ^ x[1] ^ key[0], low1, high0 ^ x[3] ^ key[1], low0]
        key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
    return x


def numbers(a: Any, words: int) -> Iterator[int]:
    """The call's stream, so many words at a time."""
    for block in itertools.count(a.offset % 2**64 << 64):
        four = philox(block, a.seed % 2**64)
        for first in range(0, 4, words):
            yield sum(word << 32 * i for i, word in enumerate(four[first : first + words]))


def fractions(a: Any, dtype: Any = torch.float64) -> Iterator[float]:
    if dtype == torch.float64:
        return ((number >> 11) / 2**53 for number in numbers(a, 2))
    return ((number >> 8) / 2**24 for number in numbers(a, 1))


def rounded(value: Any, dtype: Any) -> float:
    return float(torch.tensor(float(value)).to(dtype))


def below(value: float, dtype: Any) -> float:
    return float(torch.tensor(value, dtype=dtype).nextafter(torch.tensor(-INF, dtype=dtype)))


def filled(like: Any, values: Iterator[Any]) -> Any:
    parts = torch.view_as_real(like) if like.is_complex() else like
    taken = list(itertools.islice(values, parts.numel()))
    result = torch.tensor(taken, dtype=parts.dtype).reshape(parts.shape)
    return torch.view_as_complex(result) if like.is_complex() else result


def uniform(a: Any, dtype: Any) -> Any:
    wide = torch.promote_types(dtype, torch.float32)
    low, high = (rounded(getattr(a, name), dtype) for name in ("from", "to"))

    def value(unit: float) -> float:
        x = rounded(Fraction(rounded(high - low, wide)) * Fraction(unit) + Fraction(low), wide)
        x = min(x, below(high, wide)) if low < high else low
        return rounded(x, dtype) if rounded(x, dtype) <= x else below(rounded(x, dtype), dtype)

    return filled(a.selfRef, map(value, fractions(a, dtype)))


def deviates(a: Any, dtype: Any) -> Iterator[float]:
    source = fractions(a) if dtype == torch.float64 else numbers(a, 1)
    for first, second in zip(source, source, strict=False):
        if dtype == torch.float64:
            unit, turns = 1 - first, second
        else:
            unit = rounded((rounded(first, torch.float32) + 0.5) / 2**32, torch.float32)
            turns = second / 2**32
        radius = math.sqrt(-2 * math.log(unit))
        yield from (radius * math.cos(math.tau * turns), radius * math.sin(math.tau * turns))


def normal(a: Any, like: Any, dtype: Any) -> Any:
    std = a.std / math.sqrt(2) if like.is_complex() else a.std
    return filled(like, (a.mean + std * z for z in deviates(a, dtype)))


def integers(a: Any, dtype: Any = None) -> Any:
    low, high = getattr(a, "from"), a.to
    if dtype is not None:
        held = [x for x in range(low, high) if rounded(x, dtype) == x]
        low, high = held[0], held[-1] + 1
    return filled(a.selfRef, (low + ((high - low) * x >> 128) for x in numbers(a, 4)))


def bernoulli(a: Any, dtype: Any) -> Any:
    chances = a.prob.expand(a.self.shape).flatten().tolist()
    return filled(a.self, (int(u < p) for p, u in zip(chances, fractions(a, dtype), strict=False)))


def randperm(a: Any) -> Any:
    keys = list(itertools.islice(fractions(a), a.n))
    return torch.tensor(sorted(range(a.n), key=keys.__getitem__), dtype=torch.int64)


def multinomial(a: Any) -> Any:
    units, samples = fractions(a), []
    for weights in torch.atleast_2d(a.self).tolist():
        if a.replacement or a.numSamples == 1:
            sums = list(itertools.accumulate(weights))
            for unit in itertools.islice(units, a.numSamples):
                samples.append(next(i for i, each in enumerate(sums) if each > unit * sums[-1]))
        else:
            keys = [
                math.log(weight) - math.log(-math.log(1 - unit)) if weight > 0 else -INF
                for weight, unit in zip(weights, units, strict=False)
            ]
            samples += sorted(range(len(keys)), key=keys.__getitem__, reverse=True)[: a.numSamples]
    return torch.tensor(samples, dtype=torch.int64).reshape(*a.self.shape[:-1], a.numSamples)


def seeded(calls: list[Call], **rest: Any) -> list[Call]:
    return [call | STREAMS[i % len(STREAMS)] | rest for i, call in enumerate(calls)]


def ranged(x: T, low: float, high: float, **rest: Any) -> Call:
    return {"selfRef": x, "from": low, "to": high, **rest}


def define_reals(types: str, dtype: Any) -> None:
    calls = [ranged(T(3, 3), 0.0, 1.0), ranged(T(5), -1.3, 2.7), ranged(T(), 2.5, 2.5)]
    calls += [ranged(T(2, 0), 0.0, 1.0)]
    define("InplaceUniform", lambda a: uniform(a, dtype), seeded(calls, types=types))

    moments = [(T(3, 3), 0.0, 1.0), (T(5), 1 + 2**-12, 0.375), (T(), 3.0, 0.0), (T(0), 0.0, 1.0)]
    for name, output in (("InplaceNormal", "selfRef"), ("NormalFloatFloat", "out")):
        calls = seeded([{output: x, "mean": m, "std": s} for x, m, s in moments], types=types)
        define(name, lambda a, o=output: normal(a, getattr(a, o), dtype), calls, "absolute")
        # Eight epsilons of this are within the documented tolerance.
        for case in cases[-len(calls) :]:
            case["scale"] = 10 * case["arguments"]["std"]


def define_cases() -> None:
    assert philox(0, 0) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8], "Random123's vector"
    for types, dtype in DTYPES.items():
        define_reals(types, dtype)

    calls = [ranged(T(3, 3), 0, 2), ranged(T(7), -128, 128, types=f"{FLOATS} {SIGNED}")]
    calls += [ranged(T(7), 3, 256, types=UNSIGNED), ranged(T(), 5, 6), ranged(T(0), 0, 2)]
    calls += [ranged(T(5), -(2**31), 2**31, types="i32"), ranged(T(5), 0, 2**32, types="u32")]
    calls += [ranged(T(5), -(2**52), 2**52, types="i64 f64")]
    define("InplaceRandom", integers, seeded(calls))
    calls = [ranged(T(9), 1025, 1048), ranged(T(9), -1047, -1024)]
    define("InplaceRandom", lambda a: integers(a, torch.bfloat16), seeded(calls, types="bf16"))

    def chances(*shape: int, kind: str = "f32") -> T:
        return T(*shape, least=0, most=1, type=kind)

    calls = [
        dict(self=T(3, 5), prob=chances(3, 5)),
        dict(self=T(3, 5), prob=chances(5, kind="f16")),
    ]
    calls += [dict(self=T(), prob=chances()), dict(self=T(0, 2), prob=chances(2))]
    calls += [dict(self=T(6), prob=T(values=[0, 1, -1, 2, NAN, INF]), types="f16 bf16 f32")]
    alias = {"out": "self"}
    define("BernoulliTensor", lambda a: bernoulli(a, torch.float32), seeded(calls), alias=alias)
    calls = seeded([dict(self=T(9), prob=chances(9, kind="f64"))])
    calls = [call | dict(types=types) for call in calls for types in ("f64", "bool")]
    define("BernoulliTensor", lambda a: bernoulli(a, torch.float64), calls, alias={"out": "prob"})

    define("Randperm", randperm, seeded([dict(n=n) for n in (9, 0, 1, 2, 130)], out="T"))

    weights = T(3, 6, least=0.125)
    gaps = T(values=[[0, 2, 0, 1, 0], [0, 0, 0, 0, 2**-10]])
    calls = [
        dict(self=x, numSamples=count, replacement=replacement)
        for x, count in ((weights, 4), (gaps, 5), (weights, 1), (T(5, least=1), 3), (T(0, 3), 2))
        for replacement in (True, False)
    ]
    calls += [dict(self=T(values=[3]), numSamples=3, replacement=True)]
    calls = [call | dict(out=("i64", "i32")[i % 3 // 2]) for i, call in enumerate(calls)]
    define("Multinomial", multinomial, seeded(calls))
