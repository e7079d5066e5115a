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
    "module": ({"a.py": "import acl"}, {"acl.py": "x = 1"}),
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

    def test_a_prototype_finds_a_function_in_a_library(self):
        self.write("app/main.c", "int aclnnMine(int x);\n" + MAIN % "aclnnMine(1);")
        self.write("lib/mine.c", "int aclnnMine(int x) { return 0; }")
        self.assertEqual([self.scan(path).verdict for path in ("app", ".")], ["fail", "pass"])

    def test_included_code_is_scanned_wherever_it_lies(self):
        self.write("all/app/main.c", '#include "model.h"\n' + MAIN % "")
        self.write("all/include/model.h", "void run(void);")
        self.write("all/src/model.c", "void run(void) { aclmdlExecute(1); }")
        self.assertEqual(self.scan("all/app").places("aclmdlExecute"), [("all/src/model.c", 1)])
        self.write("py/tools/__init__.py", "")
        self.write("py/tools/device.py", "import acl")
        report = self.scan(self.write("py/main.py", "from tools import (\n  device,\n)"))
        self.assertEqual(report.places("acl"), [("py/tools/device.py", 1)])


if __name__ == "__main__":
    unittest.main()
