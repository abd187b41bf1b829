# What each code means, worst first. `houserules explain` prints an entry, and
# `python tests/reference.py` writes docs/findings.md from them all.
#
# An example has the text of mine.rules, a command, or both. Without a command it is checked.
# The tests run every example: a bad one must give its code alone, and a repaired one nothing.

file:
  severity: error
  summary: A file cannot be read or written.
  meaning: >-
    It is missing, empty, damaged or not plain text, or its name does not suit what is to be
    written.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3
    command: houserules check mine.rule
  advice: Check the path, and save rules as plain text.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3

syntax:
  severity: error
  summary: A line is not in the language, or is wrongly indented.
  meaning: Each line is read alone, so one run reports every such line.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank = 3
  advice: Follow the model in the message.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3

unknown-name:
  severity: error
  summary: No unit, nation, rule or other word has this name.
  meaning: The name is misspelt, or belongs to a set or an edition that is not in this game.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tnak to 3
  advice: Take the suggestion, or `use` the set that has the name.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3

ambiguous-name:
  severity: error
  summary: Several rules have this short name.
  meaning: >-
    The set may be left off a rule's name only for a rule of the same file, or where just one rule
    in play has that name.
  bad:
    rules: |
      ruleset mine
        base classic
      rule jet-power "Early Jets"
        technology
        add 1 to move of fighter
    command: houserules ask mine.rules "move of fighter" --has uk:jet-power
  advice: Write `set/rule`.
  repaired:
    rules: |
      ruleset mine
        base classic
      rule jet-power "Early Jets"
        technology
        add 1 to move of fighter
    command: houserules ask mine.rules "move of fighter" --has uk:mine/jet-power

defined-twice:
  severity: error
  summary: A name or a line that can stand only once is there twice.
  meaning: >-
    Two rules of a file have one name, a block states a figure twice, or two rows of a table
    overlap.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule tanks
        set move of tank to 3
      rule tanks
        set cost of tank to 7
  advice: Rename or remove one of them, or join the two.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule tanks
        set move of tank to 3
        set cost of tank to 7

wrong-kind:
  severity: error
  summary: A word is used where it has no meaning.
  meaning: >-
    A number stands for a condition, say, or a set for an edition. Adding a percentage is only a
    warning, since it adds that fraction of 1. So is a `convert` whose list takes in aircraft
    without naming them.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3 when game round
  advice: The message says what kind of word is needed there.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3 when game round is 1

incomplete:
  severity: error
  summary: Something that is needed has been left out.
  meaning: >-
    A block lacks a line, such as a unit's cost, or a parameter has no value. A gap between the rows
    of a table is only a warning, since such a roll is made again.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule cheap-tanks
        parameter price
        set cost of tank to price
  advice: Add what the message names.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        set price of cheap-tanks to 5
      rule cheap-tanks
        parameter price
        set cost of tank to price

out-of-range:
  severity: error
  summary: A number is too small, too large or not whole.
  meaning: >-
    It is negative, a fraction where things are counted, or beyond one of the program's limits. It
    is a warning where rules together take a value off the die, or a price below 1, and where a roll
    can fall outside its table.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule escorts
        each tank supports 0 infantry: add 1 to attack
  advice: Change the number. Where several rules add up to it, add a `limit` line.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule escorts
        each tank supports 1 infantry: add 1 to attack

circle:
  severity: error
  summary: Things depend on each other, so none can come first.
  meaning: Overrides, quantities, definitions, triggers and files can each form a circle.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule swap
        set attack of infantry to defense
        set defense of infantry to attack
  advice: Take out one link, or read a `printed` figure.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule swap
        set attack of infantry to printed defense
        set defense of infantry to printed attack

conflict:
  severity: error
  summary: Two rules disagree, and nothing says which wins.
  meaning: >-
    In one situation they `set` a figure to different values, allow and forbid one act, round in
    opposite ways, or leave no value between their limits. They may also give different sequences,
    or declare one name differently. The referee stops when it meets this in play. `cards` and
    `site` only warn.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule shock
        set attack of tank to 4 when battle round is 1
      rule mud
        set attack of tank to 2 when game round is 2
  advice: Add `prefer A over B` to the header, or `overrides B` to A.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        prefer mud over shock
      rule shock
        set attack of tank to 4 when battle round is 1
      rule mud
        set attack of tank to 2 when game round is 2

