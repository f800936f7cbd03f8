import re

import pytest

from separatrix_app.assets import STATIC
from separatrix_app.linking import Module, linked, with_imports

SOURCES = {
    "js/a.js": "export const one = 1;\n/** Doubles.\n */\nexport function twice(x) {\n  // Why.\n  return 2 * x;\n}\n",
    "js/views/b.js": 'import {\n  one,\n  twice as more,\n} from "../a.js";\nexport class B {}\nimport(`./c.js`);\n',
}


def read(name):
    return Module.of(name, SOURCES[name])


def test_a_script_comes_after_its_imports_and_keeps_its_exports():
    script = linked(with_imports(["js/views/b.js", "js/a.js"], read))
    assert script.count("function twice(x){return 2*x}") == 1
    assert script.index("return{one,twice}") < script.index('const{one,twice:more}=$modules["js/a.js"];')
    assert "$import(`js/views/c.js`)" in script
    assert script.endswith('export const { B } = $modules["js/views/b.js"];')


def test_a_late_script_leaves_out_what_the_page_has():
    assert [module.name for module in with_imports(["js/views/b.js"], read, ["js/a.js"])] == ["js/views/b.js"]


@pytest.mark.parametrize("pattern", ["*.js", "*.css"])
def test_the_files_use_only_what_linking_understands(pattern):
    for path in set(STATIC.rglob(pattern)) - {STATIC / "js/types.js"}:
        source = path.read_text("utf-8")
        code = Module.of(path.name, source).code if path.suffix == ".js" else source
        assert not re.search(r"(^|[;{}])(import|export)\b(?!\()|[^$]import\(", code, re.MULTILINE), path
        # Text that looks like a comment would be cut out.
        assert not re.search(r"[^\s(\[.!{]/\*", source), path
