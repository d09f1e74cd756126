"""A lesson as a web page, for the static site and the live class alike.

`planning` cuts a lesson into sections, `page` writes its HTML, and `host` runs its panels.
The host also runs in a browser, so it and what it imports need nothing of Jupyter's.
"""
