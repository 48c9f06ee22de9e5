"""The fast half of the engine: Numba kernels over plain arrays. `aceydeucey.rules` has the last word."""
