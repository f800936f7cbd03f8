"""Scripts and style sheets without what only people read. This relies on the layout that Biome gives them."""

import re

UNNEEDED = re.compile(r"/\*(?s:.*?)\*/|^ *//.*|^ +", re.MULTILINE)
GAPS = re.compile(
    r"""
    (   ^.*(?:`|\$\{).*                      # Kept: a line with part of a template,
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'  # a string,
      | (?<![\w)\]]\ )/.*                    # the rest of a line from a slash that does not divide,
      | [+-]\ [+-]                           # and two signs that would become one.
    )
    | (?<![\w$])\  | \ (?![\w$]) | (?<=[;,{(\[])\n
    """,
    re.MULTILINE | re.VERBOSE,
)


def _uncommented(source: str) -> str:
    return re.sub(r"\s*\n\s*", "\n", UNNEEDED.sub("", source))


def compact_script(source: str) -> str:
    return GAPS.sub(r"\1", _uncommented(source))


def compact_style(source: str) -> str:
    return re.sub(r"(?<=[;{}])\n| (?=\{\n)", "", _uncommented(source))
