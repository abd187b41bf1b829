# Each drawing is SVG in a box of some `size`. INK is its colour, and GAP that of the ground.
# It is chosen by its `motifs`: a unit's name, tag or kind, a word of a rule's name, a figure that
# a rule changes, or how a rule comes into play.

compass:
  motifs: [rule, move]
  size: [100, 100]
  shapes: >-
    <circle cx='50' cy='50' r='33' fill='none' stroke='INK' stroke-width='4'/>
    <path d='M22 22 50 40 78 22 60 50 78 78 50 60 22 78 40 50z'/>
    <path d='M50 0 59 41 100 50 59 59 50 100 41 59 0 50 41 41z'/>
    <path fill='GAP' d='M50 50V14l6 30zh36l-30 6zv36l-6-30zH14l30-6z'/>
cog:
  motifs: [technology, research, inventions, invention, discovery, scientists, breakthroughs]
  size: [100, 100]
  shapes: >-
    <path d='M43 1h14l4 20v58l-4 20H43l-4-20V21zM1 43l20-4h58l20 4v14l-20 4H21L1 57z'/>
    <path transform='rotate(45 50 50)'
    d='M43 1h14l4 20v58l-4 20H43l-4-20V21zM1 43l20-4h58l20 4v14l-20 4H21L1 57z'/>
    <circle cx='50' cy='50' r='36'/><circle cx='50' cy='50' r='20' fill='GAP'/>
    <circle cx='50' cy='50' r='10'/>
chevrons:
  motifs: [advantage, general, command]
  size: [76, 96]
  shapes: <path d='M38 0 76 22v19L38 19 0 41V22zM38 27 76 49v19L38 46 0 68V49zM38 54 76 76v19L38 73 0 95V76z'/>
signpost:
  motifs: [optional]
  size: [100, 100]
  shapes: <path d='M44 0h12v100H44zM22 10h60l16 14-16 14H22zM78 74H18L2 60l16-14h60z'/>
star:
  motifs: [star, victory]
  size: [100, 96]
  shapes: <path d='M50 0 62 36h38L69 59l12 37-31-23-31 23 12-37L0 36h38z'/>
die:
  motifs: [die, dice, luck]
  size: [100, 100]
  shapes: >-
    <rect x='4' y='4' width='92' height='92' rx='18'/><g fill='GAP'><circle cx='28' cy='28' r='9'/>
    <circle cx='72' cy='28' r='9'/><circle cx='50' cy='50' r='9'/><circle cx='28' cy='72' r='9'/>
    <circle cx='72' cy='72' r='9'/></g>
coin:
  motifs: [coin]
  size: [100, 100]
  shapes: >-
    <circle cx='50' cy='50' r='49'/><circle cx='50' cy='50' r='37' fill='GAP'/>
    <path d='M36 26h28v9h-8v30h8v9H36v-9h8V35h-8z'/>
coins:
  motifs: [cash, income, cost, value, lease, bonds, economy]
  size: [122, 82]
  shapes: >-
    <g stroke='GAP' stroke-width='2'><rect x='2' y='69' width='56' height='12' rx='4'/>
    <rect x='5' y='57' width='56' height='12' rx='4'/><rect x='1' y='45' width='56' height='12' rx='4'/>
    <rect x='6' y='33' width='56' height='12' rx='4'/><rect x='3' y='21' width='56' height='12' rx='4'/>
    <rect x='8' y='9' width='56' height='12' rx='4'/><circle cx='87' cy='48' r='33'/>
    <circle cx='87' cy='48' r='26'/></g>
    <path fill='GAP' d='m87 29 4.5 13h13.5l-11 8.5 4.2 13.5-11.2-8.3-11.2 8.3 4.2-13.5-11-8.5h13.5z'/>
hourglass:
  motifs: [hourglass, turn, order, phase]
  size: [76, 100]
  shapes: >-
    <path d='M0 0h76v11H0zM0 89h76v11H0zM17 89q3-17 21-25 18 8 21 25zM22 28h32L38 48z'/>
    <path fill='none' stroke='INK' stroke-width='7'
    d='M11 8q0 28 22 42Q11 64 11 92M65 8q0 28-22 42 22 14 22 42'/>
