"""What holds for the pages that are not scenes, and for all that opens over a page."""

from playwright.sync_api import expect

from tests.browser.test_playground import SMALL, link


def expect_readable(stage):
    assert stage.faint() == []
    assert stage.inaccessible() == []


def test_the_home_page_can_be_read_by_all(visit):
    stage = visit("/?present=1", size=(1920, 1080), reduced_motion="reduce")
    expect(stage(".hero canvas[aria-label]")).to_have_count(2)
    expect_readable(stage)
    stage.page.set_viewport_size({"width": 390, "height": 844})
    assert stage.clipped() == []


def test_the_page_for_a_wrong_address_can_be_read_by_all(visit):
    stage = visit("/")
    stage.expected_faults.append("404")
    assert stage.open("/lessons/nothing").inaccessible() == []


def test_every_popover_and_dialog_can_be_read_by_all(visit, tmp_path):
    stage = visit(link(**SMALL).replace("#", "?present=1#"), size=(1920, 1080))
    for opener, opened in [
        ("Keys", "#keys"),
        ("Share", "#share"),
        ("Further settings", "#more"),
        ("Find a good model", "dialog footer .primary"),
    ]:
        stage.button(opener).click()
        expect(stage(opened)).to_be_visible()
        expect_readable(stage)
        stage.press("Escape")
    table = tmp_path / "table.csv"
    table.write_text("a,b,class\n" + "".join(f"{row % 7},{row % 5 / 2},{'xy'[row % 2]}\n" for row in range(40)))
    stage("#file").set_input_files(table)
    expect(stage("dialog canvas")).to_be_visible()
    expect_readable(stage)


def test_the_export_dialog_can_be_read_by_all(visit):
    stage = visit(link(**SMALL).replace("#", "?present=1#"), size=(1920, 1080))
    stage.button("Export").click()
    expect(stage("dialog pre")).to_be_visible()
    expect_readable(stage)


def test_covered_answers_and_a_pinned_run_can_be_read_by_all(visit):
    stage = visit(link(**SMALL).replace("#", "?present=1&ask=1#"), size=(1920, 1080)).press("PageDown")
    stage.button("Pin to compare").click()
    expect(stage(".comparison td[title]").first).to_be_visible()
    assert stage.inaccessible() == []
