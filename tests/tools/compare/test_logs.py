"""Printed logs: what counts as the same line, and text in every form that people save."""

import unittest

import numpy as np
from harness import CompareTest

SAME = [
    ("loss 0.123456", "loss 0.123457"),
    ("pi 3.14", "pi 3.14159265"),
    ("x 1.2345e-03", "x 0.0012346"),
    ("x 1.00e+10", "x 1.004e10"),
    ("x 1", "x 1.000001"),
    ("x -0.000", "x 0.000"),
    ("[1.5e-07 3.1e-15 -2.5e-07]", "[1.5e-07 -8.8e-15 -2.5e-07]"),
    ("[1.5e+08, 310.25, -2.5e+08]", "[1.5e+08, 322.50, -2.5e+08]"),
    ("x nan inf", "x -NaN Infinity"),
    ("[ 1.   -2.5 ]", "[1.0 -2.50]"),
    ("结果：-1.250，完成", "结果：-1.251，完成"),
    ("\x1b[1;32mok\x1b[0m 7\x1b(B", "ok 7"),
    ("2024-05-01-12:34:56.789.123 up", "2025-11-30-01:02:03.004.005 up"),
    ("2024-05-01T12:34:56Z up", "2025-01-02T03:04:05.5+08:00 up"),
    ("2024/5/1 12:34:56,789 up", "2025/12/31 1:02:03,004 up"),
    ("I0501 12:34:56.789 up", "I1130 01:02:03.004 up"),
    ("Wed May  1 12:34:56 CST 2024 up", "Fri Dec 26 01:02:03 UTC 2025 up"),
    ("2024年5月1日 12:34:56 up", "2025年12月31日 01:02:03 up"),
    ("Wed May  1 12:34:56 2024 up", "Fri Dec 26 01:02:03 2025 up"),
    ("Dec 25 15:19:45 PASS", "Jan  2 01:02:03 PASS"),
    ("Wed, 01 May 2024 12:34:56 GMT", "Fri, 26 Dec 2025 01:02:03 GMT"),
    ("12:34:56,789: up", "01:02:03,004: up"),
    ("12:34:56,789\tup", "01:02:03,004\tup"),
    ("[I] [1735139985.123] up", "[I] [1766675985.9] up"),
    ("timestamp=1735139985123", "timestamp=1766675985900"),
    ("x 3.1", "x 3.14"),
    ("x 1234.5", "x 1.2e+03"),
    ("x 1.2e+03", "x 1234"),
    ("got 0x12c0c0013000", "got 0x7f3a5c000b70"),
    ("devAddr is 0x1c3e2a0 at 0x10", "devAddr is 0x2000 at 0x20"),
    ("a\u00a0b\u30001", "a b 1"),
    ("stream=0x1c3e2a0", "stream=0x0300000100000002"),
]
DIFFERENT = [
    ("loss 0.1234", "loss 0.1236"),
    ("x 0.5", "x 0.6"),
    ("grad 1e-7", "grad 9e-6"),
    ("loss 2.31 lr 1.00 grad 1e-7", "loss 2.31 lr 1.00 grad 9e-6"),
    ("100 200 1e-7", "100 200 9e-6"),
    ("2.31,1.00,1e-7", "2.31,1.00,9e-6"),
    ("grad 0.0", "grad 1e-06"),
    ("grad 0.000000e+00", "grad 1.000000e-07"),
    ("x 1", "x 1.4"),
    ("x 1e3", "x 2e3"),
    ("x 1.25", "x -1.25"),
    ("token 10000000", "token 10000001"),
    (
        "hash 340282366920938463463374607431768211455",
        "hash 340282366920938463463374607431768211454",
    ),
    ("x 1.0", "x nan"),
    ("x inf", "x -inf"),
    ("type float16", "type float32"),
    ("version 8.10.1", "version 8.11.1"),
    ("buffer holds 0x3f800000", "buffer holds 0x3f800001"),
    ("12:00:01,0.53", "12:00:01,0.73"),
    ("12:00:01 -1000", "12:00:01 -1100"),
    ("Dec 25 15:19:45 PASS", "Dec 25 15:19:45 FAIL"),
    ("Fri Dec 25 15:19:45 PASS", "Fri Dec 25 15:19:45 FAIL"),
    ("Dec 25 15:19:45 2048 tokens", "Dec 25 15:19:45 1999 tokens"),
    ("errors 12 Dec 25 15:19:45", "errors 13 Dec 25 15:19:45"),
    ("15:19:45 AMP", "15:19:45 PMP"),
    ("15:19:45-100001", "15:19:45-110001"),
    ("outBuf: 0x3f800000", "outBuf: 0x7fc00000"),
    ("eventMask 0x10", "eventMask 0x20"),
    ("sum [1735139985.123]", "sum [1766675985.123]"),
    ("x 3.1", "x 3.16"),
    ("x 1.2e+03", "x 1.3e+03"),
    ("x 1 2", "x 12"),
    ("成功", "失败"),
]


