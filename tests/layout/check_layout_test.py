"""Plants each kind of fault in a small tree, which the check must find."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import check_layout

# Each file, and what it includes.
SOUND = {
    "include/acl/acl.h": [],
    "ascendc/include/ascendc/abi.h": [],
    "core/task.h": ["acl/acl.h", "ascendc/include/ascendc/abi.h"],
    "cuda_kernels/loop.cu": ["core/task.h", "cuda_runtime.h"],
    "cuda_kernels/loop.h": [],
    "acl_shim/base/error.h": ["string"],
    "acl_shim/profiler/nvtx.cpp": ["nvtx3/nvToolsExt.h"],
    "acl_shim/device/device.h": ["acl_shim/base/error.h", "core/task.h"],
    "acl_shim/device/cpu/cpu.h": ["acl_shim/device/device.h"],
    "acl_shim/device/cuda/gpu.h": ["cuda.h", "cuda_kernels/loop.h"],
    "acl_shim/device/choice/choice.cpp": ["acl_shim/device/cpu/cpu.h"],
    "acl_shim/runtime/streams/stream.h": ["acl_shim/device/device.h"],
    "acl_shim/runtime/streams/stream.cpp": ["acl_shim/runtime/streams/stream.h"],
    "acl_shim/graph/model.h": ["acl_shim/runtime/streams/stream.h"],
    "acl_shim/ops/plan.h": ["acl_shim/graph/model.h"],
    "generated/ops/planners.h": ["acl_shim/ops/plan.h"],
    "acl_shim/api/entry.h": ["generated/ops/planners.h"],
    "tools/recorder/hooks.h": ["acl/acl.h"],
    "gpusim/gpu.h": ["cuda.h"],
}


def plant(root, files):
    for name, includes in {**SOUND, **files}.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(includes, str)
        path.write_text(includes if is_text else "".join(f'#include "{x}"\n' for x in includes))


def findings(files, prefixes=()):
    with tempfile.TemporaryDirectory() as directory:
        plant(Path(directory), files)
        return check_layout.check(Path(directory), prefixes)


class Layout(unittest.TestCase):
    def assert_finds(self, files, kind):
        self.assertEqual([text.split(":")[0] for text in findings(files)], [kind])

    def test_a_sound_tree_passes(self):
        self.assertEqual(findings({}), [])

    def test_a_cycle_between_a_folder_and_its_child(self):
        self.assert_finds(
            {"tools/a/x.h": ["b/y.h"], "tools/a/z.h": [], "tools/a/b/y.h": ["../z.h"]},
            "cycle of folders",
        )

    def test_a_cycle_through_the_sources_of_three_modules(self):
        files = {f"core/{name}.h": [] for name in "abc"}
        files |= {f"core/{one}.cpp": [f"core/{other}.h"] for one, other in ("ab", "bc", "ca")}
        self.assert_finds(files, "cycle of modules")
        self.assertIn("core/c.cpp includes core/a.h", findings(files)[0])

    def test_every_cycle_is_reported(self):
        files = {f"core/{one}.h": [f"core/{other}.h"] for one, other in ("ab", "ba", "cd", "dc")}
        self.assertEqual(len(findings(files)), 2)

    def test_includes_against_the_layers(self):
        for folder, target in [
            ("core", "cuda_kernels/loop.h"),
            ("core", "acl_shim/base/error.h"),
            ("cuda_kernels", "acl_shim/base/error.h"),
            ("acl_shim/base", "acl_shim/device/device.h"),
            ("acl_shim/device", "acl_shim/runtime/streams/stream.h"),
            ("acl_shim/runtime", "acl_shim/graph/model.h"),
            ("acl_shim/runtime", "cuda_kernels/loop.h"),
            ("acl_shim/graph", "acl_shim/ops/plan.h"),
            ("acl_shim/graph", "generated/ops/planners.h"),
            ("acl_shim/ops", "acl_shim/api/entry.h"),
            ("acl_shim/device/cuda", "gpusim/gpu.h"),
            ("gpusim", "core/task.h"),
            ("tools/recorder", "acl_shim/base/error.h"),
        ]:
            with self.subTest(folder=folder, target=target):
                self.assert_finds({f"{folder}/new/x.cpp": [target]}, "against the layers")

    def test_the_device_seam(self):
        for target in ("acl_shim/device/cpu/cpu.h", "acl_shim/device/cuda/gpu.h"):
            self.assert_finds({"acl_shim/ops/x.cpp": [target]}, "behind the device seam")
        for folder in ("runtime", "device", "device/cpu", "profiler"):
            self.assert_finds(
                {f"acl_shim/{folder}/x.cpp": "# include <cuda_runtime_api.h>"},
                "a CUDA header above the device seam",
            )

    def test_a_new_folder_needs_a_layer(self):
        self.assert_finds({"acl_shim/new/x.cpp": []}, "in no layer")

    def test_a_generated_source_among_hand_written_ones(self):
        text = f"// {check_layout.NOTICE}"
        self.assert_finds({"core/table.def": text}, "generated beside hand-written")
        self.assertEqual(findings({"generated/tables/table.def": text}), [])

    def test_prefixes_choose_what_is_reported(self):
        files = {"gpusim/x.cpp": ["core/task.h"]}
        self.assertEqual(len(findings(files, ("tools", "gpusim"))), 1)
        self.assertEqual(findings(files, ("tools",)), [])

    def test_the_exit_status(self):
        with tempfile.TemporaryDirectory() as directory:
            command = [sys.executable, check_layout.__file__, directory]
            statuses = [subprocess.run(command, capture_output=True).returncode]
            for files in ({}, {"gpusim/x.cpp": ["core/task.h"]}):
                plant(Path(directory), files)
                statuses.append(subprocess.run(command, capture_output=True).returncode)
        self.assertEqual(statuses, [1, 0, 1])


if __name__ == "__main__":
    unittest.main()
