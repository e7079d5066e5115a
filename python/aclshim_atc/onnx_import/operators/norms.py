"""Softmax and the norms."""

from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import equal, unary, where
from ...program.types import DOUBLE, HALVES, widened
from ...symbols import product
from ..node import Node, UseDefinition, lowers, wide
from ..stored import numpy_type
from .indexing import take
from .reductions import position_of, reduced
from .slices import padded


def _log_softmax(x: Value, dim: int) -> Value:
    """ONNX wants a probability near 1 to keep its small logarithm, which PyTorch rounds to 0."""
    y = unary("LogSoftmax", x, dim=dim)
    is_dominant = y > -0.5
    others = reduced("ReduceSum", where(is_dominant, 0, unary("Exp", y)), [dim])
    return where(is_dominant, unary("Log1p", -others), y)


@lowers("Softmax", "LogSoftmax", "Hardmax")
def softmax(node: Node) -> Value:
    x = rows = node.input()
    dim = node.axis(x.rank)
    if node.version < 13:  # A row is all that the dimensions from the axis on hold.
        rows = x.reshape((*x.shape[:dim], product(x.shape[dim:])))
    if node.op_type == "LogSoftmax" and x.dtype not in HALVES:
        return _log_softmax(rows, dim).reshape(x.shape)
    if node.op_type != "Hardmax":
        return unary(node.op_type, rows, dim=dim).reshape(x.shape)
    places = node.builder.arange(rows.shape[dim]).along(dim, rows.rank)
    return equal(position_of("ArgMax", rows, dim), places).reshape(x.shape)


def _stashed(node: Node) -> Value:
    """The input. Our norms keep their statistics in float32 or more, so only double is a change."""
    x = node.input()
    return x.cast(DOUBLE) if numpy_type(node.attribute("stash_type", 1)) == DOUBLE else x


def _for_each_column(parameter: Value, x: Value, dim: int) -> Value:
    """A scale or a bias, in the shape of a row."""
    row = x.shape[dim:]
    if any(size != 1 for size in parameter.shape[: -len(row)]):
        raise UseDefinition
    return parameter.reshape(parameter.shape[-len(row) :]).expand(row)


@lowers("LayerNormalization")
def layer_norm(node: Node) -> list[Value]:
    x, bias = _stashed(node), node.optional(2)
    dim = node.axis(x.rank)
    outputs = {"out": node.builder.tensor(x.dtype, x.shape)}
    if node.wants(1) or node.wants(2):
        shape = (*x.shape[:dim], *[1] * (x.rank - dim))
        for name in ("meanOut", "rstdOut"):
            outputs[name] = node.builder.tensor(widened(x.dtype), shape)
    node.builder.run(
        "LayerNorm",
        outputs,
        input=x,
        normalizedShape=x.shape[dim:],
        weight=_for_each_column(node.input(1), x, dim),
        bias=bias and _for_each_column(bias, x, dim),
        eps=node.attribute("epsilon"),
    )
    return list(outputs.values())


@lowers("RMSNormalization")
def rms_norm(node: Node) -> Value:
    x = _stashed(node)
    gamma = _for_each_column(node.input(1), x, node.axis(x.rank))
    y = node.builder.tensor(gamma.dtype, x.shape)
    node.builder.run("RmsNorm", {"y": y}, x=x, gamma=gamma, epsilon=node.attribute("epsilon"))
    return y


@lowers("InstanceNormalization", "GroupNormalization")
def group_norm(node: Node) -> Value:
    x = _stashed(node)
    return unary(
        "GroupNorm",
        x,
        gamma=node.input(1),
        beta=node.input(2),
        N=x.shape[0],
        C=x.shape[1],
        HxW=product(x.shape[2:]),
        group=node.attribute("num_groups", x.shape[1]),
        eps=node.attribute("epsilon"),
    )


@lowers("BatchNormalization")
def batch_norm(node: Node) -> list[Value]:
    x, scale, bias, mean, variance = node.inputs()
    shape, momentum, running = x.shape, node.attribute("momentum"), []
    if node.version < 7 and not node.flag("is_test"):
        raise Refusal("is_test is 0; expected 1")
    if x.rank == 1 or not node.choice("spatial", 1, 0):
        x = x.reshape((shape[0], product(shape[1:])))
        scale, bias, mean, variance = (v.reshape((v.size,)) for v in (scale, bias, mean, variance))
    if node.flag("training_mode"):
        dims, old = [0, *range(2, x.rank)], (mean, variance)
        mean = reduced("Mean", wide(x), dims).reshape(mean.shape)
        variance = reduced("VarCorrection", wide(x), dims, correction=0).reshape(mean.shape)
        for before, latest in zip(old, (mean, variance), strict=True):
            running.append(before.cast(latest.dtype) * momentum + latest * (1 - momentum))
    # The operator may write its statistics, so it cannot be given a weight or an input for them.
    mean, variance = (unary("Expand", each, size=each.shape) for each in (mean, variance))
    y = node.builder.call(
        "BatchNorm",
        x.dtype,
        x.shape,
        input=x,
        weight=scale,
        bias=bias,
        runningMean=mean,
        runningVar=variance,
        training=False,
        momentum=0.0,
        eps=node.attribute("epsilon"),
    )
    return [y.reshape(shape), *running]


@lowers("LpNormalization")
def lp_norm(node: Node) -> Value:
    x = wide(node.input())
    norm = reduced("Norm", x, [node.axis(x.rank)], p=node.choice("p", 2, 1))
    return where(equal(norm, 0), 0, x / norm)


@lowers("LRN")
def local_response_norm(node: Node) -> Value:
    x, size = wide(node.input()), node.attribute("size")
    if size < 1:
        raise Refusal(f"size is {size}; expected 1 or more")
    batch, channels, pixels = *x.shape[:2], product(x.shape[2:])
    squares = padded(
        (x * x).reshape((batch, channels, pixels)), [(size - 1) // 2, 0], [size // 2, 0]
    )
    windows = node.builder.arange(channels).unsqueeze(1) + node.builder.arange(size)
    sums = reduced("ReduceSum", take(squares, 1, windows), [2]).reshape(x.shape)
    base = sums * (node.attribute("alpha") / size) + node.attribute("bias")
    return x * unary("PowTensorScalar", base, exponent=-node.attribute("beta"))
