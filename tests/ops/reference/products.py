"""Matrix products."""

import math
from dataclasses import replace

import torch

from reference.support.calls import EVERY, INF, NAN, WILD, S, T, calls_of, on
from reference.support.departures import factor_epsilons, factor_type, operand
from reference.support.draw import EXTREMES, FINITE, INFINITIES, Int4
from reference.support.dtypes import COMPLEX, FLOATS, SIGNED, compute_type, is_inexact, wide
from reference.support.entries import ENTRIES, IN_PLACE, define
from reference.support.expected import Undefined, exact, near, summed
from reference.support.forms import in_place_form

WORK = 1_500_000


def product(function, tensors, count, cube_math_type=0, others=()):
    dtype = factor_type(tensors, cube_math_type)
    slack = factor_epsilons(dtype, cube_math_type)
    return summed(function, [*(each.to(dtype) for each in tensors), *others], dtype, count, slack)


def plain(function):
    return lambda a, b, cube=0: product(function, [a, b], a.size(-1) if a.dim() else 0, cube)


def sizes(d, count):
    """The sizes of a product: of its batch, and then m, k and n."""
    shape = d.shape(count, count, limit=WORK)
    return shape if max(shape) < 20_000 else [min(size, 8200) for size in shape]


def factors(d, *shapes, is_mixed=False):
    if not d.dtype.is_floating_point:
        return [
            d.tensor(shape, level=FINITE if d.dtype.is_complex else EXTREMES) for shape in shapes
        ]
    level = INFINITIES if d.chance(0.3) else FINITE
    return [d.tensor(shape, d.mixed(FLOATS) if is_mixed else None, level) for shape in shapes]


def cube(d):
    return d.pick(0, 0, 1, 2, 3, 4)


def product_calls(*shapes):
    calls = [dict(self=T(*a), other=T(*b), cubeMathType=i % 5) for i, (a, b) in enumerate(shapes)]
    a, b = shapes[0]
    calls += on(T(*a, special=(NAN, INF)), other=T(*b))
    for half in ("f16", "bf16"):
        calls += on(T(*a), other=T(*b, type=half), cubeMathType=2, types="f32")
    return calls + on(T(*a), other=T(*b), types="f16 bf16", out="f32")


rows = [(T(5), T(5)), (T(1), T(1)), (T(0), T(0)), (T(3, special=(INF,)), T(3, least=1))]
calls = calls_of("self other", rows)
define("Dot", plain(torch.dot), lambda d: factors(d, *[d.shape(1, 1)] * 2), calls)


def mv_arguments(d):
    m, k = sizes(d, 2)
    return *factors(d, [m, k], [k], is_mixed=True), cube(d)


calls = product_calls(((3, 5), (5,)), ((1, 3), (3,)), ((0, 3), (3,)), ((2, 0), (0,)))
define("Mv", plain(torch.mv), mv_arguments, calls)


def mm_arguments(d):
    m, k, n = sizes(d, 3)
    return *factors(d, [m, k], [k, n], is_mixed=True), cube(d)


empty = [((0, 3), (3, 2)), ((2, 0), (0, 3))]
calls = product_calls(((3, 5), (5, 2)), ((1, 3), (3, 4)), ((3, 1), (1, 3)), *empty)
define("Mm", plain(torch.mm), mm_arguments, calls)


def bmm(a, b):
    """A batch of 1 broadcasts."""
    (batch,) = torch.broadcast_shapes(a.shape[:1], b.shape[:1])
    return torch.bmm(a.expand(batch, -1, -1), b.expand(batch, -1, -1))


def bmm_arguments(d):
    batch, m, k, n = sizes(d, 4)
    left, right = d.pick((batch, batch), (batch, batch), (1, batch), (batch, 1))
    return *factors(d, [left, m, k], [right, k, n], is_mixed=True), cube(d)


batches = [((2, 2, 3), (2, 3, 2)), ((1, 2, 3), (3, 3, 1)), ((3, 1, 2), (1, 2, 3))]
calls = product_calls(*batches, ((0, 2, 3), (0, 3, 2)), ((2, 1, 0), (2, 0, 2)))
define("BatchMatMul", plain(bmm), bmm_arguments, calls)


