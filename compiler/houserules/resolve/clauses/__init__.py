"""The lines of a rule that change how the game is played."""

from houserules.resolve.clauses import arrangements, changes, firing, permissions, triggers

CLAUSES = changes.LINES | permissions.LINES | firing.LINES | triggers.LINES | arrangements.LINES
