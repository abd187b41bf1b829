"""Findings as they leave the compiler: for a program, and with their explanations."""
