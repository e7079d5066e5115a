"""`aclshim doctor`, on healthy machines and on broken ones."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any

from tests.tools.run.harness import ACLSHIM, BUILD, CANN, CommandTest

FAULTS = BUILD / "tests/tools/doctor/libdoctor_faults.so"
ALL_STEPS = "passed: open, copy, add, matmul, conditional model"


def preloading(library: Path) -> str:
    return f"{library}:{os.environ.get('LD_PRELOAD', '')}"


class DoctorTest(CommandTest):
    def doctor(
        self, *options: str, command: Any = (ACLSHIM,), status: int = 0, **more: Any
    ) -> None:
        lines = self.execute(*command, "doctor", "--json", *options, status=status, **more)
        self.report = json.loads("\n".join(lines))
        self.assertEqual(self.report["ok"], status == 0)
        for check in self.report["checks"]:
            self.assertTrue(check["fix"] or check["status"] in ("ok", "note"), check)

    def texts(self, topic: str, status: str) -> list[str]:
        return [
            f"{check['text']} Fix: {check['fix']}"
            for check in self.report["checks"]
            if (check["topic"], check["status"]) == (topic, status)
        ]

    def assert_says(self, topic: str, status: str, pattern: str) -> None:
        self.assertRegex("\n".join(self.texts(topic, status)), pattern, self.report)


class AnyDevice(DoctorTest):
    def test_healthy(self) -> None:
        self.doctor()
        self.assertEqual(self.report["device"], os.environ["ACL_SHIM_DEVICE"])
        self.assertEqual(self.report["root"], str(BUILD))
        self.assert_says("self-test", "ok", ALL_STEPS)
        self.assertEqual(self.texts("self-test", "warning"), [])
        for topic, module, passed in [
            ("images", "codecs", "resize, JPEG encode and decode, PNG decode"),
            ("video", "video", "H.264 decode, H.264 encode"),
        ]:
            if (BUILD / f"lib64/libacl_shim_{module}.so").exists():
                self.assert_says(topic, "ok", f"passed: {passed}")

    def test_wrong_result(self) -> None:
        self.doctor(status=1, LD_PRELOAD=preloading(FAULTS))
        self.assert_says("self-test", "problem", "add failed: element 0 is -3; expected -11")


class Host(DoctorTest):
    def test_text(self) -> None:
        lines = self.execute(ACLSHIM, "doctor")
        self.assertRegex(lines[0], r"^ok +install +acl-shim \d")
        self.assertRegex(lines[-1], r"^0 problems, .* on the CPU\.$")
        text = "\n".join(self.execute(ACLSHIM, "doctor", status=1, ACL_SHIM_PROFILE="\x1b"))
        self.assertRegex(text, r'problem +settings +ACL_SHIM_PROFILE is "\\x1b".*\n +Fix: ')

    def test_the_python_of_atc(self) -> None:
        python = self.scratch / "python3"
        self.doctor(PATH=str(self.scratch))
        self.assert_says("atc", "note", "no python3 on PATH")
        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
        python.chmod(0o755)
        for package, status, text in [
            ("numpy", "note", "lacks onnx Fix: .*pip install onnx"),
            ("onnx", "ok", "has onnx and numpy"),
        ]:
            (self.scratch / f"{package}.py").touch()
            self.doctor(PATH=str(self.scratch), PYTHONPATH=str(self.scratch))
            self.assert_says("atc", status, text)

    def test_the_torch_of_torch_npu(self) -> None:
        def put(path: str, text: str) -> None:
            (self.scratch / path).parent.mkdir(exist_ok=True)
            (self.scratch / path).write_text(text)

        put("python3", f'#!/bin/sh\nexec "{sys.executable}" -S -B "$@"\n')
        (self.scratch / "python3").chmod(0o755)
        found = dict(PATH=str(self.scratch), PYTHONPATH=str(self.scratch))
        self.doctor(**found)
        self.assert_says("torch_npu", "note", "not installed in .*python3")
        put(
            "torch_npu-2.10.0.post7.dist-info/METADATA",
            "Name: torch_npu\nVersion: 2.10.0.post7\nRequires-Dist: torch ==2.10.0+cpu\n",
        )
        needs = "needs torch 2.10.0 for the CPU only, but {} Fix: .*'pytorch=2.10.0=cpu"
        self.doctor(status=1, **found)
        self.assert_says("torch_npu", "problem", needs.format("it has no torch"))
        for version, cuda, code, status, text in [
            ("2.9.1", None, "", "problem", needs.format("its torch is 2.9.1")),
            ("2.10.0", "12.8", "", "problem", needs.format("its torch is 2.10.0, built for CUDA")),
            ("2.10.0", None, "import os; os.abort()", "problem", "importing .* crashed"),
            ("2.10.0", None, "import yaml_", "warning", "No module named 'yaml_' Fix: Source"),
        ]:
            put("torch/version.py", f"__version__, cuda = {version!r}, {cuda!r}")
            put("torch/__init__.py", code)
            self.doctor(status=int(status == "problem"), **found)
            self.assert_says("torch_npu", status, text)

    def test_codecs_and_video_that_are_absent(self) -> None:
        root = self.copy_install()
        for module in "codecs", "video":
            (root / f"lib64/libacl_shim_{module}.so").unlink(missing_ok=True)
        self.doctor(command=[root / "bin/aclshim"])
        self.assert_says("images", "ok", "passed: resize Fix")
        self.assert_says("images", "note", r"PNG decode is not available Fix: \w")
        self.assert_says("video", "note", r"H.264 decode is not available Fix: \w")

    def test_a_wrong_picture(self) -> None:
        self.doctor(status=1, LD_PRELOAD=preloading(FAULTS.with_name("libdoctor_idle_resize.so")))
        self.assert_says("images", "problem", "resize failed: byte 0 of plane 0 is 0; expected 100")

    @unittest.skipIf("-fsanitize" in os.environ.get("CXXFLAGS", ""), "Python cannot load them")
    def test_pyacl(self) -> None:
        (self.scratch / "python3").symlink_to(sys.executable)
        (self.scratch / "acl.py").write_text("raise SystemExit")
        packages = BUILD / "python/site-packages"
        for path, notes, warnings in (packages, 0, 0), ("", 1, 0), (self.scratch, 0, 1):
            self.doctor(PATH=self.scratch, PYTHONPATH=path)
            self.assert_says("pyacl", "ok", "passed a copy")
            found = [len(self.texts("pyacl", each)) for each in ("note", "warning")]
            self.assertEqual(found, [notes, warnings])

    def test_a_check_that_hangs_leaves_no_process(self) -> None:
        # The lock is free once every process that holds it has ended.
        lock = self.scratch / "lock"
        self.write_program("nvcc", f'#!/bin/sh\nflock "{lock}" sleep 60 &\nwait\n')
        path = f"{self.scratch}:{os.environ['PATH']}"
        subprocess.run([ACLSHIM, "doctor", "--timeout=1"], env=os.environ | {"PATH": path})
        self.assertTrue(lock.exists())
        self.execute("flock", "--wait", "20", lock, "true")

    def test_report_that_cannot_be_written(self) -> None:
        self.execute("sh", "-c", '"$0" doctor --json >/dev/full', ACLSHIM, status=2)
        self.assertIn("cannot write the report", self.stderr)

    def test_moved_cpu_only_install_through_a_link(self) -> None:
        root = self.copy_install()
        link = self.scratch / "aclshim"
        link.symlink_to(root / "bin/aclshim")
        self.doctor("--device", "auto", command=[link])
        self.assertEqual((self.report["root"], self.report["device"]), (str(root), "cpu"))
        self.assert_says("cuda-runtime", "note", "CPU-only")
        self.assert_says("self-test", "ok", ALL_STEPS)
        self.doctor("--device", "cuda", command=[link], status=1)
        self.assertIsNone(self.report["device"])
        self.assert_says("device", "problem", "no CUDA device.*ACL_SHIM_CUDA=ON")

    def test_broken_install(self) -> None:
        root = self.copy_install()
        (root / "lib64/libacl_shim_cuda.so").write_text("not a library")
        self.doctor("--device", "cuda", command=[root / "bin/aclshim"], status=1)
        self.assert_says("device", "problem", "did not load.*reinstall")
        (root / "lib64/libopapi.so").unlink()
        self.execute(root / "bin/aclshim", "doctor", status=2)
        self.assertIn("libopapi.so is missing", self.stderr)

    def test_each_bad_setting_is_one_problem(self) -> None:
        settings = {
            "ACL_SHIM_DEVICE": "gpu",
            "ACL_SHIM_MODELS": "fast",
            "ACL_SHIM_PROFILE": "yes",
            "ACL_SHIM_CPU_DEVICES": "17",
            "ACL_SHIM_TRACE": "/nowhere/trace",
            "ASCEND_RT_VISIBLE_DEVICES": "0,x",
            "CUDA_VISIBLE_DEVICES": "first",
        }
        self.doctor(status=1, **settings)
        self.assertEqual(len(self.texts("settings", "problem")), len(settings))
        for value in settings.values():
            self.assert_says("settings", "problem", f'"{value}"')
        self.assert_says("self-test", "ok", ALL_STEPS)

    def test_settings_that_leave_nothing_to_run_on(self) -> None:
        self.doctor(status=1, ASCEND_RT_VISIBLE_DEVICES="3")
        self.assert_says("self-test", "note", "not run")
        self.doctor(status=1, ACL_SHIM_MODELS="graph")
        self.assert_says("self-test", "problem", "conditional model failed.*Unset ACL_SHIM_MODELS")

    def test_cann_in_front(self) -> None:
        self.write_program("ldconfig", f"#!/bin/sh\necho 'libopapi.so => {CANN}/libopapi.so'\n")
        for source, environment in {
            "LD_LIBRARY_PATH": {"LD_LIBRARY_PATH": f"{CANN}:{BUILD}/lib64"},
            "LD_PRELOAD": {"LD_PRELOAD": CANN / "libascendcl.so"},
            "the loader's cache": {"PATH": self.scratch},
        }.items():
            with self.subTest(source):
                # The mock prints as it loads, which would spoil JSON.
                lines = self.execute(ACLSHIM, "doctor", status=1, **environment)
                [problem] = (line for line in lines if line.startswith("problem"))
                self.assertIn(f"CANN comes first, by way of {source}: {CANN}", problem)
                self.assertIn(ALL_STEPS, "".join(lines))

    def test_cann_that_does_no_harm(self) -> None:
        self.doctor(LD_LIBRARY_PATH=f"{BUILD}/lib64:{CANN}")
        self.assert_says("library-path", "note", "CANN comes later")
        self.doctor(command=[ACLSHIM, "run", "--", ACLSHIM], LD_LIBRARY_PATH=CANN)
        self.assert_says("library-path", "note", "aclshim run overrides it")

    def test_another_install(self) -> None:
        other = self.copy_install(link=False)
        self.doctor(status=1, LD_LIBRARY_PATH=other / "lib64", ASCEND_HOME_PATH=CANN.parent)
        self.assert_says("library-path", "problem", "another acl-shim comes first")
        self.assert_says("toolkit-variables", "problem", "ASCEND_HOME_PATH names CANN")

    def test_links_to_our_own_libraries_are_no_shadow(self) -> None:
        links = self.scratch / "latest/lib64"
        links.mkdir(parents=True)
        for library in ("libascendcl.so", "libopapi.so", "libruntime.so"):
            (links / library).symlink_to(BUILD / "lib64" / library)
        (self.scratch / "libruntime.so").write_text("of some other project")
        path = f"{self.scratch}:{links}"
        self.doctor(LD_LIBRARY_PATH=path, ASCEND_HOME_PATH=links.parent, DDK_PATH="/nowhere")
        self.assert_says("library-path", "ok", "programs find this install")
        self.assert_says("toolkit-variables", "warning", "DDK_PATH is /nowhere")

    def test_nvcc(self) -> None:
        self.write_program("nvcc", "#!/bin/sh\necho 'Cuda tools, release 12.6, V12.6.85'\n")
        self.doctor(PATH=self.scratch)
        self.assert_says("nvcc", "ok", "12.6, from .*/nvcc")

    def test_crash_in_the_self_test(self) -> None:
        self.doctor(status=1, LD_PRELOAD=FAULTS, DOCTOR_FAULT="add crashes")
        self.assert_says("self-test", "ok", "open, copy")
        self.assert_says("self-test", "problem", "add crashed")


class SimulatedGpu(DoctorTest):
    def test_inventory(self) -> None:
        self.doctor(GPUSIM_DEVICES=2, ASCEND_RT_VISIBLE_DEVICES=1)
        self.assertEqual(len(self.texts("gpu", "ok")), 2)
        self.assert_says("device", "ok", "id 0 is CUDA device 1")
        self.assert_says("cuda-runtime", "ok", r"1\d\.\d, from .*gpusim/libcudart")
        self.assert_says("cublas", "ok", "gpusim/libcu")
        self.assert_says("conditional-nodes", "ok", "supported")

    def test_no_usable_gpu(self) -> None:
        for machine, severity, pattern in [
            ({"GPUSIM_DRIVER_VERSION": 0}, "(note|warning)", "no NVIDIA driver.*install the"),
            ({"GPUSIM_DEVICES": 0}, "note", "shows no GPU.*nvidia-smi"),
            ({"GPUSIM_COMPUTE_CAPABILITY": 70}, "warning", "older than sm_75.*newer GPU"),
        ]:
            with self.subTest(machine):
                text = " ".join(self.execute(ACLSHIM, "doctor", "--device", "auto", **machine))
                self.assertRegex(text, f"{severity} +device +cpu, because .*{pattern}")
                self.assertIn(ALL_STEPS, text)
                self.doctor(status=1, **machine)
                self.assert_says("device", "problem", pattern)

    def test_driver_older_than_the_runtime(self) -> None:
        faults = {"LD_PRELOAD": preloading(FAULTS), "DOCTOR_FAULT": "driver is too old"}
        self.doctor(status=1, GPUSIM_DRIVER_VERSION="11.8", **faults)
        self.assert_says("device", "problem", "supports CUDA 11.*Update the NVIDIA driver")

    def test_driver_without_conditional_nodes(self) -> None:
        for version in ("12.0", "12.3"):
            with self.subTest(version):
                self.doctor(GPUSIM_DRIVER_VERSION=version)
                self.assertEqual(self.report["device"], "cuda")
                self.assert_says("conditional-nodes", "warning", f"{version}.*Update the NVIDIA")
                self.assert_says("self-test", "ok", ALL_STEPS)

    def test_runtime_without_conditional_nodes(self) -> None:
        ours = f"{BUILD}/lib64/gpusim/libcudart"
        preloads = os.environ["LD_PRELOAD"].replace(ours, f"{BUILD}/lib64/gpusim/12020/libcudart")
        self.doctor(LD_PRELOAD=preloads, GPUSIM_RUNTIME_VERSION="12.2")
        self.assertEqual(self.report["device"], "cuda")
        self.assert_says("cuda-runtime", "ok", r"12\.2, from .*12020/libcudart")
        self.assert_says("conditional-nodes", "warning", r"loaded 12\.2 Fix: Take .*12020/libcu")
        self.assert_says("self-test", "ok", ALL_STEPS)

    def test_install_without_the_gate_kernels(self) -> None:
        root = self.copy_install(link=False)
        (root / "lib64/libacl_shim_cuda_gates.so").unlink()
        (root / "lib64/libacl_shim_cuda.so").hardlink_to(BUILD / "lib64/libacl_shim_cuda.so")
        self.doctor(command=[root / "bin/aclshim"])
        self.assert_says("conditional-nodes", "warning", "did not load.*cuda_gates.*Reinstall")
        self.assert_says("self-test", "ok", ALL_STEPS)

    def test_no_cublas(self) -> None:
        self.doctor(LD_PRELOAD=preloading(BUILD / "lib64/libhide_cublas.so"))
        self.assert_says("cublas", "warning", "Install cuBLAS")
        self.assert_says("self-test", "ok", ALL_STEPS)

    def test_driver_that_crashes_or_hangs(self) -> None:
        faults = preloading(FAULTS)
        self.doctor(status=1, LD_PRELOAD=faults, DOCTOR_FAULT="driver crashes")
        self.assert_says("driver", "problem", "crashed")
        self.doctor("--device", "cpu", status=1, LD_PRELOAD=faults, DOCTOR_FAULT="driver crashes")
        self.assert_says("driver", "warning", "crashed")
        self.assert_says("self-test", "ok", "open, copy")
        self.doctor("--timeout", "2", status=1, LD_PRELOAD=faults, DOCTOR_FAULT="driver hangs")
        self.assert_says("driver", "problem", "did not finish in 2 s")

    def test_injected_failures(self) -> None:
        for call, topic in [(1, "device"), (20, "self-test"), (40, "self-test")]:
            with self.subTest(call):
                self.doctor(status=1, GPUSIM_FAIL_CALL=call, GPUSIM_FAIL_WITH="lost")
                self.assert_says(topic, "problem", "failed")


if __name__ == "__main__":
    unittest.main()
