"""Programs that use PyTorch on `npu`."""

import unittest

from harness import ScanTest


class PyTorch(ScanTest):
    def scan_python(self, text):
        return self.scan(self.write("a.py", text))

    def lacking(self, report):
        lacks = ("missing", "out_of_scope")
        return {name: report.lines[name] for name in report.names if report.statuses[name] in lacks}

    def test_a_plain_program_passes(self):
        report = self.scan_python("""import torch
model = torch.nn.Linear(2, 2).to("npu:0")
torch.npu.synchronize()
torch.ops.npu.npu_rms_norm(x.npu(), gamma)
torch.compile(model, dynamic=f(backend=1), backend="aot_eager")
torch.distributed.init_process_group("gloo")
""")
        self.assertEqual(report.verdict, "pass")
        self.assertEqual(
            report.statuses,
            {
                "torch_npu": "limited",
                "torch.npu.synchronize": "supported",
                "torch_npu.npu_rms_norm": "supported",
                "torch.compile(aot_eager)": "supported",
            },
        )

    def test_what_is_lacking_under_any_name(self):
        report = self.scan_python("""import torch as t, torch_npu as tn
from torch_npu import npu_mla_prolog as prolog
from torch_npu import *
tn.npu_yolo_boxes_encode.out(x)
npu_mm_all_reduce_base(x)
tn.npu.stress_detect(); tn._npu_paged_attention(x)
@t.compile
def f(x): return x.untyped_storage()._share_npu_()
t.compile(f, backend="npu")
import triton.language as tl
""")
        self.assertEqual(
            self.lacking(report),
            {
                "torch_npu.npu_mla_prolog": [2],
                "torch_npu.npu_yolo_boxes_encode": [4],
                "torch_npu.npu_mm_all_reduce_base": [5],
                "torch.npu.stress_detect": [6],
                "torch_npu._npu_paged_attention": [6],
                "torch.compile(inductor)": [7],
                "torch.Tensor._share_npu_": [8],
                "torch.compile(npu)": [9],
                "triton": [10],
            },
        )

    def test_what_cannot_be_judged_is_no_pass(self):
        for code, reason in [
            ("getattr(torch_npu, name)(x)", "chosen at run time"),
            ("ops = torch_npu", "passed on or renamed"),
            ("ops = torch.ops.npu", "passed on or renamed"),
            ("torch_npu.newer_call(x)", "does not know torch_npu.newer_call"),
            ("torch.compile(f, backend=chosen)", "only at run time"),
            ("torch.compile(f, **options)", "only at run time"),
            ("torch.distributed.init_process_group('nccl')", "HCCL"),
        ]:
            with self.subTest(code):
                report = self.scan_python(f"import torch, torch_npu\n{code}")
                [(_, line, text)] = report.gaps
                self.assertEqual((report.verdict, line), ("incomplete", 2))
                self.assertIn(reason, text)

    def test_pytorch_counts_only_in_a_program_that_uses_npu(self):
        self.write("app/model.py", "import torch\nmodel = torch.compile(net)")
        self.write("app/export.py", "import torch, acl\nmodel = torch.compile(net)")
        self.write("app/main.py", "import model\nmodel.model.npu()")
        report = self.scan("app")
        self.assertEqual(report.places("torch.compile(inductor)"), [("app/model.py", 2)])
        self.assertEqual((self.scan("app/export.py").verdict, report.gaps), ("pass", []))


if __name__ == "__main__":
    unittest.main()
