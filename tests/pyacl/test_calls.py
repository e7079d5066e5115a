"""Lists, dicts, text and several outputs, through calls that have them."""

import struct
import sys
import tempfile
import unittest
from pathlib import Path

import acl
import numpy as np
from acl import aclnn, mdl, rt
from acl.shim import AclError, check
from support import FLOAT, HERE, INVALID, ND, TO_DEVICE, DeviceTest, run_python

sys.path.append(str(HERE.parent / "tools/recording"))

from offline_files import RGB888, WIDTH, expected, weights_of, write_model  # noqa: E402


class Calls(DeviceTest):
    def load(self, **options):
        with tempfile.TemporaryDirectory() as folder:
            path = write_model(Path(folder, "模型.om"), weights_of(), **options)
            model, data = check(mdl.load_from_file(path)), path.read_bytes()
        check(mdl.unload(check(mdl.load_from_mem(acl.util.bytes_to_ptr(data), len(data)))))
        desc = mdl.create_desc()
        check(mdl.get_desc(desc, model))
        return model, desc

    def dataset(self, *arrays):
        dataset = mdl.create_dataset()
        for array in arrays:
            buffer = acl.create_data_buffer(self.upload(array), array.nbytes)
            self.assertEqual(mdl.add_dataset_buffer(dataset, buffer), (dataset, 0))
        return dataset

    def test_a_model_with_gears_of_dims(self):
        model, desc = self.load(shape=(-1, WIDTH), gears=("dims", [[1], [2]]))
        dims = {"name": "x", "dimCount": 2, "dims": [-1, WIDTH]}
        self.assertEqual(mdl.get_input_dims(desc, 0), (dims, 0))
        self.assertEqual(mdl.get_input_dynamic_gear_count(desc, -1), (2, 0))
        gears = check(mdl.get_input_dynamic_dims(desc, -1, 2))
        self.assertEqual([each["dims"] for each in gears], [[1, WIDTH], [2, WIDTH]])
        x = np.linspace(-1, 1, 2 * WIDTH, dtype="f4").reshape(2, WIDTH)
        gear = np.zeros(mdl.get_input_size_by_index(desc, 1), "u1")
        inputs, outputs = self.dataset(x, gear), self.dataset(np.zeros_like(x))
        check(mdl.set_input_dynamic_dims(model, inputs, 1, gears[1]))
        check(mdl.execute(model, inputs, outputs))
        y = self.download(acl.get_data_buffer_addr(mdl.get_dataset_buffer(outputs, 0)), x.size)
        np.testing.assert_allclose(y, expected(x, weights_of()).ravel(), atol=1e-5)
        with self.assertRaisesRegex(ValueError, r"dims\['dimCount'\] is 3; expected 2"):
            mdl.set_input_dynamic_dims(model, inputs, 1, gears[1] | {"dimCount": 3})

    def test_other_gears_and_none(self):
        _, desc = self.load(shape=(-1, WIDTH), gears=("batch", [[1], [4]]))
        self.assertEqual(mdl.get_dynamic_batch(desc), ({"batchCount": 2, "batch": [1, 4]}, 0))
        self.assertEqual(mdl.get_dynamic_hw(desc, -1), ({"hwCount": 0, "hw": []}, 0))
        aipp = {"dynamic": False, "format": RGB888, "mean": [7] * 4, "scale": [0.5] * 4}
        gears = ("image", [[4, 4], [2, 8]])
        model, desc = self.load(shape=(2, -1, -1, 3), gears=gears, aipp=aipp)
        self.assertEqual(check(mdl.get_dynamic_hw(desc, -1))["hw"], gears[1])
        info = check(mdl.get_first_aipp_info(model, 0))
        self.assertEqual((info["meanChn1"], info["varReciChn2"]), (7, 0.5))
        self.assertEqual(info["outDims"][1]["srcDims"]["dims"], [2, 2, 8, 3])
        _, desc = self.load()
        self.assertEqual(mdl.get_input_dynamic_dims(desc, -1, 0), ([], 0))
        self.assertEqual(mdl.get_input_index_by_name(desc, "x"), (0, 0))
        self.assertNotEqual(mdl.get_input_index_by_name(desc, "absent")[1], 0)

    def test_tensor_descriptions(self):
        desc = acl.create_tensor_desc(np.int32(FLOAT), np.array([-1, 3]), ND)
        check(acl.set_tensor_shape_range(desc, [(1, 8), (3, 3)]))
        self.assertEqual(acl.get_tensor_desc_dim_range(desc, 0, 2), ([1, 8], 0))
        self.assertIsNone(acl.set_tensor_desc_name(desc, "名"))
        self.assertEqual(acl.get_tensor_desc_name(desc), "名")

    def test_single_operators_take_lists(self):
        descs = [acl.create_tensor_desc(FLOAT, [2], ND) for _ in range(3)]
        addresses = [self.upload(np.array(each, "f4")) for each in ([1, 2], [10, 20], [0, 0])]
        buffers = [acl.create_data_buffer(each, 8) for each in addresses]
        rest = (descs[2:], buffers[2:], 0, 0, 0, None, self.stream)
        check(acl.op.compile_and_execute_v2("Add", descs[:2], buffers[:2], *rest))
        self.assertEqual(self.download(addresses[2], 2), [11, 22])
        with self.assertRaisesRegex(ValueError, "execute_v2: inputs has 1 items; expected 2"):
            acl.op.compile_and_execute_v2("Add", descs[:2], buffers[:1], *rest)
        attr = acl.op.create_attr()
        check(acl.op.set_attr_list_list_int(attr, "pads", [[1, 2], [], [3]]))
        check(acl.op.set_attr_list_string(attr, "names", ["a", "b"]))
        check(acl.op.set_attr_bool(attr, "flag", np.True_))

    def test_structs_go_in_and_come_out(self):
        target = self.upload(np.zeros(2, "f4"))
        self.assertEqual(check(rt.pointer_get_attributes(target))["location"], {"id": 0, "type": 1})
        self.assertEqual(len(check(rt.device_get_uuid(0))["bytes"]), 16)
        self.assertEqual([each["name"] for each in check(rt.get_mem_usage_info(0, 3))], ["APP"])
        config = {"attrs": [{"attr": 2, "value": {"deviceId": 99}}]}
        self.assertNotEqual(rt.malloc_host_with_cfg(8, config)[1], 0)
        self.assertIn("99", acl.get_recent_err_msg())
        sources = [acl.util.bytes_to_ptr(struct.pack("f", each)) for each in (3, 4)]
        kinds = [{"dstLoc": {"type": 1}}]
        check(rt.memcpy_batch([target, target + 4], [4, 4], sources, [4, 4], kinds, [0]))
        self.assertEqual(self.download(target, 2), [3, 4])

    def test_a_conditional_task_gives_its_branches(self):
        stream, side = check(rt.create_stream()), check(rt.create_stream())
        target = self.upload(np.zeros(1, "u1"))
        check(mdl.ri_capture_begin(stream, 2))
        _, model = check(mdl.ri_capture_get_info(stream))
        handle = check(mdl.ri_cond_handle_create(model, 0, 1))
        branches = check(mdl.ri_add_cond_task({"handle": handle, "type": 0, "size": 2}, stream, 0))
        for value, branch in zip((5, 6), branches, strict=True):
            check(mdl.ri_capture_to_model_ri_begin(side, branch, 2))
            check(rt.memset_async(target, 1, value, 1, side))
            check(mdl.ri_capture_end(side))
        check(mdl.ri_execute_async(check(mdl.ri_capture_end(stream)), self.stream))
        self.assertEqual(self.download(target, 1, "u1"), [6])

    def test_an_aclnn_operator(self):
        addresses = [self.upload(np.array(each, "f4")) for each in ([1, 2], [10, 20], [0, 0])]
        a, b, out = (aclnn.create_tensor([2], FLOAT, [1], 0, ND, [2], each) for each in addresses)
        alpha = aclnn.create_scalar(struct.pack("f", 2), FLOAT)
        size, executor = check(aclnn.Add.get_workspace_size(a, b, alpha, out))
        check(aclnn.Add.launch(None, size, executor, self.stream))
        self.assertEqual(self.download(addresses[2], 2), [21, 42])
        self.assertEqual(aclnn.get_view_shape(out), ([2], 0))
        with self.assertRaisesRegex(TypeError, "acl.aclnn.Add.get_workspace_size: alpha is 2.0"):
            aclnn.Add.get_workspace_size(a, b, 2.0, out)

    def test_channel_parameters_have_their_own_widths(self):
        desc = acl.media.vdec_create_channel_desc()
        for number, value in (2, 1 << 40), (7, 640), (3, print):
            check(acl.media.vdec_set_channel_desc_param(desc, number, value))
            self.assertEqual(acl.media.vdec_get_channel_desc_param(desc, number), (value, 0))
        self.assertEqual(acl.media.vdec_get_channel_desc_thread_id(desc), 1 << 40)
        self.assertRaises(OverflowError, acl.media.vdec_set_channel_desc_param, desc, 7, 1 << 32)

    def test_no_number_is_truncated(self):
        for call, message in (
            (lambda: rt.set_device(1 << 32), "acl.rt.set_device: device_id is 4294967296; expe"),
            (lambda: rt.malloc(-1, 0), "size is -1; expected 0 to 18446744073709551615"),
            (lambda: acl.create_tensor_desc(0, [1 << 63], 2), "acl.create_tensor_desc: an item"),
            (lambda: acl.float_to_float16(1e39), "value is 1e.39"),
        ):
            self.assertRaisesRegex(OverflowError, message, call)
        self.assertRaisesRegex(TypeError, "size is 8.0; expected an integer", rt.malloc, 8.0, 0)
        self.assertRaisesRegex(ValueError, "no null character", mdl.load_from_file, "a\0.om")

    def test_a_failure_is_a_code(self):
        self.assertEqual(rt.malloc(0, 0), (0, INVALID))
        self.assertEqual(rt.memcpy(0, 1, 0, 1, TO_DEVICE), 100000)
        with self.assertRaisesRegex(AclError, "error 107000: aclrtMalloc: size is 0") as caught:
            check(rt.malloc(0, 0))
        self.assertEqual(caught.exception.code, INVALID)

    def test_a_log_message_is_no_format(self):
        done = run_python("import acl\nacl.app_log(3, '%s%n 100%')")
        self.assertRegex(done.stderr, "<string>.2.*%s%n 100%")


if __name__ == "__main__":
    unittest.main()
