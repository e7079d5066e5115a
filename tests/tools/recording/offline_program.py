"""A program to record. Its argument is Python, which calls the functions here."""

import ctypes
import os
import random
import struct
import sys
from ctypes import byref, c_float, c_int64, c_size_t, c_uint32, c_uint64, c_void_p

LIBRARIES = [
    ctypes.CDLL(f"{os.environ['ACL_SHIM_BUILD']}/lib64/lib{name}.so")
    for name in ("ascendcl", "acl_op_compiler", "acl_cblas")
]
FLOAT, FLOAT16, INT32, ND, RGB888, WIDTH = 0, 1, 3, 2, 3, 48
CODES = {FLOAT: "f", FLOAT16: "e", INT32: "i"}
random.seed(0)


def call(name, *arguments, result=ctypes.c_int):
    function = next(getattr(each, name) for each in LIBRARIES if hasattr(each, name))
    function.restype = result
    return function(*arguments)


def check(name, *arguments):
    if call(name, *arguments) != 0:
        sys.exit(f"{name}: {call('aclGetRecentErrMsg', result=ctypes.c_char_p)}")


def make(name, *arguments):
    return c_void_p(call(name, *arguments, result=c_void_p))


def upload(data, room=0):
    """What follows the data differs from run to run, as fresh memory may."""
    data += os.urandom(max(0, room - len(data)))
    memory, size = c_void_p(), c_size_t(len(data))
    check("aclrtMalloc", byref(memory), size, 0)
    check("aclrtMemcpy", memory, size, data, size, 1)
    return memory


def read(memory, size):
    check("aclrtSynchronizeStream", stream)
    host = ctypes.create_string_buffer(size)
    check("aclrtMemcpy", host, c_size_t(size), memory, c_size_t(size), 2)


def numbers(count, dtype=FLOAT):
    return struct.pack(f"{count}{CODES[dtype]}", *(random.gauss(0, 1) for _ in range(count)))


def describe(dtype, *shape):
    return make("aclCreateTensorDesc", dtype, len(shape), (c_int64 * len(shape))(*shape), ND)


def buffer(memory, size):
    return make("aclCreateDataBuffer", memory, c_size_t(size))


def dataset(memories, sizes):
    made = make("aclmdlCreateDataset")
    for memory, size in zip(memories, sizes, strict=True):
        check("aclmdlAddDatasetBuffer", made, buffer(memory, size))
    return made


class Model:
    def __init__(self, path, rows=2, picture=0, from_memory=False, source=None):
        self.id, self.rows = c_uint32(), rows
        if from_memory:
            with open(path, "rb") as file:
                data = file.read()
            check("aclmdlLoadFromMem", data, c_size_t(len(data)), byref(self.id))
        else:
            check("aclmdlLoadFromFile", os.fsencode(path), byref(self.id))
        desc = make("aclmdlCreateDesc")
        check("aclmdlGetDesc", desc, self.id)
        sizes = [
            call("aclmdlGetInputSizeByIndex", desc, c_size_t(i), result=c_size_t)
            for i in range(call("aclmdlGetNumInputs", desc, result=c_size_t))
        ]
        data = random.randbytes(picture) if picture else numbers(rows * WIDTH)
        self.memories = [source or upload(data, sizes[0]), *(upload(b"", n) for n in sizes[1:])]
        self.result = upload(b"", 8 * WIDTH * 4)
        self.inputs = dataset(self.memories, sizes)
        self.outputs = dataset([self.result], [8 * WIDTH * 4])
        self.last = c_size_t(len(sizes) - 1)

    def batch(self):
        check("aclmdlSetDynamicBatchSize", self.id, self.inputs, self.last, c_uint64(self.rows))
        return self

    def image(self, height, width):
        sides = c_uint64(height), c_uint64(width)
        check("aclmdlSetDynamicHWSize", self.id, self.inputs, self.last, *sides)
        return self

    def dims(self):
        dims = struct.pack("128sQ2q1008x", b"", 2, self.rows, WIDTH)
        check("aclmdlSetInputDynamicDims", self.id, self.inputs, self.last, dims)
        return self

    def shape(self):
        desc = describe(FLOAT, self.rows, WIDTH)
        check("aclmdlSetDatasetTensorDesc", self.inputs, desc, c_size_t(0))
        call("aclDestroyTensorDesc", desc)
        return self

    def aipp(self, mean):
        aipp = make("aclmdlCreateAIPP", c_uint64(self.rows))
        check("aclmdlSetAIPPInputFormat", aipp, RGB888)
        check("aclmdlSetAIPPSrcImageSize", aipp, 4, 4)
        for row in range(self.rows):
            check("aclmdlSetAIPPDtcPixelMean", aipp, mean, mean + row, mean, 0, c_uint64(row))
            check("aclmdlSetAIPPPixelVarReci", aipp, *[c_float(1 / 64)] * 4, c_uint64(row))
        check("aclmdlSetInputAIPP", self.id, self.inputs, c_size_t(1), aipp)
        check("aclmdlDestroyAIPP", aipp)
        return self

    def forge_gear(self, batch):
        size = c_size_t(4)
        check("aclrtMemcpy", self.memories[-1], size, struct.pack("i", batch), size, 1)
        return self

    def queue(self):
        check("aclmdlExecuteAsync", self.id, self.inputs, self.outputs, stream)

    def run(self, blocking=False):
        if blocking:
            check("aclmdlExecute", self.id, self.inputs, self.outputs)
        else:
            self.queue()
        read(self.result, self.rows * WIDTH * 4)
        return self.result


