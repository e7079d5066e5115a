"""Programs that clean up from __del__, or not at all, while the interpreter exits."""

import unittest

from support import run_python

START = """
import acl, os, sys, time
from acl.shim import check
check(acl.init()); check(acl.rt.set_device(0))
stream = check(acl.rt.create_stream())
def serve(_):
    while True: acl.rt.process_report(-1) and time.sleep(0.001)
"""
OWNER = """
class Owner:
    def __del__(self, acl=acl, stream=stream, write=os.write):
        desc = acl.create_tensor_desc(0, [2, 3], 2)
        host, _ = acl.rt.malloc_host(2)
        acl.rt.memcpy(host, 2, acl.util.bytes_to_ptr(b"ok"), 2, 0)
        results = [acl.util.ptr_to_bytes(host, 2), acl.get_tensor_desc_size(desc)]
        results += [acl.rt.synchronize_stream(stream), acl.rt.reset_device(0), acl.finalize()]
        write(1, b"%a" % results)
"""
CLEANED = "[b'ok', 24, 0, 0, 0]"


class Exit(unittest.TestCase):
    def assert_prints(self, script, expected):
        done = run_python(START + script, "-S")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, expected, ""))

    def test_del_works_wherever_the_object_lives(self):
        for home in "owner", "os.owner", "sys.owner", "acl.rt.owner":
            with self.subTest(home):
                self.assert_prints(f"{OWNER}{home} = Owner()", CLEANED)

    def test_a_thread_that_never_stops_holds_up_nothing(self):
        script = """
class Stopper:
    thread = check(acl.util.start_thread(serve, []))
    def __del__(self, acl=acl, write=os.write): write(1, b"%d" % acl.util.stop_thread(self.thread))
check(acl.rt.subscribe_report(Stopper.thread, stream))
sys.stopper = Stopper()
"""
        self.assert_prints(script, "0")

    def test_queued_callbacks_run_first(self):
        script = """
check(acl.rt.subscribe_report(check(acl.util.start_thread(serve, [])), stream))
check(acl.rt.launch_host_func(stream, time.sleep, 0.4))
check(acl.rt.launch_callback(print, "late", 1, stream))
"""
        self.assert_prints(f"{OWNER}sys.owner = Owner(){script}", f"late\n{CLEANED}")

    def test_a_channel_with_frames_left_holds_up_nothing(self):
        script = """
media = acl.media
class Encoder:
    def __init__(self, thread):
        self.channel = media.venc_create_channel_desc()
        self.config = media.venc_create_frame_config()
        for number, value in enumerate([thread, max, 1, 2, 128, 128, 16]):
            check(media.venc_set_channel_desc_param(self.channel, number, value))
        check(media.venc_create_channel(self.channel))
        self.picture = media.dvpp_create_pic_desc()
        media.dvpp_set_pic_desc_data(self.picture, check(media.dvpp_malloc(24576)))
        media.dvpp_set_pic_desc_size(self.picture, 24576)
        check(media.venc_send_frame(self.channel, self.picture, 0, self.config, 0))
    def __del__(self):
        print(media.venc_destroy_channel(self.channel))
encoder = Encoder(THREAD)
"""
        # Only the main thread can still run the last callback.
        self.assert_prints(script.replace("THREAD", "os.getpid()"), "0\n")
        stopped = "check(acl.util.start_thread(id, []))"
        self.assert_prints(script.replace("THREAD", stopped), "107015\n")

    def test_no_callback_is_taken_that_could_not_run(self):
        script = """
class Launcher:
    def __del__(self): print(acl.rt.launch_host_func(stream, print, 1))
launcher = Launcher()
"""
        self.assert_prints(script, "107015\n")

    def test_a_callback_that_would_come_too_late_is_aborted(self):
        script = """
word = check(acl.rt.malloc(8, 0)); check(acl.rt.memset(word, 8, 0, 8))
check(acl.rt.subscribe_report(check(acl.util.start_thread(serve, [])), stream))
check(acl.rt.value_wait(word, 1, 0, stream))
check(acl.rt.LAUNCH)
class Releaser:
    def __del__(self, rt=acl.rt, word=word, stream=stream, write=os.write):
        rt.memset(word, 8, 1, 1)
        rt.synchronize_stream(stream)
        write(1, b"%d" % rt.reset_device(0))
sys.releaser = Releaser()
acl._exit.WAIT_SECONDS = 0.1
"""
        for launch in "launch_host_func(stream, print, 1)", "launch_callback(print, 1, 1, stream)":
            with self.subTest(launch):
                done = run_python(START + script.replace("LAUNCH", launch), "-S")
                self.assertEqual((done.returncode, done.stdout), (0, "0"))
                self.assertIn("that work is aborted", done.stderr)

    def test_a_callback_that_is_still_running_ends_nothing_badly(self):
        script = """
check(acl.rt.subscribe_report(check(acl.util.start_thread(serve, [])), stream))
def spin(_):
    while True: time.sleep(0.001)
check(acl.rt.LAUNCH)
class Waiter:
    def __del__(self, rt=acl.rt, stream=stream, write=os.write, sleep=time.sleep):
        sleep(0.05); rt.synchronize_stream(stream)
        write(1, b"%d" % rt.reset_device(0))
sys.waiter = Waiter()
acl._exit.WAIT_SECONDS = 0.1
"""
        for launch in "launch_host_func(stream, spin, 1)", "launch_callback(spin, 1, 1, stream)":
            with self.subTest(launch):
                done = run_python(START + script.replace("LAUNCH", launch), "-S")
                self.assertEqual((done.returncode, done.stdout), (0, "0"), done.stderr)


if __name__ == "__main__":
    unittest.main()
