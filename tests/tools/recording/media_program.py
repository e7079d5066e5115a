"""A program on pyACL's DVPP, to record. Its argument is Python, which calls the functions here."""

import functools
import math
import os
import re
import struct
import sys
import zlib

sys.path.insert(0, f"{os.environ['ACL_SHIM_BUILD']}/python/site-packages")

import acl  # noqa: E402
from acl import mdl, media, rt, util  # noqa: E402
from acl.shim import check  # noqa: E402

GREY, NV12, NV21, YUYV, RGB, BGRA = 0, 1, 2, 7, 12, 17
H264_MAIN = 2


def upload(data, memory=None):
    memory = memory or check(media.dvpp_malloc(len(data)))
    check(rt.memcpy(memory, len(data), util.bytes_to_ptr(data), len(data), 1))
    return memory


def download(memory, size):
    data = bytes(size)
    check(rt.memcpy(util.bytes_to_ptr(data), size, memory, size, 2))
    return data


def level(x, y, phase):
    return int(128 + 70 * math.sin(x / 9 + phase) * math.cos(y / 7) + 12 * math.sin(x * y))


@functools.cache
def row_of_levels(count, y, phase):
    return bytes(level(x, y, phase) for x in range(count))


class Picture:
    """Its strides are wider than need be."""

    def __init__(self, width, height, form=NV12, desc=None):
        self.width, self.height, self.form = width, height, form
        self.row = width * {YUYV: 2, RGB: 3, BGRA: 4}.get(form, 1)
        self.stride, self.rows = (self.row + 31) // 16 * 16, (height + 3) // 2 * 2
        self.size = self.stride * self.rows * (3 if form in (NV12, NV21) else 2) // 2
        self.data = check(media.dvpp_malloc(self.size))
        self.desc = desc or media.dvpp_create_pic_desc()
        fields = {"width": width, "height": height, "format": form, "data": self.data}
        fields |= {"width_stride": self.stride, "height_stride": self.rows, "size": self.size}
        self.set(**fields)

    def set(self, **fields):
        for name, value in fields.items():
            check(getattr(media, f"dvpp_set_pic_desc_{name}")(self.desc, value))
        return self

    def paint(self, phase=0):
        """The padding differs from run to run."""
        data = bytearray(os.urandom(self.size))
        chroma = range(self.rows, self.rows + (self.height + 1) // 2)
        for y in [*range(self.height), *(chroma if self.form in (NV12, NV21) else [])]:
            count = self.row + (self.row % 2 if y in chroma else 0)
            start = y * self.stride
            data[start : start + count] = row_of_levels(count, y, phase)
        upload(bytes(data), self.data)
        return self

    def soil(self):
        upload(os.urandom(self.size), self.data)
        return self

    def read(self):
        check(rt.synchronize_stream(stream))
        return download(self.data, self.size)


def area(left, right, top, bottom):
    return media.dvpp_create_roi_config(left, right, top, bottom)


def vpc(name, *arguments):
    given = [each.desc if isinstance(each, Picture) else each for each in arguments]
    check(getattr(media, f"dvpp_vpc_{name}_async")(channel, *given, stream))


def resize(source, width=48, height=32, form=NV12):
    result = Picture(width, height, form).soil()
    vpc("resize", source, result, media.dvpp_create_resize_config())
    return result


def paste(clear=False):
    result = Picture(96, 48)
    if clear:
        check(rt.memset(result.data, result.size, 7, result.size))
    source = Picture(70, 50).paint()
    for left in 16, 64:
        vpc("crop_and_paste", source, result, area(2, 33, 4, 19), area(left, left + 31, 8, 23))
    result.read()


def batch(*sizes):
    made = media.dvpp_create_batch_pic_desc(len(sizes))
    for i, size in enumerate(sizes):
        Picture(*size, desc=media.dvpp_get_pic_desc(made, i)).paint(i)
    return made


def border():
    config = media.dvpp_create_border_config()
    for edge, size in {"left": 4, "right": 2, "top": 6, "bottom": 2}.items():
        check(getattr(media, f"dvpp_set_border_config_{edge}")(config, size))
    check(media.dvpp_set_border_config_value(config, 0, 200.0))
    return config


def every_vpc_call():
    source, nearest = Picture(70, 50).paint(), media.dvpp_create_resize_config()
    check(media.dvpp_set_resize_config_interpolation(nearest, 1))
    crop, place = area(2, 41, 4, 35), area(16, 47, 2, 21)
    check(media.dvpp_set_roi_config_right(crop, 43))
    vpc("resize", source, Picture(40, 30, RGB), nearest)
    vpc("crop", Picture(43, 35).paint(), Picture(42, 32), crop)
    vpc("crop_resize", Picture(64, 40, YUYV).paint(), Picture(32, 20), crop, nearest)
    vpc("crop_and_paste", source, Picture(64, 32), crop, place)
    vpc("crop_resize_paste", source, Picture(64, 32, NV21), crop, place, nearest)
    vpc("convert_color", source, Picture(70, 50, BGRA).set(width_stride=0, height_stride=0))
    vpc("make_border", source, Picture(76, 58), border())
    grey = Picture(64, 48, GREY).paint()
    vpc("pyr_down", grey, Picture(32, 24, GREY), 0)
    tables = media.dvpp_create_lut_map()
    table, length = check(media.dvpp_get_lut_map_data(tables, 0))
    reversed_levels = bytes(reversed(range(256)))
    check(rt.memcpy(table, length, util.bytes_to_ptr(reversed_levels), length, 0))
    vpc("equalize_hist", source, Picture(70, 50), tables)
    vpc("calc_hist", source, media.dvpp_create_hist(), 0)
    sources, crops = batch((70, 50), (48, 40)), [crop, area(0, 31, 0, 15), crop]
    for name, rest in {
        "crop": [],
        "crop_resize": [nearest],
        "crop_and_paste": [[place] * 3],
        "crop_resize_paste": [[place] * 3, nearest],
        "crop_resize_make_border": [[border()] * 3, nearest],
    }.items():
        vpc(f"batch_{name}", sources, [2, 1], batch(*[(64, 32)] * 3), crops, *rest)


def captured():
    source, result = Picture(70, 50), Picture(48, 32)
    host = check(rt.malloc_host(result.size))
    check(mdl.ri_capture_begin(stream, 2))
    vpc("resize", source, result, media.dvpp_create_resize_config())
    check(rt.memcpy_async(host, result.size, result.data, result.size, 2, stream))
    model = check(mdl.ri_capture_end(stream))
    for phase in 0, 1:
        source.paint(phase)
        check(mdl.ri_execute_async(model, stream))
        check(rt.synchronize_stream(stream))


def encode_jpeg(picture, quality=90):
    config = media.dvpp_create_jpege_config()
    check(media.dvpp_set_jpege_config_level(config, quality))
    room = check(media.dvpp_jpeg_predict_enc_size(picture.desc, config))
    file, size = check(media.dvpp_malloc(room)), bytes(bytearray(struct.pack("I", room)))
    where = util.bytes_to_ptr(size)
    check(media.dvpp_jpeg_encode_async(channel, picture.desc, file, where, config, stream))
    check(rt.synchronize_stream(stream))
    return download(file, *struct.unpack("I", size))


def png(width=40, height=34):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (bytes([0, *(level(x, y, 0) for x in range(3 * width))]) for y in range(height))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    parts = header, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def decode(kind, file, form):
    """Only the data, the size and the format are given, as many programs do."""
    result = Picture(384, 64, form).soil().set(width=0, height=0, width_stride=0, height_stride=0)
    run = getattr(media, f"dvpp_{kind}_decode_async")
    check(run(channel, upload(file), len(file), result.desc, stream))
    if rt.synchronize_stream(stream) == 0:
        result.read()


class Video:
    """`unit` is vdec or venc. Each callback must get its own user data."""

    def __init__(self, unit, on_frame, **settings):
        self.unit, self.is_open, self.answered = unit, True, []
        context = check(rt.get_context())

        def serve(_):
            check(rt.set_context(context))
            while self.is_open:
                rt.process_report(5)

        def callback(given, result, number):
            self.answered.append(number)
            on_frame(result)

        self.thread = check(util.start_thread(serve, []))
        self.desc = self.call("create_channel_desc")
        settings |= {"thread_id": self.thread, "callback": callback, "entype": H264_MAIN}
        for name, value in settings.items():
            check(self.call(f"set_channel_desc_{name}", self.desc, value))
        check(self.call("create_channel", self.desc))

    def call(self, name, *arguments):
        return getattr(media, f"{self.unit}_{name}")(*arguments)

    def close(self, frames):
        check(self.call("destroy_channel", self.desc))
        self.is_open = False
        check(util.stop_thread(self.thread))
        assert self.answered == list(range(frames)), self.answered


def encode_video(count, **settings):
    frames = []

    def keep(result):
        size = media.dvpp_get_stream_desc_size(result)
        frames.append(download(media.dvpp_get_stream_desc_data(result), size))

    video = Video("venc", keep, pic_width=132, pic_height=128, key_frame_interval=8, **settings)
    config, picture = media.venc_create_frame_config(), Picture(132, 128)
    for number in range(count):
        picture.paint(number % 3 * 2)
        check(media.venc_send_frame(video.desc, picture.desc, 0, config, number))
    check(media.venc_set_frame_config_eos(config, 1))
    check(media.venc_send_frame(video.desc, 0, 0, config, None))
    video.close(count)
    return frames


def frames_in(path):
    """Each starts with an access unit delimiter."""
    with open(path, "rb") as file:
        return re.split(b"(?=\0\0\0\1\x09)", file.read())[1:]


def decode_video(frames, skipped=()):
    def read(result):
        if result and media.dvpp_get_pic_desc_ret_code(result) == 0:
            download(media.dvpp_get_pic_desc_data(result), media.dvpp_get_pic_desc_size(result))

    video = Video("vdec", read)
    for number, frame in enumerate(frames):
        desc = media.dvpp_create_stream_desc()
        check(media.dvpp_set_stream_desc_data(desc, upload(frame)))
        check(media.dvpp_set_stream_desc_size(desc, len(frame)))
        if number in skipped:
            check(media.vdec_send_skipped_frame(video.desc, desc, 0, number))
        else:
            check(media.vdec_send_frame(video.desc, desc, Picture(132, 128).desc, 0, number))
    video.close(len(frames))


check(acl.init())
check(rt.set_device(0))
stream = check(rt.create_stream())
channel = media.dvpp_create_channel_desc()
check(media.dvpp_create_channel(channel))
exec(sys.argv[1])
