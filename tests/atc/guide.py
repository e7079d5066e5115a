"""The commands of the guides to offline models and images, as tests run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness import CHECKOUT, ROOT


def blocks(page, language):
    text = (CHECKOUT / "docs/guides" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


PREPARE, CONVERT, BUILD_AND_RUN = blocks("offline-models.md", "sh")
(OUTPUT,) = blocks("offline-models.md", "text")
_, JPEG_CONVERT, *JPEG_PROGRAMS = blocks("images.md", "sh")
(JPEG_OUTPUT,) = blocks("images.md", "text")


def shell(commands, folder):
    """The build has the examples, so their lines for the compiler are left out."""
    commands = re.sub(r"c\+\+ .*?-lascendcl\n\./", "", commands, flags=re.DOTALL)
    path = os.pathsep.join(
        [str(ROOT / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    environment = {
        **os.environ,
        "PATH": path,
        "PYTHONPATH": str(ROOT / "python/site-packages"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "EXAMPLES": str(CHECKOUT / "examples"),
        "EXAMPLE": str(CHECKOUT / "examples/offline_model"),
    }
    return subprocess.run(
        ["sh", "-ec", commands], cwd=folder, env=environment, capture_output=True, text=True
    )
