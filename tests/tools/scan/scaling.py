"""Prints the processor time of `aclshim scan` on trees of growing size. It is not a test."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

HEADER = """#include "acl/acl.h"
#define RUN(op) aclnn##op##GetWorkspaceSize(%d); aclnn##op(w)
enum aclMode { ACL_FAST };
int aclnnMine(aclMode mode);
"""
LIBRARY = '#include "common.h"\nint aclnnMine(aclMode mode) { RUN(Abs); }\n'
PROGRAM = '#include "common.h"\nint main() {\n' + "aclnnMine(ACL_FAST); RUN(Neg);\n" * 10 + "}\n"


def seconds_for(aclshim, projects):
    """Every project uses the same names for its files, macros and functions."""
    with tempfile.TemporaryDirectory() as tree:
        for number in range(projects):
            files = {"inc/common.h": HEADER % number, "ops/mine.c": LIBRARY, "src/main.c": PROGRAM}
            for name, text in files.items():
                path = Path(tree, str(number), name)
                path.parent.mkdir(parents=True)
                path.write_text(text)
        return seconds_to_scan(aclshim, tree)


def seconds_for_chain(aclshim, headers):
    """Each header includes the next, and uses its macro."""
    with tempfile.TemporaryDirectory() as tree:
        for n in range(headers):
            text = f'#include "h{n + 1}.h"\n#define M{n} aclFinalize()\nvoid f() {{ M{n + 1}; }}'
            Path(tree, f"h{n}.h").write_text(text)
        Path(tree, f"h{headers}.h").write_text("")
        return seconds_to_scan(aclshim, tree)


def seconds_to_scan(aclshim, tree):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([aclshim, "scan", tree], stdout=subprocess.DEVNULL, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    for count in (250, 1000, 4000, 16000):
        print(f"{count} projects: {seconds_for(sys.argv[1], count):.2f} s")
        print(f"{count} headers in a chain: {seconds_for_chain(sys.argv[1], count):.2f} s")
