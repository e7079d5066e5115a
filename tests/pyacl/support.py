"""What the tests of pyACL share."""

import contextlib
import inspect
import subprocess
import sys
import unittest
from pathlib import Path

import acl
import numpy as np
from acl.shim import check

HERE = Path(__file__).resolve().parent
MODULES = (acl, acl.rt, acl.mdl, acl.op, acl.blas, acl.prof, acl.media, acl.util, acl.shim)
TO_DEVICE, TO_HOST = 1, 2
FLOAT, INT32, ND = 0, 3, 2
INVALID = 107000


def functions_of(module):
    for name, function in vars(module).items():
        if inspect.isfunction(function) and not name.startswith("_"):
            home = function.__module__.replace(".generated", "").removesuffix(".base")
            if home == module.__name__:
                yield f"{home}.{name}", function


def run_python(script, *options):
    command = [sys.executable, "-B", *options, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=HERE)


@contextlib.contextmanager
def report_thread():
    """Gives the id of a thread that runs callbacks."""
    context, stop = check(acl.rt.get_context()), []

    def serve(arguments):
        check(acl.rt.set_context(*arguments))
        while not stop:
            acl.rt.process_report(10)

    thread = check(acl.util.start_thread(serve, [context]))
    try:
        yield thread
    finally:
        stop.append(True)
        check(acl.util.stop_thread(thread))


class DeviceTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        check(acl.init())
        check(acl.rt.set_device(0))
        cls.stream = check(acl.rt.create_stream())

    @classmethod
    def tearDownClass(cls):
        check(acl.rt.reset_device(0))
        check(acl.finalize())

    def upload(self, array):
        address, size = check(acl.rt.malloc(array.nbytes, 0)), array.nbytes
        check(acl.rt.memcpy(address, size, acl.util.numpy_to_ptr(array), size, TO_DEVICE))
        return address

    def download(self, address, count, dtype="f4"):
        check(acl.rt.synchronize_stream(self.stream))
        array = np.empty(count, dtype)
        size = array.nbytes
        check(acl.rt.memcpy(acl.util.numpy_to_ptr(array), size, address, size, TO_HOST))
        return array.tolist()
