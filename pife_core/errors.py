"""The ways in which input is refused."""


class PifeError(ValueError):
    """Any refusal by this package.

    It carries an English message for terminals, and a `code` with `values` for the page to put into words.
    """

    def __init__(self, code: str, message: str, **values: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # The default drops `code`, and an error that cannot be unpickled hangs a process pool.
        return type(self), (self.code, str(self)), self.__dict__


class MalformedError(PifeError):
    """The input does not mean anything: an unknown card, option or field."""


class IllegalMoveError(PifeError):
    """The move is well formed, but the rules do not allow it now."""


def bad_argument(name: str, value: object, expected: str) -> MalformedError:
    """For a caller of the library, who is told which argument is wrong and what it should be."""
    return MalformedError("bad-field", f"{name} must be {expected}, not {excerpt(repr(value))}", field=name)


def unknown_value(name: str, text: str, choices: str) -> MalformedError:
    """For a parameter of an address."""
    word = f"{name}={excerpt(text)}"
    return MalformedError(
        "unknown-value", f"unknown value '{word}': the choices are {choices}", word=word, choices=choices
    )


def excerpt(text: str) -> str:
    """Enough of someone's input to name it in a message, with nothing that could upset a terminal."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return shown + "..." if len(text) > 40 else shown
