"""Paths, exit statuses, the printed report, and damaged sources."""

import os
import random
import shutil
import unittest

from harness import ROOT, ScanTest


class Command(ScanTest):
    def test_a_scan_that_reads_nothing_fails(self):
        self.assert_cannot_run("absent", "absent: No such file")
        self.assert_cannot_run(self.write("docs/notes.md", "aclInit()"), "not a C, C++ or Python")
        self.assert_cannot_run("docs", "nothing to scan")
        self.assert_cannot_run(self.write("app/a.c", "aclInit();".encode("utf-16-le")), "zero byte")
        self.assert_cannot_run("app", "nothing to scan: app/a.c")
        self.assert_cannot_run(self.write("empty.c", ""), "empty.c is empty")
        os.mkfifo(self.folder / "pipe.c")
        self.assert_cannot_run("pipe.c", "not a regular file")

    def test_links_and_version_control(self):
        self.write("app/src/a.c", "aclFinalize();")
        self.write("app/.git/b.c", "aclrtNo();")
        self.write("elsewhere/c.c", "aclrtFree(p);")
        links = {"loop": ".", "a.c": "src/a.c", "out": "../elsewhere", "self.c": "self.c"}
        for name, target in links.items():
            (self.folder / "app" / name).symlink_to(target)
        os.mkfifo(self.folder / "app/pipe.c")
        report = self.scan("app", "app")
        self.assertEqual(report.names, {"aclFinalize", "aclrtFree"})
        self.assertEqual(report.places("aclFinalize"), [("app/src/a.c", 1)])
        self.assertEqual([file for file, _, _ in report.gaps], ["app/self.c"])

    def test_copies_of_acl_are_not_uses(self):
        self.write("app/a.c", "aclrtSetGroup(1);")
        shutil.copytree(ROOT / "include", self.folder / "app/vendored")
        for name in ("include/acl/acl.h", "lib64/libascendcl.so", "opp/sample.c"):
            self.write(f"app/toolkit/{name}", "aclrtNo();")
        report = self.scan("app")
        self.assertEqual(report.lines, {"aclrtSetGroup": [1]})
        self.assertIn("app/toolkit", [note["file"] for note in report.data["skipped"]])

    def test_the_examples_need_nothing_that_is_missing(self):
        report = self.scan(ROOT / "examples")
        self.assertEqual(set(report.statuses.values()), {"supported", "limited"})
        self.assertIn("aclnnSWhere", report.names)
        self.assertEqual(report.verdict, "pass")
        for source in (ROOT / "examples").rglob("main.cpp"):
            self.assertEqual(self.scan(source.parent).verdict, "pass", source)

    def test_printed_report(self):
        source = "aclFinalize();\naclrtMapMem(p);\nHcclBarrier(c);\n" + "aclrtNovel();\n" * 5
        result = self.run_scan(self.write("a.c", source))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"Supported \(1\)\n  aclFinalize +a.c:1\n")
        self.assertRegex(result.stdout, r"Limited \(1\)\n  aclrtMapMem: Maps .*\n    a.c:2\n")
        self.assertIn("a.c:6 and 2 more\n", result.stdout)
        self.assertIn("1 supported, 1 limited, 1 missing, 1 out of scope.\n", result.stdout)
        self.assertIn("a.c:8\n", self.run_scan("--all", "a.c").stdout)
        self.assertIn("No use of ACL", self.run_scan(self.write("b.c", "int x;")).stdout)

    def test_names_cannot_drive_a_terminal(self):
        name = self.write(os.fsdecode(b"\x1b[2J\xff.c"), '#include "aclnnop/\x1b.h"')
        self.assertEqual(self.scan(name).places(r"aclnnop/\x1b.h"), [(r"\x1b[2J\xff.c", 1)])
        self.assertNotIn("\x1b", self.run_scan(name).stdout)

    def test_mutated_sources_are_all_read(self):
        original = """#include <aclnnop/aclnn_add.h>
            #define RUN@(op, ...) aclnn##op##GetWorkspaceSize(0, ##__VA_ARGS__); dlsym(h, #op)
            #define TWICE@(op) RUN@(op, 1'0) RUN@(op)
            #if 0
            #else
            auto aclMine() -> int { TWICE@(Add); return R"x(a)x"[0] * aclInit("a" "b"); }
            #endif
            #include "@.h"
            #include HEADER@
            enum aclKind { ACL_OWN = ACL_OTHER };
            namespace n { struct K { __aicore__ void Run(aclKind* k) { Sort<T>(a.Get()); } }; }
            /bin/atc --model=a.onnx; target_link_libraries(a -lb)
            from ..acllite.x import (a, b); CDLL("libascendcl.so")
            import acl"""
        pieces = [*"\"'()#,\\\n{}<;\xe4", "##", "...", "/*", 'R"(', "\n#define ", "\n#endif", ""]
        rng = random.Random(7)
        count = 600
        for number in range(count):
            text = original.replace("@", str(number))
            for _ in range(rng.randint(1, 10)):
                start = rng.randrange(len(text))
                text = text[:start] + rng.choice(pieces) + text[start + rng.randint(0, 6) :]
            name = f"app/{number}{rng.choice(('.c', '.h', '.py', '.sh'))}"
            self.write(name, text[: rng.randrange(len(text) * 4)].encode("latin-1"))
        self.write("app/intact.c", "aclFinalize();")
        for options in ([], ["--encoding", "gb18030"]):
            report = self.scan(*options, "app")
            files = report.data["files"]
            self.assertEqual(files["sources"] + files["scripts"], count + 1)
            self.assertEqual(report.places("aclFinalize"), [("app/intact.c", 1)])

    def test_random_bytes_are_read_or_refused(self):
        rng = random.Random(7)
        marks = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0"]
        count = 60
        for number in range(count):
            size = rng.choice((1, 2, 3, 50, 65533, 65537))
            self.write(
                f"app/{number}.c", rng.choice(marks) + rng.randbytes(size).replace(b"\0", b" ")
            )
        for encoding in ("utf-8", "gb18030", "utf-16le"):
            report = self.scan("--encoding", encoding, "app")
            refused = [why for *_, why in report.gaps if why.startswith("not read")]
            self.assertEqual(report.data["files"]["sources"] + len(refused), count)
            self.assertEqual(report.verdict, "incomplete")


if __name__ == "__main__":
    unittest.main()
