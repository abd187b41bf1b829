"""What is found in and between rules by searching for a situation that shows it."""
