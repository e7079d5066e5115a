"""Gathers and scatters."""

from typing import Any

import torch
from case_writer import COMPLEX, FLOATS, SIGNED, Counted, S, T, define
from common_calls import IN_PLACE, WILD, F, moves


def indices(values: Any, type: str = "i64") -> T:
    return T(values=values, type=type)


def mask(values: Any, type: str = "bool") -> T:
    return T(values=values, type=type)


def calls_of(keys: str, rows: list[Any]) -> list[dict[str, Any]]:
    return [dict(zip(keys.split(), row, strict=False)) for row in rows]


def in_kind(a: Any, result: Any) -> Any:
    """Sums of BOOL are made in integers, and so must be brought back to 0 and 1."""
    return result.clamp(max=1) if a.types == "bool" else result


def define_slices() -> None:
    def take(a: Any) -> Any:
        dim = a.dim % a.self.dim()
        taken = a.self.index_select(dim, a.index.flatten())
        return taken.reshape(a.self.shape[:dim] + a.index.shape + a.self.shape[dim + 1 :])

    rows = [(T(3, 2), 0, indices([2, 0, 2], "i32")), (T(2, 5), -1, indices([4, 1, 1]))]
    rows += [(T(2, 3, 8), 1, indices([1])), (T(3, 2), 0, indices([])), (T(3), 0, indices(1))]
    keys = "self dim index"
    moves("GatherV2", take, keys, rows + [(T(2, 3, 2), 1, indices([[2, 0], [1, 1]], "i32"))])
    rows += [(T(), 0, indices([0]))]
    moves("IndexSelect", lambda a: a.self.index_select(a.dim, a.index), keys, rows)
    rows = [(T(3, 2), 0, indices([2, 0], "i32"), T(2, 2)), (T(2, 5), -1, indices([4, 1]), T(2, 2))]
    rows += [(T(2, 8), 0, indices([1]), T(1, 8)), (T(3), 0, indices([]), T(0))]
    rows += [(T(3), 0, indices([1, 2, 1, 1]), T(4)), (T(), 0, indices(0), T())]
    keys = "self dim index source"
    moves("InplaceIndexCopy", lambda a: a.self.index_copy(a.dim, a.index, a.source), keys, rows)
    moves(
        "IndexCopy",
        lambda a: a.self.index_copy(a.dim, a.index, a.source),
        keys,
        rows,
        alias=IN_PLACE,
    )
    rows = [(T(3, 2), 0, [2, 0], S(7)), (T(2, 9), -1, [0, 2, 4, 5, -1, 2], S(0))]
    rows += [(T(3), 0, [], S(1)), (T(), 0, [0], S(1)), (T(0, 2), 1, [1], S(1))]
    moves(
        "InplaceIndexFillTensor",
        lambda a: a.self.index_fill(a.dim, torch.tensor(a.index, dtype=torch.int64), a.value),
        "self dim index value",
        rows,
    )
    rows = [(T(3, 2), indices([[2, 0], [2, 1]])), (T(2, 8), indices([1, 0], "i32"))]
    rows += [(T(2, 3), indices(1)), (T(2, 3), indices([])), (T(2, 0), indices([1]))]
    moves("Embedding", lambda a: F.embedding(a.indices, a.weight), "weight indices", rows)

    def index_add(a: Any) -> Any:
        return in_kind(a, a.self.index_add(a.dim, a.index, a.source, alpha=a.alpha))

    rows = [(T(3, 2), 0, indices([2, 0, 2], "i32"), T(3, 2), S(2))]
    rows += [(T(2, 5, special=WILD), -1, indices([4, 1, 4]), T(2, 3, special=WILD), S(-0.5))]
    rows += [(T(2, 2, 2), 1, T(40, type="i64", least=0, most=1), T(2, 40, 2), S(1))]
    rows += [(T(3), 0, indices([]), T(0), S(1)), (T(), 0, indices(0), T(), S(3))]
    calls = calls_of("self dim index source alpha", rows)
    calls += [calls[0] | dict(alpha=S(1 - 2j), types=COMPLEX)]
    calls += [calls[0] | dict(alpha=S(-3), types=SIGNED)]
    define("IndexAdd", index_add, calls, alias=IN_PLACE)


