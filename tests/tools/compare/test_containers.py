""".npz, .safetensors and PyTorch files: good ones, damaged ones and hostile ones."""

import io
import json
import pickle
import struct
import unittest
import zipfile
from pathlib import Path
from unittest import mock

import numpy as np
from harness import CompareTest, npy_bytes

DATA = Path(__file__).parent / "data"
EXACTLY = ["--rtol", "0", "--atol", "0"]


def zipped(files, method=zipfile.ZIP_STORED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def npz(method=zipfile.ZIP_STORED, **arrays):
    return zipped({f"{name}.npy": npy_bytes(each) for name, each in arrays.items()}, method)


def with_claimed_size(archive, size):
    """Changes the unpacked size of an archive's only file, in both headers."""
    data = bytearray(archive)
    for at in (22, data.rfind(b"PK\1\2") + 24):
        data[at : at + 4] = struct.pack("<I", size)
    return bytes(data)


def safetensors(header, data=bytes(8)):
    text = (header if isinstance(header, str) else json.dumps(header)).encode()
    return struct.pack("<Q", len(text)) + text + data


def opcodes(value):
    """Those that push a plain value."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, 2)
    pickler.fast = True
    pickler.dump(value)
    return stream.getvalue()[2:-1]


def tensor(shape, strides, offset=0, count=4):
    storage = b"(" + opcodes("storage") + b"ctorch\nFloatStorage\n"
    storage += opcodes("0") + opcodes("cpu") + opcodes(count) + b"tQ"
    view = b"".join(opcodes(each) for each in (offset, shape, strides, False, {}))
    return b"ctorch._utils\n_rebuild_tensor_v2\n(" + storage + view + b"tR"


def torch_file(program, data=bytes(16), method=zipfile.ZIP_STORED, **others):
    files = {"data.pkl": b"\x80\x02" + program + b".", "data/0": data, **others}
    return zipped({f"archive/{name}": content for name, content in files.items()}, method)


class RealFiles(CompareTest):
    def test_every_value_is_what_pytorch_says(self):
        expected = dict(np.load(DATA / "expected.npz"))
        wrong = {
            name: np.asarray(each).copy().reshape(-1).view("u1") for name, each in expected.items()
        }
        for name, bits in wrong.items():
            bits[-1:] ^= 1
            wrong[name] = bits.view(expected[name].dtype).reshape(expected[name].shape)
        self.write("wrong.npz", npz(**wrong))
        for name in ("checkpoint.pt", "protocol5.pt", "legacy.pth"):
            with self.subTest(name):
                result = self.compare(0, DATA / "expected.npz", DATA / name, *EXACTLY)
                self.assertEqual(len(result.statuses), len(expected))
                result = self.compare(1, DATA / name, "wrong.npz", *EXACTLY)
                self.assertEqual(result.statuses.count("agree"), 1)  # the one with no elements

    def test_safetensors(self):
        result = self.compare(1, DATA / "types.safetensors", DATA / "expected.npz", *EXACTLY)
        self.assertEqual(result.report["verdict"], "incomplete")
        self.assertEqual(result.statuses[:10], ["agree"] * 9 + ["missing"])

    def test_newer_types(self):
        ours = DATA / "newer_types.pt"
        self.assertEqual(
            self.compare(0, ours, DATA / "newer_types.safetensors").report["values"], 4
        )
        other = (DATA / "newer_types.safetensors").read_bytes().replace(b"E4M3", b"E5M2")
        result = self.compare(1, ours, self.write("x.safetensors", other))
        self.assertEqual(result.statuses, ["agree", "missing"])

    def test_a_tensor_from_an_npu(self):
        self.assertIn(b"npu:0", (DATA / "npu.pt").read_bytes())
        expected = self.write("x.npy", np.float16([[2, 5], [3, 6], [4, 7]]))
        self.compare(0, expected, DATA / "npu.pt", *EXACTLY)

    def test_a_bin_file_may_be_pytorchs(self):
        name = self.write("pytorch_model.bin", (DATA / "legacy.pth").read_bytes())
        self.compare(0, name, DATA / "checkpoint.pt")

    def test_what_is_not_plain_tensors_is_refused(self):
        for name, cause in [("module.pt", "linear.Linear"), ("conjugate.pt", "resolve_conj")]:
            self.assert_refused(cause, DATA / name, DATA / name)


class MadeFiles(CompareTest):
    def test_npz_in_every_form(self):
        x = self.normal(700, 600)
        y = x.copy()
        y[650, 3] += 1
        self.write("x.npy", x)
        for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            for order, limit in [("C", zipfile.ZIP64_LIMIT), ("F", zipfile.ZIP64_LIMIT), ("C", 0)]:
                with self.subTest(method=method, order=order, zip64=limit == 0):
                    with mock.patch("zipfile.ZIP64_LIMIT", limit):
                        self.write("y.npz", npz(method, w=y[0], y=np.asarray(y, order=order)))
                    errors = self.compare(1, "y.npz", "x.npy", "--exclude", "w").tensor["errors"]
                    self.assertEqual(errors["mismatches"], 1)
                    self.assertEqual(errors["first_mismatch"]["index"], [650, 3])

    def test_large_views_match_numpy(self):
        storage = self.normal(600_000)
        for shape, strides, offset in [
            ((40, 50, 60), (1, 2400, 40), 7),
            ((250, 1000), (2300, 2), 1),
            ((3000, 100), (0, 5000), 9),
            ((500, 1, 700), (100, 77, 1), 0),
        ]:
            view = np.lib.stride_tricks.as_strided(storage[offset:], shape, np.array(strides) * 4)
            program = tensor(shape, strides, offset, storage.size)
            for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                name = self.write("x.pt", torch_file(program, storage.tobytes(), method))
                found = self.compare(0, name, self.write("x.npy", view.copy())).tensor
                self.assertTrue(found["errors"]["identical"])
                size = found["tolerance"]["atol"] / 1e-5
                self.assertAlmostEqual(size, view.std(), delta=0.15)

    def test_a_big_endian_host(self):
        data = np.array([1, 2, 3, 4], ">f4")
        name = self.write("x.pt", torch_file(tensor((4,), (1,)), data.tobytes(), byteorder="big"))
        self.compare(0, name, self.write("x.npy", data))

    def test_what_is_beside_the_tensors_counts(self):
        def saved(name, value):
            return self.write(name, torch_file(tensor((4,), (1,)) + opcodes(value) + b"\x86"))

        loss = float(np.float32(2.3))
        nearby = float(np.nextafter(np.float32(2.3), np.float32(3)))
        for status, a, b in [
            (0, "x", "x"),
            (1, "x", "y"),
            (1, None, 0),
            (1, 3, 4),
            (0, loss, nearby),
            (0, loss / 3, nearby / 3 * (1 + 3e-7)),
            (1, loss / 3, loss / 3 * 1.0001),
        ]:
            self.compare(status, saved("a.pt", a), saved("b.pt", b))

    def test_a_named_tuple_of_pytorchs(self):
        pair = tensor((2,), (1,)) + tensor((2,), (1,), 2) + b"\x86"
        program = b"ctorch.return_types\ntopk\n" + pair + b"}\x86R"
        x = self.normal(4)
        name = self.write("x.pt", torch_file(program, x.tobytes()))
        self.compare(0, name, self.write("x.npz", npz(**{"0": x[:2], "1": x[2:]})))


class BadFiles(CompareTest):
    def assert_all_refused(self, name, cases):
        for content, cause in cases:
            with self.subTest(cause):
                self.assert_refused(cause, self.write(name, content), name)

    def test_archives(self):
        x = np.arange(1000.0)
        good, packed = npz(x=x), npz(zipfile.ZIP_DEFLATED, x=x)
        start = good.rfind(b"PK\1\2")
        entry, end = good[start:-22], bytearray(good[-22:])
        end[8:16] = struct.pack("<HHI", 2, 2, 2 * len(entry))
        padded = zipped({"x.npy": npy_bytes(x) + bytes(10**6)}, zipfile.ZIP_DEFLATED)
        cut = zipped({"x.npy": npy_bytes(x)[:-8]}, zipfile.ZIP_DEFLATED)
        cases = [
            (b"", "the file is empty"),
            (b"text", "not a zip archive"),
            (good[:-30], "no directory"),
            (npz(), "holds no array"),
            (good[:500] + b"?" + good[501:], "CRC"),
            (packed[:35] + b"\xff" * 9 + packed[44:], "damaged"),
            (good[:start] + entry * 2 + end, "overlap"),
            (with_claimed_size(packed, 4 * 10**9), "more than the limit of 1 GiB"),
            (with_claimed_size(padded, len(npy_bytes(x))), "holds more than"),
            (with_claimed_size(cut, len(npy_bytes(x))), "holds less than"),
            (npz(zipfile.ZIP_BZIP2, x=x), "compression method 12"),
            (npz(x=np.array([{}])), "pickled"),
            (zipped({"x.npy": good}), "a zip archive, not"),
            (zipped({"x.txt": "x"}), "neither .npz nor"),
        ]
        self.assert_all_refused("x.npz", cases)

    def test_safetensors(self):
        x = {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]}
        twice = json.dumps({"x": x, "y": x | {"data_offsets": [8, 16]}}).replace('"y"', '"x"')
        cases = [
            (b"abc", "truncated"),
            (b"version https://git-lfs", "the header claims"),
            (safetensors("{"), "not JSON"),
            (safetensors("[" * 10**6), "not an object"),
            (safetensors('{"__metadata__":' + "[" * 10**6), "not an object"),
            (safetensors({"x": 1}), "needs a dtype"),
            (safetensors({"x": x | {"shape": [-2]}}), "needs a dtype"),
            (safetensors({"x": x | {"shape": [1] * 10**5}}), "needs a dtype"),
            (safetensors({"x": x | {"dtype": "F4"}}), "has the type F4"),
            (safetensors({"x": x | {"shape": [3]}}), "needs 12 bytes"),
            (safetensors({"x": x | {"shape": [2**40] * 2}}), "too large"),
            (safetensors({"x": x, "y": x}), "overlaps"),
            (safetensors({"x": x}, bytes(7)), "truncated"),
            (safetensors({"x": x}, bytes(9)), "the file holds 9"),
            (safetensors(twice, bytes(16)), "two things named 'x'"),
        ]
        self.assert_all_refused("x.safetensors", cases)

    def test_hostile_pickles(self):
        doubling = b"]" + b"2\x86" * 60
        long_name = b"}" + opcodes("k" * 10**6) + b"]("
        programs = [
            (b"cos\nmkdir\n" + opcodes(("ran",)) + b"R", "names os.mkdir"),
            (b"cos\nmkdir\n0" + tensor((4,), (1,)), "names os.mkdir"),
            (b"N" + b"\x85" * 10**6, "nested deeper"),
            (b"]2a", "nested deeper"),
            (doubling, "unfolds to more"),
            (b"}N" + b"2\x86" * 60 + b"Ns", "unfolds to more"),
            (long_name + b"N" * 10**4 + b"e" + b"s", "unfolds to more"),
            (b"]" * (3 * 10**6), "limit of 2000000 objects"),
            (b"Nr\xff\xff\xff\xff", "limit of 2000000 objects"),
            (b"h\x05", "has not made"),
            (b"\x8d" + b"\xff" * 8, "truncated"),
            (b"R", "empty stack"),
            (b"}", "holds no array"),
            (tensor((5,), (1,)), "does not fit"),
            (tensor((4,), (1,), offset=1), "does not fit"),
            (tensor((3, 3), (2**62, 2**62)), "does not fit"),
            (tensor((2**40, 2**40), (0, 0)), "does not fit"),
            (tensor((4,), (-1,), offset=3), "not an integer from 0"),
            (tensor((4,), ()), "as PyTorch does"),
            (tensor((10**12,), (0,)), "views stand for more"),
            (b"](" + tensor((10**7,), (0,)) + b"2" * 1000 + b"e", "views stand for more"),
            (tensor((4,), (1,), count=5), "needs 20 bytes"),
        ]
        cases = [(torch_file(program), cause) for program, cause in programs]
        overlapping = tensor((400,) * 3, (100,) * 3, count=120000)
        legacy = (DATA / "legacy.pth").read_bytes()
        cases += [
            (torch_file(overlapping, bytes(480000)), "views stand for more"),
            (pickle.dumps([1.0]), "not a file that torch.save wrote"),
            (legacy[:-1], "truncated"),
            (legacy[:500], "truncated"),
            (legacy + b"x", "follow the last storage"),
        ]
        self.assert_all_refused("x.pt", cases)
        self.assertFalse((self.folder / "ran").exists())


if __name__ == "__main__":
    unittest.main()
