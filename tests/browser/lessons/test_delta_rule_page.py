from playwright.sync_api import expect

from tests.browser.stage import minus
from tests.references import reference

PAGE = "/lessons/delta-rule"
TRACE = reference("delta_rule_and")["trace"]


def test_the_table_has_the_lectures_52_rows_to_the_printed_digits(visit):
    stage = visit(f"{PAGE}#scene=steps").finish()
    columns = dict(
        zip(
            TRACE["row_columns"],
            zip(*(row for each in TRACE["passes"] for row in each["rows"]), strict=True),
            strict=True,
        )
    )
    for term, name in {"w0": "w1", "w1": "w2", "w2": "threshold", "a": "activation", "factor": "factor"}.items():
        expect(stage(f"td[data-term={term}]")).to_have_text([minus(f"{value:.4f}") for value in columns[name]])
    for term, name in {"x0": "x1", "x1": "x2", "t": "target"}.items():
        expect(stage(f"td[data-term={term}]")).to_have_text([minus(f"{value:g}") for value in columns[name]])


def test_the_passes_have_the_printed_weights_and_errors(visit):
    stage = visit(f"{PAGE}#scene=stopping").finish()
    printed = [value for each in TRACE["passes"] for value in [*each["weights_after"], each["error"]]]
    cells = stage("sx-pass-table td:nth-child(n + 2):nth-child(-n + 5)")
    expect(cells).to_have_count(len(printed))
    for text, value in zip(cells.all_inner_texts(), printed, strict=True):
        digits = len(str(value).partition(".")[2])
        assert round(float(text.replace("−", "-")), digits) == value
    for column, first in [(6, "13"), (7, "8"), (8, "5")]:
        expect(stage(f"sx-pass-table tr:has(.met:nth-child({column})) td").first).to_have_text(first)
    expect(stage.scrub(10)("sx-pass-table tbody tr")).to_have_count(2)


def test_a_rate_of_1_lands_the_first_step_at_the_bottom_and_then_diverges(visit):
    stage = visit(PAGE).scrub(1)
    expect(stage.value("frame.slide.before.1")).to_have_text("1.125")
    expect(stage.type("Rate η", "1").value("frame.slide.after.1")).to_have_text("0.000")
    expect(stage.finish()("#narration")).to_contain_text("each step overshoots")
    expect(stage(".step-total")).to_have_text("· diverged")
