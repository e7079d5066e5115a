"""What ONNX can infer of a tensor's type and shape. It runs only when a rule asks."""

import math
from functools import cached_property

import onnx
from onnx import TensorProto, helper

from .nodes import attribute

Shape = tuple[int | None, ...]

# Inference reads the values of shapes and axes, but never those of weights.
MOST_ELEMENTS = 64


def is_small(tensor: TensorProto) -> bool:
    is_external: bool = tensor.data_location == TensorProto.EXTERNAL
    return not is_external and int(math.prod(tensor.dims)) <= MOST_ELEMENTS


def without_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    """Of the shapes that the model declares, it keeps only those of the inputs."""
    light = onnx.ModelProto(
        ir_version=onnx.IR_VERSION, opset_import=model.opset_import, functions=model.functions
    )
    graph = light.graph
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    graph.input.extend(value for value in model.graph.input if value.name not in weights)
    for node in model.graph.node:
        tensor = attribute(node, "value") if node.op_type == "Constant" else None
        if isinstance(tensor, TensorProto) and node.output:
            weights[node.output[0]] = tensor
        else:
            graph.node.append(node)
    for name, tensor in weights.items():
        graph.input.append(helper.make_tensor_value_info(name, tensor.data_type, tensor.dims))
        if is_small(tensor):
            graph.initializer.append(tensor)
            graph.initializer[-1].name = name
    return light


class Shapes:
    def __init__(self, model: onnx.ModelProto) -> None:
        self._model = model
        self._given: dict[str, tuple[int, Shape | None]] = {
            tensor.name: (tensor.data_type, tuple(tensor.dims))
            for tensor in model.graph.initializer
        }

    def add(self, name: str, element_type: int, shape: Shape) -> None:
        self._given[name] = (element_type, shape)

    def element_type(self, name: str) -> int:
        return self._facts(name)[0]

    def shape(self, name: str) -> Shape | None:
        return self._facts(name)[1]

    def rank(self, name: str) -> int:
        """-1 if it is not known."""
        shape = self.shape(name)
        return -1 if shape is None else len(shape)

    def _facts(self, name: str) -> tuple[int, Shape | None]:
        return self._given.get(name) or self._inferred.get(name, (TensorProto.UNDEFINED, None))

    @cached_property
    def _inferred(self) -> dict[str, tuple[int, Shape | None]]:
        try:
            graph = onnx.shape_inference.infer_shapes(without_weights(self._model)).graph
        except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError):
            return {}  # The importer names what is wrong with the model.
        facts: dict[str, tuple[int, Shape | None]] = {}
        for value in (*graph.input, *graph.value_info):
            tensor = value.type.tensor_type
            shape = tuple(
                d.dim_value if d.HasField("dim_value") else None for d in tensor.shape.dim
            )
            facts[value.name] = (tensor.elem_type, shape if tensor.HasField("shape") else None)
        return facts
