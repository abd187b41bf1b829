# A rule of each kind, for an author whose line cannot be put right. The first topic with a cue that
# fits, and no `unless`, is shown. These are patterns as in `phrasebook.yaml`, but their parts may
# come in any order.
#
# Words in capitals are for the author to fill in. The tests do so, and compile every model.

victory:
  cues:
    - "win|wins|winner|won"
    - "game ends|end|lasts|over|long rounds|round|turns|when|if"
    - "victory condition|conditions|points"
    - "need|needs cities"
  model: |
    for SIDE
    on game round end when count of own victory cities is at least 8 or game round is 10
      win

victory cities:
  cues: ["victory city|cities"]
  model: |
    region victory cities: SPACE

bids:
  cues: ["bid|bids|bidding"]
  model: |
    for NATION
    on setup
      bid stake for SIDE
      buy units for up to (stake) among your territories

the weather:
  cues: ["weather|mud|snow|storm|storms|season|seasons"]
  model: |
    counter weather of the game
    on game round start
      set weather to 1d6
    forbid UNITS to move when weather is 6

research:
  cues: ["research|researching|tech|techs|technology|technologies|breakthrough|breakthroughs"]
  model: |
    action develop "Develop"
      during purchase
      choose prize among technologies where not has prize
      costs 5
      if 1d6 is at least 5
        grant prize

neutrals:
  cues: ["neutral|neutrals|neutrality|passable"]
  model: |
    allow units to enter impassable territories when during combat-move or friendly
    on entry when neutral
      pay 3
      hand here to you

changing sides:
  cues: ["joins|join|surrenders|surrender|defects|switches {nation}", "joins|join {side}"]
  model: |
    for NATION
    on turn start when game round is 3
      hand SPACE to NATION

the order of play:
  cues:
    - "turn|play order"
    - "{nation} goes|go|plays|play|moves|move first|last|second|before|after|together"
  model: |
    sequence round: NATION, ENEMY, ALLY

giving money:
  cues:
    - "lend|lends|loan|loans|lend-lease|donate|aid"
    - "can|may give|send|transfer|share|trade ipc|ipcs|money|cash|income"
  model: |
    action lend "Lend"
      during purchase
      once per turn
      choose amount from 1 to 10
      costs amount
      as ALLY
        gain amount

upkeep:
  cues: ["upkeep|maintenance", "pay|pays per|each|every turn|round {pieces}"]
  model: |
    on end of collect-income
      pay 1 for each UNITS

saving money:
  cues: ["save|saves|saved|saving|savings|unspent|interest|bank"]
  model: |
    on end of purchase
      limit cash to at most 10

bombing raids:
  cues: ["raid|raids|sbr|bombing bomber|bombers|damage|strategic|sbr|bombing"]
  model: |
    add 2 to raid bonus of UNITS
    set raid dice of UNITS to 2

convoys:
  cues: ["convoy|convoys|blockade|blockades", "each|every|per {pieces} costs|loses|lose {nation}"]
  model: |
    for NATION
    subtract 1 from income for each enemy UNITS in sea zones next to capital

repairs:
  cues: ["repair|repairs|repaired|repairing|auto-repair|heal|heals"]
  model: |
    forbid UNITS to mend
    action refit "Repair"
      during purchase
      choose ship among damaged UNITS
      costs 5
      repair ship

upgrades:
  cues: ["upgrade|upgrades|upgraded|convert|converted|promoted"]
  model: |
    action upgrade "Upgrade"
      during mobilize
      choose recruit among UNITS
      costs 2
      convert recruit into UNIT

scrambling:
  cues: ["scramble|scrambles|scrambling|scrambled"]
  model: |
    on battle start when defending and sea battle
      choose up to 3 scramblers among UNITS in territories next to here
      commit scramblers

the length of a battle:
  cues: ["battle|battles|combat last|lasts|ends|end|limited|max|maximum rounds|round"]
  model: |
    on withdrawal when attacking and battle round is 3
      withdraw units by retreat

