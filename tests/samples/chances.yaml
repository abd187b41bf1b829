# Battles as other engines solve them. aacalc2 2.0.25 (github.com/mshih01/aacalc2) is exact.
# TripleA 1.9 (triplea-game.org) samples, so its figures hold to four standard errors.
# The `small` ones are also solved by taking the referee down every branch.
- id: land-1v1
  call: 1942-2e --attack "1 infantry" --defend "1 infantry" --attack-losses infantry --defend-losses infantry
  expect: {attacker_wins: 0.25, defender_wins: 0.625, both_destroyed: 0.125, both_survive: 0, territory_taken: 0.25, attacker_loss: 2.25, defender_loss: 1.125}
  within: 0.000001
  source: aacalc2
  small: true
- id: land-tank-v-inf
  call: 1942-2e --attack "1 tank" --defend "1 infantry" --attack-losses tank --defend-losses infantry
  expect: {attacker_wins: 0.5, defender_wins: 0.25, both_destroyed: 0.25, both_survive: 0, territory_taken: 0.5, attacker_loss: 3, defender_loss: 2.25}
  within: 0.000001
  source: aacalc2
- id: land-air-only
  call: 1942-2e --attack "2 fighter, 1 bomber" --defend "3 infantry" --attack-losses "fighter, bomber" --defend-losses infantry
  expect: {attacker_wins: 0.763874029189, defender_wins: 0.167513714109, both_destroyed: 0.068612256702, both_survive: 0, territory_taken: 0, attacker_loss: 16.1075922973, defender_loss: 8.26882645224}
  within: 0.000001
  source: aacalc2
  small: true
- id: land-def-air
  call: 1942-2e --attack "4 infantry, 3 tank" --defend "2 infantry, 2 fighter, 1 bomber" --attack-losses "infantry, tank" --defend-losses "infantry, bomber, fighter"
  expect: {attacker_wins: 0.781777017239, defender_wins: 0.179178649632, both_destroyed: 0.039044333129, both_survive: 0, territory_taken: 0.781777017239, attacker_loss: 16.7577846433, defender_loss: 34.6690217764}
  within: 0.000001
  source: aacalc2
- id: land-20v20
  call: 1942-2e --attack "9 infantry, 4 artillery, 4 tank, 2 fighter, 1 bomber" --defend "13 infantry, 2 artillery, 3 tank, 2 fighter" --attack-losses "infantry, artillery, tank, fighter, bomber" --defend-losses "infantry, artillery, tank, fighter"
  expect: {attacker_wins: 0.427467614176, defender_wins: 0.553124235371, both_destroyed: 0.019408150454, both_survive: 0, territory_taken: 0.287024867372, attacker_loss: 80.9379642995, defender_loss: 64.2941542721}
  within: 0.000001
  source: aacalc2
- id: land-100v100
  call: 1942-2e --attack "45 infantry, 20 artillery, 20 tank, 10 fighter, 5 bomber" --defend "65 infantry, 10 artillery, 15 tank, 10 fighter" --attack-losses "infantry, artillery, tank, fighter, bomber" --defend-losses "infantry, artillery, tank, fighter"
  expect: {attacker_wins: 0.364891442049, defender_wins: 0.631087159424, both_destroyed: 0.004021398527, both_survive: 0, territory_taken: 0.139213939099, attacker_loss: 445.580987535, defender_loss: 339.642018896}
  within: 0.000001
  source: aacalc2
- id: land-air-before-tanks
  call: 1942-2e --attack "3 infantry, 2 tank, 2 fighter" --defend "6 infantry" --attack-losses "infantry, fighter, tank" --defend-losses infantry
  expect: {attacker_wins: 0.854595115145, defender_wins: 0.129022273136, both_destroyed: 0.016382611719, both_survive: 0, territory_taken: 0.854595115145, attacker_loss: 18.7276076631, defender_loss: 17.1182765239}
  within: 0.000001
  source: aacalc2
- id: art-more-inf
  call: 1942-2e --attack "5 infantry, 2 artillery" --defend "5 infantry" --attack-losses "infantry, artillery" --defend-losses infantry
  expect: {attacker_wins: 0.834280235077, defender_wins: 0.152526323226, both_destroyed: 0.013193441697, both_survive: 0, territory_taken: 0.834280235077, attacker_loss: 11.5829381122, defender_loss: 13.9713046871}
  within: 0.000001
  source: aacalc2
