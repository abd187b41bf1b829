"""What a condition says of the space at hand, moved into the words for that space."""

from dataclasses import replace

from houserules.ir.expressions import HERE, AllOf, Expression, Member, Spaces, conjuncts


def narrowed(spaces: Spaces, condition: Expression) -> tuple[Spaces, Expression]:
    """So that "a space, if that space is a sea zone" becomes "a sea zone"."""
    parts = conjuncts(condition)
    for part in parts:
        if isinstance(part, Member) and part.item == HERE and isinstance(part.among, Spaces):
            among = part.among
            if spaces == Spaces(kind=spaces.kind) and (
                among.kind in ("", spaces.kind) or not spaces.kind
            ):
                rest = AllOf(tuple(it for it in parts if it != part))
                return replace(among, kind=among.kind or spaces.kind), rest
    return spaces, condition