def numbered(lines):
    """A word of its own for each line keeps the lines in step."""
    return "".join(f"case{i} {line}\n" for i, line in enumerate(lines))


class Lines(CompareTest):
    def assert_every_pair(self, pairs, status):
        a, b = (numbered(side) for side in zip(*pairs, strict=True))
        result = self.compare(int(status != "agree"), self.write("a", a), self.write("b", b))
        self.assertEqual(result.statuses, [status] * len(pairs), result.report["entries"])

    def test_lines_that_agree(self):
        self.assert_every_pair(SAME, "agree")

    def test_lines_that_differ(self):
        self.assert_every_pair(DIFFERENT, "differ")

    def test_the_line_and_the_number_are_named(self):
        result = self.compare_logs(1, "go\nv 1.00 2.00\n", "\ngo\n\nv 1.00 2.50\n")
        self.assertIn("First divergence: line 2 (4 in B)", result.stdout)
        self.assertIn("number 2 is 2.00 in A, and 2.50 in B", result.stdout)

    def test_an_elided_array_is_no_pass(self):
        for text in [
            str(self.normal(2000)),
            repr(self.normal(2000, 2)),
            str(np.ones(2000, bool)),
            str(np.ones(2000, complex)),
            "tensor([1.0000, 2.0000, 3.0000,  ..., 4.0000], device='npu:0')",
            "0  0.25  0.50  ...  0.75",
            "out = [1.0, 2.0, 3.0]...",
            "out = [1.0, 2.0, 3.0] ... (1000 more)",
            "0.1 0.2\n0.1 0.4\n...\n0.5 0.6",
            "0.1\n0.2\n...",
            "out[0]=1.0\nout[1]=2.0\n...\nout[999]=3.0",
        ]:
            with self.subTest(text):
                self.assertEqual(self.compare_logs(1, text, text).report["verdict"], "incomplete")
        prose = "[INFO] Loading...\n...\n[rank 0 starts\nstep 3 ... ok\n[waiting...]\n"
        prose += "[rank 1]...\nstep 4\n...\ndone in 5 steps\n"
        self.compare_logs(0, prose, prose)

    def test_a_long_column_shares_one_atol(self):
        def text(*columns):
            return "".join(" ".join(f"{x:.9e}" for x in row) + "\n" for row in np.c_[columns])

        x, small = self.normal(4100), self.normal(4100) * 1e-7
        x[[5, -1]] = 1e-4
        self.compare_logs(0, text(x), text(x + 1e-6))
        self.compare_logs(1, text(x), text(x + 1e-4))
        self.compare_logs(0, text(x, small), text(x + 1e-6, small))
        self.compare_logs(1, text(x, small), text(x, small * 2))

    def test_options(self):
        a, b = "took 12 ms\nx 1.0000\n", "took 7 ms\nx 1.0005\n"
        ignore = ["--ignore", "took [0-9]+ ms"]
        self.compare_logs(1, a, b, *ignore)
        self.compare_logs(0, a, b, *ignore, "--rtol", "1e-3")
        self.compare_logs(0, a, b, *ignore, "--dtype", "float16")

    def test_an_epoch_stamp_may_lead_the_line(self):
        self.compare_logs(0, "[1735139985.123] up", "[1766675985.456] up")
        self.compare_logs(1, "[1735139985]", "[1735139986]")

    def test_a_type_does_not_make_text_raw(self):
        for encoding in ("utf-8", "utf-16"):
            a = self.write("a.out", "1.000 2.000 3.000 4.000\n".encode(encoding))
            b = self.write("b.out", "9.000 7.000 5.000 1.000\n".encode(encoding))
            self.assertEqual(self.compare(1, a, b, "--dtype", "bfloat16").report["kind"], "logs")
        for name, content, options in [
            ("x.out", b"\0<\0<", []),
            ("x.raw", b"<<<<", []),
            ("x.out", b"<<<<", ["--shape", "2"]),
        ]:
            result = self.compare(
                0, self.write(name, content), name, "--dtype", "float16", *options
            )
            self.assertEqual((result.report["kind"], result.report["values"]), ("arrays", 2))

    def test_extra_lines_leave_the_rest_in_step(self):
        lines = [f"step{i} {i}.25\n" for i in range(2500)]
        changed = lines[:10] + ["warning\n"] * 700 + lines[10:2000] + lines[2001:]
        report = self.compare_logs(1, "".join(lines), "".join(changed)).report
        self.assertEqual((report["counts"]["agree"], report["counts"]["differ"]), (2499, 701))
        self.assertEqual(
            (report["first_divergence"]["a"], report["first_divergence"]["b"]), (None, 11)
        )

    def test_a_short_or_empty_log_is_no_pass(self):
        self.assertEqual(self.compare_logs(1, "a\nb\n", "a\n").statuses, ["agree", "differ"])
        self.assertIn("the log is empty", self.compare_logs(2, "\n", "\n").stderr)
        self.compare_logs(2, "x\n", "x\n", "--ignore", ".*")


