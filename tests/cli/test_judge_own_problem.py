"""`judge stress` on a problem of one's own: the greatest sum of a stretch of a list."""

import shlex
import subprocess

import pytest

PROGRAMS = {
    "gen": """BEGIN {
        srand(seed); print n
        for (i = 1; i <= n; ++i) printf "%d%s", int(rand() * 200) - 100, i < n ? " " : "\\n"
    }""",
    "valid": """NR == 1 { n = $1; bad = NF != 1 || n < 1 }
        NR == 2 { bad = bad || NF != n }
        END { if (bad || NR != 2) { print "no list of n numbers" > "/dev/stderr"; exit 3 } }""",
    "brute": """NR == 2 {
        best = $1
        for (i = 1; i <= NF; ++i) {
            sum = 0
            for (j = i; j <= NF; ++j) if ((sum += $j) > best) best = sum
        }
        print best " "
    }""",
    "quick": """NR == 2 {
        best = $1
        for (i = 1; i <= NF; ++i) { sum = (sum > 0 ? sum : 0) + $i; if (sum > best) best = sum }
        print best
    }""",
    # It starts afresh after each negative number.
    "wrong": """NR == 2 {
        best = $1
        for (i = 1; i <= NF; ++i) {
            sum = (i > 1 && $(i - 1) >= 0 ? sum : 0) + $i
            if (sum > best) best = sum
        }
        print best
    }""",
}
USUAL = {
    "--generator": "awk -v seed={seed} -v n={size} -f gen",
    "--reference": "awk -f brute",
    "--validator": "awk -f valid",
    "--cases": 30,
    "--time-limit": 120,
    "--shrink-time": 300,
    "--reference-time": 120,
}


@pytest.fixture
def arguments(cli):
    """With the usual options, but for the changes. None leaves one out."""
    for name, text in PROGRAMS.items():
        (cli.folder / name).write_text(text)

    def arguments_for(solution, **changes):
        options = USUAL | {f"--{name.replace('_', '-')}": value for name, value in changes.items()}
        words = [word for pair in options.items() if pair[1] is not None for word in pair]
        return ["judge", "stress", *words, "--", *shlex.split(solution)]

    return arguments_for


def test_a_right_solution_passes_on_sizes_from_the_least_to_the_largest(cli, arguments):
    generator = f"echo {{size}} >> sizes; {USUAL['--generator']}"
    report = cli(*arguments("awk -f quick", generator=generator, size=70, min_size=3)).stdout
    assert report.startswith("Passed 30 cases")
    assert report.count("\n") == 1
    sizes = [int(size) for size in (cli.folder / "sizes").read_text().split()]
    assert (sizes[0], sizes[-1], sizes) == (3, 70, sorted(sizes))


def test_a_wrong_answer_is_shrunk_through_valid_inputs(cli, arguments):
    generator = "f() { awk -v n=30 -v seed=$1 -f gen; }; f"
    report = cli(*arguments("awk -f wrong", generator=generator, save="in"), status=1).stdout
    assert (cli.folder / "in").read_text() == "3\n2 -1 2\n"
    assert report.endswith("\nInput:\n3\n2 -1 2\n\nExpected:\n3\n\nGot:\n2\n")


def test_without_a_validator_the_report_gives_the_command_of_the_input(cli, arguments):
    report = cli(*arguments("awk -f wrong", validator=None, save="in"), status=1).stdout
    first, second = report.splitlines()[:2]
    assert second == "With a --validator, the input would be shrunk."
    again = subprocess.check_output(first.split(": ")[1], shell=True, cwd=cli.folder, text=True)
    assert again == (cli.folder / "in").read_text()


def test_a_checker_decides_among_several_right_answers(cli, arguments):
    (cli.folder / "check").write_text(
        '[ -s "$1" ] || exit 3\n'
        '[ "$(tr -d + < "$2")" -eq $(cat "$3") ] || { echo "not the greatest" >&2; exit 1; }\n'
    )
    with_sign = "sh -c 'printf +; awk -f quick'"
    assert cli(*arguments(with_sign, checker="sh check", cases=5)).stdout.startswith("Passed")
    report = cli(*arguments("awk -f wrong", checker="sh check", validator=None), status=1).stdout
    assert "The checker says: not the greatest\n" in report


