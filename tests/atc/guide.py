"""The commands of docs/guides/offline-models.md, as tests run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness import CHECKOUT, ROOT

PAGE = (CHECKOUT / "docs/guides/offline-models.md").read_text("utf-8")
PREPARE, CONVERT, BUILD_AND_RUN = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
(OUTPUT,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


def shell(commands, folder):
    """The build has the example, so its line for the compiler is left out."""
    commands = re.sub(r"c\+\+ .*?-lascendcl\n\./", "", commands, flags=re.DOTALL)
    path = os.pathsep.join(
        [str(ROOT / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    environment = {**os.environ, "PATH": path, "EXAMPLE": str(CHECKOUT / "examples/offline_model")}
    return subprocess.run(
        ["sh", "-ec", commands], cwd=folder, env=environment, capture_output=True, text=True
    )
