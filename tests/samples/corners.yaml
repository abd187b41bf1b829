# For each corner, the lines of a rule and a battle. The base is 1942-2e unless it is given.

a unit with no target leaves its reroll to the others:
  rule: |
    set die sides to 4
    reroll 1 misses of units when battle round is 2
    set firing step of air units to bombardment
  base: lhtr
  attack: 2 submarine, 1 fighter
  defend: 1 destroyer, 1 submarine
  rounds: 2

a lull follows a step with nobody to fire at:
  rule: |
    on lull when step is main-fire and count of enemy units is 0
      destroy cruiser
  attack: 1 submarine, 1 cruiser
  defend: 1 carrier

no dice are worked out with nobody to fire at:
  rule: set attack of cruiser to 3 / count of enemy units
  attack: 1 submarine, 1 cruiser
  defend: 1 carrier

a trait asks whether the territory is taken:
  rule: |
    define spent as not territory taken
    on battle end
      destroy spent air units
  attack: 1 tank, 2 fighter
  defend: 2 infantry

a place asks whether the territory is taken:
  rule: |
    define won as territory taken
    on battle end
      destroy fighter in won territories
  attack: 1 tank, 1 fighter
  defend: 1 infantry
  given: [space is "Ukraine S.S.R."]

a kind of piece first appears late:
  rule: |
    on round start when attacking and count of your units is 1
        and count of own lost artillery is 0
      place 1 artillery
    on withdrawal
      destroy artillery
  attack: 3 infantry
  defend: 1 fighter

support stacks on pieces that have been hit:
  rule: "each artillery supports 1 infantry: add 1 to defense stacking"
  attack: 1 tank
  defend: 2 infantry, 2 artillery
  rounds: 1

support goes to a piece that has been hit, or to one that came damaged:
  rule: |
    forbid damaged battleship to hit air units
    each destroyer supports 1 battleship: add 1 to defense
  attack: 1 fighter
  defend: 1 battleship, 1 damaged battleship, 1 destroyer
  rounds: 1

so does a reroll:
  rule: |
    reroll 1 misses of units when defending
    let damaged battleship score 2 hits
  attack: 1 battleship
  defend: 1 battleship, 1 damaged battleship
  rounds: 1

a piece that has been hit is no further target:
  rule: |
    forbid infantry to hit tank
    forbid tank to hit artillery
    set firing step of fighter to bombardment
    forbid fighter to hit infantry, tank
  attack: 1 infantry, 1 tank, 1 fighter
  defend: 1 infantry, 2 artillery, 1 tank
  rounds: 1

dice form a group once their targets are the same:
  rule: set dice method of units to grouped
  attack: 3 submarine, 3 destroyer
  defend: 2 destroyer, 1 fighter
  defend_losses: fighter
  rounds: 2

a line takes another's place only if its supporters are there:
  rule: |
    set hits of artillery to 2
    each damaged artillery supports 1 infantry: add 2 to attack
  attack: 1 infantry, 1 artillery
  defend: 2 infantry

one side chooses the losses at all aims:
  rule: |
    forbid destroyer to hit sea units
    forbid air units to choose losses when defending
  attack: 1 destroyer, 1 submarine
  defend: 1 fighter, 1 destroyer, 1 cruiser
  rounds: 1

the dearest piece becomes the cheapest:
  rule: |
    forbid units to choose losses
    set hits of tank to 2
    set cost of damaged tank to 1
  attack: 2 fighter
  defend: 1 infantry, 1 tank
  rounds: 2

rerolls go on in a battle in which they have begun:
  rule: reroll 1 misses of units during (count of own artillery) battles per turn when attacking
  attack: 1 tank, 1 artillery
  defend: 1 infantry
  rounds: 2

a fault lies in damage that cannot be done:
  rule: |
    set hits of tank to 3
    set attack of tank to 3 / (2 - hits taken)
  attack: 1 tank
  defend: 1 infantry
  rounds: 1

nobody is left to commit:
  rule: |
    on battle start
      hold back tank
    on main-fire
      commit waiting tank
    set firing step of tank to bombardment when step is not main-fire
  attack: 1 tank, 1 infantry
  defend: 2 infantry

orders depend on who has just been committed:
  rule: |
    on battle start
      hold back tank
    on anti-air
      commit waiting tank
    volley opening
      step bombardment
      fired by tank when count of own waiting units is 0
      hits on 1
  attack: 1 tank, 1 infantry
  defend: 1 infantry

a piece joins too late to fire:
  rule: |
    set hits of tank to 2
    on withdrawal when attacking
      once per battle
      place 1 tank
      repair tank
  attack: 1 tank
  defend: 2 infantry

two lines give the same support:
  rule: |
    each artillery, fighter supports 1 infantry, tank: add 1 to attack
    each artillery supports 1 infantry: add 2 to attack
    set firing step of fighter to bombardment
  attack: 1 infantry, 1 artillery, 1 tank, 1 fighter
  defend: 4 infantry
  rounds: 1

allies give the same support:
  rule: "each artillery supports (count of your artillery) own infantry, tank: add 1 to defense"
  attack: 3 tank
  defend: 2 infantry, 1 tank, 1 artillery, 2 usa artillery
  rounds: 1

