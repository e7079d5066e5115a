"""Python functions that the library calls, and the threads that they run on."""

import contextlib
import io
import signal
import threading
import unittest
import weakref

import numpy as np
from acl import aclnn, mdl, media, rt, util
from acl.shim import check
from support import FLOAT, INT32, INVALID, ND, TO_DEVICE, TO_HOST, DeviceTest, report_thread

NV12, H264_MAIN, SIDE, FRAMES = 1, 2, 128, 3
FRAME_BYTES = SIDE * SIDE * 3 // 2


class Token:
    def __init__(self, number=0):
        self.number = number


class Callbacks(DeviceTest):
    def test_they_run_while_a_wait_lasts_and_then_let_go(self):
        seen, token = [], Token(7)
        reference = weakref.ref(token)

        def note(data):
            seen.append((data[0].number, threading.get_native_id()))

        with report_thread() as thread:
            self.assertNotEqual(rt.launch_callback(note, [token], 1, self.stream), 0)
            check(rt.subscribe_report(thread, self.stream))
            check(rt.launch_callback(note, [token], 1, self.stream))
            del token
            check(rt.synchronize_stream(self.stream))
            check(rt.unsubscribe_report(thread, self.stream))
        self.assertEqual(seen, [(7, thread)])
        self.assertIsNone(reference())

    def test_an_exception_is_printed_and_the_stream_goes_on(self):
        seen = []
        with contextlib.redirect_stderr(io.StringIO()) as printed:
            check(rt.launch_host_func(self.stream, lambda divisor: 1 / divisor, 0))
            check(rt.launch_host_func(self.stream, seen.append, None))
            check(rt.synchronize_stream(self.stream))
        self.assertIn("ZeroDivisionError", printed.getvalue())
        self.assertEqual(seen, [None])

    def test_ctrl_c_cancels_no_callback_and_reaches_the_program(self):
        seen, stream = [], check(rt.create_stream())
        self.addCleanup(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
        signal.signal(signal.SIGINT, signal.default_int_handler)

        def interrupted(data):
            signal.raise_signal(signal.SIGINT)
            seen.append(data)

        check(rt.subscribe_report(threading.get_ident(), stream))
        check(rt.launch_callback(interrupted, 7, 1, stream))
        self.assertRaises(KeyboardInterrupt, rt.process_report, -1)
        check(rt.synchronize_stream(stream))
        check(rt.unsubscribe_report(threading.get_ident(), stream))
        self.assertEqual(seen, [7])
        self.assertIs(signal.getsignal(signal.SIGINT), signal.default_int_handler)

    def test_a_model_calls_each_time(self):
        seen, captured = [], check(rt.create_stream())
        check(mdl.ri_capture_begin(captured, 2))
        check(rt.launch_host_func(captured, seen.append, "captured"))
        models = [check(mdl.ri_capture_end(captured)), check(mdl.ri_build_begin(0))]
        bound = check(rt.create_stream_with_config(0, 4))
        check(mdl.ri_bind_stream(models[1], bound, 0))
        check(rt.launch_host_func(bound, seen.append, "built"))
        check(mdl.ri_end_task(models[1], bound))
        check(mdl.ri_build_end(models[1], None))
        for model in models * 2:
            check(mdl.ri_execute_async(model, self.stream))
        check(rt.synchronize_stream(self.stream))
        self.assertEqual(seen, ["captured", "built"] * 2)

    def test_the_exception_callback(self):
        codes, stream = [], check(rt.create_stream())
        check(
            rt.set_exception_info_callback(
                lambda info: codes.append(rt.get_error_code_from_exception_info(info))
            )
        )
        self.addCleanup(rt.set_exception_info_callback, None)
        x, index, out = (
            aclnn.create_tensor([1], kind, None, 0, ND, None, self.upload(np.array([9], "i4")))
            for kind in (FLOAT, INT32, FLOAT)
        )
        size, executor = check(aclnn.IndexSelect.get_workspace_size(x, 0, index, out))
        check(aclnn.IndexSelect.launch(None, size, executor, stream))
        self.assertEqual([rt.synchronize_stream(stream)], codes)
        self.assertEqual(codes, [507035])

    def test_stop_thread_waits_for_its_own_thread(self):
        done, go = [], threading.Event()
        first = check(util.start_thread(done.append, [1]))
        second = check(util.start_thread(lambda _: go.wait() and done.append([2]), []))
        check(util.stop_thread(first))
        self.assertEqual(done, [[1]])
        go.set()
        check(util.stop_thread(second))
        self.assertEqual((done, util.stop_thread(second)), ([[1], [2]], INVALID))


class Video(DeviceTest):
    def picture(self, level):
        desc = media.dvpp_create_pic_desc()
        check(media.dvpp_set_pic_desc_data(desc, self.on_device(bytes([level]) * FRAME_BYTES)))
        check(media.dvpp_set_pic_desc_size(desc, FRAME_BYTES))
        check(media.dvpp_set_pic_desc_format(desc, NV12))
        return desc

    def on_device(self, data):
        address = check(media.dvpp_malloc(len(data)))
        check(rt.memcpy(address, len(data), util.bytes_to_ptr(data), len(data), TO_DEVICE))
        return address

    def on_host(self, address, size):
        data = bytes(size)
        check(rt.memcpy(util.bytes_to_ptr(data), size, address, size, TO_HOST))
        return data

    def token(self, number):
        token = Token(number)
        self.tokens.add(token)
        return token

    def encode(self, thread):
        pieces = {}

        def keep(_, stream, token):
            place = media.dvpp_get_stream_desc_data(stream), media.dvpp_get_stream_desc_size(stream)
            pieces[token.number] = self.on_host(*place)

        channel, config = media.venc_create_channel_desc(), media.venc_create_frame_config()
        settings = {"thread_id": thread, "callback": keep, "entype": H264_MAIN, "pic_format": NV12}
        settings |= {"pic_width": SIDE, "pic_height": SIDE, "key_frame_interval": 16}
        for name, value in settings.items():
            check(getattr(media, f"venc_set_channel_desc_{name}")(channel, value))
        check(media.venc_create_channel(channel))
        for n in range(FRAMES):
            check(
                media.venc_send_frame(channel, self.picture(50 * n + 50), 0, config, self.token(n))
            )
        check(media.venc_set_frame_config_eos(config, 1))
        check(media.venc_send_frame(channel, 0, 0, config, self.token(-1)))
        self.assertFalse(self.tokens)
        check(media.venc_destroy_channel(channel))
        check(media.venc_destroy_channel_desc(channel))
        return pieces

    def test_a_destroyed_channel_lets_the_callbacks_object_die(self):
        channel, owner = media.vdec_create_channel_desc(), Token()
        reference = weakref.ref(owner)
        check(media.vdec_set_channel_desc_callback(channel, owner.__init__))
        check(media.vdec_set_channel_desc_thread_id(channel, threading.get_ident()))
        check(media.vdec_create_channel(channel))
        del owner
        self.assertIsNotNone(reference())
        check(media.vdec_destroy_channel(channel))
        self.assertIsNone(reference())

    def test_frames_are_encoded_and_decoded_with_their_user_data(self):
        self.tokens, levels = weakref.WeakSet(), {}

        def keep(_, picture, token):
            levels[token.number] = self.on_host(media.dvpp_get_pic_desc_data(picture), 2)[0]

        with report_thread() as thread:
            channel = media.vdec_create_channel_desc()
            settings = {"thread_id": thread, "callback": keep, "entype": H264_MAIN}
            for name, value in (settings | {"out_pic_format": NV12}).items():
                check(getattr(media, f"vdec_set_channel_desc_{name}")(channel, value))
            check(media.vdec_create_channel(channel))
            for n, piece in self.encode(thread).items():
                stream = media.dvpp_create_stream_desc()
                check(media.dvpp_set_stream_desc_data(stream, self.on_device(piece)))
                check(media.dvpp_set_stream_desc_size(stream, len(piece)))
                check(media.vdec_send_frame(channel, stream, self.picture(0), 0, self.token(n)))
            end = media.dvpp_create_stream_desc()
            check(media.dvpp_set_stream_desc_eos(end, 1))
            check(media.vdec_send_frame(channel, end, 0, 0, self.token(-1)))
            self.assertFalse(self.tokens)
            check(media.vdec_destroy_channel(channel))
            check(media.vdec_destroy_channel_desc(channel))
        np.testing.assert_allclose([levels[n] for n in range(FRAMES)], [50, 100, 150], atol=2)
        reference = weakref.ref(keep)
        del keep, settings, value
        self.assertIsNone(reference())


if __name__ == "__main__":
    unittest.main()
