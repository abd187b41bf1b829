"""The sorts of word that a place in a line may call for."""

from enum import Flag, auto

from houserules.ir.declarations import Subject
from houserules.ir.expressions import Type
from houserules.ir.vocabulary import Needs


class Sort(Flag):
    """Completions come in this order."""

    VARIABLE = auto()
    UNIT = auto()
    UNIT_GROUP = auto()
    SPACE = auto()
    SPACE_GROUP = auto()
    ACT = auto()
    ACTION = auto()
    EVENT = auto()
    GIVEN = auto()
    CONDITION = auto()
    QUANTITY = auto()
    NUMBER = auto()
    VALUE = auto()
    FIGURE = auto()
    NATION = auto()
    SIDE = auto()
    ROLE = auto()
    OWNER = auto()
    TRAIT = auto()
    SPACE_TRAIT = auto()
    MARK = auto()
    NAMES = auto()
    EDITION = auto()
    SET = auto()
    RULE = auto()
    PARAMETER = auto()
    DEADLINE = auto()
    PERIOD = auto()
    ENDING = auto()
    ORDER = auto()
    PHASE = auto()
    STEP = auto()
    ENGAGEMENT = auto()
    WITHDRAWAL = auto()
    PROCEDURE = auto()
    TABLE = auto()
    TAG = auto()
    BUSINESS = auto()
    SUBJECT = auto()
    ANSWER = auto()
    KIND = auto()
    CASUALTY_ORDER = auto()
    DICE_METHOD = auto()
    OUTCOME = auto()


NOTHING = Sort(0)
HOLDERS = Sort.NATION | Sort.SIDE
# What may stand in front of a unit or a kind of space, as in `enemy damaged`.
QUALIFIERS = Sort.OWNER | HOLDERS | Sort.TRAIT | Sort.SPACE_TRAIT | Sort.MARK
UNITS = Sort.VARIABLE | Sort.UNIT | Sort.UNIT_GROUP | QUALIFIERS & ~Sort.SPACE_TRAIT
SPACES = Sort.VARIABLE | Sort.SPACE | Sort.SPACE_GROUP | Sort.OWNER | HOLDERS | Sort.SPACE_TRAIT
LISTS = UNITS | SPACES | Sort.NAMES
AMOUNTS = Sort.VARIABLE | Sort.NUMBER
CONDITIONS = AMOUNTS | Sort.QUANTITY | Sort.VALUE | Sort.CONDITION | Sort.MARK

OF_TYPE = {
    Type.NUMBER: AMOUNTS,
    Type.TRUTH: Sort.ANSWER | CONDITIONS,
    Type.UNITS: UNITS,
    Type.RULE: Sort.VARIABLE | Sort.RULE,
    Type.NATION: Sort.VARIABLE | HOLDERS | Sort.ROLE,
    Type.STEP: Sort.STEP,
    Type.MARK: Sort.MARK,
    Type.KIND: Sort.KIND,
    Type.CASUALTY_ORDER: Sort.CASUALTY_ORDER,
    Type.DICE_METHOD: Sort.DICE_METHOD,
    Type.OUTCOME: Sort.OUTCOME,
    Type.SPACE: SPACES,
    Type.SPACES: SPACES,
    Type.PHASE: Sort.PHASE | Sort.ENGAGEMENT,
    Type.ACT: Sort.ACT,
}
OF_SUBJECT = {
    Subject.UNIT: UNITS,
    Subject.NATION: OF_TYPE[Type.NATION],
    Subject.SIDE: OF_TYPE[Type.NATION],
    Subject.SPACE: SPACES,
    Subject.RULE: OF_TYPE[Type.RULE] | Sort.NAMES,
}
_STANDS_FOR = {
    Type.NUMBER: Sort.NUMBER,
    Type.SPACE: Sort.SPACE_GROUP,
    Type.SPACES: Sort.SPACE_GROUP,
    Type.NATION: Sort.ROLE,
}
OF_NEED = {Needs.UNIT: UNITS, Needs.SPACE: SPACES, Needs.RULE: OF_TYPE[Type.RULE]}


def of_value(kind: Type, name: str, of_unit: bool = False, of_space: bool = False) -> Sort:
    """The sort of a word for a value. A condition of one word may qualify what it is about."""
    if kind is Type.TRUTH:
        trait = Sort.TRAIT if of_unit else Sort.SPACE_TRAIT if of_space else NOTHING
        return Sort.CONDITION | (NOTHING if " " in name else trait)
    return Sort.VALUE | _STANDS_FOR.get(kind, NOTHING)


def of_type(kind: Type | None) -> Sort:
    return OF_TYPE.get(kind, NOTHING) if kind else NOTHING
