"""Things to print: cards, player aids and a booklet."""

from houserules.publish.paper.aids import write_aids
from houserules.publish.paper.booklet import write_booklet
from houserules.publish.paper.cards import write_cards
from houserules.publish.paper.press import Printed

__all__ = ["Printed", "write_aids", "write_booklet", "write_cards"]
