"""What units may do and carry, what that costs, and where new ones may be placed."""

from dataclasses import replace

from houserules.diagnostics import Code, suggest
from houserules.ir.clauses import Berth, Load, Muster, Permission, Toll
from houserules.ir.declarations import Ability, Withdrawal
from houserules.ir.expressions import EVERY_UNIT, ONE, Type, Units, Whose
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import ACTS, Needs, acts
from houserules.resolve.chains import Chain
from houserules.resolve.clauses.common import Lines, own_units, targets_of
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree


def _permission(resolver: Resolver, line: Tree) -> Permission:
    permission = _deed(resolver, line[0].text == "allow", resolver.units(line[1]), line[2])
    return replace(permission, condition=resolver.offering(Needs.UNIT).condition(line.parts[3]))


def _toll(resolver: Resolver, line: Tree) -> Toll:
    deed = _deed(resolver, True, resolver.units(line[2]), line[3])
    each = resolver.offering(Needs.UNIT)
    if deed.act and deed.act not in acts.CHARGEABLE:
        message, hint = f"Nothing can be charged for `{deed.act}`.", suggest("", acts.CHARGEABLE)
        resolver.scope.report(Code.WRONG_KIND, message, line[3].span, hint)
    price = each.number(line[0]), resolver.purse(line[1])
    return Toll(*price, deed.units, deed.act, deed.spaces, condition=each.condition(line.parts[4]))


def _deed(resolver: Resolver, allowed: bool, units: Units, deed: Tree) -> Permission:
    """An act, with the targets or the spaces that follow it."""
    scope = resolver.scope
    each, words = resolver.offering(Needs.UNIT), [word.text for word in deed[0][1].items]
    known: dict[str, Type | None] = {it.name: None for it in scope.all(Withdrawal)}
    known |= {it.name: Type.SPACES for it in scope.all(Ability)}
    known |= {act.name: act.takes for act in ACTS.values()}
    lengths = {slug(" ".join(words[:length])): length for length in range(1, len(words) + 1)}
    act = max((it for it in known if slug(it) in lengths), key=len, default="")
    permission = Permission(allowed, units, act)
    if not act:
        message = f"`{words[0]}` is nothing that units can be allowed or forbidden to do."
        scope.report(Code.UNKNOWN_NAME, message, deed[0][1][0].span, suggest(words[0], known))
    elif slug(deed.span.text) == slug(act):
        permission = replace(permission, targets=EVERY_UNIT if known[act] is Type.UNITS else None)
    elif known[act] is Type.UNITS:
        targets = targets_of(resolver, deed, units.whose is Whose.ENEMY, skip=lengths[slug(act)])
        permission = replace(permission, targets=targets)
    elif known[act]:
        spaces = Chain(each, deed, skip=lengths[slug(act)]).uncounted().spaces()
        permission = replace(permission, spaces=each.checked(spaces))
    else:
        scope.report(Code.SYNTAX, f"Nothing but `when` may follow `{act}`.", deed.span)
    return permission


def _load(resolver: Resolver, line: Tree) -> Load | Permission:
    carriers = own_units(resolver, line[1])
    condition = resolver.offering(Needs.UNIT).condition(line.parts[3])
    if line[0].text != "allow":
        cargo = resolver.units(line[2])
        return Permission(False, carriers, acts.CARRY.name, cargo, condition=condition)
    entries = Chain(resolver, line[2]).berths()
    berths = (Berth(resolver.count(n) or ONE, resolver.checked(units)) for n, units in entries)
    return Load(carriers, tuple(berths), condition=condition)


def _muster(resolver: Resolver, line: Tree) -> Muster:
    capacity, units = resolver.counted_units(line[1])
    sites, condition = resolver.spaces(line[0]), resolver.condition(line.parts[2])
    return Muster(sites, units, capacity, condition=condition)


LINES: Lines = {"permission": _permission, "toll": _toll, "load": _load, "muster": _muster}
