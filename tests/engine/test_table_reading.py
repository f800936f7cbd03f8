"""A file as people really save it gives the same table as a clean one."""

import csv
import io
import json
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from separatrix.jobs import finish
from separatrix.settings import InputError
from separatrix.tables.reading import ReadTask

CLEAN = "x,y,class\n28.7,1.5,café\n-3,NA,b\n1200.25,4,b\n"
TABLE = {"x": [28.7, -3, 1200.25], "y": [1.5, None, 4], "class": ["café", "b", "b"]}


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return json.loads(finish(ReadTask(content=content, **options).job()).model_dump_json())


def columns(content, **options):
    return {column["name"]: column["values"] for column in read(content, **options)["columns"]}


def workbook(*sheets):
    book = openpyxl.Workbook()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {place}")
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


SAME = {
    "clean": CLEAN,
    "semicolons and decimal commas": "x;y;class\n28,7;1,5;café\n-3;;b\n1.200,25;4;b\n",
    "quoted commas": 'x,y,class\n"28,7","1,5",café\n-3,?,b\n"1200,25",4,b\n',
    "thousands": 'x,y,class\n28.7,1.5,café\n−3,NA,b\n"1,200.25",4,b\n',
    "tabs": CLEAN.replace(",", "\t"),
    "aligned with spaces": "      x    y  class\n   28.7  1.5  café\n     -3   NA  b\n1200.25\t4  b\n",
    "stray spaces": CLEAN.replace(",", " , "),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "title": f"Measurements, spring\n\n{CLEAN}",
    "padded title": f"Measurements,,\n,,\n{CLEAN}",
    "units": CLEAN.replace("class\n", "class\nmm,kg,\n"),
    "dashes for units": CLEAN.replace("class\n", "class\n-,-,\n"),
    "blank rows": CLEAN.replace("\n", "\n\n"),
    "footer": f"{CLEAN}Total,5.5,\nSource: field notes\n",
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "write.csv": '"","x","y","class"\n"1",28.7,1.5,"café"\n"2",-3,NA,"b"\n"3",1200.25,4,"b"\n',
    "write.table": '"x" "y" "class"\n"1" 28.7 1.5 "café"\n"2" -3 NA "b"\n"3" 1200.25 4 "b"\n',
    "brackets for minus": CLEAN.replace("-3", "(3)"),
    "trailing minus": CLEAN.replace("-3", "3.0-"),
    "full-width digits": CLEAN.replace("-3", "－３").replace("28.7", "２８．７"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "xlsx": workbook([["Cover"]], [["Title"], [], list(TABLE), *zip(*TABLE.values(), strict=True)]),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_clean_table(form):
    assert columns(SAME[form]) == TABLE


def test_a_clean_file_has_no_notes_and_what_is_skipped_has_one():
    assert read(CLEAN)["notes"] == []
    for form in ("title", "units", "blank rows", "footer", "write.csv", "xlsx", "cp1252", "trailing minus"):
        assert read(SAME[form])["notes"], form


def test_without_a_header_no_row_is_lost():
    assert list(columns(CLEAN.partition("\n")[2]).values()) == list(TABLE.values())
    assert columns("0,1,2\n3,4,5\n") == {"x1": [0, 3], "x2": [1, 4], "x3": [2, 5]}
    assert columns("2019,2020\n3,4\n", header=True) == {"2019": [3], "2020": [4]}


@pytest.mark.parametrize("delimiter", " \t,")
def test_row_names_may_be_any_whole_numbers(delimiter):
    content = '"low" "age"\n"85" 0 19\n"86" 1 33\n"4" 0 20\n'.replace(" ", delimiter)
    assert columns(content) == {"low": [0, 1, 0], "age": [19, 33, 20]}


def test_a_table_of_text_with_numbered_rows_keeps_its_header():
    content = '"","wind","use"\n"1","head","auto"\n"2","tail","noauto"\n"3","tail","auto"\n'
    assert columns(content) == {"wind": ["head", "tail", "tail"], "use": ["auto", "noauto", "auto"]}


def test_a_first_row_of_gaps_is_a_row():
    assert columns("x,y\nNA,NA\n1,2\n3,4\n") == {"x": [None, 1, 3], "y": [None, 2, 4]}


def test_a_spoilt_first_row_is_a_row_and_not_units():
    assert columns("x,y\nbroken,1\n2,2\n3,4\n5,6\n")["y"] == [1, 2, 4, 6]
    assert columns("x,k\nbroken,a\n2,b\n3,a\n5,b\n")["k"] == ["a", "b", "a", "b"]


def test_a_sum_that_failed_is_a_gap_with_a_note():
    table = read("x,k\n#DIV/0!,c\n2,a\n-Inf,b\n3,a\n5,b\n")
    assert table["columns"][0]["values"] == [None, 2, None, 3, 5]
    assert "'#DIV/0!', '-Inf' was read as a missing cell" in table["notes"][0]


def test_one_row_with_decimal_commas():
    assert columns("x;y;class\n28,7;1,5;a") == {"x": [28.7], "y": [1.5], "class": ["a"]}


def test_one_column():
    assert columns("level\n1,5\n2,25\n3\n") == {"level": [1.5, 2.25, 3]}
    assert columns("1.5\n2\n") == {"x1": [1.5, 2]}


def test_a_stray_word_is_reported_by_row_and_column_and_can_be_declared_missing():
    content = "x,y\n1,2\n3,broken\n5,6\n7,8\n"
    table = read(content)
    assert table["problems"] == [{"row": 1, "column": "y", "value": "broken"}]
    assert "line 3 holds 'broken'" in table["notes"][0]
    assert columns(content, missing=["broken"])["y"] == [2, None, 6, 8]


def test_an_ambiguous_comma_is_asked_about():
    content = "x\ty\n1,234\t1\n5,678\t2\n"
    with pytest.raises(InputError, match="1,234 could be a decimal mark or could group thousands"):
        read(content)
    assert (columns(content, decimal=",")["x"][0], columns(content, decimal=".")["x"][0]) == (1.234, 1234)


def test_long_identifiers_are_not_rounded():
    assert columns("id,x\n12345678901234567,1\n12345678901234568,2\n")["id"] == [
        "12345678901234567",
        "12345678901234568",
    ]


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(file := io.BytesIO())
    return file.getvalue()


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(257 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: "x,y\n", "no rows"),
        (lambda: "x,y\n1,2\n3,4,5\n6,7\n", "3 cells in line 3"),
        (lambda: "x,y\n1,5,2,5\n3,5,4,5\n", "decimal comma"),
        (lambda: "x,k\n28,7,a\n30,1,b\n", "decimal comma"),
        (lambda: 'x,y\n1,"a\n2,b\n3,c\n4,d\n', "never closed"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a table"),
        (lambda: '{"x": [1, 2]}', "not a table"),
        (lambda: b"PK\x03\x04 cut short", "not a table"),
        (far_cell, "limit is 10,000,000"),
        (bomb, "limit of 256 MB"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        read(make())


@given(
    rows=st.lists(
        st.tuples(st.floats(-1e9, 1e9), st.integers(-999, 999), st.sampled_from(["a b", "c,d", 'e"f', "g;h"])),
        min_size=2,
    ),
    delimiter=st.sampled_from(",;\t|"),
)
def test_what_the_csv_module_writes_is_read_back(rows, delimiter):
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows([("u", "v", "w"), *rows])
    assert columns(file.getvalue()) == dict(zip("uvw", map(list, zip(*rows, strict=True)), strict=True))


@settings(max_examples=1500)
@given(st.text(alphabet='ab1,.;"\t\n #-', max_size=40))
def test_any_text_is_a_table_or_a_clear_refusal(text):
    with suppress(InputError):
        assert len({len(values) for values in columns(text).values()}) == 1


def test_other_spellings_of_a_word_are_pointed_out_and_can_be_merged():
    text = "x,kind\n1,Yes\n2,yes\n3,Yes\n4,No\n5,No.\n6,\uff2e\uff4f\n7,NA\n8,No\n"
    assert columns(text, merge_spellings=True)["kind"] == ["Yes", "Yes", "Yes", "No", "No", "No", None, "No"]
    assert "kept apart: 'yes' for 'Yes'" in read(text)["notes"][0]
    assert columns(text)["kind"][:2] == ["Yes", "yes"]


def test_a_table_of_counts_is_pointed_out_and_can_be_expanded():
    text = "sex,lived,Freq\nm,no,3\nm,yes,0\nf,yes,2\n"
    assert "each row is one case" in read(text)["notes"][0]
    assert columns(text, expand=True) == {"sex": list("mmmff"), "lived": ["no", "no", "no", "yes", "yes"]}
    for content, cause in [(text.replace("3", "3000000000"), "adds up to"), (CLEAN, "named Freq")]:
        with pytest.raises(InputError, match=cause):
            read(content, expand=True)


@pytest.mark.parametrize("text", ['"","x"\n"1",112\n"2",118\n"3",132\n', ",x\n0,112\n1,118\n2,132\n"])
def test_a_single_series_keeps_its_name_beside_the_row_numbers_of_r_and_pandas(text):
    assert columns(text) == {"x": [112, 118, 132]}


@pytest.mark.parametrize(
    ("names", "kept"), [(["Cow", "Cat", "Rat"], True), (["4", "9", "2"], True), (["1", "2", "3"], False)]
)
def test_one_column_beside_row_names_keeps_its_header_and_the_names(names, kept):
    rows = "".join(f'"{name}",{mass}\n' for name, mass in zip(names, [465, 3.3, 0.28], strict=True))
    table = finish(ReadTask(content=f'"","body"\n{rows}'.encode()).job())
    assert {name: values.tolist() for name, values in table.to_dict().items()} == {"body": [465, 3.3, 0.28]}
    assert table.row_names == (names if kept else None)


@pytest.mark.parametrize(("step", "is_suspect"), [(30, True), (-90, False)])
def test_a_number_that_may_stand_for_a_gap_is_pointed_out_only_far_from_the_rest(step, is_suspect):
    content = "sun,day\n" + "".join(f"{step * day},{day}\n" for day in range(10)) + "-999,10\n"
    table = finish(ReadTask(content=content.encode()).job())
    assert table.to_dict()["sun"][-1] == -999
    assert any("-999 lies far" in note for note in table.notes) == is_suspect
