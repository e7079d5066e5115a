"""AIPP: the file of --insert_op_conf, and the inputs that it turns into pictures."""

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import messages
from .errors import Refusal
from .inputs import Gears, Input
from .model_file import FORMATS
from .program import Builder, Value, acl_type

# In the order of aclAippInputFormat.
ALL_FORMATS = (
    "UNDEFINED YUV420SP_U8 XRGB8888_U8 RGB888_U8 YUV400_U8 NC1HWC0DI_FP16 NC1HWC0DI_S8 ARGB8888_U8 "
    "YUYV_U8 YUV422SP_U8 AYUV444_U8 RAW10 RAW12 RAW16 RAW24"
)
CHANNELS = {"YUV420SP_U8": 3, "XRGB8888_U8": 4, "RGB888_U8": 3, "YUV400_U8": 1}
YUV_TO_RGB = {"matrix": [256, 0, 359, 256, -88, -183, 256, 454, 0], "input_bias": [0, 128, 128]}

SOURCE = ["src_image_size_w", "src_image_size_h"]
CROP = ["load_start_pos_w", "load_start_pos_h", "crop_size_w", "crop_size_h"]
PADDING = [f"{side}_padding_size" for side in ("left", "right", "top", "bottom")]
MATRIX = [f"matrix_r{row}c{column}" for row in range(3) for column in range(3)]
BIASES = {key: [f"{key}_{i}" for i in range(3)] for key in ("input_bias", "output_bias")}
SCALING = {
    key: [f"{name}_chn_{i}" for i in range(4)]
    for key, name in (("mean", "mean"), ("min", "min"), ("scale", "var_reci"))
}


@functools.cache
def _file_class() -> Any:
    keys = {
        "Mode": ["aipp_mode"],
        "Format": ["input_format"],
        "string": ["related_input_name"],
        "bool": "crop padding resize csc_switch rbuv_swap_switch ax_swap_switch single_line_mode "
        "support_rotation".split(),
        "uint32": ["related_input_rank", "max_src_image_size", "resize_output_w", "resize_output_h"]
        + [*SOURCE, *CROP, *PADDING],
        "int32": [*MATRIX, *BIASES["input_bias"], *BIASES["output_bias"]],
        "double": ["padding_value", "cpadding_value", *SCALING["mean"], *SCALING["min"]]
        + [f"{key}=1" for key in SCALING["scale"]],
    }
    block = ",".join(f"{kind} {key}" for kind, names in keys.items() for key in names)
    enums = {"Mode": "undefined static dynamic", "Format": ALL_FORMATS}
    return messages.define("File", {"File": "aipp_op* aipp_op", "aipp_op": block}, enums)


def read(path: str, problems: list[str]) -> list[Any]:
    """The sound `aipp_op` blocks of a file."""
    content = _file_class()()
    try:
        unknown = messages.parse_text("insert_op_conf", path, content)
    except Refusal as refusal:
        problems += refusal.problems
        return []
    problems += [
        f"--insert_op_conf: {path}:{key.line}: '{key.name}' is not a key that this atc takes"
        for key in unknown
    ]
    if not content.aipp_op:
        problems.append(f"--insert_op_conf: {path} has no aipp_op {{ ... }}")
    blocks = []
    for position, block in enumerate(content.aipp_op, 1):
        faults = _faults(block)
        problems += [f"--insert_op_conf: aipp_op {position} of {path}: {each}" for each in faults]
        blocks += [] if faults else [block]
    return blocks


def _get(block: Any, keys: list[str]) -> list[Any]:
    return [getattr(block, key) for key in keys]


def _faults(block: Any) -> list[str]:
    mode, layout = (messages.enum_name(block, key) for key in ("aipp_mode", "input_format"))
    if mode == "undefined":
        return ["aipp_mode is missing; expected static or dynamic"]
    if mode == "dynamic":
        return [] if block.max_src_image_size else ["dynamic AIPP needs max_src_image_size"]
    faults = [
        f"{key} is not supported" for key in ("resize", "single_line_mode") if getattr(block, key)
    ]
    if layout not in CHANNELS:
        given = layout if block.input_format else "missing"
        faults.append(f"input_format is {given}; expected {' or '.join(CHANNELS)}")
    if bool(block.src_image_size_w) != bool(block.src_image_size_h):
        faults.append("one of src_image_size_w and src_image_size_h is given; expected both")
    if block.csc_switch and layout != "YUV420SP_U8" and not any(map(block.HasField, MATRIX)):
        faults.append(f"csc_switch needs matrix_r0c0 to matrix_r2c2, for {layout}")
    return faults + [
        f"{field.name} is {value}; expected a finite number"
        for field, value in block.ListFields()
        if isinstance(value, float) and not math.isfinite(value)
    ]


