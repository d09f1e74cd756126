"""Says in one line that a cell needs an exercise which has not been done yet."""

import sys
from traceback import extract_tb
from typing import Any


def waiting_for(error: BaseException) -> str:
    """What to tell the reader, if the error only means that something is not written yet."""
    where = extract_tb(error.__traceback__)[-1]
    if type(error) is NotImplementedError and where.line == "raise NotImplementedError()":
        if where.name == "<module>":
            return "Not done yet: put your code in place of `raise NotImplementedError()`."
        return f"Waiting for you to write `{where.name}` in place of its `raise`, and to run it."
    if type(error) is NameError and error.name:
        return f"Waiting for `{error.name}`: run the cell that makes it, or check the spelling."
    return ""


def wait_quietly() -> None:
    """From now on, a cell that needs an unfinished exercise says so, and "Run All" carries on.

    Every other error keeps its traceback. Outside a notebook, this does nothing.

    >>> wait_quietly()
    """
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()  # type: ignore[no-untyped-call, unused-ignore]
    if shell:
        shell.set_custom_exc((NotImplementedError, NameError), _tell)
        if _carry_on not in shell.events.callbacks["post_run_cell"]:
            shell.events.register("post_run_cell", _carry_on)


def _tell(shell: Any, kind: type, error: BaseException, trace: Any, tb_offset: Any = None) -> None:
    if not (message := waiting_for(error)):
        shell.showtraceback((kind, error, trace), tb_offset=tb_offset)
        return
    print(message, file=sys.stderr)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")  # or the cell would show empty axes


def _carry_on(result: Any) -> None:
    if result and result.error_in_exec and waiting_for(result.error_in_exec):
        result.error_in_exec = None
