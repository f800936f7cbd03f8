"""A method's state as plain data, which a caller holds between two calls."""

import zlib
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from separatrix.arrays import Packed
from separatrix.settings import InputError, Settings


class Checkpoint(Settings):
    """Send it back unchanged, with the same data and method and the returned model, to go on."""

    step: int
    values: Packed
    """The method's arrays, end to end."""
    check: Annotated[int, Field(ge=0, lt=2**32)]
    """A checksum of the state and of the run that it belongs to."""

    @classmethod
    def of(cls, arrays: dict[str, NDArray[Any]], run: int) -> Self:
        values = np.concatenate([array.ravel() for array in arrays.values()], dtype="<f8")
        return cls(step=int(arrays["steps"][0]), values=Packed.of(values), check=zlib.crc32(values.data, run))

    def restore(self, arrays: dict[str, NDArray[Any]], run: int) -> None:
        """Overwrite `arrays`, which are those of the same run at its start."""
        try:
            values = self.values.unpacked().ravel()
        except ValueError as error:
            raise InputError("state", f"The state is damaged: {error}.") from None
        ends = np.cumsum([array.size for array in arrays.values()])
        if len(values) != ends[-1] or zlib.crc32(values.data, run) != self.check:
            message = (
                "The state belongs to another run. Send it unchanged, with the same data and method and the "
                "model that came with it. To change a setting, leave the state out."
            )
            raise InputError("state", message)
        for array, piece in zip(arrays.values(), np.split(values, ends[:-1]), strict=True):
            array[...] = piece.reshape(array.shape)
        if arrays["steps"][0] != self.step or self.step < 0:
            raise InputError("state.step", "The step has been changed. Send the state back as it came.")