def define_elements() -> None:
    rows: list[Any] = [(T(2, 3), 1, indices([[2, 0], [1, 1]])), (T(), 0, indices(0))]
    rows += [(T(3, 4), -2, indices([[2, 0, 1, 1]], "i32")), (T(3, 2), 0, indices([]))]
    rows += [(T(3, 2, 4), 1, T(2, 3, 2, type="i64", least=0, most=1)), (T(3), 0, indices(2))]
    moves("Gather", lambda a: a.self.gather(a.dim, a.index), "self dim index", rows)

    def scatter(a: Any) -> Any:
        if not a.reduce:
            return a.self.scatter(a.dim, a.index, a.src)
        how = ("sum", "prod")[a.reduce - 1]
        return in_kind(a, a.self.scatter_reduce(a.dim, a.index, a.src, how))

    rows = [(T(2, 3), 1, indices([[2, 0, 2], [1, 1, 0]]), T(2, 3))]
    rows += [(T(3, 4, special=WILD), -2, indices([[2, 0], [2, 1]], "i32"), T(3, 3, special=WILD))]
    rows += [(T(3), 0, indices([1, 2, 1, 1]), T(5)), (T(), 0, indices(0), T())]
    rows += [(T(3, 2), 0, indices([]), T(1)), (T(2, 3), 1, indices([[1], [2]]), T(2, 1))]
    rows += [(T(2, 3), 1, T(2, 35, type="i64", least=0, most=2), T(2, 35))]
    calls = calls_of("self dim index src", rows)
    define(
        "ScatterAdd",
        lambda a: in_kind(a, a.self.scatter_add(a.dim, a.index, a.src)),
        calls,
        alias=IN_PLACE,
    )
    define("Scatter", scatter, calls, alias=IN_PLACE)
    define("Scatter", scatter, [calls[0] | dict(reduce=1, types=SIGNED)], alias=IN_PLACE)
    define("Scatter", scatter, [call | dict(reduce=2) for call in calls[:4]], alias=IN_PLACE)

    def one_hot(a: Any) -> Any:
        is_on = F.one_hot(a.self.long(), a.depth).movedim(-1, a.axis) != 0
        return torch.where(is_on, a.onValue.reshape(()), a.offValue.reshape(()))

    rows = [(indices([2, 0]), 3, T(least=1), T(most=0), -1), (indices(1), 2, T(1), T(1), 0)]
    rows += [(indices([[1, 0, 1], [3, 3, 2]]), 4, T(), T(), axis) for axis in (0, 1)]
    rows += [(indices([]), 2, T(), T(), 0), (indices([0, 0], "i32"), 1, T(), T(), 1)]
    define("OneHot", one_hot, calls_of("self depth onValue offValue axis", rows), moves=True)


def define_subscripts() -> None:
    def subscripts(a: Any, given: tuple[Any, ...]) -> list[Any]:
        members = []
        for each, tensor in zip(given, a.indices, strict=True):
            if each is None or each is omitted:
                members.append(None)
            else:
                members.append(tensor != 0 if each.type in ("bool", "u8") else tensor)
        return members

    omitted = T(0)
    pair, column = indices([1, -2]), indices([[0], [-1], [0]], "i32")
    some, grid = mask([1, 0, 1]), mask([[0, 1, 1], [0, 0, 0]], "u8")
    # The shape of the table, the indices, and a shape of values to put there.
    rows: list[Any] = [
        ((3, 2), (indices([2, -3, -1]),), (3, 2)),
        ((2, 3), (column, pair), (2,)),
        ((2, 3, 2), (None, column), (3, 1, 2)),
        ((2, 3, 2), (omitted, pair, pair), ()),
        ((2, 2, 3, 2), (None, pair, None, column), (2, 3)),
        ((2, 2, 2, 2, 2), (pair, column, pair, indices(1)), (3, 2, 2)),
        ((2, 8), (indices(-1),), (8,)),
        ((3, 2), (T(40, type="i64", least=-3, most=2),), (40, 1)),
        ((3, 2), (indices([]),), (2,)),
        ((3, 2), (some,), (2, 2)),
        ((3, 2), (some,), (2,)),
        ((2, 2, 3), (None, grid), (2, 1)),
        ((2, 3, 2), (grid,), (2, 1)),
        ((2, 3), (column, some), (2,)),
        ((3, 2, 3), (some, None, mask([0, 1, 0])), (2, 2)),
        ((3,), (mask([0, 0, 0]),), (0,)),
    ]
    for number, (shape, given, values) in enumerate(rows):
        rest = {} if number == 0 else dict(types=FLOATS)
        define(
            "Index",
            lambda a, given=given: torch.ops.aten.index(a.self, subscripts(a, given)),
            [dict(self=T(*shape), indices=given, **rest)],
        )

        def put(a: Any, given: tuple[Any, ...] = given) -> Any:
            members = subscripts(a, given)
            return in_kind(a, torch.ops.aten.index_put(a.self, members, a.values, a.accumulate))

        for accumulate in (False, True):
            call = dict(self=T(*shape), indices=given, values=T(*values), accumulate=accumulate)
            define("IndexPutImpl", put, [call | rest])


def define_selections() -> None:
    def masked_select(a: Any) -> Any:
        room = torch.broadcast_shapes(a.self.shape, a.mask.shape).numel()
        return Counted(a.self.masked_select(a.mask != 0), room, 0)

    rows: list[Any] = [(T(2, 3), mask([[1, 0, 1], [0, 1, 0]])), (T(3), mask([[1], [0], [7]], "u8"))]
    rows += [(T(2, 2), mask([0, 0])), (T(), mask(1)), (T(0, 2), mask([1, 1]))]
    rows += [(T(2, 37), T(37, type="bool", least=0))]
    moves("MaskedSelect", masked_select, "self mask", rows)

    def nonzero(a: Any) -> Any:
        return Counted(a.self.nonzero(), a.self.numel(), -1)

    inputs = [T(2, 3, least=0, most=1), T(values=[0, -0.0, *WILD, 2**-14]), T(values=[[0, 0]])]
    inputs += [T(values=2), T(values=0), T(2, 0), T(2, 3, 1, 12, least=0, most=0.125)]
    calls = [dict(self=each, out="i64") for each in inputs]
    calls += [dict(self=T(values=[0, 1j, 1, 0]), out="i64", types=COMPLEX)]
    define("Nonzero", nonzero, calls)


def define_cases() -> None:
    define_slices()
    define_elements()
    define_subscripts()
    define_selections()
