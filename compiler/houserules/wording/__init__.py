"""The IR in plain English."""
