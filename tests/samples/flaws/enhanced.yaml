base: lhtr
flaws:
  zone-8-distance:
    flaw: Submarines reach two zones, and the example has one raid a factory that is three away.
    code: example
    says: income
    rules: |
      rule convoy-raids
        for uk, usa, japan
        define raided as count of enemy submarine in sea zones within 2 of here is at least 1
        subtract count of your raided territories with your factory from income
        example "a submarine in zone 8 raids the Eastern United States"
          given nation is usa
          given germany has 1 submarine in SZ 8
          expect income of usa is 42 - 1
    repair:
      in SZ 8: in SZ 9
      zone 8: zone 9

  convoy-bands:
    flaw: A submarine within one zone is also within two, so it causes both losses.
    code: defined-twice
    says: already for this roll
    rules: |
      rule convoy-raids
        for uk
        table loss-by-distance
          1: 2
          1-2: 1
        on collect-income
          for each raider in enemy submarine in sea zones within 2 of "United Kingdom"
            roll loss on loss-by-distance with distance of "United Kingdom"
            pay loss
    repair:
      "1-2: 1": "2: 1"

  jet-power-name:
    flaw: The technology is called Jet Fighters, and the price list has Jet Power.
    code: unknown-name
    says: jet-power
    rules: |
      rule major-and-minor-techs
        set price per die of jet-power, rockets, heavy-bombers to 5
        set price per die of super-submarines, long-range-aircraft to 4
    repair:
      jet-power: jet-fighters

  combined-bombardment-name:
    flaw: Naval Advantage offers Combined Bombardment, which this set has replaced by Combined Arms.
    code: unknown-name
    says: combined-bombardment
    header: drop combined-bombardment
    rules: |
      rule combined-arms
        technology
        set research number to 5
        set bombard of destroyer to 3
      rule naval-advantage
        for japan
        quantity funded of technologies is no
        set funded of combined-bombardment, super-submarines, long-range-aircraft to yes
        action naval-research
          once
          choose project among technologies where funded
          for each die in 3 dice where die is research number of project
            do discover project
    repair:
      of combined-bombardment: of combined-arms

  battleship-in-territory:
    flaw: Battleships fire when aircraft attack their territory, and they are never in one.
    code: unreachable
    says: ships on land
    rules: |
      rule combined-arms
        volley flak
          step anti-air
          fired by battleship in territories when defending and battle round is 1
          target air units
          dice 2
    repair:
      in territories: in sea zones

  this-turn:
    flaw: The units arrive "this turn", and nothing says which turn that is.
    code: syntax
    says: place
    rules: |
      rule afrika-corps
        for germany
        place 1 tank in "Libya"
    repair:
      "  place": "  action afrika-corps\n    during mobilize\n    once\n    place"

  treaty-spelling:
    flaw: The name of the rule that it takes from LHTR is misspelt.
    code: unknown-name
    says: nonagression
    rules: |
      rule soviet-treaty
        based on lhtr/nonagression-treaty
        always
    repair:
      nonagression: nonaggression
