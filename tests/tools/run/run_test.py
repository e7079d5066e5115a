"""`aclshim run`, against a mock of CANN."""

import os
import shutil
import signal
import struct
import subprocess
import unittest
from typing import Any

from tests.tools.run.harness import ACLSHIM, BUILD, CANN, MOCKS, CommandTest

OURS = "Ascend910B3"
OPENS = MOCKS / "opens"
RPATH = MOCKS / "rpath"
WHICH_DEVICE = BUILD / "bin/which_device"


class RunTest(CommandTest):
    def shim(self, *command: Any, **keywords: Any) -> list[str]:
        return self.execute(ACLSHIM, "run", "--", *command, **keywords)

    def test_every_route_to_cann_leads_to_us(self) -> None:
        library = CANN / "libascendcl.so"
        (self.scratch / "alias.so").symlink_to(library)
        shutil.copy(library, self.scratch / "libascendcl.so.1")
        for command, environment in [
            ([RPATH], {}),
            ([MOCKS / "runpath"], {}),
            ([MOCKS / "runpath"], {"LD_LIBRARY_PATH": CANN}),
            ([MOCKS / "runpath"], {"LD_PRELOAD": library}),
            ([MOCKS / "versions"], {}),
            ([OPENS, "libascendcl.so"], {"LD_LIBRARY_PATH": CANN}),
            ([OPENS, library], {}),
            ([OPENS, self.scratch / "alias.so"], {}),
            ([OPENS, self.scratch / "libascendcl.so.1"], {}),
        ]:
            with self.subTest(command=command, environment=environment):
                self.assertEqual(self.execute(*command, **environment)[-1], "mock")
                self.assertEqual(self.shim(*command, **environment), [OURS])

    def test_cann_need_not_be_there(self) -> None:
        names = ["libacl_rt.so", "/nowhere/libopapi.so", "libruntime.so", "libcust_opapi.so"]
        self.assertEqual(self.shim(OPENS, *names), [OURS, "operators", "empty", "not opened"])
        self.assertEqual(self.stderr, "")

    def test_no_mix_of_libraries(self) -> None:
        names = ["libopapi.so", "libruntime.so", "libacl_dvpp.so", "libacl_dvpp_mpi.so"]
        for libraries in (names, [CANN / name for name in names]):
            lines = self.shim(RPATH, *libraries, LD_LIBRARY_PATH=CANN)
            self.assertEqual(lines, [OURS, "operators", "empty", "empty", "not opened"])
            self.assertIn(f"not loading {CANN}/libacl_dvpp_mpi.so", self.stderr)

    def test_unrelated_libraries_with_like_names_are_left_alone(self) -> None:
        for name in ("libruntime.so", "libgraph.so", "libacl.so.1"):
            shutil.copy(CANN / "libruntime.so", self.scratch / name)
            self.assertEqual(self.shim(OPENS, name, LD_LIBRARY_PATH=self.scratch)[-1], "mock")

    def test_wrapper_that_sets_up_cann(self) -> None:
        body = f'export LD_LIBRARY_PATH="{CANN}"\ncd /\n"{RPATH}" "$@" | cat\n'
        for first_line in ("#!/bin/sh\n", ""):
            script = self.write_program("run.sh", first_line + body)
            self.assertEqual(self.shim(script, "libopapi.so"), [OURS, "operators"])

    def test_moved_install_through_a_link(self) -> None:
        root = self.copy_install()
        (self.scratch / "aclshim").symlink_to(root / "bin/aclshim")
        run = (self.scratch / "aclshim", "run", "--")
        self.assertEqual(self.execute(*run, RPATH), [OURS])
        module = f"{root}/lib64/aclshim/libaclshim_redirect.so"
        self.assertEqual(self.shim(*run, "printenv", "LD_AUDIT"), [module])

    def test_install_with_a_colon(self) -> None:
        self.execute(self.copy_install("a:b") / "bin/aclshim", "run", RPATH, status=2)
        self.assertIn("has a colon", self.stderr)

    def test_keeps_a_preload_that_needs_much_static_tls(self) -> None:
        library = MOCKS / "libmock_large_tls.so"
        script = f'printenv LD_PRELOAD && unset GLIBC_TUNABLES && "{RPATH}" "$0"'
        lines = self.shim("sh", "-c", script, "libopapi.so", LD_PRELOAD=library)
        self.assertEqual(lines, [str(library), OURS, "operators"])

    def test_a_program_that_has_begun_is_never_restarted(self) -> None:
        self.assertEqual(self.shim(RPATH, MOCKS / "libmock_large_tls.so"), [OURS, "not opened"])

    def test_arguments_and_status(self) -> None:
        words = ["", "a b", "[1,2]", "--trace", "--", "--help", "run", "doctor"]
        self.assertEqual(self.shim("printf", r"%s\n", *words), words)
        self.shim("sh", "-c", "exit 42", status=42)

    def test_signals(self) -> None:
        self.shim("sh", "-c", "kill -TERM $$", status=-signal.SIGTERM)
        command = [ACLSHIM, "run", "--", "sh", "-c", "trap 'exit 7' USR1; echo; read line"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
            assert program.stdout is not None
            program.stdout.readline()
            program.send_signal(signal.SIGUSR1)
            self.assertEqual(program.wait(timeout=20), 7)

    def test_chosen_device(self) -> None:
        device = os.environ["ACL_SHIM_DEVICE"]
        run = (ACLSHIM, "run", "--device", device, "--", WHICH_DEVICE)
        self.assertIn(device.upper(), "".join(self.execute(*run, ACL_SHIM_DEVICE="bad")))

    def test_trace(self) -> None:
        run = (ACLSHIM, "run", "--trace", "--", RPATH)
        self.execute(*run)
        self.assertIn("aclrtGetSocName()", self.stderr)
        self.execute(*run, ACL_SHIM_TRACE=self.scratch / "trace")
        self.assertIn("aclrtGetSocName()", (self.scratch / "trace").read_text())

    def test_trace_overrides_a_switch_that_is_off(self) -> None:
        self.execute(ACLSHIM, "run", "--trace", "--", RPATH, ACL_SHIM_TRACE="Off")
        self.assertIn("aclrtGetSocName()", self.stderr)

    def test_a_switch_is_never_taken_for_a_file(self) -> None:
        in_scratch = ("env", "-C", self.scratch)
        for on, words in [(True, "1 on ON true True"), (False, "0 off OFF false False")]:
            for word in words.split():
                with self.subTest(word):
                    self.execute(*in_scratch, WHICH_DEVICE, ACL_SHIM_TRACE=word)
                    self.assertEqual("aclInit(" in self.stderr, on)
                    self.execute(WHICH_DEVICE, ACL_SHIM_PROFILE=word)
                    self.assertEqual(self.stderr, "")
        recorder = BUILD / "lib64/aclshim/libaclshim_recorder.so"
        self.execute(*in_scratch, BUILD / "bin/select", LD_PRELOAD=recorder, ACL_SHIM_RECORD="off")
        self.assertEqual(list(self.scratch.iterdir()), [])
        self.execute(WHICH_DEVICE, ACL_SHIM_PROFILE="yes")
        self.assertIn('ACL_SHIM_PROFILE is "yes"; expected 1, 0, on, off, true or', self.stderr)

    def test_with_record_in_either_order(self) -> None:
        aclshim = self.copy_install() / "bin/aclshim"
        run = (aclshim, "run", "--")
        record = (aclshim, "record", "--overwrite", "-o", self.scratch / "recording", "--")
        program = ("env", f"LD_LIBRARY_PATH={CANN}", BUILD / "bin/recorded_program", "chain")
        for command in (run + record, record + run):
            self.execute(*command, *program)
            self.assertIn("8 calls in", self.stderr)

    def test_record_leaves_cann_in_place(self) -> None:
        record = (self.copy_install() / "bin/aclshim", "record", "-o", self.scratch / "recording")
        self.assertEqual(self.execute(*record, "--", RPATH)[-1], "mock")
        self.assertNotIn("cannot be preloaded", self.stderr)

    def test_what_cannot_start(self) -> None:
        foreign = bytearray(OPENS.read_bytes())
        struct.pack_into("<H", foreign, 18, 22)  # e_machine: IBM Z
        for words, complaint in [
            (["--", "no-such-program"], "not on PATH"),
            (["--", self.scratch], "not an executable file"),
            (["--", self.write_program("foreign", bytes(foreign))], "another architecture"),
            (["--", self.write_program("script", "#!/nowhere\n")], "interpreter"),
            (["--device", "npu", "--", RPATH], "npu"),
            (["--fast", RPATH], "run has no option --fast"),
            ([], "program is required"),
        ]:
            with self.subTest(complaint):
                self.assertEqual(self.execute(ACLSHIM, "run", *words, status=2), [])
                self.assertIn(complaint, self.stderr)

    @unittest.skipUnless(os.getuid() == 0, "only root can give a file away")
    def test_set_user_id(self) -> None:
        program = self.write_program("privileged", RPATH.read_bytes())
        os.chown(program, 65534, -1)
        program.chmod(0o4755)
        self.shim(program, status=2)
        self.assertIn("set-user-ID", self.stderr)

    def test_static_program(self) -> None:
        # The loader is one.
        loader = next(
            word for word in " ".join(self.execute("ldd", OPENS)).split() if "/ld-" in word
        )
        self.assertEqual(self.shim(loader, "/bin/echo", "ran"), ["ran"])
        self.assertIn("linked statically", self.stderr)

    def test_each_subcommand_has_help(self) -> None:
        for name in ("doctor", "scan", "run", "record", "replay", "compare"):
            text = "\n".join(self.execute(ACLSHIM, name, "--help"))
            self.assertIn(f"Usage: aclshim {name}", text)
            self.assertIn("xit status", text)


if __name__ == "__main__":
    unittest.main()
