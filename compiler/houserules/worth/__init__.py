"""What units, rules and research are worth, in IPCs.

Units and rules are measured alike. Two forces of the usual mix fight a close battle, one thing is
changed, and the gain in the chance to win is set against the gain that money buys.
"""
