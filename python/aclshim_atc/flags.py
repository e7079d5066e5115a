"""The command line. It is read here, and not by argparse, so that every mistake is listed."""

import difflib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from . import flag_values as values
from .flag_values import Range

CAFFE, MINDSPORE, TENSORFLOW, ONNX = 0, 1, 3, 5
GEAR_FLAGS = {"batch": "dynamic_batch_size", "image": "dynamic_image_size", "dims": "dynamic_dims"}
SHAPE_FLAGS = {"input_shape", "input_shape_range", *GEAR_FLAGS.values()}
KEEPS_TYPES = ("must_keep_origin_dtype", "force_fp32")
ALLOWS_HALF = ("allow_fp32_to_fp16", "allow_mix_precision", "force_fp16")

T = TypeVar("T")


def flag(read: Callable[[str], T], meaning: str, default: T) -> T:
    return field(default_factory=lambda: default, metadata={"read": read, "meaning": meaning})


def ignored(read: Callable[[str], str]) -> str:
    return flag(read, "Has no effect", "")


def _framework(text: str) -> int | None:
    if text.strip() == str(MINDSPORE):
        raise ValueError("MindSpore's .air files are not supported; export the model as ONNX")
    if text.strip() not in map(str, (CAFFE, TENSORFLOW, ONNX)):
        raise ValueError("expected 0 (Caffe), 3 (TensorFlow) or 5 (ONNX)")
    return int(text)


def _mode(text: str) -> int:
    return int(values.one_of("0", "1", "6")(text))


_switch = values.one_of("0", "1", "false", "true", "False", "True")


@dataclass
class Options:
    """A field for each flag."""

    model: str = flag(str, "The .onnx, .pb or .prototxt file", "")
    weight: str = flag(str, "Caffe's .caffemodel file", "")
    framework: int | None = flag(_framework, "0 for Caffe, 3 for TensorFlow, 5 for ONNX", None)
    output: str = flag(str, "The file to write, without .om. With --singleop, a folder", "")
    input_shape: dict[str, list[Range]] = flag(values.shapes, "a:1,3,-1,-1;b:1~16", {})
    input_shape_range: dict[str, list[Range]] = flag(values.ranges, "a:[1~16,3,-1]", {})
    input_format: str = flag(
        values.one_of("NCHW", "NHWC", "ND", "NCDHW", "NDHWC"), "NCHW, NHWC, ND, NCDHW or NDHWC", ""
    )
    input_fp16_nodes: list[str] = flag(values.entries, "Inputs that are given as float16: a;b", [])
    dynamic_batch_size: list[list[int]] = flag(values.batch_gears, "Batch sizes: 1,2,4,8", [])
    dynamic_image_size: list[list[int]] = flag(values.image_gears, "Picture sizes: h,w;h,w", [])
    dynamic_dims: list[list[int]] = flag(values.gears, "A size for each -1: 1,32;4,64", [])
    insert_op_conf: str = flag(str, "The AIPP file", "")
    out_nodes: list[str] = flag(values.entries, "The outputs: node:0;node:1", [])
    output_type: dict[str, str] = flag(values.output_types, "FP32, or node:0:FP16;node:1:FP32", {})
    precision_mode: str = flag(
        values.one_of(*KEEPS_TYPES, *ALLOWS_HALF), "allow_fp32_to_fp16 allows float16 work", ""
    )
    host_env_os: str = flag(values.one_of("linux"), "linux", "")
    host_env_cpu: str = flag(
        values.one_of("aarch64", "x86_64"), "With --host_env_os, names a model that has a -1", ""
    )
    singleop: str = flag(str, "A JSON file of single operators, in place of --model", "")
    mode: int = flag(_mode, "0 converts. 1 describes --om in --json, and 6 on the screen", 0)
    om: str = flag(str, "See --mode", "")
    json: str = flag(str, "See --mode", "")
    check_report: str = flag(str, "A JSON file for the result and the list of problems", "")
    log: str = flag(
        values.one_of("debug", "info", "warning", "error", "null"), "info prints each stage", ""
    )
    soc_version: str = flag(values.chip, "Such as Ascend310. The result is the same for each", "")
    compression_optimize: str = ignored(str)
    enable_scope_fusion_passes: str = ignored(str)
    enable_small_channel: str = ignored(_switch)
    op_select_implmode: str = ignored(values.one_of("high_precision", "high_performance"))
    save_original_model: str = ignored(_switch)

    problems: list[str] = field(default_factory=list)
    refused: set[str] = field(default_factory=set)  # The flags that the problems are about.

    def refuse(self, name: str, problem: str) -> None:
        self.refused.add(name)
        self.problems.append(problem)

    @property
    def allows_half(self) -> bool:
        return self.precision_mode in ALLOWS_HALF


