"""`snapflake lab` and `snapflake site`."""

from snapflake.cli import Commands


def add_commands(commands: Commands) -> None:
    """Declare the commands and their arguments."""
