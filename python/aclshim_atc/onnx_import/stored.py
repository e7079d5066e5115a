"""Reads the tensors that a model holds."""

import math
import os

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.external_data_helper import ExternalDataInfo, uses_external_data

from ..errors import Refusal
from ..program.types import ACL_TYPES

_LARGEST_SPARSE = 2**31  # In bytes, as for any other tensor inside a file.


def numpy_type(code: int) -> np.dtype:
    try:
        return np.dtype(onnx.helper.tensor_dtype_to_np_dtype(code))
    except KeyError:
        raise Refusal(f"the type is {code}; expected one that ONNX defines") from None


def _mapped(tensor: onnx.TensorProto, dtype: np.dtype, base_dir: str) -> np.ndarray:
    """The file is mapped, as a model may be larger than memory."""
    info = ExternalDataInfo(tensor)
    path = os.path.join(base_dir, info.location)
    if not os.path.isfile(path):
        raise Refusal(f"its data is in {path}, which is missing")
    offset, size = info.offset or 0, math.prod(tensor.dims) * dtype.itemsize
    if info.length not in (None, size):
        raise Refusal(f"its data in {path} has {info.length} bytes; expected {size}")
    if offset + size > os.path.getsize(path):
        raise Refusal(f"{path} has {os.path.getsize(path)} bytes; expected {offset + size} or more")
    # Each mapping holds a file descriptor, so small tensors are read.
    if size < 2**24:
        return np.fromfile(path, np.uint8, size, offset=offset).view(dtype).reshape(tensor.dims)
    return np.memmap(path, np.uint8, "r", offset, (size,)).view(dtype).reshape(tensor.dims)


def _dense(values: np.ndarray, indices: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    if (size := math.prod(shape) * values.itemsize) > _LARGEST_SPARSE:
        raise Refusal(
            f"it is sparse, with {size} bytes in full; expected at most {_LARGEST_SPARSE}"
        )
    dense = np.zeros(shape, values.dtype)
    try:
        places = np.unravel_index(indices, shape) if indices.ndim == 1 else tuple(indices.T)
        dense.reshape(-1)[np.ravel_multi_index(places, shape)] = values
    except (TypeError, ValueError) as error:
        raise Refusal(f"its indices do not fit its shape and its values: {error}") from None
    return dense


def read_tensor(tensor: onnx.TensorProto | onnx.SparseTensorProto, base_dir: str) -> np.ndarray:
    if any(size < 0 for size in tensor.dims):
        raise Refusal(f"its shape is {list(tensor.dims)}; expected no negative size")
    if isinstance(tensor, onnx.SparseTensorProto):
        values = read_tensor(tensor.values, base_dir)
        indices = read_tensor(tensor.indices, base_dir)
        return _dense(values, indices, tuple(tensor.dims))
    dtype = numpy_type(tensor.data_type)
    try:
        if uses_external_data(tensor):
            if dtype in ACL_TYPES:
                return np.asarray(_mapped(tensor, dtype, base_dir))
            original, tensor = tensor, onnx.TensorProto()  # Reading puts the data in the tensor.
            tensor.CopyFrom(original)
        return numpy_helper.to_array(tensor, base_dir)
    except (OSError, ValueError, TypeError, onnx.checker.ValidationError) as error:
        raise Refusal(f"its data cannot be read: {error}") from None
