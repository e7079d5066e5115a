"""Each operator as PyTorch computes it, with its own random numbers and order of summation."""

import torch
import torch.nn.functional as F


def layer_norm(x, shape, weight, bias, eps, *_):
    return F.layer_norm(x, shape, weight, bias, eps)


def matmul(a, b, _, cube_math_type):
    """With cubeMathType 1, float32 factors keep 11 bits, as they do on an Ascend."""
    if cube_math_type == 1 and a.dtype == torch.float32:
        a, b = keep_bits(a, 11), keep_bits(b, 11)
    return a @ b


def keep_bits(values, bits):
    fraction, exponent = torch.frexp(values)
    return torch.ldexp(torch.round(fraction * 2**bits), exponent - bits)


def rms_norm(x, gamma, eps, *_):
    """PyTorch's own squares 16-bit values in their type, where they overflow."""
    wide = torch.promote_types(x.dtype, torch.float32)
    return F.rms_norm(x.to(wide), gamma.shape, gamma.to(wide), eps)


OPERATORS = {
    "Add": lambda a, b, alpha, _: torch.add(a, b, alpha=alpha),
    "ArgMax": lambda x, dim, keep, _: x.argmax(dim, bool(keep)),
    "Cast": lambda x, dtype, _: x.to(dtype),
    "Convolution": lambda x, w, b, stride, padding, *_: F.conv2d(x, w, b, stride, padding),
    "Cumsum": lambda x, dim, dtype, _: x.cumsum(dim, dtype=dtype),
    "Div": lambda a, b, _: a / b,
    "Gelu": lambda x, _: F.gelu(x),
    "IndexSelect": lambda x, dim, index, _: x.index_select(dim, index),
    "InplaceAdd": lambda a, b, alpha: torch.add(a, b, alpha=alpha),
    "InplaceNormal": lambda out, mean, std, *_: out.normal_(mean, std),
    "InplaceUniform": lambda out, low, high, *_: out.uniform_(low, high),
    "LayerNorm": layer_norm,
    "Matmul": matmul,
    "Mean": lambda x, dims, keep, *_: x.mean(dims, bool(keep)),
    "Mul": lambda a, b, _: a * b,
    "Muls": lambda x, factor, _: x * factor,
    "Randperm": lambda n, *_: torch.randperm(n),
    "ReduceSum": lambda x, dims, keep, *_: x.sum(dims, bool(keep)),
    "Relu": lambda x, _: x.relu(),
    "RmsNorm": rms_norm,
    "Silu": lambda x, _: F.silu(x),
    "Softmax": lambda x, dim, _: x.softmax(dim),
    "Sort": lambda x, stable, dim, down, *_: x.sort(stable=True, dim=dim, descending=bool(down)),
    "Sub": lambda a, b, alpha, _: torch.sub(a, b, alpha=alpha),
    "Tanh": lambda x, _: x.tanh(),
    "Topk": lambda x, k, dim, *_: x.topk(k, dim),
    "model": lambda result, _: result,
}


def compute(name, arguments):
    results = OPERATORS[name](*arguments)
    return list(results) if isinstance(results, tuple) else [results]
