"""Names that macros put together."""

import unittest

from harness import ScanTest

RUN = "#define RUN(op, ...) aclnn##op##GetWorkspaceSize(__VA_ARGS__); aclnn##op(w)\n"
CAT = "#define CAT_(a, b) a##b\n#define CAT(a, b) CAT_(a, b)\n"


class Macros(ScanTest):
    def test_nested_across_files(self):
        self.write("app/z/run.h", RUN)
        self.write("app/y/unary.h", "#define UNARY(op) CHECK(RUN(op, x, y))")
        self.write("app/a.cpp", "UNARY(Abs);\nRUN(\nNovel, f(a, b), c);")
        report = self.scan("app")
        self.assertEqual(report.places("aclnnAbs"), [("app/a.cpp", 1)])
        self.assertEqual((report.lines, report.gaps), ({"aclnnAbs": [1], "aclnnNovel": [3]}, []))

    def test_one_file_reads_the_headers_beside_it(self):
        self.write("run.h", RUN + "inline void aclMine() { aclrtInHeader(); }")
        report = self.scan_source('#include "run.h"\nRUN(Add, x); aclMine();')
        self.assertEqual(report.lines, {"aclnnAdd": [2], "aclrtInHeader": [2]})

    def test_arguments_expand_as_in_a_compiler(self):
        report = self.scan_source(
            RUN
            + CAT
            + """#define OP Mul
            #define ALIAS RUN
            #define INPLACE(prefix, op) aclnn##prefix##op(x)
            #define CALL(f, args...) f(0, ##args)
            CAT(aclnn, OP)(x); ALIAS(Sub, x); INPLACE(, Cos); INPLACE(Inplace, Sin);
            CALL(aclrtNovel); CALL(aclrtOther, 1, aclrtInner());"""
        )
        expected = "aclnnMul aclnnSub aclnnCos aclnnInplaceSin aclrtNovel aclrtOther aclrtInner"
        self.assertEqual((report.names, report.gaps), (set(expected.split()), []))

    def test_every_definition_is_tried(self):
        report = self.scan_source(
            CAT + "#if A\n#define OP Add\n#else\n#define OP Novel\n#endif\nCAT(aclnn, OP)(x);"
        )
        self.assertEqual(report.names, {"aclnnAdd", "aclnnNovel"})

    def test_lists_of_operators(self):
        self.write("app/ops.def", "X(Abs)\nX(Neg)")
        self.write("app/a.c", '#define X(op) aclnn##op(w);\n#include "ops.def"\n#undef X\nX(No)')
        self.write("app/b.c", RUN + "#define OPS(F) F(Exp); F(Log);\nOPS(RUN) X(Private)")
        expected = {"aclnnAbs": [1], "aclnnNeg": [2], "aclnnExp": [3], "aclnnLog": [3]}
        self.assertEqual(self.scan("app").lines, expected)

    def test_stringified_lookups(self):
        report = self.scan_source(
            """#define EXEC(api, ...) GetOpApiFuncAddr(#api "GetWorkspaceSize")
            #define FIND(op) dlsym(h, "aclnn" #op)
            #define CHECK(name) printf("%s failed", #name)
            EXEC(aclnnNovel, x);
            FIND(Add); CHECK(aclrtNo);"""
        )
        self.assertEqual((report.lines, report.gaps), ({"aclnnNovel": [4], "aclnnAdd": [5]}, []))

    def test_a_name_in_a_body_is_reported_there_once(self):
        report = self.scan_source("#define WHY() aclGetRecentErrMsg()\nWHY();\nWHY();")
        self.assertEqual(report.lines, {"aclGetRecentErrMsg": [1]})

    def test_functions_that_a_macro_defines_are_own(self):
        report = self.scan_source("#define DEF(op) int aclnn##op() {}\nDEF(Mine)\naclnnMine();")
        self.assertEqual(report.names, set())

    def test_says_what_it_cannot_follow(self):
        doubling = "".join(f"#define D{n + 1} D{n} D{n}\n" for n in range(40))
        cases = {
            "add its header": "CALL_ACLNN_OP(ctx, Add);",
            "pasted from a macro that was not found": CAT + "CAT(aclnn, FROM_BUILD)(x);",
            "takes 2 arguments": "#define ONE(op) aclnn##op()\nONE(Add); ONE(a, b);",
            "64 definitions": "#define F() aclInit()\n" * 65 + "F()",
            "too large": "#define D0 aclInit\n" + doubling + "D40",
            "deep": "#define F(x) x\n" + "F(" * 250 + "aclInit" + ")" * 250,
        }
        for reason, source in cases.items():
            with self.subTest(reason):
                [(_, _, found)] = self.scan_source(source).gaps
                self.assertIn(reason, found)

    def test_a_macro_that_builds_names_needs_its_users(self):
        [(_, _, reason)] = self.scan(self.write("app/run.h", RUN)).gaps
        self.assertIn("no use of it", reason)
        self.write("app/a.c", '#include "run.h"\nint main() { aclFinalize(); }')
        self.assertEqual(self.scan("app").verdict, "pass")

    def test_a_default_hides_no_definition_in_a_header(self):
        self.write("run.h", RUN)
        source = '#include "run.h"\n#ifndef RUN\n#define RUN(op, ...)\n#endif\nRUN(Novel, x);'
        self.assertEqual(self.scan_source(source).names, {"aclnnNovel"})

    def test_recursion_ends(self):
        report = self.scan_source("#define A(x) B(x) aclnn##x()\n#define B(x) A(x)\nB(Add)")
        self.assertEqual((report.names, report.gaps), ({"aclnnAdd"}, []))


if __name__ == "__main__":
    unittest.main()