- id: art-defending
  call: 1942-2e --attack "4 tank" --defend "2 infantry, 2 artillery" --attack-losses tank --defend-losses "infantry, artillery"
  expect: {attacker_wins: 0.734994745294, defender_wins: 0.222986729047, both_destroyed: 0.042018525659, both_survive: 0, territory_taken: 0.734994745294, attacker_loss: 13.8231020626, defender_loss: 12.4321587388}
  within: 0.000001
  source: aacalc2
- id: art-lost-first
  call: 1942-2e --attack "3 infantry, 3 artillery" --defend "4 infantry" --attack-losses "artillery, infantry" --defend-losses infantry
  expect: {attacker_wins: 0.830228869409, defender_wins: 0.160653719305, both_destroyed: 0.009117411286, both_survive: 0, territory_taken: 0.830228869409, attacker_loss: 10.2410729169, defender_loss: 11.0467139251}
  within: 0.000001
  source: independent solver; aacalc2 gets this one wrong
  small: true
- id: aa-1f
  call: 1942-2e --attack "1 infantry, 1 fighter" --defend "1 aa-gun, 1 infantry" --attack-losses "infantry, fighter" --defend-losses "aa-gun, infantry"
  expect: {attacker_wins: 0.590421597633, defender_wins: 0.317769970414, both_destroyed: 0.091808431953, both_survive: 0, territory_taken: 0.281619822485, attacker_loss: 6.35509122288, defender_loss: 6.3255362426}
  within: 0.000001
  source: aacalc2
  small: true
- id: aa-cap-by-planes
  call: 1942-2e --attack "3 infantry, 2 fighter" --defend "2 aa-gun, 3 infantry" --attack-losses "infantry, fighter" --defend-losses "aa-gun, infantry"
  expect: {attacker_wins: 0.576188446771, defender_wins: 0.389310668126, both_destroyed: 0.034500885103, both_survive: 0, territory_taken: 0.312794433114, attacker_loss: 17.7183379996, defender_loss: 15.9265163739}
  within: 0.000001
  source: aacalc2
- id: aa-taken-last
  call: 1942-2e --attack "2 tank, 2 fighter" --defend "1 aa-gun, 3 infantry" --attack-losses "tank, fighter" --defend-losses "infantry, aa-gun"
  expect: {attacker_wins: 0.846215311097, defender_wins: 0.153784688903, both_destroyed: 0, both_survive: 0, territory_taken: 0.524236891229, attacker_loss: 13.6309120303, defender_loss: 12.6580729295}
  within: 0.000001
  source: aacalc2
- id: aa-large
  call: 1942-2e --attack "20 infantry, 6 artillery, 8 tank, 8 fighter" --defend "3 aa-gun, 28 infantry, 3 artillery, 4 tank, 3 fighter" --attack-losses "infantry, artillery, tank, fighter" --defend-losses "aa-gun, infantry, artillery, tank, fighter"
  expect: {attacker_wins: 0.468130335832, defender_wins: 0.524914008345, both_destroyed: 0.006955655823, both_survive: 0, territory_taken: 0.282395673784, attacker_loss: 175.566417961, defender_loss: 133.919429688}
  within: 0.000001
  source: aacalc2
- id: amph-cruiser
  call: 1942-2e --attack "1 infantry, 1 tank" --defend "2 infantry" --attack-losses "infantry, tank" --defend-losses infantry --amphibious --bombard "1 cruiser"
  expect: {attacker_wins: 0.642366892367, defender_wins: 0.24318043068, both_destroyed: 0.114452676953, both_survive: 0, territory_taken: 0.642366892367, attacker_loss: 4.31887556888, defender_loss: 5.06347818848}
  within: 0.000001
  source: aacalc2
  small: true
- id: amph-aa
  call: 1942-2e --attack "3 infantry, 1 tank, 2 fighter" --defend "1 aa-gun, 4 infantry" --attack-losses "infantry, tank, fighter" --defend-losses "aa-gun, infantry" --amphibious --bombard "2 battleship"
  expect: {attacker_wins: 0.913451803706, defender_wins: 0.073442234423, both_destroyed: 0.013105961871, both_survive: 0, territory_taken: 0.797748192453, attacker_loss: 11.6842817518, defender_loss: 16.5725710078}
  within: 0.000001
  source: aacalc2
