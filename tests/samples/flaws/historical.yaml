base: anniversary
flaws:
  lend-lease-twice:
    flaw: Lend Lease is printed among the standard rules, and again among the options.
    code: defined-twice
    says: already has this name
    rules: |
      rule lend-lease
        for usa
        action lend
          once per turn
          choose sum from 1 to income / 2
          costs sum
          add sum to cash of ussr
      rule lend-lease
        optional
        for usa
        action lend
          once per turn
          choose sum from 1 to income / 2
          costs sum
          add sum to cash of ussr
    repair:
      ? "rule lend-lease\n  optional\n  for usa\n  action lend\n    once per turn\n    choose sum from 1 to income / 2\n    costs sum\n    add sum to cash of ussr\n"
      : ""

  lend-lease-amount:
    flaw: The text sends all that is rolled. The example rolls 22 and sends 15.
    code: example
    says: box
    rules: |
      rule lend-lease
        for usa
        counter box of the game
        action lend
          let most be (count of your transport) dice but at most income / 2 rounded down
          let sum be most
          pay sum
          add sum to box
        example "five transports"
          given usa has 5 transport in SZ 10
          do lend
          roll 6, 5, 4, 4, 3
          expect box is 15
    repair:
      let sum be most: choose sum from 0 to most
      "4, 4, 3\n": "4, 4, 3\n    choose 15\n"

  stray-ship-exception:
    flaw: One passage lets a victory city place a ship only if it has a port, and another always.
    code: conflict
    says: be placed
    rules: |
      rule ports
        region ports: "United Kingdom", "Hawaiian Islands"
        define portless as count of your ports next to here is 0
        define yardless as count of productive territories next to here is 0
      rule placement-at-vc
        each established victory city places 1 sea units
        forbid sea units to be placed when yardless and portless
      rule ship-at-vc
        allow sea units to be placed when yardless
    repair:
      "rule ship-at-vc\n  allow sea units to be placed when yardless\n": ""

  heavy-cruisers:
    flaw: Naval Repair names heavy cruisers, and the set's two-hit ship is the battlecruiser.
    code: unknown-name
    says: heavy-cruiser
    rules: |
      rule battlecruiser
        unit battlecruiser
          kind sea
          cost 17
          attack 3
          defense 3
          move 3
          hits 2
      rule naval-repair
        action mend
          pay 1d6
          repair 1 damaged battleship, heavy-cruiser
    repair:
      heavy-cruiser: battlecruiser

  improved-carriers:
    flaw: Naval Repair covers the carriers of a technology that the set never defines.
    code: unknown-name
    says: improved-carriers
    rules: |
      rule naval-repair
        action mend
          pay 1d6
          repair 1 damaged battleship
          if has improved-carriers
            repair 1 damaged carrier
    repair:
      "    if has improved-carriers\n      repair 1 damaged carrier\n": ""

  repair-unit:
    flaw: A repair "equals a d6", and nothing says of what.
    code: unknown-name
    says: repair
    rules: |
      rule naval-repair
        action mend
          set repair to 1d6
          repair 1 damaged battleship
    repair:
      set repair to 1d6: pay 1d6

  asw-undefined:
    flaw: ASW Technology is on neither research chart, and nobody begins with it.
    code: unreachable
    says: No nation can gain
    rules: |
      rule asw-technology
        technology
        allow air units to hit submarine
    repair:
      "submarine\n": "submarine\nrule asw-research\n  action study-asw\n    costs 10\n    grant asw-technology\n"

  convoy-boxes:
    flaw: Raids take place in convoy boxes, and the map has none.
    code: unknown-name
    says: convoy
    rules: |
      rule convoy-raid
        for uk
        subtract count of enemy submarine in convoy boxes from income
    repair:
      "  for uk\n": "  for uk\n  region convoy boxes: \"SZ 2\", \"SZ 9\"\n"

  regions:
    flaw: The Atlantic is one of several regions that are never defined.
    code: unknown-name
    says: Atlantic
    rules: |
      rule lend-lease
        for usa
        action lend
          once per turn
          let sum be (count of your transport in Atlantic) dice
          pay sum
          add sum to cash of ussr
    repair:
      "  for usa\n": "  for usa\n  region Atlantic: \"SZ 9\", \"SZ 10\", \"SZ 11\"\n"

  wolf-pack-seven:
    flaw: A wolf pack adds 1 to the die, and the table ends at 6.
    code: out-of-range
    says: can be 7
    rules: |
      rule convoy-raid
        quantity convoy bonus of units is 0
        table losses
          1-2: 1
          3-4: 2
          5-6: 3
        action raid-convoy
          for each raider in your submarine
            roll loss on losses with 1d6 + convoy bonus
            subtract loss from cash of uk
      rule wolf-pack
        for germany
        add 1 to convoy bonus of submarine when count of your submarine here is at least 2
    repair:
      "5-6: 3": "5-7: 3"

  raid-and-attack:
    flaw: In one passage a submarine raids or attacks, and in another it does both.
    code: conflict
    says: attack
    rules: |
      rule submarines
        forbid prowling submarine to attack
      rule convoy-raid
        action raid-convoy
          mark 1 submarine as prowling until end of turn
          subtract 1 from cash of uk
        allow prowling submarine to attack
    repair:
      "rule convoy-raid\n": "rule convoy-raid\n  overrides submarines\n"

  allies-gain:
    flaw: The USSR collects from what it frees, and the Allies, of which it is one, do not.
    code: conflict
    says: share
    rules: |
      rule liberation-income
        quantity share is 1
        set share of ussr to 100%
        set share of allies to 0
        subtract (1 - share) * total value of your original axis territories from income
    repair:
      "  set share of ussr to 100%\n": ""
      share of allies: share of uk, usa

  bid-fund-start:
    flaw: The fund grows by 1 in each turn, from an amount that is never given.
    code: incomplete
    says: opening
    rules: |
      rule bid-fund
        for axis
        parameter opening
        counter fund of sides is opening
        on turn start
          add 1 to fund
    repair:
      "  parameter opening\n": ""
      " is opening\n": "\n  on setup\n    once\n    bid amount for axis\n    set fund to amount\n"

  port-dependency:
    flaw: A standard rule needs ports, and only an option makes any.
    code: requires
    says: naval-ports
    rules: |
      rule naval-ports
        optional
        unit port
          kind land
          cost 8
          attack 0
          defense 0
          move 0
      rule placement-at-vc
        requires naval-ports
        each established victory city with your port places 1 sea units
    repair:
      "rule placement-at-vc\n": "rule placement-at-vc\n  optional\n"

  retreat-conversion:
    flaw: All that retreats from a landing and is not infantry becomes infantry, aircraft included.
    code: wrong-kind
    says: aircraft
    rules: |
      rule amphibious-invasions
        allow landed units to retreat
        on retreat when amphibious
          convert withdrawn units except infantry into infantry
    repair:
      withdrawn units: withdrawn land units

  cruiser-asw-twice:
    flaw: The option for cruisers gives them an ability that they have by the standard rules.
    code: duplicate
    rules: |
      rule asw-first-strike
        quantity alertness of units is 1
        each destroyer supports 1 enemy submarine: subtract 1 from alertness
        each cruiser supports 1 enemy submarine: subtract 1 from alertness
        set firing step of submarine to main-fire when alertness is 0
      rule cruisers
        optional
        set bombard of cruiser to 1
        each cruiser supports 1 enemy submarine: subtract 1 from alertness
    repair:
      "to 1\n  each cruiser supports 1 enemy submarine: subtract 1 from alertness\n": "to 1\n"

  generals-count:
    flaw: Generals are listed by name, and nothing says which nation has which.
    code: unreachable
    says: No nation can gain
    rules: |
      rule general-rommel
        advantage
        reroll 1 misses of tank when attacking
    repair:
      "  advantage\n": "  advantage\n  give germany general-rommel\n"

  china-versus-pact:
    flaw: The USSR may free what Japan holds in China, and may not attack what Japan holds.
    code: conflict
    says: attack
    rules: |
      rule non-aggression-pact
        for ussr
        forbid units to attack when holder is japan
      rule stalin-xenophobia
        for ussr
        allow units to attack when holder is japan and original holder is china
    repair:
      "rule stalin-xenophobia\n": "rule stalin-xenophobia\n  yields to non-aggression-pact\n"
