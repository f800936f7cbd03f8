"""Journeys through the playground."""

import base64
import json
import re
from urllib.parse import quote

import numpy as np
import pytest
from playwright.sync_api import expect

import separatrix as sx
from tests.browser.stage import COLOUR_AT
from tests.references import reference

SMALL = {"data": {"name": "circle", "size": 120}, "model": {"kind": "mlp", "hidden": [4]}}
WEIGHT = """performance.getEntries().filter(({ name }) => !name.includes("/api/"))
  .reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)"""
SCENE = "document.querySelector('sx-plane').scene"
FIRST_SHOT = """(changes) => new Promise((done) => {
  const { scene } = document.querySelector("sx-plane");
  scene.addEventListener("change", () => {
    const { picture, model, points } = scene.shot();
    done({ picture, model, x: points.x });
  });
  scene.change(changes);
})"""


def link(**settings):
    return "/playground#v=1" + "".join(f"&{key}={quote(json.dumps(value))}" for key, value in settings.items())


def weights(stage):
    return stage.settle().page.evaluate(f"{SCENE}.shot().frame.weights")


def losses(stage):
    return stage("sx-curves .legend b").all_inner_texts()


def choose(stage, label, option):
    stage.page.get_by_role(
        "combobox", name=label, exact=label not in ("Method", "Activation", "Model")
    ).first.select_option(label=option)
    return stage.settle()


def click(stage, *names):
    for name in names:
        stage.button(name).click()
    return stage.settle()


def drag(stage, start, end):
    stage.page.mouse.move(*stage.pixel_of(*start))
    stage.page.mouse.down()
    stage.page.mouse.move(*stage.pixel_of(*end), steps=8)
    stage.page.mouse.up()
    return stage.settle()


def test_it_opens_at_rest_on_the_spiral_and_finish_now_solves_it(visit):
    stage = visit("/playground").expect_step(0).press("PageDown").expect_step(1).finish()
    fit = sx.fit({"name": "spiral"}, sx.MLP(hidden=[8, 8, 8]), include=["confusion"])
    stage.expect_step(fit.steps).expect_confusion("test", fit.frame["confusion"]["test"])
    assert (
        weights(stage.scrub(40))
        == sx.fit({"name": "spiral"}, sx.MLP(hidden=[8, 8, 8]), sx.BFGS(max_steps=40)).model.weights
    )


@pytest.mark.parametrize(
    "path",
    [
        "/playground",
        link(**{**SMALL, "data": {"name": "flea"}}),
        link(**SMALL, view={"pin": {**SMALL, "step": 5}}),
        link(data={"name": "blobs"}, model={"kind": "mlp", "hidden": [32] * 6}, method={"name": "adam"}),
    ],
)
def test_it_fits_every_screen(visit, path):
    stage = visit(path)
    stage.expect_to_fit_every_screen()
    assert stage.faint() == []
    assert stage.inaccessible() == []


def test_every_thumbnail_loads_its_data(visit):
    stage = visit(link(**SMALL))
    for thumbnail in stage(".thumbnails input").all():
        thumbnail.check()
        expect(stage(".data legend")).to_have_text(f"Data: {thumbnail.get_attribute('aria-label')}")
    expect(stage("#narration.trouble")).to_have_count(0)


def test_squares_as_inputs_solve_the_circle_without_a_hidden_layer(visit):
    stage = click(visit(link(**SMALL)), "Remove a layer").finish()
    expect(stage("[data-part=train] .accuracy")).not_to_have_text("100%")
    click(stage, "Input x₁²", "Input x₂²", "Input x₁")
    expect(stage("[data-part=train] .accuracy")).to_have_text("100%")
    expect(stage("[data-feature][aria-pressed=true]")).to_have_count(3)


