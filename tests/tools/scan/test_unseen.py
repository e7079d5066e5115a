"""What a program needs from outside the scan: wrappers, CANN's commands and its libraries."""

import unittest

from harness import ScanTest

MAIN = "int main() { return aclFinalize(); }"


class Incomplete(ScanTest):
    def test_what_is_not_found_is_named(self):
        cases = {
            "acllite/AclLiteModel.h": ("a.cpp", '#include "acllite/AclLiteModel.h"'),
            "MxBase/Model.h": ("a.cpp", "#include <MxBase/Model.h>"),
            "engine.h": ("a.cpp", '#include "engine.h"'),
            "inc/engine.h": ("a.cpp", '#include "inc/engine.h"'),
            "libacllite.so": ("CMakeLists.txt", "target_link_libraries(acl_demo ascendcl acllite)"),
            "libacllite_om.so": ("Makefile", "LIBS = -lacllite_om"),
            "import_module": ("a.py", "m = importlib.import_module(name)"),
            "CDLL": ("a.py", "lib = CDLL(path)"),
            "through ctypes": ("a.py", 'path = "libascendcl.so"; import cffi'),
            ".npu": ("a.py", "x = torch.ones(3).npu()"),
            "npu:0": ("a.py", 'model.to("npu:0")'),
            "CANNExecutionProvider": ("a.py", 'load(providers=["CANNExecutionProvider"])'),
            "IN_A_MODULE": ("a.cppm", "#include IN_A_MODULE"),
            "IN_A_TEMPLATE": ("a.cpp.in", "#include IN_A_TEMPLATE"),
            "BACKEND": ("a.cpp", "#include BACKEND"),
            "ACL_CALL": ("a.cpp", "void f() { ACL_CALL(x); }"),
            "acllite_model": ("a.py", "from acllite_model import Model"),
            "ais_bench": ("a.py", "import os, ais_bench.infer.interface as i"),
            "atlas_utils": ("a.py", "from common import atlas_utils"),
            "aclruntime": ("a.py", 'm = importlib.import_module("aclruntime")'),
            "ctypes": ("a.py", 'lib = ctypes.CDLL("libascendcl.so")'),
            "language": ("a.ipynb", '{"source": ["import acl"]}'),
        }
        for number, (expected, (name, text)) in enumerate(cases.items()):
            with self.subTest(expected):
                self.write(f"{number}/main.c", MAIN)
                path = self.write(f"{number}/{name}", text)
                report = self.scan(str(number))
                [(file, line, reason)] = report.gaps
                self.assertEqual((report.verdict, file, line), ("incomplete", path, 1))
                self.assertIn(expected, reason)
                printed = self.run_scan(str(number))
                self.assertEqual(printed.returncode, 1)
                self.assertIn("Verdict: incomplete", printed.stdout)

    def test_other_dependencies_matter_only_if_no_acl_is_found(self):
        self.write("app/a.cpp", '#include <vector>\n#include "stdio.h"\nint main() {}')
        self.write("app/a.py", "import os, numpy")
        self.assertEqual(self.scan("app").verdict, "pass")
        self.write("app/b.cpp", '#include "opencv2/canny.h"\n#include <oracle.h>')
        self.assertEqual(len(self.scan("app").gaps), 2)
        self.write("app/c.cpp", MAIN)
        self.assertEqual(self.scan("app").verdict, "pass")

    def test_every_header_that_is_not_found_is_listed(self):
        optional = '#if __has_include("a.h")\n#include "a.h"\n#endif\n'
        report = self.scan_source(
            '#include <engine.h>\n#include "opencv2/core.hpp"\n' + optional + MAIN
        )
        self.assertEqual(report.verdict, "pass")
        self.assertEqual([note["line"] for note in report.data["skipped"]], [1, 2, 4])

    def test_headers_of_cann_that_are_lacking(self):
        headers = """tiling/tiling_api.h graph/graph.h opdev/op_log.h platform/platform_info.h
            runtime/kernel.h mstx/ms_tools_ext.h catlass/catlass.hpp securec.h""".split()
        report = self.scan_source("".join(f"#include <{header}>\n" for header in headers))
        self.assertEqual((report.verdict, report.names), ("fail", set(headers)))

    def test_a_wrapper_needs_its_code(self):
        self.write("app/AclLiteModel.h", "class AclLiteModel { public: int Init(); };")
        self.write("app/main.cpp", '#include "AclLiteModel.h"\nint App::Init() {}\n' + MAIN)
        self.assertEqual([gap[0] for gap in self.scan("app").gaps], ["app/AclLiteModel.h"])
        self.write("app/model.cpp", '#include "AclLiteModel.h"\nint AclLiteModel::Init() {}')
        self.write("app/CMakeLists.txt", "target_link_libraries(main acllite)")
        self.write("app/lib/CMakeLists.txt", "add_library(acllite SHARED IMPORTED)")
        self.assertEqual([gap[0] for gap in self.scan("app").gaps], ["app/CMakeLists.txt"])
        self.write("app/lib/CMakeLists.txt", "add_library(acllite ../model.cpp)")
        self.assertEqual(self.scan("app").verdict, "pass")

    def test_a_python_wrapper_must_be_whole_and_in_reach(self):
        model = "from acllite.model import Model"
        cases = [
            ("incomplete", {"acllite/main.py": model}),
            ("incomplete", {"main.py": model, "acllite/__init__.py": ""}),
            ("incomplete", {"main.py": "from acllite import acl_a", "acllite/__init__.py": ""}),
            ("incomplete", {"a/main.py": model, "b/acllite/model.py": ""}),
            ("pass", {"main.py": model, "acllite/model.py": ""}),
            ("pass", {"main.py": "import a.b", "a/b.py": model, "acllite/model.py": ""}),
            ("pass", {"acllite/__init__.py": "", "acllite/a.py": model, "acllite/model.py": ""}),
            ("pass", {"a/m.py": f'sys.path.append("../b")\n{model}', "b/acllite/model.py": ""}),
        ]
        for number, (verdict, files) in enumerate(cases):
            with self.subTest(files):
                for name, text in files.items():
                    self.write(f"{number}/{name}", text)
                self.assertEqual(self.scan(str(number)).verdict, verdict)
        self.assertEqual(self.scan("3/a", "3/b").verdict, "pass")

    def test_a_macro_may_name_a_header(self):
        report = self.scan_source("#define HEADER <hccl/hccl.h>\n#include HEADER")
        self.assertEqual((report.names, report.gaps), ({"hccl/hccl.h"}, []))

    def test_ignore(self):
        self.write("app/main.c", '#include "config.h"\n' + MAIN)
        self.write("app/old/model.c", "hi_mpi_dvpp_malloc(1);")
        self.assertEqual(self.scan("--ignore", "config.h", "app").verdict, "fail")
        self.assertEqual(self.scan("--ignore", "hi_mpi_*", "app").verdict, "incomplete")
        report = self.scan("--ignore", "config.h", "--ignore", "app/old", "app")
        self.assertEqual((report.verdict, len(report.data["skipped"])), ("pass", 2))


