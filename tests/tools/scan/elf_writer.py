"""Writes the smallest shared library that has imports, for any processor and with no compiler."""

import struct

X86_64, AARCH64 = 62, 183
PT_LOAD, PT_DYNAMIC = 1, 2
DT_NEEDED, DT_HASH, DT_STRTAB, DT_SYMTAB, DT_STRSZ = 1, 4, 5, 6, 10
GLOBAL_FUNCTION = 0x12
ADDRESS = 0x400000
HEADERS_SIZE = 64 + 2 * 56


def shared_library(imports, needed=(), machine=X86_64):
    strings = b"\0" + b"".join(name.encode() + b"\0" for name in [*imports, *needed])

    def offset_of(name):
        return strings.index(b"\0" + name.encode() + b"\0") + 1

    symbols = bytes(24) + b"".join(
        struct.pack("<IB19x", offset_of(name), GLOBAL_FUNCTION) for name in imports
    )
    tables = {DT_HASH: struct.pack("<II", 0, len(imports) + 1), DT_SYMTAB: symbols}
    tags = [(DT_NEEDED, offset_of(name)) for name in needed] + [(DT_STRSZ, len(strings))]
    body = b""
    for tag, table in (tables | {DT_STRTAB: strings}).items():
        tags.append((tag, ADDRESS + HEADERS_SIZE + len(body)))
        body += table
    dynamic = b"".join(struct.pack("<qQ", *tag) for tag in [*tags, (0, 0)])
    start = HEADERS_SIZE + len(body)

    def segment(kind, offset, size):
        return struct.pack("<IIQQQQQQ", kind, 4, offset, ADDRESS + offset, 0, size, size, 8)

    return (
        struct.pack("<7s9xHHIQQQIHHH6x", b"\x7fELF\2\1\1", 3, machine, 1, 0, 64, 0, 0, 64, 56, 2)
        + segment(PT_LOAD, 0, start + len(dynamic))
        + segment(PT_DYNAMIC, start, len(dynamic))
        + body
        + dynamic
    )
