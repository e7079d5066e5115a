"""Shows that the comparison catches wrong results, by damaging right ones."""

import numpy as np
import torch
from reference.support.dtypes import wide
from reference.support.entries import ENTRIES
from reference.support.table import OPERATORS
from trial import Trial


class Damaged:
    """The arena, with `damage(place of out, image)` applied after each operator."""

    def __init__(self, arena, trial, damage):
        self.arena, self.trial, self.damage = arena, trial, damage

    def __getattr__(self, name):
        return getattr(self.arena, name)

    def run(self, *arguments):
        image, is_overrun = self.arena.run(*arguments)
        self.damage(self.trial.passed["out"], image)
        return image, is_overrun


def last_plus(units):
    def damage(place, image):
        place.of(image)[(-1,) * len(place.shape)] += units

    return damage


def last_is_nan(place, image):
    place.of(image)[(-1,) * len(place.shape)] = -1


def scaled(place, image):
    place.of(image).view(np.float32)[...] *= np.float32(1.01)


def stray_byte(place, image):
    image[place.base + place.span * place.dtype.itemsize] ^= 1


DAMAGES = [
    ("aclnnPermute", torch.float64, "the last bit of a move", last_plus(1)),
    ("aclnnAdd", torch.int64, "an integer that is off by one", last_plus(1)),
    ("aclnnMul", torch.float32, "the last bit of a product", last_plus(1)),
    ("aclnnTanh", torch.float16, "2 units in the last place", last_plus(2)),
    ("aclnnTanh", torch.float32, "16 units in the last place", last_plus(16)),
    ("aclnnSoftmax", torch.float32, "a NaN", last_is_nan),
    ("aclnnReduceSum", torch.float32, "sums that are off by 1%", scaled),
    ("aclnnAbs", torch.int8, "a byte after the output", stray_byte),
]


def is_plain(trial, dtype):
    """Whether the result is of that type, and has only finite numbers of a moderate size."""
    if trial.results is None or {trial.results[0].dtype, trial.results[0].out} != {dtype}:
        return False
    sizes = wide(trial.results[0].value).abs()
    return 0 < sizes.numel() < 100 and bool(((sizes > 1e-3) & (sizes < 1e3)).all())


def missed_damages(arena):
    """Names each kind of damage that goes unnoticed."""
    missed = []
    for name, dtype, what, damage in DAMAGES:
        trials = (Trial(OPERATORS[name], ENTRIES[name], 0, index) for index in range(10_000))
        trial = next(each for each in trials if is_plain(each, dtype))
        if not trial.check_result(Damaged(arena, trial, damage)):
            missed.append(f"{what}, in {name}")
    trial.refusal = "supposedly"
    if not trial.check_refusal(arena):
        missed.append("a call that is accepted where a refusal is due")
    return missed
