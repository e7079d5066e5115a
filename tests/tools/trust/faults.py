"""The faults to plant. Each is tried in types and scales at which rounding cannot explain it."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from programs import ROWS
from pytorch_device import compute, keep_bits

ALL = ("float16", "bfloat16", "float32", "float64")
WIDE = ("float32", "float64")
SCALES = (1e-6, 1e-3, 1.0, 30.0, 1e4)


@dataclass
class Fault:
    program: str
    # The first call of `operator` gives change(*its arguments, result=its first honest output).
    operator: str | None = None
    change: Callable | None = None
    # A mistake of the program, on the second side or on both.
    bug: str | None = None
    is_on_both_sides: bool = False
    dtypes: tuple[str, ...] = ALL
    scales: tuple[float, ...] = SCALES


def of_result(program, operator, change, **limits):
    return Fault(program, operator, lambda *_, result: change(result.clone()), **limits)


def with_last(value):
    def change(result):
        result.view(-1)[-1] = value(result)
        return result

    return change


def enlarge_largest(result):
    result.view(-1)[result.abs().argmax()] *= 1.25
    return result


def lose_last_row(result):
    result[-1] = 0
    return result


def scale_small_rows(factor):
    def change(result):
        result[-ROWS:] *= factor
        return result

    return change


def zero_most(result):
    return result.masked_fill(result <= result.double().quantile(0.83), 0)


def unbiased_layer_norm(x, _, weight, bias, eps, *__, result):
    return (x - x.mean(1, True)) / (x.var(1, keepdim=True) + eps).sqrt() * weight + bias


def wrong_epsilon(x, shape, weight, bias, eps, *_, result):
    return F.layer_norm(x, shape, weight, bias, 10 * eps)


def flipped_kernel(x, weight, *rest, result):
    return compute("Convolution", [x, weight.flip(2, 3), *rest])[0]


ORDINARY = {"scales": (1.0, 30.0)}
DRAWN = "random_network"

IN_RECORDINGS = {
    "halved matmul": of_result(DRAWN, "Matmul", lambda y: y / 2),
    "transposed operand": Fault(DRAWN, "Matmul", lambda a, b, *_, result: a @ b.t()),
    "ReLU for GELU": Fault(DRAWN, "Gelu", lambda x, _, result: x.relu(), scales=SCALES[:3]),
    "wrong epsilon after a reduced matmul": Fault(
        "reduced_classifier", "LayerNorm", wrong_epsilon, dtypes=WIDE, scales=SCALES[:2]
    ),
    "Randperm with a repeat": of_result(DRAWN, "Randperm", with_last(lambda y: y[0])),
    "Randperm as the identity": of_result(DRAWN, "Randperm", lambda y: y.sort().values),
    "normal draw too wide": of_result(DRAWN, "InplaceNormal", lambda y: y * 1.5),
    "uniform draw of one sign": of_result(DRAWN, "InplaceUniform", torch.abs),
    "uniform draw in order": of_result(DRAWN, "InplaceUniform", lambda y: y.view(-1).sort().values),
    "softmax mostly zeroed": of_result("sampler", "Softmax", zero_most, scales=(1.0,)),
    "softmax along the wrong side": Fault(
        "classifier", "Softmax", lambda x, *_, result: x.softmax(0)
    ),
    "gradient of zeros": of_result("gradients", "Mul", torch.zeros_like, scales=SCALES[:2]),
    "negated gradient": of_result("gradients", "Mul", torch.neg, scales=SCALES[:2]),
    "one wrong element": of_result("transformer", "Matmul", enlarge_largest),
    "one NaN": of_result("transformer", "Silu", with_last(lambda _: torch.nan)),
    "last row not written": of_result("transformer", "RmsNorm", lose_last_row),
    "rows out of order": of_result("classifier", "Add", lambda y: y.roll(1, 0)),
    "bias left out": Fault("classifier", "Add", lambda x, *_, result: x),
    "GELU by tanh": Fault(
        "classifier",
        "Gelu",
        lambda x, _, result: F.gelu(x, approximate="tanh"),
        dtypes=WIDE,
        scales=(1.0,),
    ),
    "unbiased variance": Fault(
        "classifier", "LayerNorm", unbiased_layer_norm, dtypes=WIDE, **ORDINARY
    ),
    "sum without its last term": Fault(
        "gradients", "ReduceSum", lambda x, *_, result: x[:-1].sum(0)
    ),
    "mean over one too few": of_result("gradients", "Mean", lambda y: y * 64 / 63, dtypes=WIDE),
    "matmul in reduced precision, unasked": Fault(
        "classifier",
        "Matmul",
        lambda a, b, *_, result: keep_bits(a, 11) @ keep_bits(b, 11),
        dtypes=WIDE,
    ),
    "subnormals flushed": of_result(
        "gradients",
        "Sub",
        lambda y: y.masked_fill(y.abs() < torch.finfo(y.dtype).tiny, 0),
        dtypes=("float16",),
        scales=(1e-6,),
    ),
    "saturation for overflow": of_result(
        "gradients", "Div", lambda y: y.clamp(-65504, 65504), dtypes=("float16",), scales=(1e4,)
    ),
    "argmax off by one": of_result("classifier", "ArgMax", with_last(lambda y: y[-1] ^ 1)),
    "top values reversed": of_result("sampler", "Topk", lambda y: y.flip(1), **ORDINARY),
    "sorted downwards": of_result("vision", "Sort", lambda y: y.flip(3)),
    "cast that rounds": Fault("vision", "Cast", lambda x, *_, result: x.round(), **ORDINARY),
    "flipped convolution kernel": Fault("vision", "Convolution", flipped_kernel),
    "small rows zeroed": of_result("uneven", "Matmul", scale_small_rows(0), **ORDINARY),
    "small sums negated": of_result("uneven", "ReduceSum", scale_small_rows(-1), **ORDINARY),
    "softmax that leaks past its mask": of_result(
        "uneven", "Softmax", lambda y: y.masked_fill(y == 0, 1.5e-4)
    ),
    "matmul 3% too large": of_result(
        "classifier", "Matmul", lambda y: y * 1.03, dtypes=("bfloat16",)
    ),
    "update that is lost": Fault(
        "optimiser", "InplaceAdd", lambda x, *_, result: x, dtypes=ALL[:2], scales=SCALES[1:]
    ),
    "model with a small error beside a reduced matmul": of_result(
        "forked_model", "model", lambda y: y * 1.001, dtypes=("float32",)
    ),
    "call refused on one side": of_result("gradients", "Div", lambda _: 561103),
    "model with a wrong result": of_result("model", "model", torch.neg),
    "model with a wrong result that is not read": of_result(
        "model", "model", torch.neg, bug="unrelated read", is_on_both_sides=True
    ),
    "model that never ran": Fault("model", bug="model never runs", is_on_both_sides=True),
    "failed synchronise": Fault("lookup", bug="bad index", is_on_both_sides=True),
    "scaled upload": Fault("classifier", bug="scaled upload"),
    "another argument": Fault("classifier", bug="another argument"),
    "missing call": Fault("classifier", bug="missing call"),
    "transposed view of random weights": Fault(DRAWN, bug="transposed view"),
    "other random weights": Fault(DRAWN, bug="other weights"),
}


def planted(fault, note_planted):
    """PyTorch's device, with the fault."""
    is_due = True

    def faulty(name, arguments):
        nonlocal is_due
        results = compute(name, arguments)
        if name != fault.operator or not is_due:
            return results
        is_due = False
        changed = fault.change(*arguments, result=results[0])
        if isinstance(changed, int):
            note_planted()
            return changed
        if not torch.equal(changed.to(results[0].dtype).reshape(results[0].shape), results[0]):
            note_planted()
        return [changed, *results[1:]]

    return faulty