def test_the_diagram_edits_layers_units_and_activations(visit):
    stage = click(visit(link(**SMALL)), "Add a layer", "Add a unit to layer 2", "Remove a unit from layer 1")
    choose(stage, "Activation of layer 2", "ReLU").type("Units in layer 2", "32")
    stage.page.get_by_label("Skip links").check()
    model = stage.settle().page.evaluate(f"{SCENE}.shot().model")
    assert (model["hidden"], model["activation"], model["skip"]) == ([3, 32], ["tanh", "relu"], True)
    expect(stage("[data-unit]")).to_have_count(37)


def test_a_typed_weight_changes_loss_picture_and_matrix_at_once(visit):
    stage = visit(link(**SMALL)).finish()
    step, before = stage.step, losses(stage)
    stage.expect_class_at(0.3, 0.3, 0)
    click(stage, "Output 2").type("bias", "500")
    stage.expect_step(step).expect_confusion("train", [[0, 0], [48, 48]])
    stage.expect_class_at(0.3, 0.3, 1)
    assert losses(stage) != before
    click(stage, "Undo").expect_confusion("train", [[48, 0], [0, 48]])


def test_a_picked_unit_is_shown_large_and_an_edge_leads_to_its_weight(visit):
    stage = click(visit(link(**SMALL)), "Layer 1, unit 3")
    assert stage.page.evaluate(f"{SCENE}.shot().picture.grid.labels") is None
    middle = """import("/static/js/views/network.js").then(({ pointOn }) => {
      const editor = document.querySelector("sx-editor");
      return pointOn(editor.curveOf(editor.wires[0]), 0.85);
    })"""
    stage("sx-editor canvas").click(position=dict(zip("xy", stage.page.evaluate(middle), strict=True)))
    expect(stage("sx-inspector .lit input")).to_have_value(f"{weights(stage)[1]:.4g}")


def test_a_change_in_mid_run_goes_on_from_the_current_weights(visit):
    stage = visit(link(**SMALL)).finish().scrub(10)
    start, at_ten = sx.steps(**SMALL, steps=0).model.weights, weights(stage)
    choose(stage, "Method", "SGD").type("Rate", "0.25").type("L2 decay", "0.0005")
    assert weights(stage.expect_step(10)) == at_ten
    expected = sx.fit(
        SMALL["data"], {**SMALL["model"], "weights": at_ten, "decay": 0.0005}, sx.SGD(rate=0.25, max_steps=5)
    )
    assert weights(stage.scrub(15)) == expected.model.weights
    assert weights(stage.scrub(0)) == start


def test_only_a_new_start_draws_other_weights(visit):
    stage = visit(link(**SMALL))
    start = weights(stage)
    assert weights(stage.type("L2 decay", "0.5")) == start
    assert weights(click(stage.finish(), "Replay", "Back to the start").expect_step(0)) == start
    assert weights(click(stage, "New start")) != start


@pytest.mark.parametrize(
    ("changes", "needs_frames"),
    [
        ({"model.seed": 5}, False),
        ({"model.hidden": [7, 2]}, False),
        ({"data.seed": 5}, False),
        ({"data.noise": 0.3}, True),
        ({"data.name": "iris"}, True),
    ],
)
def test_a_changed_setting_brings_its_own_picture_in_one_trip_unless_the_axes_move(visit, changes, needs_frames):
    shown = visit(link(**SMALL)).page.evaluate(FIRST_SHOT, changes)
    model = sx.MLP(**shown["model"])
    # Only a picture that came with a frame of /steps has a step.
    assert ("step" not in shown["picture"]) == needs_frames
    assert [model.classes[label] for label in shown["picture"]["predicted"]] == sx.predict(model, shown["x"]).labels
    assert [maps["shape"][0] for maps in shown["picture"]["units"]] == model.sizes


@pytest.mark.parametrize("kind", ["unit", "mlp"])
def test_the_plane_has_an_opaque_ground(visit, kind):
    stage = visit(link(data=SMALL["data"], model={"kind": kind}))
    assert stage.page.evaluate(COLOUR_AT, ["sx-plane", 5.5, 5.5])[3] == 255


