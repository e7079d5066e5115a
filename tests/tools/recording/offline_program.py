"""A program to record. Its argument is Python, which calls the functions here."""

import os
import random
import struct
import sys

sys.path.insert(0, f"{os.environ['ACL_SHIM_BUILD']}/python/site-packages")

import acl  # noqa: E402
from acl import blas, mdl, op, rt  # noqa: E402
from acl.shim import check  # noqa: E402
from acl.util import bytes_to_ptr  # noqa: E402

FLOAT, FLOAT16, INT32, ND, RGB888, WIDTH = 0, 1, 3, 2, 3, 48
CODES = {FLOAT: "f", FLOAT16: "e", INT32: "i"}
random.seed(0)


def upload(data, room=0):
    """What follows the data differs from run to run, as fresh memory may."""
    data += os.urandom(max(0, room - len(data)))
    memory = check(rt.malloc(len(data), 0))
    check(rt.memcpy(memory, len(data), bytes_to_ptr(data), len(data), 1))
    return memory


def read(memory, size):
    check(rt.synchronize_stream(stream))
    check(rt.memcpy(bytes_to_ptr(bytes(size)), size, memory, size, 2))


def numbers(count, dtype=FLOAT):
    return struct.pack(f"{count}{CODES[dtype]}", *(random.gauss(0, 1) for _ in range(count)))


def describe(dtype, *shape):
    return acl.create_tensor_desc(dtype, shape, ND)


def dataset(memories, sizes):
    made = mdl.create_dataset()
    for memory, size in zip(memories, sizes, strict=True):
        check(mdl.add_dataset_buffer(made, acl.create_data_buffer(memory, size)))
    return made


class Model:
    def __init__(self, path, rows=2, picture=0, from_memory=False, source=None):
        self.rows = rows
        if from_memory:
            with open(path, "rb") as file:
                data = file.read()
            self.id = check(mdl.load_from_mem(bytes_to_ptr(data), len(data)))
        else:
            self.id = check(mdl.load_from_file(path))
        desc = mdl.create_desc()
        check(mdl.get_desc(desc, self.id))
        sizes = [mdl.get_input_size_by_index(desc, i) for i in range(mdl.get_num_inputs(desc))]
        data = random.randbytes(picture) if picture else numbers(rows * WIDTH)
        self.memories = [source or upload(data, sizes[0]), *(upload(b"", n) for n in sizes[1:])]
        self.result = upload(b"", 8 * WIDTH * 4)
        self.inputs = dataset(self.memories, sizes)
        self.outputs = dataset([self.result], [8 * WIDTH * 4])
        self.last = len(sizes) - 1

    def batch(self):
        check(mdl.set_dynamic_batch_size(self.id, self.inputs, self.last, self.rows))
        return self

    def image(self, height, width):
        check(mdl.set_dynamic_hw_size(self.id, self.inputs, self.last, height, width))
        return self

    def dims(self):
        dims = {"dims": [self.rows, WIDTH]}
        check(mdl.set_input_dynamic_dims(self.id, self.inputs, self.last, dims))
        return self

    def shape(self):
        desc = describe(FLOAT, self.rows, WIDTH)
        check(mdl.set_dataset_tensor_desc(self.inputs, desc, 0))
        acl.destroy_tensor_desc(desc)
        return self

    def aipp(self, mean):
        aipp = mdl.create_aipp(self.rows)
        check(mdl.set_aipp_input_format(aipp, RGB888))
        check(mdl.set_aipp_src_image_size(aipp, 4, 4))
        for row in range(self.rows):
            check(mdl.set_aipp_dtc_pixel_mean(aipp, mean, mean + row, mean, 0, row))
            check(mdl.set_aipp_pixel_var_reci(aipp, *[1 / 64] * 4, row))
        check(mdl.set_input_aipp(self.id, self.inputs, 1, aipp))
        check(mdl.destroy_aipp(aipp))
        return self

    def forge_gear(self, batch):
        check(rt.memcpy(self.memories[-1], 4, bytes_to_ptr(struct.pack("i", batch)), 4, 1))
        return self

    def queue(self):
        check(mdl.execute_async(self.id, self.inputs, self.outputs, stream))

    def run(self, blocking=False):
        if blocking:
            check(mdl.execute(self.id, self.inputs, self.outputs))
        else:
            self.queue()
        read(self.result, self.rows * WIDTH * 4)
        return self.result


