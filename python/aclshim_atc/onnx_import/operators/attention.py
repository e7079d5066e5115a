"""Attention as one operator, where that is exactly what ONNX defines. Its body does the rest."""

import numpy as np

from ... import symbols
from ...program import Value
from ...program.arithmetic import clamp, unary, where
from ...program.types import BOOL, DOUBLE, FLOAT16, HALVES, is_float
from ...program.views import concat
from ..node import Node, UseDefinition, lowers
from ..stored import numpy_type
from .slices import padded

_LARGEST_HEAD = 1024  # A size that varies is left for the operator to check.
_NO_WINDOW = 2**31 - 1
_CAUSAL_FROM_THE_END = 3


def _as_heads(x: Value, heads: int | None) -> Value:
    """[batch, heads, tokens, size]."""
    if x.rank == 4 or not heads:
        return x
    return x.reshape((*x.shape[:2], heads, x.shape[2] // heads)).move(2, 1)


def _narrowed(bias: Value, dtype: np.dtype) -> Value:
    """A large finite bias stays finite, as an infinite one would hide its key."""
    if bias.dtype == dtype or dtype != FLOAT16:
        return bias.cast(dtype)
    largest = float(np.finfo(np.float16).max)
    return where(unary("IsInf", bias), bias, clamp(bias, -largest, largest)).cast(dtype)


@lowers("Attention")
def attention(node: Node) -> list[Value]:
    query = _as_heads(node.input(), node.attribute("q_num_heads"))
    key, value = (_as_heads(node.input(i), node.attribute("kv_num_heads")) for i in (1, 2))
    mask, past_key, past_value = map(node.optional, (3, 4, 5))
    node.attribute("qk_matmul_output_mode")  # It concerns only the fourth output.
    precision = node.attribute("softmax_precision")
    windows = [node.attribute(f"{side}_window_size", -1) for side in ("left", "right")]
    sizes = (query.shape[-1], value.shape[-1])
    if (
        query.dtype not in HALVES
        or (value.dtype, query.rank) != (query.dtype, 4)
        or any(isinstance(size, int) and not 0 < size <= _LARGEST_HEAD for size in sizes)
        or node.attribute("softcap")
        or windows != [-1, -1]
        or node.optional(6)
        or node.wants(3)
        or (precision and numpy_type(precision) == DOUBLE)
        or (mask is not None and mask.dtype != BOOL and not is_float(mask.dtype))
    ):
        raise UseDefinition
    queries, new_keys = query.shape[2], key.shape[2]
    if past_key or past_value:
        key, value = concat([node.input(4), key], 2), concat([node.input(5), value], 2)
    keys, builder = key.shape[2], node.builder
    bias = hidden = None
    if mask is not None:
        mask = mask.reshape((*[1] * (4 - mask.rank), *mask.shape))
        missing = symbols.maximum(keys - mask.shape[3], 0)  # The keys that it lacks are hidden.
        if mask.dtype == BOOL:
            hidden = padded(~mask, [0], [missing], 1)
        else:
            bias = padded(_narrowed(mask, query.dtype), [0], [missing], float("-inf"))
    mode = 0
    if node.flag("is_causal") and hidden is None and queries == new_keys:
        mode = _CAUSAL_FROM_THE_END
    elif node.flag("is_causal"):
        later = builder.arange(keys) > builder.arange(queries).unsqueeze(1) + (keys - new_keys)
        hidden = later.reshape((1, 1, *later.shape)) if hidden is None else hidden | later
    # In the layout BSND, the usual transposition that follows leaves the result dense.
    y = builder.tensor(query.dtype, (query.shape[0], queries, query.shape[1], sizes[1]))
    builder.run(
        "PromptFlashAttentionV3",
        {"attentionOut": y},
        query=query.move(1, 2),
        key=key.move(1, 2),
        value=value.move(1, 2),
        pseShift=bias,
        attenMask=hidden,
        numHeads=query.shape[1],
        scaleValue=node.attribute("scale", 1 / symbols.compute("sqrt", sizes[0])),
        preTokens=_NO_WINDOW,
        nextTokens=_NO_WINDOW,
        inputLayout="BSND",
        numKeyValueHeads=key.shape[1],
        sparseMode=mode,
        innerPrecise=0,
    )
    flat = (*y.shape[:2], y.shape[2] * y.shape[3])
    return [y.reshape(flat) if node.input().rank == 3 else y.move(2, 1), key, value]
