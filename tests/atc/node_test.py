"""Runs ONNX's own node tests, unmodified, through atc and aclmdl.

  node_test.py              every case; fails if one is wrong, or is refused and not listed
  node_test.py --sample     the smallest case of each operator, for the simulated GPU
  node_test.py PATTERN      the cases whose names match, with the reason for each refusal
  node_test.py --update     also rewrites the list of refused cases
  node_test.py --form FORM  the cases in another form, which must also not be wrong:
      varying   the sizes of the first input, and of each matrix, are -1
      weights   every input but the first is a constant
      folded    every input is a constant

Only cases whose inputs and outputs are tensors of our types count, and can be listed.
"""

import argparse
import re
import sys
import tempfile
import warnings
from pathlib import Path

import harness
import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases
from onnx.backend.test.runner import Runner

REFUSED = Path(__file__).with_name("refused_nodes.txt")
OUR_TYPES = {onnx.helper.np_dtype_to_tensor_dtype(np.dtype(t)) for t in harness.DTYPES.values()}


def is_plain(case):
    ports = (*case.model.graph.input, *case.model.graph.output)
    return all(port.type.tensor_type.elem_type in OUR_TYPES for port in ports)


def arrays(items):
    return [
        onnx.numpy_helper.to_array(each) if isinstance(each, onnx.TensorProto) else np.asarray(each)
        for each in items
    ]


def reformed(case, form):
    """The model, its flags and its data sets."""
    model = onnx.ModelProto.FromString(case.model.SerializeToString())
    inputs, outputs = (arrays(each) for each in case.data_sets[0])
    ports = model.graph.input
    if form == "varying":
        shapes = [
            f"{port.name}:{','.join(['-1'] * array.ndim)}"
            for index, (port, array) in enumerate(zip(ports, inputs, strict=True))
            if array.ndim > (1 if index else 0)
        ]
        return model, [f"--input_shape={';'.join(shapes)}"] * bool(shapes), case.data_sets
    kept = int(form == "weights")
    for port, array in list(zip(ports, inputs, strict=True))[kept:]:
        model.graph.initializer.append(onnx.numpy_helper.from_array(array, port.name))
    del ports[kept:]
    ports.append(onnx.helper.make_tensor_value_info("unused", onnx.TensorProto.FLOAT, [1]))
    return model, [], [([*inputs[:kept], np.zeros(1, np.float32)], outputs)]


def run(case, form, directory):
    """Raises a Refusal, or any other exception if the case is wrong."""
    source, flags, data_sets = reformed(case, form) if form else (case.model, [], case.data_sets)
    with harness.Model(harness.convert(source, *flags, directory)) as model:
        for inputs, outputs in data_sets:
            expected = arrays(outputs)
            got = model.run(arrays(inputs), [each.nbytes for each in expected])
            Runner.assert_similar_outputs(expected, got, case.rtol, case.atol)


def names_its_cause(case, refusal):
    graph = case.model.graph
    names = [node.op_type for node in graph.node]
    names += [f"'{port.name}'" for port in (*graph.input, *graph.output)]
    return all(any(name in problem for name in names) for problem in refusal.problems)


def sample(cases, listed):
    smallest = {}
    for case in cases:
        if is_plain(case) and case.name not in listed and len(case.model.graph.node) == 1:
            inputs, outputs = (arrays(each) for each in case.data_sets[0])
            size = sum(each.size for each in inputs + outputs)
            is_trivial = any(each.size < 2 for each in outputs) or any(not v.size for v in inputs)
            entry = (is_trivial, size, case.name, case)
            op_type = case.model.graph.node[0].op_type
            smallest[op_type] = min(smallest.get(op_type, entry), entry, key=lambda e: e[:3])
    return [entry[-1] for entry in smallest.values()]


def check(cases, form, listed, is_verbose):
    """Gives the names of the plain cases that pass, those that are refused, and the faults."""
    passed, refused, faults = [], [], []
    for case in cases:
        try:
            with tempfile.TemporaryDirectory() as directory:
                run(case, form, directory)
            passed += [case.name] * is_plain(case)
        except harness.Refusal as refusal:
            refused += [case.name] * is_plain(case)
            if is_verbose:
                print(f"{case.name} is refused: {refusal}")
            if "the runtime refuses" in str(refusal):
                faults.append(f"{case.name} becomes a bad program: {refusal}")
            elif not names_its_cause(case, refusal):
                faults.append(f"{case.name} is refused with no name: {refusal}")
            elif is_plain(case) and listed is not None and case.name not in listed:
                faults.append(f"{case.name} is newly refused: {refusal}")
        except Exception as error:
            faults.append(f"{case.name} is WRONG: {' '.join(str(error).split())[:400]}")
    return passed, refused, faults


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--sample", action="store_true")
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--form", choices=["varying", "weights", "folded"])
    options = parser.parse_args()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The cases overflow on purpose.
        cases = [case for case in collect_testcases() if re.search(options.pattern, case.name)]
    listed = set(REFUSED.read_text().split())
    if options.sample:
        cases = sample(cases, listed)
    if options.form:
        cases = [case for case in cases if is_plain(case)]
    expected = None if options.update or options.form else listed
    passed, refused, faults = check(cases, options.form, expected, options.pattern)
    plain = sum(map(is_plain, cases))
    if len(passed) < 0.85 * plain and not options.pattern:
        faults.append("too few cases pass")
    if options.update and not options.form:
        kept = listed - {case.name for case in cases}
        REFUSED.write_text("".join(f"{name}\n" for name in sorted(kept | set(refused))))
    elif not options.form:
        faults += [f"{name} passes; remove it from {REFUSED.name}" for name in listed & {*passed}]
    print(*faults, sep="\n")
    print(
        f"onnx {onnx.__version__}: {len(cases)} cases, of which {plain} are plain. "
        f"{len(passed)} of those pass ({len(passed) / max(plain, 1):.1%}), "
        f"and {len(refused)} are refused. {len(faults)} faults."
    )
    return 1 if faults or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
