"""A tree gives the findings of all its projects, and a program may be scanned with its library."""

import unittest

from harness import ScanTest

MAIN = "int main() { aclFinalize(); %s }"
RUN = "#define RUN(op) aclnn##op(w)"

# Each is a project that fails, and a neighbour whose names could hide why.
NEIGHBOURS = {
    "function": ({"a.c": "void f() { aclnnNovel(x); }"}, {"b.c": "int aclnnNovel(int x) {}"}),
    "function with a prototype": (
        {"a.c": "int aclnnNovel(int x);\n" + MAIN % "aclnnNovel(x);"},
        {"src/main.c": MAIN % "", "ops/b.c": "int aclnnNovel(int x) {}"},
    ),
    "static function": (
        {"a.c": "int aclnnNovel(int x);\n" + MAIN % "aclnnNovel(x);"},
        {"b.c": "static int aclnnNovel(int x) {}"},
    ),
    "variable": ({"a.c": MAIN % "aclrtNovel(x);"}, {"b.h": "int aclrtNovel;"}),
    "macro of its name": ({"a.c": MAIN % "aclrtNovel(x);"}, {"b.h": "#define aclrtNovel(x) 0"}),
    "macro around it": (
        {"a.c": MAIN % "CHECK(aclrtNovel(x));"},
        {"b.h": "#define CHECK(x) aclInit()"},
    ),
    "header of the same name": (
        {"inc/common.h": RUN, "src/a.c": '#include "common.h"\n' + MAIN % "RUN(Novel);"},
        {"inc/common.h": "#define RUN(op)", "src/b.c": '#include "common.h"\n' + MAIN % ""},
    ),
    "undefined macro": ({"a.c": MAIN % "CALL_ACLNN(Abs);"}, {"b.h": "#define CALL_ACLNN(op)"}),
    "type": ({"a.c": MAIN % "aclrtKind k;"}, {"b.h": "typedef int aclrtKind;"}),
    "constant": ({"a.c": MAIN % "f(ACL_NOVEL);"}, {"b.h": "enum { ACL_NOVEL };"}),
    "constant of a build": ({"a.c": MAIN % "f(ACL_NOVEL);"}, {"Makefile": "X=-DACL_NOVEL"}),
    "Ascend C": (
        {"a.cpp": "__aicore__ void k() { Mmad(); }"},
        {"b.h": "__aicore__ void Mmad() {}"},
    ),
    "missing header": (
        {"a.c": '#include "aclnn_novel.h"\n' + MAIN % ""},
        {"aclnn_novel.h": "", "b.c": MAIN % ""},
    ),
    "wrapper module": ({"a.py": "import acllite_model"}, {"acllite_model.py": "x = 1"}),
    "wrapper package": ({"a.py": "import ais_bench"}, {"ais_bench/__init__.py": ""}),
    "other module": ({"a.py": "import engine"}, {"engine.py": "", "b.c": MAIN % ""}),
    "dependency": ({"a.c": "#include <opencv2/dnn.hpp>\nint main() {}"}, {"b.c": MAIN % ""}),
    "header of a library": ({"a.c": '#include "model.h"'}, {"b.c": MAIN % ""}),
    "variable of a build": (
        {"a.c": MAIN % "", "CMakeLists.txt": "set(L acl_retr)\nlink_libraries(${L})"},
        {"CMakeLists.txt": "set(L hccl)"},
    ),
    "module": ({"a.py": "import acl\nacl.novel()"}, {"acl.py": "x = 1"}),
}


def findings(report):
    lacking = [
        name for name, status in report.statuses.items() if status in ("missing", "out_of_scope")
    ]
    return {(name, *place) for name in lacking for place in report.places(name)} | set(report.gaps)


