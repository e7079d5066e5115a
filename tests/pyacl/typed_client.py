"""Never run: scripts/lint.sh has mypy check that a client sees these types, and these mistakes."""

from pathlib import Path
from typing import Any, assert_type

import acl
from acl import aclnn
from acl.shim import check

assert_type(acl.init(), int)
assert_type(acl.get_soc_name(), str)
assert_type(acl.rt.malloc(8, 0), tuple[int, int])
assert_type(acl.mdl.load_from_file(Path("a.om")), tuple[int, int])
assert_type(check(acl.mdl.get_input_dims(1, 0)), dict[str, Any])
assert_type(check(acl.rt.get_mem_info(0)), tuple[int, int])
assert_type(acl.create_tensor_desc(0, (1, 2), 2), int)
assert_type(acl.util.ptr_to_bytes(1, 2), bytes)
assert_type(acl.media.vdec_set_channel_desc_callback(1, lambda stream, picture, data: None), int)
assert_type(aclnn.Any.get_workspace_size(1, 2), tuple[int, int, int])

# Strict mypy reports an ignore that is not needed.
acl.rt.malloc(8.0, 0)  # type: ignore[arg-type]
acl.rt.malloc(8)  # type: ignore[call-arg]
acl.rt.absent()  # type: ignore[attr-defined]
acl.util.bytes_to_ptr("text")  # type: ignore[arg-type]
acl.create_tensor_desc(0, 1, 2)  # type: ignore[arg-type]
