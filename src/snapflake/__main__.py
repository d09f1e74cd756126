"""Lets `python -m snapflake` stand in for the `snapflake` command."""

from snapflake.cli import main

raise SystemExit(main())
