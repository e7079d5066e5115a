"""Exports real recorded calls, and builds and runs the programs.

With EXPORT_EVERY_OPERATOR=1 it does that for each operator of the table, which takes longer.
"""

import csv
import os
import re
import shlex
import unittest
from pathlib import Path
from typing import Any

import numpy as np
from harness import ACLSHIM, BIN, LIB, PROGRAM, Recording, RecordingTest

ROOT = Path(__file__).parents[3]
# Text that would end a string, a comment or a line, or start a trigraph or a link.
HOSTILE = '"); system("id"); /* */ ??/\n#error\\\x00é ``` [a](b) {facts}'


def operators_for_each_parameter_type() -> set[str]:
    with (ROOT / "generated" / "operators.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    if os.environ.get("EXPORT_EVERY_OPERATOR"):
        return {row["name"] for row in rows}
    first_with_type: dict[str, str] = {}
    for row in rows:
        for parameter in row["parameters"].split(", "):
            first_with_type.setdefault(parameter.rsplit(" ", 1)[0], row["name"])
    return set(first_with_type.values())


class Export(RecordingTest):
    def export(self, recording: Any, number: int, status: int = 0) -> Path:
        folder = self.new_path()
        self.execute(
            ACLSHIM, "export", recording, "--call", str(number), "-o", folder, status=status
        )
        return folder

    def export_all(self, recording: Recording) -> list[Path]:
        kinds = ("operator", "random")
        calls = [call for call in recording.calls if call["kind"] in kinds]
        return [self.export(recording, call["call"]) for call in calls]

    def assert_refused(self, recording: Recording, number: int, cause: str) -> None:
        self.assertFalse(self.export(recording, number, status=2).exists())
        self.assertIn(cause, self.last.stderr)

    def build_as_one(self, folders: list[Path]) -> dict[Path, tuple[Any, ...]]:
        """Compiles once for all, to be quick. Gives the command that runs each."""
        source, program = self.scratch / "all.cpp", self.scratch / "all"
        lines = [
            f'#define main main{i}\n#include "{folder}/main.cpp"\n#undef main'
            for i, folder in enumerate(folders)
        ]
        mains = ", ".join(f"main{i}" for i in range(len(folders)))
        lines += [
            f"int (*const mains[])(int, char**) = {{{mains}}};",
            "int main(int argc, char** argv) { return mains[atoi(argv[1])](argc - 1, argv + 1); }",
        ]
        source.write_text("\n".join(lines), encoding="utf-8")
        self.execute(
            os.environ["CXX"],
            *shlex.split(os.environ["CXXFLAGS"]),
            *("-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include", source),
            *("-o", program, f"-L{LIB}", f"-Wl,-rpath,{LIB}"),
            *("-lascendcl", "-lnnopbase", "-lopapi"),
        )
        return {folder: (program, str(i)) for i, folder in enumerate(folders)}

    def record_operators(self) -> Recording:
        names = operators_for_each_parameter_type()
        cases = BIN / "operator_tests", "--gtest_filter=*SameBitsAfterItsTensorsMove*"
        recording = self.record(*cases, options=("--only", ",".join(names)))
        recording.calls = list({call["name"]: call for call in recording.calls}.values())
        self.assertEqual(set(recording.column("name")), names)
        return recording

    def record_draws(self) -> Recording:
        """One task of each distribution, with and without values in device memory."""
        cases = BIN / "acl_tests", "--gtest_filter=Random*:*/Random*-*Large*:*Statist*:*Model*"
        recording = self.record(*cases, options=("--only", "aclrtRandomNumAsync"))
        draws: dict[tuple[str, bool], Any] = {}
        for call in recording.calls:
            if call["status"] == 0 and "file" in call["outputs"][0]:
                kind = call["arguments"]["distribution"], "in_memory" in call["generator"]
                draws.setdefault(kind, call)
        self.assertEqual(len(draws), 8, list(draws))
        recording.calls = list(draws.values())
        return recording

    def test_programs_repeat_their_calls(self) -> None:
        scenarios = ("layouts", "chain", "sparse", "sized_by_data")
        recordings = [self.record(PROGRAM, name) for name in scenarios]
        recordings += [self.record_draws(), self.record_operators()]
        exports = [self.export_all(recording) for recording in recordings]
        refused, failed = self.export_all(self.record(PROGRAM, "failures"))
        renamed = self.record_with_hostile_text(recordings[-1])
        commands = self.build_as_one([*sum(exports, []), refused, failed, renamed])

        # A recording of the exported program shows whether it makes the very same call.
        for recording, folders in zip(recordings, exports, strict=True):
            calls = [call for call in recording.calls if call["kind"] != "copy"]
            for call, folder in zip(calls, folders, strict=True):
                with self.subTest(call=call["name"]):
                    again = self.record(*commands[folder], options=("--skip", "aclrtMemcpy*"))
                    self.assertEqual(self.last.stdout.count(" agrees: "), len(call["outputs"]))
                    self.assertEqual([essence(each) for each in again.calls], [essence(call)])

        self.assertRegex(self.execute(*commands[refused]).stdout, r"161002 here.*161002.*aclnnNeg")
        self.assertRegex(self.execute(*commands[failed]).stdout, r"is ([1-9]\d+) here, and was \1 ")
        again = self.record(*commands[renamed], status=1)
        self.assertIn("and was 0 in the recording", self.last.stdout)
        [einsum] = (call for call in again.calls if call["kind"] == "operator")
        self.assertEqual(einsum["arguments"]["equation"], HOSTILE.split("\0")[0])
        self.check_differences(exports, commands)

    def record_with_hostile_text(self, recording: Recording) -> Path:
        copy = self.replay(recording)
        call = next(call for call in copy.calls if call["name"] == "aclnnEinsum")
        call["arguments"]["equation"] = call["caller"] = copy.header["device"] = HOSTILE
        copy.save()
        folder = self.export(copy, call["call"])
        lines = (folder / "README.md").read_text(encoding="utf-8").splitlines()
        self.assertEqual(
            [line[:4] for line in lines if "system" in line or "#e" in line], [" " * 4] * 2
        )
        return folder

    def check_differences(self, exports: list[list[Path]], commands: dict[Path, Any]) -> None:
        strided = exports[0][0]
        file = strided / "out.recorded.bin"
        right = np.fromfile(file, np.float32)
        self.assertEqual(right.tolist(), [12, 20.5, 13, 21.5, 14, 22.5])
        np.nextafter(right, np.float32(0)).tofile(file)
        self.execute(*commands[strided])
        (right + np.float32([0, 0.25, 0, 0, 2, 0])).tofile(file)
        said = self.execute(*commands[strided], status=1).stdout
        self.assertIn("differs: 2 of 6 values", said)
        self.assertIn("worst at [2, 0]: recorded 16, here 14", said)
        (right * np.float32([1, np.nan, 1, 1, 1, 1])).tofile(file)
        self.assertIn("worst at [0, 1]", self.execute(*commands[strided], status=1).stdout)
        right[:5].tofile(file)
        self.assertIn("exactly 24 bytes", self.execute(*commands[strided], status=2).stderr)

        selection = exports[3][0]
        np.uint8([1, 1, 0, 0, 1, 1]).tofile(selection / "mask.bin")
        self.assertIn("the shape is [4] here", self.execute(*commands[selection], status=1).stdout)

    def test_builds_as_its_readme_says(self) -> None:
        folder = self.export(self.record(PROGRAM, "layouts"), 2)
        toolkit = self.scratch / "toolkit"
        toolkit.mkdir()
        (toolkit / "include").symlink_to(ROOT / "include")
        (toolkit / "lib64").symlink_to(LIB)
        cmake, build = os.environ["CMAKE"], folder / "build"
        self.execute(cmake, "-S", folder, "-B", build, ASCEND_HOME_PATH=str(toolkit))
        self.execute(cmake, "--build", build)
        self.assertIn("selfRef.recorded.bin agrees", self.execute(build / "repro").stdout)
        text = (folder / "main.cpp").read_text() + (folder / "support.h").read_text()
        headers = {"aclnnop/aclnn_add.h", "support.h", "acl/acl.h", "aclnn/acl_meta.h"}
        self.assertEqual(set(re.findall(r'#include "(.*)"', text)), headers)
        self.assertNotIn("aclshim", text)

    def test_other_calls_are_refused_with_the_reason(self) -> None:
        recording = self.record(PROGRAM, "sample")
        causes = {"copy": "it is a copy", "unknown": "does not know", "model": "a whole model"}
        for kind, cause in causes.items():
            self.assert_refused(recording, recording.column("kind").index(kind) + 1, cause)
        self.assert_refused(
            recording, recording.column("captured").index(True) + 1, "part of a model"
        )
        self.assert_refused(recording, 1000, "has no call 1000")

    def test_a_manifest_cannot_write_code_or_paths(self) -> None:
        recording = self.record(PROGRAM, "layouts")
        add, in_place, copy, cat, clamp, total, product = recording.calls[:7]
        add["name"] = "aclnnAdd(); //"
        in_place["inputs"].append(in_place["inputs"][0] | {"name": "../evil"})
        copy["inputs"][-1]["strides"] = [1 << 40, 1]
        cat["arguments"]["dim"] = "0); abort("
        clamp["arguments"]["max"]["bytes"] = "*/ abort"
        total["outputs"].clear()
        product["arguments"]["cubeMathType"] = 300
        recording.save()
        causes = ("lacks the operator", "no parameter", "outside a buffer", "not an integer")
        causes += ("bytes in hex", "does not describe", "not an integer")
        for number, cause in enumerate(causes, 1):
            self.assert_refused(recording, number, cause)

    def test_doubted_results_are_called_so(self) -> None:
        recording, folder = self.record(PROGRAM, "chain"), self.new_path()
        self.execute(ACLSHIM, "export", recording, "--call", "1", "-o", folder, "--doubted")
        for name in "README.md", "main.cpp":
            self.assertIn("the doubted ones", (folder / name).read_text())
            self.assertNotIn("doubted", (self.export(recording, 1) / name).read_text())

    def test_never_overwrites(self) -> None:
        recording = self.record(PROGRAM, "layouts")
        folder = self.export(recording, 1)
        for target in (folder, folder / "main.cpp", recording.folder):
            before = recording.files(), (folder / "main.cpp").read_bytes()
            self.execute(ACLSHIM, "export", recording, "--call", "2", "-o", target, status=2)
            self.assertIn("never overwrites", self.last.stderr)
            self.assertEqual((recording.files(), (folder / "main.cpp").read_bytes()), before)


def essence(call: dict[str, Any]) -> dict[str, Any]:
    """Leaves out only where the call was made, and whether its inputs were once drawn."""
    kept = {key: call.get(key) for key in ("name", "status", "arguments", "generator")}
    for role in ("inputs", "outputs"):
        kept[role] = [tensor | {"random": None} for tensor in call[role]]
    return kept


if __name__ == "__main__":
    unittest.main()
