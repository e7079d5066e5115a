"""What counts as a use in C, C++ and Python."""

import csv
import unittest

from harness import ROOT, ScanTest


def table(name):
    with (ROOT / "api" / name).open(encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


class Catalogue(ScanTest):
    def test_every_row_of_the_tables_has_its_status(self):
        limits = {
            name: row["limit"] for row in table("limits.tsv") for name in row["names"].split()
        }
        expected = {
            row["name"]: "missing" if row.get("implemented") == "no" else "supported"
            for row in table("functions.tsv") + table("../generated/operators.tsv")
        } | dict.fromkeys(limits, "limited")
        report = self.scan_source("".join(f"{name}(x);\n" for name in expected))
        self.assertEqual(report.statuses, expected)
        self.assertEqual({name: report.entries[name]["reason"] for name in limits}, limits)

    def test_missing_says_whether_it_links(self):
        report = self.scan_source("aclrtSetGroup(1); aclrtNovel(1); aclmdlRINovel(1);")
        self.assertIn("207000", report.entries["aclrtSetGroup"]["reason"])
        self.assertIn("will not compile or link", report.entries["aclrtNovel"]["reason"])
        self.assertEqual(set(report.statuses.values()), {"missing"})

    def test_two_phases_are_one_entry(self):
        report = self.scan_source("aclnnAddGetWorkspaceSize(a);\naclnnAdd(b);")
        self.assertEqual(report.lines, {"aclnnAdd": [1, 2]})

    def test_out_of_scope(self):
        names = "acldvppResizeGetWorkspaceSize hi_mpi_sys_init HcclAllReduce"
        names = [*names.split(), "aclfvSearch", "atb::Plan", "ge::Graph"]
        self.write("app/a.cpp", "".join(f"{name}(x);" for name in names))
        self.write("app/resnet.OM", b"\0\1")
        self.assertEqual(self.scan("app").statuses, dict.fromkeys([*names, ".om"], "out_of_scope"))

    def test_ascend_c_is_judged_by_name(self):
        report = self.scan_source(
            """#include "kernel_operator.h"
            #include "lib/matmul_intf.h"
            using namespace AscendC;
            struct Own { __aicore__ void SoftMax(int x) { SoftMax(x); other.Brcb(); } };
            __aicore__ void k() {
              AscendC::DataCopy(a, b, 8);
              AscendC::NeverHeardOf();
              TPipe pipe;
              Adds<float>(a, b, 1, 8);
              int Transpose = 0;
              matmul::Matmul<A, B, C> product;
              SyncAll();
            }"""
        )
        supported = ["__aicore__", "AscendC::DataCopy", "AscendC::TPipe", "AscendC::Adds"]
        missing = ["AscendC::NeverHeardOf", "AscendC::matmul", "AscendC::SyncAll"]
        self.assertEqual(
            report.statuses,
            dict.fromkeys(supported, "supported")
            | dict.fromkeys([*missing, "lib/matmul_intf.h"], "missing"),
        )

    def test_unlisted_ascend_c_needs_no_namespace(self):
        self.write("app/tiling.h", "struct Tiling { int Rows() const; };\nconst int TILE = 8;")
        self.write(
            "app/kernel.cpp",
            """#include "kernel_operator.h"
            #include "tiling.h"
            #define STEP(x) Interleave(x)
            using namespace AscendC;
            namespace mine {
            template <typename T, int DEPTH> class Kernel {
              TBufPool<TPosition::LCM> pool;
              __aicore__ inline void Run(Tiling tiling) {
                Buffers<2> buffers(pipe);
                Add(a, b, c, TILE * DEPTH * tiling.Rows()); PipeBarrier<PIPE_ALL>();
                Sort<T, true>(a, b); a.SetL2CacheHint(); Run(tiling); STEP(a);
                sbitset0(word, ONE_BLK_SIZE);
              }
            };
            }
            void Host() { FILE* file = OpenLog(); }""",
        )
        report = self.scan("app")
        missing = {name for name, status in report.statuses.items() if status == "missing"}
        names = ["TBufPool", "LCM", "Sort", "SetL2CacheHint", "Interleave"]
        self.assertEqual(missing, {f"AscendC::{name}" for name in names})
        self.assertEqual([why.split()[0] for *_, why in report.gaps], ["ONE_BLK_SIZE", "sbitset0"])

    def test_ascend_c_names_count_only_in_its_files(self):
        self.write("app/host.cpp", "void Mmad() {} void f() { aclInit(0); SyncAll(); }")
        self.write("app/kernel.cpp", "__aicore__ void k() { Mmad(); }")
        self.assertEqual(
            self.scan("app").statuses,
            {"aclInit": "limited", "__aicore__": "supported", "AscendC::Mmad": "missing"},
        )

    def test_headers_that_stop_the_build(self):
        self.write("app/include/aclnn_helpers.h", "")
        self.write(
            "app/src/a.c",
            """#include <acl/acl.h>
            #include "acl_rt.h"
            #include <aclnnop/aclnn_novel.h>
            #  include "hccl/hccl.h"
            #include <acl/libacl.h>
            #include <sys/acl.h>
            #include "aclnn_helpers.h"
            #if __has_include(<aclnnop/aclnn_newer.h>)
            #include <aclnnop/aclnn_newer.h>
            #endif""",
        )
        self.assertEqual(self.scan("app").lines, {"aclnnop/aclnn_novel.h": [3], "hccl/hccl.h": [4]})


class Names(ScanTest):
    def test_own_names_are_not_uses(self):
        self.write(
            "app/a.cpp",
            """typedef int (*aclrtMyFn)(int);
            enum Mode { aclnnFast, aclnnSlow };
            struct aclnnWrapper { aclnnWrapper(int x) : x(x) {} };
            aclError aclrtNeverCalled(aclrtStream stream);
            aclTensor* aclCreateTensor(const int64_t* dims);
            void f(aclTensorDesc* desc, std::vector<aclnnWrapper> all) {
              aclError aclRet = aclError(0);
              aclnnWrapper aclThing(1, 2);
              auto aclRun = [] {};
              aclRun(); aclnn_add(aclRet, ACL_FLOAT, aclnnFast); acl_get_file(p, 0);
              aclnnMine(1); aclnnWrapper(2); x.aclStart(); x->aclnnGo(); aclLater();
              g(sizeof(aclnnWrapper), (aclrtMyFn)1, aclrtMyFn(p), aclDataType::ACL_FLOAT);
            }""",
        )
        self.write(
            "app/b.cpp",
            "aclnnStatus aclnnMine(int) { return 0; }\nauto aclLater() -> int { return 0; }",
        )
        self.assertEqual(self.scan("app").names, set())

    def test_types_and_constants_that_are_lacking(self):
        report = self.scan_source(
            """void f(const aclfvFeatureInfo* desc, std::vector<aclrtA> all, HcclComm comm) {
              static aclrtB b = (aclrtC)1;
              g(sizeof(aclrtD), static_cast<aclrtE>(1), new aclrtF, (aclrtG*)p);
              using Mine = aclrtH;
              typedef struct aclrtI* Handle;
              enum { kFirst = ACL_A };
              if (flags & ACL_B || x > ACL_C) return ACLNN_D;
              switch (k) { case ACL_E: h(ACL_FLOAT, aclDataType::ACL_F, ACL_MDL_PRIORITY_INT32); }
            }
            #define FORMAT(name) ACL_FORMAT_##name
            aclFormat formats[] = {FORMAT(ND), FORMAT(NOVEL)};"""
        )
        types = [f"aclrt{letter}" for letter in "ABCDEFGHI"]
        constants = ["ACL_A", "ACL_B", "ACL_C", "ACLNN_D", "ACL_E", "ACL_F", "ACL_FORMAT_NOVEL"]
        self.assertEqual(
            {name: (entry["kind"], entry["status"]) for name, entry in report.entries.items()},
            dict.fromkeys(types, ("type", "missing"))
            | dict.fromkeys(constants, ("constant", "missing"))
            | dict.fromkeys(["aclfvFeatureInfo", "HcclComm"], ("type", "out_of_scope")),
        )

    def test_own_types_and_constants(self):
        self.write(
            "app/own.h",
            """#define ACL_A 1
            #define ACL_CHECK(x) x
            enum aclMode : int { ACL_B, ACL_C = 2 };
            static const char* const ACL_D = "";
            constexpr int ACL_E{1}, aclCount = 2;
            extern int ACL_F[];
            typedef struct { int x; } aclPoint;
            using aclHandle = void*;
            template <typename aclT> aclT* make(size_t aclSize) { return g(aclSize * 2); }""",
        )
        self.write("app/CMakeLists.txt", "target_compile_definitions(app PRIVATE\n ACL_G=1)")
        self.write("app/Makefile", "FLAGS = -DACL_H")
        self.write(
            "app/src/a.cpp",
            """#include "own.h"
            void f(aclMode mode, aclPoint* p, aclHandle h) {
              ACL_CHECK(aclrtFree(g(ACL_A, ACL_B, ACL_C, ACL_D, ACL_E, ACL_F, ACL_G, ACL_H)));
            #ifdef ACL_NEWER
              g(ACL_NEWER, ACL_TYPE_ACCESS, aclCount * 2, p->ACL_MEMBER);
            #endif
            }""",
        )
        report = self.scan("app")
        self.assertEqual((report.names, report.verdict), ({"aclrtFree"}, "pass"))

    def test_uses_in_every_position(self):
        uses = [
            "return aclrtA(x);",
            "if (a) b(); else aclrtB(x);",
            "n = a * aclrtC(x);",
            "int v[] = {n * aclrtD()};",
            "ok && aclrtE();",
            "std::cout << aclrtF();",
            "::aclrtG();",
            "auto p = &aclrtH;",
            "run(aclnnI, x);",
            "if (aclrtJ(x)) {}",
            "switch (k) { case 1: aclrtK(); }",
            "UNLOCK\naclrtL(x);",
            "Owner<aclTensor, aclDestroyTensor> t;",
            "y = c ? aclrtM(1) : n * aclrtN();",
            "decltype(aclrtO)* pointer;",
        ]
        expected = {f"aclrt{letter}" for letter in "ABCDEFGHJKLMNO"} | {
            "aclnnI",
            "aclDestroyTensor",
        }
        self.assertEqual(self.scan_source("void f() {" + "\n".join(uses) + "}").names, expected)

    def test_a_mock_hides_no_use_elsewhere(self):
        self.write("app/mock.c", "int aclrtSetGroup(int id) { return 0; }")
        self.write("app/main.c", "int main() { aclrtSetGroup(1); }")
        self.assertEqual(self.scan("app").places("aclrtSetGroup"), [("app/main.c", 1)])

    def test_a_mock_hides_nothing_that_is_out_of_scope(self):
        self.write("app/mock.c", "int acldvppMalloc(int id) { return 0; }")
        self.write("app/main.c", "int main() { acldvppMalloc(1); }")
        self.assertEqual(self.scan("app").places("acldvppMalloc"), [("app/main.c", 1)])

    def test_a_stub_in_one_branch_hides_no_call(self):
        for name in ("acldvppMalloc", "aclrtSetGroup", "aclnnNovel"):
            for stub in (f"#define {name}(x) 0", f"int {name}(int x) {{ return 0; }}"):
                for start, lines in [
                    ("#ifdef NO_NPU", {name: [5]}),
                    ("#ifdef NPU\n#else", {name: [5]}),
                    ("#ifndef GUARD\n#define GUARD", {}),
                    ("#if 0\n#else", {}),
                ]:
                    with self.subTest(start=start, stub=stub):
                        head = start if "\n" in start else start + "\n"
                        text = f"{head}\n{stub}\n#endif\nvoid f() {{ {name}(1); }}"
                        self.assertEqual(self.scan_source(text).lines, lines)

    def test_a_wrapper_of_the_same_name_hides_no_call(self):
        report = self.scan_source(
            """struct Api { int aclrtSetGroup(int id) { return ::aclrtSetGroup(id); } };
            namespace my { void aclfvRelease(int id) { ::aclfvRelease(id); } }
            void aclnnMine() { my::aclfvRelease(1); }
            void f() { ::aclnnMine(); }"""
        )
        self.assertEqual(report.lines, {"aclrtSetGroup": [1], "aclfvRelease": [2]})

    def test_functions_that_are_only_passed(self):
        report = self.scan_source(
            """void f(aclrtStream aclrtMine) {
              std::shared_ptr<void> image(p, acldvppFree);
              std::for_each(a, b, HcclCommDestroy);
              Call table[] = {aclfvRelease, (void*)aclrtNovel};
              retry(hi_mpi_sys_init);
              g(aclrtMine, aclrtMember_, aclRet, sizeof(aclrtEvent));
              return (aclDataType)1;
            }"""
        )
        names = {"acldvppFree", "HcclCommDestroy", "aclfvRelease", "aclrtNovel", "hi_mpi_sys_init"}
        self.assertEqual(report.names, names)

    def test_strings_count_only_as_lookups(self):
        logs = 'printf("aclrtA failed"); LOG("%s", "aclrtB"); std::cerr << "aclrtC";\n'
        listed = 'const char* names[] = {"aclnnListed"};\n'
        self.assertEqual(self.scan_source(logs + listed).names, set())
        lookup = 'void* aclnnFound = dlsym(h, "aclnn" "Found");'
        report = self.scan_source(logs + listed + lookup)
        self.assertEqual((report.names, report.gaps), ({"aclnnListed", "aclnnFound"}, []))

    def test_names_built_at_run_time_are_gaps(self):
        report = self.scan_source('auto name = "aclnn" + op;\ndlsym(h, name.c_str());')
        self.assertEqual([line for _, line, _ in report.gaps], [1, 2])

    def test_python_imports(self):
        source = '''# import acl
"""
import torch_npu
"""
from . import acl
from os import acl
import os, acl.rt as rt
try: from torch_npu.contrib import x
'''
        self.assertEqual(
            self.scan(self.write("a.py", source)).lines, {"acl": [7], "torch_npu": [8]}
        )
        self.write("acl.py", "")
        self.assertEqual(self.scan("a.py").names, {"torch_npu"})

    def test_the_backend_hccl_fails(self):
        for backend in ("hccl", "cpu:gloo,npu:hccl"):
            self.write("a.py", f"import torch_npu\ninit_process_group(backend='{backend}')")
            self.assertEqual(self.scan("a.py").verdict, "fail")

    def test_symbols_that_only_link_are_missing(self):
        report = self.scan(self.write("a.c", "int main() { rtKernelLaunch(); rtOwn(); }"))
        self.assertEqual((report.verdict, report.names), ("fail", {"rtKernelLaunch"}))


class Text(ScanTest):
    # In GBK, this character's second byte is a backslash.
    SOURCE = '#define F(x) \\\n aclnn##x()\n// é乗\nF(Add); puts("乗"); aclFinalize();\n'
    USES = {"aclnnAdd": [4], "aclFinalize": [4]}

    def test_comments_literals_and_continuations(self):
        report = self.scan_source(
            r"""/* aclrtNo(); */ // aclrtNo(); \
            aclrtNo();
            s = R"x(" aclrtNo(); )" /*
            )x"; aclrtA();
            n = 1'000; aclrtB(); c = '"'; aclrtC(); t = "\" aclrtNo() //"; aclrtD();
            aclrt\
E();
            #error don't aclrtNo()
            /*/ aclrtNo(); */ aclrtF();"""
        )
        lines = {"aclrtA": 4, "aclrtB": 5, "aclrtC": 5, "aclrtD": 5, "aclrtE": 6, "aclrtF": 9}
        self.assertEqual(report.lines, {name: [line] for name, line in lines.items()})

    def test_only_constant_conditions_drop_code(self):
        report = self.scan_source(
            """#if 0
            #if X
            #else
            aclrtNo();
            #endif
            #elif Y
            aclrtA();
            #else
            aclrtB();
            #endif
            #if (1)
            aclrtC();
            #else
            #include <acl/acl_no.h>
            #endif
            #if 0 && X || Y
            aclrtD();
            #endif"""
        )
        self.assertEqual(report.names, {"aclrtA", "aclrtB", "aclrtC", "aclrtD"})

    def test_encodings_and_line_ends(self):
        forms = [(name, "\n") for name in ("utf-8-sig", "utf-16", "utf-32")]
        for encoding, line_end in [*forms, ("utf-8", "\r\n"), ("utf-8", "\r")]:
            with self.subTest(encoding=encoding, line_end=line_end):
                report = self.scan_source(self.SOURCE.replace("\n", line_end).encode(encoding))
                self.assertEqual((report.lines, report.verdict), (self.USES, "pass"))

    def test_a_named_encoding(self):
        for encoding in ("gbk", "utf-16le"):
            report = self.scan(
                "--encoding", encoding, self.write("a.c", self.SOURCE.encode(encoding))
            )
            self.assertEqual((report.lines, report.verdict), (self.USES, "pass"))
        result = self.run_scan("--encoding", "novel", "a.c")
        self.assertEqual(result.returncode, 2)
        self.assertIn("unknown encoding", result.stderr)

    def test_bad_bytes_in_a_comment_or_a_string_get_a_note(self):
        for encoding, words in (("gbk", "释放"), ("latin-1", "café")):
            source = f'\n// {words}\nputs("{words}"); aclFinalize();'
            report = self.scan_source(source.encode(encoding))
            self.assertEqual((report.lines, report.verdict), ({"aclFinalize": [3]}, "pass"))
            [note] = report.data["skipped"]
            self.assertEqual(note["line"], 2)
            self.assertRegex(note["reason"], "not valid UTF-8.*--encoding")

    def test_bad_bytes_that_may_hide_code_are_no_pass(self):
        for name, source in [
            ("a.c", "// 乗\naclrtNovel();".encode("gbk")),
            ("a.py", 'x = "乗"; import acl\n'.encode("gbk")),
            ("a.c", "aclrtNovel();".encode("cp500")),
            ("a.py", "import acl".encode("cp500")),
        ]:
            report = self.scan(self.write(name, source))
            self.assertEqual(report.verdict, "incomplete")
            self.assertRegex(report.gaps[0][2], "not valid UTF-8.*--encoding")


if __name__ == "__main__":
    unittest.main()
