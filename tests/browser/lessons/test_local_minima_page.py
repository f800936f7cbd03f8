from playwright.sync_api import expect

from tests.references import assert_within, reference

PAGE = "/lessons/local-minima"
PRINTED = reference("flea_local_minima")
OBJECTIVE = "frame.losses.objective"

PIXEL = """([a, b]) => {
  const map = document.querySelector("sx-start-map");
  const { left, top } = map.surface.canvas.getBoundingClientRect();
  return [left + map.x.pixel(a), top + map.y.pixel(b)];
}"""


def filled(stage):
    expect(stage.settle()("sx-start-map")).to_have_attribute("aria-busy", "false")
    return stage.settle()


def test_the_six_maps_show_their_printed_ranges(visit):
    stage = visit(f"{PAGE}#scene=map")
    for place, variant in enumerate(PRINTED["variants"]):
        stage(".variants input").nth(place).check()
        expect(filled(stage)("sx-map-key .count")).to_have_text("6,561 of 6,561 fits")
        shown = [float(text) for text in stage("sx-map-key .range b").all_inner_texts()]
        assert_within(shown, variant["printed"]["range"], variant["printed"]["abs_tol"])


def test_a_click_or_an_arrow_key_replays_a_printed_cell_without_a_new_map(visit):
    stage = filled(visit(f"{PAGE}#scene=map"))
    requests = []
    stage.page.on("request", lambda request: requests.append(request.url))
    stage.page.mouse.click(*stage.page.evaluate(PIXEL, [-0.2, -0.2]))
    for i, j, objective in PRINTED["printed_cells"]["cells"][:3]:
        if (i, j) != (1, 1):
            stage("sx-start-map [role=application]").press("ArrowUp")
        expect(stage.settle().finish().value(OBJECTIVE)).to_have_text(f"{objective:.6f}")
    assert not any("start-map" in url for url in requests)


def test_other_starts_are_mapped_and_a_bad_choice_is_explained(visit):
    stage = visit(f"{PAGE}#scene=map")
    stage.expected_faults.append("422")
    stage.button("Other starts…").click()
    stage.page.get_by_label("b is").select_option("0")
    expect(stage("#narration")).to_contain_text("Choose two different weights")
    stage.page.get_by_label("b is").select_option("4")
    expect(filled(stage)("sx-map-key .count")).to_have_text("6,561 of 6,561 fits")
    expect(stage(".variants :checked")).to_have_count(0)


def test_restarts_are_grouped_and_a_card_replays_its_run(visit):
    stage = visit(PAGE)
    expect(stage("sx-restarts")).to_have_attribute("aria-busy", "false")
    stuck = stage("sx-restarts .constant")
    expect(stuck).to_contain_text("Only predicts class shares")
    expect(stuck.locator("[data-seed] b")).to_have_text("34.00")
    expect(stuck.locator("[data-cell]")).to_have_text(["0", "0", "0", "16", "22", "14", "0", "0", "0"])
    stuck.locator("[data-seed]").click()
    expect(stage("sx-restarts .constant.playing")).to_have_count(1)


def test_the_slice_follows_the_run_and_the_map_does_not(visit):
    stage = filled(visit(f"{PAGE}#scene=slice")).finish()
    lowest = stage("sx-map-key .range b:first-child")
    expect(lowest).to_have_text(["2.765447", "2.780484"])


def test_plotly_is_fetched_only_for_a_3d_picture(visit):
    stage = filled(visit(f"{PAGE}#scene=map"))
    expect(stage("script[src*=plotly]:not([type=module])")).to_have_count(0)
    stage.page.get_by_label("3-D").check()
    expect(stage(".plot[aria-busy=false] canvas").first).to_be_visible()
