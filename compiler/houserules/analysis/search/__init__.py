"""The search for a situation in which some clauses apply together."""