retreats:
  cues: ["retreat|retreats|retreating|withdraw|withdraws|submerge|submerges|flee"]
  model: |
    allow UNITS to retreat when defending
    forbid UNITS to retreat when amphibious

rerolls:
  cues: ["reroll|rerolls|rerolled|re-roll|re-rolls|re-rolled", "roll|rolls again"]
  model: |
    reroll 1 miss of UNITS when attacking

luck:
  cues: ["luck|low-luck|diceless"]
  model: |
    set dice method of units to pooled

the size of the dice:
  cues: ["d8|d8s|d10|d10s|d12|d12s|d20|d20s|sided|8-sided|10-sided|12-sided|twelve-sided"]
  model: |
    set die sides to 12

picking casualties:
  cues:
    - "choose|chooses|pick|picks|select|selects target|targets|casualty|casualties"
    - "sniper|snipers|targeted|aims|aim"
  model: |
    let UNITS pick units on 1

the order of losses:
  cues: ["casualty|casualties|fodder|lost|killed first|last|any|fodder"]
  model: |
    set casualty order of UNITS to first

anti-aircraft fire:
  cues: ["aa|aaa|anti-air|anti-aircraft|flak shot|shots|fire|fires|shoot|shoots|hit|hits|roll|rolls"]
  model: |
    volley flak
      step anti-air
      fired by UNITS when defending and battle round is 1
      target air units
      hits on 1

firing first:
  cues:
    - "fire|fires|shoot|shoots|strike|strikes|shot|attack|attacks first|before|opening|surprise"
    - "preemptive|pre-emptive|preemptively|barrage"
  unless: ["cannot|'t|not|nobody|no", "first round|turn"]
  model: |
    set firing step of UNITS to surprise-strike when battle round is 1

bombardment:
  cues: ["bombard|bombards|bombardment|bombarding"]
  model: |
    set bombard of UNITS to 2

several dice:
  cues: ["{pieces} dice|shots", "roll|rolls|fire|fires|shoot|shoots twice", "best dice|rolls"]
  model: |
    set attack dice of UNITS to 2
    set attack dice kept of UNITS to 1

carrying:
  cues: ["carry|carries|carrying|capacity|cargo|paratroopers|paratroops|airlift|airdrop|load"]
  model: |
    allow UNITS to carry 1 UNIT, 1 land units

a new unit:
  cues: ["new unit", "cost|costs attack|attacks|a defense|defends|defend|d", "{n} / cost|costs"]
  model: |
    unit NAME "Title"
      kind land
      cost 4
      attack 1
      defense 2
      move 2

support:
  cues:
    - "paired|pair|pairs|matched|support|supports|supported|boost|boosts|accompanied"
    - "each|every {pieces} gives|give|raises|improves"
  model: |
    each UNIT supports 1 UNIT: add 1 to attack

taking a territory:
  cues:
    - "captured|conquered|taken destroyed|destroy|removed|razed"
    - "capture|captures|capturing|conquer|conquers|take|takes|lose|loses territory|capital"
    - "scorched|plunder|loot"
  model: |
    on takeover
      gain 3
      destroy enemy UNITS here

where aircraft land:
  cues: ["can|cannot|'t|may|must|need land", "kamikaze|kamikazes|one-way"]
  unless: ["land units|unit"]
  model: |
    allow UNITS to land in friendly territories
    allow UNITS to fly one way

the set-up:
  cues:
    - "start|starts|starting|begin|begins|setup|set-up {pieces}"
    - "start|starts|starting|begin|begins|setup|set-up ipc|ipcs|money|cash"
    - "add|place|put|remove|away {pieces} {space}"
    - "gets|get {pieces} in|on {space}"
    - "move|replace the {nation} {pieces}"
    - "{nation} is|controls|owns|holds {space}"
  unless: ["each|every|per turn|round", "if|when|while|unless|income"]
  model: |
    on setup
      place 2 NATION UNIT in SPACE
      remove 1 NATION UNIT in SPACE
      add 5 to cash of NATION
      hand SPACE to NATION

