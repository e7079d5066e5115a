"""Decodes a JPEG, scales its centre to a model's size, and prints the class that the model gives.

Usage: python3 classify_jpeg.py MODEL.om PICTURE.jpg LABELS.txt
"""

from __future__ import annotations

import math
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import acl
from acl import mdl, media, rt

# pyACL has no constants: programs define those that they use.
ACL_FLOAT = 0
MALLOC_HUGE_FIRST = 0
HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2
NV12 = 1

T = TypeVar("T")
cleanup = ExitStack()


def check(code: int) -> None:
    if code != 0:
        sys.exit(f"Error {code}: {acl.get_recent_err_msg()}")


def checked(result: tuple[T, int]) -> T:
    value, code = result
    check(code)
    return value


def dvpp_buffer(size: int) -> int:
    address = checked(media.dvpp_malloc(size))
    cleanup.callback(media.dvpp_free, address)
    return address


def new_picture(size: int) -> int:
    picture = media.dvpp_create_pic_desc()
    cleanup.callback(media.dvpp_destroy_pic_desc, picture)
    check(media.dvpp_set_pic_desc_data(picture, dvpp_buffer(size)))
    check(media.dvpp_set_pic_desc_size(picture, size))
    check(media.dvpp_set_pic_desc_format(picture, NV12))
    return picture


def decode(jpeg: bytes, channel: int, stream: int) -> int:
    """Gives a picture whose width, height and strides the decoder has filled in."""
    on_host, size = acl.util.bytes_to_ptr(jpeg), len(jpeg)
    picture = new_picture(checked(media.dvpp_jpeg_predict_dec_size(on_host, size, NV12)))
    on_device = dvpp_buffer(size)
    check(rt.memcpy(on_device, size, on_host, size, HOST_TO_DEVICE))
    check(media.dvpp_jpeg_decode_async(channel, on_device, size, picture, stream))
    check(rt.synchronize_stream(stream))
    return picture


def centre_square(picture: int) -> int:
    """An area starts at an even pixel, and ends with an odd one."""
    width, height = media.dvpp_get_pic_desc_width(picture), media.dvpp_get_pic_desc_height(picture)
    side = min(width, height, 4096) // 2 * 2
    left, top = (width - side) // 4 * 2, (height - side) // 4 * 2
    area = media.dvpp_create_roi_config(left, left + side - 1, top, top + side - 1)
    cleanup.callback(media.dvpp_destroy_roi_config, area)
    return area


def decode_and_scale(jpeg: bytes, width: int, height: int) -> int:
    """Gives the address of an NV12 picture with no padding."""
    stream = checked(rt.create_stream())
    cleanup.callback(rt.destroy_stream, stream)
    channel = media.dvpp_create_channel_desc()
    cleanup.callback(media.dvpp_destroy_channel_desc, channel)
    check(media.dvpp_create_channel(channel))
    cleanup.callback(media.dvpp_destroy_channel, channel)

    decoded = decode(jpeg, channel, stream)
    scaled = new_picture(width * height * 3 // 2)
    check(media.dvpp_set_pic_desc_width(scaled, width))
    check(media.dvpp_set_pic_desc_height(scaled, height))
    check(media.dvpp_set_pic_desc_width_stride(scaled, width))
    check(media.dvpp_set_pic_desc_height_stride(scaled, height))
    check(media.dvpp_vpc_crop_async(channel, decoded, scaled, centre_square(decoded), stream))
    check(rt.synchronize_stream(stream))
    return media.dvpp_get_pic_desc_data(scaled)


def dataset_of(address: int, size: int) -> int:
    dataset, buffer = mdl.create_dataset(), acl.create_data_buffer(address, size)
    cleanup.callback(mdl.destroy_dataset, dataset)
    cleanup.callback(acl.destroy_data_buffer, buffer)
    return checked(mdl.add_dataset_buffer(dataset, buffer))


def classify(model_path: str, jpeg: bytes) -> list[float]:
    model = checked(mdl.load_from_file(model_path))
    cleanup.callback(mdl.unload, model)
    description = mdl.create_desc()
    cleanup.callback(mdl.destroy_desc, description)
    check(mdl.get_desc(description, model))
    shape = checked(mdl.get_input_dims(description, 0))["dims"]  # Batch, height, width, channels.
    input_size = mdl.get_input_size_by_index(description, 0)
    output_size = mdl.get_output_size_by_index(description, 0)
    if len(shape) != 4 or input_size != shape[1] * shape[2] * 3 // 2:
        sys.exit(f"{model_path} does not take one NV12 picture; convert it with aipp.cfg")
    if mdl.get_output_data_type(description, 0) != ACL_FLOAT or output_size == 0:
        sys.exit(f"{model_path} has no FP32 scores of a fixed size as its output")

    picture = decode_and_scale(jpeg, width=shape[2], height=shape[1])
    output = checked(rt.malloc(output_size, MALLOC_HUGE_FIRST))
    cleanup.callback(rt.free, output)
    check(mdl.execute(model, dataset_of(picture, input_size), dataset_of(output, output_size)))
    scores = bytes(output_size)
    check(
        rt.memcpy(acl.util.bytes_to_ptr(scores), output_size, output, output_size, DEVICE_TO_HOST)
    )
    return list(memoryview(scores).cast("f"))


def main(model_path: str, picture_path: str, labels_path: str) -> None:
    try:
        jpeg = Path(picture_path).read_bytes()
        lines = Path(labels_path).read_text("utf-8-sig").splitlines()
    except OSError as error:
        sys.exit(str(error))
    except UnicodeDecodeError:
        sys.exit(f"{labels_path} is UTF-16 or has another encoding; expected UTF-8")
    labels = [line.strip() for line in lines if line.strip()]

    with cleanup:
        check(acl.init())
        cleanup.callback(acl.finalize)
        check(rt.set_device(0))
        cleanup.callback(rt.reset_device, 0)
        scores = classify(model_path, jpeg)

    if len(labels) != len(scores):
        sys.exit(f"{labels_path} has {len(labels)} lines; the model has {len(scores)} classes")
    best = max(scores)
    index = scores.index(best)
    probability = 1 / sum(math.exp(score - best) for score in scores)
    print(f"class {index}, {labels[index]}: {probability:.0%}")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
