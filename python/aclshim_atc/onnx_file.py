"""Reads an ONNX file. External data stays on disk."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from .errors import Refusal
from .files import read_bytes
from .flags import Options
from .network import Network, Output, node_and_index, unknown_index, unknown_name


def load(options: Options) -> Network:
    model = parse("model", options.model)
    graph = model.graph
    # Protobuf gives bytes for a string that is not UTF-8.
    names = [each.name for each in (*graph.input, *graph.node, *graph.initializer)]
    for name in names + [name for node in graph.node for name in node.output]:
        if isinstance(name, bytes):
            raise Refusal(f"--model: {options.model} is corrupt: the name {name!r} is not UTF-8")
    _check_external_data(model, options.model)
    for position, node in enumerate(graph.node):
        node.name = node.name or f"{node.op_type}_{position}"
    constants = {each.name for each in graph.initializer}
    constants |= {each.values.name for each in graph.sparse_initializer}
    inputs = {each.name: each for each in graph.input if each.name not in constants}
    network = Network(model, inputs, [], base_dir=str(Path(options.model).absolute().parent))

    producers = {name: (name, 0) for name in (*inputs, *constants)}
    for node in graph.node:
        producers |= {name: (node.name, index) for index, name in enumerate(node.output) if name}
    tensors = _chosen(options.out_nodes, network, producers) if options.out_nodes else []
    for tensor in tensors or [each.name for each in graph.output]:
        if tensor in producers:
            name, index = producers[tensor]
            network.outputs.append(Output(name, index, f"{name}:{index}:{tensor}", tensor))
        else:
            network.problems.append(f"--model: no node gives the output '{tensor}'")
    return network


def parse(flag: str, path: str) -> onnx.ModelProto:
    model = onnx.ModelProto()
    try:
        model.ParseFromString(read_bytes(flag, path))
    except DecodeError:
        model.Clear()
    if not model.HasField("graph"):
        raise Refusal(f"--{flag}: {path} is truncated, or is not ONNX, which --framework=5 means")
    return model


def _tensors(message: Any) -> Iterator[onnx.TensorProto]:
    if isinstance(message, onnx.TensorProto):
        yield message
    elif not isinstance(message, onnx.ValueInfoProto):
        for field, value in message.ListFields():
            if field.message_type:
                for child in [value] if hasattr(value, "ListFields") else value:
                    yield from _tensors(child)


def _check_external_data(model: onnx.ModelProto, path: str) -> None:
    """A model must not copy other files into the .om, even through a link."""
    # In Hugging Face's cache, the model and its data are both links into one other folder.
    base_dir = Path(path).absolute().parent
    folders = {Path(os.path.realpath(base_dir)), Path(os.path.realpath(path)).parent}
    entries = (entry for tensor in _tensors(model) for entry in tensor.external_data)
    for location in dict.fromkeys(entry.value for entry in entries if entry.key == "location"):
        is_name = isinstance(location, str) and "\0" not in location
        if not is_name or folders.isdisjoint(Path(os.path.realpath(base_dir / location)).parents):
            raise Refusal(
                f"--model: {path} keeps data in {location!r}; expected a file in the model's "
                "folder, and not a link out of it"
            )


def _chosen(
    entries: list[str], network: Network, producers: dict[str, tuple[str, int]]
) -> list[str]:
    nodes = {node.name: node for node in network.model.graph.node}
    tensors = []
    for entry in entries:
        name, index = node_and_index(entry)
        if entry in producers and (name == entry or name not in nodes):
            tensors.append(entry)
        elif name not in nodes:
            network.problems.append(unknown_name("out_nodes", name, "node", nodes))
        elif sum(node.name == name for node in network.model.graph.node) > 1:
            network.problems.append(f"--out_nodes: several nodes are '{name}'; name the tensor")
        elif not any(nodes[name].output[index : index + 1]):
            network.problems.append(unknown_index(name, index, len(nodes[name].output)))
        else:
            tensors.append(nodes[name].output[index])
    return tensors
