"""The chances of a battle.

A battle is a Markov chain. Its states are a stage, which is the referee's state without the pieces,
and a force on each side. The referee is run on a stage with the forces veiled, so that whatever it
decides holds for every pair of forces that would have answered its questions alike. What is left is
arithmetic on arrays of such pairs. Where the referee must see the pieces, it is run pair by pair.
"""
