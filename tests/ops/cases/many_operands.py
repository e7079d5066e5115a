"""Arithmetic of three tensors, and of lists."""

from case_writer import SIGNED, S, T, define
from common_calls import IN_PLACE, WILD


def define_cases() -> None:
    triples = [(T(2, 3), T(2, 3), T(2, 3, least=1)), (T(2, 1), T(3), T()), (T(), T(), T(least=1))]
    triples += [(T(0, 2), T(2), T(1)), (T(7, special=WILD), T(7), T(7))]
    triples += [(T(5), T(5, type="i8"), T(type="f64")), (T(19), T(19), T(19))]
    calls = [dict(self=a, tensor1=b, tensor2=c, value=S(2)) for a, b, c in triples]
    calls += [calls[0] | dict(value=S(-0.375))]
    define("Addcmul", lambda a: a.self + a.value * a.tensor1 * a.tensor2, calls, alias=IN_PLACE)
    define("Addcdiv", lambda a: a.self + a.value * a.tensor1 / a.tensor2, calls, "absolute")
    calls = [dict(self=a, end=b, weight=c) for a, b, c in triples]
    define("Lerp", lambda a: a.self.lerp(a.end.to(a.self.dtype), a.weight), calls, alias=IN_PLACE)

    lists = [(T(2, 3), T(2, 3), T(2, 3)), (T(3),), (T(2, 1), T(3)), (T(), T(), T(), T())]
    lists += [(T(0), T(0)), (T(4, special=WILD), T(4, type="i8"), T(2, 4))]
    # 16-bit floats would lose each of the small terms, were they added one at a time.
    lists += [(T(values=[2048]), *[T(values=[0.5])] * 32)]
    define("Sum", lambda a: sum(a.tensors), [dict(tensors=each) for each in lists])

    calls = [dict(x=(T(2, 3), T(5)), scalar=T(1))]
    calls += [dict(x=(T(), T(0, 2), T(4, special=WILD)), scalar=T(type="f32"))]
    calls += [dict(x=(T(3), T(2)), scalar=T(type="i64"), types=SIGNED)]
    define("ForeachAddScalar", lambda a: [each + a.scalar.reshape(()) for each in a.x], calls)
    define("ForeachMulScalar", lambda a: [each * a.scalar.reshape(()) for each in a.x], calls)
