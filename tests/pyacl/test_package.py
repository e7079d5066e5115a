"""The package as a whole: its names, its import and its generator."""

import importlib.metadata
import inspect
import re
import sys
import unittest

import acl
from support import HERE, MODULES, functions_of, run_python

sys.path.append(str(HERE.parents[1] / "api"))

from generators.api_tables import read_table  # noqa: E402
from generators.pyacl_package import pyacl_files  # noqa: E402

FUNCTIONS = dict(each for module in (*MODULES, acl.aclnn) for each in functions_of(module))


class Names(unittest.TestCase):
    def test_real_programs_find_their_calls(self):
        for line in (HERE / "client_calls.txt").read_text().splitlines()[1:]:
            name, arguments, results = line.split()
            with self.subTest(name):
                signature = inspect.signature(FUNCTIONS[name])
                self.assertEqual(len(signature.parameters), int(arguments))
                returned = signature.return_annotation
                members = re.sub(r"\[[^][]*\]", "", returned.removeprefix("tuple[")[:-1])
                count = members.count(",") + 1 if returned.startswith("tuple[") else 1
                self.assertEqual(count, int(results), returned)

    def test_each_implemented_function_has_a_twin(self):
        documented = {re.match(r"\w*", each.__doc__ or "")[0] for each in FUNCTIONS.values()}
        rows = read_table("api/functions.tsv")
        self.assertLessEqual(
            {row["name"] for row in rows if row["implemented"] == "yes"}, documented
        )
        operators = {row["name"] for row in read_table("generated/operators.tsv")}
        self.assertEqual(set(acl.aclnn.OPERATORS), operators)

    def test_programs_probe_for_names(self):
        self.assertLessEqual({"bytes_to_ptr", "ptr_to_bytes"}, set(dir(acl.util)))
        for module in (*MODULES, acl.aclnn):
            with self.assertRaisesRegex(AttributeError, f"acl-shim lacks {module.__name__}.absent"):
                module.absent()

    def test_the_distribution_has_a_version(self):
        self.assertRegex(importlib.metadata.version("acl"), r"^\d+\.\d+\.\d+$")

    def test_importing_loads_little_and_starts_nothing(self):
        done = run_python(
            "import acl, sys; print(acl.rt.get_run_mode()[0], acl.rt.set_device(-1) != 0, "
            "{'numpy', 'typing', 'threading', 'acl.aclnn'} & set(sys.modules))",
            "-S",
        )
        self.assertEqual(done.stdout, "1 True set()\n", done.stderr)


class Generator(unittest.TestCase):
    def generate(self, parameters, returns="aclError"):
        row = {"name": "aclrtNewCall", "header": "acl/acl_rt.h", "implemented": "yes"}
        row |= {"returns": returns, "parameters": parameters}
        return dict(pyacl_files([row], [], lambda _: "runtime"))["python/acl/generated/rt.py"]

    def test_a_plain_row_needs_no_rule(self):
        text = self.generate("size_t* count, aclrtStream stream")
        self.assertIn("def new_call(stream: SupportsIndex | None, /) -> tuple[int, int]:", text)

    def test_a_row_that_it_cannot_bind_fails(self):
        for parameter in (
            *("void* bytes", "const int64_t* dims", "char* text", "aclrtCallback call"),
            *("aclrtUnknown value", "aclrtStream streams[]", "const char** texts", "..."),
        ):
            with self.subTest(parameter), self.assertRaisesRegex(SystemExit, "aclrtNewCall"):
                self.generate(parameter)
        with self.assertRaisesRegex(SystemExit, "the result of aclrtNewCall"):
            self.generate("void", "aclmdlIODims")


if __name__ == "__main__":
    unittest.main()
