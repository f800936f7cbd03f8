from playwright.sync_api import expect

from tests.browser.stage import minus
from tests.references import reference

PAGE = "/lessons/xor"
PRINTED = reference("xor_network")


def test_the_wired_network_shows_the_printed_weights_and_cases(visit):
    stage = visit(f"{PAGE}#scene=wired")
    for unit in "CDE":
        for source, weight in PRINTED["weights"][unit].items():
            label = f"Threshold of {unit}" if source == "bias" else f"Weight from {source} to {unit}"
            expect(stage.page.get_by_label(label)).to_have_value(minus(str(weight)))
    cases, worked = PRINTED["all_cases"]["cases"], PRINTED["worked_case"]
    expect(stage("td:is(.input, .activations, .outputs)")).to_have_text(
        [minus(str(value)) for case in cases for value in case.values()]
    )
    expect(stage("sx-wired-network .value")).to_have_text([str(worked[name]) for name in "ABCDE"])
    expect(stage("sx-wired-network li b:nth-of-type(2)")).to_have_text([str(worked[f"{u}_activation"]) for u in "CDE"])


def test_a_weight_typed_on_an_edge_rewires_it(visit):
    stage = visit(f"{PAGE}#scene=wired").type("Threshold of D", "2")
    expect(stage("tr.wrong")).to_have_attribute("data-row", "3")
    stage.type("Weight from D to E", "much")
    expect(stage("#narration")).to_contain_text("is not a number")
    expect(stage.page.get_by_label("Weight from D to E")).to_have_value("−1")


def test_the_line_of_e_parts_hidden_space(visit):
    stage = visit(f"{PAGE}#scene=hidden&beat=2")
    stage.expect_class_at(0.9, 0.15, 1, "sx-hidden-space")
    stage.expect_class_at(0.5, 0.7, 0, "sx-hidden-space")


def test_one_start_learns_xor_and_the_other_sticks(visit):
    stage = visit(f"{PAGE}#scene=learn").finish()
    expect(stage.value("frame.scores.train.wrong")).to_have_text("0")
    stage.expect_class_at(-0.15, 1.15, 1, "sx-hidden-space")
    expect(visit(f"{PAGE}#scene=stuck").finish().value("frame.scores.train.wrong")).not_to_have_text("0")