def matmul_arguments(d):
    *batch, m, k, n = sizes(d, d.integer(3, 6))
    left = [k] if d.chance(0.15) else [*d.narrower(batch), m, k]
    right = [k] if d.chance(0.15) else [*d.narrower(batch), k, n]
    return *factors(d, left, right, is_mixed=True), cube(d)


vectors = [((3,), (3,)), ((3,), (2, 3, 2)), ((2, 2, 3), (3,))]
broadcast = [((2, 1, 2, 3), (3, 3, 1)), ((2, 2, 2, 2), (2, 1, 2, 2)), ((2, 2, 3), (3, 2))]
calls = product_calls(*batches, *vectors, *broadcast, *empty)
define("Matmul", plain(torch.matmul), matmul_arguments, calls)

define(
    "TransMatmulWeight",
    exact,
    "it readies a weight for an Ascend, and PyTorch has no such step",
    on(T(2, 3), T(2, 1, 3), types=(*FLOATS, torch.int8)),
)


def added(function):
    def reference(addend, a, b, beta, alpha, cube):
        if alpha == 0 and not (a.isfinite().all() and b.isfinite().all()):
            raise Undefined  # BLAS may or may not read the factors.

        def apply(a, b, addend, beta, alpha):
            return function(addend, a, b, beta=beta.item(), alpha=alpha.item())

        scalars = [
            wide(torch.tensor(x, dtype=compute_type(a.dtype) if is_inexact(a.dtype) else None))
            for x in (beta, alpha)
        ]
        return product(apply, [a, b], a.size(-1), cube, [addend, *scalars])

    return reference


def added_arguments(rank):
    def draw(d):
        *batch, m, k, n = sizes(d, rank + 1)
        tensors = factors(d, d.narrower([*batch, m, n]), [*batch, m, k], [*batch, k, n])
        return *tensors, d.pick(0, d.factor(), d.factor()), d.factor(), cube(d)

    return draw


def added_calls(left, right, *batch):
    def call(addend, m, k, n, beta, alpha, **rest):
        factors = {left: T(*batch, m, k), right: T(*batch, k, n)}
        return dict(self=addend, **factors, beta=S(beta), alpha=S(alpha)) | rest

    return [
        call(T(*batch, 3, 2), 3, 3, 2, 3, 2),
        call(T(4), 3, 2, 4, 1, 1, cubeMathType=1, types=EVERY),
        call(T(*batch, 3, 2), 3, 5, 2, 0.5, -2),
        call(T(3, 1), 3, 2, 4, -1, 0.25, cubeMathType=2),
        call(T(), 1, 3, 1, 2, 1),
        call(T(2, 3, special=WILD), 2, 2, 3, 0, 2),
        call(T(2, 3, special=WILD), 2, 2, 3, 2, 1),
        call(T(2, 3), 2, 2, 3, 2, 0),
        call(T(2, 3), 2, 0, 3, 0.5, 1),
        call(T(3, special=(NAN,)), 2, 0, 3, 0, 1),
        call(T(3), 0, 2, 3, 1, 1),
        call(T(values=[1 + 2**-12, 3], type="f32"), 3, 5, 2, 1, 1, types="f16 bf16"),
        call(T(2), 3, 5, 2, 0.5, 1, types="f16 bf16", out="f32"),
        call(T(2), 3, 2, 2, 0.5 - 1j, 2j, types=COMPLEX),
        call(T(2, special=(NAN,)), 3, 2, 2, 0, 1, types=COMPLEX),
        call(T(2), 3, 2, 2, -3, 0, types=SIGNED),
        call(T(2), 3, 0, 2, 2, -1, types=SIGNED),
    ]


calls = added_calls("mat1", "mat2")
define("Addmm", added(torch.addmm), added_arguments(2), calls, alias=IN_PLACE)
ENTRIES["aclnnInplaceAddmm"] = in_place_form(ENTRIES["aclnnAddmm"])
calls = added_calls("batch1", "batch2", 2)
define("Baddbmm", added(torch.baddbmm), added_arguments(3), calls, alias=IN_PLACE)


def addbmm(addend, a, b, beta, alpha, cube):
    if a.dim() != 3 or b.dim() != 3 or a.shape[::2] != b.shape[:2]:
        raise ValueError("the batches do not match")
    # As one product, so that the tolerance counts all its terms.
    a, b = a.transpose(0, 1).flatten(1), b.flatten(0, 1)
    return added(lambda x, a, b, **weights: torch.addbmm(x, a[None], b[None], **weights))(
        addend, a, b, beta, alpha, cube
    )


