from separatrix_app.lessons.schema import Beat, Lesson, Scene

SPLIT = {"validation": 0.2, "test": 0.2}
CO2 = {"name": "co2", "window": {"tau": 1, "k": 12}, "split": SPLIT}
SUNSPOTS = {"name": "sunspots", "window": {"tau": 1, "k": 24}, "split": SPLIT}
NETWORK = {"kind": "mlp", "hidden": [6], "skip": True}
# Without early stopping, all that restrains the network is its decay.
METHOD = {"name": "bfgs", "max_steps": 100, "early_stop": False}
VALIDATED = {"model": NETWORK, "method": METHOD, "study": {"decays": [0.1, 0.3, 1, 3, 10, 30, 100], "starts": 1}}

LESSON = Lesson(
    number=15,
    slug="time-series",
    title="Time series",
    summary="Slide a window along the past to forecast the future, and see whether a network beats the simple rules.",
    scenes=[
        Scene(
            slug="window",
            tab="The window",
            title="A series becomes a table",
            source="windows",
            preset={"data": {"name": "co2", "window": {"tau": 2, "k": 3}}, "model": NETWORK},
            pace=1.5,
            beats=[
                Beat(to=1, say="Slide it on by one: elements 2, 4 and 6 predict 8."),
                Beat(to="end", say="Each position is one row. From here on it is ordinary regression."),
                Beat(
                    set={"data.window.tau": 3, "data.window.k": 4},
                    to=0,
                    say="With τ = 3 and k = 4, elements 1, 4, 7 and 10 predict 13.",
                ),
                Beat(to="end", say="A wider window looks further back, and leaves fewer rows: 456, not 462."),
            ],
        ),
        Scene(
            slug="seasons",
            tab="Seasons",
            title="Seasons hide trends",
            source="seasons",
            preset={"data": CO2, "model": NETWORK, "study": {"period": 12}, "view": {"first": 30}},
            beats=[
                Beat(set={"view.trend": True}, say="Average over twelve months, and the seasons cancel."),
                Beat(set={"view.first": 468}, say="Over 39 years, the slow rise dwarfs the seasons that hid it."),
                Beat(set={"study.period": 8}, say="Average over the wrong length, and some of the season stays in."),
            ],
        ),
        Scene(
            slug="future",
            tab="The future",
            title="Test on the future",
            preset={"data": CO2, "model": {**NETWORK, "skip": False, "decay": 0}, "method": METHOD},
            pace=12,
            beats=[
                Beat(to="end", say="It fits the past, then flattens: its hidden units saturate. Both baselines win."),
                Beat(
                    set={"model.skip": True, "model.decay": 1},
                    ask="Add skip links and some decay. Does it beat the baselines now?",
                    to="end",
                    say="Skip links carry the trend. Now it beats repeating, but not the linear fit.",
                ),
            ],
        ),
        Scene(
            slug="decay",
            tab="Decay",
            title="Let validation set the decay",
            source="decays",
            preset={
                "data": SUNSPOTS,
                "model": NETWORK,
                "method": METHOD,
                "study": {"high": 1000, "low": 0.01, "points": 11},
                "view": {"last": 560},
            },
            pace=2,
            beats=[
                Beat(
                    to=7,
                    ask="Validation favours a decay near 30. On the test years, does that beat the baselines?",
                    say="It beats repeating, and is level with the linear fit.",
                ),
                Beat(to="end", say="With too much decay it lags behind, and even repeating beats it."),
            ],
        ),
        Scene(
            slug="free",
            tab="Running free",
            title="Running free",
            source="validated",
            preset={
                **VALIDATED,
                "data": {**SUNSPOTS, "window": {"tau": 6, "k": 20}},
                "view": {"horizon": 6},
            },
            beats=[
                Beat(
                    set={"view.horizon": 132}, say="Fed its own forecasts, it still draws the whole of the next cycle."
                ),
                Beat(
                    set={"view.horizon": 540},
                    say="Errors feed on errors. It keeps a cycle going, but cannot tell a high peak from a low one.",
                ),
                Beat(
                    set={"data": CO2, "view.horizon": 90},
                    say="Carbon dioxide is more regular: its seasons carry on for years, but the level drifts.",
                ),
            ],
        ),
        Scene(
            slug="own",
            tab="Your series",
            title="Forecast your own series",
            source="validated",
            preset={**VALIDATED, "data": {**SUNSPOTS, "window": {"tau": 1, "k": 12}}},
            beats=[
                Beat(
                    set={"view.last": 120},
                    say="Close up, a forecast tends to trail the series. That is why repeating is hard to beat.",
                )
            ],
        ),
    ],
)
