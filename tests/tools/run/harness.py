"""What the tests of `aclshim run` and `aclshim doctor` share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

BUILD = Path(os.environ["ACL_SHIM_BUILD"]).resolve()
ACLSHIM = BUILD / "bin/aclshim"
MOCKS = BUILD / "tests/tools/run/mocks"
CANN = MOCKS / "cann/lib64"

# ThreadSanitizer would hold each program for a second at its exit.
os.environ.setdefault("TSAN_OPTIONS", "atexit_sleep_ms=0")
# AddressSanitizer would refuse to start behind a preloaded library.
os.environ["ASAN_OPTIONS"] = "verify_asan_link_order=0:" + os.environ.get("ASAN_OPTIONS", "")


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        # In the build, so that copies can be hard links.
        scratch = tempfile.TemporaryDirectory(dir=MOCKS.parent)
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def execute(self, *command: Any, status: int = 0, **environment: Any) -> list[str]:
        """Checks the status, gives the lines of stdout, and keeps stderr in self.stderr."""
        variables = os.environ | {name: str(value) for name, value in environment.items()}
        result = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=100)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        self.stderr = result.stderr
        return result.stdout.splitlines()

    def copy_install(self, name: str = "moved install", *, link: bool = True) -> Path:
        """An install with no CUDA module. With `link`, its files count as the build's own."""
        root = self.scratch / name
        copy = os.link if link else shutil.copy
        leave_out = shutil.ignore_patterns("libacl_shim_cuda.so")
        shutil.copytree(BUILD / "lib64", root / "lib64", ignore=leave_out, copy_function=copy)
        (root / "bin").mkdir()
        copy(ACLSHIM, root / "bin/aclshim")
        return root

    def write_program(self, name: str, contents: str | bytes) -> Path:
        path = self.scratch / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        path.chmod(0o755)
        return path
