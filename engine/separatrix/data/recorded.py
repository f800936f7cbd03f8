"""The built-in series and images: for each, its title, group, loader, split and credit."""

from functools import cache, partial
from importlib.resources import files
from typing import Any

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset
from separatrix.data.splits import Split


@cache
def _numbers(name: str) -> Floats:
    lines = (files(__package__) / "files" / f"{name}.csv").read_text("utf-8").splitlines()
    return np.loadtxt(lines, delimiter=",", skiprows=1)


def _monthly(name: str) -> Dataset:
    return Dataset(_numbers(name)[:, -1:], [name])


def _digits() -> Dataset:
    table = _numbers("digits")
    pixels = [f"p{row}{column}" for row in range(8) for column in range(8)]
    return Dataset(table[:, :-1], pixels, table[:, -1].astype(np.int64), list(range(10)), same_units=True)


RECORDED: dict[str, tuple[Any, ...]] = {
    "co2": (
        "Carbon dioxide at Mauna Loa",
        "series",
        partial(_monthly, "co2"),
        Split(),
        "C. D. Keeling and T. P. Whorf, Scripps Institution of Oceanography. Monthly parts per million, 1959-1997.",
    ),
    "sunspots": (
        "Sunspots",
        "series",
        partial(_monthly, "sunspots"),
        Split(),
        "Swiss Federal Observatory, Zurich, and Tokyo Astronomical Observatory, in D. F. Andrews and A. M. Herzberg "
        "(1985), Data; now kept by WDC-SILSO, Royal Observatory of Belgium. Monthly means, 1749-1983.",
    ),
    "digits": (
        "Handwritten digits",
        "images",
        _digits,
        Split(),
        "E. Alpaydin and C. Kaynak (1998), Optical Recognition of Handwritten Digits, UCI Machine Learning "
        "Repository, doi:10.24432/C50P49.",
    ),
}
