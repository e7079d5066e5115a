"""Addresses of Python objects, and addresses that must not be followed."""

import ctypes
import mmap
import unittest
import warnings
import weakref

import acl
import numpy as np
from acl import rt, util
from acl.shim import check
from support import INVALID, TO_DEVICE, TO_HOST, DeviceTest

PAGE, BY_ADDRESS = mmap.PAGESIZE, 4


def protect(address, protection):
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(address), PAGE, protection) == 0


class HostMemory(DeviceTest):
    def test_copies_write_through(self):
        source, target = self.upload(np.arange(4, dtype="u1")), bytes(4)
        check(rt.memcpy(util.bytes_to_ptr(target), 4, source, 4, TO_HOST))
        self.assertEqual(target, b"\0\1\2\3")

    def test_ptr_to_numpy_is_a_view(self):
        host = check(rt.malloc_host(24))
        util.ptr_to_numpy(host, (2, 3), 11)[1] = 1, 2, 3
        self.assertEqual(util.ptr_to_bytes(host + 12, 12), np.array([1, 2, 3], "f4").tobytes())
        for number in *range(17), 23:
            self.assertEqual(util.ptr_to_numpy(host, (0,), number).dtype.num, number)
        self.assertRaisesRegex(ValueError, "type_number is 17", util.ptr_to_numpy, host, (1,), 17)

    def test_arrays_with_gaps(self):
        array = np.arange(6, dtype="u1")[::2]
        self.assertRaisesRegex(ValueError, "numpy_contiguous_to_ptr", util.numpy_to_ptr, array)
        address, copy = util.numpy_contiguous_to_ptr(array)
        self.assertEqual((util.ptr_to_bytes(address, 3), copy.tolist()), (b"\0\2\4", [0, 2, 4]))

    def test_temporaries_outlive_the_call(self):
        addresses = [util.bytes_to_ptr(bytes([n]) * 200_000) for n in range(100)]
        addresses += [util.numpy_to_ptr(np.full(200_000, n, "u1")) for n in range(100, 200)]
        for n in range(200, 220):
            pages = mmap.mmap(-1, PAGE) if n % 2 else bytearray(200_000)
            pages[0] = n
            addresses.append(util.numpy_to_ptr(np.frombuffer(pages, "u1")))
        self.assertEqual([util.ptr_to_bytes(each, 1)[0] for each in addresses], list(range(220)))

    def test_what_the_library_will_use_outlives_the_grace(self):
        def lend(array):
            references.append(weakref.ref(array))
            return util.numpy_to_ptr(array)

        def alive():
            for _ in range(3000):
                util.numpy_to_ptr(np.empty(8, "u1"))
            return [each() is not None for each in references]

        references, target, media = [], self.upload(np.zeros(4096, "u1")), acl.media
        check(acl.mdl.ri_capture_begin(self.stream, 2))
        check(rt.memcpy_async(target, 4, lend(np.full(4, 7, "u1")), 4, TO_DEVICE, self.stream))
        model = check(acl.mdl.ri_capture_end(self.stream))
        registered = lend(np.zeros(PAGE, "u1"))
        check(rt.host_register_v2(registered, PAGE, 0x10000000))
        channel, picture = media.dvpp_create_channel_desc(), media.dvpp_create_pic_desc()
        check(media.dvpp_create_channel(channel))
        check(media.dvpp_set_pic_desc_data(picture, self.upload(np.zeros(1536, "u1"))))
        check(media.dvpp_set_pic_desc_size(picture, 1536))
        for field in "width", "height", "width_stride", "height_stride":
            check(getattr(media, f"dvpp_set_pic_desc_{field}")(picture, 32))
        config = media.dvpp_create_jpege_config()

        def encode():
            size = lend(np.array([4096], "i4"))
            check(media.dvpp_jpeg_encode_async(channel, picture, target, size, config, self.stream))

        encode()
        self.assertEqual(alive(), [True, True, True])
        check(rt.host_unregister(registered))
        check(rt.synchronize_stream(self.stream))
        encode()
        self.assertEqual(alive(), [True, False, False, True])
        check(acl.mdl.ri_execute_async(model, self.stream))
        self.assertEqual(self.download(target, 4, "u1"), [7] * 4)

    def test_dropped_objects_are_freed_and_held_ones_stay_known(self):
        held = bytes(100)
        address, references = util.bytes_to_ptr(held), []
        for size, count, most in (8, 3000, 512), (32 << 20, 8, 4):
            for _ in range(count):
                array = np.empty(size, "u1")
                references.append(weakref.ref(array))
                util.numpy_to_ptr(array[1:])
            self.assertLessEqual(sum(each() is not None for each in references), most)
        self.assertRaisesRegex(ValueError, "has only 100 bytes", util.ptr_to_bytes, address, 101)

    def test_a_view_may_reach_the_rest_of_its_array(self):
        array = np.arange(8, dtype="u1")
        address = util.numpy_to_ptr(array[2:4])
        self.assertEqual(util.ptr_to_bytes(address, 6), bytes(range(2, 8)))
        self.assertRaises(ValueError, util.ptr_to_bytes, address, 7)

    def test_wild_and_short_ranges_are_refused(self):
        pages = mmap.mmap(-1, 3 * PAGE)
        holed = np.frombuffer(pages, "u1").ctypes.data
        protect(holed + PAGE, 0)
        device, freed = check(rt.malloc(1 << 20, 0)), check(rt.malloc_host(64))
        pinned = check(rt.malloc_host(64))
        check(rt.free_host(freed))
        for name, (address, size) in {
            "wild": (0x1000, 8),
            "at the top": (2**64 - 4, 8),
            "with a hole": (holed, 3 * PAGE),
            "short bytes": (util.bytes_to_ptr(bytes(64)), 65),
            "within bytes": (util.bytes_to_ptr(bytes(64)) + 60, 5),
            "short array": (util.numpy_to_ptr(np.zeros(64, "u1")), 65),
            "short bytearray": (util.numpy_to_ptr(np.frombuffer(bytearray(64), "u1")), 65),
            "short pinned": (pinned, 4096),
            "freed": (freed, 8),
        }.items():
            with self.subTest(name):
                self.assertRaisesRegex(ValueError, "ptr_to_bytes", util.ptr_to_bytes, address, size)
                self.assertRaises(ValueError, util.ptr_to_numpy, address, (size,), 2)
                kind = BY_ADDRESS if "bytes" in name or "array" in name else TO_DEVICE
                self.assertEqual(rt.memcpy(device, size, address, size, kind), INVALID)
                self.assertIn("aclrtMemcpy's src", acl.get_recent_err_msg())
                self.assertEqual(rt.memcpy(address, size, device, size, TO_HOST), INVALID)
                self.assertEqual(rt.memset(address, size, 0, size), INVALID)
                self.assertEqual(rt.memcpy2d(device, 1, address, 1, 1, size, TO_DEVICE), INVALID)
                self.assertEqual(acl.mdl.load_from_mem(address, size), (0, INVALID))
                self.assertEqual(acl.media.dvpp_jpeg_get_image_info(address, size)[-1], INVALID)
        self.assertRaisesRegex(ValueError, "is device memory", util.ptr_to_bytes, device, 8)
        self.assertRaisesRegex(ValueError, "null", util.ptr_to_bytes, 0, 8)

    def test_an_upload_past_an_objects_end_reads_nothing_there(self):
        device, source = self.upload(np.full(6, 9, "u1")), util.bytes_to_ptr(bytes([1, 2]))
        with self.assertWarns(RuntimeWarning):
            self.assertEqual(rt.memcpy(device, 1 << 40, source, 1 << 40, TO_DEVICE), INVALID)
        self.assertEqual(rt.memcpy(device, 4, source, 5, TO_DEVICE), INVALID)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertRaises(RuntimeWarning, rt.memcpy, device, 6, source, 5, TO_DEVICE)
        self.assertEqual(self.download(device, 6, "u1"), [9] * 6)
        with self.assertWarnsRegex(RuntimeWarning, "5 bytes from an object that has 2") as told:
            check(rt.memcpy(device, 6, source, 5, TO_DEVICE))
        self.assertEqual(told.filename, __file__)
        self.assertEqual(self.download(device, 6, "u1"), [1, 2, 0x46, 0x46, 0x46, 9])

    def test_a_buffer_under_an_array_can_still_be_closed_or_resized(self):
        with mmap.mmap(-1, PAGE) as pages:
            util.numpy_to_ptr(np.frombuffer(pages, "u1"))
        data = bytearray(b"abcd")
        address = util.numpy_to_ptr(np.frombuffer(data, "u1"))
        del data[3]
        self.assertEqual(util.ptr_to_bytes(address, 3), b"abc")
        self.assertRaisesRegex(ValueError, "has only 3 bytes", util.ptr_to_bytes, address, 4)

    def test_read_only_memory_is_only_read(self):
        array = np.frombuffer(mmap.mmap(-1, PAGE, prot=mmap.PROT_READ), "u1")
        device = self.upload(array)
        self.assertEqual(rt.memcpy(util.numpy_to_ptr(array), 8, device, 8, TO_HOST), INVALID)
        self.assertIn("can write", acl.get_recent_err_msg())


if __name__ == "__main__":
    unittest.main()