flag:
  motifs: [goal, neutral, neutrals, territories, countries, pact, treaty, surrender, capital]
  size: [92, 100]
  shapes: >-
    <path d='M6 6h7v88h6v6H0v-6h6zM17 12q18-9 36 0t38-2L78 34l13 24q-20 11-38 2t-36 0z'/>
    <circle cx='9.5' cy='6' r='6'/>
warning:
  motifs: [warning]
  size: [104, 96]
  shapes: >-
    <path stroke='GAP' stroke-width='7' d='M52 4 100 92H4z'/>
    <path fill='GAP' d='M46 32h12l-2 32h-8zM46 70h12v11H46z'/>
helmet:
  motifs: [land]
  size: [100, 66]
  shapes: >-
    <path d='M8 46C6 14 28 2 50 2s44 12 42 44l8 10Q50 70 0 56z'/>
    <path fill='GAP' d='m50 16 3.5 10H64l-8.5 6.5 3.3 10.5L50 36.5 41.2 43l3.3-10.5L36 26h10.5z'/>
soldiers:
  motifs: [infantry, supportable, marines, partisans, guerrillas, troops, army]
  size: [152, 100]
  shapes: >-
    <g id='s'><path d='M20 14q0-12 11-12t11 11l4 3-28 1zM25 16h14l-1 8-5 3h-7zM21 27l14-1 5 7-1 27
    10 16 2 18 7 3v3H44l-3-21-11-13-6 15-11 13 5 4-1 2-13-6 12-18 3-17zM10 30l11-2-1 22-11-1z'/>
    <path fill='none' stroke='INK' stroke-width='6' d='m34 32 7 14 10-8'/>
    <path d='m35 53-5-3L51 29l12-17 1 1-8 18z'/></g><use href='#s' x='44'/><use href='#s' x='88'/>
tank:
  motifs: [tank, tanks, armored, panzer, blitz]
  size: [140, 58]
  shapes: >-
    <path d='m36 22 5-14h34l10 6 1 8zM48 3h14v6H48zM82 12h52v4H82zM130 10.5h9v7h-9zM6 25l92-1 18 9H2z'/>
    <path d='M13 35h92a9 9 0 0 1 5 17l-10 6H20L8 52a9 9 0 0 1 5-17z'/>
    <path stroke='GAP' stroke-width='13' d='M26 48h.1m16.9 0h.1m16.9 0h.1m16.9 0h.1m16.9 0h.1'/>
    <path stroke='INK' stroke-width='5' d='M26 48h.1m16.9 0h.1m16.9 0h.1m16.9 0h.1m16.9 0h.1'/>
    <path stroke='GAP' stroke-width='7' d='M12 43h.1M107 43h.1'/>
lorry:
  motifs: [mechanized-infantry, mechanized, motorized, trucks]
  size: [120, 58]
  shapes: >-
    <path d='M2 8q0-6 6-6h58v26h3V10h17l8 15 22 3 3 19H2z'/><path fill='GAP' d='M74 14h10l5 11H74z'/>
    <path stroke='GAP' stroke-width='1.5' d='M3 28h62M23 4v24M44 4v24'/>
    <path stroke='GAP' stroke-width='26' d='M20 47h.1M45 47h.1M99 47h.1'/>
    <path stroke='INK' stroke-width='21' d='M20 47h.1M45 47h.1M99 47h.1'/>
    <path stroke='GAP' stroke-width='7' d='M20 47h.1M45 47h.1M99 47h.1'/>
field-gun:
  motifs: [artillery, gun, guns]
  size: [130, 70]
  shapes: >-
    <path d='M48 31 120 4l3 6-70 31zM117 2l9-2 4 10-9 3zM54 41l42-19 2 5-40 20zM70 12l6-1 10 34-6 2z
    M58 44l5 8L8 69H0l2-9 5 2z'/><circle cx='66' cy='50' r='22' fill='GAP'/>
    <circle cx='66' cy='50' r='17' fill='none' stroke='INK' stroke-width='5'/><circle cx='66' cy='50' r='5'/>
    <path stroke='INK' stroke-width='2.5' d='M66 34v32M50 50h32M55 39l22 22M77 39 55 61'/>
flak:
  motifs: [aa-gun, aa, anti-air, flak]
  size: [110, 90]
  shapes: >-
    <path d='M34 56 86 2l4 4-47 59zM30 52l26-26 4 4-24 27zM40 52h20l4 26H36zM60 42l6-2 5 28-6 1z
    M2 84l32-7h32l32 7v6H88v-3H12v3H2z'/>
    <circle cx='48' cy='58' r='11'/><circle cx='48' cy='58' r='4' fill='GAP'/>