requires:
  severity: error
  summary: A rule is in play without one that it requires.
  meaning: >-
    The other rule was never brought in, has been dropped, or is optional and not switched on.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz
        optional
        set move of tank to 3
      rule fuel
        requires blitz
        add 1 to cost of tank
  advice: Bring it in with `use` in the header or with `--with`, or drop the rule that needs it.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz
        optional
        set move of tank to 3
      rule fuel
        requires blitz
        add 1 to cost of tank
    command: houserules check mine.rules --with blitz

excludes:
  severity: error
  summary: Two rules that exclude each other both apply.
  meaning: A technology or an advantage excludes a rule only for a nation that has both.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz
        set move of tank to 3
      rule trenches
        excludes blitz
        set defense of infantry to 3
  advice: Drop one of them, or make it `optional`.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz
        optional
        set move of tank to 3
      rule trenches
        excludes blitz
        set defense of infantry to 3

example:
  severity: error
  summary: An example does not turn out as it expects.
  meaning: >-
    `test` and `build` play each example with the real referee, and say what it found instead.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        add 1 to move of tank
        example
          expect move of tank is 4
    command: houserules test mine.rules
  advice: Mend the rule or the example.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        add 1 to move of tank
        example
          expect move of tank is 3
    command: houserules test mine.rules

unproven:
  severity: error
  summary: A line can be left out or changed, and no example fails.
  meaning: >-
    `test --prove` makes small changes to each rule, one at a time, and reports those that no
    example notices.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3
        set cost of tank to 7
        example
          expect move of tank is 3
    command: houserules test mine.rules --prove
  advice: Add an example that shows the line at work, or remove the line.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule fast-tanks
        set move of tank to 3
        set cost of tank to 7
        example
          expect move of tank is 3
          expect cost of tank is 7
    command: houserules test mine.rules --prove

situation:
  severity: error
  summary: The situation cannot occur, or a fact is missing.
  meaning: >-
    A ship stands on land, say, or a nation attacks itself. `check` finds the set-ups and effects
    that put a ship on land or a land unit at sea.
  bad:
    command: houserules battle 1942-2e --attack "2 tank" --defend "1 carrier" --seed 1
  advice: Describe a situation that can arise in a game.
  repaired:
    command: houserules battle 1942-2e --attack "2 tank" --defend "1 infantry" --seed 1

dice:
  severity: error
  summary: There are too few dice, or an impossible one.
  meaning: Dice are taken step by step, the attacker's first, and the lowest value first.
  bad:
    command: houserules battle 1942-2e --attack "2 tank" --defend "1 infantry" --dice 1,4
  advice: Give a die for each roll. The message says whose is missing.
  repaired:
    command: houserules battle 1942-2e --attack "2 tank" --defend "1 infantry" --dice 1,4,6

illegal:
  severity: error
  summary: The rules forbid an act or a choice.
  meaning: The message gives the reason. An act that is refused changes nothing.
  bad:
    command: houserules buy 1942-2e "3 tank" --cash 15
  advice: Choose otherwise.
  repaired:
    command: houserules buy 1942-2e "2 tank, 1 infantry" --cash 15

internal:
  severity: error
  summary: The program itself has failed.
  meaning: >-
    This is a bug in houserules, and no fault of the rules. It could stop any command, so the one
    below is only a stand-in.
  bad:
    command: houserules ask 1942-2e "cost of tank"
  advice: >-
    Run the command again with `HOUSERULES_DEBUG=1`, and report the bug with what that prints.
  repaired:
    command: HOUSERULES_DEBUG=1 houserules ask 1942-2e "cost of tank"

order-dependent:
  severity: warning
  summary: Two house rules would give another result in the other order.
  meaning: >-
    Changes apply in a fixed order: `set`, sums, products, rounding, limits. That decides the
    figure, but players who read the two cards may work it out the other way round. Here a tank
    costs 4, and would cost 5 if it were halved first. Two triggers on one event are reported too,
    if their order matters and none is given.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule armor-plate
        add 2 to cost of tank
      rule mass-production
        multiply cost of tank by 50%
  advice: >-
    If the fixed order is meant, add `combine A with B` to the header, or `combines with B` to A.
    Order triggers with `run A before B` in the header, or with `before` or `after` in a rule.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        combine armor-plate with mass-production
      rule armor-plate
        add 2 to cost of tank
      rule mass-production
        multiply cost of tank by 50%