- id: amph-large
  call: 1942-2e --attack "8 infantry, 4 artillery, 4 tank, 4 fighter, 1 bomber" --defend "15 infantry, 2 artillery, 2 tank, 3 fighter" --attack-losses "infantry, artillery, tank, fighter, bomber" --defend-losses "infantry, artillery, tank, fighter" --amphibious --bombard "2 battleship, 3 cruiser"
  expect: {attacker_wins: 0.62010252412, defender_wins: 0.36155963986, both_destroyed: 0.01833783602, both_survive: 0, territory_taken: 0.331186578749, attacker_loss: 82.4960863158, defender_loss: 81.640220856}
  within: 0.000001
  source: aacalc2
- id: amph-over-cap
  call: 1942-2e --attack "1 infantry" --defend "2 infantry" --attack-losses infantry --defend-losses infantry --amphibious --bombard "3 battleship"
  expect: {attacker_wins: 0.12091503268, defender_wins: 0.781590413943, both_destroyed: 0.097494553377, both_survive: 0, territory_taken: 0.12091503268, attacker_loss: 2.63725490196, defender_loss: 2.91993464052}
  within: 0.000001
  source: independent solver; aacalc2 gets this one wrong
  small: true
- id: amph-air-retreats-r1
  call: 1942-2e --attack "2 infantry, 1 tank, 2 fighter" --defend "4 infantry" --attack-losses "infantry, tank, fighter" --defend-losses infantry --amphibious --bombard "1 cruiser" --rounds 1
  expect: {attacker_wins: 0.575084927299, defender_wins: 0, both_destroyed: 0, both_survive: 0.424915072701, territory_taken: 0.499188391489, attacker_loss: 8.05433395116, defender_loss: 9.61796074496}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-bb-v-cruiser
  call: 1942-2e --attack "1 battleship" --defend "1 cruiser" --attack-losses battleship --defend-losses cruiser
  expect: {attacker_wins: 0.88, defender_wins: 0.04, both_destroyed: 0.08, both_survive: 0, attacker_loss: 2.4, defender_loss: 11.52}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-2bb-v-fleet
  call: 1942-2e --attack "2 battleship" --defend "2 destroyer, 2 cruiser" --attack-losses battleship --defend-losses "destroyer, cruiser"
  expect: {attacker_wins: 0.432352015809, defender_wins: 0.472430830551, both_destroyed: 0.09521715364, both_survive: 0, attacker_loss: 26.7312435698, defender_loss: 30.1717981734}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-surface-large
  call: 1942-2e --attack "5 destroyer, 2 carrier, 4 fighter, 3 cruiser, 2 battleship" --defend "6 destroyer, 2 carrier, 4 fighter, 2 cruiser, 2 battleship" --attack-losses "destroyer, carrier, fighter, cruiser, battleship" --defend-losses "destroyer, carrier, cruiser, fighter, battleship"
  expect: {attacker_wins: 0.295086853145, defender_wins: 0.681973597393, both_destroyed: 0.022939549462, both_survive: 0, attacker_loss: 166.183303848, defender_loss: 131.165377288}
  within: 0.000001
  source: aacalc2
- id: sea-sub-v-sub
  call: 1942-2e --attack "1 submarine" --defend "1 submarine" --attack-losses submarine --defend-losses submarine
  expect: {attacker_wins: 0.625, defender_wins: 0.25, both_destroyed: 0.125, both_survive: 0, attacker_loss: 2.25, defender_loss: 4.5}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-cruiser-v-subs
  call: 1942-2e --attack "1 cruiser" --defend "2 submarine" --attack-losses cruiser --defend-losses submarine
  expect: {attacker_wins: 0.379939209726, defender_wins: 0.620060790274, both_destroyed: 0, both_survive: 0, attacker_loss: 7.44072948328, defender_loss: 5.47112462006}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-air-v-subs
  call: 1942-2e --attack "2 fighter" --defend "2 submarine" --attack-losses fighter --defend-losses submarine
  expect: {attacker_wins: 0, defender_wins: 0, both_destroyed: 0, both_survive: 1, attacker_loss: 0, defender_loss: 0}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-air-v-sub-cruiser
  call: 1942-2e --attack "2 fighter" --defend "1 submarine, 1 cruiser" --attack-losses fighter --defend-losses "submarine, cruiser"
  expect: {attacker_wins: 0, defender_wins: 0.095238095238, both_destroyed: 0, both_survive: 0.904761904762, attacker_loss: 6.66666666667, defender_loss: 11.4285714286}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-both-dd
  call: 1942-2e --attack "2 submarine, 1 destroyer, 2 fighter, 1 battleship" --defend "1 submarine, 2 destroyer, 1 carrier, 2 fighter, 1 cruiser" --attack-losses "submarine, destroyer, fighter, battleship" --defend-losses "submarine, destroyer, carrier, cruiser, fighter"
  expect: {attacker_wins: 0.36566217434, defender_wins: 0.566799599013, both_destroyed: 0.058066742134, both_survive: 0.009471484513, attacker_loss: 48.2302273697, defender_loss: 51.8386727436}
  within: 0.000001
  source: aacalc2
