"""Matrix products, in the precision of their types."""

from ...errors import Refusal
from ...program import Value
from ...program.arithmetic import unary
from ...program.types import DOUBLE, is_integer
from ...program.views import broadcast_shape
from ...symbols import product
from ..node import Node, lowers


def matmul(a: Value, b: Value) -> Value:
    """For factors of two or more dimensions."""
    shape = (*broadcast_shape(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
    return a.builder.call("Matmul", a.dtype, shape, self=a, mat2=b, cubeMathType=0)


def matmul_of_any_rank(a: Value, b: Value) -> Value:
    result = matmul(a.unsqueeze(0) if a.rank == 1 else a, b.unsqueeze(1) if b.rank == 1 else b)
    result = result.select(-2, 0) if a.rank == 1 else result
    return result.select(-1, 0) if b.rank == 1 else result


@lowers("MatMul")
def matrix_product(node: Node) -> Value:
    return matmul_of_any_rank(*node.inputs())


@lowers("Gemm")
def gemm(node: Node) -> Value:
    a, b, c = node.input(), node.input(1), node.optional(2)
    if node.attribute("transA") and a.rank > 1:
        a = a.move(-1, -2)
    if node.attribute("transB"):
        # A view keeps the layout that the model stores, and shares it with an embedding.
        b = node.builder.view("permute", b, b.shape[::-1], dims=[1, 0])
    alpha, beta = float(node.attribute("alpha")), float(node.attribute("beta"))
    shape = (*a.shape[:-1], b.shape[1])
    flat = (product(shape[:-1]), shape[-1])
    a = a.reshape((flat[0], a.shape[-1]))
    if c is None or beta == 0:
        if alpha == 1:
            return matmul(a, b).reshape(shape)
        c, beta = node.builder.full((), 0, a.dtype), 0
    spread = c.expand(shape)
    c = c.reshape(c.shape[-1:]) if product(c.shape[:-1]) == 1 else spread.reshape(flat)
    if is_integer(a.dtype) and (alpha % 1 or beta % 1):
        return (matmul(a, b).cast(DOUBLE) * alpha + c.cast(DOUBLE) * beta).reshape(shape)
    return node.builder.call(
        "Addmm", a.dtype, flat, self=c, mat1=a, mat2=b, beta=beta, alpha=alpha, cubeMathType=0
    ).reshape(shape)


@lowers("Einsum")
def einsum(node: Node) -> Value:
    equation, shape = node.attribute("equation").replace(" ", ""), node.inferred[0].shape
    if shape is None:
        raise Refusal(f"equation is {equation!r}; expected one that fits the inputs")
    # ONNX's inference does not let a subscript of size 1 broadcast, so the planner decides those.
    tensors = node.inputs()
    if "->" not in equation:
        shape = [None] * len(shape)
    elif len(tensors) > 1:
        shape = [size if isinstance(size, int) and size != 1 else None for size in shape]
    node.has_own_shapes = True
    return node.builder.call("Einsum", tensors[0].dtype, shape, tensors=tensors, equation=equation)


@lowers("Det")
def determinant(node: Node) -> Value:
    x = node.input().cast(DOUBLE)
    sign, logarithm = (node.builder.tensor(DOUBLE, x.shape[:-2]) for _ in range(2))
    node.builder.run("Slogdet", {"signOut": sign, "logOut": logarithm}, self=x)
    return sign * unary("Exp", logarithm)
