"""Holds the manual's links, its error codes and its two READMEs together."""

import re
import unittest
from urllib.parse import unquote

from pages import ROOT, anchors, blocks, links, project_files, prose

FILES = {
    path: path.read_text("utf-8", "replace")
    for path in project_files()
    if path.suffix not in (".npy", ".png", ".gz", ".deb")
}
PAGES = {path: text for path, text in FILES.items() if path.suffix == ".md"}


def leads_somewhere(page, link):
    name, _, anchor = unquote(link).partition("#")
    target = (page.parent / name).resolve() if name else page
    return target.exists() and (not anchor or anchor in anchors(PAGES.get(target, "")))


class Links(unittest.TestCase):
    def test_the_check_tells_good_links_from_bad(self):
        index = ROOT / "docs/README.md"
        self.assertTrue(leads_somewhere(index, "../README.md#acl-shim"))
        self.assertFalse(leads_somewhere(index, "../README.md#no-such-heading"))
        self.assertFalse(leads_somewhere(index, "no-such-page.md"))

    def test_each_relative_link_resolves(self):
        broken = [
            f"{page.relative_to(ROOT)}: {link}"
            for page, text in PAGES.items()
            for link in links(text)
            if not re.match("[a-z]+:", link) and not leads_somewhere(page, link)
        ]
        self.assertFalse(broken, "\n".join(["", *broken]))

    def test_each_page_that_a_file_names_exists(self):
        # This test of scan makes a docs folder of its own.
        made_up = ROOT / "tests/tools/scan/test_command.py"
        broken = [
            f"{path.relative_to(ROOT)}: {name}"
            for path, text in FILES.items()
            for name in re.findall(r"(?<![\w/])docs/[\w/-]+\.(?:md|tsv|png)(?:#[\w-]+)?", text)
            if path != made_up and not leads_somewhere(ROOT / "README.md", name)
        ]
        self.assertFalse(broken, "\n".join(["", *broken]))

    def test_the_index_lists_each_page(self):
        index = ROOT / "docs/README.md"
        listed = {(index.parent / link).resolve() for link in links(PAGES[index])}
        pages = {page for page in PAGES if page.is_relative_to(index.parent)}
        self.assertEqual(pages - listed, {index})


class ErrorCodes(unittest.TestCase):
    def test_each_name_has_the_number_of_the_headers(self):
        headers = "".join(text for path, text in FILES.items() if ROOT / "include" in path.parents)
        name = r"(ACL(?:_ERROR|NN_ERR)_\w+)"
        defined = set(re.findall(rf"{name}[ =]+(\d+)", headers))
        shown = set(re.findall(rf"`{name}` (?:\(|\| )(\d{{6}})", "".join(PAGES.values())))
        self.assertTrue(shown)
        self.assertEqual(shown - defined, set())


class Readmes(unittest.TestCase):
    english = PAGES[ROOT / "README.md"]
    chinese = PAGES[ROOT / "README.zh-CN.md"]

    def test_they_give_the_same_commands(self):
        def commands(text):
            lines = "".join(block.text for block in blocks(text)).splitlines()
            return [line.partition("#")[0].strip() for line in lines]

        self.assertEqual(commands(self.english), commands(self.chinese))

    def test_they_link_to_each_other_and_to_the_same_pages(self):
        self.assertEqual(
            set(links(self.english)) ^ set(links(self.chinese)), {"README.md", "README.zh-CN.md"}
        )

    def test_they_give_the_same_figures_and_names(self):
        def facts(text):
            # scripts/gpu-check.sh writes this part, in English only.
            text = re.sub("<!-- Written.*?<!-- End.*?-->", "", prose(text), flags=re.DOTALL)
            return sorted(re.findall(r"`[^`]+`|\d+(?:[.,]\d+)*", text))

        self.assertEqual(facts(self.english), facts(self.chinese))


if __name__ == "__main__":
    unittest.main()
