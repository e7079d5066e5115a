#!/usr/bin/env python3
"""Checks the sm_90 machine code of the elementwise and random-number kernels.

Usage: scripts/check-sass.py CUOBJDUMP FILE...

The files together must hold every family of kernels, as libacl_shim_cuda.so does when
CMAKE_CUDA_ARCHITECTURES includes 90-real. Exits with 1 on a finding, and 2 if it could not run.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ARCHITECTURE = "sm_90"
# The kernels that must run at the speed of memory. Others divide because their maths does, and
# sin and cos reduce huge arguments in local memory. A DOUBLE normal takes a logarithm, which
# divides, and a categorical sample searches its row.
LEAN_KERNELS = (
    r"(3Add|5Where|4Copy)[EI]|foreach_kernel.*movement_family"
    r"|_random(?!.*(NormalDouble|Categorical))"
)
# A pack is 16 bytes of the widest operand, so these have narrower accesses on one side, or none.
NARROW_SIDES = {
    "LDG": r"4FillE|12CastFunctionIf",
    "STG": r"(Equal|Less|Greater|Inf|IsFinite)E|12CastFunctionINS2_\dB?Float16EfE",
}


@dataclass(frozen=True)
class Family:
    name: str
    pattern: str  # Matches the mangled names of its kernels.
    wide: tuple[str, ...] = ()  # The opcodes that it must have with 128 bits.
    # A thread of an elementwise kernel runs the body once, so all of that is the inner loop.
    loops_over_data: bool = False


FAMILIES = (
    Family("flat", "11flat_kernel", wide=("LDG", "STG")),
    Family("vector", "13vector_kernel", wide=("LDG", "STG")),
    Family("transposing", "18transposing_kernel", wide=("LDG", "STG")),
    Family("tiled", "12tiled_kernel"),
    Family("casting", "14casting_kernel"),
    Family("foreach", "14foreach_kernel", wide=("LDG", "STG")),
    Family("random value", "15generate_random(?!.*Mask)", wide=("STG",), loops_over_data=True),
    Family("random mask", "15generate_random.*Mask", loops_over_data=True),
    Family("random counter", "22advance_random_counter", loops_over_data=True),
)


@dataclass(frozen=True)
class Instruction:
    address: int
    opcode: str
    modifiers: list[str]
    target: int | None  # Of a branch or a call.


@dataclass(frozen=True)
class Kernel:
    name: str
    code: list[Instruction]
    resources: dict[str, int]


def dump(cuobjdump: Path, option: str, file: str) -> str:
    # cuobjdump runs nvdisasm, which lies beside it.
    path = os.pathsep.join([str(cuobjdump.parent), os.environ.get("PATH", "")])
    return subprocess.run(
        [cuobjdump, "-arch", ARCHITECTURE, option, file],
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def parse_code(listing: str) -> Iterator[Instruction]:
    for address, mnemonic, operands in re.findall(
        r"/\*([0-9a-f]{4,})\*/\s+(?:@\S+\s+)?([A-Z][\w.]*)([^;]*);", listing
    ):
        opcode, *modifiers = mnemonic.split(".")
        target = re.search(r"0x[0-9a-f]+", operands) if opcode in ("BRA", "CALL") else None
        yield Instruction(
            int(address, 16), opcode, modifiers, int(target[0], 16) if target else None
        )


def read_kernels(cuobjdump: Path, file: str) -> Iterator[Kernel]:
    usage = dict(re.findall(r"Function (\S+):\n(.*)", dump(cuobjdump, "-res-usage", file)))
    # A lone cubin is listed whatever its architecture.
    for section in dump(cuobjdump, "-sass", file).split("code for ")[1:]:
        if section.split()[0] != ARCHITECTURE:
            continue
        for listing in section.split("Function : ")[1:]:
            name = listing.split()[0]
            resources = {key: int(n) for key, n in re.findall(r"(\w+):(\d+)", usage[name])}
            yield Kernel(name, list(parse_code(listing)), resources)


def in_loops(code: list[Instruction]) -> list[Instruction]:
    """The instructions between a backward branch and its target."""
    loops = [
        range(each.target, each.address)
        for each in code
        if each.opcode == "BRA" and each.target is not None
    ]
    return [each for each in code if any(each.address in loop for loop in loops)]


def divides(instruction: Instruction, code: list[Instruction]) -> bool:
    """True for a reciprocal, with which every division starts, and for a call that reaches one."""
    if instruction.opcode != "CALL":
        return instruction.opcode == "MUFU" and instruction.modifiers[0].startswith("RCP")
    if "REL" not in instruction.modifiers or instruction.target is None:
        return True  # The routine lies elsewhere, so nothing shows that it does not.
    for each in code:
        if each.address >= instruction.target:
            if each.opcode == "RET":
                break
            if divides(each, code):
                return True
    return False


def faults(kernel: Kernel, family: Family) -> Iterator[str]:
    for opcode in family.wide:
        if re.search(NARROW_SIDES[opcode], kernel.name):
            continue
        if not any(each.opcode == opcode and "128" in each.modifiers for each in kernel.code):
            yield f"has no 128-bit {opcode}"
    if not re.search(LEAN_KERNELS, kernel.name):
        return
    local_bytes = kernel.resources["STACK"] + kernel.resources["LOCAL"]
    if local_bytes > 0 or any(each.opcode in ("LDL", "STL") for each in kernel.code):
        yield f"spills or uses local memory ({local_bytes} bytes)"
    inner = in_loops(kernel.code) if family.loops_over_data else kernel.code
    if division := next((each for each in inner if divides(each, kernel.code)), None):
        yield f"divides in its inner loop, at {division.address:#x}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cuobjdump")
    parser.add_argument("files", nargs="+", metavar="file")
    arguments = parser.parse_args()
    cuobjdump = Path(shutil.which(arguments.cuobjdump) or arguments.cuobjdump)
    try:
        kernels = [each for file in arguments.files for each in read_kernels(cuobjdump, file)]
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"check-sass: {error}", file=sys.stderr)
        return 2

    findings: list[str] = []
    counts: list[str] = []
    for family in FAMILIES:
        members = [kernel for kernel in kernels if re.search(family.pattern, kernel.name)]
        if not members:
            findings.append(f"found no {family.name} kernel for {ARCHITECTURE}")
            continue
        findings += [f"{each.name} {fault}" for each in members for fault in faults(each, family)]
        registers = max(kernel.resources["REG"] for kernel in members)
        counts.append(f"  {family.name}: {len(members)}, with up to {registers} registers")
    for finding in findings:
        print(f"check-sass: {finding}", file=sys.stderr)
    verdict = f"{len(findings)} findings" if findings else "no findings"
    print(f"check-sass: {verdict} in the {ARCHITECTURE} kernels", *counts, sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
