"""The printed kit: rule sheets, a deck of snowflakes, and tally sheets with their templates."""
