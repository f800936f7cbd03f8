"""The cells of an xlsx workbook, as text."""

import datetime
import io
import re
import zipfile
import zlib
from collections import Counter
from typing import Any

from separatrix import limits
from separatrix.jobs import Job
from separatrix.settings import InputError

NOT_A_TABLE = "This is not a table. Save it as CSV or xlsx."
TOO_MUCH_TEXT = f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB."
BLOCK = 2**21

_ROW, _CELL, _TEXT = (rb"<(?:\w+:)?%s(?=[\s/>])" % tag for tag in (b"row", b"c", b"si"))
# A pattern that starts with a plain letter is found several times as fast.
_PLACE = rb"r(?<=\sr)\s*=\s*[\"']"
_NO_PLACE = rb"(?![^<>]*\sr\s*=)"
_SHARED = rb"t(?<=\st)\s*=\s*[\"']s[\"'][^<>]*>\s*<(?:\w+:)?v>\s*(\d{1,9})"


def read_workbook(content: bytes, sheet: str | None) -> Job[tuple[list[list[str]], str, list[str]]]:
    """The rows of one sheet, its name, and the names of the others that were looked at and hold anything."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        yield from _refuse_if_huge(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [each.name for each in workbook.sheets_metadata if str(each.visible).endswith(".Visible")]
        if sheet is not None and sheet not in workbook.sheet_names:
            raise InputError("sheet", f"There is no sheet {sheet!r}. The workbook has {workbook.sheet_names}.")
        sheets = {}
        for name in [sheet] if sheet else names or workbook.sheet_names:
            sheets[name] = workbook.get_sheet_by_name(name, load_merged_cells=False)
            yield None
        if not sheets:
            raise InputError("file", "The workbook has no sheets.")
        # A cover sheet or a page of notes often comes first, so the fullest one is taken.
        chosen = max(sheets, key=lambda name: sheets[name].height * sheets[name].width)
        rows = []
        for row in sheets[chosen].to_python(skip_empty_area=False):
            rows.append(list(map(_text_of, row)))
            if len(rows) % 1000 == 0:
                yield None
    except (zipfile.BadZipFile, CalamineError, NotImplementedError, RuntimeError, EOFError, zlib.error):
        raise InputError("file", f"{NOT_A_TABLE} If it is a workbook, it is damaged or locked.") from None
    return rows, chosen, [name for name in sheets if name != chosen and sheets[name].height]


def _refuse_if_huge(content: bytes) -> Job[None]:
    """A small workbook can unpack to gigabytes, name a far cell, or show one long text in every cell."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if not any(member.filename == "xl/workbook.xml" for member in members):
            raise InputError("file", NOT_A_TABLE)
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise InputError("file", TOO_MUCH_TEXT)
        cells, uses = 0, Counter[bytes]()
        lengths: list[int] = []
        for member in members:
            xml = archive.read(member)
            if member.filename.lower().endswith("sharedstrings.xml"):
                lengths = list(map(len, re.split(_TEXT, xml)[1:]))
            else:
                cells += yield from _span(xml, uses)
            if cells > limits.TABLE_CELLS:
                raise InputError("file", f"The workbook spans {cells:,} cells; the limit is {limits.TABLE_CELLS:,}.")
    if (
        sum(lengths[int(text)] * count for text, count in uses.items() if int(text) < len(lengths))
        > limits.UNPACKED_BYTES
    ):
        raise InputError("file", TOO_MUCH_TEXT)


def _span(xml: bytes, uses: Counter[bytes]) -> Job[int]:
    """At least a sheet's rows × columns. It also counts the `uses` of each shared text.

    A row or cell that names no place follows the one before it.
    """
    letters, last_row, unplaced_rows, unplaced_cells, start = {b""}, 0, 0, 0, 0
    while start < len(xml):
        row = re.compile(_ROW).search(xml, start + BLOCK)
        end = row.start() if row else len(xml)
        block, start = xml[start:end], end
        letters.update(re.findall(_PLACE + rb"([A-Za-z]{1,9})", block))
        last_row = max(last_row, 0, *map(int, set(re.findall(_PLACE + rb"[A-Za-z]*(\d{1,12})", block))))
        if any(re.search(tag + rb'(?! r=")[\s/>]', block) for tag in (b"<c", b":c", b"<row", b":row")):
            unplaced_rows += len(re.findall(_ROW + _NO_PLACE, block))
            counts = (len(re.findall(_CELL + _NO_PLACE, row)) for row in re.split(_ROW, block))
            unplaced_cells = max(unplaced_cells, *counts)
        uses.update(re.findall(_SHARED, block))
        yield None
    last_column = max(sum(26**i * (c - 64) for i, c in enumerate(name.upper()[::-1])) for name in letters)
    return (last_row + unplaced_rows) * (last_column + unplaced_cells)


def _text_of(cell: Any) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
