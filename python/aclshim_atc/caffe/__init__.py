"""Translates a Caffe network to ONNX."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from .. import messages
from ..errors import Refusal
from ..files import read_bytes
from ..flags import Options
from ..network import Network, Output, node_and_index, unknown_index, unknown_name
from . import arithmetic, schema, shapes, windows  # noqa: F401 (They register the layers.)
from .layer import KINDS, Blob, Layer

OPSET = 19

# The position of a layer, and the index of one of its tops.
Top = tuple[int, int]


@dataclass
class Entry:
    """A layer of the file."""

    message: Any
    type: str
    unknown_keys: list[messages.UnknownKey]
    bottoms: list[Top] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.type} '{self.message.name}'"


def load(options: Options) -> Network:
    model = onnx.helper.make_model(
        onnx.GraphProto(name="caffe"), opset_imports=[onnx.helper.make_opsetid("", OPSET)]
    )
    network = Network(model, {}, [], output_format="NCHW")
    entries = _read_layers(options.model, network.problems)
    latest = _connect(entries, options.model)
    used = {top for entry in entries for top in entry.bottoms}
    outputs = _chosen(options.out_nodes, entries, latest, network.problems) or sorted(
        top for top in latest.values() if top not in used and entries[top[0]].type != "Input"
    )
    try:
        stored = _read_weights(options.weight) if options.weight else None
    except Refusal as refusal:
        network.problems += refusal.problems
        stored = None

    needed = {position for position, _ in outputs}
    for position in reversed(range(len(entries))):
        if position in needed:
            needed.update(source for source, _ in entries[position].bottoms)

    blobs: dict[Top, Blob] = {}
    uses = Counter(entry.message.name for entry in entries)
    for position, entry in enumerate(entries):
        name, tops = entry.message.name, []
        try:
            if entry.type == "Input":
                tops = _declare_inputs(entry, network, options)
            elif position in needed:
                _check(entry)
                if stored is not None and all(top in blobs for top in entry.bottoms):
                    if uses[name] > 1 and stored.get(name):
                        raise Refusal("another layer has this name, so its weights are in doubt")
                    label = name if uses[name] == 1 and name else f"{name}#{position}"
                    bottoms = [blobs[top] for top in entry.bottoms]
                    layer = Layer(entry.message, label, bottoms, stored.get(name, []), model.graph)
                    tops = _translate(entry, layer)
        except Refusal as refusal:
            network.problems += [f"{entry}: {problem}" for problem in refusal.problems]
        blobs |= {(position, index): blob for index, blob in enumerate(tops)}

    network.is_whole = all(top in blobs for top in outputs)
    for position, index in outputs:
        message, blob = entries[position].message, blobs.get((position, index))
        name = f"{message.name}:{index}:{message.top[index]}"
        network.outputs.append(Output(message.name, index, name, blob.tensor if blob else ""))
    return network


def _read_layers(path: str, problems: list[str]) -> list[Entry]:
    """Those of the TEST phase, after an Input layer for each of the net's own inputs."""
    net = schema.net_class()()
    unknown = defaultdict(list)
    for key in messages.parse_text("model", path, net):
        if key.block[0] in ("layer", "layers"):
            unknown[key.block].append(key)
        else:
            problems.append(f"--model: {path}:{key.line}: '{key.name}' is not a key of a Caffe net")
    if bool(net.layer) == bool(net.layers):
        raise Refusal(*problems, f"--model: expected {path} to have either 'layer' or 'layers'")
    entries = [Entry(each, each.type, unknown["layer", i]) for i, each in enumerate(net.layer)]
    entries += [
        Entry(each, schema.V1_TYPES[messages.enum_name(each, "type")], unknown["layers", i])
        for i, each in enumerate(net.layers)
    ]
    dims = [shape.dim for shape in net.input_shape]
    dims += [net.input_dim[start : start + 4] for start in range(0, len(net.input_dim), 4)]
    if dims and len(dims) != len(net.input):
        raise Refusal(f"--model: {path} has {len(net.input)} inputs, but shapes for {len(dims)}")
    inputs = [net.layer.add(name=name, top=[name]) for name in net.input]
    for message, sizes in zip(inputs, dims, strict=False):
        message.input_param.shape.add(dim=sizes)
    return [Entry(message, "Input", []) for message in inputs] + [
        entry for entry in entries if _is_included(entry.message, net.state)
    ]


