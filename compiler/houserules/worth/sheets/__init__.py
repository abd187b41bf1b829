"""What was found, as sentences and bar charts for the terminal and the site to draw."""