def test_a_run_at_rest_is_trained_ahead_soon_after_an_edit(visit):
    stage = click(visit("/playground"), "New start")
    stage.page.wait_for_function(f"() => {SCENE}.player.head > 200 || {SCENE}.player.ended")
    assert stage.step == 0


def test_a_link_reproduces_painted_points_edited_weights_and_the_step(visit):
    stage = click(visit(link(**SMALL)), "Add points of a new class")
    drag(stage, (-5, 5.5), (5, 5.5)).finish().scrub(12)
    click(stage, "Layer 1, unit 1").type("bias", "0.25").scrub(20)
    click(stage, "Share")
    copy = visit(stage.page.get_by_label("Link", exact=True).input_value()).expect_step(20)
    assert weights(copy) == weights(stage)
    assert copy("sx-confusion").inner_text() == stage("sx-confusion").inner_text()
    expect(copy("[data-part=train] [data-cell]")).to_have_count(9)
    assert weights(copy.scrub(12))[0] == 0.25


def test_a_link_whose_run_replays_differently_shows_the_weights_that_it_holds(visit):
    held = np.linspace(-1, 1, 22)
    stage = visit(f"{link(**SMALL)}&step=7&w={quote(base64.b64encode(held.tobytes()).decode())}")
    assert weights(stage.expect_step(7)) == held.tolist()


def test_a_link_of_format_1_still_opens(visit):
    stage = visit(reference("link_format_1")["link"]).expect_step(reference("link_format_1")["step"])
    assert weights(stage) == reference("link_format_1")["weights"]
    expect(stage("#pinned")).to_be_visible()


def test_erasing_can_be_undone_and_redone(visit):
    stage = click(visit(link(**SMALL)), "Erase")
    cases = "sx-split .readout"
    drag(stage, (-2, 0), (2, 0))
    expect(stage(cases)).not_to_have_text("96 : 24")
    erased = stage(cases).inner_text()
    expect(stage.press("Control+z")(cases)).to_have_text("96 : 24")
    expect(stage.press("Control+Shift+z")(cases)).to_have_text(erased)


def test_a_point_dragged_by_touch_stays_under_the_finger_on_a_scrolled_sharp_screen(visit):
    path = link(data={"name": "xor"}, model=SMALL["model"])
    stage = click(visit(path, size=(390, 844), device_scale_factor=2, has_touch=True), "Move")
    stage.page.evaluate("scrollTo(0, 70)")
    devtools = stage.page.context.new_cdp_session(stage.page)
    for kind, places in [("Start", [(0, 1)]), ("Move", [(0.2, 0.8)]), ("Move", [(0.4, 0.5)]), ("End", [])]:
        touches = [dict(zip("xy", stage.pixel_of(*place), strict=True)) for place in places]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    assert stage.settle().page.evaluate(f"{SCENE}.shot().points.x[1]") == pytest.approx([0.4, 0.5], abs=0.01)
    assert stage.page.evaluate("scrollY") == 70


def test_a_pinned_run_stays_while_the_next_one_trains(visit):
    stage = click(visit(link(**SMALL)).finish(), "Pin to compare").type("Units in layer 1", "1")
    expect(stage(".comparison tr").nth(1)).to_contain_text(re.compile("Pinned4 tanh.*100%"))
    expect(stage(".comparison tr").nth(2).locator(".differs").first).to_have_text("1 tanh")
    assert stage("#pinned canvas").bounding_box()["height"] > 0.58 * 720
    expect(stage("sx-curves .legend")).to_contain_text("Pinned")
    stage.expect_class_at(0.3, 0.3, 0, plane="#pinned sx-plane")


def test_more_inputs_are_shown_as_a_slice_with_the_full_models_mistakes(visit):
    stage = visit(link(**{**SMALL, "data": {"name": "flea"}})).finish()
    click(choose(stage, "Up", "aede2"), "Others").type("head", "58")
    stage.page.get_by_label("Slide aede1").fill("130")
    stage.settle()
    picture = stage.page.evaluate(f"{SCENE}.shot().picture")
    assert [picture["grid"]["at"][index] for index in (0, 2, 3, 4)] == [None, 58, 130, None]
    assert picture["predicted"] == sx.fit({"name": "flea"}, SMALL["model"], include=["predicted"]).frame["predicted"]


