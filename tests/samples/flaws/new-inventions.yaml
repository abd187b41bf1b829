base: classic
flaws:
  no-success-roll:
    flaw: Dice are bought, and there is a table, but no result of the dice leads to the table.
    code: unreachable
    says: invention
    rules: |
      rule research-dice
        action research
          during research
          choose number from 1 to cash
          costs 3 + (number - 1) * 5
      rule invention-table
        replaces breakthroughs
        table inventions
          1: rockets
          2: jet-power
        procedure invention
          roll prize on inventions where not has prize
          do discover prize
    repair:
      "* 5\n": "* 5\n    for each die in (number) dice where die is 6\n      do invention\n"

  special-forces-turns:
    flaw: A bonus to attack is offered in other players' turns, when its owner cannot attack.
    code: unreachable
    rules: |
      rule special-forces
        add 1 to attack of infantry when attacking and playing
        add 1 to attack of infantry when attacking and not playing
    repair:
      attack of infantry when attacking and not: defense of infantry when defending and not

  pillage-amount:
    flaw: The rule earns money, and does not say how much.
    code: incomplete
    says: loot
    rules: |
      rule pillage
        parameter loot
        on collect-income
          for each village in vacant enemy territories next to territories with your land units
            gain loot
    repair:
      "  parameter loot\n": ""
      gain loot: gain value of village

  night-fighters-hit:
    flaw: The fighters fire at night raids, which the game does not have, and on no stated number.
    code: unknown-name
    also: [incomplete]
    says: night
    rules: |
      rule night-fighters
        step interception
          before anti-air
          removes casualties
        volley night-fighters
          step interception
          fired by fighter when defending and during night-raid
          target bomber
    repair:
      "during night-raid": "during raid"
      "target bomber\n": "target bomber\n    hits on 3\n"

  destroyers-name:
    flaw: The rule improves transports, and then speaks of destroyers, which Classic lacks.
    code: unknown-name
    says: destroyer
    rules: |
      rule destroyers
        set attack of transport to 1
        set defense of transport to 2
        forbid destroyer to support landings
    repair:
      forbid destroyer: forbid transport

  atomic-versus-heavy:
    flaw: A nation with both inventions has a bomber with six dice, and with two.
    code: conflict
    says: attack dice
    header: |
      give usa two-dice-bombers
      give usa atomic-bomb
    rules: |
      rule two-dice-bombers
        technology
        set attack dice of bomber to 2
      rule atomic-bomb
        technology
        set attack dice of bomber to 6
    repair:
      "rule atomic-bomb\n": "rule atomic-bomb\n  overrides two-dice-bombers\n"

  unbounded-values:
    flaw: Radar can be gained again and again, and nothing stops it at the top of the die.
    code: out-of-range
    rules: |
      rule radar
        technology
        repeatable
        add 1 to anti-air value of aa-gun
      rule invention-table
        on breakthrough
          if 1d6 is 4
            do discover radar
    repair:
      "of aa-gun\n": "of aa-gun\n  limit anti-air value of aa-gun to at most 6\n"
