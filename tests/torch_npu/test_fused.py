"""Ascend's own operators, as vllm-ascend and training scripts call them."""

import itertools
import unittest

import torch
import torch.nn.functional as F
import torch_npu
from harness import NpuTest


def rotated(x, cos, sin):
    first, second = x.chunk(2, -1)
    return x * cos + torch.cat([-second, first], -1) * sin


def attention(query, key, value, hidden, scale, sink=None):
    """Of one sequence, as [tokens, heads, size]."""
    key, value = (each.repeat_interleave(query.size(1) // key.size(1), 1) for each in (key, value))
    scores = (torch.einsum("qnd,knd->nqk", query, key) * scale).masked_fill(hidden, -torch.inf)
    if sink is not None:
        scores = torch.cat([scores, sink[:, None, None].expand(-1, len(query), 1)], -1)
    return torch.einsum("nqk,knd->qnd", scores.softmax(-1)[..., : len(key)], value)


def triangle(queries, keys):
    return torch.ones(queries, keys).triu(keys - queries + 1).bool()


class Decoding(NpuTest):
    """Two sequences, each with two blocks of 16 slots. A third row of the step is padding."""

    table = torch.tensor([[3, 1], [0, 2]], dtype=torch.int32)

    def setUp(self):
        super().setUp()
        self.angles = torch.rand(32, 16).half()
        self.caches = [torch.randn(4, 16, 1, 16).half() for _ in range(2)]
        self.device_caches = [each.npu() for each in self.caches]
        self.device_angles, self.device_table = self.angles.npu(), self.table.npu()

    def inputs(self, lengths):
        positions = torch.tensor([*lengths, 1]) - 1
        slots = [self.table[i, at // 16] * 16 + at % 16 for i, at in enumerate(positions[:2])]
        tokens = [torch.randn(3, heads * 16).half() for heads in (2, 1, 1)]
        return positions, torch.tensor([*slots, -1], dtype=torch.int32), *tokens

    def step(self, lengths, positions, slots, query, key, value):
        query, key = torch_npu.npu_mrope(positions, query, key, self.device_angles, 16)
        torch_npu.npu_scatter_pa_kv_cache(
            key[:, None], value[:, None], *self.device_caches, slots, cache_mode="Norm"
        )
        return torch_npu.npu_fused_infer_attention_score(
            query.view(3, 2, 16)[:2],
            *(each.flatten(2) for each in self.device_caches),
            block_table=self.device_table,
            block_size=16,
            input_layout="TND",
            actual_seq_lengths=[1, 2],
            actual_seq_lengths_kv=lengths,
            num_heads=2,
            num_key_value_heads=1,
            scale=0.25,
        )[0]

    def check_step(self, result, lengths, positions, slots, query, key, value):
        cos, sin = (x.repeat(1, 1, 2) for x in self.angles[positions, None].float().chunk(2, -1))
        query, key = (rotated(each.view(3, -1, 16), cos, sin) for each in (query, key))
        for cache, new in zip(self.caches, (key, value[:, None]), strict=True):
            cache.flatten(0, 1)[slots[:2]] = new[:2].half()
        for i, length in enumerate(lengths):
            seen = [each[self.table[i]].flatten(0, 1)[:length].float() for each in self.caches]
            expected = attention(query[i, None], *seen, triangle(1, length), 0.25)
            self.assert_close(result[i, None].float(), expected, 3e-3)
        for actual, expected in zip(self.device_caches, self.caches, strict=True):
            self.assert_close(actual, expected, 1e-3)

    def test_attention_reads_what_the_step_wrote(self):
        for lengths in ([1, 16], [2, 17]):
            inputs = self.inputs(lengths)
            result = self.step(lengths, *(each.npu() for each in inputs))
            self.check_step(result, lengths, *inputs)

    def test_a_captured_step(self):
        held = [each.npu() for each in self.inputs([1, 16])]
        graph = torch.npu.NPUGraph()
        with torch.npu.graph(graph, auto_dispatch_capture=True):
            result = self.step([1, 16], *held)
        for lengths in ([1, 16], [2, 17], [32, 3]):
            inputs = self.inputs(lengths)
            for target, source in zip(held, inputs, strict=True):
                target.copy_(source)
            graph.update(cpu_update_input=[{"actual_seq_lengths_kv": lengths}])
            graph.replay()
            self.check_step(result, lengths, *inputs)

    def test_top_k_and_top_p(self):
        logits = torch.tensor([[0.1, 0.4, 0.2, 0.3]] * 2).log()
        p, k = torch.tensor([0.8, 1.0]), torch.tensor([4, 2], dtype=torch.int32)
        result = torch_npu.npu_top_k_top_p(logits.npu(), p.npu(), k.npu()).cpu()
        dropped = torch.tensor([[1, 0, 0, 0], [1, 0, 1, 0]]).bool()
        self.assertTrue(torch.equal(result, logits.masked_fill(dropped, -torch.inf)))

    def test_an_update_of_the_second_version(self):
        inputs = [torch.randn(1, 2, length, 16).half() for length in (1, 300, 300)]
        options = dict(num_query_heads=2, input_layout="BNSD", softmax_scale=0.25)
        held, graph = [each.npu() for each in inputs], torch.npu.NPUGraph()
        with torch.npu.graph(graph, auto_dispatch_capture=True):
            result, _ = torch_npu.npu_fused_infer_attention_score_v2(
                *held, actual_seq_kvlen=[5], **options
            )
        graph.update(cpu_update_input=[{"actual_seq_kvlen": [300]}])
        graph.replay()
        expected = F.scaled_dot_product_attention(*(each.float() for each in inputs))
        self.assert_close(result.float(), expected, 2e-3)


class Gradients(NpuTest):
    def check(self, fused, plain, *shapes):
        inputs = [torch.randn(shape, requires_grad=True) for shape in shapes]
        on_device = [each.detach().npu().requires_grad_() for each in inputs]
        expected, actual = plain(*inputs), fused(*on_device)
        gradient = torch.randn(expected.shape)
        expected.backward(gradient)
        actual.backward(gradient.npu())
        self.assert_close(actual.detach(), expected.detach())
        for found, source in zip(on_device, inputs, strict=True):
            self.assert_close(found.grad, source.grad)

    def test_rotary_mul(self):
        self.check(torch_npu.npu_rotary_mul, rotated, (2, 3, 2, 8), (1, 3, 1, 8), (1, 3, 1, 8))

    def test_swiglu(self):
        self.check(torch_npu.npu_swiglu, lambda x: F.silu(x[:, :4]) * x[:, 4:], (3, 8))

    def check_attention(self, function, layout, extras=(), **options):
        """Two causal sequences. `extras` names the other inputs that have gradients."""
        ends = [[3, 6], [4, 8]] if layout == "BSND" else [[2, 6], [3, 8]]
        if layout == "TND":
            options |= dict(actual_seq_qlen=ends[0], actual_seq_kvlen=ends[1])
        options |= dict(atten_mask=triangle(2048, 2048).npu(), sparse_mode=3, scale=0.5)

        def fused(*inputs):
            heads = [
                each.unflatten(0, (2, -1)) if layout == "BSND" else each for each in inputs[:3]
            ]
            more = dict(zip(extras, inputs[3:], strict=True))
            return function(*heads, 4, layout, **more, **options)[0].reshape(6, 4, 8)

        def plain(query, key, value, *rest):
            more, results = dict(zip(extras, rest, strict=True)), []
            if "query_rope" in more:
                query = torch.cat([query, more["query_rope"]], 2)
                key = torch.cat([key, more["key_rope"]], 2)
            for rows, keys in zip(*(itertools.pairwise([0, *each]) for each in ends), strict=True):
                q, k, v = query[slice(*rows)], key[slice(*keys)], value[slice(*keys)]
                hidden = triangle(len(q), len(k))
                results.append(attention(q, k, v, hidden, 0.5, more.get("sink")))
            return torch.cat(results)

        shapes = dict(sink=(4,), query_rope=(6, 4, 2), key_rope=(8, 2, 2))
        self.check(fused, plain, (6, 4, 8), (8, 2, 8), (8, 2, 8), *map(shapes.get, extras))

    def test_every_version_of_fusion_attention(self):
        first, second = torch_npu.npu_fusion_attention, torch_npu.npu_fusion_attention_v2
        for case in itertools.product((first, second), ("BSND", "TND"), ((), ("sink",))):
            with self.subTest(case):
                self.check_attention(*case)
        self.check_attention(first, "TND", softmax_layout="TND")
        self.check_attention(second, "TND", ("query_rope", "key_rope"))
        self.check_attention(second, "TND", ("query_rope", "key_rope", "sink"))


if __name__ == "__main__":
    unittest.main()