- id: sea-def-dd-only
  call: 1942-2e --attack "4 submarine, 2 fighter, 1 bomber" --defend "1 submarine, 2 destroyer, 1 carrier, 2 fighter, 1 battleship" --attack-losses "submarine, fighter, bomber" --defend-losses "submarine, destroyer, carrier, fighter, battleship"
  expect: {attacker_wins: 0.205944128746, defender_wins: 0.711725031943, both_destroyed: 0.030904620393, both_survive: 0.051426218918, attacker_loss: 50.5438354144, defender_loss: 46.6746308235}
  within: 0.000001
  source: aacalc2
- id: sea-def-submerge
  call: 1942-2e --attack "1 cruiser, 1 fighter" --defend "2 submarine, 1 cruiser" --attack-losses "fighter, cruiser" --defend-losses "submarine, cruiser" --submerge defender
  expect: {attacker_wins: 0, defender_wins: 0.095238095238, both_destroyed: 0, both_survive: 0.904761904762, attacker_loss: 6.85714285714, defender_loss: 11.4285714286}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-lone-transports
  call: 1942-2e --attack "1 fighter" --defend "3 transport" --attack-losses fighter --defend-losses transport
  expect: {attacker_wins: 1, defender_wins: 0, both_destroyed: 0, both_survive: 0, attacker_loss: 0, defender_loss: 21}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-dd-v-dd-transport
  call: 1942-2e --attack "1 destroyer" --defend "1 destroyer, 1 transport" --attack-losses destroyer --defend-losses "destroyer, transport"
  expect: {attacker_wins: 0.4, defender_wins: 0.6, both_destroyed: 0, both_survive: 0, attacker_loss: 4.8, defender_loss: 7.6}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-att-transport
  call: 1942-2e --attack "1 destroyer, 1 transport" --defend "1 cruiser" --attack-losses "destroyer, transport" --defend-losses cruiser
  expect: {attacker_wins: 0.5, defender_wins: 0.5, both_destroyed: 0, both_survive: 0, attacker_loss: 9.5, defender_loss: 6}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-sub-v-carrier-transport
  call: 1942-2e --attack "2 submarine" --defend "1 carrier, 1 fighter, 1 transport" --attack-losses submarine --defend-losses "carrier, fighter, transport"
  expect: {attacker_wins: 0, defender_wins: 0.084210526316, both_destroyed: 0, both_survive: 0.915789473684, attacker_loss: 1.76842105263, defender_loss: 19.2315789474}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-air-v-sub-transport
  call: 1942-2e --attack "1 fighter" --defend "1 submarine, 2 transport" --attack-losses fighter --defend-losses "submarine, transport"
  expect: {attacker_wins: 0, defender_wins: 0, both_destroyed: 0, both_survive: 1, attacker_loss: 0, defender_loss: 14}
  within: 0.000001
  source: aacalc2
  small: true
- id: sea-transports-both
  call: 1942-2e --attack "1 destroyer, 1 transport" --defend "1 destroyer, 1 transport" --attack-losses "destroyer, transport" --defend-losses "destroyer, transport"
  expect: {attacker_wins: 0.4, defender_wins: 0.4, both_destroyed: 0, both_survive: 0.2, attacker_loss: 7.6, defender_loss: 7.6}
  within: 0.000001
  source: independent solver; aacalc2 gets this one wrong
  small: true
- id: rounds2-mid
  call: 1942-2e --attack "6 infantry, 2 artillery, 3 tank" --defend "7 infantry, 1 tank" --attack-losses "infantry, artillery, tank" --defend-losses "infantry, tank" --rounds 2
  expect: {attacker_wins: 0.303996956492, defender_wins: 0.000639302132, both_destroyed: 0.000001532319, both_survive: 0.695362209057, territory_taken: 0.303996956492, attacker_loss: 13.7300939272, defender_loss: 19.6221330496}
  within: 0.000001
  source: aacalc2
