"""The primitive words of the language, each with its type, its English and its help.

The resolver, the referee, the wording and the manual all read these tables. Every other word is
declared in a `.rules` file.
"""

from houserules.ir.vocabulary.acts import ACTS
from houserules.ir.vocabulary.choices import AIR, CHOICES, KIND_PLURALS, LAND, SEA
from houserules.ir.vocabulary.events import EVENTS
from houserules.ir.vocabulary.facts import FACTS, FactEntry, Needs
from houserules.ir.vocabulary.quantities import FIRE, QUANTITIES, REQUIRED_FIGURES

__all__ = [
    "ACTS",
    "AIR",
    "CHOICES",
    "EVENTS",
    "FACTS",
    "FIRE",
    "KIND_PLURALS",
    "LAND",
    "QUANTITIES",
    "REQUIRED_FIGURES",
    "SEA",
    "FactEntry",
    "Needs",
]
