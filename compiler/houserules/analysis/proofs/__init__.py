"""Whether examples prove a rule: each small change to its lines must make one of them fail."""
