"""The atc program itself: what it prints, how it ends, and what it leaves."""

import contextlib
import os
import resource
import signal
import subprocess
import sys
import unittest
from unittest import mock

import harness
from aclshim_atc import flags, progress
from cases import Case, graph

ATC = harness.ROOT / "bin/atc"
ARGUMENTS = ["--model=m.onnx", "--framework=5", "--output=m"]


class Command(Case):
    def setUp(self):
        super().setUp()
        model = graph("(float[1,64] x) => (float y) { y = MatMul(x, w) }", w=self.normal(64, 64))
        self.file("m.onnx", model.SerializeToString())
        self.old = self.file("m.om", "older")

    def atc(self, *arguments, launcher=(sys.executable, ATC), **more):
        command = [*launcher, *arguments]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **more)
        self.assertNotIn("Traceback", result.stderr)
        self.assertEqual(sorted(os.listdir(self.folder)), ["m.om", "m.onnx"])
        return result

    def test_success_whatever_the_settings(self):
        settings = {**os.environ, "ACL_SHIM_DEVICE": "cuda", "ACL_SHIM_TRACE": "trace"}
        result = self.atc(*ARGUMENTS, "--log=info", env=settings)
        self.assertEqual((result.returncode, result.stdout), (0, "Wrote m.om\nATC run success\n"))
        self.assertIn("reading m.onnx", result.stderr)
        self.assertEqual(harness.Model(self.old).outputs[0].shape, (1, 64))
        self.assertIn(
            "output 0: MatMul_0:0:y, float32 [1, 64]", self.atc("--mode=6", "--om=m.om").stdout
        )
        self.assertEqual(self.old.stat().st_mode, (self.folder / "m.onnx").stat().st_mode)

    def test_help_and_the_manual_list_each_flag(self):
        result = self.atc("--help")
        self.assertEqual(result.returncode, 0)
        manual = (harness.CHECKOUT / "docs/reference/atc.md").read_text()
        for name in flags.FLAGS:
            self.assertIn(f"--{name} ", result.stdout)
            self.assertIn(f"`--{name}`", manual)

    def test_a_name_cannot_forge_a_line(self):
        model = graph("(float[2] x) => (float y) { y = NonZero(x) }")
        model.graph.node[0].name = "卷积\nATC run success\n\x1b[2J" + "n" * 10**5
        self.file("m.onnx", model.SerializeToString())
        problem, _ = self.atc(*ARGUMENTS).stderr.splitlines()[-2:]
        self.assertRegex(
            problem, r"^atc: NonZero '卷积\\nATC run success\\n\\x1b.{,9000}constants$"
        )

    def test_a_missing_package_gives_the_pip_line(self):
        result = self.atc(*ARGUMENTS, launcher=(sys.executable, "-I", "-S", ATC))
        self.assertEqual(result.returncode, 1)
        self.assertIn("-m pip install onnx", result.stderr)

    def test_a_write_that_fails_keeps_the_old_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        result = self.atc(*ARGUMENTS, preexec_fn=limit)
        self.assertEqual((result.returncode, self.old.read_text()), (1, "older"))
        self.assertIn("cannot write m.om: File too large", result.stderr)

    def test_a_signal_keeps_the_old_file(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            # The signal comes once the new file is whole, in place of the runtime's answer.
            script = (
                "import runpy, signal, sys; from aclshim_atc import runtime_check as check\n"
                "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
                f"check.objection = lambda *_: signal.raise_signal({int(number)})\n"
                f"runpy.run_path({str(ATC)!r})"
            )
            paths = {**os.environ, "PYTHONPATH": str(harness.CHECKOUT / "python")}
            result = self.atc(*ARGUMENTS, launcher=(sys.executable, "-Bc", script), env=paths)
            self.assertEqual((result.returncode, self.old.read_text()), (128 + number, "older"))

    def test_a_long_stage_shows_its_progress(self):
        read, write = os.pipe()
        with (
            open(read) as lines,
            open(write, "w") as pipe,
            contextlib.redirect_stderr(pipe),
            mock.patch.object(progress, "INTERVAL", 0.01),
        ):
            report = progress.Progress()
            report.stage("converting nodes")
            report.count(3, 10)
            with report:
                self.assertIn("converting nodes, 3 of 10", lines.readline())


if __name__ == "__main__":
    unittest.main()