- id: rounds1-aa
  call: 1942-2e --attack "3 infantry, 3 fighter" --defend "1 aa-gun, 4 infantry" --attack-losses "infantry, fighter" --defend-losses "aa-gun, infantry" --rounds 1
  expect: {attacker_wins: 0.006764939129, defender_wins: 0.001371742112, both_destroyed: 0, both_survive: 0.991863318759, territory_taken: 0.006013279226, attacker_loss: 9.08584819387, defender_loss: 7.01925529407}
  within: 0.000001
  source: aacalc2
  small: true
- id: rounds1-sea
  call: 1942-2e --attack "2 submarine, 1 destroyer, 1 battleship" --defend "1 destroyer, 1 cruiser, 1 carrier, 2 fighter" --attack-losses "submarine, destroyer, battleship" --defend-losses "destroyer, carrier, cruiser, fighter" --rounds 1
  expect: {attacker_wins: 0, defender_wins: 0.024691358025, both_destroyed: 0, both_survive: 0.975308641975, attacker_loss: 9.83950617284, defender_loss: 17.4567901235}
  within: 0.000001
  source: aacalc2
  small: true
- id: rounds2-sea
  call: 1942-2e --attack "3 submarine, 2 fighter" --defend "1 cruiser, 1 carrier, 1 fighter, 1 battleship" --attack-losses "submarine, fighter" --defend-losses "carrier, cruiser, fighter, battleship" --rounds 2
  expect: {attacker_wins: 0.170492938068, defender_wins: 0.259437077681, both_destroyed: 0.000457247371, both_survive: 0.56961273688, attacker_loss: 26.0856774317, defender_loss: 28.5107389626}
  within: 0.000001
  source: aacalc2
- id: ll-mid
  call: 1942-2e --attack "6 infantry, 2 artillery, 3 tank, 2 fighter" --defend "10 infantry, 1 tank, 1 fighter" --attack-losses "infantry, artillery, tank, fighter" --defend-losses "infantry, tank, fighter" --with low-luck
  expect: {attacker_wins: 0.906219457305, defender_wins: 0.071047132202, both_destroyed: 0.022733410494, both_survive: 0, territory_taken: 0.638567386831, attacker_loss: 39.7893893604, defender_loss: 45.1082497428}
  within: 0.000001
  source: aacalc2
  small: true
- id: ll-aa
  call: 1942-2e --attack "4 infantry, 4 fighter" --defend "1 aa-gun, 6 infantry" --attack-losses "infantry, fighter" --defend-losses "aa-gun, infantry" --with low-luck
  expect: {attacker_wins: 0.922067901235, defender_wins: 0.053112139918, both_destroyed: 0.024819958848, both_survive: 0, territory_taken: 0.11865569273, attacker_loss: 25.1033950617, defender_loss: 22.7750771605}
  within: 0.000001
  source: aacalc2
  small: true
