"""Single operators: the aclop functions."""

from __future__ import annotations

from ctypes import addressof, c_int32, c_int64, c_size_t

from acl._composites import array, items
from acl._values import lacking, pointer, text
from acl.generated import op as _c
from acl.generated.op import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex

    from acl._composites import Items
    from acl._values import Text
else:
    __getattr__ = lacking(__name__)


def set_attr_list_list_int(
    attr: SupportsIndex | None, attr_name: Text | None, values: Items[Items[SupportsIndex]], /
) -> int:
    """aclopSetAttrListListInt"""
    lists = [array(c_int64, each, "an item of values") for each in items(values, "values")]
    return _c.aclopSetAttrListListInt(
        pointer(attr, "attr"),
        text(attr_name, "attr_name"),
        len(lists),
        (c_int32 * len(lists))(*map(len, lists)),
        (c_size_t * len(lists))(*map(addressof, lists)),
    )
