"""The lines under `on`, `action` and `procedure`."""