- id: classic-def-tanks
  call: classic --attack "4 infantry, 2 tank" --defend "2 infantry, 3 tank" --attack-losses "infantry, tank" --defend-losses "infantry, tank"
  expect: {attacker_wins: 0.7287, defender_wins: 0.2409, both_destroyed: 0.0304}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-aa
  call: classic --attack "3 infantry, 3 fighter" --defend "1 aa-gun, 4 infantry" --attack-losses "infantry, fighter" --defend-losses infantry
  expect: {attacker_wins: 0.86035, defender_wins: 0.1219, both_destroyed: 0.01775}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-bombard
  call: classic --attack "2 infantry" --defend "2 infantry" --attack-losses infantry --defend-losses infantry --amphibious --bombard "1 battleship"
  expect: {attacker_wins: 0.44085, defender_wins: 0.4851, both_destroyed: 0.07405}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: classic-subs-v-bb
  call: classic --attack "2 submarine" --defend "1 transport, 1 battleship" --attack-losses submarine --defend-losses "transport, battleship"
  expect: {attacker_wins: 0.43435, defender_wins: 0.56565, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: classic-air-v-fleet
  call: classic --attack "2 fighter, 1 bomber" --defend "1 transport, 1 submarine, 1 battleship" --attack-losses "fighter, bomber" --defend-losses "transport, submarine, battleship"
  expect: {attacker_wins: 0.77565, defender_wins: 0.1283, both_destroyed: 0.09605}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: classic-jet-power
  call: classic --attack "4 infantry, 2 tank" --defend "2 infantry, 2 fighter" --attack-losses "infantry, tank" --defend-losses "infantry, fighter" --has uk:jet-power
  expect: {attacker_wins: 0.5288, defender_wins: 0.38735, both_destroyed: 0.08385}
  within: 0.014
  source: TripleA, 20,000 runs
- id: classic-heavy-bombers
  call: classic --attack "2 infantry, 2 bomber" --defend "6 infantry" --attack-losses "infantry, bomber" --defend-losses infantry --has germany:heavy-bombers
  expect: {attacker_wins: 0.7451, defender_wins: 0.1341, both_destroyed: 0.1208}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: lhtr-mixed
  call: lhtr --attack "8 infantry, 3 artillery, 4 tank, 2 fighter, 1 bomber" --defend "12 infantry, 1 artillery, 3 tank, 2 fighter" --attack-losses "infantry, artillery, tank, fighter, bomber" --defend-losses "infantry, artillery, tank, fighter"
  expect: {attacker_wins: 0.4232, defender_wins: 0.55465, both_destroyed: 0.02215}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-aa-mixed-air
  call: lhtr --attack "3 infantry, 2 fighter, 2 bomber" --defend "1 aa-gun, 5 infantry" --attack-losses "infantry, fighter, bomber" --defend-losses infantry
  expect: {attacker_wins: 0.8945, defender_wins: 0.09095, both_destroyed: 0.01455}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-bombard
  call: lhtr --attack "2 infantry" --defend "2 infantry" --attack-losses infantry --defend-losses infantry --amphibious --bombard "1 battleship"
  expect: {attacker_wins: 0.5265, defender_wins: 0.42275, both_destroyed: 0.05075}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: lhtr-subs-v-bb
  call: lhtr --attack "3 submarine" --defend "1 transport, 1 battleship" --attack-losses submarine --defend-losses "transport, battleship"
  expect: {attacker_wins: 0.5117, defender_wins: 0.4883, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: lhtr-bb-v-subs
  call: lhtr --attack "1 battleship" --defend "3 submarine" --attack-losses battleship --defend-losses submarine
  expect: {attacker_wins: 0.19405, defender_wins: 0.80595, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: lhtr-jet-power
  call: lhtr --attack "4 infantry, 2 tank" --defend "2 infantry, 2 fighter" --attack-losses "infantry, tank" --defend-losses "infantry, fighter" --has uk:jet-fighters
  expect: {attacker_wins: 0.53665, defender_wins: 0.3796, both_destroyed: 0.08375}
  within: 0.014
  source: TripleA, 20,000 runs
- id: lhtr-heavy-bombers
  call: lhtr --attack "2 infantry, 2 bomber" --defend "4 infantry" --attack-losses "infantry, bomber" --defend-losses infantry --has germany:heavy-bombers
  expect: {attacker_wins: 0.86275, defender_wins: 0.0893, both_destroyed: 0.04795}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: anniversary-mixed
  call: anniversary --attack "8 infantry, 3 artillery, 4 tank, 2 fighter, 1 bomber" --defend "12 infantry, 1 artillery, 3 tank, 2 fighter" --attack-losses "infantry, artillery, tank, fighter, bomber" --defend-losses "infantry, artillery, tank, fighter"
  expect: {attacker_wins: 0.42875, defender_wins: 0.5498, both_destroyed: 0.02145}
  within: 0.014
  source: TripleA, 20,000 runs
- id: anniversary-bombard
  call: anniversary --attack "2 infantry" --defend "2 infantry" --attack-losses infantry --defend-losses infantry --amphibious --bombard "1 battleship"
  expect: {attacker_wins: 0.44315, defender_wins: 0.4831, both_destroyed: 0.07375}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: anniversary-escorted-transports
  call: anniversary --attack "2 fighter, 1 bomber" --defend "1 destroyer, 1 cruiser, 2 transport" --attack-losses "fighter, bomber" --defend-losses "destroyer, cruiser, transport"
  expect: {attacker_wins: 0.9242, defender_wins: 0.0758, both_destroyed: 0}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: anniversary-super-subs
  call: anniversary --attack "3 submarine" --defend "1 destroyer, 1 battleship" --attack-losses submarine --defend-losses "destroyer, battleship" --has germany:super-submarines
  expect: {attacker_wins: 0.66795, defender_wins: 0.3189, both_destroyed: 0.01315}
  within: 0.014
  source: TripleA, 20,000 runs
  small: true
- id: anniversary-advanced-artillery
  call: anniversary --attack "4 infantry, 2 artillery" --defend "5 infantry" --attack-losses "infantry, artillery" --defend-losses infantry --has germany:advanced-artillery
  expect: {attacker_wins: 0.73225, defender_wins: 0.24815, both_destroyed: 0.0196}
  within: 0.014
  source: TripleA, 20,000 runs
