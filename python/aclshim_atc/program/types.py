"""The types that a program's tensors may have."""

from typing import Any

import ml_dtypes
import numpy as np

from ..errors import Refusal

BOOL = np.dtype(np.bool_)
INT32 = np.dtype(np.int32)
INT64 = np.dtype(np.int64)
FLOAT16 = np.dtype(np.float16)
BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
FLOAT = np.dtype(np.float32)
DOUBLE = np.dtype(np.float64)
HALVES = (FLOAT16, BFLOAT16)

ACL_TYPES = {
    FLOAT: 0,
    FLOAT16: 1,
    np.dtype(np.int8): 2,
    INT32: 3,
    np.dtype(np.uint8): 4,
    np.dtype(np.int16): 6,
    np.dtype(np.uint16): 7,
    np.dtype(np.uint32): 8,
    INT64: 9,
    np.dtype(np.uint64): 10,
    DOUBLE: 11,
    BOOL: 12,
    np.dtype(np.complex64): 16,
    np.dtype(np.complex128): 17,
    BFLOAT16: 27,
}


def acl_type(dtype: Any) -> int:
    """The value of aclDataType."""
    dtype = np.dtype(dtype)
    if dtype not in ACL_TYPES:
        raise Refusal(f"the type {'string' if dtype.kind in 'OSU' else dtype} is not supported")
    return ACL_TYPES[dtype]


def is_float(dtype: np.dtype) -> bool:
    return dtype in (FLOAT, DOUBLE, *HALVES)


def is_integer(dtype: np.dtype) -> bool:
    return dtype.kind in "iu"


def widened(dtype: np.dtype) -> np.dtype:
    """The type that operators compute in."""
    return FLOAT if dtype in HALVES else dtype


def extreme(dtype: np.dtype, is_greatest: bool) -> int | float:
    if is_integer(dtype):
        return int(np.iinfo(dtype).max if is_greatest else np.iinfo(dtype).min)
    return int(is_greatest) if dtype == BOOL else float("inf" if is_greatest else "-inf")
