from separatrix_app.lessons.common import bfgs, nnet
from separatrix_app.lessons.schema import Beat, Lesson, Scene

# Early stopping is off, so that only the decay and the size hold a network back.
RUN = {
    "data": {"name": "hole", "size": 400, "noise": 0.1, "seed": 2, "split": {"validation": 0.35, "test": 0.35}},
    "model": nnet(10, output="softmax", decay=0.00001),
    "method": {**bfgs(200), "early_stop": False},
}
DECAYS = [0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1]
TABLE = {"sizes": [1, 2, 3, 5, 10, 20], "decays": [0.0001, 0.001, 0.01, 0.1, 1], "starts": 5}

LESSON = Lesson(
    number=10,
    slug="choosing",
    title="Choosing a network",
    summary="Train on one set, choose on a second, and open the third only at the end.",
    scenes=[
        Scene(
            slug="three-sets",
            tab="Three sets",
            title="Three sets, three jobs",
            preset=RUN,
            pace=14,
            beats=[
                Beat(to="end", say="With almost no decay it learns the training points, noise and all."),
                Beat(
                    set={"model.decay": 0.01},
                    to="end",
                    ask="More decay, and more training points are wrong. What has happened to validation?",
                    say="More decay: worse on the training points, but better on points that it has never seen.",
                ),
            ],
        ),
        Scene(
            slug="decay",
            tab="Decay",
            title="Let validation choose the decay",
            source="none",
            preset={**RUN, "study": {"decays": DECAYS, "starts": 8}, "view": {"setting": 0}},
            beats=[
                Beat(set={"view.setting": 10}, say="Too much decay: the network cannot afford the hole at all."),
                Beat(set={"view.setting": None}, say="Between the two, validation error is lowest. Choose that decay."),
            ],
        ),
        Scene(
            slug="size",
            tab="Size",
            title="Choose the size with it",
            source="none",
            preset={**RUN, "study": TABLE, "view": {"setting": 2}},
            beats=[
                Beat(set={"view.setting": 25}, say="Twenty units with little decay have room to chase the noise."),
                Beat(set={"view.setting": 27}, say="With the right decay, the spare units do little harm."),
                Beat(set={"view.setting": None}, say="The star marks the lowest mean. Its best start is our network."),
            ],
        ),
        Scene(
            slug="test",
            tab="The test",
            title="Open the third set, once",
            source="none",
            preset={**RUN, "study": TABLE},
            beats=[
                Beat(
                    set={"view.opened": True},
                    ask="The seal is broken. Will the test be better or worse than validation?",
                    say="Worse than validation promised. This is the figure to report, and the choosing is over.",
                )
            ],
        ),
    ],
)
