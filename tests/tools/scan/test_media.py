"""DVPP, pyACL, and libraries such as AclLite that have parts for a board."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from harness import ScanTest

MAIN = "int main() { return aclInit(0); }"
MAKEFILE = """found = $(shell if [ -f $(ROOT)/libmedia_mini.so ]; then echo yes; fi)
ifeq ($(found),yes)
LIBS += -lmedia_mini
else
SOURCES := $(subst src/camera.cpp, ,$(SOURCES))
endif
"""


class Dvpp(ScanTest):
    def test_only_the_first_api_is_provided(self):
        self.write("app/Makefile", "LIBS = -lacl_dvpp -lacl_dvpp_mpi -lacl_dvpp_op")
        headers = "acl/ops/acl_dvpp.h acl/dvpp/hi_dvpp.h acldvppop/acldvpp_resize.h".split()
        code = "int main() { acldvppPicDesc* p; acldvppFree(p); acldvppNovel(); }"
        self.write("app/a.cpp", "".join(f'#include "{each}"\n' for each in headers) + code)
        lacking = [*headers[1:], "libacl_dvpp_mpi.so", "libacl_dvpp_op.so"]
        expected = {"acldvppFree": "supported", "acldvppNovel": "missing"}
        statuses = self.scan("app").statuses
        self.assertEqual(statuses, expected | dict.fromkeys(lacking, "out_of_scope"))

    def test_a_part_that_the_build_leaves_out_here(self):
        self.write("app/main.cpp", MAIN)
        self.write("app/src/camera.cpp", '#include "peripheral_api.h"')
        for makefile, lacking in [
            (MAKEFILE, set()),
            (MAKEFILE.replace("camera", "other"), {"peripheral_api.h"}),
            (MAKEFILE.replace("[ -f", "[ ! -f"), {"peripheral_api.h", "libmedia_mini.so"}),
            (MAKEFILE.replace("libmedia_mini", "libz"), {"peripheral_api.h", "libmedia_mini.so"}),
        ]:
            self.write("app/Makefile", makefile)
            self.assertEqual(self.scan("app").names - {"aclInit"}, lacking)


class PyAcl(ScanTest):
    def scan_python(self, text):
        return self.scan(self.write("a.py", text))

    def test_each_function_is_judged(self):
        report = self.scan_python(
            "import acl\nacl.rt.malloc(1, 0)\nacl.init()\nacl.rt.novel()\nacl.himpi.sys_init()\n"
            "acl.mdl. \\\n execute(1)\n'x' in dir(acl.util)\nacl.__file__, 'acl.rt.text'  # acl.no"
        )
        expected = dict.fromkeys(["acl", "acl.rt.malloc", "acl.mdl.execute"], "supported")
        expected |= {"acl.init": "limited", "acl.rt.novel": "missing"}
        self.assertEqual(report.statuses, expected | {"acl.himpi.sys_init": "out_of_scope"})
        self.assertEqual((report.lines["acl.rt.novel"], report.gaps), ([4], []))

    def test_every_way_to_name_a_function(self):
        for code in [
            "import acl as a\na.rt.{}()",
            "import os, acl.rt\nacl.rt.{}()",
            "import acl.rt as r\nr.{}()",
            "from acl import (mdl,\n rt as r)\nr.{}()",
            "from acl.rt import {}",
            "from acl import *\nrt.{}()",
            "from os import *\nacl.rt.{}()",
            "import acl\nprint(F'{{{{acl.no}}}} {{n:#x}} {{d[\"acl\"]}} {{acl.rt.{}()!r}}')",
            "def f():\n  return acl.rt.{}\nimport acl",
        ]:
            for name, verdict in ("free", "pass"), ("novel", "fail"):
                with self.subTest(code.format(name)):
                    report = self.scan_python(code.format(name))
                    self.assertEqual(report.verdict, verdict)
                    self.assertIn(f"acl.rt.{name}", report.names)
        self.assertEqual(self.scan_python("acl = f()\nacl.entries()").names, set())

    def test_what_is_known_only_at_run_time(self):
        for code, verdict in [
            ("getattr(acl.rt, name)()", "incomplete"),
            ("runtime = acl.rt", "incomplete"),
            ("a = importlib.import_module('acl')", "incomplete"),
            ("acl.op.execute_v2('Add', x)", "pass"),
            ("acl.op.execute_v2('AddDsl', x)", "fail"),
            ("op_type = 'Add'\nacl.op.execute_v2(op_type, x)", "incomplete"),
            ("self.op_type = 'AddDsl'\nacl.op.create_handle(self.op_type, x)", "fail"),
        ]:
            with self.subTest(code):
                self.assertEqual(self.scan_python("import acl\n" + code).verdict, verdict)

    def test_only_the_imported_modules_of_a_library_run(self):
        self.write("lite/model.py", "import acl, helper\nacl.mdl.execute(1)")
        self.write("lite/helper.py", "")
        self.write("lite/camera.py", "import ctypes\nctypes.CDLL(path)")
        for module, verdict in ("model", "pass"), ("camera", "incomplete"), ("acl", "incomplete"):
            self.write("app/main.py", f"import {module}")
            self.assertEqual(self.scan("app", "lite").verdict, verdict)
        self.write("app/main.py", "import cv2, model, parts.drawing")
        self.write("app/parts/drawing.py", "import cv2")
        self.assertEqual(self.scan("app", "lite").verdict, "pass")
        self.write("app/main.py", "import cv2, helper")
        self.assertEqual(self.scan("app", "lite").verdict, "incomplete")
        (self.folder / "app/parts/drawing.py").unlink()
        self.write("app/main.py", "import model")
        self.write("lite/helper.py", "from camera import x")
        self.assertEqual(self.scan("app", "lite").verdict, "incomplete")
        self.write("lite/helper.py", "")
        self.write("lite/train.py", "import npu_bridge")
        self.assertEqual(self.scan("app", "lite").verdict, "fail")

    @unittest.skipIf("-fsanitize" in os.environ.get("CXXFLAGS", ""), "Python cannot load them")
    def test_the_names_are_those_of_the_package(self):
        code = """import acl, acl.aclnn, types
for module in acl, *(each for each in vars(acl).values() if isinstance(each, types.ModuleType)):
    for name, value in vars(module).items():
        is_public = "._" not in f"{module.__name__}.{name}" and "generated" not in module.__name__
        home = getattr(value, "__module__", "") or ""
        is_public = is_public and "._" not in home
        if is_public and isinstance(value, types.FunctionType) and home.startswith("acl"):
            print(f"{module.__name__}.{name}")
"""
        packages = Path(os.environ["ACLSHIM"]).parents[1] / "python/site-packages"
        names = subprocess.check_output([sys.executable, "-Bc", code], cwd=packages, text=True)
        report = self.scan_python("import acl\n" + names)
        self.assertGreater(len(report.names), 400)
        self.assertEqual([name for name, each in report.statuses.items() if each == "missing"], [])


if __name__ == "__main__":
    unittest.main()
