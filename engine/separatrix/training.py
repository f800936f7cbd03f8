"""Training one model: to its end (`FitTask`), or some steps with frames to show (`StepsTask`)."""

import math
import time
from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.checkpoint import Checkpoint
from separatrix.data.dataset import Note, Part
from separatrix.data.source import Data
from separatrix.frames import Frame, Line, Showing
from separatrix.jobs import Job
from separatrix.methods.base import StatusName, pass_seconds
from separatrix.methods.choice import Method
from separatrix.metrics import Score
from separatrix.models.kinds import Model
from separatrix.run import Run
from separatrix.settings import Reply
from separatrix.task import Task, refuse_if_long

REPLY_SECONDS = 0.5
"""After about this long, a server replies with the steps that it has."""


class Outcome(Reply):
    model: Model
    """With its weights and all else filled in. It predicts by itself, and can be trained on."""
    method: Method
    """With its defaults filled in."""
    status: StatusName
    """`limit` means that `max_steps` was reached."""
    reason: str
    """Why, in a sentence."""
    best_step: int | None
    """Under early stopping, the step with the lowest validation loss."""


class Fit(Outcome):
    steps: int
    objective: float | None
    """In scaled units. For a unit, the error of its last whole pass; for an SVM, the dual."""
    scores: dict[Part, Score]
    """For each part that has rows. Your own data has a `test` part only if `data.split` asks for one."""
    lines: list[Line] | None
    """With no hidden layer: each output's net input, in the data's own units."""
    notes: list[Note]
    """What was left out or filled in, and what looks wrong with the fit."""
    frame: Frame | None
    """The fitted model's frame, if `include` or `grid` asked for one."""


class Steps(Outcome):
    frames: list[Frame]
    step_name: str
    """What the method calls a step: `epoch` for SGD and Adam."""
    state: Checkpoint | None
    """Null only if `resumable` was false."""
    notes: list[Note]


class Training(Task, Showing):
    data: Data
    model: Model
    method: Method | None = None
    """Left out, one is chosen for the model and its size."""


class FitTask(Training):
    """Train a model to its end, and score it on each part of the data."""

    def job(self, limited: bool = False) -> Job[Fit]:
        run = Run(self.data.load(), self.model, self.method, limited=limited)
        self.most_frames(run.start, run.dataset)
        if limited:
            remedy = "Lower max_steps, or train in pieces through /steps."
            refuse_if_long(run.seconds_a_step * run.descent.max_steps, "method.max_steps", remedy)
        yield from run.train_to(limits.STEPS)
        model, objective = run.model(), run.objective()
        summary = Showing(include=["scores", "notes"] if len(model.sizes) > 2 else ["scores", "notes", "lines"])
        [judged] = yield from summary.frames(model, run.dataset, model.stack)
        [frame] = yield from self.frames(model, run.dataset, model.stack)
        return Fit.model_construct(
            model=model,
            method=run.method,
            status=run.status,
            reason=run.reason,
            best_step=run.best_step,
            steps=run.step,
            objective=objective if math.isfinite(objective) else None,
            scores=judged["scores"],
            lines=judged.get("lines") or None,
            notes=run.dataset.notes + judged["notes"],
            frame=frame or None,
        )


class StepsTask(Training):
    """Take some steps. To go on, send the same data and method with the returned `model` and `state`."""

    steps: Annotated[int, Field(ge=0, le=limits.STEPS)]
    """How many more steps to take. A server may take fewer, to keep within its time budget."""
    every: Annotated[int, Field(ge=1, le=limits.STEPS)] = 1
    """There is a frame for each multiple of this, and for the run's last step."""
    at: Annotated[list[Annotated[int, Field(ge=0, le=limits.STEPS)]], Field(max_length=limits.FRAMES)] = []
    """Further steps, counted through the whole run, that get a frame."""
    state: Checkpoint | None = None
    resumable: bool = True
    """False leaves the state, which can be large, out of the reply, unless the server had to take fewer steps."""

    def job(self, limited: bool = False) -> Job[Steps]:
        run = Run(self.data.load(), self.model, self.method, self.state, limited)
        last = run.step + self.steps
        frames = yield from self._take_steps(run, last, REPLY_SECONDS if limited else math.inf)
        if frames:
            extras = yield from self.frames(run.start, run.dataset, np.array([frame["weights"] for frame in frames]))
            for frame, extra in zip(frames, extras, strict=True):
                frame.update(extra)
        model = run.model()
        return Steps.model_construct(
            frames=frames,
            step_name=run.method.step_name,
            model=model,
            method=run.method,
            status=run.status,
            reason=run.reason,
            best_step=run.best_step,
            state=run.checkpoint(model) if self.resumable or (run.step < last and run.status == "running") else None,
            notes=run.dataset.notes,
        )

    def _take_steps(self, run: Run, last: int, seconds: float) -> Job[list[Frame]]:
        most = self.most_frames(run.start, run.dataset)
        if seconds < math.inf:
            shown = (len(run.dataset.x) if self.include else 0) + (self.grid.size if self.grid else 0)
            most = min(most, 2 + int(4 * seconds / pass_seconds(shown, run.start.weight_count)))
        # On a busy server the time runs out early, and a reply of a few steps would be nearly all state.
        deadline, enough = time.perf_counter() + seconds, run.step + seconds / 2 / run.seconds_a_step
        marked = set(self.at)
        frames: list[Frame] = [] if self.state else [run.frame()]
        while run.step < last and run.status == "running" and (len(frames) < most or seconds == math.inf):
            before = run.stack
            yield from run.train_to(run.step + 1)
            if run.step % self.every == 0 or run.step in marked or run.status != "running":
                frames.append(run.frame(before))
            if run.step >= enough and time.perf_counter() > deadline:
                break
        return frames
