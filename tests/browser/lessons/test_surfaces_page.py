from playwright.sync_api import expect

from tests.references import assert_within, reference

PAGE = "/lessons/surfaces"
SMALL, LARGE = (run["printed"] for run in reference("flea_3d")["runs"])
OBJECTIVE = "frame.losses.objective"


def test_the_printed_run_of_two_units(visit):
    stage = visit(PAGE)
    expect(stage.value(OBJECTIVE)).to_have_text(f"{SMALL['start_objective']:.6f}")
    # nnet counts the start as its first iteration.
    for step, objective in zip((9, 19), SMALL["objective_at_iteration_10_and_20"], strict=True):
        expect(stage("sx-player [name=step]")).to_have_attribute("max", "29")
        expect(stage.scrub(step).value(OBJECTIVE)).to_have_text(f"{objective:.6f}")
    expect(stage.finish().value(OBJECTIVE)).to_have_text(f"{SMALL['final_objective']:.6f}")
    stage.button("17 weights").click()
    shown = [float(text.replace("−", "-")) for text in stage(".weight-sheet [data-value]").all_inner_texts()]
    assert_within(shown, SMALL["final_weights"], SMALL["abs_tol"])


def test_two_and_ten_units_share_one_camera(visit):
    stage = visit(f"{PAGE}#scene=sizes").finish()
    stage.expect_confusion("train", [*SMALL["confusion"], *LARGE["confusion"]])
    expect(stage.value("frame.scores.train.wrong")).to_have_text(["7", "1"])
    expect(stage("sx-space[aria-busy=false] .plot[aria-busy=false][aria-label*='3 class surfaces']")).to_have_count(2)
    eyes = "[...document.querySelectorAll('.js-plotly-plot')].map((graph) => graph.layout.scene.camera.eye)"
    before, _ = stage.page.evaluate(eyes)
    stage(".plot").first.press("ArrowLeft")
    left, right = stage.settle().page.evaluate(eyes)
    assert left == right != before


def test_a_clicker_turns_the_picture_and_turns_it_back(visit):
    stage = visit(f"{PAGE}#beat=2&step=29", reduced_motion="reduce")
    expect(stage(".plot[aria-busy=false][aria-label*='3 class surfaces']")).to_be_visible()
    eye = "Object.values(document.querySelector('.js-plotly-plot').layout.scene.camera.eye)"
    x, y, z = stage.page.evaluate(eye)
    assert_within(stage.press("PageDown").page.evaluate(eye), [-y, x, z], 1e-6)
    assert_within(stage.press("PageUp").page.evaluate(eye), [x, y, z], 1e-6)


def test_any_three_measurements(visit):
    stage = visit(f"{PAGE}#scene=any")
    stage.page.get_by_label("Second").select_option(label="aede3")
    expect(stage(".plot[aria-label*='aede2, aede3, tars2']")).to_be_visible()
