"""The interpreter: values with their reasons, and the whole game as a pure step machine."""