def capture(work):
    model = c_void_p()
    check("aclmdlRICaptureBegin", stream, 2)
    work()
    check("aclmdlRICaptureEnd", stream, byref(model))
    check("aclmdlRIExecuteAsync", model, stream)
    check("aclrtSynchronizeStream", stream)


def array(items):
    return (c_void_p * len(items))(*items)


def operator(name, inputs, output, attr=None):
    """Each tensor is a descriptor and a buffer."""
    descs, buffers = (array(each) for each in zip(*inputs, strict=True))
    sides = (len(inputs), descs, buffers, 1, array(output[:1]), array(output[1:]))
    return call("aclopCompileAndExecuteV2", name, *sides, attr, 0, 0, None, stream)


def tensor(dtype, rows, columns):
    data = numbers(rows * columns, dtype)
    return describe(dtype, rows, columns), buffer(upload(data), len(data))


def single_operators(keep_dims=1):
    x, attr = tensor(FLOAT, 4, 8), make("aclopCreateAttr")
    assert operator(b"Add", [x, tensor(FLOAT, 4, 8)], tensor(FLOAT, 4, 8)) == 0
    axes = describe(INT32, 1)
    check("aclSetTensorConst", axes, struct.pack("i", 1), c_size_t(4))
    check("aclopSetAttrBool", attr, b"keep_dims", keep_dims)
    sums = describe(FLOAT, -2), buffer(upload(b"", 64), 64)
    assert operator(b"ReduceSum", [x, (axes, buffer(None, 0))], sums, attr) == 0
    attr = make("aclopCreateAttr")
    check("aclopSetAttrListInt", attr, b"axes", 1, (c_int64 * 1)(0))
    assert operator(b"SoftmaxV2", [x], tensor(FLOAT, 4, 8), attr) == 0

    half, handle = tensor(FLOAT16, 4, 8), c_void_p()
    attr = make("aclopCreateAttr")
    check("aclopSetAttrBool", attr, b"truncate", 0)
    check("aclopSetAttrInt", attr, b"dst_type", c_int64(FLOAT16))
    check("aclopCompile", b"Cast", 1, array(x[:1]), 1, array(half[:1]), attr, 0, 0, None)
    check("aclopCast", *x, *half, 0, stream)
    check("aclopCreateHandleForCast", x[0], half[0], 0, byref(handle))
    check("aclopExecWithHandle", handle, 1, array(x[1:]), 1, array(half[1:]), stream)


def products():
    a, b, c, alpha, beta = (upload(numbers(count, FLOAT16)) for count in (24, 30, 20, 1, 1))
    zero, fresh, handle = upload(bytes(2)), upload(b"", 12), c_void_p()
    for rows, depth, columns in (4, 6, 5), (6, 4, 1):
        shapes = (depth, rows), (depth, columns), (rows, columns), (), ()
        descs, attr = [describe(FLOAT16, *each) for each in shapes], make("aclopCreateAttr")
        check("aclopSetAttrBool", attr, b"transpose_a", 1)
        check("aclopSetAttrBool", attr, b"transpose_b", 0)
        check("aclopCompile", b"GEMM", 5, array(descs), 1, array(descs[2:3]), attr, 0, 0, None)
    check("aclblasHgemm", 1, 0, 0, 4, 5, 6, alpha, a, -1, b, 5, beta, c, -1, 0, stream)
    check("aclblasHgemv", 1, 4, 6, alpha, a, -1, b, -1, zero, fresh, -1, 0, stream)
    check("aclblasCreateHandleForHgemm", 1, 0, 0, 4, 5, 6, 0, byref(handle))
    buffers = [buffer(*each) for each in ((a, 48), (b, 60), (c, 40), (alpha, 2), (beta, 2))]
    check("aclopExecWithHandle", handle, 5, array(buffers), 1, array(buffers[2:3]), stream)
    read(c, 40)


stream = c_void_p()
check("aclInit", os.environb.get(b"SETTINGS"))
check("aclrtSetDevice", 0)
check("aclrtCreateStream", byref(stream))
exec(sys.argv[1])
check("aclrtSynchronizeStream", stream)
