"""The interpreter: values with their reasons, and battles as a pure step machine."""
