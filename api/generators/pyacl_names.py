"""pyACL's names for C's, and the roles that api/pyacl.tsv gives to parameters and fields."""

import functools
import keyword
import re
from fnmatch import fnmatchcase

from generators.api_tables import Row, read_table

# What replaces the start of a function's name. The first that matches counts.
PREFIXES = {
    "aclrt": "rt.",
    "aclmdl": "mdl.",
    "aclop": "op.",
    "aclblas": "blas.",
    "aclprof": "prof.",
    "acldvpp": "media.dvpp_",
    "aclvdec": "media.vdec_",
    "aclvenc": "media.venc_",
    "aclshim": "shim.",
    "aclnn": "aclnn.",
    "acl": "",
    "Acl": "",
}
WORDS = {"EnType": "Entype", "UnSubscribe": "Unsubscribe", "PlaceMent": "Placement"}


@functools.cache
def _rules() -> list[Row]:
    return read_table("api/pyacl.tsv")


def roles(owner: str, member: str, start: str) -> list[str]:
    """What follows `start`, in each role of a function's parameter or of a struct's field."""
    return [
        rule["role"].removeprefix(start).strip()
        for rule in _rules()
        if member in rule["members"].split()
        and rule["role"].startswith(start)
        and any(fnmatchcase(owner, pattern) for pattern in rule["owners"].split())
    ]


def snake_case(name: str) -> str:
    for written, word in WORDS.items():
        name = name.replace(written, word)
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    return f"{name}_" if keyword.iskeyword(name) else name


def python_name(function: Row) -> str | None:
    """Such as "acl.rt.malloc", or None for a function that pyACL lacks."""
    name = function["name"]
    if function["implemented"] != "yes" and not function["header"].endswith("acl_dvpp.h"):
        return None
    if given := roles(name, "-", "named"):
        return f"acl.{given[0]}"
    prefix = next(each for each in PREFIXES if name.startswith(each))
    module = "aclnn." if function["header"].startswith("aclnn") else PREFIXES[prefix]
    return f"acl.{module}{snake_case(name.removeprefix(prefix))}"
