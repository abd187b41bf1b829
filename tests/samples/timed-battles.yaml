# Battles in 1942-2e for the benchmark, with the chance that aacalc2 2.0.25 finds without pruning.
- id: land-10v10
  attack: 4 infantry, 2 artillery, 2 tank, 1 fighter, 1 bomber
  defend: 6 infantry, 1 artillery, 2 tank, 1 fighter
  attack_losses: infantry, artillery, tank, fighter, bomber
  defend_losses: infantry, artillery, tank, fighter
  attacker_wins: 0.479273530779
- id: land-40v40
  attack: 18 infantry, 8 artillery, 8 tank, 4 fighter, 2 bomber
  defend: 26 infantry, 4 artillery, 6 tank, 4 fighter
  attack_losses: infantry, artillery, tank, fighter, bomber
  defend_losses: infantry, artillery, tank, fighter
  attacker_wins: 0.407965802031
- id: land-100v100
  attack: 45 infantry, 20 artillery, 20 tank, 10 fighter, 5 bomber
  defend: 65 infantry, 10 artillery, 15 tank, 10 fighter
  attack_losses: infantry, artillery, tank, fighter, bomber
  defend_losses: infantry, artillery, tank, fighter
  attacker_wins: 0.364891442049
- id: land-200v200
  attack: 90 infantry, 40 artillery, 40 tank, 20 fighter, 10 bomber
  defend: 130 infantry, 20 artillery, 30 tank, 20 fighter
  attack_losses: infantry, artillery, tank, fighter, bomber
  defend_losses: infantry, artillery, tank, fighter
  attacker_wins: 0.316760438105
- id: land-100v100-aa
  attack: 45 infantry, 20 artillery, 20 tank, 10 fighter, 5 bomber
  defend: 5 aa-gun, 60 infantry, 10 artillery, 15 tank, 10 fighter
  attack_losses: infantry, artillery, tank, fighter, bomber
  defend_losses: aa-gun, infantry, artillery, tank, fighter
  attacker_wins: 0.262076059095
- id: sea-20v20
  attack: 5 submarine, 4 destroyer, 2 carrier, 4 fighter, 2 cruiser, 1 bomber, 2 battleship
  defend: 4 submarine, 5 destroyer, 2 carrier, 4 fighter, 3 cruiser, 2 battleship
  attack_losses: submarine, destroyer, carrier, fighter, cruiser, bomber, battleship
  defend_losses: submarine, destroyer, carrier, cruiser, fighter, battleship
  attacker_wins: 0.376190587756
- id: sea-40v40
  attack: 10 submarine, 8 destroyer, 4 carrier, 8 fighter, 4 cruiser, 2 bomber, 4 battleship
  defend: 8 submarine, 10 destroyer, 4 carrier, 8 fighter, 6 cruiser, 4 battleship
  attack_losses: submarine, destroyer, carrier, fighter, cruiser, bomber, battleship
  defend_losses: submarine, destroyer, carrier, cruiser, fighter, battleship
  attacker_wins: 0.336109851096
