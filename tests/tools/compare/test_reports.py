"""The report files, and text that must stay text in each."""

import json
import re
import shlex
import unittest
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
from harness import CompareTest, call
from runs import op, scalar

HOSTILE = '</script><img src=x onerror="alert(1)">]]>&amp;<!-- data -->{0}算子'
CONTROLS = "\x1b[2J\x07\n\u202e\uffff"
X = np.ones((4, 6), np.float32)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        if self.tags and self.tags[-1][1].get("id") == "data" and text.strip():
            self.data = json.loads(text)


class Reports(CompareTest):
    FILES = ("--html", "report.html", "--junit", "report.xml")

    def page(self):
        return Page((self.folder / "report.html").read_text(encoding="utf-8"))

    def suite(self):
        return ElementTree.parse(self.folder / "report.xml").find("testsuite")

    def test_names_stay_text(self):
        name = HOSTILE + CONTROLS
        result = self.compare_calls(1, [call(name, [], X)], [call(name, [], -X)], *self.FILES)
        shown = HOSTILE + r"\x1b[2J\x07\x0a\xe2\x80\xae\xef\xbf\xbf"
        self.assertIn(shown, result.stdout)
        self.assertEqual(result.report["entries"][0]["name"], shown)
        self.assertEqual(self.suite().findall("testcase")[1].get("name"), f"call 1: {shown}")
        self.assertEqual(self.page().data["entries"][0]["name"], shown)
        self.assertNotIn("img", [tag for tag, _ in self.page().tags])

    def test_each_report_has_the_devices_and_the_failing_call(self):
        def run(name, result, **header):
            add = op("Add", {"self": X, "other": X[0]}, result, alpha=scalar(2))
            return self.record([add | {"caller": f"main in {name}"}], name=name, **header)

        a, b = run("it's $(b) a", X * 3, device="Ascend910B3"), run("b", X * 2, device=HOSTILE[:40])
        result = self.compare(1, a, b, *self.FILES)
        first = result.report["first_divergence"]
        self.assertEqual(result.report["device_a"], "Ascend910B3")
        self.assertEqual(
            first["call"]["inputs"][1], {"name": "other", "dtype": "float32", "shape": [6]}
        )
        command = first["call"]["export"]
        self.assertEqual(
            shlex.split(command), ["aclshim", "export", a, "--call", "1", "-o", "call-1"]
        )
        page = self.page().data
        texts = [
            result.stdout,
            "".join(self.suite().itertext()),
            " ".join(
                [*map(str, page["summary"].values()), *dict(page["entries"][0]["facts"]).values()]
            ),
        ]
        for text in texts:
            for fact in (
                *("a, on Ascend910B3", HOSTILE[:40], "A is right, and B is wrong", command),
                *("alpha = 2 as float64", "self float32 [4, 6]; other float32 [6]", "main in b"),
            ):
                self.assertIn(fact, text)

    def test_outputs_that_agree_do_not_bury_one_that_differs(self):
        def run(y):
            outputs = [{"name": f"y{i}", "array": y if i == 6 else X} for i in range(9)]
            return [call("model", outputs=outputs)]

        result = self.compare_calls(1, run(X), run(-X), *self.FILES)
        self.assertEqual(re.findall(r"output (y.)", result.stdout), ["y6"])
        self.assertEqual(len(self.page().data["entries"][0]["tensors"]), 1)
        result = self.compare_calls(1, run(X), run(-X), "--all")
        self.assertEqual(result.stdout.count("output y"), 9)

    def test_log_text_stays_text(self):
        result = self.compare_logs(1, HOSTILE.encode() + b"\xc2\x9b\x08", "other", *self.FILES)
        shown = "A: " + HOSTILE + r"\xc2\x9b\x08"
        self.assertIn(shown, result.stdout)
        self.assertIn(shown, self.suite().find("testcase/failure").text)
        self.assertIn(shown, self.page().data["entries"][0]["notes"])

    def test_the_page_needs_no_other_file_and_parses_no_text(self):
        self.compare_arrays(1, X, -X, *self.FILES)
        text = (self.folder / "report.html").read_text(encoding="utf-8")
        self.assertFalse([each for _, each in self.page().tags if {"src", "href"} & set(each)])
        self.assertIsNone(re.search(r"url\(|@import|innerHTML|@page\.|@charts", text))

    def test_the_charts_place_each_error(self):
        a = np.ones((2, 32, 128), np.float32)
        b = a.copy()
        b[0, 0, 0], b[0, 2, 5], b[1, 31, 127] = 1 + 5e-6, 1.5, np.nan
        self.compare_arrays(1, a, b, *self.FILES)
        charts = self.page().data["entries"][0]["tensors"][0]["charts"]
        marked = {divmod(i, 64): cell for i, cell in enumerate(charts["cells"]) if cell != "0"}
        self.assertEqual(marked, {(0, 0): "1", (1, 2): "5", (31, 63): "6"})

        def bins(counts):
            return {charts["leastDecade"] + i - 1: n for i, n in enumerate(counts[1:-1], 1) if n}

        self.assertEqual((bins(charts["within"]), charts["within"][0]), ({-6: 1}, a.size - 3))
        self.assertEqual((bins(charts["mismatches"]), charts["mismatches"][-1]), ({-1: 1}, 1))

    def test_junit_has_a_case_for_each_call(self):
        a, b = ([call("a", [], X), call("b", [], y), call("c", status=1)] for y in (X, -X))
        self.compare_calls(1, a, b, *self.FILES)
        suite = self.suite()
        counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
        self.assertEqual(counts, ["4", "1", "0", "1"])
        outcomes = [[each.tag for each in case] for case in suite.iter("testcase")]
        self.assertEqual(outcomes, [[], [], ["failure"], ["skipped"]])

    def test_junit_fails_for_a_recording_that_is_cut_short(self):
        run = self.record([call("a", [], X)], end=None)
        self.compare(1, run, run, *self.FILES)
        self.assertIn("cut short", self.suite().find("testcase/failure").get("message"))

    def test_an_error_replaces_the_reports_of_an_earlier_pass(self):
        self.compare_arrays(0, X, X, *self.FILES)
        self.assertEqual(self.compare_arrays(2, X, b"", *self.FILES).report["verdict"], "error")
        self.assertEqual(self.suite().get("errors"), "1")
        self.assertEqual(self.page().data["summary"]["verdict"], "error")

    def test_the_summary_is_short_and_plain_unless_asked(self):
        a, b = (self.record([call("a", [], y)] * 30) for y in (X, -X))
        result = self.compare(1, a, b)
        self.assertEqual(len(re.findall(r"^[\w ]+: call ", result.stdout, re.M)), 10)
        self.assertIn("30 calls: 30 differ", result.stdout)
        self.assertNotIn("\x1b", result.stdout + result.stderr)
        self.assertEqual(self.compare(1, a, b, "--all").stdout.count("worst absolute"), 30)


if __name__ == "__main__":
    unittest.main()