def test_a_cell_lights_its_points_and_a_point_shows_its_forward_pass(visit):
    stage = visit(link(data={"name": "xor"}, model=SMALL["model"])).finish()
    plain = stage("sx-plane canvas").first.screenshot()
    stage("[data-cell]").first.hover()
    assert stage.settle()("sx-plane canvas").first.screenshot() != plain
    stage.page.mouse.click(*stage.pixel_of(0, 1))
    [outputs] = sx.predict(sx.fit({"name": "xor"}, SMALL["model"]).model, [[0, 1]]).outputs
    expect(stage("sx-inspector")).to_contain_text(f"answers Class 1 ({outputs[0]:.2f}, {outputs[1]:.2f})")
    expect(stage("sx-inspector .values")).to_have_count(4)


@pytest.mark.parametrize(
    ("settings", "notice", "remedy"),
    [
        (
            {
                "data": {"name": "slope"},
                "model": {"kind": "mlp", "hidden": []},
                "method": {"name": "sgd", "rate": 10, "max_steps": 30},
            },
            "grew far past its start",
            "Replay at a rate of 0.1",
        ),
        (
            {"data": {"name": "xor"}, "model": {"kind": "mlp", "hidden": []}},
            "no better than a constant",
            "Add a hidden layer",
        ),
        (
            {
                "data": {"name": "flea"},
                "model": {"kind": "mlp", "scale": "none"},
                "method": {"name": "sgd", "max_steps": 30},
            },
            "saturated",
            "Standardise the inputs",
        ),
        (
            {
                "data": {"name": "hole", "noise": 0.2, "size": 200, "split": {"test": 0.5}},
                "model": {"kind": "mlp", "hidden": [20], "decay": 0},
            },
            "Overfitting",
            "Raise the decay to 0.1",
        ),
    ],
)
def test_a_notice_has_a_remedy_that_works(visit, settings, notice, remedy):
    stage = visit(link(**settings)).finish()
    expect(stage("#narration")).to_contain_text(notice)
    assert "NaN" not in stage("main").inner_text()
    click(stage, remedy).finish()
    expect(stage("#narration")).not_to_contain_text(notice)


def test_a_playing_runs_notice_of_overfitting_quotes_the_picture_on_screen(visit):
    x, targets = np.split(np.random.default_rng(0).normal(size=(40, 6)).round(2), [5], axis=1)
    data = {"x": x.tolist(), "targets": targets.tolist(), "split": {"test": 0.5}}
    method = {"name": "sgd", "rate": 0.03, "max_steps": 100_000}
    stage = visit(link(data=data, model={"kind": "mlp", "hidden": [10], "decay": 0}, method=method))
    pairs = stage.page.evaluate(f"""new Promise((done) => {{
      const [scene, line, pairs] = [{SCENE}, document.querySelector("#narration"), []];
      scene.addEventListener("draw", () => {{
        const note = scene.shot().picture.notes?.find(({{ code }}) => code === "overfit");
        if (line.dataset.code === "overfit") pairs.push([line.textContent, note?.text]);
        if (new Set(pairs.map(([, due]) => due)).size > 3 || scene.player.atEnd) done(pairs);
      }});
      scene.player.play();
    }})""")
    shown, due = zip(*pairs, strict=True)
    assert shown == due


def test_slope_and_intercept_are_shown_in_the_datas_units(visit):
    stage = visit(link(data={"x": [1, 2, 3], "targets": [3, 5, 7]}, model={"kind": "mlp", "hidden": [], "decay": 0}))
    expect(stage.finish()("sx-inspector")).to_contain_text("y = 1 + 2 x₁")


