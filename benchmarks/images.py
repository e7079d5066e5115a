#!/usr/bin/env python3
"""Times JPEG decoding, resizing and colour conversion beside OpenCV, which runs on the host.

Run it with the Python of scripts/onnx-python.sh, and with acl on PYTHONPATH. ACL_SHIM_DEVICE
chooses the device. Both sides use each core that the process may: choose those with taskset.
"""

import argparse
import ctypes
import os
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import acl
import cv2
import numpy as np
from acl.shim import check
from device_pictures import BT601_NARROW, BT601_WIDE, NV12, RGB, Channel, Picture, upload

Size = tuple[int, int]
FULL_HD = 1920, 1080


class Race(NamedTuple):
    name: str
    ours: Callable[[], object]
    theirs: Callable[[], object]
    difference: Callable[[], int]  # The largest, once both have run.


def photograph() -> Any:
    """A 1080p JPEG with detail at every scale, which takes about as many bytes as a camera's."""
    random = np.random.default_rng(0)
    layers = (
        cv2.resize(random.normal(0, 3 * grain**0.5, (1080 // grain, 1920 // grain, 3)), FULL_HD)
        for grain in (1, 4, 16, 90)
    )
    pixels = np.clip(128 + np.sum(list(layers), axis=0), 0, 255).astype(np.uint8)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1]


def decoding(channel: Channel, jpeg: Any, size: Size) -> Race:
    """Each side gives its own usual format: ours NV12, and OpenCV's BGR."""
    grey: Any = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
    decoded = Picture(NV12, grey.shape[1], grey.shape[0], (128, 16))
    target, data = Picture(NV12, *size), upload(jpeg)
    decode = acl.media.dvpp_jpeg_decode_async
    channel.set_matrix(BT601_WIDE)

    def ours() -> None:
        check(decode(channel.desc, data, jpeg.nbytes, decoded.desc, channel.stream))
        channel.resize(decoded, target)

    def theirs() -> object:
        pixels: Any = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
        return cv2.resize(pixels, size)

    name = f"Decode a JPEG of {jpeg.nbytes // 1000} kB, and resize it to {size[0]} x {size[1]}"
    return Race(name, ours, theirs, lambda: target.largest_difference([cv2.resize(grey, size)]))


def resizing(channel: Channel, form: int, start: Size, size: Size) -> Race:
    source, target = Picture(form, *start), Picture(form, *size)
    planes = source.fill_with_noise()
    results = [plane.copy() for plane in target.planes]

    def theirs() -> None:
        for plane, result in zip(planes, results, strict=True):
            cv2.resize(plane, result.shape[1::-1], result)

    name = f"Resize {'RGB' if form == RGB else 'NV12'} from {start[0]} x {start[1]}"
    return Race(
        f"{name} to {size[0]} x {size[1]}",
        lambda: channel.resize(source, target),
        theirs,
        lambda: target.largest_difference(results),
    )


def converting(channel: Channel, to_rgb: bool) -> Race:
    yuv, rgb = Picture(NV12, *FULL_HD), Picture(RGB, *FULL_HD)
    yuv.fill_with_noise()
    pixels, stacked = rgb.fill_with_noise()[0], yuv.bytes.copy()
    channel.set_matrix(BT601_NARROW)
    if to_rgb:
        return Race(
            "Convert 1080p NV12 to RGB",
            lambda: channel.convert(yuv, rgb),
            lambda: cv2.cvtColor(stacked, cv2.COLOR_YUV2RGB_NV12, pixels),
            lambda: rgb.largest_difference([pixels]),
        )
    return Race(
        "Convert 1080p RGB to NV12 (OpenCV: I420)",
        lambda: channel.convert(rgb, yuv),
        lambda: cv2.cvtColor(pixels, cv2.COLOR_RGB2YUV_I420, stacked),
        lambda: yuv.largest_difference([stacked[: FULL_HD[1]]]),
    )


def races(channel: Channel, jpeg: Any) -> Iterator[Race]:
    for size in (224, 224), (1280, 720):
        yield decoding(channel, jpeg, size)
    for form in NV12, RGB:
        for start, size in (FULL_HD, (224, 224)), (FULL_HD, (1280, 720)), ((640, 360), FULL_HD):
            yield resizing(channel, form, start, size)
    for to_rgb in True, False:
        yield converting(channel, to_rgb)


def keep_freed_memory() -> None:
    """Or else OpenCV would pay for new pages for each picture that it decodes, and we would not."""
    trim_threshold, mmap_threshold = -1, -3
    libc = ctypes.CDLL(None)
    libc.mallopt(trim_threshold, 1 << 30)
    libc.mallopt(mmap_threshold, 32 << 20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jpeg", type=Path, help="instead of a generated one")
    parser.add_argument("--runs", type=int, default=41)
    parser.add_argument("--cpu-time", action="store_true", help="for one core of a busy machine")
    options = parser.parse_args()
    jpeg = np.fromfile(options.jpeg, np.uint8) if options.jpeg else photograph()
    clock = time.process_time if options.cpu_time else time.perf_counter
    keep_freed_memory()
    cv2.setNumThreads(len(os.sched_getaffinity(0)))

    print(f"OpenCV {cv2.__version__}; threads: {cv2.getNumThreads()}; medians of {options.runs}\n")
    print("| Work | acl-shim, ms | OpenCV, ms | Our speed over OpenCV's |\n|---|---|---|---|")
    for race in races(Channel(), jpeg):
        seconds: tuple[list[float], list[float]] = [], []
        for _ in range(options.runs):
            for run, times in zip((race.ours, race.theirs), seconds, strict=True):
                start = clock()
                run()
                times.append(clock() - start)
        if (difference := race.difference()) > 1:
            raise SystemExit(f"{race.name}: the results differ by {difference}")
        ours, theirs = map(statistics.median, seconds)
        print(f"| {race.name} | {ours * 1e3:.2f} | {theirs * 1e3:.2f} | {theirs / ours:.2f} |")


if __name__ == "__main__":
    main()
