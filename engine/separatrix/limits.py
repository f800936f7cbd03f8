"""Every stated limit. Input past one is refused before anything large is allocated."""

ROWS = 1_000_000
COLUMNS = 2_000
CELLS = 20_000_000
"""Rows × inputs, or rows × outputs."""
CLASSES = 200
TARGET_COLUMNS = 50
"""Of a table. Every other column is checked for being a copy of each."""
TABLE_CELLS = 10_000_000
"""Of a file, whose cells are each a string while it is read."""
NAME_LENGTH = 200
UNPACKED_BYTES = 256 * 2**20
"""Of a workbook, which is a zip file."""
LEVELS = 100
"""Distinct values of a text input, each of which becomes an input of its own."""
MAGNITUDE = 1e50
"""Of any input, target or weight, so that sums of their squares cannot overflow."""

LAYERS = 12
UNITS = 1_024
WEIGHTS = 100_000
ROWS_BY_WEIGHTS = 3_000_000_000
"""A pass over the data cannot pause, and this keeps it to a second or two."""
BFGS_WEIGHTS = 1_500
"""BFGS keeps a weights × weights matrix."""
STEPS = 10_000_000

AXIS_POINTS = 1_024
GRID_POINTS = 524_288
REPLY_NUMBERS = 8_000_000
"""Numbers in one reply: grid points × outputs × frames, for example."""
FRAMES = 2_000
STUDY_FITS = 40_000
HORIZON = 100_000
"""Values that a forecast runs free for."""

# The rest bind only the server: in Python the caller spends their own time.
BODY_BYTES = 64 * 2**20
HELD_BYTES = 256 * 2**20
"""Of all the bodies under way."""
REQUEST_SECONDS = 400
"""From a request's first byte to its reply's last."""
JOB_SECONDS = 180
"""A fit or study is refused if its estimate is longer, and ended if it runs longer."""
STEP_SECONDS = 5
QUEUE = 512

# Kernel models. These bind Python too.
SVM_ROWS = 20_000
SVM_CELLS = 2_000_000
"""Training rows × inputs: a fitted SVM carries its training rows."""
GRAM_ROWS = 1_000
CENTRES = 500
KNOTS = 200
"""Points that one curve is to pass through."""
