import math
import re

from playwright.sync_api import expect

from separatrix.analyses.forecasting import ForecastTask
from separatrix.jobs import finish
from tests.app.lessons import claims

PAGE = "/lessons/time-series"


def test_the_window_fills_the_table(visit):
    stage = visit(PAGE).scrub(2)
    expect(stage("sx-window td small")).to_have_text(list("135724683579"))
    expect(stage("sx-window td").first).to_contain_text("315.4")
    expect(stage("sx-window .aside")).to_contain_text("468 − 6 = 462 rows")
    stage("a.onward").click()
    stage.page.wait_for_url("**/playground*")
    expect(stage("sx-split")).to_contain_text("370 : 92")


def test_the_board_has_the_engines_errors_and_verdicts(visit):
    data = claims.scene("time-series", "future").after(2)["data"]
    forecast = finish(ForecastTask(data=data, model=claims.fit("time-series", "future", 2).model).job())
    stage = visit(f"{PAGE}#scene=future&beat=2").finish()
    errors = [f"{each['rmse']['test']:.3g}" for each in forecast.forecasters.values()]
    expect(stage("sx-forecast .error")).to_have_text(errors)
    expect(stage("[data-forecaster=repeat] .standing")).to_contain_text("The network beats it by")
    expect(stage("[data-forecaster=linear] .standing")).to_contain_text("The network loses to it")


def test_a_users_series_loads_by_column_and_survives_a_reload(visit):
    rows = [f"{day},{'NA' if day == 50 else round(math.sin(day / 4), 3)},{day % 7}" for day in range(120)]
    table = "\n".join(["day,<b>level</b>,weekday", *rows]).encode()
    stage = visit(f"{PAGE}#scene=own")
    stage("[type=file]").set_input_files({"name": "river.csv", "mimeType": "text/csv", "buffer": table})
    expect(stage("sx-forecast .aside")).to_contain_text("1 value is missing")
    expect(stage("sx-series-file option:checked")).to_have_text("<b>level</b>")
    stage("sx-series-file select").select_option("weekday")
    expect(stage("sx-series-file .aside")).to_contain_text("120 values, none missing")
    expect(stage("sx-forecast .aside")).to_be_empty()
    expect(stage.page).to_have_url(re.compile("weekday"))
    errors = stage("sx-forecast .error").all_inner_texts()
    stage.page.reload()
    expect(stage("sx-forecast .error")).to_have_text(errors)
    assert stage.clipped() == []
    stage.page.get_by_label("Carbon dioxide").check()
    expect(stage("[data-forecaster=repeat] .error")).to_have_text("1.34")


def test_a_table_without_numbers_is_named_as_such(visit):
    stage = visit(f"{PAGE}#scene=own")
    stage("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"a,b\nx,y\nz,w\n"})
    expect(stage("#narration")).to_have_text("That table has no column of numbers.")


def test_the_years_swing_and_rise_stand_whatever_is_averaged(visit):
    stage = visit(f"{PAGE}#scene=seasons&beat=3")
    expect(stage("sx-seasons .legend")).to_contain_text("Average over 8 months")
    expect(stage.value("frame.year.swing")).to_have_text("6.25")
    expect(stage.value("frame.year.rise")).to_have_text("1.26")
