"""An offline model with its inputs in place, and the memory that it took."""

import re
from pathlib import Path
from typing import Any

import acl
import live_set
import numpy as np
from acl.shim import check

TO_DEVICE, TO_HOST = 1, 2


def process_bytes(field: str) -> int:
    found = re.search(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    assert found is not None
    return int(found[1]) * 1024


class OfflineModel:
    def __init__(self, path: Path, inputs: list[Any]) -> None:
        check(acl.init())
        check(acl.rt.set_device(0))
        Path("/proc/self/clear_refs").write_text("5")  # The peak starts again.
        before = process_bytes("VmRSS")
        self.id = check(acl.mdl.load_from_file(path))
        self.loading_bytes = process_bytes("VmHWM") - before
        self.working_bytes, _ = check(acl.mdl.query_size(path))

        outputs = live_set.description(path)[0]["outputs"]
        self.results = [np.zeros(output["shape"], np.float32) for output in outputs]
        self.inputs, _ = self.dataset(inputs)
        self.outputs, self.addresses = self.dataset(self.results)

    def dataset(self, arrays: list[Any]) -> tuple[int, list[int]]:
        dataset, addresses = acl.mdl.create_dataset(), []
        for array in arrays:
            source, size = acl.util.numpy_contiguous_to_ptr(array)[0], array.nbytes
            addresses.append(check(acl.rt.malloc(size, 0)))
            check(acl.rt.memcpy(addresses[-1], size, source, size, TO_DEVICE))
            check(acl.mdl.add_dataset_buffer(dataset, acl.create_data_buffer(addresses[-1], size)))
        return dataset, addresses

    def run(self) -> None:
        check(acl.mdl.execute(self.id, self.inputs, self.outputs))

    def result(self) -> Any:
        array, size = self.results[0], self.results[0].nbytes
        check(acl.rt.memcpy(acl.util.numpy_to_ptr(array), size, self.addresses[0], size, TO_HOST))
        return array
