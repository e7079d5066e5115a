"""The check for a real GPU. See docs/internals/gpu-check.md."""


class Refusal(Exception):
    """The check cannot do what was asked. The text is for the user."""
