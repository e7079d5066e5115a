"""Rewrites groups of ONNX nodes as single nodes that our operators run in one pass."""

import numpy as np
import onnx

from . import activations, attention, linear, norms, softmax
from .graph import Graph
from .patterns import Rule, rewrite


def fuse(
    model: onnx.ModelProto, keep: set[str], *, half: bool = False, base_dir: str = ""
) -> onnx.ModelProto:
    """Changes the model in place, as a copy would double its weights, and returns it.

    The tensors in `keep` survive. `half` says that float32 work may run in float16.
    A new node has the name of the last node that it replaces, whose output it computes.
    Its doc_string has the name for messages, which is that of its convolution or product.
    """
    graph = Graph(model, keep, base_dir)
    # Until opset 7, an attribute says how operands broadcast.
    if graph.opset < 7:
        return model
    rules: dict[str, list[Rule]] = {}
    plain = (*linear.RULES, *activations.RULES, *norms.RULES, *softmax.RULES)
    for rule in (*plain, attention.rule(half)):
        for op_type in rule.pattern.roots():
            rules.setdefault(op_type, []).append(rule)
    with np.errstate(all="ignore"):  # The rules check what they compute.
        for node in model.graph.node:
            last = graph.append(node)
            while last is not None:
                last = rewrite(graph, last, rules.get(last.op_type, []))
    graph.store()
    return model
