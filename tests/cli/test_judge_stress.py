import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

# Limits that no machine reaches, so that its speed decides no verdict.
PATIENCE = {"--time-limit": 120, "--shrink-time": 300}


@pytest.fixture
def contestant(cli):
    return cli.path.parent / "tests" / "contestant"


def patiently(*options):
    """The options, with each limit on time that they leave out set out of reach."""
    unset = (pair for pair in PATIENCE.items() if pair[0] not in options)
    return [*options, *(word for pair in unset for word in pair)]


def stress(cli, script, *options, status=1):
    """The report on a shell script. In it, `right` is a right solution."""
    right = f"right() {{ {shlex.quote(str(cli.path))} judge solve laser; }}; "
    arguments = ["judge", "stress", "laser", *patiently(*options), "--", "sh", "-c", right + script]
    return cli(*arguments, status=status).stdout


def are_gone(file):
    numbers = file.read_text().split()
    assert numbers
    return not any(Path("/proc", number).exists() for number in numbers)


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.mark.parametrize("problem", ["zones", "climb", "laser"])
def test_right_solutions_pass(cli, contestant, problem):
    cases = 2 * int(os.environ.get("GRIDROUTE_TEST_PERCENT", "100"))
    options = patiently("--cases", cases, "--save", "failure")
    report = cli("judge", "stress", problem, *options, "--", contestant, problem, "none").stdout
    assert report.startswith(f"Passed {cases} cases")
    assert not (cli.folder / "failure").exists()


@pytest.mark.parametrize(
    ("problem", "mistake"),
    [
        ("zones", "squares"),
        ("zones", "no-upward-moves"),
        ("zones", "radius-0-ignored"),
        ("climb", "no-downward-hops"),
        ("laser", "one-label-a-cell"),
        ("laser", "stale-direction-flags"),
    ],
)
def test_wrong_answers_are_caught_and_shrunk(cli, contestant, problem, mistake):
    command = [contestant, problem, mistake]
    options = patiently("--save", "in")
    report = cli("judge", "stress", problem, *options, "--", *command, status=1).stdout
    saved = (cli.folder / "in").read_text()
    assert len(saved) < 80
    cli("judge", "validate", problem, "in")
    right = cli("judge", "solve", problem, "in", "--show")
    wrong = subprocess.check_output(command, input=saved, text=True)
    assert wrong != right.stdout
    assert report.startswith("Wrong answer on case")
    title = "There is no route" if right.stdout in ("NO\n", "-1\n") else "The right route"
    assert report.endswith(
        f"\nInput:\n{saved}\nExpected:\n{right.stdout}\nGot:\n{wrong}\n{title}:\n{right.stderr}"
    )


def test_a_quadratic_scan_times_out_on_an_input_that_can_be_made_again(cli, contestant):
    """On a ledge of 50,000 holds the scan follows billions of pointers."""
    options = ["--cases", 18, "--time-limit", 0.5, "--save", "in"]
    command = [contestant, "climb", "quadratic-scan"]
    report = cli("judge", "stress", "climb", *options, "--", *command, status=1).stdout
    verdict, recipe = report.splitlines()[0].split(": gridroute ")
    assert verdict.startswith("Time-out")
    assert cli(*recipe.split()).stdout == (cli.folder / "in").read_text()
    assert re.search(r"\nTime by size:\n( *\d+  [\d.]+ s\n)+ *\d+  over 0.5 s\n", report)


@linux_only
def test_an_endless_loop_runs_out_of_processor_time(cli):
    """With a limit this low, even a small share of a core passes it before the clock runs out."""
    report = stress(cli, "while :; do :; done", "--time-limit", 0.005)
    assert report.startswith("Time-out on case 1 of 400")
    assert "more than 0.005 s of processor time" in report


@linux_only
def test_requeued_ties_run_out_of_memory(cli, contestant):
    options = patiently("--cases", 14, "--memory-limit", 32)
    command = [contestant, "laser", "requeued-ties"]
    report = cli("judge", "stress", "laser", *options, "--", *command, status=1).stdout
    assert report.startswith("Out of memory")
    assert "used more than 32 MB" in report


@pytest.mark.parametrize(
    ("script", "verdict", "detail"),
    [
        ("right; exit 3", "Crash", "exited with status 3"),
        ("echo boom >&2; kill -TERM $$", "Crash", "ended by signal 15"),
        ("printf 'a\\033[2Jb' >&2; exit 1", "Crash", "Standard error:\na\\x1"),
        ("echo MemoryError >&2; exit 1", "Out of memory", "more memory than it could get"),
        ("true", "Wrong answer", "printed nothing.\nIt seems never to have read"),
        ("yes", "Too much output", "Got:\n" + "y\n" * 10 + "...\n"),
        ("yes >&2", "Too much output", "Standard error:\n...\n"),
    ],
)
def test_failures_are_told_apart(cli, script, verdict, detail):
    report = stress(cli, script)
    assert report.startswith(f"{verdict} on case 1 of 400")
    assert detail in report


def test_a_crash_is_shrunk_unless_there_is_no_time(cli):
    script = 'cat > copy; [ "$(wc -l < copy)" -le 5 ] && right < copy'
    stress(cli, script, "--cases", 14, "--save", "in")
    assert (cli.folder / "in").read_text().splitlines()[0] in ("1 5", "2 5")
    report = stress(cli, script, "--cases", 14, "--shrink-time", 0)
    assert "Shrunk" not in report
    assert "--shrink-time" in report
    assert "never to have read" not in report


