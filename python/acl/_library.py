"""Finds the install's libraries, and the functions in them."""

from __future__ import annotations

import ctypes
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    _T = TypeVar("_T")

_process = ctypes.CDLL(None)
_libraries: dict[str, ctypes.CDLL] = {}


def _find_folder() -> str:
    # The package is ROOT/python/site-packages/acl. In a build that is a link, which is not
    # followed; a link that the user has made to it is.
    for locate in os.path.abspath, os.path.realpath:
        folder = os.path.normpath(os.path.join(locate(__file__), "../../../../lib64"))
        if os.path.exists(os.path.join(folder, "libacl_shim_core.so")):
            return folder
    raise ImportError(
        f"acl-shim's libraries are not in {folder}. Import acl from the python/site-packages of "
        "an install or a build, which set_env.sh puts on PYTHONPATH"
    )


_FOLDER = _find_folder()


def library(name: str) -> ctypes.CDLL:
    if name not in _libraries:
        try:
            _libraries[name] = ctypes.CDLL(os.path.join(_FOLDER, f"lib{name}.so"))
        except OSError as error:
            raise ImportError(f"cannot load acl-shim's lib{name}.so: {error}") from None
    return _libraries[name]


def bind(
    library_name: str, name: str, result: type[ctypes._SimpleCData[_T]] | None, *parameters: Any
) -> Callable[..., _T]:
    """Looks a function up as the loader would, so that LD_PRELOAD comes first.

    This happens at import, since the recorder does not wrap what is looked up inside a callback.
    """
    source = library(library_name)
    function: Any = getattr(_process, name, None) or getattr(source, name, None)
    if function is None:
        raise ImportError(f"{source._name} lacks {name}: it is older than this package")
    function.restype = result
    function.argtypes = parameters
    bound: Callable[..., _T] = function
    return bound


# The others name it by its soname, which LD_LIBRARY_PATH could lead to another install.
library("acl_shim_core")
