"""From a source model and its flags to a .om file."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx

from . import aipp, caffe, flags, model_file, onnx_file, runtime_check, tensorflow_file
from .errors import Refusal
from .files import Staging
from .flag_values import ANY_SIZE
from .fusion import fuse
from .inputs import Gears, Input, settle_gears, settle_inputs
from .network import Network
from .onnx_import import import_graph, unknown_operators
from .program import Builder, Value, WeightStore, acl_type
from .progress import Progress

LOADERS = {
    flags.CAFFE: caffe.load,
    flags.TENSORFLOW: tensorflow_file.load,
    flags.ONNX: onnx_file.load,
}


def convert(options: flags.Options, root: Path, progress: Progress) -> Path:
    """Goes on after a problem for as long as it can, so that one run lists them all."""
    problems = list(options.problems)
    weights = WeightStore()
    try:
        description = _describe(options, weights, progress, problems)
    except Refusal as refusal:
        problems += refusal.problems
    if problems:
        raise Refusal(*dict.fromkeys(problems))

    path = _path(options, description)
    with Staging() as staging:
        progress.stage(f"writing {path}")
        with staging.create(path) as file:
            model_file.write(file, description, weights.chunks())
        progress.stage("checking the model against the runtime")
        if objection := runtime_check.objection(root, staging.temporary[path]):
            raise Refusal(f"the runtime refuses the model: {objection}")
    return path


def _path(options: flags.Options, description: dict[str, Any]) -> Path:
    varies = any(-1 in shape for shape in description["programs"][0]["inputs"])
    if varies and options.host_env_os and options.host_env_cpu:
        return Path(f"{options.output}_{options.host_env_os}_{options.host_env_cpu}.om")
    return Path(f"{options.output}.om")


def _describe(
    options: flags.Options, weights: WeightStore, progress: Progress, problems: list[str]
) -> dict[str, Any]:
    settings = aipp.read(options.insert_op_conf, problems) if options.insert_op_conf else []
    progress.stage(f"reading {options.model}")
    assert options.framework is not None
    network = LOADERS[options.framework](options)
    problems += network.problems
    input_format = options.input_format or network.input_format
    output_types = _output_types(network, options, problems)
    tensors = [output.tensor for output in network.outputs]

    before = len(problems)
    inputs, gears = settle_inputs(network, options, problems), None
    try:
        gears = settle_gears(inputs, options) if inputs else None
    except Refusal as refusal:
        problems += refusal.problems
    if inputs is None or len(problems) > before or options.refused & flags.SHAPE_FLAGS:
        # With shapes that the user did not mean, other complaints would mislead.
        raise Refusal(*unknown_operators(network.model, tensors))
    if not network.outputs:
        raise Refusal(*([] if problems else ["the model has no outputs"]))
    pictures = aipp.attach(settings, inputs, gears, input_format, problems)
    if not network.is_whole:
        raise Refusal()

    progress.stage("fusing operators")
    _declare(network.model.graph, inputs, tensors)
    half, base_dir = options.allows_half, network.base_dir
    model = fuse(network.model, set(tensors), half=half, base_dir=base_dir)

    programs: list[dict[str, Any]] = []
    results = []
    for gear in gears.values if gears else [[]]:
        progress.stage("converting nodes" + (f" for the gear {gear}" if gear else ""))
        shapes = gears.shapes(inputs, gear) if gears else [each.shape for each in inputs]
        builder = Builder(weights)
        values = {}
        for index, each in enumerate(inputs):
            if picture := pictures.get(index):
                values[each.tensor] = picture.prepare(builder, index, each.dtype, shapes[index])
                shapes[index] = [picture.size(shapes[index])]
            else:
                given = builder.input(index, each.given_dtype, shapes[index])
                values[each.tensor] = given.cast(each.dtype)
        try:
            outputs = import_graph(
                builder, model, values, tensors, half=half, base_dir=base_dir,
                progress=progress.count,
            )  # fmt: skip
        except Refusal as refusal:
            where = f"in the gear {gear}, " if programs else ""
            raise Refusal(*(where + problem for problem in refusal.problems)) from None
        pairs = zip(outputs, output_types, strict=True)
        outputs = [each if dtype is None else each.cast(dtype) for each, dtype in pairs]
        programs.append(builder.finish(shapes, outputs))
        results.append(outputs)

    return {
        "name": Path(options.output).name,
        "inputs": [
            pictures[index].describe(each) if index in pictures else _input(each, input_format)
            for index, each in enumerate(inputs)
        ],
        "outputs": [
            _output(output.name, network.output_format, [result[index] for result in results])
            for index, output in enumerate(network.outputs)
        ],
        "weights": weights.entries(),
        **_gears(gears),
        "programs": programs,
    }


def _output_types(
    network: Network, options: flags.Options, problems: list[str]
) -> list[np.dtype[Any] | None]:
    chosen = [options.output_type.get("")] * len(network.outputs)
    for key, name in options.output_type.items():
        matches = [
            position
            for position, output in enumerate(network.outputs)
            if key in (f"{output.node}:{output.index}", output.name)
        ]
        for position in matches:
            chosen[position] = name
        if key and not matches:
            known = ", ".join(f"{output.node}:{output.index}" for output in network.outputs)
            problems.append(f"--output_type: '{key}' is not an output; the outputs are {known}")
    return [np.dtype(name) if name else None for name in chosen]


def _declare(graph: onnx.GraphProto, inputs: list[Input], outputs: list[str]) -> None:
    """Makes the graph say what the flags do. The shapes that it had may no longer hold."""
    declared = [
        onnx.helper.make_tensor_value_info(
            each.tensor,
            onnx.helper.np_dtype_to_tensor_dtype(each.dtype),
            [None if size < 0 else size for size in each.shape],
        )
        for each in inputs
    ]
    del graph.input[:], graph.output[:], graph.value_info[:]
    graph.input.extend(declared)
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in dict.fromkeys(outputs))


def _input(each: Input, layout: str) -> dict[str, Any]:
    entry = {
        "name": each.name,
        "type": acl_type(each.given_dtype),
        "format": model_file.FORMATS[layout],
        "shape": each.shape,
    }
    if any(limit.size < 0 and limit != ANY_SIZE for limit in each.ranges):
        entry["range"] = each.ranges
    return entry


def _output(name: str, layout: str, by_gear: list[Value]) -> dict[str, Any]:
    shapes = [[size if isinstance(size, int) else -1 for size in each.shape] for each in by_gear]
    if any((len(each.shape), each.dtype) != (len(shapes[0]), by_gear[0].dtype) for each in by_gear):
        raise Refusal(f"output '{name}' has the shapes {shapes}; expected one rank in all gears")
    return {
        "name": name,
        "type": acl_type(by_gear[0].dtype),
        "format": model_file.FORMATS[layout],
        "shape": [sizes[0] if len(set(sizes)) == 1 else -1 for sizes in zip(*shapes, strict=True)],
    }


def _gears(gears: Gears | None) -> dict[str, Any]:
    return {"gears": {"kind": gears.kind, "values": gears.values}} if gears else {}
