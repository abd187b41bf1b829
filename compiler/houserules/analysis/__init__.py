"""Questions about rules as a whole: whether their examples hold, and whether they conflict."""
