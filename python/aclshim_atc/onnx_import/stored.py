"""Reads the tensors that a model holds."""

import math
import os

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.external_data_helper import ExternalDataInfo, uses_external_data

from ..errors import Refusal
from ..program.types import ACL_TYPES


def numpy_type(code: int) -> np.dtype:
    try:
        return np.dtype(onnx.helper.tensor_dtype_to_np_dtype(code))
    except KeyError:
        raise Refusal(f"the type is {code}; expected one that ONNX defines") from None


def _mapped(tensor: onnx.TensorProto, dtype: np.dtype, base_dir: str) -> np.ndarray:
    """The file is mapped, as a model may be larger than memory."""
    info = ExternalDataInfo(tensor)
    if os.path.isabs(info.location) or os.path.normpath(info.location).split(os.sep)[0] == "..":
        raise Refusal(f"its data is in '{info.location}'; expected a file in the model's folder")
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


def read_tensor(tensor: onnx.TensorProto | onnx.SparseTensorProto, base_dir: str) -> np.ndarray:
    if any(size < 0 for size in tensor.dims):
        raise Refusal(f"its shape is {list(tensor.dims)}; expected no negative size")
    if isinstance(tensor, onnx.SparseTensorProto):
        values = read_tensor(tensor.values, base_dir)
        indices = read_tensor(tensor.indices, base_dir)
        dense = np.zeros(tuple(tensor.dims), values.dtype)
        if indices.ndim == 1:
            dense.reshape(-1)[indices] = values
        else:
            dense[tuple(indices.T)] = values
        return dense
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
