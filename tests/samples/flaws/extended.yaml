base: classic
flaws:
  armor-says-infantry:
    flaw: The rule gives tanks, and then says how to share out the infantry.
    code: unreachable
    says: infantry
    rules: |
      rule additional-armor
        for ussr
        on setup
          place 3 tank
          relocate infantry in reserve among your territories with your factory at most 2 in each
    repair:
      relocate infantry: relocate tank

  sub-placed-in-unit:
    flaw: The submarine is to be put in a naval unit, where a sea zone is meant.
    code: unknown-name
    says: units
    rules: |
      rule extra-submarine
        for germany
        on setup
          place 1 submarine in your sea units
    repair:
      in your sea units: in sea zones with your sea units

  ships-on-land:
    flaw: The extra battleship is put in one of two territories.
    code: situation
    says: on land
    rules: |
      rule kriegsmarine
        for germany
        on setup
          place 1 battleship in "Germany", "Southern Europe"
    repair:
      in "Germany": in sea zones next to "Germany"

  mechanized-ratio:
    flaw: The text improves all infantry that come with tanks, and the example one for each tank.
    code: example
    says: attack power
    rules: |
      rule mechanized-infantry
        for germany
        add 1 to attack of infantry when battle round is 1 and count of your tank is at least 1
        example "three of the four infantry attack at 2"
          given germany attacks with 4 infantry, 3 tank
          given uk defends with 1 infantry
          expect attack power is 3 * 2 + 1 + 3 * 3
    repair:
      "add 1 to attack of infantry when battle round is 1 and count of your tank is at least 1":
        "each tank supports 1 infantry: add 1 to attack when battle round is 1"

  background-fire:
    flaw: Escorts are denied "background fire", which is no term of the game.
    code: unknown-name
    says: background
    rules: |
      rule escorts
        unit escort
          kind sea
          cost 12
          attack 2
          defense 3
          move 2
        forbid escort to background-fire
    repair:
      background-fire: support landings

  place-names:
    flaw: Several places are misspelt. The board knows most of those spellings, but not this one.
    code: unknown-name
    says: Canadan
    rules: |
      rule help-from-dominions
        for uk
        on setup
          place 2 infantry in "Canadan", "Australia", "India"
    repair:
      Canadan: Canada

  rounding-scope:
    flaw: >-
      Fractions are "rounded up". The carrier's example rounds the price, and the infantry's the
      whole order, so no one reading serves both.
    code: example
    says: infantry
    rules: |
      rule british-ships
        for uk
        multiply cost of sea units by 80% rounded up
        example
          expect cost of carrier is 15
      rule american-infantry
        for usa
        multiply cost of infantry by 5 / 6 rounded up
        example
          expect cost of 3 infantry is 8
    repair:
      5 / 6 rounded up: 5 / 6

  neutral-joins-when:
    flaw: A neutral joins the other side if the attack fails. In the example it joins after a win.
    code: example
    says: transport
    rules: |
      rule neutral-territories
        nation sweden
        on setup
          hand "Sweden" to sweden
          place 2 sweden infantry in "Sweden"
          place 1 sweden transport in "Baltic Sea Zone"
        on battle end when attacking and opponent is sweden and not territory taken
          hand sweden units anywhere to uk
        example "Germany takes Sweden, whose transport becomes British"
          given starting position
          given nation is germany
          given germany has 4 tank in Finland Norway
          move 4 tank from Finland Norway to Sweden
          skip to combat
          fight Sweden
          score 2, 0
          expect holder of Sweden is germany
          expect count of uk transport in "Baltic Sea Zone" is 1
    repair:
      " and not territory taken": ""

  nearest-undefined:
    flaw: Sweden goes to the nearest enemy, which the example takes to be the UK. Karelia is nearer.
    code: example
    says: Sweden
    rules: |
      rule neutral-territories
        action alarm-sweden
          choose neighbor among enemy territories preferring lowest distance of "Sweden"
          hand "Sweden" to holder of neighbor
        example "alarmed by Germany, Sweden joins the UK"
          given nation is germany
          do alarm-sweden
          expect holder of Sweden is uk
    repair:
      among enemy territories: among enemy capitals
      "do alarm-sweden\n": "do alarm-sweden\n    choose United Kingdom\n"

  colonies-no-verb:
    flaw: The colonies change sides when one of them ... and there the verb is missing.
    code: unknown-name
    says: no event
    rules: |
      rule neutral-colonies
        region Iberian lands: "Spain", "Angola", "Mozambique", "Rio de Oro"
        on when in Iberian lands
          choose protector among enemy nations
          hand neutral Iberian lands to protector
    repair:
      on when: on entry when