FLAGS: dict[str, Any] = {each.name: each.metadata for each in fields(Options) if each.metadata}


def usage() -> str:
    lines = [
        "Converts an ONNX, TensorFlow or Caffe model to a .om file that acl-shim loads.",
        "Usage: atc --model=FILE --framework=NUMBER --output=NAME [--FLAG=VALUE]...",
        "",
        *(f"  --{name:28}{about['meaning']}" for name, about in FLAGS.items()),
    ]
    return "\n".join(lines)


def asks_for_help(arguments: Sequence[str]) -> bool:
    return any(re.fullmatch("--?h(elp)?(=.*)?", argument) for argument in arguments)


def parse(arguments: Sequence[str]) -> Options:
    """Never raises: what is wrong is in `problems`, and a refused flag keeps its default."""
    options = Options()
    # The last use of a flag counts.
    for name, text in dict(_pairs(arguments, options)).items():
        if name not in FLAGS:
            close = difflib.get_close_matches(name, FLAGS, 1, 0.75)
            hint = f"did you mean --{close[0]}?" if close else "atc --help lists the flags"
            options.refuse(name, f"--{name} is not a flag that this atc takes; {hint}")
        elif text is None:
            options.refuse(name, f"--{name} has no value")
        elif text.strip():  # Scripts pass an empty value for a flag that they do not use.
            try:
                setattr(options, name, FLAGS[name]["read"](text))
            except ValueError as error:
                options.refuse(name, f"--{name} is '{text}': {error}")
    _check_together(options)
    return options


def _pairs(arguments: Sequence[str], options: Options) -> Iterator[tuple[str, str | None]]:
    is_flag = re.compile(r"--?([A-Za-z][\w-]*)(?:=(.*))?", re.DOTALL).fullmatch
    rest = list(reversed(arguments))
    while rest:
        argument = rest.pop()
        if match := is_flag(argument):
            has_next = match[2] is None and rest and not is_flag(rest[-1])
            yield match[1], rest.pop() if has_next else match[2]
        elif argument.strip():
            options.problems.append(
                f"'{argument}' is not a flag; expected --FLAG=VALUE, with a value that has spaces "
                "or ; in quotes"
            )


def _check_together(options: Options) -> None:
    if options.mode:
        needed = ["om", "json"] if options.mode == 1 else ["om"]
    elif options.singleop:
        needed = ["output"]
    else:
        needed = ["model", "framework", "output"] + ["weight"] * (options.framework == CAFFE)
    for name in needed if "mode" not in options.refused else ():
        if getattr(options, name) in ("", None) and name not in options.refused:
            options.refuse(name, f"--{name} is missing")

    if options.singleop and options.model:
        options.refuse("model", "--singleop and --model are both given; expected one of them")
    if options.weight and options.framework in (TENSORFLOW, ONNX):
        options.refuse("weight", "--weight is for Caffe only, which is --framework=0")
    if options.model and options.output and os.path.basename(options.output) in ("", ".", ".."):
        options.refuse("output", f"--output is '{options.output}'; expected a file's name in it")
    for name in ("om", "json") if options.mode == 0 and "mode" not in options.refused else ():
        if getattr(options, name):
            options.refuse(name, f"--{name} needs --mode=1")
    for name in ("json", "check_report"):
        for source in ("model", "weight", "insert_op_conf", "singleop", "om"):
            paths = getattr(options, name), getattr(options, source)
            if all(paths) and os.path.realpath(paths[0]) == os.path.realpath(paths[1]):
                options.refuse(name, f"--{name} would overwrite the file of --{source}")
                setattr(options, name, "")

    ways = [name for name in (*GEAR_FLAGS.values(), "input_shape_range") if getattr(options, name)]
    if len(ways) > 1:
        options.refuse(ways[0], f"--{' and --'.join(ways)} are given; expected one of them")
