"""Tensors that come from attributes, shapes and counts."""

import numpy as np

from ... import symbols
from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import equal, where
from ...program.types import DOUBLE, FLOAT, INT64, is_integer
from ..node import Node, lowers

_CONSTANT_TYPES = {
    "value": None,
    "sparse_value": None,
    "value_float": FLOAT,
    "value_floats": FLOAT,
    "value_int": INT64,
    "value_ints": INT64,
}


@lowers("Constant", is_inferred=False)
def constant(node: Node) -> Value:
    names = [each.name for each in node.proto.attribute]
    if len(names) != 1 or names[0] not in _CONSTANT_TYPES:
        raise Refusal(f"its attributes are {names}; expected one of {', '.join(_CONSTANT_TYPES)}")
    return node.builder.constant(node.attribute(names[0]), _CONSTANT_TYPES[names[0]])


def sizes_from(node: Node, index: int) -> list[symbols.Number]:
    sizes = node.needed_numbers(index)
    for size in sizes:
        node.builder.require(symbols.less(-1, size), f"a size is {size}; expected 0 or more")
    return [symbols.maximum(size, 0) for size in sizes]


@lowers("ConstantOfShape")
def constant_of_shape(node: Node) -> Value:
    element = node.builder.constant(node.attribute("value", np.float32(0)))
    return element.reshape(()).expand(sizes_from(node, 0))


@lowers("Shape")
def shape(node: Node) -> Value:
    sizes = node.input().shape[node.attribute("start", 0) : node.attribute("end")]
    return node.builder.from_numbers(sizes, INT64)


@lowers("Size")
def size(node: Node) -> Value:
    return node.builder.from_numbers(node.input().size, INT64)


@lowers("Range")
def count_up(node: Node) -> Value:
    start, limit, delta = (node.number(index) for index in range(3))
    builder, dtype = node.builder, node.input().dtype
    node.attribute("stash_type")  # Double precision is at least what it asks for.
    builder.require(1 - symbols.equal(delta, 0), "delta is 0; expected a step")
    if is_integer(dtype):
        count = symbols.ceil_div(limit - start, delta)
    else:
        count = symbols.compute("ceil", (limit - start) / delta)
    count = symbols.maximum(count, 0)
    node.has_own_shapes = not is_integer(dtype)
    steps = builder.arange(count, INT64 if is_integer(dtype) else DOUBLE) * delta
    return steps if start == 0 else steps + start


@lowers("EyeLike")
def eye_like(node: Node) -> Value:
    rows, columns = map(node.builder.arange, node.input().shape)
    node.attribute("dtype")  # The result is cast to the inferred type.
    return equal(rows.unsqueeze(1) + node.attribute("k"), columns)


@lowers("OneHot")
def one_hot(node: Node) -> Value:
    """An index that is out of range gives only the off value, which aclnnOneHot would report."""
    indices, values = node.input().cast(INT64), node.input(2).reshape((2,))
    depth = symbols.compute("trunc", node.number(1))
    node.builder.require(symbols.less(0, depth), f"depth is {depth}; expected 1 or more")
    axis = node.axis(indices.rank + 1)
    if node.version >= 11:
        indices = where(indices < 0, indices + depth, indices)
    classes = node.builder.arange(depth).along(axis, indices.rank + 1)
    return where(equal(indices.unsqueeze(axis), classes), values.select(0, 1), values.select(0, 0))


@lowers("Dropout")
def dropout(node: Node) -> list[Value]:
    x = node.input()
    ratio, is_training = node.optional(1), node.optional(2)
    for name in ("ratio", "seed"):
        node.attribute(name)
    drops = ratio is None or ratio.data is None or ratio.data.any()
    if node.version < 7 and not node.flag("is_test"):
        raise Refusal("is_test is 0, which draws random numbers; expected 1")
    if drops and is_training is not None and (is_training.data is None or is_training.data.any()):
        raise Refusal("training_mode may be true, which draws random numbers; expected false")
    return [x, node.builder.full(x.shape, 1, x.dtype if node.version < 10 else bool)]
