"""DVPP, from Python: recorded, replayed and compared. Edits to a copy stand for another device."""

import base64
import json
import re
import shutil
import sys
import unittest
from pathlib import Path

import numpy as np
from harness import ACLSHIM, LIB, Recording, RecordingTest, load
from numpy.testing import assert_array_equal

PROGRAM = (sys.executable, "-B", "-S", Path(__file__).with_name("media_program.py"))
RESIZE = "resize(Picture(70, 50).paint())"


def needs(module):
    return unittest.skipUnless((LIB / f"libacl_shim_{module}.so").exists(), f"no {module} module")


def nudged(levels, where=np.s_[::3, ::5]):
    def change(array):
        array[where] += np.where(array[where] < 128, levels, -levels).astype(np.uint8)
        return array

    return change


class MediaTest(RecordingTest):
    def run_media(self, code):
        return self.record(*PROGRAM, code)

    def copy_of(self, recording):
        return Recording(shutil.copytree(recording.folder, self.new_path()))

    def rewrite(self, recording, tensor, change):
        array = change(load(recording.folder / tensor["file"]).copy())
        tensor |= {"file": f"tensors/{self.new_path().name}.npy", "shape": array.shape}
        np.save(recording.folder / tensor["file"], array)
        recording.save()

    def edited(self, recording, number, change, index=0):
        other = self.copy_of(recording)
        self.rewrite(other, other.calls[number - 1]["outputs"][index], change)
        return other

    def statuses(self, a, b, *options):
        report = self.new_path()
        self.last = self.run_unchecked(ACLSHIM, "compare", a, b, "--json", report, *options)
        self.report = json.loads(report.read_text(encoding="utf-8"))
        self.assertEqual(self.last.returncode == 0, self.report["verdict"] == "agree")
        return [entry["status"] for entry in self.report["entries"]]

    def assert_replays_exactly(self, recording):
        def results(each):
            calls = each.of_kind("media") + each.of_kind("model")
            return [[tensor.get("file") for tensor in call["outputs"]] for call in calls]

        replay = self.replay(recording)
        self.assertEqual(results(replay), results(recording))
        self.compare(recording, replay)
        return replay


