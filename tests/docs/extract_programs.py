"""Writes guide.h and programs.cpp, from the C++ that the manual's pages show.

Usage: extract_programs.py FOLDER PAGE...

A block with `int main()` is a program, and the next block is its output. Any other block of C++
is a part of guide.h. The programs share one source file, because that compiles in a second.
"""

import sys
from pathlib import Path

from pages import ROOT, blocks


def main():
    folder, *pages = map(Path, sys.argv[1:])
    header, programs, rows = [], [], []
    for page in pages:
        found = blocks(page.read_text("utf-8"))
        for block, following in zip(found, [*found[1:], None], strict=False):
            if block.language not in ("c", "cpp", "c++"):
                continue
            place = f"{page.resolve().relative_to(ROOT)}:{block.line}"
            code = f'#line {block.line} "{page}"\n{block.text}'
            if "int main()" not in code:
                header.append(code)
                continue
            if following is None or following.language != "text":
                sys.exit(f"{place}: a program needs its output in the next block, of type text")
            name = f"program{len(programs)}"
            # guide.h is already included, so the program's own #include does nothing here.
            programs.append(f"namespace {name} {{\n{code.replace('int main()', 'void run()')}}}\n")
            rows.append(f'{{"{place}", {name}::run, R"output({following.text})output"}},\n')
    if not programs:
        sys.exit("These pages hold no program")

    source = ['#include "guide.h"\n#include "program.h"\n', *programs]
    source += ["std::vector<Program> programs() { return {\n", *rows, "}; }\n"]
    (folder / "guide.h").write_text("".join(header), "utf-8")
    (folder / "programs.cpp").write_text("".join(source), "utf-8")


if __name__ == "__main__":
    main()
