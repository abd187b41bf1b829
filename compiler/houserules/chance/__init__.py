"""The chances of a battle.

A battle is a Markov chain. Its states are a stage, which is the referee's state without the pieces,
and a force on each side. The referee is run on a stage with the forces veiled, so that whatever it
decides holds for every pair of forces that would have answered its questions alike. What is left is
arithmetic on arrays of such pairs. Where the referee must see the pieces, it is run pair by pair.

Read it in this order:

- `forces`, `flows`: a force is a number, and a flow is chance spread over pairs of forces.
- `veil`, `memory`: what the referee may ask about a pair, and the answers that are kept.
- `stages`, `orders`, `course`, `routes`: the move that each pair makes from a stage.
- `firing`: the move in which dice are rolled. `firers`, `lineups`, `batteries` and `shields` give
  the chances of hits as `factors`, `victims` and `ladders` the losses, and `barrages` and
  `exchanges` put them together.
- `mapping`, `branching`: the moves that treat each kind alike, and those played pair by pair.
- `sweep`, `sampling`, `solver`: exact and sampled odds, and the choice between them.
"""
