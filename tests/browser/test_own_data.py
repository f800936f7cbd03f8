"""From a file on the desktop to a result that can be handed in."""

import csv
import io
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

import separatrix as sx
from tests.browser.test_playground import SCENE, SMALL, choose, click, link, weights
from tests.engine.test_table_reading import workbook
from tests.references import FOLDER, reference

CLASSES = ["<b>x</b>", "=1+1"]


@pytest.fixture
def homework(tmp_path):
    rng = np.random.default_rng(0)
    rows = []
    for row in range(1, 61):
        size, age = 4 + 9 * (row % 2) + rng.normal(), "NA" if row == 7 else rng.integers(9)
        rows.append(f"{row};{size:.2f};{age};{'ab'[row % 3 == 0]};{CLASSES[row % 2]}")
    path = tmp_path / "homework.csv"
    path.write_text("Week 3\n\nid;größe;age;site;class\n" + "\n".join(rows).replace(".", ","), "cp1252")
    return path


def train_on(stage, path):
    stage("#file").set_input_files(path)
    click(stage, "Train on it")
    expect(stage("dialog")).to_have_count(0)
    return stage.finish()


def downloaded(stage, name):
    with stage.page.expect_download() as download:
        stage.button(name).click()
    return Path(download.value.path())


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def test_a_file_is_previewed_trained_on_and_kept_over_a_reload(visit, homework):
    stage = visit("/playground")
    stage("#file").set_input_files(homework)
    for text in ["60 rows", "<b>x</b>: 30", "looks like an identifier", "Week 3", "1 cell is missing in 'age'"]:
        expect(stage("dialog")).to_contain_text(text)
    expect(stage("sx-pairs canvas")).to_be_visible()
    stage.page.get_by_label("Use site as an input").uncheck()
    expect(stage("dialog .body")).to_have_attribute("aria-busy", "false")
    click(stage, "Train on it")
    expect(stage("dialog")).to_have_count(0)
    data = {"table": sx.read_table(homework), "label": "class", "inputs": ["größe", "age"], "split": {}}
    fit = sx.fit(data)
    assert weights(stage.finish()) == fit.model.weights
    expect(stage.page).to_have_url(re.compile(f"step={fit.steps}&"))
    assert "=1+1" not in unquote(stage.page.url)
    stage.page.reload()
    assert weights(stage.settle().expect_step(fit.steps)) == fit.model.weights
    expect(stage(".data legend")).to_have_text("Data: homework.csv")
    expect(visit(stage.page.url)("#narration")).to_contain_text("kept only in the browser that read it")


def test_a_slice_holds_a_text_column_at_one_of_its_texts(visit, homework):
    stage = click(train_on(visit("/playground"), homework), "Others")
    held = f"{SCENE}.shot().picture.grid.at"
    mix = stage.settle().page.evaluate(held)
    assert choose(stage, "site", "b").page.evaluate(held) == [None, None, 0, 1]
    assert choose(stage, "site", "a mix").page.evaluate(held) == mix


