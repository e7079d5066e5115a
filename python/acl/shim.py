"""Extensions of acl-shim. A program that uses them does not run on an Ascend."""

from __future__ import annotations

from acl._values import lacking
from acl.generated.base import get_recent_err_msg as _recent_message
from acl.generated.shim import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar, overload

    _A = TypeVar("_A")
    _B = TypeVar("_B")
else:
    __getattr__ = lacking(__name__)


class AclError(RuntimeError):
    """A call has failed. `code` is its aclError."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return f"error {self.code}: {self.message}"


if TYPE_CHECKING:

    @overload
    def check(result: int, /) -> None: ...
    @overload
    def check(result: tuple[_A, int], /) -> _A: ...
    @overload
    def check(result: tuple[_A, _B, int], /) -> tuple[_A, _B]: ...
    @overload
    def check(result: tuple[int, int, int, int] | tuple[int, int, int, int, int], /) -> Any: ...
    def check(result: Any, /) -> Any: ...
else:

    def check(result, /):
        """Takes what a call has returned. Raises AclError, or gives just the outputs."""
        is_tuple = type(result) is tuple
        if code := result[-1] if is_tuple else result:
            raise AclError(code, _recent_message().strip())
        if is_tuple:
            return result[0] if len(result) == 2 else result[:-1]
        return None
