"""Awkward input, as the page shows it."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.test_playground import SCENE, link

TEXTS_DRAWN = """window.drawn = new Set();
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  drawn.add(text);
  fillText.call(this, text, ...place);
};"""
ORANGE_CORNERS = """(button) => {
  const canvas = button.closest("sx-editor").querySelector("canvas");
  const [tile, whole] = [button, canvas].map((element) => element.getBoundingClientRect());
  return [[0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]].map(([x, y]) => {
    const place = [tile.x - whole.x + x * tile.width, tile.y - whole.y + y * tile.height];
    const [red, , blue] = canvas.getContext("2d").getImageData(...place.map((p) => p * devicePixelRatio), 1, 1).data;
    return red > blue;
  });
}"""


def test_one_class_always_predicted_still_has_a_square_matrix(visit):
    model = {"kind": "mlp", "hidden": [], "weights": [0, 0, 0, 1, 0, 0, 0, 0, 0]}
    stage = visit(link(data={"x": [[0, 0], [1, 2], [2, 1]], "labels": list("ABC")}, model=model))
    stage.expect_confusion("train", [[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    expect(stage("[data-part=train] .tally")).to_have_text("2 of 3 wrong")


def test_zero_weights_draw_no_line_and_say_why(visit):
    stage = visit(link(data={"name": "and"}, model={"kind": "unit", "weights": [0, 0, 0]}))
    stage.page.add_init_script(TEXTS_DRAWN)
    stage.page.reload()
    stage.settle().expect_confusion("train", [[3, 1], [0, 0]])
    assert stage.page.evaluate(f"{SCENE}.shot().picture.grid.boundaries") == []
    assert "No line: w₁ = w₂ = 0" in stage.page.evaluate("[...drawn].join(' ')")


def test_a_line_with_no_second_weight_is_vertical(visit):
    stage = visit(link(data={"name": "and"}, model={"kind": "unit", "weights": [2, 0, 1]}))
    for height in (-0.4, 1.4):
        stage.expect_class_at(0.4, height, 0)
        stage.expect_class_at(0.6, height, 1)


def test_a_units_thumbnail_and_the_picture_agree_on_a_class_at_top_left(visit):
    data = {"x": [[0, 0], [0, 9], [1, 0], [1, 9]], "labels": [0, 1, 0, 0]}
    model = {"kind": "mlp", "hidden": [], "scale": "none", "output": "entropy", "weights": [-9, -18, 2]}
    stage = visit(link(data=data, model=model))
    stage.expect_class_at(-0.3, 12, 1)
    stage.expect_class_at(-0.3, -3, 0)
    assert stage("[data-unit]").last.evaluate(ORANGE_CORNERS) == [True, False, False, False]


def test_names_stay_text_in_plotly(visit):
    data = {"x": [[0, 0, 0], [1, 1, 0], [0, 1, 1]], "labels": ["<b>x</b>", "b", "c"], "inputs": ["<i>u</i>", "v", "w"]}
    stage = visit(f"/lessons/surfaces#scene=any&data={quote(json.dumps(data))}")
    expect(stage("sx-space[aria-busy=false] .plot[aria-busy=false]")).to_have_count(1)
    given = stage(".js-plotly-plot").evaluate("({ data, layout }) => JSON.stringify([data, layout])")
    assert "i›u" in given
    assert "<i>u" not in given
    assert "<b>x" not in given
    expect(stage("sx-space")).to_contain_text("<b>x</b>")
