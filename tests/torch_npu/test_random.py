"""Random numbers inside a graph."""

import unittest

import torch
from harness import NpuTest


class Replays(NpuTest):
    def test_each_draws_what_eager_calls_would(self):
        ones = torch.ones(64).npu()

        def draw():
            return [
                torch.rand(8, device="npu"),
                torch.randn(8, device="npu"),
                torch.randint(1000, (8,), device="npu"),
                torch.multinomial(ones, 8),
                torch.nn.functional.dropout(ones),
            ]

        torch.npu.manual_seed(5)
        eager = [[each.tolist() for each in draw()] for _ in range(3)]
        for rounds in zip(*eager, strict=True):
            self.assertEqual(len({tuple(each) for each in rounds}), 3)
        graph = torch.npu.NPUGraph()
        with torch.npu.graph(graph):
            captured = draw()
        torch.npu.manual_seed(5)
        for expected in eager:
            graph.replay()
            self.assertEqual([each.tolist() for each in captured], expected)


if __name__ == "__main__":
    unittest.main()
