"""Cards and the website."""
