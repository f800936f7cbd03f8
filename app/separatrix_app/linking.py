"""A script together with all that it imports, as one module: a request for each would be most of a page's start.

Each module becomes a function that runs once a page, so a script that is imported later shares the modules
that are already there. This understands named imports and exported declarations, and no cycles.
"""

import posixpath
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.MULTILINE)
LATE_IMPORT = re.compile(r'\bimport\((["`])\.')
UNNEEDED = re.compile(r"/\*(?s:.*?)\*/|^ *//.*|^ +", re.MULTILINE)


def compact(source: str) -> str:
    """A script or a style sheet without its comments and indentation."""
    return re.sub(r"\s*\n\s*", "\n", UNNEEDED.sub("", source))


class Module(NamedTuple):
    name: str
    imports: tuple[str, ...]
    exports: str
    code: str

    @classmethod
    def of(cls, name: str, source: str) -> Self:
        """`name` is its path under /static."""
        folder, imports = posixpath.dirname(name), []

        def as_lookup(found: re.Match[str]) -> str:
            imports.append(posixpath.normpath(f"{folder}/{found[2]}"))
            return f'const {found[1].replace(" as ", ": ")} = $modules["{imports[-1]}"];' if found[1] else ""

        exports = ", ".join(exported for _, exported in EXPORT.findall(source))
        body = compact(EXPORT.sub(r"\1 \2", IMPORT.sub(as_lookup, source)))
        body = LATE_IMPORT.sub(rf"import(\1/static/{folder}/.", body)
        code = f'$modules["{name}"] ??= (function () {{\n{body}\nreturn {{ {exports} }};\n}})();'
        return cls(name, tuple(imports), exports, code)


def with_imports(names: Iterable[str], read: Callable[[str], Module]) -> tuple[Module, ...]:
    """These modules and all that they import, in the order in which a browser would run them."""
    found: dict[str, Module] = {}

    def visit(name: str) -> None:
        if name not in found:
            module = read(name)
            for imported in module.imports:
                visit(imported)
            found[name] = module

    for name in names:
        visit(name)
    return tuple(found.values())


def linked(modules: tuple[Module, ...]) -> str:
    """One module that exports what the last of these does."""
    last = modules[-1]
    return "\n".join([
        "const $modules = (globalThis.separatrixModules ??= {});",
        *(module.code for module in modules),
        f'export const {{ {last.exports} }} = $modules["{last.name}"];',
    ])  # fmt: skip
