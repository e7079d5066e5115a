"""ELF programs, libraries, objects and archives."""

import os
import random
import re
import subprocess
import unittest

from elf_writer import AARCH64, X86_64, shared_library
from harness import ROOT, ScanTest

SOURCE = """
int aclFinalize(void), aclnnNovelGetWorkspaceSize(void), aclnnNovel(void), acl_get_file(void);
int puts(const char*);
int aclnnMine(void) { return puts("aclrtPrinted"); }
int run(void) {
  return aclFinalize() + aclnnNovelGetWorkspaceSize() + aclnnNovel() + acl_get_file();
}
"""
EXPECTED = {"aclFinalize": "supported", "aclnnNovel": "missing"}
LIBRARY = ("-shared", "-fPIC", "-nostdlib")
PROGRAM = ("-no-pie", "-nostdlib", "-Wl,-e,run,--no-as-needed")


class Binaries(ScanTest):
    def tool(self, variable, *arguments):
        subprocess.run([os.environ[variable], *arguments], cwd=self.folder, check=True)

    def compile(self, output, *flags, source=SOURCE):
        self.tool("CXX", "-xc", self.write("source.txt", source), "-xnone", "-o", output, *flags)
        return output

    def read(self, name):
        return (self.folder / name).read_bytes()

    def test_libraries_with_and_without_section_headers(self):
        for style in ("gnu", "sysv"):
            with self.subTest(style):
                image = bytearray(
                    self.read(self.compile("a", *LIBRARY, f"-Wl,--hash-style={style}"))
                )
                image[0x28:0x30] = bytes(8)  # e_shoff
                image[0x3C:0x40] = bytes(4)  # e_shnum and e_shstrndx
                report = self.scan("a", self.write("b", image))
                self.assertEqual(report.statuses, EXPECTED)
                self.assertEqual(report.places("aclnnNovel"), [("a", None), ("b", None)])

    def test_library_that_exports_nothing(self):
        self.assertEqual(
            self.scan(self.compile("a", *LIBRARY, "-fvisibility=hidden")).statuses, EXPECTED
        )

    def test_program_and_its_own_library(self):
        self.compile("libhccl.so", *LIBRARY, source="int HcclBarrier(void) { return 0; }")
        self.compile("libown.so", *LIBRARY, source="int aclnnOwn(void) { return 0; }")
        source = "int HcclBarrier(), aclnnOwn(); int run() { return HcclBarrier() + aclnnOwn(); }"
        self.compile("app", *PROGRAM, "-L.", "-lhccl", "-lown", source=source)
        self.assertEqual(self.scan("app").names, {"HcclBarrier", "libhccl.so", "aclnnOwn"})
        self.assertEqual(self.scan(".").names, {"HcclBarrier", "libhccl.so"})

    def test_both_processors(self):
        for machine in (X86_64, AARCH64):
            image = shared_library(
                ["aclInit", "_ZN3atb4Plan3RunEv"], ["libacl_dvpp_mpi.so"], machine
            )
            report = self.scan(self.write("a.so", image))
            self.assertEqual(report.names, {"aclInit", "atb::Plan", "libacl_dvpp_mpi.so"})

    def test_objects_and_archives(self):
        long_name = self.compile("a_member_with_a_long_name.o", "-c")
        caller = self.compile(
            "b.o", "-c", source="int aclnnMine(); int f() { return aclnnMine(); }"
        )
        self.assertEqual(self.scan(long_name).statuses, EXPECTED)
        self.tool("AR", "rcs", "lib.a", self.write("odd.txt", "x"), long_name, caller)
        report = self.scan("lib.a")
        self.assertEqual(report.statuses, EXPECTED)
        self.assertEqual(report.places("aclFinalize"), [(f"lib.a({long_name})", None)])
        self.assertEqual([file for file, _, _ in report.gaps], ["lib.a(odd.txt)"])
        self.tool("AR", "rcT", "thin.a", caller)
        self.assert_cannot_run("thin.a", "thin archive")

    def test_an_archive_that_is_cut_short_is_no_pass(self):
        first = self.compile(
            "a.o", "-c", source="int aclFinalize(); int f() { return aclFinalize(); }"
        )
        self.tool("AR", "rcs", "lib.a", first, self.compile("b.o", "-c"))
        image = self.read("lib.a")
        header = image.index(b"b.o/")
        for damaged in (image[:-9], image[: header + 30], image[:header] + b"?" * 90):
            self.assert_cannot_run(self.write("cut.a", damaged), "cut short or corrupt")

    def test_every_library_that_run_refuses_has_a_rule(self):
        table = (ROOT / "tools/aclshim/base/cann_libraries.h").read_text(encoding="utf-8")
        names = {
            stem + ("x.so" if stem.endswith("_") else ".so")
            for stem in re.findall(r'\{"(lib\w+)", false', table)
        }
        self.assertIn("libatb.so", names)
        # These load, but lack their functions.
        names |= {"libhccl.so", "libge_runner.so", "libgraph.so", "libacl_tdt_channel.so"}
        statuses = self.scan(self.write("a", shared_library(["aclFinalize"], names))).statuses
        failing = {name for name in statuses if statuses[name] in ("missing", "out_of_scope")}
        self.assertEqual(failing, names)

    def test_a_wrapper_library_must_be_scanned_too(self):
        self.write("app/main", shared_library(["aclInit"], ["libacllite.so.1", "libascendcl.so"]))
        [(_, _, reason)] = self.scan("app").gaps
        self.assertIn("libacllite.so.1", reason)
        self.write("lib/libacllite.so.1.2", shared_library(["aclFinalize"], ["libc.so.6"]))
        self.assertEqual(self.scan("app", "lib").verdict, "pass")

    def test_only_a_needed_library_defines_a_function(self):
        (self.folder / "lib").mkdir()
        self.compile("lib/libown.so", *LIBRARY, source="int aclnnOwn(void) { return 0; }")
        self.write("a/main", shared_library(["aclnnOwn"], ["libown.so"]))
        self.write("b/main", shared_library(["aclnnOwn"], ["libopapi.so"]))
        self.assertEqual(self.scan(".").places("aclnnOwn"), [("./b/main", None)])

    def test_strings_count_beside_dlsym(self):
        source = """void* dlsym(void*, const char*);
            const char* texts[] = {"aclnnSub failed", "aclnn%s", "aclrtStream"};
            void* f(void* h) { return dlsym(h, "aclnnAddGetWorkspaceSize"); }"""
        for flags in (LIBRARY, ["-c"]):
            report = self.scan(self.compile("a", *flags, source=source))
            self.assertEqual((report.names, len(report.gaps)), ({"aclnnAdd"}, 1))

    def test_bad_files_stop_the_scan_only_when_named(self):
        image = shared_library(["aclFinalize"])
        self.write("app/good", image)
        self.assert_cannot_run(self.write("app/cut", image[:-9]), "app/cut: cut short or corrupt")
        self.assert_cannot_run(self.write("app/old", b"\x7fELF\1" + image[5:]), "64-bit")
        report = self.scan("app")
        self.assertEqual(report.names, {"aclFinalize"})
        self.assertEqual([file for file, _, _ in report.gaps], ["app/cut", "app/old"])

    def test_mutated_files_are_read_or_refused(self):
        self.tool("AR", "rcs", "lib.a", self.compile("a_member_with_a_long_name.o", "-c"))
        self.compile("a.so", *LIBRARY, "-Wl,--hash-style=gnu,-z,noseparate-code,-z,norelro")
        originals = [self.read(name) for name in ("lib.a", "a_member_with_a_long_name.o", "a.so")]
        originals.append(shared_library(["aclInit", "dlsym", "_ZN3atb4PlanE"], ["libhccl.so"]))
        rng = random.Random(7)
        count = 1200
        for number in range(count):
            image = bytearray(rng.choice(originals))
            for _ in range(rng.randint(1, 12)):
                size = rng.choice((1, 2, 4, 8))
                start = rng.randrange(8, len(image) - size) // size * size
                value = rng.choice((bytes(size), b"\xff" * size, rng.randbytes(size)))
                image[start : start + size] = value
            self.write(f"app/{number}", image[: rng.randrange(8, len(image) * 8)])
        report = self.scan("app")
        read = report.data["files"]["binaries"]
        refused = {file.split("(")[0] for file, _, why in report.gaps if "not read" in why}
        self.assertGreater(min(read, len(refused)), count // 10)
        self.assertGreaterEqual(read + len(refused), count)


if __name__ == "__main__":
    unittest.main()
