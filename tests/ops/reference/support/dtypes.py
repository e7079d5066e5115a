"""The element types that ACL and PyTorch share."""

import torch

HALVES = (torch.float16, torch.bfloat16)
FLOATS = (*HALVES, torch.float32, torch.float64)
COMPLEX = (torch.complex64, torch.complex128)
SIGNED = (torch.int8, torch.int16, torch.int32, torch.int64)
UNSIGNED = (torch.uint8, torch.uint16, torch.uint32, torch.uint64)
INTEGERS = (*SIGNED, *UNSIGNED)
INDICES = (torch.int32, torch.int64)
REALS = (*FLOATS, *INTEGERS, torch.bool)
ALL = (*REALS, *COMPLEX)
# As the stored cases spell them.
NAMES = dict(
    zip(ALL, "f16 bf16 f32 f64 i8 i16 i32 i64 u8 u16 u32 u64 bool c64 c128".split(), strict=True)
)

# What the `types` column of generated/operators.tsv may say.
SETS = {
    "halves": HALVES,
    "singles": (torch.float32, *HALVES),
    "floats": FLOATS,
    "weights": (*FLOATS, torch.int8),
    "inexact": (*FLOATS, *COMPLEX),
    "quantities": (*FLOATS, *INTEGERS),
    "integers": INTEGERS,
    "bits": (*INTEGERS, torch.bool),
    "reals": REALS,
    "numbers": (*FLOATS, *INTEGERS, *COMPLEX),
    "all": ALL,
}

BOOL, INTEGER, FLOAT, COMPLEX_KIND = range(4)


def kind(dtype):
    if dtype.is_complex:
        return COMPLEX_KIND
    return FLOAT if dtype.is_floating_point else BOOL if dtype == torch.bool else INTEGER


def is_inexact(dtype):
    return kind(dtype) >= FLOAT


def compute_type(dtype):
    return torch.float32 if dtype in HALVES else dtype


def epsilon(dtype):
    return torch.finfo(compute_type(dtype)).eps


def wide(tensor):
    """In the type that references compute in. None stays None."""
    if tensor is None:
        return None
    # Some of PyTorch's kernels take their weights to be dense.
    tensor = tensor.contiguous()
    if tensor.is_complex():
        return tensor.to(torch.complex128)
    return tensor.to(torch.float64 if tensor.is_floating_point() else torch.int64)


def words(tensor):
    """The same bits, in a type that NumPy and all of PyTorch's moves take."""
    signed = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
    return tensor.view(signed.get(tensor.element_size(), tensor.dtype))
