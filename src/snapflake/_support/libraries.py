"""Which large libraries to do without. Only a web page lacks any, until its reader agrees."""

ABSENT: set[str] = set()


def needs(library: str, what: str) -> str:
    """Words for something that the stand-in for a library cannot do."""
    return f"{what} needs {library}. Put `import {library}` at the top, and run the code again."
