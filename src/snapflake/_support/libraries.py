"""Which large libraries to do without. Only a web page lacks any, until its reader agrees."""

ABSENT: set[str] = set()
