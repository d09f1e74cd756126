"""Loads a widget when it is first used, so that a lesson pays only for what it shows."""

import re
from importlib import import_module
from typing import Any


def load_widget(package: str, names: list[str], name: str) -> Any:
    """The class `TallyBoard` lives in the module `tally_board`, and so on."""
    if name not in names:
        raise AttributeError(f"{package} has no widget {name!r}. It has: {', '.join(names)}.")
    module = re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()
    return getattr(import_module(f"{package}.{module}"), name)
