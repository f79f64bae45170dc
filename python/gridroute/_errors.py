class InputError(ValueError):
    """Bad input, such as a malformed file or an end outside the grid. "No route" is a result."""


class InputWarning(UserWarning):
    """A file was read in a way that its author may not expect."""