def addbmm_arguments(d):
    batch, m, k, n = sizes(d, 4)
    tensors = factors(d, d.narrower([m, n]), [batch, m, k], [batch, k, n])
    return *tensors, d.pick(0, d.factor(), d.factor()), d.factor(), cube(d)


def weighted(keys, rows):
    """Each row ends with beta and alpha."""
    return calls_of(f"{keys} beta alpha", [(*row[:-2], *map(S, row[-2:])) for row in rows])


rows = [(T(3, 2), T(2, 3, 2), T(2, 2, 2), 3, 2), (T(2), T(3, 1, 2), T(3, 2, 2), 0.5, -2)]
rows += [(T(2, special=(NAN,)), T(1, 2, 3), T(1, 3, 2), 0, 1), (T(), T(0, 2, 3), T(0, 3, 2), 2, 1)]
define("Addbmm", addbmm, addbmm_arguments, weighted("self batch1 batch2", rows), alias=IN_PLACE)


def addmv(addend, a, b, alpha, beta, cube):
    def apply(x, a, b, **weights):
        # With nothing to sum, PyTorch does not broadcast the addend.
        return torch.addmv(x.expand(len(a)), a, b, **weights)

    return added(apply)(addend, a, b, beta, alpha, cube)


def addmv_arguments(d):
    m, k = sizes(d, 2)
    tensors = factors(d, d.narrower([m]), [m, k], [k])
    return *tensors, d.factor(), d.pick(0, d.factor(), d.factor()), cube(d)


rows = [(T(3), T(3, 2), T(2), 3, 2), (T(), T(2, 5), T(5), 0.5, -2), (T(1), T(2, 0), T(0), 2, 1)]
rows += [(T(3, special=WILD), T(3, 2), T(2), 0, 1), (T(1), T(0, 2), T(2), 1, 1)]
define("Addmv", addmv, addmv_arguments, weighted("self mat vec", rows), alias=IN_PLACE)


def addr(addend, a, b, beta, alpha):
    dtype = a.dtype
    if dtype == torch.bool:
        return exact(torch.addr(addend, a, b, beta=beta, alpha=alpha))

    def apply(addend, a, b, beta, alpha):
        return torch.addr(addend, a, b, beta=beta.item(), alpha=alpha.item())

    kind = compute_type(dtype) if is_inexact(dtype) else None
    weights = [torch.tensor(each, dtype=kind) for each in (beta, alpha)]
    return summed(apply, [addend, a, b, *weights], dtype, 1)


def addr_arguments(d):
    m, n = d.shape(2, 2)
    return *factors(d, d.narrower([m, n]), [m], [n]), d.pick(0, d.factor(), d.factor()), d.factor()


rows = [(T(3, 2), T(3), T(2), 3, 2), (T(2), T(3), T(2), 1, -0.5), (T(), T(0), T(2), 2, 1)]
rows += [(T(2, 2, special=WILD), T(2), T(2), 0, 1), (T(2, 1), T(2, special=(NAN,)), T(2), 0.5, 0)]
define("Addr", addr, addr_arguments, weighted("self vec1 vec2", rows), alias=IN_PLACE)