def test_a_long_answer_is_no_flood_and_is_shown_from_its_first_difference(cli, arguments):
    solution = "sh -c 'cat > /dev/null; seq 300000 | sed s/^250000$/0/'"
    report = cli(*arguments(solution, reference="seq 300000", validator=None), status=1).stdout
    assert "The first difference is on line 250000, at byte 1.\n" in report
    assert "Expected:\n...\n250000\n250001\n" in report
    assert "Got:\n...\n0\n250001\n" in report


def test_a_difference_late_in_a_line_is_shown(cli, arguments):
    solution = "sh -c \"cat > /dev/null; seq -s ' ' 500 | sed 's/ 400 / 0 /'\""
    report = cli(*arguments(solution, reference="seq -s ' ' 500", validator=None), status=1).stdout
    assert " 399 400 401 " in report
    assert " 399 0 401 " in report


def test_a_crash_does_not_shrink_into_another(cli, arguments):
    solution = (
        """sh -c '[ $(wc -w) -gt 4 ] && echo IndexError: x >&2 || echo EOFError >&2; false'"""
    )
    report = cli(*arguments(solution, min_size=9, validator="true", save="in"), status=1).stdout
    assert report.endswith("IndexError: x\n")
    assert len((cli.folder / "in").read_text().split()) == 5


def test_the_input_is_saved_even_if_nobody_reads_the_report(cli, arguments):
    words = [cli.path, *map(str, arguments("awk -f wrong", save="in"))]
    with subprocess.Popen(words, stdout=subprocess.PIPE, cwd=cli.folder) as running:
        running.stdout.close()
    assert (cli.folder / "in").read_text().count("\n") == 2


def test_sizes_that_the_reference_cannot_follow_are_reported_as_unchecked(cli, arguments):
    reference = (
        "tee copy | awk -f brute; while [ $(head -1 copy) -gt 10 ]; do while :; do :; done; done"
    )
    report = cli(*arguments("awk -f quick", reference=reference, reference_time=1)).stdout
    assert report.startswith("Passed 30 cases, 3 of them with no check of the answer")


def test_a_generator_that_ignores_its_seed_is_noticed(cli, arguments):
    report = cli(*arguments("awk -f quick", generator="echo 1; echo 5; :", cases=3)).stdout
    assert "All the inputs were the same" in report


def test_one_of_the_kits_problems_may_have_another_generator(cli):
    generator = r"printf '3 3\nC..\n**.\n*C.\n'; :"
    words = ["laser", "--generator", generator, "--time-limit", 120, "--shrink-time", 0]
    report = cli("judge", "stress", *words, "--", "echo", "1", status=1).stdout
    assert "Expected:\n2\n\nGot:\n1\n\nThe right route:" in report
    words[2] = r"printf '3 1\nC*C\n'; :"
    assert "no beam can join" in cli.error("judge", "stress", *words, "--", "echo", "0")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"reference": None}, "give both --generator and --reference"),
        ({"generator": "./missing"}, "the generator exited with status 127: sh: "),
        ({"generator": "true"}, "the generator printed nothing (on case 1 of 30: true 30)"),
        (
            {"generator": "echo 2; echo"},
            "the validator refuses what the generator printed: no list",
        ),
        ({"generator": "echo", "size": 5}, "--size needs {size}"),
        ({"validator": "./missing"}, "the validator exited with status 127"),
        ({"reference": "echo oops >&2; exit 4"}, "the reference exited with status 4: oops"),
        ({"reference": "while :; do :; done", "reference_time": 0.01}, "--reference-time"),
        ({"checker": "exit 1;"}, "the checker refuses the reference's own answer"),
        ({"min_size": 9, "size": 8}, "--size"),
        ({"checker": "exit 3;"}, "the checker exited with status 3"),
    ],
)
def test_a_helpers_failure_is_not_blamed_on_the_solution(cli, arguments, changes, message):
    assert message in cli.error(*arguments("awk -f quick", **changes))
