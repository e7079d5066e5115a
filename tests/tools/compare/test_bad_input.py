"""Bad input gets exit status 2 and its cause, and costs no data."""

import io
import json
import os
import pickle
import struct
import unittest

import numpy as np
from harness import HEADER, CompareTest, call, npy_bytes


def npy_with(descr="'<f4'", shape="(2,)", data=bytes(8)):
    header = f"{{'descr': {descr}, 'fortran_order': False, 'shape': {shape}, }}\n".encode()
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header + data


class BadArrays(CompareTest):
    def test_each_fault_is_named(self):
        archive = io.BytesIO()
        np.savez(archive, x=np.zeros(1))
        good = self.write("good.npy", npy_with())
        self.compare(0, good, good)
        for content, cause in [
            (b"", "the file is empty"),
            (npy_with()[:20], "truncated: the header needs"),
            (npy_with()[:-1], "truncated: float32 [2] needs 8 bytes of data, and the file holds 7"),
            (npy_with() + b"x", "the file holds 9"),
            (npy_with(shape="(1000000000000,)"), "needs 4000000000000 bytes"),
            (npy_with(shape=f"({2**32}, {2**32})", data=b""), "too large"),
            (npy_with(shape="(-2,)"), "expected a size"),
            (npy_with(shape=str((1,) * 65)), "more than 64 dimensions"),
            (npy_with(descr="'<U1'"), "'<U1' is not one of"),
            (npy_with(descr="__import__('os')"), "expected a string"),
            (b"\x93NUMPY\x02\x00\xff\xff\xff\xff", "the header claims 4294967295 bytes"),
            (b"\x93NUMPY\x04\x00\x00\x00", "version 4.0"),
            (npy_bytes(np.array([{}])), "pickled"),
            (pickle.dumps([1.0, 2.0]), "pickled"),
            (npy_bytes(np.zeros(1, [("x", "f4")])), "structured"),
            (archive.getvalue(), "zip archive"),
            (b"1.0 2.0 3.0\n", "not a .npy file"),
        ]:
            with self.subTest(cause):
                self.assert_refused(cause, good, self.write("bad.npy", content))

    def test_a_bad_file_does_not_hide_the_rest_of_its_folder(self):
        for side, first, second in (("a", npy_with(), 1), ("b", npy_with()[:-1], 2)):
            self.write(f"{side}/1.npy", first)
            self.write(f"{side}/2.npy", np.int8([second]))
        result = self.compare(2, "a", "b")
        self.assertEqual(result.statuses, ["unreadable", "differ"])
        self.assertIn("b/1.npy: truncated", result.stderr)

    def test_raw_files(self):
        raw, empty = self.write("x.bin", bytes(6)), self.write("empty.bin", b"")
        self.assert_refused("give --dtype", raw, raw)
        self.assert_refused("not a whole number", raw, raw, "--dtype", "float32")
        self.assert_refused("needs 8 bytes", raw, raw, "--dtype", "int16", "--shape", "2x2")
        self.assert_refused("is empty", empty, empty, "--dtype", "int8")


class BadRecordings(CompareTest):
    def test_each_fault_is_named(self):
        def with_tensor(**fields):
            tensor = {"name": "out", "dtype": "int8", "shape": [1], "file": "x.npy"} | fields
            return json.dumps(call("aclnnAbs") | {"call": 1, "outputs": [tensor]})

        outside = self.write("outside.npy", np.int8([1]))
        self.write("run/x.npy", np.int8([1]))
        (self.folder / "run/link.npy").symlink_to(self.folder / outside)
        os.mkfifo(self.folder / "run/pipe.npy")
        for line, cause in [
            (with_tensor(file="../outside.npy"), "leaves the recording's folder"),
            (with_tensor(file="x/../../outside.npy"), "leaves the recording's folder"),
            (with_tensor(file=str(self.folder / outside)), "leaves the recording's folder"),
            (with_tensor(file="link.npy"), "a link that leaves"),
            (with_tensor(file="pipe.npy"), "not a regular file"),
            (with_tensor(file="absent.npy"), "No such file"),
            (with_tensor(shape=[2]), "holds int8 [1], and the manifest says int8 [2]"),
            (with_tensor(shape=[-1]), 'manifest.jsonl:2: "shape" must be'),
            ('{"call": "one"}', '"call" must be an integer'),
            ("{oops", "manifest.jsonl:2: not a JSON object"),
            ('{"x":' + "[" * 50000 + "]" * 50000 + "}", "nested deeper"),
            ("x" * (4 << 20) + "x", "longer than the limit"),
            ('{"end": "complete"}', "goes on after its last line"),
        ]:
            with self.subTest(cause):
                lines = [json.dumps(HEADER), line, '{"end": "complete"}']
                self.write("run/manifest.jsonl", "\n".join(lines) + "\n")
                self.assert_refused(cause, "run", "run")

    def test_other_versions_and_empty_manifests(self):
        self.assert_refused("has version 99", self.record([], version=99), self.record([]))
        self.assert_refused("not the start of", self.record([], format="x"), self.record([]))
        self.write("empty/manifest.jsonl", "")
        self.assert_refused("the manifest is empty", "empty", "empty")


class BadCommands(CompareTest):
    def test_each_slip_is_named(self):
        array, log = self.write("x.npy", np.zeros(1)), self.write("x.log", "1\n")
        (self.folder / "empty").mkdir()
        for arguments, cause in [
            ([array], "B is required"),
            ([array, "absent.npy"], "absent.npy: No such file"),
            ([array, log], "x.npy is an array, and x.log is a log"),
            (["empty", "empty"], "no array or log"),
            ([array, array, "--rtol", "-1"], "--rtol is -1"),
            ([array, array, "--atol", "nan"], "--atol is nan"),
            ([array, array, "--dtype", "half"], "expected one of bool"),
            ([array, array, "--shape", "2,-1"], "--shape is"),
            ([array, array, "--ignore", "x"], "--ignore does not apply to arrays"),
            ([array, array, "--html", "absent/x.html"], "No such file"),
            ([array, array, "--html", "/dev/full"], "No space left"),
            ([log, log, "--ignore", "("], "not an extended regular expression"),
            ([log, log, "--encoding", "klingon"], "unknown encoding"),
        ]:
            with self.subTest(cause):
                self.assert_refused(cause, *arguments)

    def test_bad_files_of_tolerances(self):
        array = self.write("x.npy", np.zeros(1))
        for text, cause in [
            ("{", "parse error"),
            ('{"aclnnAdd": 1e-3}', "expected an object such as"),
            ('{"aclnnAdd": {"rtoll": 1}}', '"rtoll" is not rtol'),
            ('{"aclnnAdd": {"float16": {"atol": -1}}}', "aclnnAdd: float16: atol is -1"),
        ]:
            self.assert_refused(cause, array, array, "--tolerances", self.write("t.json", text))

    def test_a_report_never_replaces_data(self):
        log = self.write("x.log", "1\n")
        self.assert_refused("must not replace", log, log, "--html", "./x.log")
        self.assertEqual((self.folder / log).read_text(), "1\n")


if __name__ == "__main__":
    unittest.main()
