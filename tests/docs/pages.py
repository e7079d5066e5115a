"""Reads the project's Markdown: its code blocks, links and headings."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *```(\S*).*?\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    language: str
    text: str
    line: int


def project_files():
    """A source archive has no git, so this walks the tree, and leaves out what tools put there."""
    tops = [path for path in ROOT.iterdir() if path.name != ".git"]
    yield from (path for path in tops if path.is_file())
    for top in tops:
        for folder, children, names in os.walk(top):
            hidden = re.fullmatch(r"\.(?!github$|ci$).*|__pycache__", Path(folder).name)
            if hidden or "CMakeCache.txt" in names or "pyvenv.cfg" in names:
                children.clear()
            else:
                yield from (Path(folder, name) for name in names)


def blocks(text):
    return [Block(m[1], m[2], text.count("\n", 0, m.start(2)) + 1) for m in FENCE.finditer(text)]


def prose(text):
    return FENCE.sub("", text)


def links(text):
    """The targets of inline links and images."""
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(text)))


def anchors(text):
    """The anchor that GitHub gives each heading."""
    seen = Counter()
    for heading in re.findall(r"^#+ (.*)", prose(text), re.MULTILINE):
        title = re.sub(r"\]\([^)]*\)", "", heading)
        slug = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        yield f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[slug] += 1
