"""LSTMs, and one step of one. Gradients come from autograd, through the values that were saved."""

import math
from functools import partial

import torch

from reference.random import dropout_mask, mask_bits
from reference.support.calls import WILD, T, indices
from reference.support.dtypes import FLOATS, wide
from reference.support.entries import by_name, define
from reference.support.expected import epsilons_for, exact, near


def bounded(value, dtype, terms):
    """Every operand is about 1 in size, and errors are relative to that or to the whole result."""
    value = value.detach()
    size = value.nan_to_num(0, 0, 0).abs().max() if value.numel() else value.new_ones(())
    return near(value, dtype, size.clamp(min=1), epsilons_for(terms))


def leaf(tensor):
    return wide(tensor).clone().requires_grad_()


def with_value(saved, computed):
    """Has the value of the first, and the gradient of the second."""
    return wide(saved) + (computed - computed.detach())


def activated(sums, saved=None):
    parts = sums.chunk(4, -1)
    if saved is None:
        return [part.tanh() if i == 2 else part.sigmoid() for i, part in enumerate(parts)]
    slopes = [1 - wide(y) ** 2 if i == 2 else wide(y) * (1 - wide(y)) for i, y in enumerate(saved)]
    return [with_value(y, x * slope) for y, x, slope in zip(saved, parts, slopes, strict=True)]


def gradients(results, given, leaves):
    pairs = [(x, y) for x, y in zip(results, given, strict=True) if y is not None]
    if any(x.shape != y.shape for x, y in pairs):
        raise ValueError("a gradient has not the shape of its result")
    total = sum((x * wide(y)).sum() for x, y in pairs) + sum(0 * x.sum() for x in leaves)
    return torch.autograd.grad(total, leaves)


def cell(input_gates, hidden_gates, cx, *biases):
    terms = [wide(each) for each in (input_gates, hidden_gates, *biases) if each is not None]
    i, f, g, o = gates = activated(sum(terms))
    cy = f * wide(cx) + i * g
    return tuple(bounded(each, cx.dtype, 16) for each in (o * cy.tanh(), cy, torch.cat(gates, -1)))


def cell_arguments(d):
    batch, hidden = d.shape(2, 2, limit=20_000)
    gates = [d.uniform([batch, 4 * hidden], -3, 3) for _ in range(2)]
    biases = [d.maybe(d.uniform([4 * hidden], -1, 1)) for _ in range(2)]
    return *gates, d.uniform([batch, hidden], -2, 2), *biases


step = dict(inputGates=T(2, 8), hiddenGates=T(2, 8), cx=T(2, 2))
calls = [
    step | dict(inputBias=T(8), hiddenBias=T(8)),
    step | dict(inputGates=T(2, 8, special=WILD)),
]
calls += [dict(inputGates=T(0, 4), hiddenGates=T(0, 4), cx=T(0, 1), hiddenBias=T(4))]
define("ThnnFusedLstmCell", cell, cell_arguments, calls, "absolute", {"cyOut": "cx"})


def cell_backward(grad_hy, grad_cy, cx, cy, gates, has_bias):
    sums, before, bias = leaf(gates * 0), leaf(cx), leaf(gates.new_zeros(gates.size(-1)))
    i, f, g, o = activated(sums + bias * has_bias, gates.chunk(4, -1))
    c = with_value(cy, f * before + i * g)
    *first, total = gradients([o * c.tanh(), c], [grad_hy, grad_cy], [sums, before, bias])
    of_bias = near(total, cx.dtype, first[0].abs().sum(0) + 1, epsilons_for(len(cx) + 16))
    return *(bounded(each, cx.dtype, 16) for each in first), of_bias


def cell_backward_arguments(d):
    batch, hidden = d.shape(2, 2, limit=20_000)
    grad_hy, grad_cy, cx, cy = (d.uniform([batch, hidden], -2, 2) for _ in range(4))
    gates = d.uniform([batch, 4 * hidden], 0, 1)
    return d.maybe(grad_hy), d.maybe(grad_cy), cx, cy, gates, d.chance(0.7)


step = dict(cx=T(2, 2), cy=T(2, 2), gates=T(2, 8, least=0, most=1))
calls = [step | dict(gradHy=T(2, 2), gradCy=T(2, 2), hasBias=True), step | dict(gradHy=T(2, 2))]
calls += [step | dict(gradCy=T(2, 2), gradBiasOut=None)]
calls += [dict(cx=T(0, 1), cy=T(0, 1), gates=T(0, 4), hasBias=True)]
define("ThnnFusedLstmCellBackward", cell_backward, cell_backward_arguments, calls, "absolute")


def between_layers(x, layer, chance, dtype):
    """Dropout, whose seed is the sum of the words of x as it is saved."""
    if chance == 1:
        return x * 0
    words = (
        x.detach().to(dtype).contiguous().view(torch.int16 if dtype.itemsize == 2 else torch.int32)
    )
    mask = dropout_mask(x.shape, chance, int(words.sum()), layer, None).value
    return x * mask_bits(mask, x.shape) / (1 - chance)


