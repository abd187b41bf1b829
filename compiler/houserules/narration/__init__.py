"""The referee's rulings and battles, told in words."""
