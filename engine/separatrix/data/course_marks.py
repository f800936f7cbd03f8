"""An invented class of students: seven marks each, as fractions, and who passed."""

import numpy as np

from separatrix.data.dataset import Dataset
from separatrix.settings import Label

PIECES = ["Test 1", "Test 2", "Test 3", "Test 4", "Assignment 1", "Assignment 2", "Exam"]
WEIGHTS = [0.1, 0.1, 0.1, 0.1, 0.05, 0.05, 0.5]
PASS_MARK = 0.5
VERDICTS: list[Label] = ["Fail", "Pass"]
STUDENTS = 30
CLEARANCE = 0.02
"""Nobody is this close to the pass mark, which would make the perceptron's run many times as long."""


def students() -> Dataset:
    """Each student's marks scatter about an ability of their own."""
    rng = np.random.default_rng(11)
    ability = rng.uniform(0.28, 0.76, (2 * STUDENTS, 1))
    marks = rng.normal(ability, 0.17, (2 * STUDENTS, len(PIECES))).clip(0, 1).round(2)
    marks = marks[np.abs(marks @ WEIGHTS - PASS_MARK) > CLEARANCE][:STUDENTS]
    return Dataset(marks, PIECES, (marks @ WEIGHTS > PASS_MARK).astype(np.int64), VERDICTS)


def with_twin() -> Dataset:
    """One more student, who failed with the very marks of the one who passed most narrowly."""
    cohort = students()
    assert cohort.labels is not None
    narrowest = np.where(cohort.labels == 1, cohort.x @ WEIGHTS, np.inf).argmin()
    return Dataset(np.vstack([cohort.x, cohort.x[narrowest]]), PIECES, np.append(cohort.labels, 0), VERDICTS)