class Scripts(ScanTest):
    def scan_beside_a_program(self, name, text):
        self.write("app/main.c", MAIN)
        path = self.folder / self.write(f"app/{name}", text)
        report = self.scan("app")
        path.unlink()
        return report.names - {"aclFinalize"}

    def test_atc(self):
        for name, text in [
            ("run.sh", "atc --model=a.onnx"),
            ("run.sh", "cd x && /opt/bin/atc \\\r\n  --model=a.onnx"),
            ("run.sh", 'convert="atc --model=a.onnx"'),
            ("run.sh", 'atc "$@"'),
            ("run.sh", "tool=atc"),
            ("run.sh", "echo start; $tool --framework=5 --soc_version=Ascend310"),
            ("convert", "#!/usr/bin/env bash\natc --model=a.onnx"),
            ("Makefile", "a.om:\n\t@atc $(FLAGS)"),
            ("CMakeLists.txt", "add_custom_command(COMMAND atc --model=a.onnx)"),
            ("convert.py", 'os.system(f"atc --model={path}")'),
            ("convert.py", 'subprocess.run([\n  "atc",\n  "--model", path])'),
            ("convert.py", 'assert os.system("atc --model=a.onnx") == 0'),
            ("convert.py", 'print(check_output(["atc", "--model", path]))'),
            ("convert.c", 'system("atc --model=a.onnx");'),
        ]:
            with self.subTest(text):
                self.assertEqual(self.scan_beside_a_program(name, text), {"atc"})

    def test_mentions_of_atc_that_run_nothing(self):
        for name, text in [
            ("run.sh", "# atc --model=a.onnx\nls  # atc --help"),
            ("run.sh", 'echo "run atc --help"'),
            ("run.sh", "export PATH=$ROOT/atc/bin:$PATH\nDIR=$ROOT/atc\ncp -r $ROOT/atc $OUT"),
            ("run.sh", "watch --interval 1 match --all"),
            ("a.py", '"""Run atc --help."""\nprint("atc --help")'),
            ("a.py", 'assert ok(), "run atc --help"\nraise ValueError("run atc --help")'),
            ("a.c", 'puts("atc --help");'),
        ]:
            with self.subTest(text):
                self.assertEqual(self.scan_beside_a_program(name, text), set())

    def test_libraries_that_a_build_links(self):
        cmake = "add_library(hccl a.c)\ntarget_link_libraries(main ascendcl hccl\n  acl_retr)\natb"
        self.assertEqual(self.scan_beside_a_program("CMakeLists.txt", cmake), {"libacl_retr.so"})
        make = "LIBS = -lascendcl -lgraph -lacl_cblas -lacl_dvpp -latb"
        self.assertEqual(self.scan_beside_a_program("Makefile", make), {"libatb.so"})

    def test_libraries_in_variables(self):
        for text in [
            "set(L ascendcl\n  acl_retr)",
            "set(L ${L} ${M})\nlist(APPEND M acl_retr)",
            "find_library(L NAMES acl_retr PATHS hccl)",
            'set(L "${ROOT}/lib64/libacl_retr.so")\nset(UNUSED hccl)',
        ]:
            with self.subTest(text):
                cmake = text + "\ntarget_link_libraries(main PRIVATE ${L})"
                names = self.scan_beside_a_program("CMakeLists.txt", cmake)
                self.assertEqual(names, {"libacl_retr.so"})

    def test_scripts_alone_are_no_pass(self):
        self.assert_cannot_run(self.write("run.sh", "./main"), "nothing to scan")
        self.assert_cannot_run(self.write("run.sh", "atc --model=a"), "nothing to scan")
        self.assertEqual(self.scan(self.write("run.sh", "aoe --model=a")).verdict, "fail")


if __name__ == "__main__":
    unittest.main()