def test_eleven_classes_have_eleven_markers_in_natural_order_in_every_view(visit):
    stage = visit(
        link(data={"x": [[i, i % 3] for i in range(11)], "labels": list(range(11, 0, -1))}, model=SMALL["model"])
    )
    markers = "(paths) => paths.map((path) => path.getAttribute('d') + path.getAttribute('fill'))"
    legend, matrix = (stage(f"{view} .marker path").evaluate_all(markers) for view in (".legend", "tbody"))
    assert legend == matrix
    assert len({marker.split("var")[0] for marker in legend}) == 11
    expect(stage("tbody th[scope=row]")).to_have_text([str(name) for name in range(1, 12)])


def test_a_teacher_can_hide_controls_in_the_link(visit):
    stage = click(visit(link(**SMALL)), "Share")
    for name in ("Layers and units", "Test points and scores"):
        stage.page.get_by_label(name).check()
    student = visit(stage.settle().page.get_by_label("Link", exact=True).input_value())
    expect(student.button("Add a layer")).to_be_hidden()
    expect(student("[data-part=test]")).to_be_hidden()
    expect(student("sx-curves .legend")).not_to_contain_text("Test")
    expect(student.page.get_by_label("L2 decay")).to_be_visible()


def test_a_threshold_unit_learns_in_the_playground(visit):
    stage = choose(visit(link(data={"name": "and"}, model=SMALL["model"])), "Model", "Threshold unit").finish()
    expect(stage("#narration")).to_contain_text("had no mistakes")


@pytest.mark.parametrize(("name", "model"), [("SVM", {"kind": "svm"}), ("RBF network", {"kind": "rbf", "centres": 20})])
def test_kernel_models_learn_in_the_playground(visit, name, model):
    stage = choose(visit(link(**SMALL)), "Model", name).finish()
    assert weights(stage) == sx.fit(SMALL["data"], model).model.weights
    stage.expect_class_at(4.2, 0.3, 1)
    assert stage.clipped() == []
    stage.page.get_by_label("Five blobs").check()
    expect(stage("[data-part=train] [data-cell]")).to_have_count(25)
    expect(choose(stage, "Model", "Network")("[data-unit]")).to_have_count(15)


def test_a_lessons_run_opens_in_the_playground_where_it_stood(visit):
    stage = visit("/lessons/regions#scene=hidden&step=30")
    shown = weights(stage)
    stage.page.get_by_role("link", name="Open in the playground").click()
    expect(stage("h1")).to_have_text("Playground")
    assert weights(stage.expect_step(30)) == shown
    stage.page.get_by_label("Iris").check()
    expect(stage("[data-part=train] [data-cell]")).to_have_count(9)


def test_a_large_network_takes_the_datas_room_and_the_data_stays_in_reach(visit):
    stage = visit(link(data={"name": "blobs"}, model={"kind": "mlp", "hidden": [32] * 6}))
    assert stage.button("Layer 6, unit 32").bounding_box()["width"] >= 20
    expect(stage.page.get_by_label("Moons")).to_be_hidden()
    click(stage, "Data").page.get_by_label("Moons").check()
    expect(stage(".data legend")).to_have_text("Data: Moons")
    expect(click(stage.press("Escape"), "Enlarge").page.get_by_label("Moons")).to_be_visible()


def test_a_hand_built_network_is_not_called_saturated_until_it_is_trained(visit):
    model = {"kind": "mlp", "hidden": [1], "scale": "none", "decay": 0, "weights": [0, 9000, 0, 0, 1, 0, -1]}
    stage = visit(link(data={"name": "moons"}, model=model, method={"name": "sgd", "rate": 1e-6}))
    expect(stage("#narration")).to_contain_text("Press play")
    expect(stage.press("PageDown")("#narration")).to_contain_text("saturated")


