"""Writes the one kind of workbook that Snapflake reads but has no writer for."""

import io
import zipfile


def ods(rows):
    """The least that makes an OpenDocument spreadsheet of these texts and numbers."""
    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return ods_of(f'<table:table table:name="9B">{table}</table:table>')


def ods_of(xml):
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": xml}
    )


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, content in files.items():
            new.writestr(name, content)
    return stream.getvalue()


def cell(value):
    if isinstance(value, str):
        return f'<table:table-cell office:value-type="string" office:string-value="{value}"/>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
