"""The .om file, as docs/reference/model-format.md describes it."""

import json
import struct
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

from .errors import Refusal

MAGIC = b"ACLSHIMM"
VERSION = 1
HEADER = struct.Struct("<8sIIQQII")
MAX_DESCRIPTION = 64 << 20

# The values of aclFormat.
FORMATS = {
    "NCHW": 0,
    "NHWC": 1,
    "ND": 2,
    "NC1HWC0": 3,
    "FRACTAL_Z": 4,
    "HWCN": 16,
    "NDHWC": 27,
    "FRACTAL_NZ": 29,
    "NCDHW": 30,
}


def write(file: BinaryIO, description: dict[str, Any], weights: Iterable[Any] = ()) -> None:
    """`weights` yields buffers, which are never joined in memory."""
    text = json.dumps(description, separators=(",", ":"), allow_nan=False).encode()
    if len(text) > MAX_DESCRIPTION:
        raise Refusal(
            f"the model's description takes {len(text) >> 20} MiB; expected at most "
            f"{MAX_DESCRIPTION >> 20} MiB. Each gear adds a copy of the steps"
        )
    file.write(bytes(HEADER.size) + text)
    size = checksum = 0
    for chunk in weights:
        size += file.write(chunk)
        checksum = zlib.crc32(chunk, checksum)
    file.seek(0)
    file.write(HEADER.pack(MAGIC, VERSION, zlib.crc32(text), len(text), size, checksum, 0))


def read_description(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            header = file.read(HEADER.size)
            if not header.startswith(MAGIC):
                raise Refusal(
                    f"--om: {path} is not a model that this atc wrote. If Huawei's atc compiled "
                    "it, convert its source model here"
                )
            _, version, checksum, size, weights, _, _ = HEADER.unpack(header.ljust(HEADER.size))
            if version != VERSION:
                raise Refusal(f"--om: {path} has format version {version}; expected {VERSION}")
            text = file.read(min(size, MAX_DESCRIPTION))
            if path.stat().st_size != HEADER.size + size + weights or zlib.crc32(text) != checksum:
                raise Refusal(f"--om: {path} is truncated or corrupt")
            return json.loads(text)
    except OSError as error:
        raise Refusal(f"--om: cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"--om: the description in {path} is not JSON: {error}") from None