free units:
  cues: ["free|extra|additional {pieces} turn|round", "partisans|reinforcements"]
  unless: ["ipc|ipcs|move|moves|space"]
  model: |
    for NATION
    on mobilize
      place 1 UNIT in SPACE

stacking:
  cues: ["stack|stacks|stacking", "max|maximum|most|than {pieces} territory|zone|space"]
  model: |
    forbid land units to stop in SPACES
      when count of own land units here + count of moving land units is more than 10

where units are placed:
  cues:
    - "produce|produces|production|mobilize|mobilized|output"
    - "build|built|builds|place|placed in|on|at|anywhere"
  model: |
    each established territory places 1 UNIT
    forbid UNITS to be placed in SPACES

a limit on buying:
  cues:
    - "max|maximum|most|limit|limited|than {n} {pieces}"
    - "only|limit|limited|cannot|'t|not buy|build|purchase|bought|built|buying"
  unless: ["{quantity}"]
  model: |
    forbid UNITS to be bought
      when count of your UNITS anywhere + count of your UNITS in reserve is at least 2

borders:
  cues: ["adjacent|borders|border|connected|connects|touches|canal|canals|strait|straits"]
  model: |
    connect SPACE with ELSEWHERE
    disconnect SPACE from NEIGHBOUR

passing the enemy:
  cues: ["pass|passes|slip|move|moves through|past|under enemy|hostile", "block|blocks|blocking"]
  model: |
    allow UNITS to slip past
    forbid UNITS to block

what a die does:
  cues: ["counts|count|scores|score|causes {n}|two|double hits", "critical|hits must go|taken"]
  model: |
    let UNITS score 2 hits on 1
    aim UNITS at UNITS

what may hit what:
  cues: ["cannot|'t|not|only|immune hit|hits|target|targeted|shoot|fire|attacked {pieces}"]
  model: |
    forbid UNITS to hit enemy UNITS when count of own UNIT is 0

who may attack:
  cues: ["cannot|'t|not|nobody|forbid attack|invade|attacked|war", "pact|non-aggression|truce"]
  model: |
    forbid NATION units to enter enemy territories when game round is less than 4

closed ground:
  cues:
    - "closed|impassable|blitz|blitzing|mountain|mountains|jungle|desert|terrain"
    - "cannot|'t|not|no|must|forbid enter|stop|pass|cross"
    - "no {pieces} in"
  model: |
    region rough ground: SPACE, ELSEWHERE
    forbid UNITS to pass through rough ground
    forbid UNITS to enter SPACE

income:
  cues:
    - "income|incomes|objective|objectives|worth|collect|collects|earn|earns"
    - "get|gets|gain|gains|receive|receives|lose|loses|bonus ipc|ipcs|money|cash"
  model: |
    add 5 to income of NATION when holder of SPACE is NATION
    set value of SPACE to 3

something done once:
  cues: ["once game|turn|round"]
  model: |
    action NAME "Title"
      during purchase
      once per game
      place 2 UNIT in capital

prices:
  cues: ["cost|costs|price|prices|cheaper|discount|expensive"]
  model: |
    subtract 1 from cost of UNITS when game round is at least 3
    multiply cost of UNITS by 80% rounded up

movement:
  cues: ["move|moves|movement|range|speed {n}", "move|moves|movement|range|speed {pieces}"]
  model: |
    add 1 to move of UNITS when during noncombat-move

a bonus in battle:
  cues: ["attack|attacks|attacking|defend|defends|defending|defense|defence|hit|hits {pieces}"]
  model: |
    add 1 to attack of UNITS when count of own UNIT is at least 3
    set defense of UNITS to 3 when in SPACES and battle round is 1

# This has no cues. It is shown for a condition that makes no sense.
conditions:
  model: |
    add 1 to attack of UNITS when count of enemy UNIT is 0 and battle round is at most 2
    add 1 to defense of NATION UNIT when in SPACE or amphibious
    add 3 to income when holder of SPACE is NATION and game round is at least 3
