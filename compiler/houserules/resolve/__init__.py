"""Trees to one rulebook: names, types, `use` and precedence, and finding and caching files."""
