"""Compares the operators of an installed acl-shim with PyTorch, on seeded random cases.

See docs/internals/differential-test.md.
"""

import argparse
import faulthandler
import fnmatch
import os
import shlex
import sys
import time
import warnings
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import reference  # noqa: E402, F401  It has settings for PyTorch, and so comes first.

# isort: split
import torch  # noqa: E402
from reference.support.forms import entry_of  # noqa: E402
from reference.support.table import OPERATORS  # noqa: E402
from self_check import missed_damages  # noqa: E402
from trial import Trial  # noqa: E402

FULL, QUICK = 200, 40
MOST_DRAWS_PER_CASE = 20
SPOILED_EVERY = 3


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("prefix", type=Path, help="an install prefix, or the directory of the libraries")
    add("operators", nargs="*", help="names, patterns or families: Sort 'Inplace*' reductions")
    add("--cases", type=int, default=FULL, help="for each operator (default: %(default)s)")
    add("--quick", dest="cases", action="store_const", const=QUICK, help=f"{QUICK} cases")
    add("--seed", type=int, default=0)
    add("--device", default=os.environ.get("ACL_SHIM_DEVICE", "cpu"), choices=("cpu", "cuda"))
    add("--case", type=int, help="run only this case, and print its tensors")
    add("--mismatches", type=int, default=2, help="how many to print for each operator")
    add("--verbose", action="store_true", help="name each case before it runs, to find a crash")
    return parser.parse_intermixed_args()


def chosen(patterns):
    def matches(name, pattern):
        is_named = fnmatch.fnmatchcase(name, "aclnn" + pattern.removeprefix("aclnn"))
        return is_named or pattern == OPERATORS[name].family

    for pattern in patterns:
        if not any(matches(name, pattern) for name in OPERATORS):
            sys.exit(f"'{pattern}' is no operator of generated/operators.tsv, and no family")
    return [name for name in OPERATORS if not patterns or any(matches(name, p) for p in patterns)]


def report(trial, index, fault, options):
    rerun = [sys.executable, sys.argv[0], str(options.prefix), trial.operator.name]
    rerun += ["--device", options.device, "--seed", str(options.seed), "--case", str(index)]
    lines = [*trial.describe(options.case is not None), f"rerun: {shlex.join(rerun)}"]
    print(f"MISMATCH {trial.operator.name}: {fault}", *lines, sep="\n    ", flush=True)


def test_operator(arena, operator, entry, options):
    """Gives the numbers of cases, of refusals and of failures."""
    cases = refusals = failures = 0
    types, started, refusal = set(), time.process_time(), None
    wanted = options.cases if options.case is None else 1
    indices = range(wanted * MOST_DRAWS_PER_CASE) if options.case is None else [options.case]
    for index in indices:
        if options.verbose:
            print(operator.name, "case", index, flush=True)
        trial = Trial(operator, entry, options.seed, index)
        if trial.results is None:
            refusal = trial.refusal
            continue
        cases += 1
        types.add(trial.draw.dtype)
        fault = trial.check_result(arena)
        if not fault and index % SPOILED_EVERY == 0 and trial.spoil():
            refusals += 1
            fault = trial.check_refusal(arena)
        if fault:
            failures += 1
            if failures <= options.mismatches:
                report(trial, index, fault, options)
        if cases == wanted:
            break
    else:
        failures += 1
        print(f"TOO FEW {operator.name}: PyTorch refuses most cases, the last with {refusal!r}")
    print(
        f"{operator.name:36} {cases} cases in {len(types):2} types, {refusals:2} refusals, "
        f"{time.process_time() - started:4.1f} s: {f'{failures} FAILED' if failures else 'ok'}",
        flush=True,
    )
    return cases, refusals, failures


def main():
    options = parse_options()
    os.environ["ACL_SHIM_DEVICE"] = options.device
    faulthandler.enable()
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    torch.set_printoptions(precision=9, linewidth=120)
    names = chosen(options.operators)
    sys.path.insert(0, str(options.prefix / "python/site-packages"))
    from arena import Arena

    arena = Arena()

    failed, tested, cases, refusals = [], 0, 0, 0
    if not options.operators:
        for damage in missed_damages(arena):
            print(f"SELF-CHECK: the comparison misses {damage}")
            failed.append("the self-check")
    for name in names:
        entry = entry_of(OPERATORS[name])
        if entry is None:
            print(f"MISSING {name}: it has no reference in tests/ops/reference")
            failed.append(name)
        elif isinstance(entry.draw, str):
            print(f"{name:36} has no random cases: {entry.draw}")
        else:
            counts = test_operator(arena, OPERATORS[name], entry, options)
            tested, cases, refusals = tested + 1, cases + counts[0], refusals + counts[1]
            failed += [name] * (counts[2] > 0)
    print(
        f"{cases} cases and {refusals} refusals of {tested} operators, on the "
        f"{options.device} device against PyTorch {torch.__version__}, with seed {options.seed}: "
        + (f"FAILED {' '.join(failed)}" if failed else "no mismatch")
    )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