class Encodings(CompareTest):
    # Long enough that characters straddle the reader's blocks.
    TEXT = "结果 1.250\n" + "😀é" * 12000 + "\nend 2\n"

    def test_marks_and_line_ends(self):
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le"):
            for end in ("\r\n", "\r"):
                saved = ("\ufeff" + self.TEXT.replace("\n", end)).encode(encoding)
                entries = self.compare_logs(0, self.TEXT.rstrip(), saved).report["entries"]
                self.assertEqual([each["b"] for each in entries], [1, 2, 3])

    def test_a_named_encoding(self):
        saved = self.TEXT.encode("gb18030")
        self.compare_logs(0, saved, saved, "--encoding", "gb18030")
        self.compare_logs(0, saved, self.TEXT, "--encoding", "gb18030,utf-8")
        refused = self.compare_logs(2, b"fine\n" + saved, b"fine\n" + saved).stderr
        self.assertIn("line 2 is not valid UTF-8; give --encoding", refused)

    def test_a_log_may_end_in_half_a_character(self):
        cut = "1 结果".encode()[:-1]
        self.compare_logs(0, cut, cut)
        self.compare_logs(1, cut, cut[:-1])

    def test_what_is_not_text(self):
        unmarked = self.TEXT.encode("utf-16-le")
        self.assertIn("--encoding", self.compare_logs(2, unmarked, self.TEXT).stderr)
        cut = self.TEXT.encode("utf-16")[:-1]
        self.assertIn("is not valid UTF-16LE", self.compare_logs(2, cut, self.TEXT).stderr)


if __name__ == "__main__":
    unittest.main()
