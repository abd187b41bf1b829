"""One line of a rule in words, as the reason why an act is refused."""

from houserules.ir.clauses import Action, Clause, Trigger
from houserules.ir.effects import Choose, Require, Statement
from houserules.ir.expressions import NEVER, constant
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.wording.clauses import sentences
from houserules.wording.english import sentence
from houserules.wording.folding import folded
from houserules.wording.nouns import Nouns
from houserules.wording.outlines import outline
from houserules.wording.statements import instructions
from houserules.wording.triggers import voice_of_lines
from houserules.wording.voice import Thing, Voice


def word_ground(book: Rulebook, rule: Rule, node: Clause | Statement) -> str:
    """One sentence, unless the line has a long block under it."""
    voice = Voice.of_rule(Nouns(book), rule)
    # A line that a switch has turned off is told as written, so that the switch is named.
    told = next((it for it in folded((node,), {}) if it != Require(NEVER)), node)
    if isinstance(told, Trigger | Action):
        return " ".join(sentences(voice, [told], rule.name))
    if isinstance(told, Clause):
        return next(sentences(voice, [told], rule.name))
    voice = _voice_at(voice, rule, node)
    steps = instructions(voice, [told], is_action=True)
    if len(steps) == 1 and steps[0].actor and not steps[0].parts:
        return sentence(steps[0].actor.noun, "must", steps[0].text)
    return " ".join(outline("", steps))


def _voice_at(voice: Voice, rule: Rule, line: Node) -> Voice:
    """What earlier lines have named is called by those names."""
    for clause in rule.clauses:
        if isinstance(clause, Trigger | Action) and any(
            it == line or (line.span and it.span == line.span) for it in walk(clause.effects, Node)
        ):
            voice = voice_of_lines(voice, clause)
            for choice in walk(clause.effects, Choose):
                is_plural = constant(choice.most) != 1
                voice = voice.knowing(
                    choice.name, Thing(voice.variable(choice.name).noun, is_plural)
                )
            return voice
    return voice.on_board()
