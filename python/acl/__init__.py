"""pyACL on acl-shim: the ACL API for Python.

Handles and addresses are integers, with 0 for null. A function returns its outputs and then its
error code. See docs/reference/pyacl.md.
"""

from __future__ import annotations

import atexit
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, create_string_buffer
from sys import _getframe

from acl import _callbacks, _exit, _kept, _values
from acl import blas as blas
from acl import mdl as mdl
from acl import media as media
from acl import op as op
from acl import prof as prof
from acl import rt as rt
from acl import shim as shim
from acl import util as util
from acl.generated import base as _c
from acl.generated.base import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex

    from acl import aclnn as aclnn
    from acl._values import Text
else:

    def __getattr__(name):
        if name == "aclnn":  # It loads the operators' libraries, which few programs need.
            return __import__("acl.aclnn", fromlist=["*"])
        return _values.lacking("acl")(name)


def finalize() -> int:
    """aclFinalize"""
    ret = _c.aclFinalize()
    if not ret:
        _callbacks.pending.clear()
        _kept.release_all()
    return ret


def app_log(level: SupportsIndex, message: _values.Text, /) -> None:
    """aclAppLog, with the caller's function, file and line."""
    caller = _getframe(1)
    _c.aclAppLog(
        _values.int32(level, "level"),
        caller.f_code.co_name.encode(errors="replace"),
        caller.f_code.co_filename.encode(errors="replace"),
        caller.f_lineno or 0,
        b"%s",
        c_char_p(_values.text(message, "message") or b""),
    )


def get_cann_attribute_list() -> tuple[list[int], int]:
    """aclGetCannAttributeList"""
    attributes, count = POINTER(c_int32)(), c_size_t()
    ret = _c.aclGetCannAttributeList(byref(attributes), byref(count))
    return [] if ret else attributes[: count.value], ret


def get_compileopt(opt: SupportsIndex, /) -> tuple[str, int]:
    """aclGetCompileopt"""
    opt = _values.int32(opt, "opt")
    value = create_string_buffer(_c.get_compileopt_size(opt) + 1)
    ret = _c.aclGetCompileopt(opt, value, len(value))
    return _values.decoded(value.value), ret


def sys_get_version_str(pkg_name: Text, /) -> tuple[str, int]:
    """aclsysGetVersionStr"""
    version = create_string_buffer(128)  # ACL_PKG_VERSION_MAX_SIZE
    ret = _c.aclsysGetVersionStr(_values.text(pkg_name, "pkg_name"), version)
    return _values.decoded(version.value), ret


atexit.register(_exit.prepare)
