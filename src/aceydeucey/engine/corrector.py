"""A net's correction under one rule set, and the memory to apply it."""

import numpy as np

from aceydeucey.engine.kernels.correction import CORRECTOR, INPUTS
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.switches import SWITCH_ROWS
from aceydeucey.rules import Rules


def switch_inputs(rules: Rules) -> Array:
    return np.array([switch in rules.switches for switch in SWITCH_ROWS], np.float32)


def corrector_of(correction: Array, rules: Rules) -> tuple[Array, Array, Array]:
    """The last three arguments of the kernel `correct`."""
    correctors, inputs = structs(CORRECTOR), structs(INPUTS)
    correctors["weights"], correctors["switches"] = correction, switch_inputs(rules)
    return correctors, inputs, inputs.view(np.float32)
