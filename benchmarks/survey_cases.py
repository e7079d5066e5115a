"""The calls that operator_survey.py makes, each with its twin in PyTorch."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch.nn import functional

OUT = object()  # Stands for the output that is compared.
HALF, FLOAT = torch.float16, torch.float32
EPSILON = 1e-5
NO_WINDOW = 2**31 - 1
CAUSAL = 3


class Nibbles:
    """An INT4 matrix whose columns are runs, made from the INT8 one with the same values."""

    def __init__(self, values: torch.Tensor) -> None:
        columns = values.T.contiguous()
        self.shape = values.shape
        self.packed = columns[:, ::2] & 15 | columns[:, 1::2] << 4


class Case:
    def __init__(
        self, peer: Callable[[], torch.Tensor], operator: str, *leading: object, **named: object
    ) -> None:
        self.peer, self.operator, self.leading, self.named = peer, operator, leading, named


Cases = Iterator[tuple[str, Callable[[], Case]]]


def normal(*shape: int, dtype: torch.dtype = HALF) -> torch.Tensor:
    return torch.randn(shape, dtype=dtype)


def on(*shapes: tuple[int, ...], dtype: torch.dtype = HALF) -> Callable[..., Callable[[], Case]]:
    """Puts off making a case's random inputs until it runs."""
    return lambda make: lambda: make(*(normal(*shape, dtype=dtype) for shape in shapes))


def unary(peer: Any, operator: str, x: torch.Tensor) -> Case:
    return Case(lambda: peer(x), operator, x, OUT)


def multiply(x: torch.Tensor, y: torch.Tensor) -> Case:
    return Case(lambda: x * y, "aclnnMul", x, y, OUT)


def divide(x: torch.Tensor, y: torch.Tensor) -> Case:
    y = y.abs() + 1  # Among so many normal values there are zeros.
    return Case(lambda: x / y, "aclnnDiv", x, y, OUT)


def cast(dtype: torch.dtype, x: torch.Tensor) -> Case:
    return Case(lambda: x.to(dtype), "aclnnCast", x, dtype, OUT)


def swiglu(x: torch.Tensor) -> Case:
    gate, value = x.chunk(2, -1)
    return Case(lambda: functional.silu(gate) * value, "aclnnSwiGlu", x, -1, OUT)


def elementwise_cases(n: int) -> Cases:
    for name, peer in (
        ("Silu", functional.silu),
        ("Gelu", functional.gelu),
        ("Tanh", torch.tanh),
        ("Exp", torch.exp),
        ("Relu", torch.relu),
    ):
        for label, dtype in (("float16", HALF), ("float32", FLOAT)):
            make = partial(unary, peer, f"aclnn{name}")
            yield f"{name.lower()}/{label}", on((n, n), dtype=dtype)(make)
    pair = on((n, n), (n, n))
    yield "swiglu", on((n, 2 * n))(swiglu)
    yield "mul/misaligned", pair(lambda x, y: multiply(x.view(-1)[1:], y.view(-1)[:-1]))
    yield "mul/mixed_types", pair(lambda x, y: multiply(x, y.float()))
    yield "div/dense", on((n, n), (n, n), dtype=FLOAT)(divide)
    yield "div/transposed", on((n, n), (n, n), dtype=FLOAT)(lambda x, y: divide(x, y.T))
    yield "cast/to_float16", on((n, n), dtype=FLOAT)(partial(cast, HALF))
    yield "cast/to_int32", on((n, n), dtype=FLOAT)(partial(cast, torch.int32))


def permute(dims: list[int], x: torch.Tensor) -> Case:
    return Case(lambda: x.permute(dims).contiguous(), "aclnnPermute", x, dims, OUT)


def lookup(table: torch.Tensor, dim: int = 0) -> Case:
    index = torch.randint(table.shape[dim], (table.shape[dim],))
    return Case(lambda: table.index_select(dim, index), "aclnnIndexSelect", table, dim, index, OUT)