def capture(work):
    check(mdl.ri_capture_begin(stream, 2))
    work()
    check(mdl.ri_execute_async(check(mdl.ri_capture_end(stream)), stream))
    check(rt.synchronize_stream(stream))


def operator(name, inputs, output, attr=None):
    """Each tensor is a descriptor and a buffer."""
    sides = (*zip(*inputs, strict=True), output[:1], output[1:])
    return op.compile_and_execute_v2(name, *sides, attr, 0, 0, None, stream)


def tensor(dtype, rows, columns):
    data = numbers(rows * columns, dtype)
    return describe(dtype, rows, columns), acl.create_data_buffer(upload(data), len(data))


def single_operators(keep_dims=1):
    x, attr = tensor(FLOAT, 4, 8), op.create_attr()
    check(operator("Add", [x, tensor(FLOAT, 4, 8)], tensor(FLOAT, 4, 8)))
    axes = describe(INT32, 1)
    check(acl.set_tensor_const(axes, bytes_to_ptr(struct.pack("i", 1)), 4))
    check(op.set_attr_bool(attr, "keep_dims", keep_dims))
    sums = describe(FLOAT, -2), acl.create_data_buffer(upload(b"", 64), 64)
    check(operator("ReduceSum", [x, (axes, acl.create_data_buffer(0, 0))], sums, attr))
    attr = op.create_attr()
    check(op.set_attr_list_int(attr, "axes", [0]))
    check(operator("SoftmaxV2", [x], tensor(FLOAT, 4, 8), attr))

    half, attr = tensor(FLOAT16, 4, 8), op.create_attr()
    check(op.set_attr_bool(attr, "truncate", False))
    check(op.set_attr_int(attr, "dst_type", FLOAT16))
    check(op.compile("Cast", x[:1], half[:1], attr, 0, 0, None))
    check(op.cast(*x, *half, 0, stream))
    handle = check(op.create_handle_for_cast(x[0], half[0], 0))
    check(op.execute_with_handle(handle, x[1:], half[1:], stream))


def products():
    a, b, c, alpha, beta = (upload(numbers(count, FLOAT16)) for count in (24, 30, 20, 1, 1))
    zero, fresh = upload(bytes(2)), upload(b"", 12)
    for rows, depth, columns in (4, 6, 5), (6, 4, 1):
        shapes = (depth, rows), (depth, columns), (rows, columns), (), ()
        descs, attr = [describe(FLOAT16, *each) for each in shapes], op.create_attr()
        check(op.set_attr_bool(attr, "transpose_a", True))
        check(op.set_attr_bool(attr, "transpose_b", False))
        check(op.compile("GEMM", descs, descs[2:3], attr, 0, 0, None))
    check(blas.hgemm(1, 0, 0, 4, 5, 6, alpha, a, -1, b, 5, beta, c, -1, 0, stream))
    check(blas.hgemv(1, 4, 6, alpha, a, -1, b, -1, zero, fresh, -1, 0, stream))
    handle = check(blas.create_handle_for_hgemm(1, 0, 0, 4, 5, 6, 0))
    operands = (a, 48), (b, 60), (c, 40), (alpha, 2), (beta, 2)
    buffers = [acl.create_data_buffer(*each) for each in operands]
    check(op.execute_with_handle(handle, buffers, buffers[2:3], stream))
    read(c, 40)


check(acl.init(os.environ.get("SETTINGS")))
check(rt.set_device(0))
stream = check(rt.create_stream())
exec(sys.argv[1])
check(rt.synchronize_stream(stream))