def test_a_pasted_table_with_a_stray_word_can_be_mended(visit):
    stage = visit("/playground")
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    stage.page.evaluate(paste, "a\tb\ty\n1\t5\t2.5\n2\toops\t3.5\n3\t7\t1.5\n4\t6\t9.5\n")
    expect(stage("dialog")).to_contain_text("row 2 of b (“oops”)")
    click(stage, "Treat them as missing")
    expect(stage("dialog")).to_contain_text("1 cell is missing in 'b'")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.csv", b"x,y\n1,2\n3,4,5\n6,7", "3 cells in line 3"), ("a.json", b"[1", "not a saved run")],
)
def test_a_bad_file_is_explained_and_the_work_is_kept(visit, name, content, message):
    stage = visit(link(**SMALL)).finish()
    stage.expected_faults.append("422")
    before = weights(stage)
    stage("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(stage("body")).to_contain_text(message)
    assert weights(stage.press("Escape")) == before


def test_finding_a_model_shows_the_test_score_last(visit):
    stage = click(visit(link(**SMALL)), "Find a good model")
    winner = stage.page.locator("dialog tr", has_text="hidden units, decay")
    expect(winner.locator("td").last).to_have_text("?", timeout=60_000)
    click(stage, "Now show the test scores")
    wrong = round(24 * float(winner.locator("td").last.inner_text().removesuffix("%")) / 100)
    expect(click(stage, "Use this network").finish()("[data-part=test] .tally")).to_have_text(f"{wrong} of 24 wrong")


def test_a_saved_run_opens_in_another_browser_with_its_table(visit, homework, tmp_path):
    stage = click(train_on(visit("/playground"), homework).scrub(9), "Export")
    saved = downloaded(stage, "Download run.json").rename(tmp_path / "run.json")
    other = visit("/playground")
    other("#file").set_input_files(saved)
    assert weights(other.expect_step(9)) == weights(stage)
    expect(other(".data legend")).to_have_text("Data: homework.csv")


def test_a_saved_run_of_format_1_still_opens(visit):
    stage = visit("/playground")
    stage("#file").set_input_files(FOLDER / "run_format_1.json")
    assert weights(stage.expect_step(reference("run_format_1")["step"])) == reference("run_format_1")["weights"]


def test_predictions_as_csv_keep_text_as_text(visit, homework, tmp_path):
    stage = click(train_on(visit("/playground"), homework), "Export")
    rows = rows_of(downloaded(stage, "Download predictions.csv"))
    assert len(rows) == 60
    assert {row["predicted"] for row in rows} == {"<b>x</b>", "'=1+1"}
    assert all(row["predicted"] == row["class"] for row in rows)
    assert list(rows[6].values())[2:6] == ["7", str(sx.read_table(homework).columns[1].values[6]), "", "a"]
    (tmp_path / "new.csv").write_text("site,age,größe\nb,3,13.2\na,2,3.9\n", "utf-8")
    with stage.page.expect_download() as download:
        stage.page.get_by_label("Predict for another file").set_input_files(tmp_path / "new.csv")
    assert [row["predicted"] for row in rows_of(Path(download.value.path()))] == ["'=1+1", "<b>x</b>"]


def test_exported_python_reproduces_the_step_on_screen_after_a_change_in_mid_run(visit):
    stage = click(visit(link(**SMALL)).finish().scrub(10).type("L2 decay", "0.5").scrub(17), "Export")
    curves = rows_of(downloaded(stage, "Download curves.csv"))
    printed = subprocess.check_output([sys.executable, downloaded(stage, "Download")], text=True)
    assert curves[-1]["step"] == "17"
    assert float(printed.split()[1]) == pytest.approx(float(curves[-1]["losses.objective"]), rel=1e-12)


def test_a_lessons_step_table_exports(visit):
    stage = click(visit("/lessons/perceptron").finish(), "Export")
    rows = rows_of(downloaded(stage, "Download steps.csv"))
    printed = [row for each in reference("perceptron_and")["trace"]["passes"] for row in each["rows"]]
    assert [float(row["activation"]) for row in rows] == pytest.approx([row["activation"] for row in printed])


def test_exported_pictures_agree_with_the_screen_on_a_class_at_top_left(visit):
    data = {"x": [[0, 0], [0, 9], [1, 0], [1, 9]], "labels": [CLASSES[0], CLASSES[1], CLASSES[0], CLASSES[0]]}
    stage = click(visit(link(data=data, model=SMALL["model"])).finish(), "Export")
    stage.expect_class_at(-0.3, 12, 1)
    drawing = ElementTree.parse(downloaded(stage, "Download regions.svg"))
    assert set(CLASSES) <= {text.text for text in drawing.iter("{http://www.w3.org/2000/svg}text")}
    corners = """async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [[0.17, 0.1], [0.9, 0.1], [0.17, 0.8], [0.9, 0.8]].map(([x, y]) => {
        const [red, , blue] = pen.getImageData(x * image.width, y * image.height, 1, 1).data;
        return red > blue;
      });
    }"""
    png = downloaded(stage, "Download regions.png").read_bytes()
    assert stage.page.evaluate(corners, list(png)) == [True, False, False, False]


def test_a_typed_case_gets_the_engines_answer_and_a_warning_beyond_the_tables_range(visit, homework):
    stage = click(train_on(visit("/playground"), homework), "Predict")
    model = sx.fit({"table": sx.read_table(homework), "label": "class", "split": {}}).model
    [chances] = sx.predict(model, table=[{"größe": 8.5, "age": 3, "site": "b"}]).outputs
    form = stage("dialog")
    form.get_by_label("größe").fill("8,5")
    form.get_by_label("age").fill("3")
    form.get_by_label("site").select_option("b")
    for chance in chances:
        expect(stage(".chances")).to_contain_text(f"{round(100 * chance, 1):g}%")
    form.get_by_label("größe").fill("99")
    expect(stage("dialog output")).to_have_text("=1+1")
    expect(stage(".answer")).to_contain_text("Beyond the table’s range in größe")


def test_a_table_of_counts_becomes_cases_and_its_texts_are_not_shown_as_a_plane(visit, tmp_path):
    (tmp_path / "counts.csv").write_text("sex,outcome,Freq\nm,no,30\nm,yes,10\nf,no,5\nf,yes,15\nu,no,10\n")
    stage = visit("/playground")
    stage("#file").set_input_files(tmp_path / "counts.csv")
    expect(click(stage, "Repeat the rows")("dialog")).to_contain_text("70 rows")
    click(stage, "Train on it")
    expect(stage("sx-agreement canvas")).to_be_visible()
    expect(stage("sx-plane canvas")).to_be_hidden()


def test_another_sheet_of_a_workbook_can_be_chosen(visit, tmp_path):
    sheets = [["a", "y"], [1, 2], [3, 5]], [["b", "y"], *([row, row % 2] for row in range(9))]
    (tmp_path / "book.xlsx").write_bytes(workbook(*sheets))
    stage = visit("/playground")
    stage("#file").set_input_files(tmp_path / "book.xlsx")
    expect(stage("dialog")).to_contain_text("9 rows")
    expect(click(stage, "Read Sheet 0")("dialog")).to_contain_text("2 rows")


def test_a_file_with_true_answers_is_scored_and_one_with_a_strange_class_is_still_predicted(visit, homework, tmp_path):
    stage = click(train_on(visit("/playground"), homework), "Predict")
    table = sx.read_table(homework)
    model = sx.fit({"table": table, "label": "class", "split": {}}).model
    wrong = (table.to_dict()["class"] != sx.predict(model, table=table).labels).sum()
    stage("dialog [type=file]").set_input_files(homework)
    expect(stage("dialog footer")).to_contain_text(re.compile(f"60 true answers .* with {wrong} wrong"))
    stage.expected_faults.append("422")
    (tmp_path / "new.csv").write_text("größe,age,site,class\n1,2,a,other\n3,4,b,other\n", "utf-8")
    stage("dialog [type=file]").set_input_files(tmp_path / "new.csv")
    expect(stage("dialog footer")).to_contain_text(re.compile("Saved as new-predicted.csv. Not scored.*'other'"))


def test_a_long_table_is_left_out_of_moving_pictures_and_judged_at_rest(visit, tmp_path):
    x = np.random.default_rng(0).normal(size=(6000, 2))
    path = tmp_path / "long.csv"
    np.savetxt(path, np.column_stack([x, x.prod(axis=1) > 0]), "%.4g", ",", header="a,b,class", comments="")
    stage = visit("/playground")
    stage("#file").set_input_files(path)
    click(stage, "Train on it")
    expect(stage("dialog")).to_have_count(0)
    with stage.page.expect_request(lambda sent: '"shape":[10,' in (sent.post_data or "")) as batch:
        stage.settle().page.evaluate(f"{SCENE}.player.play()")
    assert "data" not in batch.value.post_data_json
    stage.finish().page.wait_for_function(f"() => {SCENE}.shot().picture.predicted?.length === 6000")


@pytest.fixture
def animals(tmp_path):
    rows = [f"=beast {row},{-999 if row == 3 else 10 + row},{2.5 * row + 1}" for row in range(20)]
    path = tmp_path / "animals.csv"
    path.write_text(",body,brain\n" + "\n".join(rows))
    return path


def test_row_names_stay_with_the_predictions_through_a_saved_run(visit, animals, tmp_path):
    saved = downloaded(click(train_on(visit("/playground"), animals), "Export"), "Download run.json")
    other = visit("/playground")
    other("#file").set_input_files(saved.rename(tmp_path / "run.json"))
    expect(other(".data legend")).to_have_text("Data: animals.csv")
    rows = rows_of(downloaded(click(other.settle(), "Export"), "Download predictions.csv"))
    assert (rows[5]["row name"], rows[5]["body"]) == ("'=beast 5", "15")


def test_a_stand_in_can_be_made_missing_and_the_range_is_then_the_tables_own(visit, animals):
    stage = visit("/playground")
    stage("#file").set_input_files(animals)
    click(stage, "Treat it as missing")
    expect(stage("dialog")).to_contain_text("1 cell is missing in 'body'")
    click(stage, "Train on it")
    expect(stage("dialog")).to_have_count(0)
    field = click(stage.finish(), "Predict")("dialog").get_by_label("body")
    field.fill("9.9")
    expect(stage(".answer")).to_contain_text("Beyond the table’s range in body")
    field.fill("60 kg")
    expect(stage(".answer")).to_be_empty()


def test_sharing_a_run_on_ones_own_table_says_that_the_link_stays_here(visit, animals):
    stage = click(visit("/playground"), "Share")
    expect(stage("#share [readonly]")).to_have_value(re.compile("spiral"))
    expect(stage("#share .private")).to_be_hidden()
    click(train_on(stage.press("Escape"), animals), "Share")
    expect(stage("#share .private")).to_be_visible()
