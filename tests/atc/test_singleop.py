"""--singleop. The tests of aclop cover the operators themselves."""

import json
import unittest

import harness
import numpy as np
from cases import Case


def tensor(shape, kind="float", **more):
    return {"format": "ND", "shape": shape, "type": kind, **more}


def entry(op, inputs, output, **more):
    return {"op": op, "input_desc": inputs, "output_desc": [output], **more}


INTS = tensor([8, 16], "int32")
ADD = entry("Add", [INTS, INTS], INTS)


class SingleOperators(Case):
    def prepare(self, content):
        path = self.file("ops.json", content if isinstance(content, str) else json.dumps(content))
        return lambda: harness.atc(f"--singleop={path}", f"--output={self.folder}/new/models")

    def test_each_entry_is_a_file_that_runs(self):
        axis = tensor([1], "int32", is_const=True, const_value=[1])
        flags = [{"name": f"adj_x{i}", "type": "bool", "value": i == 2} for i in (1, 2)]
        free = tensor([-1, 2], shape_range=[[1, 5]], name="x", param_type="required")
        paths = self.prepare([
            ADD,
            entry("ArgMaxV2", [tensor([2, 5]), axis], tensor([2], "int32")),
            entry("BatchMatMul", [tensor([1, 2, 3])] * 2, tensor([1, 2, 2]), attr=flags),
            entry("Add", [free, free], free),
        ])()  # fmt: skip
        self.assertEqual(sorted((self.folder / "new/models").iterdir()), paths)
        self.assertEqual(paths[0].name, "0_Add_3_2_8_16_3_2_8_16_3_2_8_16.om")
        add, _, product, varying = map(harness.Model, paths)
        ints, x = np.arange(128, dtype=np.int32).reshape(8, 16), self.normal(1, 2, 3)
        self.assert_close(add.run([ints, ints])[0], 2 * ints)
        self.assert_close(product.run([x, x])[0], x @ x[0].T)
        self.assert_close(varying.run([x[0].T, x[0].T])[0], 2 * x[0].T)

    def test_every_mistake_is_listed_and_nothing_is_written(self):
        wrong = [
            ADD,
            {**ADD, "op": "AddCustom"},
            entry("Add", [tensor([2]), tensor([3])], tensor([3])),
            entry("Add", [tensor([2], "real"), tensor("2")], tensor([-1], shape_range=[[3, 2]])),
            {**ADD, "attrs": [], "attr": [{"name": "n", "type": "int", "value": 1.5}]},
        ]
        self.assert_refuses(
            self.prepare(wrong),
            "AddCustom",
            "entry 2",
            'entry 3, input_desc 0: type is "real"',
            'entry 3, input_desc 1: shape is "2"',
            "entry 3, output_desc 0: shape_range",
            "entry 4: 'attrs' is not a key",
            "entry 4, attr 0: value is 1.5",
        )

    def test_files_that_are_no_list(self):
        for content, problem in (
            ("[{,", "line 1"),
            (ADD, "a list"),
            ([], "a list"),
            ([3], "a list"),
        ):
            self.assert_refuses(self.prepare(content), problem)


if __name__ == "__main__":
    unittest.main()
