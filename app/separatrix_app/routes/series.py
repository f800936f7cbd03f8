"""Series and their forecasts."""

from separatrix.analyses.forecasting import Forecast, ForecastTask, Seasons, SeriesTask
from separatrix_app.routes.declare import TOPICS

TOPICS.compute(
    "series",
    SeriesTask,
    Seasons,
    "A series, its windows and its trend",
    {
        "Carbon dioxide, without its seasons": {"data": {"name": "co2"}, "period": 12},
        "Your own values, with a gap": {
            "data": {"series": [3, 5, 4, 6, None, 7, 6, 8, 7, 9], "window": {"tau": 2, "k": 3}},
            "period": 2,
        },
    },
)

TOPICS.compute(
    "forecast",
    ForecastTask,
    Forecast,
    "Forecast a series, beside two baselines",
    {
        "Carry the last change on, by weights written by hand": {
            "data": {"name": "sunspots", "window": {"tau": 1, "k": 2}},
            "model": {"kind": "mlp", "hidden": [], "scale": "none", "weights": [0, -1, 2]},
            "horizon": 24,
        }
    },
)