def rotate(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> Case:
    first, second = x.chunk(2, -1)
    return Case(
        lambda: x * cos + torch.cat((-second, first), -1) * sin,
        "aclnnRotaryPositionEmbedding",
        *(x, cos, sin, 0, OUT),
    )


def movement_cases(n: int) -> Cases:
    square = on((n, n))
    yield "permute/heads", on((2, n, 32, 128))(partial(permute, [0, 2, 1, 3]))
    yield "permute/transpose", square(partial(permute, [1, 0]))
    yield (
        "cat",
        square(lambda x: Case(lambda: torch.cat((x, x), 1), "aclnnCat", [x, x], 1, OUT)),
    )
    yield "tril", square(lambda x: Case(x.tril, "aclnnTril", x, 0, OUT))
    yield "index_select/rows", square(lookup)
    yield "index_select/columns", square(partial(lookup, dim=1))
    yield "rotary", on((2, n, 32, 128), (1, n, 1, 128), (1, n, 1, 128))(rotate)


def softmax(dim: int, x: torch.Tensor) -> Case:
    return Case(lambda: x.softmax(dim), "aclnnSoftmax", x, dim, OUT)


def rms_norm(x: torch.Tensor, weight: torch.Tensor) -> Case:
    peer = partial(functional.rms_norm, x, weight.shape, weight, EPSILON)
    return Case(peer, "aclnnRmsNorm", x, weight, EPSILON, OUT)


def layer_norm(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> Case:
    arguments = (x, list(weight.shape), weight, bias, EPSILON)
    return Case(partial(functional.layer_norm, *arguments), "aclnnLayerNorm", *arguments, OUT)


def group_norm(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> Case:
    peer = partial(functional.group_norm, x, 32, weight, bias, EPSILON)
    return Case(peer, "aclnnGroupNorm", x, weight, bias, *x.shape, 32, EPSILON, OUT)


def total(dims: list[int], x: torch.Tensor) -> Case:
    x = x.abs()
    return Case(lambda: x.sum(dims), "aclnnReduceSum", x, dims, False, x.dtype, OUT)


def cumsum(dim: int, x: torch.Tensor) -> Case:
    return Case(lambda: x.cumsum(dim), "aclnnCumsum", x, dim, x.dtype, OUT)


def argmax(x: torch.Tensor) -> Case:
    return Case(lambda: x.argmax(-1), "aclnnArgMax", x, -1, False, OUT)


def argsort(x: torch.Tensor) -> Case:
    return Case(lambda: x.argsort(dim=-1, stable=True), "aclnnArgsort", x, -1, False, OUT)


def row_cases(n: int) -> Cases:
    for length in (768, 1500, 5120, 16384, 32768):
        rows = (max(n * n // length, 1), length)
        yield f"softmax/rows_of_{length}", on(rows)(partial(softmax, -1))
        yield f"rms_norm/rows_of_{length}", on(rows, (length,))(rms_norm)
        yield f"layer_norm/rows_of_{length}", on(rows, (length,), (length,))(layer_norm)
    square, logits = on((n, n), dtype=FLOAT), on((4, 16 * n), dtype=FLOAT)
    yield "rms_norm/one_row", on((1, 4096), (4096,))(rms_norm)
    yield "softmax/logits", logits(partial(softmax, -1))
    yield "softmax/columns", square(partial(softmax, 0))
    yield "group_norm", on((16, 512, n), (512,), (512,))(group_norm)
    yield "sum/all", square(partial(total, [0, 1]))
    yield "sum/rows", square(partial(total, [1]))
    yield "sum/columns", square(partial(total, [0]))
    yield "argmax/rows", square(argmax)
    yield "argmax/logits", logits(argmax)
    yield "cumsum/rows", square(partial(cumsum, 1))
    yield "cumsum/columns", square(partial(cumsum, 0))
    yield "argsort/rows_of_64", on((8 * n, 64), dtype=FLOAT)(argsort)
    yield "argsort/rows_of_1024", on((n, 1024), dtype=FLOAT)(argsort)
    yield "argsort/logits", logits(argsort)


def convolve(x: torch.Tensor, weight: torch.Tensor) -> Case:
    groups, ones = x.shape[1] // weight.shape[1], [1, 1]
    peer = partial(functional.conv2d, x, weight, padding=1, groups=groups)
    settings = (ones, ones, ones, False, [0, 0], groups)
    return Case(peer, "aclnnConvolution", x, weight, None, *settings, OUT)


def max_pool(x: torch.Tensor) -> Case:
    settings = ([2, 2], [2, 2], 0, [0, 0, 0, 0], [1, 1], False)
    return Case(lambda: functional.max_pool2d(x, 2), "aclnnMaxPool", x, *settings, OUT)


def upsample(x: torch.Tensor) -> Case:
    size = [2 * side for side in x.shape[2:]]
    return Case(lambda: functional.interpolate(x, size), "aclnnUpsampleNearest2d", x, size, OUT)


def image_cases(n: int) -> Cases:
    images = (max(n // 256, 1), 128, 56, 56)
    yield "convolution/3x3", on(images, (128, 128, 3, 3))(convolve)
    yield "convolution/depthwise", on(images, (128, 1, 3, 3))(convolve)
    yield "max_pool", on(images)(max_pool)
    yield "upsample", on(images)(upsample)


def quantised_product(bits: int, rows: int, k: int, n: int) -> Case:
    """PyTorch multiplies by the dequantised weights."""
    group = 32
    x, scale = normal(rows, k), normal(n, k // group).T / 64
    values = torch.randint(-(2 ** (bits - 1)), 2 ** (bits - 1), (n, k), dtype=torch.int8).T
    dense = (values * scale.repeat_interleave(group, 0)).T.contiguous().T
    arguments = (x, Nibbles(values) if bits == 4 else values, scale)
    operator = "aclnnWeightQuantBatchMatmulV2"
    return Case(lambda: x @ dense, operator, *arguments, antiquantGroupSize=group, y=OUT)


def attention(batch: int, queries: int, keys: int, size: int, mask: str) -> Case:
    query = normal(batch, 32, queries, size)
    key, value = (normal(batch, 8, keys, size) for _ in range(2))
    bias = normal(1, 1, queries, keys) if mask == "bias" else None
    peer = partial(functional.scaled_dot_product_attention, query, key, value, bias)
    return Case(
        lambda: peer(is_causal=mask == "causal", enable_gqa=True),
        "aclnnFusedInferAttentionScoreV2",
        *(query, [key], [value], bias),
        numHeads=32,
        numKeyValueHeads=8,
        scaleValue=size**-0.5,
        preTokens=NO_WINDOW,
        nextTokens=NO_WINDOW,
        inputLayout="BNSD",
        sparseMode=CAUSAL if mask == "causal" else 0,
        attentionOut=OUT,
    )


def product_cases(n: int) -> Cases:
    for bits in (8, 4):
        for rows in (1, 16, 64, 512, 4096):
            make = partial(quantised_product, bits, rows, n, 7 * n // 2)
            yield f"quantised/int{bits}/{rows}_rows", make
    tokens = n // 2
    for size in (64, 128):
        for mask in ("causal", "plain", "bias"):
            yield f"attention/{mask}/{size}", partial(attention, 1, tokens, tokens, size, mask)
        for batch in (1, 8):
            make = partial(attention, batch, 1, tokens, size, "plain")
            yield f"attention/decode_{batch}/{size}", make


def all_cases(shrink: int) -> Cases:
    for family in (elementwise_cases, movement_cases, row_cases, image_cases, product_cases):
        yield from family(max(8192 // shrink, 64))