def test_tracing_and_a_helper_that_leaves_in_time_are_no_failure(cli):
    """The helper is an orphan that nobody waits for, and `cat` ends only once it has left."""
    script = "seq 50000 >&2; (true &) | cat; right < /dev/stdin"
    assert stress(cli, script, "--cases", 2, status=0).startswith("Passed 2 cases")


def test_a_solution_may_open_its_standard_output_again(cli):
    script = (
        f"{shlex.quote(str(cli.path))} judge solve zones > answer;"
        "head -1 answer > /dev/stdout; tail -n +2 answer > /dev/stdout; : > /dev/stdout"
    )
    options = patiently("--cases", 9, "--size", 20)
    assert cli("judge", "stress", "zones", *options, "--", "sh", "-c", script).stdout.startswith(
        "Passed 9 cases"
    )


@linux_only
@pytest.mark.parametrize(("work", "verdict"), [("pass", "Passed"), ("own = b'y' * size", "Out of")])
def test_pages_that_workers_share_count_once(cli, work, verdict):
    code = f"""
import os, sys, time
size = 60 << 20
shared = b"x" * size
all_ready, ready = os.pipe()
for _ in range(4):
    if os.fork() == 0:
        {work}
        os.close(ready)
        os.read(all_ready, 1)
        time.sleep({60 if verdict == "Out of" else 0.1})
        os._exit(0)
os.close(ready)
for _ in range(4):
    os.wait()
more = b"z" * size
for _ in range(100):
    os.waitpid(os.posix_spawnp("true", ["true"], os.environ), 0)
os.execv(sys.argv[1], sys.argv[1:])
"""
    solution = [sys.executable, "-c", code, cli.path, "judge", "solve", "laser"]
    options = patiently("--cases", 1, "--memory-limit", 200)
    done = cli("judge", "stress", "laser", *options, "--", *solution, status=verdict != "Passed")
    assert done.stdout.startswith(verdict)


@linux_only
def test_a_child_that_spins_on_is_left_behind_too(cli):
    assert stress(cli, "while :; do :; done & right").startswith("Processes left behind")


@linux_only
def test_a_hang_is_ended(cli):
    report = stress(cli, "trap '' TERM; sleep 60 & echo $$ $! > pids; wait", "--time-limit", 1)
    assert report.startswith("Time-out")
    assert "had not finished after 3 s" in report
    assert are_gone(cli.folder / "pids")


@linux_only
def test_children_left_behind_are_ended_even_outside_the_group(cli):
    script = "sleep 60 & echo $! > pids; setsid sleep 60 & echo $! >> pids; right"
    assert stress(cli, script).startswith("Processes left behind")
    assert are_gone(cli.folder / "pids")


@linux_only
def test_a_child_that_the_command_inherits_is_left_alone(cli):
    (cli.folder / "heard").touch()
    script = 'cat <&3 > heard 2>&1 & exec "$0" judge stress laser -- sh -c "sleep 60 &"'
    done = subprocess.Popen(
        ["sh", "-c", "exec 3<&0; " + script, cli.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        cwd=cli.folder,
    )
    assert done.wait() == 1
    with done.stdin as bystander:
        bystander.write(b"alive")
    wait_until(lambda: (cli.folder / "heard").read_text() == "alive")


@linux_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_solution_does_not_outlive_an_interrupt(cli, number):
    script = "setsid sleep 60 & echo $$ $! > draft; mv draft pids; wait"
    with subprocess.Popen(
        [cli.path, "judge", "stress", "laser", "--time-limit", "60", "--", "sh", "-c", script],
        stdout=subprocess.PIPE,
        text=True,
        cwd=cli.folder,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        wait_until((cli.folder / "pids").exists)
        running.send_signal(number)
        report = running.communicate()[0]
    if number != signal.SIGKILL:
        assert running.returncode == 130
        assert report.startswith("Interrupted on case 1 of 400")
    wait_until(lambda: are_gone(cli.folder / "pids"))


def test_the_command_gets_its_arguments_as_given(cli):
    words = ["[a,b]", "", "--cases", "--", "$HOME *", "judge"]
    command = ["printf", "<%s>", *words]
    report = cli("judge", "stress", "laser", *patiently(), "--", *command, status=1).stdout
    assert "Got:\n<[a,b]><><--cases><--><$HOME *><judge>\n" in report


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "COMMAND"),
        (["true"], "put -- before COMMAND"),
        (["true", "--", "true"], "put -- before COMMAND"),
        (["--timelimit", 3, "--", "true"], "unknown option '--timelimit'; did you mean"),
        (["--size", 1, "--", "true"], "--size"),
        (["--reference", "true", "--", "true"], "leave out 'laser'"),
        (["--", "./missing"], "cannot run './missing': No such file"),
        (["--", "python3 mine.py"], "leave out the quotes"),
        (["--cases", 0, "--", "true"], "--cases"),
        (["--time-limit", "nan", "--", "true"], "--time-limit"),
        (["--memory-limit", -1, "--", "true"], "--memory-limit"),
        (["--save", "no/folder", "--", "true"], "no/folder"),
    ],
)
def test_bad_usage(cli, arguments, message):
    assert message in cli.error("judge", "stress", "laser", *arguments)