def test_predictions_against_the_truth_lead_to_their_case(visit):
    data = {"x": [[0, 1, 5], [1, 0, 2], [2, 2, 4], [3, 1, 1], [4, 4, 3]], "targets": [0, 2, 4, 6, 8]}
    model = {"kind": "mlp", "hidden": [], "decay": 0}
    stage = visit(link(data=data, model=model)).finish()
    expect(stage.value("frame.scores.train.r2")).to_have_text(f"{sx.fit(data, model).scores['train']['r2']:.3f}")
    expect(stage.value("frame.scores.test.r2")).to_have_count(0)
    stage.page.get_by_label("Predictions").check()
    expect(stage("sx-agreement")).to_have_attribute("aria-busy", "false")
    # The middle case is exactly predicted, so it lies in the middle of the frame, inside the axes' margins.
    em = float(stage("sx-agreement .surface").evaluate("(surface) => parseFloat(getComputedStyle(surface).fontSize)"))
    box = stage.settle()("sx-agreement canvas").bounding_box()
    stage("sx-agreement canvas").click(position={"x": box["width"] / 2 + 2 * em, "y": box["height"] / 2 - 1.3 * em})
    [[answer]] = sx.predict(sx.fit(data, model).model, x=[[2, 2, 4]]).outputs
    expect(stage("sx-inspector")).to_contain_text(f"This point is 4; the model answers {answer:.3g}.")


def test_a_series_is_shown_as_its_forecast_and_an_autoencoder_as_its_digits(visit):
    run = {"data": {"name": "co2", "window": {"tau": 1, "k": 3}}, "model": {"kind": "mlp", "hidden": []}}
    stage = visit(link(**run)).finish()
    expect(stage("sx-forecast .error").first).to_have_text(f"{sx.fit(**run).scores['test']['rmse']:.3g}")
    stage = visit(link(data={"name": "digits", "reconstruct": {}}, model=SMALL["model"]))
    expect(stage("sx-digit-row canvas:visible")).to_have_count(15)


def test_the_first_picture_waits_for_at_most_60_kilobytes(visit):
    assert visit("/playground").page.evaluate(WEIGHT) <= 60_000


def test_pinning_a_run_does_not_train_it_again(visit):
    stage = visit(link(**SMALL)).finish().settle()
    asked = []
    stage.page.on("request", lambda request: asked.append(request.post_data_json or {}))
    expect(click(stage, "Pin to compare")(".comparison tr").nth(1)).to_contain_text(f"{stage.step}100%")
    assert not any(body.get("steps") for body in asked)


def test_an_rbf_network_shows_a_bump_for_each_centre_until_the_model_changes(visit):
    stage = choose(visit(link(**SMALL)), "Model", "RBF network")
    expect(stage("#bumps canvas")).to_have_attribute("aria-label", "A 2-20-2 network")
    assert stage.button("Layer 1, unit 20").bounding_box()["width"] >= 20
    expect(choose(stage, "Model", "SVM")("#bumps")).to_be_hidden()
    choose(stage, "Model", "RBF network").page.get_by_label("Centres").fill("7")
    expect(stage("#bumps canvas")).to_have_attribute("aria-label", "A 2-7-2 network")


def test_a_phone_shows_a_change_to_a_picture_that_is_scrolled_away(visit):
    stage = visit("/playground", size=(390, 844), has_touch=True)
    stage.button("New start").click()
    expect(stage.settle()(".inset")).to_have_count(0)
    stage("sx-curves").scroll_into_view_if_needed()
    stage.settle()("[data-action=play]").click()
    expect(stage(".inset")).to_be_in_viewport(ratio=1)
    stage.page.evaluate("scrollTo(0, 0)")
    expect(stage(".inset")).to_have_count(0)


def test_the_matrices_of_six_classes_fit_their_card(visit):
    data = {
        "x": [[row % 6, row // 6] for row in range(60)],
        "labels": [row % 6 for row in range(60)],
        "split": {"test": 0.2},
    }
    stage = visit(link(data=data, model={"kind": "mlp", "hidden": [3]}))
    expect(stage("[data-part=train] [data-cell]")).to_have_count(36)
    assert stage(".card.scores").evaluate("(card) => card.scrollHeight - card.clientHeight") <= 1
