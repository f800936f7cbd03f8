"""A script together with all that it imports, as one module: a request for each would be most of a page's start.

Each module becomes a function that runs once a page. A script that is imported later shares the modules that are
already there, and is asked for without them. This understands named imports and exported declarations, and no cycles.
"""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, Self

from separatrix_app.compacting import compact_script

IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.MULTILINE)
LATE_IMPORT = re.compile(r'\bimport\((["`])(\..+?)\1\)')
# Its first line has V8 compile the whole script as it arrives, away from the page's own thread.
PRELUDE = """//# allFunctionsCalledOnLoad
const $modules = (globalThis.separatrixModules ??= {});
const $import = async (name) => $modules[name] ?? import(`/static/${name}?without=${Object.keys($modules).join("+")}`);
"""


class Module(NamedTuple):
    name: str
    imports: tuple[str, ...]
    exports: str
    code: str

    @classmethod
    def of(cls, name: str, source: str) -> Self:
        """`name` is its path under /static."""
        folder, imports = posixpath.dirname(name), []

        def target(found: re.Match[str]) -> str:
            return posixpath.normpath(f"{folder}/{found[2]}")

        def as_lookup(found: re.Match[str]) -> str:
            imports.append(target(found))
            return f'const {found[1].replace(" as ", ": ")} = $modules["{imports[-1]}"];' if found[1] else ""

        exports = ", ".join(exported for _, exported in EXPORT.findall(source))
        body = EXPORT.sub(r"\1 \2", IMPORT.sub(as_lookup, source))
        body = LATE_IMPORT.sub(lambda found: f"$import({found[1]}{target(found)}{found[1]})", body)
        code = f'$modules["{name}"] ??= (function () {{\n{body}\nreturn {{ {exports} }};\n}})();'
        return cls(name, tuple(imports), exports, compact_script(code))


def with_imports(
    names: Iterable[str], read: Callable[[str], Module], without: Collection[str] = ()
) -> tuple[Module, ...]:
    """These modules and all else that they need, in the order in which a browser would run them."""
    found: dict[str, Module] = {}

    def visit(name: str) -> None:
        if name not in found:
            module = read(name)
            for imported in module.imports:
                if imported not in without:
                    visit(imported)
            found[name] = module

    for name in names:
        visit(name)
    return tuple(found.values())


def linked(modules: tuple[Module, ...]) -> str:
    """One module that exports what the last of these does."""
    last = modules[-1]
    exports = f'export const {{ {last.exports} }} = $modules["{last.name}"];'
    return "\n".join([PRELUDE, *(module.code for module in modules), exports])
