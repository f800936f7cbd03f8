from playwright.sync_api import expect

PAGE = "/lessons/svm"
MARGIN = "frame.machines.0.margin"


def drag(stage, start, end):
    mouse = stage.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()
    return stage.settle()


def test_a_grip_moves_the_line(visit):
    stage = visit(PAGE)
    expect(stage.value("frame.clearance.margin")).to_have_text("0.39")
    expect(stage.value("frame.widest")).to_have_count(0)
    grip = stage("sx-plane button").first.bounding_box()
    drag(stage, [grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2], stage.pixel_of(1, 5.5))
    expect(stage.value("frame.clearance.margin")).not_to_have_text("0.39")
    expect(stage.value("frame.clearance.wrong")).to_have_text("0")
    expect(stage.press("PageDown").value("frame.widest")).to_have_text("1.00")


def test_the_fourth_point_has_the_lectures_numbers(visit):
    stage = visit(f"{PAGE}#scene=fourth")
    expect(stage("sx-gram td")).to_have_text(list("535353535"))
    expect(stage.value(MARGIN)).to_have_text("2.00")
    stage.press("PageDown")
    expect(stage(".alpha")).to_have_text(["0.500", "0", "0.100", "0.400"])
    expect(stage.value(MARGIN)).to_have_text("1.00")


def test_the_margin_follows_the_pointer_and_the_keys(visit):
    stage = visit(f"{PAGE}#scene=fourth")
    stage("sx-brush [data-arrows]").focus()
    stage.press("ArrowDown", "ArrowDown")
    expect(stage.value(MARGIN)).not_to_have_text("2.00")
    drag(stage, stage.pixel_of(-1, -2), stage.pixel_of(2, 3))
    stage.expect_class_at(3.5, 3.5, 1)


def test_inseparable_points_are_named_and_a_cost_mends_them(visit):
    stage = visit(f"{PAGE}#scene=soft&beat=1")
    expect(stage(".verdict:visible")).to_contain_text("Not separable")
    expect(stage.press("PageDown").value("frame.scores.train.wrong")).to_have_text("1")
    expect(stage.press("PageUp")(".verdict:visible")).to_contain_text("Not separable")


def test_a_perceptron_that_runs_out_of_steps_says_so(visit):
    notice = visit(f"{PAGE}#scene=perceptron").page.get_by_text("Stopped at its step limit.")
    expect(notice).to_be_hidden()
    close = "data.x=[[1,1],[3,3],[3.02,3.02],[5,5]]&data.labels=[0,0,1,1]"
    expect(visit(f"{PAGE}#scene=perceptron&{close}").page.get_by_text("Stopped at its step limit.")).to_be_visible()
