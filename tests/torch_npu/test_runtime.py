"""What torch_npu asks of the runtime, and what a user sees of the parts that are missing."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch
import torch.nn.functional as F
import torch_npu
from harness import NpuTest, complaints, unexpected
from torch.utils.data import DataLoader, TensorDataset


def run_program(code, *launcher, **environment):
    command = [*launcher, sys.executable, "-c", f"import torch, torch_npu\n{code}"]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=300
    )


class NewProcess(unittest.TestCase):
    def assert_prints(self, expected, code, *launcher, **environment):
        result = run_program(code, *launcher, **environment)
        self.assertEqual(unexpected(result.stderr.splitlines()), [], result.stderr)
        self.assertEqual((result.returncode, result.stdout), (0, expected))

    def test_a_start_is_silent_under_aclshim_run(self):
        code = "print(torch.ones(3).npu().add(1).tolist())"
        self.assert_prints("[2.0, 2.0, 2.0]\n", code, "aclshim", "run", "--", LD_LIBRARY_PATH="")

    def test_expandable_segments_grow_and_shrink(self):
        code = """
parts = [torch.full((6 << 20,), float(i), device="npu") for i in range(3)]
print([each[-1].item() for each in parts])
print({each["is_expandable"] for each in torch.npu.memory_snapshot()})
before = torch.npu.memory_reserved()
del parts[1:]
torch.npu.empty_cache()
print(torch.npu.memory_reserved() < before, torch.full((12 << 20,), 5.0, device="npu")[-1].item())
"""
        expected = "[0.0, 1.0, 2.0]\n{True}\nTrue 5.0\n"
        self.assert_prints(expected, code, PYTORCH_NPU_ALLOC_CONF="expandable_segments:True")

    def test_a_missing_operator_is_an_error(self):
        result = run_program("x = torch.ones(1, 4).npu(); print(torch_npu.npu_iou(x, x).tolist())")
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(result.stdout, "")
        self.assertIn("Iou", result.stderr)

    def test_counting_devices_settles_nothing(self):
        code = """
import os
print(torch.npu.device_count() > 0, flush=True)
os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "0"
if (child := os.fork()) != 0:
    os.waitpid(child, 0)
print(torch.ones(1).npu().add(1).item(), torch.npu.device_count())
"""
        self.assert_prints("True\n2.0 1\n2.0 1\n", code)

    def test_the_profiler_traces_the_steps_that_its_schedule_names(self):
        code = """
from torch_npu.profiler import profile, schedule, tensorboard_trace_handler
x, steps = torch.ones(8, 8).npu(), schedule(wait=1, warmup=1, active=2, repeat=1)
with profile(schedule=steps, on_trace_ready=tensorboard_trace_handler({!r}),
             record_shapes=True, profile_memory=True) as profiler:
    for _ in range(5):
        (x @ x).sum().item()
        profiler.step()
