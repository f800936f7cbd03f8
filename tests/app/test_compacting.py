import pytest

from separatrix_app.compacting import compact_script, compact_style


@pytest.mark.parametrize(
    ("source", "compacted"),
    [
        ("const $a = f(b, (c + 1) / d);\n// Why.\nreturn $a;", "const $a=f(b,(c+1)/d);return $a;"),
        ("""f("a, \\" b", 'c = "d"', e);""", """f("a, \\" b",'c = "d"',e);"""),
        ("a = b - -c + +d;", "a=b- -c+ +d;"),
        ("a = /x, y/.test(b) ? c.split(/ /) : d;", "a=/x, y/.test(b)?c.split(/ /):d;"),
        ('return /[/"] x/.test(a) / 2;', 'return/[/"] x/.test(a)/2;'),
        ("function f(\n  a,\n) {\n  return [\n    a,\n  ];\n}\nf();\n", "function f(a){return[a]}f();"),
        ("a = `b, ${c ? `d, ${f({ e })} ` : g}; }` + h;", "a=`b, ${c ? `d, ${f({ e })} ` : g}; }`+h;"),
        ("a = `b, ${c\n  .d(1, 2)} = ${e\n  .f()}, g`;", "a=`b, ${c .d(1, 2)} = ${e .f()}, g`;"),
    ],
)
def test_a_script_loses_only_the_spaces_that_mean_nothing(source, compacted):
    assert compact_script(source) == compacted


def test_a_sheet_keeps_the_spaces_of_its_selectors_and_values():
    sheet = '/* Why. */\na :hover,\nb {\n  margin:\n    0\n    calc(1px + 2em);\n  content: ", ";\n}\n'
    assert compact_style(sheet) == 'a :hover,b{margin:0 calc(1px + 2em);content:", "}'
