"""No fault leaves half a file, or harms one that exists."""

import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest

FIELD = ["field", "--size", "300x300", "--from", "0,0"]
TINY_FIELD = ["field", "--size", "1x3", "--from", "0,0"]
WRITERS = {
    "out.npy": [*FIELD, "-o"],
    "out.csv": [*FIELD, "--nearest-start"],
    "out.png": ["path", "--size", "9x9", "--from", "0,0", "--to", "8,8", "--picture"],
    "out.svg": [*TINY_FIELD, "--picture"],
    "out.json": ["hops", "-", "--from", "0", "--to", "1", "--geojson"],
}


def run(cli, *arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(
        [cli.path, *arguments], input="0,0\n1,1\n", text=True, cwd=cli.folder, **options
    )


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("name", WRITERS)
def test_a_full_disk_keeps_the_old_file(cli, tmp_path, name):
    def leave_100_bytes():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (tmp_path / name).write_text("old")
    done = run(cli, *WRITERS[name], name, preexec_fn=leave_100_bytes)
    assert done.returncode == 2
    assert f"{name}: cannot be written" in done.stderr
    assert contents(tmp_path) == {name: "old"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", [[*FIELD, "-o", "-"], [*FIELD, "--json"], ["--version"]])
def test_full_standard_output_is_an_error(cli, arguments):
    with Path("/dev/full").open("w") as full:
        done = run(cli, *arguments, stdout=full)
    assert done.returncode == 2
    assert "standard output" in done.stderr


@pytest.mark.parametrize("name", WRITERS)
def test_a_missing_folder_is_found_before_any_input_is_read(cli, name):
    assert f"nowhere/{name}: cannot be written" in cli.error(*WRITERS[name], f"nowhere/{name}")


def test_an_unwritable_folder_keeps_the_old_file(cli, tmp_path):
    def give_up_root():
        if os.getuid() == 0:
            os.setuid(65534)

    (tmp_path / "out.csv").write_text("old")
    (tmp_path / "out.csv").chmod(0o666)
    tmp_path.chmod(0o555)
    done = run(cli, *FIELD, "-o", "out.csv", preexec_fn=give_up_root)
    tmp_path.chmod(0o755)
    assert done.returncode == 2
    assert "out.csv: cannot be written: Permission denied" in done.stderr
    assert contents(tmp_path) == {"out.csv": "old"}


def test_a_closed_pipe_ends_a_batch_quietly(cli, tmp_path):
    (tmp_path / "out.svg").write_text("old")
    (tmp_path / "many.csv").write_text("0,0,1,1\n" * 30_000)
    command = [cli.path, "batch", "--size", "2x2", "--queries", "many.csv", "--picture", "out.svg"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE
    assert contents(tmp_path).keys() == {"out.svg", "many.csv"}
    assert contents(tmp_path)["out.svg"] == "old"


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="cannot watch a process write")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_write_keeps_the_old_file(cli, tmp_path, number):
    def written(process):
        try:
            return int(Path(f"/proc/{process.pid}/io").read_text().split()[3])
        except (PermissionError, ProcessLookupError):  # It has just exited.
            return 0

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def freeze_while_writing(process):
        """False if the file was finished first."""
        while process.poll() is None and written(process) < 50_000:
            pass
        process.send_signal(signal.SIGSTOP)
        if process.returncode is None:
            os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        return out.stat().st_size == len("old")

    out = tmp_path / "out.csv"
    field = ["field", "--size", "1500x1500", "--from", "0,0", "--moves", "8", "-o", "out.csv"]
    for _ in range(100):
        out.write_text("old")
        with subprocess.Popen([cli.path, *field], cwd=tmp_path, preexec_fn=heed_ctrl_c) as process:
            caught = freeze_while_writing(process)
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)
        if caught:
            break
    assert process.returncode == -number
    assert contents(tmp_path) == {"out.csv": "old"}


def test_redirected_standard_output_is_not_replaced(cli, tmp_path):
    (tmp_path / "link").symlink_to("/dev/stdout")
    log = tmp_path / "log"
    log.write_text("old\n")
    with log.open("a") as stream:
        for name in ("-", "link", "/dev/fd/1"):
            assert run(cli, *TINY_FIELD, "-o", name, stdout=stream).returncode == 0
    assert log.read_text() == "old\n" + "0,1,2\n" * 3


def test_a_named_pipe_is_written_once_and_not_replaced(cli, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with subprocess.Popen([cli.path, *TINY_FIELD, "-o", pipe], stdout=subprocess.DEVNULL):
        assert pipe.read_text() == "0,1,2\n"
    assert pipe.is_fifo()
