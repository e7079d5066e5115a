"""Reads a frozen TensorFlow graph, through tf2onnx."""

import logging
import os
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from .errors import Refusal
from .files import read_bytes, require_packages
from .flags import Options
from .network import Network, Output, node_and_index, unknown_index, unknown_name
from .tensorflow_mends import handlers

OPSET = 17
VARIABLES = ("Variable", "VariableV2", "VarHandleOp")
NEVER_OUTPUTS = ("Const", "Placeholder", "NoOp", "Assert")


def parse(flag: str, path: str) -> Any:
    content = read_bytes(flag, path)
    require_packages("--framework=3", tensorflow="tensorflow-cpu", tf2onnx="tf2onnx")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    import tensorflow as tf

    graph = tf.compat.v1.GraphDef()
    try:
        graph.ParseFromString(content)
    except DecodeError:
        graph.Clear()
    if not graph.node or not all(node.op for node in graph.node):
        raise Refusal(
            f"--{flag}: {path} is truncated, or is not a frozen GraphDef, which --framework=3 "
            "means. A SavedModel must be frozen first"
        )
    return graph


def load(options: Options) -> Network:
    whole = parse("model", options.model)
    import tensorflow as tf
    import tf2onnx

    for name in ("tensorflow", "tf2onnx") if options.log != "debug" else ():
        logging.getLogger(name).setLevel(logging.CRITICAL)
    network = Network(onnx.ModelProto(), {}, [], input_format="NHWC", is_whole=False)
    wanted = _wanted(whole, options.out_nodes, network.problems)
    try:
        needed = tf.compat.v1.graph_util.extract_sub_graph(whole, [name for name, _ in wanted])
    except (AssertionError, KeyError) as error:
        raise Refusal(f"--model: a node reads {error}, which the graph lacks") from None
    used = _declare_inputs(whole, needed, network, options)
    if unreadable := _unreadable(needed):
        network.problems += unreadable
        return network

    try:
        with tf.Graph().as_default() as graph:
            tf.import_graph_def(needed, name="")
    except (ValueError, tf.errors.OpError) as error:
        network.problems.append(f"TensorFlow refuses the graph, with these shapes: {_line(error)}")
        return network
    for name, index in wanted:
        count = len(graph.get_operation_by_name(name).outputs)
        if index is not None and index >= count:
            network.problems.append(unknown_index(name, index, count))
            continue
        for each in range(count) if index is None else [index]:
            network.outputs.append(Output(name, each, f"{name}:{each}", f"{name}:{each}"))
    if not network.outputs:
        return network
    tensors = list(dict.fromkeys(output.tensor for output in network.outputs))
    try:
        # It leaves in the graph what it cannot convert, and the importer then names those nodes.
        network.model, _ = tf2onnx.convert.from_graph_def(
            needed,
            input_names=used,
            output_names=tensors,
            opset=OPSET,
            custom_op_handlers=handlers(OPSET),
        )
        network.is_whole = True
    except Exception as error:
        network.problems.append(f"tf2onnx cannot convert the graph: {_line(error)}")
    return network


def _line(error: Exception) -> str:
    return " ".join(str(error).split())[:500]


def _wanted(whole: Any, entries: list[str], problems: list[str]) -> list[tuple[str, int | None]]:
    """Nodes, each with the index of an output, or with None for all of them."""
    names = {node.name: node.op for node in whole.node}
    wanted: list[tuple[str, int | None]] = []
    for name, index in map(node_and_index, entries):
        if name in names:
            wanted.append((name, index))
        else:
            problems.append(unknown_name("out_nodes", name, "node", names))
    read = {name.lstrip("^").partition(":")[0] for node in whole.node for name in node.input}
    ends = [name for name, op in names.items() if name not in read and op not in NEVER_OUTPUTS]
    return wanted or [(name, None) for name in ends]


def _declare_inputs(whole: Any, needed: Any, network: Network, options: Options) -> list[str]:
    """Also gives the placeholders the shapes of the flags. Returns the tensors that are read."""
    from tf2onnx.tf_utils import TF_TO_ONNX_DTYPE

    given = options.input_shape | options.input_shape_range
    kept = {node.name: node for node in needed.node}
    used = []
    for node in whole.node:
        is_named = node.name in given and node.op in ("Placeholder", "PlaceholderWithDefault")
        if not is_named and (node.op != "Placeholder" or node.name not in kept):
            continue
        stated = node.attr["shape"].shape
        # Old graphs give an unknown shape as a scalar's.
        shape = [dim.size if dim.size >= 0 else None for dim in stated.dim] or None
        if not stated.dim and not stated.unknown_rank and not is_named:
            shape = []
        dtype = TF_TO_ONNX_DTYPE.get(node.attr["dtype"].type, onnx.TensorProto.UNDEFINED)
        tensor = f"{node.name}:0"
        network.inputs[node.name] = onnx.helper.make_tensor_value_info(tensor, dtype, shape)
        if node.name in kept:
            used.append(tensor)
        if node.name in kept and is_named:
            placeholder = kept[node.name]
            placeholder.op = "Placeholder"
            del placeholder.input[:]
            placeholder.attr["shape"].shape.Clear()
            placeholder.attr["shape"].shape.SetInParent()
            for limit in given[node.name]:
                placeholder.attr["shape"].shape.dim.add(size=limit.size)
    for node in needed.node:
        node.attr.pop("_output_shapes", None)
        node.device = ""
    return used


def _unreadable(graph: Any) -> list[str]:
    from tensorflow.python.framework import op_def_registry

    functions = {function.signature.name for function in graph.library.function}
    problems = []
    for node in graph.node:
        if node.op in VARIABLES:
            problems.append(f"{node.op} '{node.name}': a variable; expected a frozen graph")
        elif node.op not in functions and op_def_registry.get(node.op) is None:
            problems.append(f"{node.op} '{node.name}': TensorFlow has no such operator")
    return problems