def _is_included(layer: Any, state: Any) -> bool:
    def holds(rule: Any) -> bool:
        return (
            (not rule.HasField("phase") or messages.enum_name(rule, "phase") == "TEST")
            and (not rule.HasField("min_level") or state.level >= rule.min_level)
            and (not rule.HasField("max_level") or state.level <= rule.max_level)
            and set(rule.stage) <= set(state.stage)
            and not set(rule.not_stage) & set(state.stage)
        )

    return any(map(holds, layer.include)) if layer.include else not any(map(holds, layer.exclude))


def _connect(entries: list[Entry], path: str) -> dict[str, Top]:
    """Finds each bottom's source. Gives the last top of each name, as in-place layers reuse one."""
    latest: dict[str, Top] = {}
    problems = []
    for position, entry in enumerate(entries):
        for name in entry.message.bottom:
            if name in latest:
                entry.bottoms.append(latest[name])
            else:
                problems.append(f"{entry}: no earlier layer of {path} has the top '{name}'")
        latest |= {name: (position, index) for index, name in enumerate(entry.message.top)}
    if problems:
        raise Refusal(*problems)
    return latest


def _chosen(
    wanted: list[str], entries: list[Entry], latest: dict[str, Top], problems: list[str]
) -> list[Top]:
    positions = {entry.message.name: position for position, entry in enumerate(entries)}
    tops = []
    for text in wanted:
        name, index = node_and_index(text)
        if text in latest:
            tops.append(latest[text])
        elif name not in positions:
            problems.append(unknown_name("out_nodes", name, "layer", positions))
        elif sum(entry.message.name == name for entry in entries) > 1:
            problems.append(f"--out_nodes: several layers are '{name}'; name the top")
        elif index >= (count := len(entries[positions[name]].message.top)):
            problems.append(unknown_index(name, index, count))
        else:
            tops.append((positions[name], index))
    return tops


def parse(flag: str, path: str) -> Any:
    """A .caffemodel."""
    net = schema.weights_class()()
    try:
        net.ParseFromString(read_bytes(flag, path))
    except DecodeError:
        raise Refusal(f"--{flag}: {path} is truncated, or is not a .caffemodel") from None
    return net


def _read_weights(path: str) -> dict[str, Any]:
    net = parse("weight", path)
    layers = [*net.layer, *(each.layer if each.HasField("layer") else each for each in net.layers)]
    return {layer.name: layer.blobs for layer in layers if layer.blobs}


def _declare_inputs(entry: Entry, network: Network, options: Options) -> list[Blob]:
    names, stated = entry.message.top, entry.message.input_param.shape
    if len(stated) not in (0, 1, len(names)):
        raise Refusal(f"it has {len(stated)} shapes; expected 1, or one for each top")
    tops = []
    for index, name in enumerate(names):
        shape = list(stated[index % len(stated)].dim) if stated else None
        network.inputs[name] = onnx.helper.make_tensor_value_info(
            name, onnx.TensorProto.FLOAT, shape
        )
        tops.append(
            Blob(
                name, len(shape or (options.input_shape | options.input_shape_range).get(name, []))
            )
        )
    return tops if all(top.rank for top in tops) else []


def _check(entry: Entry) -> None:
    if entry.type not in KINDS:
        raise Refusal(
            "this type of layer is not supported; --out_nodes can end the model before it"
        )
    if entry.unknown_keys:
        raise Refusal(
            *(f"'{key.name}' on line {key.line} is not supported" for key in entry.unknown_keys)
        )
    _, least, most = KINDS[entry.type]
    if not least <= len(entry.bottoms) <= most:
        expected = f"at least {least}" if len(entry.bottoms) < least else f"at most {most}"
        raise Refusal(f"it has {len(entry.bottoms)} bottoms; expected {expected}")


def _translate(entry: Entry, layer: Layer) -> list[Blob]:
    before = len(layer.graph.node)
    result = KINDS[entry.type].translate(layer)
    result = Blob(result, layer.rank) if isinstance(result, str) else result
    tops = [result] if isinstance(result, Blob) else result
    if len(tops) != len(entry.message.top):
        raise Refusal(f"it has {len(entry.message.top)} tops; expected {len(tops)}")
    if len(layer.graph.node) > before:
        layer.graph.node[-1].name = layer.name  # For messages and dumps.
    return tops
