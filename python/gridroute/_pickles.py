"""Every pickle states its version, so that later releases can still read it."""

from dataclasses import fields
from pickle import UnpicklingError
from typing import Any

# Version 2 adds fields, which version 1 would drop without a word.
VERSION = 2

State = dict[str, Any]


class Versioned:
    """Pickles a dataclass by its fields. Other classes override `_save` and `_restore`."""

    __slots__ = ()

    def _save(self) -> State:
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]

    def _restore(self, state: State) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)

    def __getstate__(self) -> tuple[int, State]:
        return VERSION, self._save()

    def __setstate__(self, pickled: tuple[int, State]) -> None:
        version, state = pickled
        if version not in range(1, VERSION + 1):
            raise UnpicklingError(
                f"this {type(self).__name__} was pickled in version {version}, "
                f"but this gridroute reads up to version {VERSION}; upgrade it"
            )
        self._restore(state)
