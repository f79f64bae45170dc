import warnings
from collections.abc import Iterable, Mapping


class Diagnostic(Exception):
    """What errors and warnings hold for programs, beside their sentence.

    Attributes:
        code: The kind of fault, such as "outside_grid".
        facts: What the sentence names, such as "file", "line" or "cell".
    """

    _usual_code = ""

    def __init__(
        self, *args: object, code: str | None = None, facts: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(*args)
        self.code = code or self._usual_code
        self.facts = dict(facts or {})


class InputError(Diagnostic, ValueError):
    """Bad input, such as a malformed file or an end outside the grid. "No route" is a result.

    Its `code` and `facts` are for programs.
    """

    _usual_code = "bad_value"


class InputWarning(Diagnostic, UserWarning):
    """A file was read in a way that its author may not expect, or an argument changes nothing.

    Its `code` and `facts` are for programs.
    """

    _usual_code = "doubtful_reading"


def warn(doubts: Iterable[InputWarning]) -> None:
    """Each points at the caller of the public function that calls this."""
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