class Trees(ScanTest):
    def write_project(self, folder, files):
        for name, text in files.items():
            self.write(f"{folder}/{name}", text)
        return folder

    def test_a_neighbour_hides_nothing(self):
        for number, (case, (project, neighbour)) in enumerate(NEIGHBOURS.items()):
            with self.subTest(case):
                alone = findings(self.scan(self.write_project(f"{number}/one", project)))
                self.write_project(f"{number}/other", neighbour)
                self.assertTrue(alone)
                self.assertEqual(findings(self.scan(str(number))), alone)

    def test_many_projects_with_headers_of_one_name(self):
        for number in range(200):
            operator = "Novel" if number == 150 else "Abs"
            source = '#include "common.h"\n' + MAIN % f"RUN({operator});"
            files = {"inc/common.h": f"{RUN}; f({number})", "src/main.c": source}
            self.write_project(f"tree/{number}", files)
        self.assertEqual(findings(self.scan("tree")), {("aclnnNovel", "tree/150/src/main.c", 2)})

    def test_a_program_with_its_library(self):
        header = f"{RUN}\nenum aclMode {{ ACL_FAST }};\nint aclnnMine(aclMode mode);"
        source = '#include "acl_ops.h"\nint aclnnMine(aclMode mode) { RUN(Abs); }'
        library = {"include/acl_ops.h": header, "code/mine.c": source}
        layouts = [
            ("<acl_ops.h>", library),
            ("<ops/acl_ops.h>", library),
            ('"acl_ops.h"', library | {"demo.c": MAIN % ""}),
        ]
        for number, (include, files) in enumerate(layouts):
            with self.subTest(include):
                body = "aclnnMine(ACL_FAST); RUN(Neg);"
                app = self.write(f"{number}/app/main.c", f"#include {include}\n" + MAIN % body)
                ops = self.write_project(f"{number}/vendor/ops", files)
                self.assertNotEqual(self.scan(app).verdict, "pass")
                for paths in ([app, ops], [str(number)]):
                    report = self.scan(*paths)
                    self.assertEqual(report.names, {"aclFinalize", "aclnnAbs", "aclnnNeg"})
                    self.assertEqual(report.verdict, "pass")

    def test_a_library_vouches_only_for_the_programs_that_use_it(self):
        self.write("lib/include/engine.h", "void run();")
        self.write("lib/npu/run.c", '#include "engine.h"\nvoid run() { aclFinalize(); }')
        self.write("lib/gpu/run.c", '#include "engine.h"\n#include <vulkan/vulkan.h>')
        self.write("app/main.c", '#include "engine.h"\n#include <png.h>\nint main() {}')
        self.assertEqual(self.scan(".").verdict, "pass")
        self.write("common/log.h", "")
        self.write("one/main.c", '#include "log.h"\n' + MAIN % "")
        self.write("two/main.c", '#include "log.h"\n#include <png.h>\nint main() {}')
        self.assertEqual([gap[:2] for gap in self.scan(".").gaps], [("./two/main.c", 2)])

    def test_a_chain_of_headers(self):
        for number in range(300):
            self.write(f"app/h{number}.h", f'#include "h{number + 1}.h"\nvoid f() {{ RUN(Abs); }}')
        self.write("app/h300.h", RUN)
        self.write("app/main.c", '#include "h0.h"\n' + MAIN % "")
        report = self.scan("app")
        self.assertEqual((report.verdict, len(report.places("aclnnAbs"))), ("pass", 300))

    def test_a_project_that_holds_acl_is_no_install(self):
        for name in ("include/acl/acl.h", "lib64/libascendcl.so"):
            self.write(f"app/{name}", "")
        self.write("app/code/main.c", MAIN % "acldvppMalloc(1);")
        self.assertEqual(self.scan("app").places("acldvppMalloc"), [("app/code/main.c", 1)])
        self.write("app/bin/aclshim", "")
        self.write("app/CMakeLists.txt", "")
        self.assertEqual(self.scan("app").places("acldvppMalloc"), [("app/code/main.c", 1)])

    def test_a_prototype_finds_a_function_in_a_library(self):
        self.write("app/main.c", "int aclnnMine(int x);\n" + MAIN % "aclnnMine(1);")
        self.write("lib/mine.c", "int aclnnMine(int x) { return 0; }")
        self.assertEqual([self.scan(path).verdict for path in ("app", ".")], ["fail", "pass"])

    def test_included_code_is_scanned_wherever_it_lies(self):
        self.write("all/app/main.c", '#include "model.h"\n' + MAIN % "")
        self.write("all/include/model.h", "void run(void);")
        self.write("all/src/model.c", "void run(void) { acldvppMalloc(1); }")
        self.assertEqual(self.scan("all/app").places("acldvppMalloc"), [("all/src/model.c", 1)])
        self.write("py/tools/__init__.py", "")
        self.write("py/tools/device.py", "import acl")
        report = self.scan(self.write("py/main.py", "from tools import (\n  device,\n)"))
        self.assertEqual(report.places("acl"), [("py/tools/device.py", 1)])


if __name__ == "__main__":
    unittest.main()
