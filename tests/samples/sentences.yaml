# What newcomers might write that no correction fits, each with the topic of the model it is shown.
The game ends after 10 rounds.: victory
Make Cairo a victory city.: victory cities
The Allies get a bid of 9.: bids
Roll a die each round for weather; on a 6 planes can't fly.: the weather
No tech.: research
Neutral countries can be invaded for 3 IPCs.: neutrals
Spain joins the Axis on turn 3.: changing sides
Germany goes first.: the order of play
The US can give up to 10 IPCs to Russia each turn.: giving money
Pay 1 IPC upkeep per battleship.: upkeep
Each player may save at most 10 IPCs.: saving money
Bombing raids do 1d6+2 damage.: bombing raids
Each German sub in the Atlantic costs the UK 1 IPC.: convoys
Repairing a battleship costs 5 IPCs.: repairs
Infantry can be upgraded to artillery for 1 IPC.: upgrades
Defending fighters can scramble to adjacent sea zones.: scrambling
Battles last only 3 rounds.: the length of a battle
No retreating from amphibious assaults.: retreats
Attacker may reroll one die per round.: rerolls
We play with low luck.: luck
Use 12-sided dice.: the size of the dice
On a roll of 1 the attacker picks the casualty.: picking casualties
Transports can be taken as casualties at any time.: the order of losses
Cruisers get an AA shot at 1.: anti-aircraft fire
Artillery gets a shot before the battle.: firing first
Destroyers may join a bombardment.: bombardment
Heavy bombers roll 2 dice and pick the best.: several dice
"Paratroopers: a bomber can drop one infantry.": carrying
"New unit: Militia, cost 2, attack 0, defense 1, move 1": a new unit
Tanks paired with a fighter attack at 4.: support
Captured factories are destroyed.: taking a territory
Fighters can land in just-captured territories.: where aircraft land
Remove the bomber from Germany.: the set-up
China gets one free infantry per turn.: free units
No more than 10 units in a territory.: stacking
Infantry can be built anywhere without a factory.: where units are placed
No more than 2 battleships per player.: a limit on buying
The Suez canal is always open.: borders
Subs don't block movement.: passing the enemy
A roll of 1 counts as two hits.: what a die does
Aircraft can only hit subs if a destroyer is present.: what may hit what
Nobody can attack in the first round.: who may attack
Tanks must stop in mountains.: closed ground
Germany gets 1 IPC for each sub.: income
Once per game Russia may declare a severe winter.: something done once
Mech infantry cost 4.: prices
Units can move by rail 3 spaces between factories.: movement
AA guns can move in the combat phase.: movement
Subs defend at 2 if there are three or more.: a bonus in battle