"""
        with tempfile.TemporaryDirectory() as folder:
            result = run_program(code.format(folder))
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertNotRegex(result.stderr, "(?i)not supported|failed")
            errors = [line for line in result.stdout.splitlines() if "ERROR" in line]
            self.assertEqual(
                [line for line in errors if "CANN Profiling data does" not in line], []
            )
            [trace] = Path(folder).glob("*/*/trace_view.json")
            names = [event["name"] for event in json.loads(trace.read_text())]
        steps = [name for name in names if name.startswith("ProfilerStep")]
        self.assertEqual(sorted(steps), ["ProfilerStep#2", "ProfilerStep#3"])
        self.assertEqual((names.count("aten::matmul"), names.count("Dequeue@aclnnMatmul")), (2, 2))


class Runtime(NpuTest):
    def test_a_fallback_to_the_cpu_is_noticed(self):
        with complaints() as found:
            torch.special.bessel_j0(torch.ones(3).npu())
        self.assertIn("fall back", " ".join(found))

    def test_a_symbol_that_only_links_refuses_by_name(self):
        with complaints() as found:
            code = ctypes.CDLL("libascendcl.so").rtKernelLaunch(None, 1, None, 0, None, None)
        self.assertEqual(code, 207000)
        self.assertIn("rtKernelLaunch is not supported", found[0])

    def test_generators_repeat_and_advance(self):
        generator = torch.Generator("npu").manual_seed(3)
        state = generator.get_state()
        first, second = (torch.randn(4096, device="npu", generator=generator) for _ in range(2))
        generator.set_state(state)
        again = torch.randn(4096, device="npu", generator=generator)
        self.assertEqual(first.tolist(), again.tolist())
        self.assertFalse(set(first.tolist()[:64]) & set(second.tolist()))
        self.assertAlmostEqual(first.mean().item(), 0, delta=0.07)
        self.assertAlmostEqual(first.std().item(), 1, delta=0.07)

    def test_pinned_memory_on_another_stream(self):
        values = torch.arange(1000.0).pin_memory()
        result = torch.empty(1000, pin_memory=True)
        self.assertTrue(values.is_pinned())
        with torch.npu.stream(torch.npu.Stream()):
            result.copy_(values.to("npu", non_blocking=True) * 2, non_blocking=True)
            done = torch.npu.current_stream().record_event()
        done.synchronize()
        self.assertEqual(result.tolist(), (values * 2).tolist())

    def test_two_devices(self):
        if torch.npu.device_count() < 2:
            self.skipTest("there is one device")
        values = torch.arange(4.0, device="npu:0").to("npu:1").requires_grad_()
        squares = values**2
        squares.sum().backward()
        self.assertEqual((squares.device.index, squares.tolist()), (1, [0, 1, 4, 9]))
        self.assertEqual(values.grad.to("npu:0").tolist(), [0, 2, 4, 6])

    def test_workers_of_a_data_loader(self):
        total = torch.zeros((), device="npu")
        rows = TensorDataset(torch.arange(100.0))
        for (batch,) in DataLoader(rows, 10, num_workers=1, pin_memory=True):
            self.assertTrue(batch.is_pinned())
            total += batch.to("npu", non_blocking=True).sum()
        self.assertEqual(total.item(), 4950)

    def test_membership_in_a_long_list(self):
        # As when Whisper suppresses tokens.
        words, listed = torch.arange(500), torch.randint(0, 500, (90,))
        found = torch.isin(words.npu(), listed.npu())
        self.assertEqual(found.tolist(), torch.isin(words, listed).tolist())

    def test_index_fill(self):
        values, index = torch.randn(3, 4), torch.tensor([2, 0])
        self.assert_close(
            values.npu().index_fill(1, index.npu(), 7), values.index_fill(1, index, 7)
        )

    def test_interpolation_by_a_fractional_factor(self):
        image = torch.randn(1, 2, 11, 13)
        for factor in (0.7, 1.5, 2.3, 4 / 3):
            expected = F.interpolate(image, scale_factor=factor)
            self.assert_close(F.interpolate(image.npu(), scale_factor=factor), expected, 0)


class Graphs(NpuTest):
    def test_a_replay_reads_new_inputs(self):
        layer, values = torch.nn.Linear(8, 4), torch.zeros(2, 8, device="npu")
        weight, bias = layer.weight.detach().npu(), layer.bias.detach().npu()
        graph = torch.npu.NPUGraph()
        with torch.npu.graph(graph):
            result = F.linear(values, weight, bias).relu()
        for new in torch.randn(2, 2, 8):
            values.copy_(new)
            graph.replay()
            self.assert_close(result, layer(new).relu().detach())

    def test_an_update_gives_attention_more_keys(self):
        # A GPU splits 300 keys, and then needs more workspace than for 5.
        query, key, value = (torch.randn(1, 2, count, 16).half() for count in (1, 300, 300))
        inputs = [each.npu() for each in (query, key, value)]
        options = dict(num_heads=2, input_layout="BNSD", scale=0.25, actual_seq_lengths_kv=[5])
        graph = torch.npu.NPUGraph()
        with torch.npu.graph(graph, auto_dispatch_capture=True):
            result, _ = torch_npu.npu_fused_infer_attention_score(*inputs, **options)
        for count in (300, 9):
            graph.update(cpu_update_input=[{"actual_seq_lengths_kv": [count]}])
            graph.replay()
            seen = [each[:, :, :count].float() for each in (query, key, value)]
            self.assert_close(result.float(), F.scaled_dot_product_attention(*seen), 2e-3)


if __name__ == "__main__":
    unittest.main()
