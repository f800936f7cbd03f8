"""Where the browser's files are."""

import re
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside this package; a checkout keeps them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1]
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"


def with_imports(scripts: list[str]) -> list[str]:
    """These modules and all that they import, so that a page can ask for every one at once."""
    found = list(dict.fromkeys(scripts))
    for script in found:
        path = STATIC / script
        for target in re.findall(r'^(?:import|\}).*?"(\.[^"]+)";$', path.read_text("utf-8"), re.MULTILINE):
            imported = (path.parent / target).resolve().relative_to(STATIC.resolve()).as_posix()
            if imported not in found:
                found.append(imported)
    return found
