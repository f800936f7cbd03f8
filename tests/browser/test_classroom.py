import io
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
import segno
from playwright.sync_api import expect

import separatrix as sx
from tests.serving import serving

SCENE = 'document.querySelector("sx-plane").scene'
SMALL = "/playground#model.hidden=[7,5]&model.seed=3"
SMALL_RUN = {"data": {"name": "spiral"}, "model": {"kind": "mlp", "hidden": [7, 5], "seed": 3}}


@pytest.fixture(scope="module")
def room():
    with serving(classroom=True) as server:
        yield server.url


def coded_link(stage):
    return parse_qs(urlsplit(stage("#join img").get_attribute("src")).query)["link"][0]


def grids_asked_for(stage):
    """Points an axis, of each request for pictures from now on."""
    sizes = []

    def note(request):
        if request.url.endswith("/frames"):
            sizes.append(request.post_data_json["grid"]["axes"][0]["points"])

    stage.page.on("request", note)
    return sizes


def play_to_the_end(stage):
    expect(stage("[data-action=play]")).to_have_attribute("data-state", "ended", timeout=90_000)
    return stage.page.evaluate(f"{SCENE}.shot().frame.weights")


def test_the_projected_code_leads_a_student_to_the_scene_on_screen(visit, room):
    lecturer = visit("/lessons/regions?present=1#scene=hidden", origin=room.replace("127.0.0.1", "localhost"))
    expect(lecturer("#join-button")).to_have_text(urlsplit(room).netloc)
    assert lecturer.clipped() == []
    lecturer.scrub(7).page.wait_for_url("**step=7")
    expect(lecturer.press("q")("#join img")).to_be_visible()
    link, wanted = coded_link(lecturer), io.BytesIO()
    assert link == f"{room}/lessons/regions#scene=hidden&step=7"
    segno.make_qr(link).save(wanted, "svg", border=2, light="#fff", omitsize=True)
    assert httpx.get(room + lecturer("#join img").get_attribute("src"), trust_env=False).content == wanted.getvalue()
    student = visit(link, size=(390, 844), origin=room).expect_step(7)
    expect(student("#join-button")).to_be_hidden()


def test_settings_too_long_to_scan_are_left_out_of_the_code(visit, room):
    stage = visit(f"/playground#model.hidden=[8]&model.weights={[0.123456789012] * 42}".replace(" ", ""), origin=room)
    assert coded_link(stage.press("q")) == f"{room}/playground"


def test_a_student_gets_small_moving_pictures_a_sharp_last_one_and_the_same_run(visit, room):
    stage = visit(SMALL, origin=room)
    stage.page.wait_for_function(f"() => {SCENE}.shot().picture.sharp")
    sizes = grids_asked_for(stage)
    stage("[name=speed]").select_option("4")
    stage.button("Play").click()
    assert play_to_the_end(stage) == sx.fit(**SMALL_RUN).model.weights
    stage.page.wait_for_function(f"() => {SCENE}.shot().picture.sharp")
    assert max(sizes) == 140
    assert sorted(sizes)[len(sizes) // 2] <= 52
    assert stage.page.evaluate(f"{SCENE}.shot().timeline.frames.length") < 120


def test_a_students_sparse_history_has_the_steps_that_the_lesson_stops_at(visit, room):
    stage = visit("/lessons/weight-decay", origin=room)
    stage.finish().button("Back to the start").click()
    stage.expect_step(0).press("PageDown", "PageDown").expect_step(40)


def test_a_student_follows_a_link_to_a_step_that_the_history_had_left_out(visit, room):
    stage = visit(SMALL, origin=room).finish()
    stage.page.evaluate("location.hash = 'model.hidden=[7,5]&model.seed=3&step=137'")
    [frame] = sx.steps(**SMALL_RUN, steps=137, every=137).frames[1:]
    assert stage.expect_step(137).page.evaluate(f"{SCENE}.shot().frame.weights") == frame["weights"]


def test_a_student_reads_the_same_log_as_the_lecturer(visit, room):
    student, lecturer = (
        visit("/lessons/flea-beetles#scene=train", origin=origin).finish()("sx-nnet-log").text_content()
        for origin in (room, room.replace("127.0.0.1", "localhost"))
    )
    assert student == lecturer
    assert "iter 130" in student


def test_a_slow_connection_gets_fewer_and_smaller_pictures(visit):
    stage = visit(SMALL)
    conditions = {"offline": False, "latency": 30, "downloadThroughput": 150_000, "uploadThroughput": 150_000}
    stage.page.context.new_cdp_session(stage.page).send("Network.emulateNetworkConditions", conditions)
    sizes = grids_asked_for(stage)
    stage.button("Play").click()
    assert play_to_the_end(stage) == sx.fit(**SMALL_RUN).model.weights
    assert min(sizes) <= 56


@pytest.mark.parametrize("classroom", [False, True])
def test_a_server_killed_in_mid_animation_and_started_again_gives_the_same_weights(visit, classroom):
    method = {"name": "adam", "max_steps": 3000}
    with serving(workers=1, classroom=classroom) as first:
        stage = visit(f"{SMALL}&method.name=adam&method.max_steps=3000&method.batch=100", origin=first.url)
        stage.expected_faults.append("net::")
        stage.button("Play").click()
        stage.page.wait_for_function(f"() => {SCENE}.player.step > 5")
        first.process.kill()
    expect(stage("#offline")).to_be_visible()
    assert not stage.page.evaluate(f"{SCENE}.player.ended")
    stage("[name=speed]").select_option("16")
    with serving(port=urlsplit(first.url).port, workers=1, classroom=classroom):
        assert play_to_the_end(stage) == sx.fit(**SMALL_RUN, method={**method, "batch": 100}).model.weights
        expect(stage("#offline")).to_be_hidden()
        stage.page.close()


def test_requests_that_hang_are_noticed_and_sent_again_and_the_next_lesson_waits(visit):
    stage = visit("/lessons/perceptron#scene=last&beat=99")
    stage.page.route("**/*", lambda route: None)
    stage.page.evaluate(f"void {SCENE}.change({{'method.rate': 0.125}})")
    expect(stage("#offline")).to_be_visible()
    stage.page.route("**/*", lambda route: route.continue_())
    stage.page.wait_for_function(f"() => {SCENE}.settings.method.rate === 0.125")
    expect(stage("#offline")).to_be_hidden()

    stage.expected_faults.append("net::")
    stage.page.route("**/*", lambda route: route.abort())
    stage.page.keyboard.press("PageDown")
    expect(stage("#offline")).to_be_visible()
    stage.page.route("**/*", lambda route: route.continue_())
    stage.page.wait_for_url("**/lessons/delta-rule")
