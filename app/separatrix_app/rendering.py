"""Turning a template into a page, with script tags for exactly the views that it uses."""

import re
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from separatrix.data.catalogue import CATALOGUE
from separatrix_app.assets import STATIC, TEMPLATES, static_file
from separatrix_app.classroom import Audience
from separatrix_app.compacting import compact_markup, compact_style
from separatrix_app.headers import BOOT_SCRIPT
from separatrix_app.lessons.common import LECTURE_SETS
from separatrix_app.thumbnails import thumbnail


class Term(NamedTuple):
    """A term of a live formula: its symbol, and where its number comes from."""

    tex: str
    path: str
    format: str = "short"
    name: str | None = None
    """Elements that share a name light up together."""
    width: float = 3.4
    """Room for its number, in ems, so that nothing jumps as the number changes."""


@cache
def math(tex: str, block: bool = False) -> Markup:
    # It takes a tenth of a second to import, which the home page need not wait for.
    from latex2mathml.converter import convert

    return Markup(convert(tex, display="block" if block else "inline"))


ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
ENVIRONMENT.globals["logo"] = Markup((STATIC / "icon.svg").read_text("utf-8"))
ENVIRONMENT.globals.update(
    math=math, term=Term, thumbnail=thumbnail, title_of=lambda name: CATALOGUE[name].title, lecture_sets=LECTURE_SETS
)


def _with_formulas_unbroken(markup: str) -> str:
    """A browser would start a line with the comma that follows a formula, even across a word joiner."""
    return re.sub(r"<math\b(?:(?!</math>).)*</math>[,.;:?)]+", r'<span class="unbroken">\g<0></span>', markup)


def _views_in(markup: str) -> list[str]:
    return [f"views/{name}" for name in dict.fromkeys(re.findall(r"<sx-([a-z-]+)", markup))]


def render(template: str, script: str, styles: list[str], audience: Audience, **context: Any) -> str:
    """`<sx-name>` in the page brings in js/views/name.js and, if there is one, css/views/name.css.

    Styles are written into the page. The script has the views of the first scene; the page fetches the others when
    it needs them. Nothing is painted until it has run, since laying out an empty stage would only delay the full one.
    """
    page = _with_formulas_unbroken(ENVIRONMENT.get_template(template).render(**context, **audience._asdict()))
    joining = ["join"] if audience.seat else []
    sheets = [
        STATIC / f"css/{name}.css"
        for name in ["tokens", "shell", "controls", "views", *_views_in(page), *styles, *joining]
    ]
    companions = [*_views_in(page.partition("</template>")[0]), *(f"stage/{name}" for name in joining)]
    # The browser asks for this next, so it is linked now.
    static_file(script, companions)
    style = "".join(sheet.read_text("utf-8") for sheet in sheets if sheet.exists())
    tags = [
        f'<script type="module" blocking="render" src="/static/{script}?with={"+".join(companions)}"></script>',
        f"<script>{BOOT_SCRIPT}</script>",
        f"<style>{compact_style(style)}</style>",
    ]
    return compact_markup(page).replace("<!-- assets -->", "\n".join(tags))