factory:
  motifs: [factory, factories, industrial, industry, production]
  size: [120, 84]
  shapes: >-
    <path d='M0 84V52l24-14v14l24-14v14l24-14v14h6l3-34h9l3 34h5l3-26h9l3 26h7v32z
    M82 14q-3-10-14-8-8-8-18-2-14-2-16 7 12 4 22 2 10 5 16 1z'/>
    <path fill='GAP' d='M9 61h12v11H9zm22 0h12v11H31zm22 0h12v11H53zm22 0h12v11H75zm22 0h13v23H97z'/>
bunker:
  motifs: [fortification, pillbox, fortress, wall, defenses]
  size: [120, 56]
  shapes: >-
    <path d='m0 56 12-10 4-24Q20 4 56 4t40 18l4 24 14 10zM90 25h30v5H90z'/>
    <path fill='GAP' d='M28 22h18v9H28zm26 0h30v9H54z'/><path stroke='GAP' stroke-width='1.5' d='M14 45h84'/>
fighter:
  motifs: [air, fighter, fighters, fighter-bomber, carrier-based, jet]
  size: [110, 90]
  shapes: >-
    <path d='M55 0q6 6 6 22l40 5q9 2 9 8t-11 8l-39 5-3 26 15 4q4 7-3 8H57l-2 4-2-4H41q-7-1-3-8l15-4-3-26
    -39-5Q0 41 0 35t9-8l40-5q0-16 6-22zM39 4h32v2H39z'/><ellipse cx='55' cy='36' rx='2.5' ry='7' fill='GAP'/>
    <path stroke='GAP' stroke-width='9' d='M19 34.5h.1M91 34.5h.1'/>
    <path stroke='INK' stroke-width='4' d='M19 34.5h.1M91 34.5h.1'/>
bomber:
  motifs: [bomber, bombers, strategic, bombing, raids, raid]
  size: [140, 92]
  shapes: >-
    <path d='M70 0q6 2 6 26l58 9q6 2 6 6t-7 5l-57 4-3 26 19 5q4 7-3 8H72l-2 3-2-3H51q-7-1-3-8l19-5-3-26
    -57-4q-7-1-7-5t6-6l58-9q0-24 6-26z'/>
    <path stroke='INK' stroke-width='6' d='M33 23v12M51 19v12M89 19v12M107 23v12'/>
    <path stroke='INK' stroke-width='1.5' d='M26 21h14M44 17h14M82 17h14M100 21h14'/>
    <path fill='GAP' d='M67 15q3-5 6 0v4h-6z'/>
anchor:
  motifs: [sea, port, ports, naval, shipyards]
  size: [92, 100]
  shapes: >-
    <g fill='none' stroke='INK' stroke-width='9'><circle cx='46' cy='14' r='9'/>
    <path d='M46 24v68M27 36h38M11 68q10 25 35 25t35-25'/></g><path d='M0 78 4 52l21 16zM92 78l-4-26-21 16z'/>
battleship:
  motifs: [battleship, battleships, battlecruiser, bombardment]
  size: [170, 60]
  shapes: >-
    <path d='M2 42h112l56-4-10 15H8zM50 42v-9h9V20h11l1 13h6V22h4V11h3V0h2v11h6v7h3v7h5v8h4v9zM78 6h14v1.5H78z
    M106 42V30h13l3 3v9zM127 42v-8h12l3 6zM34 42v-8l3-3h11v11zM17 42l2-6h12v6z'/>
    <path stroke='INK' stroke-width='1.8' d='m120 32 15-5m5 9 15-4M36 33l-14-5m-2 10L7 35'/>
    <path fill='none' stroke='INK' stroke-width='2' d='M5 57q8 4 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0'/>
destroyer:
  motifs: [destroyer, destroyers, cruiser, escort, anti-submarine]
  size: [150, 54]
  shapes: >-
    <path d='M2 39h84v-4l64-3-11 15H7z'/>
    <path d='M38 39v-6h8l-2-14h8l4 14h8l-2-16h8l4 16h10V22h5V2h2v16h10v8h4v13zM84 8h12v1.5H84z
    M113 35v-7h9l3 7zM19 39l2-6h9v6z'/><path stroke='INK' stroke-width='1.6' d='m122 30 12-4M22 35l-11-4'/>
    <path fill='none' stroke='INK' stroke-width='2' d='M3 51q8 4 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0'/>
