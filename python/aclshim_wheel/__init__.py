"""What only the wheel needs: its commands, and the links that a wheel cannot hold."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# It has the shape of /usr/local/Ascend, without the links.
BASE = PACKAGE / "Ascend"
TOOLKIT = Path("ascend-toolkit", "latest")
# What was taken out of BASE when the wheel was packed.
LAYOUT = PACKAGE / "layout.json"
