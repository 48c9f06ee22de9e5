"""Many games at once: luck, duels and the benchmark."""
