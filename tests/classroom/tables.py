"""Puts a table in a file, as a teacher's spreadsheet would."""

from snapflake.classroom.sheets import csv_bytes, xlsx_bytes


def write_table(path, rows):
    path.write_bytes(csv_bytes(rows) if path.suffix == ".csv" else xlsx_bytes({"Sheet 1": rows}))
    return path
