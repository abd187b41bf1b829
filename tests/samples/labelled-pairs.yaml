# Pairs of shipped rules, model-labelled. No person has checked the labels. Those that would change
# with another fair reading of a rule are left out.

conflict:
  - [cumulative-tech/radar, cumulative-tech/radar-14]
  - [cumulative-tech/triple-penalty-3, cumulative-tech/triple-penalty-4]
  - [new-inventions/heavy-bombers, new-inventions/atomic-bomb]
  - [new-inventions/research-dice, enhanced/major-and-minor-techs]
  - [cumulative-tech/heavy-bombers, enhanced/heavy-bombers]
  - [extended/two-hit-battleships, historical/naval-repair]
  - [historical/non-aggression-pact, historical/stalin-xenophobia]
  - [cumulative-tech/improved-subs, historical/submarines]

order-dependent:
  - [extended/japan-naval-units, new-inventions/industrial-technology]
  - [historical/german-submarine-cost, new-inventions/industrial-technology]
  - [historical/fighter-cost, extended/uk-air-units]
  - [cumulative-tech/radar, new-inventions/radar]
  - [cumulative-tech/bonus-insanity, historical/soviet-winter]
  - [new-inventions/special-forces, new-inventions/heavy-artillery]
  - [cumulative-tech/improved-factories, historical/placement-modification]

stacks:
  - [new-inventions/bomb-sights, new-inventions/heavy-bombers]
  - [cumulative-tech/radar, cumulative-tech/aa-cruisers]
  - [extended/germany-mechanized-infantry, extended/germany-super-armor]
  - [enhanced/convoy-raids, enhanced/wolf-packs]
  - [extended/ussr-additional-infantry, extended/ussr-new-units-in-the-east]
  - [cumulative-tech/pillboxes, cumulative-tech/marines]
  - [new-inventions/destroyers, cumulative-tech/bonus-insanity]
  - [historical/dice-challenge, historical/general-patton]

duplicate:
  - [new-inventions/long-range-aircraft, extended/japan-long-range-aircraft]
  - [historical/lend-lease, historical/lend-lease]
  - [historical/super-subs, extended/germany-super-subs]
  - [new-inventions/bomb-sights, cumulative-tech/heavy-bombers]
  - [new-inventions/jet-power, cumulative-tech/jet-fighters]

name-clash:
  - [new-inventions/special-forces, enhanced/special-forces]
  - [new-inventions/partisans, historical/partisans]
  - [enhanced/lend-lease, historical/lend-lease]
  - [cumulative-tech/marines, extended/usa-marines]
  - [enhanced/convoy-raids, historical/convoy-raid]

independent:
  - [extended/uk-naval-units, extended/japan-naval-units]
  - [extended/germany-jet-power, extended/uk-jet-power]
  - [extended/germany-super-subs, extended/japan-super-subs]
  - [new-inventions/heavy-artillery, enhanced/most-powerful-tanks]
  - [new-inventions/plane-bombs, new-inventions/jet-power]
  - [enhanced/banzai-attacks, extended/germany-mechanized-infantry]
  - [historical/german-submarine-cost, extended/uk-naval-units]
  - [extended/usa-industrial-technology, extended/uk-air-units]
  - [cumulative-tech/bonus-insanity, extended/usa-marines]
  - [historical/general-yamamoto, historical/general-yamashita]
  - [historical/general-zhukov, historical/general-konev-or-timoshenko]
  - [enhanced/d-day-invasion, extended/usa-first-strike]
