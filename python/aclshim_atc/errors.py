"""What the converter raises for input that it cannot take."""


class Refusal(Exception):
    """Holds every problem that was found, each as a line for the user."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems: list[str] = list(problems)


class NotKnown(Refusal):
    """A size or a value is needed earlier than it can be known."""
