# Battles as other engines solve them. aacalc2 2.0.25 (github.com/mshih01/aacalc2) is exact.
# TripleA 1.9 (triplea-game.org) samples, so its figures hold to four standard errors.
- id: land-1v1
  rules: 1942-2e
  situation: {attack: 1 infantry, defend: 1 infantry, attack_losses: infantry, defend_losses: infantry}
  expect: {attacker_wins: 0.25, defender_wins: 0.625, both_destroyed: 0.125, both_survive: 0.0, territory_taken: 0.25,
    attacker_loss: 2.25, defender_loss: 1.125}
  within: 1.0e-06
  source: aacalc2
- id: land-air-only
  rules: 1942-2e
  situation: {attack: '2 fighter, 1 bomber', defend: 3 infantry, attack_losses: 'fighter, bomber', defend_losses: infantry}
  expect: {attacker_wins: 0.763874029189, defender_wins: 0.167513714109, both_destroyed: 0.0686122567016,
    both_survive: 0.0, territory_taken: 0.0, attacker_loss: 16.1075922973, defender_loss: 8.26882645224}
  within: 1.0e-06
  source: aacalc2
- id: art-defending
  rules: 1942-2e
  situation: {attack: 4 tank, defend: '2 infantry, 2 artillery', attack_losses: tank, defend_losses: 'infantry,
      artillery'}
  expect: {attacker_wins: 0.734994745294, defender_wins: 0.222986729047, both_destroyed: 0.0420185256591,
    both_survive: 0.0, territory_taken: 0.734994745294, attacker_loss: 13.8231020626, defender_loss: 12.4321587388}
  within: 1.0e-06
  source: aacalc2
- id: art-lost-first
  rules: 1942-2e
  situation: {attack: '3 infantry, 3 artillery', defend: 4 infantry, attack_losses: 'artillery, infantry',
    defend_losses: infantry}
  expect: {attacker_wins: 0.830228869409, defender_wins: 0.160653719305, both_destroyed: 0.00911741128587,
    both_survive: 0.0, territory_taken: 0.830228869409, attacker_loss: 10.2410729169, defender_loss: 11.0467139251}
  within: 1.0e-06
  source: independent solver
- id: aa-1f
  rules: 1942-2e
  situation: {attack: '1 infantry, 1 fighter', defend: '1 aa-gun, 1 infantry', attack_losses: 'infantry,
      fighter', defend_losses: 'aa-gun, infantry'}
  expect: {attacker_wins: 0.590421597633, defender_wins: 0.317769970414, both_destroyed: 0.0918084319527,
    both_survive: 0.0, territory_taken: 0.281619822485, attacker_loss: 6.35509122288, defender_loss: 6.3255362426}
  within: 1.0e-06
  source: aacalc2
- id: aa-taken-last
  rules: 1942-2e
  situation: {attack: '2 tank, 2 fighter', defend: '1 aa-gun, 3 infantry', attack_losses: 'tank, fighter',
    defend_losses: 'infantry, aa-gun'}
  expect: {attacker_wins: 0.846215311097, defender_wins: 0.153784688903, both_destroyed: 0.0, both_survive: 0.0,
    territory_taken: 0.524236891229, attacker_loss: 13.6309120303, defender_loss: 12.6580729295}
  within: 1.0e-06
  source: aacalc2
- id: amph-cruiser
  rules: 1942-2e
  situation: {attack: '1 infantry, 1 tank', defend: 2 infantry, attack_losses: 'infantry, tank', defend_losses: infantry,
    amphibious: true, bombard: 1 cruiser}
  expect: {attacker_wins: 0.642366892367, defender_wins: 0.24318043068, both_destroyed: 0.114452676953,
    both_survive: 0.0, territory_taken: 0.642366892367, attacker_loss: 4.31887556888, defender_loss: 5.06347818848}
  within: 1.0e-06
  source: aacalc2
- id: amph-over-cap
  rules: 1942-2e
  situation: {attack: 1 infantry, defend: 2 infantry, attack_losses: infantry, defend_losses: infantry,
    amphibious: true, bombard: 3 battleship}
  expect: {attacker_wins: 0.12091503268, defender_wins: 0.781590413943, both_destroyed: 0.0974945533769,
    both_survive: 0.0, territory_taken: 0.12091503268, attacker_loss: 2.63725490196, defender_loss: 2.91993464052}
  within: 1.0e-06
  source: independent solver
- id: amph-air-retreats-r1
  rules: 1942-2e
  situation: {attack: '2 infantry, 1 tank, 2 fighter', defend: 4 infantry, attack_losses: 'infantry,
      tank, fighter', defend_losses: infantry, amphibious: true, bombard: 1 cruiser, rounds: 1}
  expect: {attacker_wins: 0.575084927299, defender_wins: 0.0, both_destroyed: 0.0, both_survive: 0.424915072701,
    territory_taken: 0.499188391489, attacker_loss: 8.05433395116, defender_loss: 9.61796074496}
  within: 1.0e-06
  source: aacalc2
- id: sea-bb-v-cruiser
  rules: 1942-2e
  situation: {attack: 1 battleship, defend: 1 cruiser, attack_losses: battleship, defend_losses: cruiser}
  expect: {attacker_wins: 0.88, defender_wins: 0.04, both_destroyed: 0.08, both_survive: 0.0, attacker_loss: 2.4,
    defender_loss: 11.52}
  within: 1.0e-06
  source: aacalc2
- id: sea-2bb-v-fleet
  rules: 1942-2e
  situation: {attack: 2 battleship, defend: '2 destroyer, 2 cruiser', attack_losses: battleship, defend_losses: 'destroyer,
      cruiser'}
  expect: {attacker_wins: 0.432352015809, defender_wins: 0.472430830551, both_destroyed: 0.0952171536398,
    both_survive: 0.0, attacker_loss: 26.7312435698, defender_loss: 30.1717981734}
  within: 1.0e-06
  source: aacalc2
- id: sea-sub-v-sub
  rules: 1942-2e
  situation: {attack: 1 submarine, defend: 1 submarine, attack_losses: submarine, defend_losses: submarine}
  expect: {attacker_wins: 0.625, defender_wins: 0.25, both_destroyed: 0.125, both_survive: 0.0, attacker_loss: 2.25,
    defender_loss: 4.5}
  within: 1.0e-06
  source: aacalc2
- id: sea-cruiser-v-subs
  rules: 1942-2e
  situation: {attack: 1 cruiser, defend: 2 submarine, attack_losses: cruiser, defend_losses: submarine}
  expect: {attacker_wins: 0.379939209726, defender_wins: 0.620060790274, both_destroyed: 0.0, both_survive: 0.0,
    attacker_loss: 7.44072948328, defender_loss: 5.47112462006}
  within: 1.0e-06
  source: aacalc2
- id: sea-air-v-subs
  rules: 1942-2e
  situation: {attack: 2 fighter, defend: 2 submarine, attack_losses: fighter, defend_losses: submarine}
  expect: {attacker_wins: 0.0, defender_wins: 0.0, both_destroyed: 0.0, both_survive: 1.0, attacker_loss: 0.0,
    defender_loss: 0.0}
  within: 1.0e-06
  source: aacalc2
- id: sea-air-v-sub-cruiser
  rules: 1942-2e
  situation: {attack: 2 fighter, defend: '1 submarine, 1 cruiser', attack_losses: fighter, defend_losses: 'submarine,
      cruiser'}
  expect: {attacker_wins: 0.0, defender_wins: 0.0952380952381, both_destroyed: 0.0, both_survive: 0.904761904762,
    attacker_loss: 6.66666666667, defender_loss: 11.4285714286}
  within: 1.0e-06
  source: aacalc2
- id: sea-def-submerge
  rules: 1942-2e
  situation:
    attack: 1 cruiser, 1 fighter
    defend: 2 submarine, 1 cruiser
    attack_losses: fighter, cruiser
    defend_losses: submarine, cruiser
    submerge: [defender]
  expect: {attacker_wins: 0.0, defender_wins: 0.0952380952381, both_destroyed: 0.0, both_survive: 0.904761904762,
    attacker_loss: 6.85714285714, defender_loss: 11.4285714286}
  within: 1.0e-06
  source: aacalc2
- id: sea-lone-transports
  rules: 1942-2e
  situation: {attack: 1 fighter, defend: 3 transport, attack_losses: fighter, defend_losses: transport}
  expect: {attacker_wins: 1.0, defender_wins: 0.0, both_destroyed: 0.0, both_survive: 0.0, attacker_loss: 0.0,
    defender_loss: 21.0}
  within: 1.0e-06
  source: aacalc2
- id: sea-dd-v-dd-transport
  rules: 1942-2e
  situation: {attack: 1 destroyer, defend: '1 destroyer, 1 transport', attack_losses: destroyer, defend_losses: 'destroyer,
      transport'}
  expect: {attacker_wins: 0.4, defender_wins: 0.6, both_destroyed: 0.0, both_survive: 0.0, attacker_loss: 4.8,
    defender_loss: 7.6}
  within: 1.0e-06
  source: aacalc2
- id: sea-att-transport
  rules: 1942-2e
  situation: {attack: '1 destroyer, 1 transport', defend: 1 cruiser, attack_losses: 'destroyer, transport',
    defend_losses: cruiser}
  expect: {attacker_wins: 0.5, defender_wins: 0.5, both_destroyed: 0.0, both_survive: 0.0, attacker_loss: 9.5,
    defender_loss: 6.0}
  within: 1.0e-06
  source: aacalc2
- id: sea-sub-v-carrier-transport
  rules: 1942-2e
  situation: {attack: 2 submarine, defend: '1 carrier, 1 fighter, 1 transport', attack_losses: submarine,
    defend_losses: 'carrier, fighter, transport'}
  expect: {attacker_wins: 0.0, defender_wins: 0.0842105263158, both_destroyed: 0.0, both_survive: 0.915789473684,
    attacker_loss: 1.76842105263, defender_loss: 19.2315789474}
  within: 1.0e-06
  source: aacalc2
- id: sea-air-v-sub-transport
  rules: 1942-2e
  situation: {attack: 1 fighter, defend: '1 submarine, 2 transport', attack_losses: fighter, defend_losses: 'submarine,
      transport'}
  expect: {attacker_wins: 0.0, defender_wins: 0.0, both_destroyed: 0.0, both_survive: 1.0, attacker_loss: 0.0,
    defender_loss: 14.0}
  within: 1.0e-06
  source: aacalc2
- id: sea-transports-both
  rules: 1942-2e
  situation: {attack: '1 destroyer, 1 transport', defend: '1 destroyer, 1 transport', attack_losses: 'destroyer,
      transport', defend_losses: 'destroyer, transport'}
  expect: {attacker_wins: 0.4, defender_wins: 0.4, both_destroyed: 0.0, both_survive: 0.2, attacker_loss: 7.6,
    defender_loss: 7.6}
  within: 1.0e-06
  source: independent solver
- id: rounds1-aa
  rules: 1942-2e
  situation: {attack: '3 infantry, 3 fighter', defend: '1 aa-gun, 4 infantry', attack_losses: 'infantry,
      fighter', defend_losses: 'aa-gun, infantry', rounds: 1}
  expect: {attacker_wins: 0.00676493912894, defender_wins: 0.00137174211248, both_destroyed: 0.0, both_survive: 0.991863318759,
    territory_taken: 0.00601327922573, attacker_loss: 9.08584819387, defender_loss: 7.01925529407}
  within: 1.0e-06
  source: aacalc2
- id: rounds1-sea
  rules: 1942-2e
  situation: {attack: '2 submarine, 1 destroyer, 1 battleship', defend: '1 destroyer, 1 cruiser, 1 carrier,
      2 fighter', attack_losses: 'submarine, destroyer, battleship', defend_losses: 'destroyer, carrier,
      cruiser, fighter', rounds: 1}
  expect: {attacker_wins: 0.0, defender_wins: 0.0246913580247, both_destroyed: 0.0, both_survive: 0.975308641975,
    attacker_loss: 9.83950617284, defender_loss: 17.4567901235}
  within: 1.0e-06
  source: aacalc2
- id: ll-mid
  rules: 1942-2e
  with: [low-luck]
  situation: {attack: '6 infantry, 2 artillery, 3 tank, 2 fighter', defend: '10 infantry, 1 tank, 1
      fighter', attack_losses: 'infantry, artillery, tank, fighter', defend_losses: 'infantry, tank,
      fighter'}
  expect: {attacker_wins: 0.906219457305, defender_wins: 0.0710471322016, both_destroyed: 0.0227334104938,
    both_survive: 0.0, territory_taken: 0.638567386831, attacker_loss: 39.7893893604, defender_loss: 45.1082497428}
  within: 1.0e-06
  source: aacalc2
- id: ll-aa
  rules: 1942-2e
  with: [low-luck]
  situation: {attack: '4 infantry, 4 fighter', defend: '1 aa-gun, 6 infantry', attack_losses: 'infantry,
      fighter', defend_losses: 'aa-gun, infantry'}
  expect: {attacker_wins: 0.922067901235, defender_wins: 0.0531121399177, both_destroyed: 0.0248199588477,
    both_survive: 0.0, territory_taken: 0.11865569273, attacker_loss: 25.1033950617, defender_loss: 22.7750771605}
  within: 1.0e-06
  source: aacalc2
- id: classic-bombard
  rules: classic
  situation: {attack: 2 infantry, defend: 2 infantry, attack_losses: infantry, defend_losses: infantry,
    amphibious: true, bombard: 1 battleship}
  expect: {attacker_wins: 0.44085, defender_wins: 0.4851, both_destroyed: 0.07405}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-subs-v-bb
  rules: classic
  situation: {attack: 2 submarine, defend: '1 transport, 1 battleship', attack_losses: submarine, defend_losses: 'transport,
      battleship'}
  expect: {attacker_wins: 0.43435, defender_wins: 0.56565, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-air-v-fleet
  rules: classic
  situation: {attack: '2 fighter, 1 bomber', defend: '1 transport, 1 submarine, 1 battleship', attack_losses: 'fighter,
      bomber', defend_losses: 'transport, submarine, battleship'}
  expect: {attacker_wins: 0.77565, defender_wins: 0.1283, both_destroyed: 0.09605}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-heavy-bombers
  rules: classic
  situation:
    attack: 2 infantry, 2 bomber
    defend: 6 infantry
    attack_losses: infantry, bomber
    defend_losses: infantry
    has: ['germany:heavy-bombers']
  expect: {attacker_wins: 0.7451, defender_wins: 0.1341, both_destroyed: 0.1208}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-bombard
  rules: lhtr
  situation: {attack: 2 infantry, defend: 2 infantry, attack_losses: infantry, defend_losses: infantry,
    amphibious: true, bombard: 1 battleship}
  expect: {attacker_wins: 0.5265, defender_wins: 0.42275, both_destroyed: 0.05075}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-subs-v-bb
  rules: lhtr
  situation: {attack: 3 submarine, defend: '1 transport, 1 battleship', attack_losses: submarine, defend_losses: 'transport,
      battleship'}
  expect: {attacker_wins: 0.5117, defender_wins: 0.4883, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-bb-v-subs
  rules: lhtr
  situation: {attack: 1 battleship, defend: 3 submarine, attack_losses: battleship, defend_losses: submarine}
  expect: {attacker_wins: 0.19405, defender_wins: 0.80595, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-heavy-bombers
  rules: lhtr
  situation:
    attack: 2 infantry, 2 bomber
    defend: 4 infantry
    attack_losses: infantry, bomber
    defend_losses: infantry
    has: ['germany:heavy-bombers']
  expect: {attacker_wins: 0.86275, defender_wins: 0.0893, both_destroyed: 0.04795}
  within: 0.014
  source: TripleA, 20,000 runs
- id: anniversary-bombard
  rules: anniversary
  situation: {attack: 2 infantry, defend: 2 infantry, attack_losses: infantry, defend_losses: infantry,
    amphibious: true, bombard: 1 battleship}
  expect: {attacker_wins: 0.44315, defender_wins: 0.4831, both_destroyed: 0.07375}
  within: 0.014
  source: TripleA, 20,000 runs
- id: anniversary-escorted-transports
  rules: anniversary
  situation: {attack: '2 fighter, 1 bomber', defend: '1 destroyer, 1 cruiser, 2 transport', attack_losses: 'fighter,
      bomber', defend_losses: 'destroyer, cruiser, transport'}
  expect: {attacker_wins: 0.9242, defender_wins: 0.0758, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
- id: anniversary-super-subs
  rules: anniversary
  situation:
    attack: 3 submarine
    defend: 1 destroyer, 1 battleship
    attack_losses: submarine
    defend_losses: destroyer, battleship
    has: ['germany:super-submarines']
  expect: {attacker_wins: 0.66795, defender_wins: 0.3189, both_destroyed: 0.01315}
  within: 0.014
  source: TripleA, 20,000 runs
