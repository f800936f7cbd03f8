"""Scripts, style sheets and markup without what only people read. This relies on the layout that Biome gives them."""

import re

STRING = r""" "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' """
COMMENT = re.compile(r"/\*(?s:.*?)\*/|^ *//.*", re.MULTILINE)


def _template(depth: int) -> str:
    """A pattern for a template with others inside it, to this depth."""
    inner = f"| {_template(depth - 1)}" if depth else ""
    return rf"`(?: \\. | \$\{{ (?: [^{{}}`] | \{{[^{{}}]*\}} {inner} )*+ \}} | [^`] )*+`"


SCRIPT_GAPS = re.compile(
    rf"""
    (   {STRING} | {_template(2)}                                   # Kept: text,
      | (?: (?<![\w)\]]\ ) | (?<=return\ ) )                        # a slash that does not divide,
        / (?: \\. | \[ (?:\\.|[^\]])* \] | [^/] )+ /                # with its pattern,
      | \+\ (?=\+) | -\ (?=-)                                       # and a sign that would join the next.
    )
    | (?<![\w$])\  | \ (?![\w$]) | ,\ ?(?=[)\]}}]) | ;\ ?(?=}})
    """,
    re.VERBOSE,
)
STYLE_GAPS = re.compile(rf"( {STRING} ) | (?<=[;:,{{}}(])\  | \ (?=[{{}})]) | ;\ ?(?=}})", re.VERBOSE)


def _one_line(source: str) -> str:
    return re.sub(r"\s*\n\s*", " ", COMMENT.sub("", source)).strip()


def compact_script(source: str) -> str:
    return SCRIPT_GAPS.sub(r"\1", _one_line(source))


def compact_style(source: str) -> str:
    return STYLE_GAPS.sub(r"\1", _one_line(source))


def compact_markup(source: str) -> str:
    return re.sub(r"\n\s+", "\n", source)
