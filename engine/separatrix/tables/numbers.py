"""Numbers as people write them: with decimal commas, grouped thousands, signs, brackets or full-width digits."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from separatrix import limits
from separatrix.arrays import Floats

Mark = Literal[".", ","]

MISSING = frozenset({"", "NA", "?", "N/A", "n/a", "#N/A"})
_FAILED_SUMS = {"NaN", "nan", "NAN", "Inf", "-Inf", "inf", "-inf", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?"}
MISSING_NUMBER = MISSING | _FAILED_SUMS | {"na", "null", "NULL", "None", "-", "–", "—", "."}
"""These could be the names of classes, so they only stand for a gap among numbers."""

_SIGNS = "$€£¥%"
_SPACES = " '’\u00a0\u202f\u2009"


def _pattern(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group}{_SPACES}]\d{{3}})+|\d{{1,15}}|\d+(?=[{mark}eE])"
    number = rf"(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d{{1,3}})?"
    before, after = rf"(?:[{_SIGNS}]\s?)?", rf"(?:\s?[{_SIGNS}])?"
    usual = rf"[+\-−]?{before}[+\-−]?{number}{after}"
    return re.compile(rf"{usual}|{before}\({before}{number}{after}\){after}|{before}{number}[\-−]{after}", re.ASCII)


PATTERNS: dict[Mark, re.Pattern[str]] = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_PLAIN = str.maketrans("", "", "0123456789eE.+- ")
_NARROW = str.maketrans("０１２３４５６７８９．，＋－（）％＄￥", "0123456789.,+-()%$¥")
_CLEANING = {
    mark: str.maketrans({mark: ".", "−": "-", "(": "-", **dict.fromkeys(_SIGNS + _SPACES + group + ")")})
    for mark, group in ((".", ","), (",", "."))
}


def _narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)


def is_number(cell: str) -> bool:
    return len(cell) <= limits.NAME_LENGTH and any(pattern.fullmatch(_narrow(cell)) for pattern in PATTERNS.values())


def plain_numbers(cells: Sequence[str], gaps: frozenset[str]) -> Floats | None:
    """The usual case, at NumPy's speed: None unless every cell is a gap or a number as a program writes it."""
    filled = ["nan" if cell in gaps else cell for cell in cells] if not gaps.isdisjoint(cells) else cells
    text = " ".join(filled)
    if text.replace("nan", "").translate(_PLAIN):
        return None
    try:
        numbers = np.array(filled, dtype=np.float64)
    except ValueError:
        return None
    largest = np.fmax.reduce(np.abs(numbers))
    # Whole numbers of sixteen digits are identifiers, which a float would round.
    is_rounded = largest >= 1e15 and re.search(r"(?<![\d.])\d{16,}(?![\d.])", text)
    return None if is_rounded or largest > limits.MAGNITUDE else numbers


def marks_that_fit(cells: Iterable[str]) -> set[Mark]:
    """The decimal marks with which every one of these cells is a number."""
    cells = list(map(_narrow, cells))
    return {mark for mark, pattern in PATTERNS.items() if all(map(pattern.fullmatch, cells))}


def numbers_with(mark: Mark, cells: Sequence[str], gaps: frozenset[str]) -> Floats | None:
    cleaned = _narrow("\n".join(["nan" if cell in gaps else cell for cell in cells])).translate(_CLEANING[mark])
    if "-\n" in cleaned + "\n":
        cleaned = re.sub(r"(?m)^(.+)-$", r"-\1", cleaned)
    return plain_numbers(cleaned.split("\n"), frozenset())


def odd_negative(cells: Iterable[str]) -> str | None:
    """The first number that is negative in an accountant's way: (3.25) or 3.25-."""
    text = _narrow("\n".join(["", *cells, ""]))
    found = re.search(rf"\(|[\-−](?<=[\d.,].)[ {_SIGNS}]*(?=\n)", text)
    return text[text.rfind("\n", 0, found.start()) + 1 : text.index("\n", found.end())] if found else None


def signs_in(cells: Iterable[str]) -> str:
    text = _narrow("".join(cells))
    return "".join(sign for sign in _SIGNS if sign in text)
