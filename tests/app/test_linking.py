import re

import pytest

from separatrix_app.assets import STATIC
from separatrix_app.linking import Module, compact, linked, with_imports

SOURCES = {
    "js/a.js": "export const one = 1;\n/** Doubles.\n */\nexport function twice(x) {\n  // Why.\n  return 2 * x;\n}\n",
    "js/views/b.js": 'import {\n  one,\n  twice as more,\n} from "../a.js";\nexport class B {}\nimport(`./c.js`);\n',
}


def test_a_script_comes_after_its_imports_and_keeps_its_exports():
    script = linked(with_imports(["js/views/b.js", "js/a.js"], lambda name: Module.of(name, SOURCES[name])))
    assert script.count("function twice(x) {\nreturn 2 * x;\n}") == 1
    assert script.index("return { one, twice };") < script.index(
        'const {\none,\ntwice: more,\n} = $modules["js/a.js"];'
    )
    assert "import(`/static/js/views/./c.js`)" in script
    assert script.endswith('export const { B } = $modules["js/views/b.js"];')


@pytest.mark.parametrize("pattern", ["*.js", "*.css"])
def test_the_files_use_only_what_linking_understands(pattern):
    for path in set(STATIC.rglob(pattern)) - {STATIC / "js/types.js"}:
        source = path.read_text("utf-8")
        code = Module.of(path.name, source).code if path.suffix == ".js" else compact(source)
        assert not re.search(r"^(import|export) ", code, re.MULTILINE), path
        # Text that looks like a comment would be cut out.
        assert not re.search(r"[^\s(\[.!{]/\*", source), path