carrier:
  motifs: [carrier, carriers]
  size: [170, 58]
  shapes: >-
    <path d='M0 30h170v4l-10 2-8 15H16L10 36 0 34zM92 30V16h9v4h4V11h3V0h2v11h6v8h4v11zM103 5h12v1.5h-12z
    M20 21l4 3h14q4 2 0 4l-2 2-2-2H21zM50 21l4 3h14q4 2 0 4l-2 2-2-2H51zM142 12l5 2 14-4q4 1 1 4l-18 4z'/>
    <path stroke='GAP' stroke-width='2.5' stroke-dasharray='10 7' stroke-linecap='butt' d='M22 38h128'/>
    <path fill='none' stroke='INK' stroke-width='2' d='M5 55q8 4 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0'/>
freighter:
  motifs: [transport, transports, convoy, convoys, shipping]
  size: [150, 60]
  shapes: >-
    <path d='M2 33h20v5h100v-6l28-2-11 23H12Q3 45 2 33zM56 38V26h7V11h10v15h5v-6h13v6h3v12zM36 6h2v32h-2zM111 4h2v34h-2z'/>
    <path stroke='INK' stroke-width='1.3' d='M37 35 21 17m16 18 15-18m60 18L98 17m14 18 17-20'/>
    <path stroke='GAP' stroke-width='2.5' stroke-dasharray='0 6' d='M62 31h28'/>
    <path fill='none' stroke='INK' stroke-width='2' d='M3 57q8 4 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0'/>
submarine:
  motifs: [submarine, submarines, submersible, subs, boats]
  size: [160, 54]
  shapes: >-
    <path d='M6 40q20-8 56-9l3-8h5v-6h18l2 14 70-1q-4 18-26 21H50Q24 50 6 44l-5 6V35zM80 1h7v3h-5v14h-2zM74 9h1.5v9H74z
    M104 31v-5h5v5zM106 25l12-3v2l-12 4z'/>
    <path stroke='GAP' stroke-width='1.5' stroke-dasharray='4 5' d='M48 37h92'/>
    <path fill='none' stroke='INK' stroke-width='2' d='M2 14q7 4 14 0t14 0 14 0 14 0M100 14q7 4 14 0t14 0 14 0 14 0'/>
rocket:
  motifs: [rockets, rocket]
  size: [100, 100]
  shapes: >-
    <g transform='rotate(45 50 50)'><path d='M50-16q13 20 11 54l-1 22 12 16v14L56 82H44L28 90V76l12-16-1-22q-2-34 11-54z
    M45 86h10l2 10-7 20-7-20z'/><path fill='GAP' d='M40 14h10v14H39zM50 28h11v14H50z'/></g>
parachute:
  motifs: [paratroops, paratroopers, airborne]
  size: [90, 100]
  shapes: >-
    <path d='M1 38C3-12 87-12 89 38q-11-9-22 0-11-9-22 0-11-9-22 0-11-9-22 0zM40 76h10l2 24h-5l-2-11-2 11h-5z'/>
    <circle cx='45' cy='71' r='4.5'/>
    <path fill='none' stroke='INK' stroke-width='1.5' d='m2 38 39 40-18-40m65 0L49 78l18-40'/>
radar:
  motifs: [radar, recon, spies]
  size: [100, 100]
  shapes: >-
    <path d='m12 24 56 52Q38 92 16 68 2 48 12 24zM30 78h14l10 22H18z'/><circle cx='58' cy='32' r='5'/>
    <path fill='none' stroke='INK' stroke-width='3.5' d='m38 52 20-20m3-16q12 2 13 14M63 3q23 3 24 26'/>
snowflake:
  motifs: [winter]
  size: [100, 100]
  shapes: >-
    <g fill='none' stroke='INK' stroke-width='5'><path id='f' d='M50 3v94M38 10l12 12 12-12M38 90l12-12 12 12
    M41 27l9 8 9-8M41 73l9-8 9 8'/><use href='#f' transform='rotate(60 50 50)'/>
    <use href='#f' transform='rotate(120 50 50)'/></g>
