"""--mode=1 and --mode=6, which describe a model and convert nothing."""

from pathlib import Path
from typing import Any

from . import flags, model_file
from .errors import Refusal
from .files import require_packages
from .singleop import TYPES

# Where ONNX, TensorFlow and Caffe keep the elements of their weights.
ELEMENTS = ("raw_data", "float_data", "tensor_content", "data", "double_data")


def as_json(options: flags.Options) -> Any:
    if options.framework is None:
        return model_file.read_description(Path(options.om))
    require_packages("atc", onnx="onnx")
    from google.protobuf import json_format

    from . import caffe, onnx_file, tensorflow_file

    reader = {flags.CAFFE: caffe, flags.TENSORFLOW: tensorflow_file, flags.ONNX: onnx_file}
    message = reader[options.framework].parse("om", options.om)
    _drop_elements(message)
    return json_format.MessageToDict(message, preserving_proto_field_name=True)


def _drop_elements(message: Any) -> None:
    for field, value in message.ListFields():
        if field.name in ELEMENTS:
            message.ClearField(field.name)
        elif field.message_type:
            is_single, is_map = hasattr(value, "ListFields"), hasattr(value, "values")
            for child in [value] if is_single else value.values() if is_map else value:
                if hasattr(child, "ListFields"):
                    _drop_elements(child)


def summary(path: str) -> list[str]:
    model = model_file.read_description(Path(path))
    types = {code: name for name, code in TYPES.items()}
    try:
        lines = [
            f"{side} {index}: {port['name']}, {types[port['type']]} {port['shape']}"
            + (", with AIPP" if "aipp" in port else "")
            for side in ("input", "output")
            for index, port in enumerate(model[f"{side}s"])
        ]
        gears = model.get("gears")
        return lines + ([f"{gears['kind']} gears: {gears['values']}"] if gears else [])
    except (KeyError, TypeError) as error:
        raise Refusal(f"--om: the description in {path} is malformed, at {error}") from None
