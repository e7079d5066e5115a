"""The register of generators, which the modules of families/ fill."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

import torch

RANDOM = "its stream is Philox as in aclrtRandomNumAsync, which PyTorch on the CPU does not have"
NO_TWIN = {
    "aclnnBernoulliTensor": RANDOM,
    "aclnnInplaceNormal": RANDOM,
    "aclnnInplaceRandom": RANDOM,
    "aclnnInplaceUniform": RANDOM,
    "aclnnMultinomial": RANDOM,
    "aclnnNormalFloatFloat": RANDOM,
    "aclnnRandperm": RANDOM,
    "aclnnTransMatmulWeight": "it readies a weight for an Ascend, and PyTorch has no such step",
}


@dataclass
class Twin:
    # Gives the operator's arguments without its outputs, in order or by name. Any more are for
    # `reference` alone.
    draw: Callable
    # Gives an Expected for each tensor that is written, or raises where PyTorch refuses.
    reference: Callable
    # Whether the first output may be the first input.
    may_alias: bool
    family: str


@dataclass
class Int4:
    """An argument: the INT8 matrix `values`, to be packed along the dimension `along`."""

    values: torch.Tensor
    along: int


class Undefined(Exception):
    """From a reference: PyTorch has no answer to compare with, though it may not refuse."""


TWINS = {}


def twin(names, draw, reference, may_alias=False):
    """`names` are separated by spaces, and lack the prefix aclnn."""
    family = sys._getframe(1).f_globals["__name__"].rpartition(".")[2]
    for name in names.split():
        assert f"aclnn{name}" not in TWINS, name
        TWINS[f"aclnn{name}"] = Twin(draw, reference, may_alias, family)