@dataclass
class Picture:
    """An input with AIPP. Each `shape` is one that the model takes."""

    block: Any
    is_nhwc: bool

    @property
    def is_dynamic(self) -> bool:
        return messages.enum_name(self.block, "aipp_mode") == "dynamic"

    @property
    def layout(self) -> str:
        return messages.enum_name(self.block, "input_format")

    def nchw(self, shape: list[int]) -> list[int]:
        return [shape[axis] for axis in (0, 3, 1, 2)] if self.is_nhwc else shape

    def unpadded(self, shape: list[int]) -> tuple[int, int]:
        """The width and the height."""
        _, _, height, width = self.nchw(shape)
        left, right, top, bottom = _get(self.block, PADDING) if self.block.padding else [0] * 4
        return width - left - right, height - top - bottom

    def source(self, shape: list[int]) -> list[int]:
        """N, H, W and C of what a program supplies. For dynamic AIPP, the model's own."""
        batch, channels, height, width = self.nchw(shape)
        if self.is_dynamic:
            return [batch, height, width, channels]
        if self.block.src_image_size_w:
            width, height = _get(self.block, SOURCE)
        else:
            inner = self.unpadded(shape)
            width, height = (-1 if width < 0 else inner[0]), (-1 if height < 0 else inner[1])
        return [batch, height, width, CHANNELS[self.layout]]

    def hides_a_size(self, shape: list[int]) -> bool:
        """--dynamic_dims cannot have that, as its gears fill the -1 of the reported shape."""
        return self.source(shape).count(-1) != shape.count(-1)

    def size(self, shape: list[int]) -> int:
        if self.is_dynamic:
            return int(shape[0] * self.block.max_src_image_size)
        return math.prod(self.source(shape)) // (2 if self.layout == "YUV420SP_U8" else 1)

    def prepare(
        self, builder: Builder, index: int, dtype: np.dtype[Any], shape: list[int]
    ) -> Value:
        # A model may take integers. It then gets them as a Cast gives them.
        real = dtype if dtype in (np.float16, np.float32) else np.dtype(np.float32)
        value = builder.aipp(index, real, self.nchw(shape))
        value = value.permute([0, 2, 3, 1]) if self.is_nhwc else value
        return value.cast(dtype)

    def describe(self, each: Input) -> dict[str, Any]:
        return {
            "name": each.name,
            "type": acl_type(np.dtype(np.uint8)),
            "format": FORMATS["NHWC"],
            "shape": self.source(each.shape),
            "aipp": {"dynamic": True} if self.is_dynamic else self._static_settings(),
        }

    def _static_settings(self) -> dict[str, Any]:
        block = self.block
        settings = {
            "dynamic": False,
            "format": block.input_format,
            "source": _get(block, SOURCE),
            "swap_rb": block.rbuv_swap_switch,
            "swap_alpha": block.ax_swap_switch,
            **{key: _get(block, keys) for key, keys in SCALING.items()},
        }
        if block.crop:
            settings["crop"] = _get(block, CROP)
        if block.padding:
            settings |= {"padding": _get(block, PADDING), "padding_value": block.padding_value}
        if block.csc_switch:
            has_matrix = any(map(block.HasField, MATRIX))
            settings |= {"matrix": _get(block, MATRIX)} if has_matrix else YUV_TO_RGB
            for key, keys in BIASES.items():
                if any(map(block.HasField, keys)):
                    settings[key] = _get(block, keys)
        return settings

    def misfit(self, shape: list[int]) -> str:
        """Why the picture cannot become that shape, or nothing."""
        if len(shape) != 4 or self.nchw(shape)[1] not in (1, 2, 3):
            order = "NHWC" if self.is_nhwc else "NCHW"
            return f"expected {order}, as --input_format says, with 1 to 3 channels"
        if -1 in shape:
            return "AIPP needs fixed sizes or gears, and takes no range"
        if self.is_dynamic:
            return ""
        wanted = self.unpadded(shape)
        if min(wanted) < 1:
            return "the padding leaves no room for the picture"
        _, height, width, _ = self.source(shape)
        if self.layout == "YUV420SP_U8" and (width % 2 or height % 2):
            return f"the source is {width} wide and {height} high; YUV420SP_U8 needs even sizes"
        made = width, height
        if self.block.crop:
            left, top, crop_width, crop_height = _get(self.block, CROP)
            made = crop_width or wanted[0], crop_height or wanted[1]
            if left + made[0] > width or top + made[1] > height:
                return (
                    f"the crop ends at column {left + made[0]} and row {top + made[1]}, outside a "
                    f"source that is {width} wide and {height} high"
                )
        if made != wanted:
            return (
                f"before padding, the picture is {made[0]} wide and {made[1]} high; expected "
                f"{wanted[0]} and {wanted[1]}"
            )
        return ""


def attach(
    blocks: list[Any], inputs: list[Input], gears: Gears | None, layout: str, problems: list[str]
) -> dict[int, Picture]:
    """The pictures, by the index of their input."""
    names = [each.name for each in inputs]
    pictures: dict[int, Picture] = {}
    for block in blocks:
        name, index = block.related_input_name, block.related_input_rank
        if (name not in names) if name else (index >= len(inputs)):
            key = f"related_input_name is '{name}'" if name else f"related_input_rank is {index}"
            problems.append(f"--insert_op_conf: {key}; the model's inputs are {names}")
            continue
        index = names.index(name) if name else index
        each, picture = inputs[index], Picture(block, layout == "NHWC")
        shapes = [gears.shapes(inputs, gear)[index] for gear in gears.values] if gears else []
        misfits = [
            f"has the shape {shape}: {misfit}"
            for shape in shapes or [each.shape]
            if (misfit := picture.misfit(shape))
        ]
        if index in pictures:
            misfits = ["has two aipp_op; expected related_input_rank to tell them apart"]
        elif gears and gears.kind == "dims" and not misfits and picture.hides_a_size(each.shape):
            misfits = ["has a -1 that its source has not; use --dynamic_image_size for that"]
        if misfits:
            problems.append(f"--insert_op_conf: input '{each.name}' {misfits[0]}")
        else:
            pictures[index] = picture
    return pictures
