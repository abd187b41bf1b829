"""At the table: single rulings, and whole games that are kept in files."""
