from playwright.sync_api import expect

from separatrix.analyses.autoencoder import DenoiseTask, ReconstructionsTask
from separatrix.jobs import finish
from separatrix_app.lessons.autoencoder import DIGITS, THREE
from tests.app.lessons import claims
from tests.browser.test_own_data import downloaded, rows_of

PAGE = "/lessons/autoencoder"


def test_the_errors_beside_pca_are_the_engines(visit):
    errors = finish(ReconstructionsTask(data=DIGITS, model=claims.fit("autoencoder", "pca").model).job()).errors["test"]
    stage = visit(f"{PAGE}#scene=pca").finish()
    expect(stage("sx-digit-row .error b")).to_have_text([f"{errors[name]:.2f}" for name in ("network", "pca")])


def test_a_slider_takes_the_code_over_from_the_digit(visit):
    stage = visit(f"{PAGE}#scene=decoder")
    expect(stage(".digit-picker [aria-pressed=true]")).to_have_count(1)
    picture = "document.querySelector('.halves canvas').toDataURL()"
    before = stage.page.evaluate(picture)
    stage.page.get_by_label("Unit 1", exact=True).fill("0.9")
    expect(stage("sx-decoder .readout").first).to_have_text("0.90")
    expect(stage(".digit-picker [aria-pressed=true]")).to_have_count(0)
    assert stage.page.evaluate(picture) != before


def test_the_maps_cursor_moves_by_keyboard(visit):
    stage = visit(f"{PAGE}#scene=map")
    stage("sx-code-map .surface canvas").focus()
    stage.press("ArrowRight", "ArrowRight", "ArrowUp")
    expect(stage("sx-code-map .readout")).to_have_text("(0.10, 0.05)")


def test_a_drawing_is_rebuilt_as_it_is_made(visit):
    dot = [16 * (pixel == 28) for pixel in range(64)]
    stage = visit(f"{PAGE}#scene=draw")
    # Training is chaotic, so a second fit in this process need not end on the page's weights.
    model = stage.page.evaluate("document.querySelector('sx-sketch').scene.shot().model")
    cleaned = finish(DenoiseTask(model=model, x=[THREE, dot]).job())
    three, dotted = (f"{change:.2f}" for change in cleaned.change)
    expect(stage(".change b")).to_have_text(three)
    stage.button("Clear").click()
    stage(".pad").focus()
    stage.press("ArrowRight", "Enter")
    expect(stage(".change b")).to_have_text(dotted)
    stage(".pad").drag_to(stage(".pad"), source_position={"x": 150, "y": 20}, target_position={"x": 150, "y": 300})
    expect(stage(".change b")).not_to_have_text(dotted)


def test_the_whole_set_of_digits_is_fetched_only_for_an_export(visit):
    stage = visit(PAGE)
    expect(stage(".digit-picker button")).to_have_count(10)
    assert not stage.page.evaluate("performance.getEntriesByName(origin + '/api/v1/data').length")
    stage.button("Export").click()
    assert len(rows_of(downloaded(stage, "Download predictions.csv"))) == 1797
