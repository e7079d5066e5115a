"""Offline models, atc, aclop and aclblas."""

import unittest

from harness import ScanTest

MAIN = "int main() { return aclmdlExecute(id, in, out) + aclblasGemmEx(a); }"


class Offline(ScanTest):
    def verdict_with(self, name, contents):
        self.write("app/main.cpp", '#include "acl/ops/acl_cblas.h"\n' + MAIN)
        self.write(f"app/{name}", contents)
        return self.scan("app").verdict

    def test_only_our_own_models_load(self):
        for start, verdict in (b"ACLSHIMM\1", "pass"), (b"IMOD", "fail"), (b"", "fail"):
            self.assertEqual(self.verdict_with("net.om", start), verdict)

    def test_commands(self):
        for line, verdict in [
            ("atc --model=a.onnx --framework=5", "pass"),
            ("atc --singleop=add.json", "pass"),
            ("atc --framework=1 --model=$M", "fail"),
            ("atc --model=$M \\\n  --framework 1", "fail"),
            ("atc --framework=$F --model=a.air", "fail"),
            ("msame --model a.om", "fail"),
        ]:
            with self.subTest(line):
                self.assertEqual(self.verdict_with("run.sh", line), verdict)

    def test_atc_does_not_vouch_for_a_library_that_hides_acl(self):
        self.write("app/main.cpp", "#include <opencv2/dnn.hpp>\nint main() {}")
        self.write("app/run.sh", "atc --model=a.onnx")
        self.assertEqual(self.scan("app").verdict, "incomplete")

    def test_types_of_operators(self):
        run = "aclopExecuteV2(desc.opType.c_str(), 2);"
        for code, verdict in [
            ('aclopExecuteV2("Add", 2);', "pass"),
            ('aclopCompileAndExecute("AddDsl", 2);', "fail"),
            ('std::string opType = "Add"; if (n > 1) opType = words[1];' + run, "incomplete"),
            ('std::vector<std::string> opTypes{"Add", "AddDsl"};' + run, "incomplete"),
            ('aclopExecuteV2("Add" "Dsl", 2);', "incomplete"),
            ('aclopExecuteV2("Add", 2); ' + run, "incomplete"),
            ('std::string opType = "Add", op_type_2("AddDsl");' + run, "fail"),
            ('aclopExecuteV2("Add", 2);\n' + run, "incomplete"),
            ('auto op_type = "Conv"; aclopExecuteV2("Add", 2);', "pass"),
        ]:
            with self.subTest(code):
                self.assertEqual(self.scan_source(f"int main() {{ {code} }}").verdict, verdict)

    def test_the_variables_of_a_neighbour_do_not_count(self):
        self.write("all/a/main.cpp", 'int main() { auto opType = "Mine"; aclInit(opType); }')
        self.write("all/b/main.cpp", "int main(int n, char** words) { aclopExecute(words[1]); }")
        self.assertEqual(self.scan("all").verdict, "incomplete")


if __name__ == "__main__":
    unittest.main()