class Pictures(MediaTest):
    def test_a_picture_is_its_pixels(self):
        a, b = (self.run_media(f"{RESIZE}.read()") for _ in "ab")
        call, copy = a.calls
        shapes = {each["name"]: each["shape"] for each in call["inputs"] + call["outputs"]}
        expected = {"input[0].y": [50, 70], "input[0].uv": [25, 35, 2]}
        self.assertEqual(shapes, expected | {"output[0].y": [32, 48], "output[0].uv": [16, 24, 2]})
        rows = a.values(2, "outputs", "data").reshape(-1, 64)
        assert_array_equal(rows[:32, :48], a.values(1, "outputs", "output[0].y"))
        assert_array_equal(rows[34:50, :48].flat, a.values(1, "outputs", "output[0].uv").flat)
        self.assertNotEqual(copy["outputs"][0]["file"], b.calls[1]["outputs"][0]["file"])
        self.assertEqual((self.statuses(a, b), copy["checked"]), (["agree", "agree"], True))
        for byte, status in (47, "differ"), (48, "agree"), (33 * 64, "agree"), (34 * 64, "differ"):
            self.assertEqual(self.statuses(a, self.edited(b, 2, nudged(1, [byte])))[1], status)
        self.execute(ACLSHIM, "export", a, "--call", "1", "-o", self.new_path(), status=2)
        self.assertIn("acldvppVpcResizeAsync: it is a call of DVPP", self.last.stderr)

    def test_every_call_of_vpc(self):
        recording = self.run_media("every_vpc_call()")
        table = (Path(__file__).parents[3] / "api/functions.tsv").read_text(encoding="utf-8")
        self.assertCountEqual(recording.column("name"), re.findall(r"^acldvppVpc\w+", table, re.M))
        self.assertEqual(set(recording.column("missing")), {None})
        self.assertEqual(recording.values(10, "outputs", "histogram[0]").sum(), 70 * 50)
        self.assert_replays_exactly(self.assert_replays_exactly(recording))

    def test_the_tolerance_is_in_levels(self):
        a = self.run_media(
            f"{RESIZE}; vpc('crop', Picture(64, 40).paint(), Picture(32, 16), area(2, 33, 4, 19))"
        )
        for number, change, status in [
            (1, nudged(2), "agree"),
            (1, nudged(3, np.s_[31:, 47:]), "differ"),
            (1, nudged(1, np.s_[:]), "agree"),
            (1, nudged(2, np.s_[:]), "differ"),
            (2, nudged(1, np.s_[:1, :1]), "differ"),
        ]:
            self.assertEqual(self.statuses(a, self.edited(a, number, change))[number - 1], status)
        self.assertEqual(self.report["first_divergence"]["right"], "a")
        swapped = self.edited(a, 1, lambda chroma: chroma[..., ::-1], index=1)
        self.assertEqual(self.statuses(a, swapped), ["differ", "agree"])
        self.assertEqual(self.statuses(a, self.edited(a, 1, nudged(5)), "--atol=5")[0], "agree")

    def test_each_call_is_judged_on_its_own_input(self):
        code = "vpc('equalize_hist', {}, Picture(48, 32), media.dvpp_create_lut_map())"
        a = self.run_media(code.format(RESIZE))
        b = self.edited(a, 1, nudged(2))
        b.calls[1]["inputs"][0]["file"] = b.calls[0]["outputs"][0]["file"]
        b.save()
        self.assertEqual(self.statuses(a, b), ["agree", "agree"])
        self.rewrite(b, b.calls[1]["outputs"][0], nudged(2))
        self.assertEqual(self.statuses(a, b), ["agree", "agree"])
        self.assertEqual(self.report["entries"][1]["tensors"][0]["method"], "reference")
        self.rewrite(b, b.calls[1]["outputs"][0], nudged(1, np.s_[:1, :1]))
        self.assertEqual(self.statuses(a, b), ["agree", "differ"])

    def test_around_a_paste_counts_only_if_it_was_written(self):
        outside, pasted = [0], [8 * 112 + 16]
        for code, of_outside in ("paste()", "agree"), ("paste(clear=True)", "differ"):
            a = self.run_media(code)
            self.assertEqual(a.calls[0]["outputs"][0]["shape"], [16, 32])
            for byte, status in (outside, of_outside), (pasted, "differ"):
                self.assertEqual(self.statuses(a, self.edited(a, 3, nudged(9, byte)))[2], status)

    def test_around_tall_pastes_side_by_side(self):
        a = self.run_media(
            "p, mosaic = Picture(70, 50).paint(), Picture(240, 720)\n"
            "for x, top in (16, 0), (80, 0), (160, 0), (208, 100):\n"
            "  vpc('crop_and_paste', p, mosaic, area(0, 63, 0, 47), area(x, x + 31, top, 699))\n"
            "mosaic.read()"
        )
        is_padding = np.zeros(256 * 1083, bool)
        for start, size, pitch, count in a.calls[4]["outputs"][0]["padding"]:
            is_padding[start + pitch * np.arange(count)[:, None] + np.arange(size)] = True
        expected = np.ones((1083, 256), bool)
        for x, top in (16, 0), (80, 0), (160, 0), (208, 100):
            expected[top:700, x : x + 32] = expected[722 + top // 2 : 1072, x : x + 32] = False
        assert_array_equal(is_padding, expected.flat)
        for where, status in (is_padding, "agree"), ([699 * 256 + 239], "differ"):
            self.assertEqual(self.statuses(a, self.edited(a, 5, nudged(9, where)))[4], status)

    def test_padding_counts_again_once_it_is_written(self):
        a = self.run_media(f"p = {RESIZE}; p.read(); p.soil().read()")
        self.assertEqual(["padding" in each["outputs"][0] for each in a.calls[1:]], [True, False])
        a.calls[1]["outputs"][0]["padding"] = [[0, 1, 0, 1 << 60]]
        a.save()
        self.assertEqual(self.statuses(a, a)[1], "unreadable")

    def test_a_refusal_is_tried_again(self):
        source = "Picture(70, 50).paint().set(width_stride=72)"
        pictures = f"{source}.desc, Picture(70, 50, RGB).desc"
        call = f"media.dvpp_vpc_convert_color_async(channel, {pictures}, stream)"
        recording = self.run_media(f"{RESIZE}; assert {call} == 100000")
        self.assertIn("multiple of 16", self.replay(recording).calls[1]["error"])
        recording.calls[1]["arguments"]["inputs"][0]["width_stride"] = 80
        recording.save()
        self.assertEqual(self.statuses(recording, self.replay(recording)), ["agree", "differ"])

    def test_a_capture(self):
        a = self.run_media("captured()")
        self.assertEqual(a.column("kind"), ["media", "model", "copy", "model", "copy"])
        replay = self.replay(a)
        self.assertEqual(self.statuses(a, replay), ["skipped", *["agree", "skipped"] * 2])
        for change, status in (nudged(2), "agree"), (nudged(3), "differ"):
            self.assertEqual(self.statuses(a, self.edited(a, 2, change))[1], status)
        for byte, status in ([48], "agree"), ([47], "differ"):
            self.assertEqual(self.statuses(a, self.edited(a, 2, nudged(1, byte), 2))[1], status)
        self.execute(ACLSHIM, "export", a, "--call", "1", "-o", self.new_path(), status=2)
        self.assertIn("it is a call of DVPP", self.last.stderr)

    def test_an_older_recorder_saw_no_pictures(self):
        a = self.run_media(f"{RESIZE}.read()")
        old = self.copy_of(a)
        del old.header["sees_media"], old.calls[0]
        old.save()
        self.assertEqual(self.statuses(a, old)[0], "missing")

    def test_the_page_shows_a_few_small_pictures(self):
        a = self.run_media(
            "p = Picture(70, 50).paint()\nfor _ in range(11): resize(p, 600, 300, RGB)"
        )
        b = self.copy_of(a)
        for call in b.calls:
            self.rewrite(b, call["outputs"][0], nudged(40, np.s_[3:4, 6:7]))
        page = self.new_path()
        self.statuses(a, b, "--html", page)
        text = page.read_text(encoding="utf-8")
        self.assertIn("Of 11 pictures that differ, the first 10 are shown", text)
        data = json.loads(re.search(r'application/json">(.*?)</script>', text, re.S)[1])
        previews = [entry["tensors"][0].get("preview") for entry in data["entries"]]
        self.assertEqual([each and each["width"] for each in previews], [200] * 10 + [None])
        shown = {
            key: np.frombuffer(base64.b64decode(previews[0][key]), "u1")
            for key in ("a", "difference")
        }
        means = a.values(1, "outputs", "output[0].rgb").reshape(100, 3, 200, 3, 3).mean((1, 3))
        assert_array_equal(shown["a"], means.round().flat)
        assert_array_equal(shown["difference"], 40 * (np.arange(200 * 100) == 202))


class Streams(MediaTest):
    def with_streams(self, recording, streams):
        other = self.copy_of(recording)
        for call, data in zip(other.of_kind("media"), streams, strict=True):
            self.rewrite(other, call["outputs"][0], lambda _, data=data: data)
        return other

    def streams_of(self, recording):
        return [
            load(recording.folder / each["outputs"][0]["file"])
            for each in recording.of_kind("media")
        ]

    @needs("codecs")
    def test_decoders(self):
        jpeg = "encode_jpeg(Picture(70, 50).paint())"
        a = self.run_media(f"decode('jpeg', {jpeg}, NV21); decode('png', png(), RGB)")
        self.assertEqual(a.tensor(3, "outputs", "output[0].vu")["shape"], [25, 35, 2])
        self.assertEqual(a.tensor(5, "outputs", "output[0].rgb")["shape"], [34, 40, 3])
        self.assert_replays_exactly(a)
        for number, levels, status in (3, 2, "agree"), (3, 3, "differ"), (5, 1, "differ"):
            b = self.edited(a, number, nudged(levels))
            self.assertEqual(self.statuses(a, b)[number - 1], status)

    @needs("codecs")
    def test_a_result_that_the_filters_leave_out_is_no_padding(self):
        code = "encode_jpeg(Picture(70, 50).paint())"
        a = self.record(*PROGRAM, code, options=("--only", "aclrtMemcpy"))
        self.assertEqual(self.statuses(a, self.edited(a, 1, nudged(90, np.s_[:]))), ["differ"])

    @needs("codecs")
    def test_a_corrupt_file_is_no_pass(self):
        a = self.run_media("decode('png', png(), RGB); decode('png', png()[:200], RGB)")
        self.assertEqual(
            self.statuses(a, self.replay(a, status=1)), ["agree", "skipped", "missing", "missing"]
        )

    @needs("codecs")
    def test_a_jpeg_is_judged_by_what_it_decodes_to(self):
        code = "p = Picture(256, 192).paint()\nfor level in {}: encode_jpeg(p, level)\n"
        blot = "upload(bytes(16), p.data + 20 * p.stride + 16); encode_jpeg(p)"
        right, close, coarse, blotted = self.streams_of(
            self.run_media(code.format([90, 89, 40]) + blot)
        )
        a = self.run_media(code.format([90]))
        for data, status, text in [
            (close, "agree", "Decoded, A's is"),
            (coarse, "differ", "B is too far from its input: the limit"),
            (blotted, "differ", "B is too far from its input: the block at x 16, y 16"),
            (right[:300], "differ", "that of B cannot be decoded"),
        ]:
            self.assertEqual(self.statuses(a, self.with_streams(a, [data]))[0], status)
            self.assertIn(text, str(self.report["entries"][0]["tensors"][0]["notes"]))
        broken = (self.with_streams(a, [right[:size]]) for size in (300, 301))
        self.assertEqual(self.statuses(*broken)[0], "missing")

    @needs("video")
    def test_video(self):
        a = self.run_media("decode_video(encode_video(4), skipped=[2])")
        names = ["aclvencSendFrame", "aclrtMemcpy"] * 4 + ["aclvdecSendFrame", "aclrtMemcpy"] * 2
        self.assertEqual(a.column("name")[:13], [*names, "aclvdecSendSkippedFrame"])
        self.assertEqual(len(set(a.column("caller"))), 1)  # pyACL makes every call in one place.
        given, decoded = a.values(3, "inputs", "input[0].y"), a.values(11, "outputs", "output[0].y")
        self.assertLess(np.abs(given.astype(int) - decoded).mean(), 8)
        self.assert_replays_exactly(a)
        self.assertEqual(self.statuses(a, self.edited(a, 11, nudged(1)))[10], "differ")
        del a.calls[8]
        a.save()
        self.replay(a, status=1)
        self.assertIn("frame 0 of its stream is not in the recording", self.last.stdout)

    @needs("video")
    def test_frames_out_of_order_and_a_corrupt_one(self):
        path = Path(__file__).parents[2] / "media/video/streams/reordered.h264"
        frames = f"frames_in({str(path)!r})"
        self.assert_replays_exactly(self.run_media(f"decode_video({frames})"))
        a = self.run_media(f"decode_video([*{frames}, b'junk'])")
        self.assertEqual(self.statuses(a, self.replay(a, status=1)).count("missing"), 1)
        self.assertNotIn("differ", self.statuses(a, a))

    @needs("video")
    def test_encoded_video_is_judged_by_what_it_decodes_to(self):
        a, other = (self.run_media(f"encode_video(41, max_bit_rate={rate})") for rate in (500, 450))
        streams = self.streams_of(other)
        self.assertEqual(self.statuses(a, self.with_streams(a, streams))[::2], ["agree"] * 41)
        self.assertEqual(self.report["entries"][0]["tensors"][0]["method"], "decoded")
        # The last is a key frame, and so is the one 8 before it, which has another picture.
        for last, status in (streams[40], "agree"), (streams[32], "differ"):
            b = self.with_streams(a, [*self.streams_of(a)[:40], last])
            self.assertEqual(self.statuses(a, b)[::2], ["agree"] * 40 + [status])


if __name__ == "__main__":
    unittest.main()
