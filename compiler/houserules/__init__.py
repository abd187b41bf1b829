"""A compiler for Axis & Allies house rules.

The command line is the public interface. Every module in this package is private.
"""
