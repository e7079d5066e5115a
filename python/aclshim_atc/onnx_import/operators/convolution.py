"""Convolutions in 1 to 3 dimensions, and Col2Im."""

from dataclasses import replace

from ... import symbols
from ...errors import Refusal
from ...program import Value
from ...symbols import Number, product
from ..node import Node, lowers
from .slices import padded
from .windows import auto_pad_of, given_axes, per_axis, shared_out, sliding_axes


def kernel_of(node: Node, x: Value, weight: Value, is_transposed: bool = False) -> list[Number]:
    """It checks what the planner would, so that the model is refused with its other problems."""
    kernel, groups = list(weight.shape[2:]), node.attribute("group")
    if not 3 <= x.rank <= 5:
        raise Refusal(f"its input has {x.rank} dimensions; expected 3 to 5")
    for given, size in zip(node.attribute("kernel_shape", kernel), kernel, strict=True):
        node.builder.require(symbols.equal(given, size), f"kernel_shape differs from {kernel}")
    channels = weight.shape[0] if is_transposed else weight.shape[1] * groups
    message = f"its input has {x.shape[1]} channels; expected {channels}, as the weight has"
    node.builder.require(symbols.equal(x.shape[1], channels), message)
    return kernel


def convolved(node: Node, x: Value, weight: Value, bias: Value | None) -> Value:
    axes = sliding_axes(node, x.shape[2:], kernel_of(node, x, weight))
    padding = [axis.begin for axis in axes]
    if any(axis.begin != axis.end for axis in axes):
        x, padding = padded(x, padding, [axis.end for axis in axes]), [0] * len(axes)
    return node.builder.call(
        "Convolution",
        x.dtype,
        (x.shape[0], weight.shape[0], *(axis.count for axis in axes)),
        input=x,
        weight=weight,
        bias=bias,
        stride=[axis.stride for axis in axes],
        padding=padding,
        dilation=[axis.dilation for axis in axes],
        transposed=False,
        outputPadding=[0],
        groups=node.attribute("group"),
        cubeMathType=0,
    )


@lowers("Conv")
def convolution(node: Node) -> Value:
    return convolved(node, node.input(), node.input(1), node.optional(2))


@lowers("ConvTranspose")
def transposed_convolution(node: Node) -> Value:
    x, weight, bias = node.input(), node.input(1), node.optional(2)
    axes = given_axes(node, x.shape[2:], kernel_of(node, x, weight, is_transposed=True))
    extras, auto_pad = per_axis(node, "output_padding", len(axes), 0), auto_pad_of(node)
    wanted = node.attribute("output_shape")
    # Before cropping, the result has the sizes `fulls`. A negative crop adds zeros.
    fulls = [axis.stride * (axis.size - 1) + axis.span for axis in axes]
    for dim, (axis, extra, full) in enumerate(zip(axes, extras, fulls, strict=True)):
        if wanted or auto_pad.startswith("SAME"):
            excess = full - wanted[dim - len(axes)] if wanted else axis.span - axis.stride
            message = "auto_pad asks for more than the kernel reaches; expected pads"
            node.builder.require(1 if wanted else symbols.less(-1, excess + extra), message)
            node.has_own_shapes = True  # Inference adds output_padding to the size that is asked.
            begin = shared_out(symbols.maximum(excess + extra, 0), auto_pad)[0]
            axes[dim] = replace(axis, begin=begin, end=excess - begin)
        else:
            axes[dim] = replace(axis, end=axis.end - extra)
    begins = [axis.begin for axis in axes]
    sizes = [full - axis.begin - axis.end for axis, full in zip(axes, fulls, strict=True)]
    # Our operator crops both ends alike, and then adds less than a stride at the end.
    added = [axis.begin - axis.end for axis in axes]
    is_direct = all(each in range(axis.stride) for each, axis in zip(added, axes, strict=True))
    groups = node.attribute("group")
    y = node.builder.call(
        "Convolution",
        x.dtype,
        (x.shape[0], weight.shape[1] * groups, *(sizes if is_direct else fulls)),
        input=x,
        weight=weight,
        bias=bias if is_direct else None,
        stride=[axis.stride for axis in axes],
        padding=begins if is_direct else [0],
        dilation=[axis.dilation for axis in axes],
        transposed=True,
        outputPadding=added if is_direct else [0],
        groups=groups,
        cubeMathType=0,
    )
    if is_direct:
        return y
    y = padded(y, [-begin for begin in begins], [-axis.end for axis in axes])
    return y if bias is None else y + bias.along(1, y.rank)


@lowers("Col2Im")
def columns_to_image(node: Node) -> Value:
    x, image, block = node.input(), node.needed_numbers(1), node.needed_numbers(2)
    builder, axes = node.builder, given_axes(node, image, block)
    sizes = [axis.size + axis.begin + axis.end for axis in axes]
    # The place in the padded image of each pixel of each block.
    places = builder.constant([[0]])
    for axis, size in zip(axes, sizes, strict=True):
        pixels = (axis.pixels(builder) + axis.begin).permute([1, 0])
        places = places.unsqueeze(1).unsqueeze(3) * size + pixels.unsqueeze(1)
        places = places.reshape((product(places.shape[:2]), product(places.shape[2:])))
    message = f"its input has {x.shape[2]} blocks; expected {places.shape[1]}"
    builder.require(symbols.equal(x.shape[2], places.shape[1]), message)
    planes = (x.shape[0], x.shape[1] // product(block))
    flat = (*planes, product(sizes))
    sums = builder.call(
        "IndexAdd",
        x.dtype,
        flat,
        self=builder.full(flat, 0, x.dtype),
        dim=2,
        index=places.reshape((places.size,)),
        source=x.reshape((*planes, places.size)),
        alpha=1,
    ).reshape((*planes, *sizes))
    for dim, axis in enumerate(axes, 2):
        sums = sums.narrow(dim, axis.begin, axis.size)
    return sums
