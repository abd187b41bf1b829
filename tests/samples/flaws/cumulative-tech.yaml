base: 1942-2e
flaws:
  radar-target:
    flaw: Radar takes 12 points in its own entry, and 14 in the example of research.
    code: example
    says: "12"
    rules: |
      rule radar
        technology
        add 1 to anti-air value of units
      rule discovery
        quantity target of technologies is 12
        counter points of technologies
        action study
          choose project among technologies
          add 1d6 to points of project
          if points of project is at least target of project
            grant project
        example "Britain rolls 3, 6 and 5 toward Radar"
          given nation is uk
          expect target of radar is 14
          do study radar
          roll 3
          do study radar
          roll 6
          do study radar
          roll 5
          expect uk has radar
    repair:
      target of radar is 14: target of radar is 12

  paratroopers-copied:
    flaw: A clause copied from Marines asks whether the game is played without "bomber".
    code: unknown-name
    says: bomber
    rules: |
      rule pillboxes
        optional
        add 1 to defense of infantry
      rule paratroopers
        allow bomber to carry 1 infantry
        set attack of infantry to 2 when came by cruiser and bomber is not in play
    repair:
      came by cruiser and bomber is not: came by bomber and pillboxes is not

  jet-cap-sea-zone:
    flaw: >-
      The cap on the jets' dice speaks of a sea zone, but the example is on land. The edition caps
      dice everywhere, so it takes a second volley to follow the text.
    code: example
    says: dice of anti-air
    rules: |
      rule jet-fighters
        volley jets
          step anti-air
          fired by fighter when defending and battle round is 1 and sea battle
          target air units
        volley uncapped-jets
          step anti-air
          fired by fighter when defending and battle round is 1 and land battle
          target air units
          no limit per target
        example "two bombers draw two dice, whatever fires at them"
          given germany attacks with 2 bomber
          given uk defends with 4 fighter, 1 aa-gun
          expect dice of anti-air is 2
    repair:
      "    no limit per target\n": ""

  aa-cruiser-dice:
    flaw: The text gives a cruiser one die, and the examples two.
    code: example
    says: dice of anti-air
    rules: |
      rule aa-cruisers
        volley flak
          step anti-air
          fired by cruiser when defending and battle round is 1
          target air units
          dice 1
        example "four aircraft"
          given germany attacks with 1 bomber, 3 fighter
          given uk defends with 3 cruiser
          expect dice of anti-air is 4
        example "ten aircraft"
          given germany attacks with 10 bomber
          given uk defends with 3 cruiser
          expect dice of anti-air is 6
    repair:
      dice 1: dice 2

  forty-pips:
    flaw: The 40 pips of the example are right for only half of the rule.
    code: example
    says: "45"
    rules: |
      rule improved-artillery
        set attack of artillery to 3
        each artillery supports 2 infantry: add 1 to attack
        example
          given germany attacks with 20 infantry, 5 artillery
          given uk defends with 1 infantry
          expect attack power is 40
    repair:
      power is 40: power is 45

  valueless-factories:
    flaw: The example has a factory on an island worth 0, where the edition lets none be built.
    code: example
    says: Okinawa
    rules: |
      rule improved-factories
        add 2 to output of territories with your factory
        example "on an island worth 0, a factory makes two units"
          given japan has 1 factory in reserve
          given nation is japan
          place 1 factory in Okinawa
          expect output of Okinawa is 2
    repair:
      "  example": "  each established territory without factory places 1 factory when value is 0\n  example"
