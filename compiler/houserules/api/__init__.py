"""The Python API. The manual's page on it says what is promised."""