the order of dice turns on an enemy that is gone:
  rule: |
    set die sides to 2
    set dice method of units to grouped
    let fighter score 2 hits
    volley first
      step bombardment
      fired by fighter, tank when attacking
      target land units
      hits on 1
    on battle start when defending
      destroy fighter
  attack: 1 fighter, 2 tank
  defend: 7 infantry, 1 fighter
  rounds: 1

a support that nobody gets does not part a pool:
  rule: |
    set dice method of units to pooled
    forbid infantry to hit bomber
    forbid fighter to hit tank
    set attack of fighter to 0
    each bomber supports 1 fighter: add 1 to attack
  attack: 1 infantry, 1 tank, 1 fighter, 1 bomber
  defend: 2 infantry, 1 tank
  attack_losses: bomber
  rounds: 2

a damaged piece is no longer one to keep:
  rule: |
    set hits of tank to 2
    set cost of tank to 20
    set casualty order of damaged tank to last
    define fresh as not damaged and kind is land
  attack: 1 infantry, 1 tank, 1 fighter
  defend: 1 infantry
  given: [attacker keeps one fresh unit]
  rounds: 2

a piece joins in the last lull of a round:
  rule: |
    on lull when attacking and (step is withdrawal or step is main-fire)
        and count of your tank is at least 1
      place 1 infantry
      convert 1 tank into infantry
  attack: 4 tank
  defend: 1 infantry

a piece joins when the battle is over:
  rule: |
    on battle end when attacking
      place 1 infantry
      convert tank into infantry
  attack: 1 tank
  defend: 1 infantry

a kind is first seen with a hit on it:
  rule: |
    set bombard of battleship to 6
    on main-fire when defending
      convert 1 infantry into tank
      destroy tank except armed units
  attack: 1 infantry
  amphibious: true
  bombard: 1 battleship
  defend: 1 infantry

a reroll is never needed:
  rule: |
    set attack of tank to 6 + total cost of your artillery
    set hits of infantry to 4
    reroll 1 misses of units
  attack: 1 tank
  defend: 1 infantry

a roller is seen without its support:
  rule: |
    on roll when attacking and attack is 1 and highest roll is 6
      destroy roller
  attack: 1 infantry, 1 artillery
  defend: 1 infantry
  rounds: 1

incoming hits meet the condition on a roll:
  rule: |
    on incoming hits when defending
      mark infantry as pinned
    on roll when attacking and count of enemy pinned units is at least 1 and highest roll is 6
      destroy roller
  attack: 2 tank
  defend: 2 infantry
  rounds: 1

so does a reroll that is paid for:
  rule: |
    counter luck is 1
    reroll miss of tank for 1 luck when attacking
    on roll when attacking and luck is 0 and highest roll is 6
      destroy roller
  attack: 1 tank, 1 infantry
  defend: 1 infantry
  given: [attacker uses r]
  rounds: 1

one reroll that is paid for opens another:
  rule: |
    counter luck is 1
    counter grit is 1
    reroll miss of tank for 1 luck when attacking
    reroll miss of artillery for 1 grit when attacking and luck is 0
  attack: 1 tank, 1 fighter, 1 artillery
  defend: 3 infantry
  given: [attacker uses r]
  rounds: 1

one line of a rule brings another into the battle:
  rule: |
    reroll 1 miss of tank during 1 battle per turn
    reroll 1 miss of artillery during (count of own bomber) battles per turn
  attack: 1 tank, 1 artillery
  defend: 1 infantry
  rounds: 1

the hits that may be rolled again differ:
  rule: |
    counter luck is 1
    let tank score 2 hits on 1
    reroll hits of enemy tank for 1 luck when defending
  attack: 2 tank
  defend: 3 infantry
  given: [defender uses r]
  rounds: 1

a unit that is bought finds the reroll spent:
  rule: |
    set firing step of fighter to bombardment
    reroll 1 miss of units when attacking
    on main-fire when attacking
      buy 1 tank for up to 6 among here
  attack: 1 fighter
  defend: 2 infantry
  given: [space is "Ukraine S.S.R."]
  rounds: 1

like pieces come to have like orders once the attacker has fired:
  rule: |
    set firing step of infantry, artillery to anti-air
    set defense of infantry to 0
    set attack of artillery to 0
    on main-fire
      convert artillery into tank
    on roll when highest roll is 6
      destroy roller
    on lull when step is main-fire
      destroy infantry
  attack: 1 artillery, 1 tank
  defend: 1 infantry
  rounds: 1

a volley is for pieces that are out of range:
  rule: |
    on battle start
      hold back tank
    volley barrage
      step bombardment
      hits on 1
      fired by waiting tank
    on lull when step is bombardment
      destroy fighter
  attack: 1 tank, 1 fighter
  defend: 1 infantry
  rounds: 1

each die of a loop meets what the one before has done:
  rule: |
    on incoming hits
      for each die in (incoming hits + 1) dice with 3 sides where die is at most incoming hits
        subtract 1 from incoming hits
      add 1 to incoming hits
  attack: 2 tank
  defend: 3 infantry
  rounds: 1

the lines of a loop read its dice:
  rule: |
    on enemy retreat
      for each die in 2 dice where die is at most 2
        hit (die) enemy withdrawn units
      destroy 1 own tank
  attack: 4 infantry
  defend: 1 tank
  rounds: 1
