"""Mends the operators to which tf2onnx gives another meaning than TensorFlow does.

Each handler gets tf2onnx's graph, the node, and a function that converts the node as tf2onnx would.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import onnx

Handler = Callable[[Any, Any, Callable[[], None]], None]


def _made(graph: Any, kind: str, *inputs: str, **attributes: Any) -> str:
    return str(graph.make_node(kind, list(inputs), attr=attributes).output[0])


def _is_integer(graph: Any, tensor: str) -> bool:
    return np.dtype(onnx.helper.tensor_dtype_to_np_dtype(graph.get_dtype(tensor))).kind in "iu"


def _floor_div(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """It would round integers toward zero."""
    if _is_integer(graph, node.input[0]):
        multiple = _made(graph, "Sub", node.input[0], _made(graph, "Mod", *node.input))
        graph.replace_input(node, node.input[0], multiple, 0)
    convert()


def _floor_mod(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    if _is_integer(graph, node.input[0]):
        node.type = "Mod"
    else:
        convert()


def _select(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """It would multiply by the condition, and so keep a NaN that is not chosen."""
    node.set_attr("handles_nan", True)
    convert()


def _one_hot(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """A negative index would count from the end, but must set nothing."""
    index, depth = (
        _made(graph, "Cast", each, to=onnx.TensorProto.INT64) for each in node.input[:2]
    )
    is_negative = _made(graph, "Less", index, _made(graph, "Sub", depth, depth))
    graph.replace_input(node, node.input[0], _made(graph, "Where", is_negative, depth, index), 0)
    convert()


def _scatter(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """It would keep the last update of a repeated index, and not their sum."""
    convert()
    node.set_attr("reduction", "add")


def _bicubic(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """Without half-pixel centres, TensorFlow has another filter, and repeats the border."""
    is_old, output = not node.get_attr_value("half_pixel_centers", False), node.output[0]
    convert()
    if is_old:
        (resize,) = graph.get_node_by_output(output).inputs
        resize.set_attr("cubic_coeff_a", -0.75)
        resize.set_attr("exclude_outside", 0)


def _crop(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """Between two nearest pixels it would take the other one, so that method is refused."""
    if node.get_attr_value("method", b"") != b"nearest":
        convert()


def _refuse(graph: Any, node: Any, convert: Callable[[], None]) -> None:
    """The importer names a node that is left as it is."""


_HANDLERS: dict[str, Handler] = {
    "AdjustSaturation": _refuse,  # It would mix up the channels.
    "CropAndResize": _crop,
    "FloorDiv": _floor_div,
    "FloorMod": _floor_mod,
    "OneHot": _one_hot,
    "ResizeArea": _refuse,  # It would take the nearest pixel.
    "ResizeBicubic": _bicubic,
    "ScatterNd": _scatter,
    "Select": _select,
    "SelectV2": _select,
}


def handlers(opset: int) -> dict[str, Any]:
    """As tf2onnx's `custom_op_handlers`."""
    from tf2onnx.handler import tf_op

    usual = tf_op.create_mapping(opset, None)

    def handle(graph: Any, node: Any, *_: Any) -> None:
        kind = node.type
        function, settings = usual[kind]
        node.type = settings.get("onnx_op", kind)
        _HANDLERS[kind](graph, node, partial(function, graph, node, **settings))

    return dict.fromkeys(_HANDLERS, (handle, []))