masks:
  severity: warning
  summary: A house rule makes an edition's technology or advantage useless.
  meaning: >-
    House rules rank above the edition, so a nation can gain the technology and be no better off.
    Here Jet Power would set the defense of fighters to 5, but the house rule always wins.
  bad:
    rules: |
      ruleset mine
        base classic
      rule weak-fighters
        set defense of fighter to 3
  advice: >-
    Write the change so that both count, or let the house rule yield. If the technology is meant to
    go, `drop` it.
  repaired:
    rules: |
      ruleset mine
        base classic
      rule weak-fighters
        yields to classic/jet-power
        set defense of fighter to 3

duplicate:
  severity: warning
  summary: Two rules do the same thing.
  meaning: >-
    This is common where sets are mixed. The message says if the effect counts twice, as it does
    here: fighters move 6. A line that one rule has twice is reported too.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule drop-tanks
        add 1 to move of fighter
      rule long-legs
        add 1 to move of fighter
  advice: >-
    Drop one, or add `prefer A over B` so that only one counts. If both are meant to count, add
    `combine A with B`.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        prefer drop-tanks over long-legs
      rule drop-tanks
        add 1 to move of fighter
      rule long-legs
        add 1 to move of fighter

undecided:
  severity: warning
  summary: Two rules may disagree, and the search could not tell.
  meaning: >-
    `check` found no situation that shows a conflict, but could not rule one out. If there is one,
    the referee stops at it in play.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule veterans
        set attack of tank to 4 when game round * game round is 2 * battle round * battle round
      rule mud
        set attack of tank to 2
  advice: Add `prefer A over B` to be safe, or make the conditions simpler.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        prefer veterans over mud
      rule veterans
        set attack of tank to 4 when game round * game round is 2 * battle round * battle round
      rule mud
        set attack of tank to 2

unreachable:
  severity: warning
  summary: A condition can never hold, or a technology cannot be had.
  meaning: >-
    The line or the rule never comes into play, whatever the players do. So it is with a technology
    or an advantage in play that nothing gives or offers, a procedure that is never called, a table
    or a row that is never rolled, and a counter or a mark that is read but never set.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule shock
        add 1 to attack of tank when battle round is 1 and battle round is 2
  advice: >-
    Mend the condition. Give a technology a way to be gained, such as a `give` line or a row in a
    research table.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule shock
        add 1 to attack of tank when battle round is 1 or battle round is 2

no-effect:
  severity: warning
  summary: A line changes nothing.
  meaning: >-
    The game is the same without it. Often it was written for another edition: here tanks already
    defend at 3.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule tough-tanks
        set defense of tank to 3
  advice: Change the line or remove it.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule tough-tanks
        set defense of tank to 4

does-not-fit:
  severity: warning
  summary: A line names something that this game lacks.
  meaning: >-
    The rule was written for another edition, and `use` or `--base` has moved it to one without that
    unit, nation, step, quantity or space. The message says what becomes of the line. The rest of
    the rule still applies.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule big-guns
        add 1 to attack of artillery
    command: houserules check mine.rules --base classic
  advice: Play on an edition that has it, drop the rule, or accept that the line is idle.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule big-guns
        add 1 to attack of artillery
    command: houserules check mine.rules --base revised

unused:
  severity: warning
  summary: A `give` does nothing, or a tag looks misspelt.
  meaning: >-
    Only a technology or an advantage can be given, and only to a nation that it is for. Here every
    nation has the rule already.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
        give germany blitz
      rule blitz
        set move of tank to 3
  advice: >-
    Make the rule a technology or an advantage, or remove the line. Respell a tag as the message
    suggests.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
        give germany blitz
      rule blitz
        advantage
        set move of tank to 3

print:
  severity: warning
  summary: Cards cannot be printed as they are written.
  meaning: >-
    No font has one of the characters, so a box is printed in its place. It is an error if there
    is nothing to print, or if a template is broken. As a note it names the cards that a new
    version has withdrawn.
  bad:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz "電撃戦"
        set move of tank to 3
    command: houserules cards mine.rules -o cards.pdf
  advice: Supply a font with `--font FILE`, or write the text with other characters.
  repaired:
    rules: |
      ruleset mine
        base 1942-2e
      rule blitz "Blitzkrieg"
        set move of tank to 3
    command: houserules cards mine.rules -o cards.pdf

name-clash:
  severity: note
  summary: Two rules have one title, and mean different things.
  meaning: Nothing goes wrong in play, but a player who names the rule may be misunderstood.
  bad:
    rules: |
      ruleset mine
        base classic
      rule armored-bombers "Heavy Bombers"
        add 1 to defense of bomber
  advice: Give one of them another title.
  repaired:
    rules: |
      ruleset mine
        base classic
      rule armored-bombers "Armored Bombers"
        add 1 to defense of bomber