def split_heads(qkv, bias, heads):
    if qkv.dim() != 3 or bias.shape != qkv.shape[2:]:
        raise ValueError("the bias has not an element for each column")
    if qkv.numel():
        parts = torch._transform_bias_rescale_qkv(wide(qkv), wide(bias).contiguous(), heads)
    else:
        parts = wide(qkv).unflatten(2, (3, heads, len(bias) // 3 // heads)).permute(2, 0, 3, 1, 4)
    return tuple(near(each, qkv.dtype) for each in parts)


def split_heads_arguments(d):
    batch, length, heads, size = d.shape(4, 4, limit=50_000)
    width = 3 * max(heads, 1) * size
    return d.tensor([batch, length, width]), d.tensor([width]), max(heads, 1)


rows = [(T(2, 2, 12), T(12), 2), (T(1, 2, 3, special=WILD), T(3), 1), (T(1, 0, 6), T(6), 1)]
calls = calls_of("qkv qkvBias numHeads", rows)
define("TransformBiasRescaleQkv", split_heads, split_heads_arguments, calls, "relative")


def gemm(a, b, c, alpha, beta, turn_a, turn_b, cube):
    return added(torch.addmm)(c, a.t() if turn_a else a, b.t() if turn_b else b, beta, alpha, cube)


def gemm_arguments(d):
    c, a, b, *scalars, cube = added_arguments(2)(d)
    beta, alpha = (operand(each, torch.float32) for each in scalars)
    turns = d.integers(2, 0, 1)
    return a.T if turns[0] else a, b.T if turns[1] else b, c, alpha, beta, *turns, cube


calls = [
    dict(a=T(3, 5), b=T(5, 2), c=T(3, 2), alpha=1.0, beta=1.0, cubeMathType=1),
    dict(a=T(5, 3), b=T(5, 2), c=T(3, 2, special=WILD), alpha=0.5, beta=0.0, transA=1),
    dict(a=T(3, 5), b=T(2, 5), c=T(3, 2), alpha=-2.0, beta=0.25, transB=1),
    dict(a=T(5, 1), b=T(2, 5), c=T(1, 2), alpha=1.0, beta=-1.0, transA=1, transB=1),
    dict(a=T(3, 5), b=T(5, 2), c=T(3, 2), alpha=0.0, beta=2.0),
    dict(a=T(3, 0), b=T(0, 2), c=T(3, 2), alpha=1.0, beta=1.0),
]
define("Gemm", gemm, gemm_arguments, calls + [calls[0] | dict(c=T(2))], alias={"out": "c"})


def einsum(tensors, equation):
    terms, arrow, kept = equation.replace("...", "").replace(" ", "").partition("->")
    size = {}
    for term, tensor in zip(terms.split(","), tensors, strict=True):
        size |= zip(reversed(term), reversed(tensor.shape), strict=False)
    is_summed = (lambda x: x not in kept) if arrow else (lambda x: terms.count(x) > 1)
    count = math.prod(size[letter] for letter in size if is_summed(letter))
    return summed(lambda *t: torch.einsum(equation, *t), tensors, tensors[0].dtype, count)


def einsum_arguments(d):
    letters = "abcDe"[: d.integer(1, 5)]
    size = dict(zip(letters, d.shape(len(letters), len(letters), limit=50_000), strict=True))
    batch = d.shape(0, 2, limit=6) if d.chance(0.25) else None
    terms, shapes = [], []
    for _ in range(d.pick(1, 2, 2, 2, 3)):
        term = d.shuffled(letters)[: d.integer(0, 3)]
        if term and size[term[0]] < 9 and d.chance(0.15):
            term.append(term[0])
        shape = [size[letter] for letter in term]
        if batch is not None and d.chance(0.7):
            term, shape = ["...", *term], [*d.narrower(batch), *shape]
        terms.append("".join(term))
        shapes.append(shape)
    equation = ",".join(terms)
    if d.chance(0.8):
        kept = [letter for letter in d.shuffled(letters) if letter in equation and d.chance(0.6)]
        equation += "->" + "..." * ("..." in equation) + "".join(kept)
    tensors = [
        d.tensor(shape, level=FINITE if is_inexact(d.dtype) else EXTREMES) for shape in shapes
    ]
    return tensors, equation


EQUATIONS = {
    "bij,bjk->bik": [(2, 3, 4), (2, 4, 2)],
    "i,j": [(3,), (2,)],
    "i,i": [(5,), (5,)],
    "ij,ij->ij": [(2, 3), (1, 3)],
    "ba": [(2, 3)],
    "aB": [(2, 3)],
    "ii": [(3, 3)],
    "iji->ij": [(3, 2, 3)],
    "ijk->ki": [(2, 3, 4)],
    "iij,jkk->ki": [(2, 2, 3), (3, 2, 2)],
    "...ij, ...jk -> ...ik": [(2, 1, 2, 3), (3, 3, 2)],
    "i...j,j...": [(2, 3, 2), (2, 1)],
    "...i,...i->i": [(2, 3), (2, 2, 3)],
    "ij,jk->ik": [(2, 1), (3, 2)],
    "ab,cd->da": [(2, 3), (2, 2)],
    "bshd,bthd->bhst": [(2, 3, 2, 2), (2, 2, 2, 2)],
    "acbd,dcef->eafb": [(2, 2, 2, 2), (2, 2, 2, 2)],
    "abcij,cbajk->bkaic": [(2, 2, 2, 1, 2), (2, 2, 2, 2, 2)],
    "ij,jk,k->i": [(2, 3), (3, 4), (4,)],
    "bi,oij,bj->bo": [(2, 3), (2, 3, 2), (2, 2)],
    "i,i,i,": [(3,), (3,), (3,), ()],
    "ab,bc,cd,da": [(2, 3), (3, 2), (2, 2), (2, 2)],
    "->...": [()],
    "ij,jk": [(2, 0), (0, 3)],
    "ij,kj": [(0, 2), (3, 2)],
}
calls = [
    dict(tensors=tuple(T(*shape, least=-2, most=2) for shape in shapes), equation=equation)
    for equation, shapes in EQUATIONS.items()
]
calls += [
    call | dict(types=["i8 i32", "u8 u64", "c64"])
    for call in calls
    if call["equation"] in ("ii", "ij,ij->ij", "iij,jkk->ki", "bi,oij,bj->bo")
]
mm = dict(equation="ij,jk->ik")
calls += [mm | dict(tensors=(T(3, 2, special=(NAN, INF)), T(2, 2)))]
calls += [mm | dict(tensors=(T(3, 2, type="f16"), T(2, 2)))]
calls += [mm | dict(tensors=(T(3, 2), T(2, 2)), types="f16 bf16", out="f32")]
calls += [dict(tensors=(T(2, least=1, most=1),) * 10, equation=",".join("aabbccddee"))]
define("Einsum", einsum, einsum_arguments, calls)


def quantised(x, weight, scale, offset, quant_scale, quant_offset, bias, group):
    weight = weight.values if isinstance(weight, Int4) else weight

    def per_row(tensor):
        if group:
            tensor = tensor.repeat_interleave(group, 0)[: weight.size(0)]
        return tensor.float().expand(weight.shape)

    dense = ((weight + (0 if offset is None else per_row(offset))) * per_row(scale)).to(x.dtype)

    def linear(x, dense, bias):
        return torch.mm(x, dense) if bias is None else torch.addmm(bias, x, dense)

    return summed(linear, [x, dense, bias], x.dtype, x.size(-1))


def quantised_arguments(d):
    m, k, n = sizes(d, 3)
    group, along = d.pick(0, 0, 8, 32), d.pick(None, 0, 1)
    k, n = k + (along == 0 and k % 2), n + (along == 1 and n % 2)
    bound = 128 if along is None else 8
    weight = d.indices([k, n], bound, -bound, torch.int8).contiguous()
    shape = [-(-k // group), n] if group else d.pick([1], [n], [1, n])
    return {
        "x": d.finite([m, k]),
        "weight": weight if along is None else Int4(weight, along),
        "antiquantScale": d.uniform(shape, -0.1, 0.1),
        "antiquantOffset": d.maybe(d.indices(shape, 8, -8).to(d.dtype)),
        "bias": d.maybe(d.finite([n], d.pick(d.dtype, torch.float32))),
        "antiquantGroupSize": group,
    }


# Powers of two, so that the weights need no rounding.
scales = T(values=[[0.5, -2], [1, 0.25]])
int4, int8 = dict(type="i4", least=-8, most=7), dict(type="i8", least=-128, most=127)
calls = [
    dict(x=T(2, 5), weight=T(5, 2, **int8), antiquantScale=T(values=[0.5, 2]), bias=T(2)),
    dict(x=T(1, 35), weight=T(35, 2, **int4), antiquantScale=scales, antiquantGroupSize=32),
    dict(x=T(4, 3, special=WILD), weight=T(3, 3, **int4), antiquantScale=T(values=[0.5])),
    dict(x=T(0, 3), weight=T(3, 2, **int8), antiquantScale=T(1, 2)),
    dict(x=T(2, 0), weight=T(0, 2, **int8), antiquantScale=T(2), bias=T(1, 2, type="f32")),
]
calls += [calls[1] | dict(antiquantOffset=T(2, 2))]
define("WeightQuantBatchMatmulV2", quantised, quantised_arguments, calls)


# The cases are in rows. formats_test.cpp has tiles.
for name in ("aclnnAddmm", "aclnnBatchMatMul", "aclnnMatmul"):
    ENTRIES[f"{name}WeightNz"] = replace(ENTRIES[name], calls=ENTRIES[name].calls[:1])