def one_pass(x, weights, h, c, is_active, is_reversed, saved):
    """Gives the last states, and for every step: the four gates, h and c."""
    history = [None] * len(x)
    for t in range(len(x))[:: -1 if is_reversed else 1]:
        sums = x[t] @ weights[0].T + h @ weights[1].T + sum(weights[2:])
        i, f, g, o = gates = activated(sums, saved and [each[t] for each in saved[:4]])
        c = torch.where(is_active[t], f * c + i * g, c)
        c = with_value(saved[5][t], c) if saved else c
        h = torch.where(is_active[t], o * c.tanh(), h)
        h = with_value(saved[4][t], h) if saved else h
        history[t] = [*(torch.where(is_active[t], each, 0) for each in gates), h, c]
    return h, c, [torch.stack(each) for each in zip(*history, strict=True)]


def layers(x, params, hx, options, dtype, saved=None):
    """Gives y, hy and cy, and then the history of each pass."""
    sizes, directions = options["batchSizes"], 1 + options["bidirectional"]
    count = 4 if options["hasBiases"] else 2
    if sizes is not None:
        x = x.unflatten(0, (len(sizes), len(x) // len(sizes)))
    elif options["batchFirst"]:
        x = x.transpose(0, 1)
    if x.dim() != 3 or any(each.shape[:-1] != (len(params) // count, x.size(1)) for each in hx):
        raise ValueError("hx has not a state for each pass and each sequence")
    sizes = torch.full([len(x)], x.size(1)) if sizes is None else sizes
    is_active = (torch.arange(x.size(1)) < sizes[:, None])[..., None]
    x, passes = torch.where(is_active, x, 0), []
    for layer in range(options["numLayers"]):
        if layer and options["train"] and options["dropout"]:
            x = between_layers(x, layer - 1, options["dropout"], dtype)
        for n in range(layer * directions, (layer + 1) * directions):
            weights, kept = params[n * count :][:count], saved and [each[n] for each in saved]
            passes += [one_pass(x, weights, hx[0][n], hx[1][n], is_active, n % directions, kept)]
        x = torch.where(is_active, torch.cat([each[2][4] for each in passes[-directions:]], -1), 0)
    hy, cy, histories = zip(*passes, strict=True)
    y = x.transpose(0, 1) if options["batchFirst"] else x
    return (y, torch.stack(hy), torch.stack(cy)), histories


def check_against_pytorch(results, x, params, hx, options):
    flags = options["hasBiases"], options["numLayers"], 0.0, False, options["bidirectional"]
    if (sizes := options["batchSizes"]) is None:
        native = torch.lstm(x, hx, params, *flags, options["batchFirst"])
    else:
        is_active = torch.arange(hx[0].size(1)) < sizes[:, None]
        native = torch.lstm(x[is_active.flatten()], sizes.long(), hx, params, *flags)
        results = results[0][is_active], *results[1:]
    assert all(torch.allclose(a, b, 1e-9, 1e-12) for a, b in zip(results, native, strict=True))


def lstm(dtype, input, params, hx, **options):
    operands = wide(input), [*map(wide, params)], [*map(wide, hx)]
    results, histories = layers(*operands, options, dtype or input.dtype)
    if not (options["train"] and options["dropout"]):
        check_against_pytorch(results, *operands, options)

    def expected(value):
        return bounded(
            value, input.dtype, input.size(-1) + 8 * hx[0].size(-1) + len(histories[0][0])
        )

    if not options["train"]:
        zeros = [exact(input.new_zeros(()))] * len(histories)
        return *map(expected, results), None, None, None, None, zeros, zeros, None
    i, f, g, o, h, c = zip(*histories, strict=True)
    saved = i, g, f, o, h, c, [each.tanh() for each in c]
    return *map(expected, results), *([*map(expected, each)] for each in saved)


def typed(name, function):
    """`wanted` is the type in which the states are saved, which a dropout's seed depends on."""
    return lambda *inputs, wanted=None: by_name(name, partial(function, wanted))(*inputs)


def param_shapes(features, hidden, numLayers=1, bidirectional=False, hasBiases=False, **_):
    directions = 1 + bidirectional
    widths = [features] * directions + [directions * hidden] * (directions * (numLayers - 1))
    tails = [[[width], [hidden], *[[]] * (2 * hasBiases)] for width in widths]
    return [[4 * hidden, *tail] for each in tails for tail in each]


def lstm_arguments(d):
    steps, batch = d.pick(1, 2, 3, 5, 12), d.pick(0, 1, 1, 2, 3, 5, 17)
    features, hidden = (d.pick(1, 2, 3, 8, 33) for _ in range(2))
    options = dict(numLayers=d.integer(1, 3), bidirectional=d.chance(), hasBiases=d.chance(0.7))
    options |= dict(dropout=d.pick(0.0, 0.0, 0.0, 1.0), train=d.chance(0.7), batchSizes=None)
    is_packed = batch > 0 and d.chance(0.4)
    options["batchFirst"] = not is_packed and d.chance()
    shape = [batch, steps] if options["batchFirst"] else [steps, batch]
    if is_packed:
        sizes = sorted([batch, *d.integers(steps - 1, 1, batch)], reverse=True)
        options["batchSizes"] = torch.tensor(sizes, dtype=d.pick(torch.int64, torch.int32))
        shape = [steps * batch]
    states = [options["numLayers"] * (1 + options["bidirectional"]), batch, hidden]

    def weight(shape):
        # Rows that a stride of 0 makes equal would multiply the errors at each step.
        values = d.numbers.uniform(-1, 1, shape) / math.sqrt(max(shape[-1], hidden))
        return torch.from_numpy(values).to(d.dtype)

    return options | {
        "input": d.uniform([*shape, features], -1, 1),
        "params": [*map(weight, param_shapes(features, hidden, **options))],
        "hx": [d.uniform(states, -1, 1) for _ in range(2)],
    }


def small(*shape):
    return T(*shape, least=-1, most=1)


def lstm_call(steps, batch, features, hidden, **options):
    options = dict(numLayers=1, train=True) | options
    passes = options["numLayers"] * (1 + options.get("bidirectional", False))
    shape = [batch, steps] if options.get("batchFirst") else [steps, batch]
    return options | dict(
        input=small(*([steps * batch] if "batchSizes" in options else shape), features),
        params=tuple(small(*each) for each in param_shapes(features, hidden, **options)),
        hx=(small(passes, batch, hidden),) * 2,
    )


stacked = dict(numLayers=2, bidirectional=True, batchSizes=indices([2, 1]))
calls = [lstm_call(2, 3, 1, 2, hasBiases=True, batchFirst=True)]
calls += [lstm_call(2, 2, 2, 1, **stacked, types="f32"), lstm_call(1, 0, 1, 1, types="f32")]
single = [lstm_call(2, 1, 1, 1, numLayers=2, dropout=1.0, types="f16")]
single += [lstm_call(2, 1, 1, 1, numLayers=2, dropout=0.5, train=False, types="f32")]
# In 16 bits the states round as they do here, and so give the same seed.
single += [lstm_call(3, 2, 1, 1, numLayers=3, dropout=0.5, types="bf16", wanted=torch.bfloat16)]
define("LSTM", typed("LSTM", lstm), lstm_arguments, calls + single, "absolute")


def lstm_backward(dtype, input, hx, params, gradY, gradHy, gradCy, i, j, f, o, h, c, **options):
    x, states, weights = leaf(input), [*map(leaf, hx)], [*map(leaf, params)]
    results, _ = layers(x, weights, states, options, dtype or input.dtype, (i, f, j, o, h, c))
    found = gradients(results, [gradY, gradHy, gradCy], [x, *states, *weights])
    terms = 16 * hx[0].size(-1) + 4 * math.prod(h[0].shape[:2])
    found = [bounded(each, input.dtype, terms) for each in found]
    return *found[:3], found[3:]


SAVED = ("i", "j", "f", "o", "h", "c", "tanhC")


def lstm_backward_arguments(d):
    given = lstm_arguments(d) | dict(train=True, dropout=0.0)
    y, hy, _, *saved = lstm(None, **given)
    shapes = dict(gradY=y.value.shape, gradHy=hy.value.shape, gradCy=hy.value.shape)
    given |= {name: d.maybe(d.uniform(shape, -1, 1)) for name, shape in shapes.items()}
    for name, members in zip(SAVED, saved, strict=True):
        given[name] = [each.value.to(d.dtype) for each in members]
    return given | dict(dropout=d.pick(0.0, 0.0, 0.25, 1.0), train=d.chance(0.9))


def lstm_backward_call(steps, batch, features, hidden, **options):
    call = lstm_call(steps, batch, features, hidden, **options)
    states = call["hx"][0]
    shape = [batch, steps] if options.get("batchFirst") else [steps, batch]
    call |= dict(gradY=small(*shape, hidden * states.shape[0] // call["numLayers"]))
    call |= dict(gradHy=states, gradCy=states)
    saved = (T(steps, batch, hidden, least=0.125, most=0.875),) * states.shape[0]
    return call | dict.fromkeys(SAVED, saved)


calls = [lstm_backward_call(2, 3, 1, 2, hasBiases=True, batchFirst=True)]
calls += [lstm_backward_call(2, 2, 2, 1, **stacked, types="f32")]
calls += [lstm_backward_call(1, 0, 1, 1, hasBiases=True, types="f32")]
calls += [lstm_backward_call(2, 1, 1, 1, types="f32") | dict(gradY=None, gradCy=None)]
calls += [
    lstm_backward_call(3, 2, 1, 1, numLayers=2, dropout=0.5, types=(each,), wanted=each)
    for each in FLOATS
    if each != torch.bfloat16
]
define(
    "LstmBackward", typed("LstmBackward", lstm_backward), lstm_backward_arguments, calls, "absolute"
)
