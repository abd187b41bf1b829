# What newcomers write, and how the language says it. None of this is part of the language: it only
# proposes corrections to a faulty line, and the compiler shows one only after trying it.
#
# In a pattern, `a|b` is either word and `[a|b]` may be left out. `{n}` and `{m}` are numbers,
# `{share}` a percentage, `{word}` one word, `{name}` one that is no part of a title, `{units}` a few
# words, and `{verb=a|b}` either word. `{quantity}`, `{nation}`, `{side}`, `{space}`, `{phase}`,
# `{rule}` and `{pieces}` hold only what the game has, as do `{other_space}` and the like. Any other
# slot holds as much as it takes. A pattern begins where the line does, or anywhere after `...`. What
# it leaves over is kept, unless it has `<end>`. In a correction, `:quoted` puts quotes around a slot
# and `:joined` puts hyphens in it.

# One of these may be missing, or stand for another.
connectives: [of, to, from, by, with, for, at, "on", in, as, is, over, ":", "=", into]

quantities:
  attacks: attack
  attack value: attack
  offense: attack
  defend: defense
  defends: defense
  defense value: defense
  costs: cost
  moves: move
  movement: move
  range: move
  speed: move
  hit points: hits
  hp: hits
  price: cost
  bombards: bombard
  bombardment: bombard
  shore bombard: bombard
  shore bombardment: bombard
  att: attack
  atk: attack
  def: defense

# These are all made at once, wherever they fit.
words:
  .|! <end>: ""
  a|an {more=extra|additional|free|single}: 1 {more}
  "{verb=add|place|put|carry|remove} a|an": "{verb} 1"
  the|a|an|now|also|always|please|should|will|ipc|ipcs|$: ""
  additional|bonus {word}: extra {word}
  "{n} bonus": "{n} extra"
  every|per turn: each turn
  plane|planes|airplanes: aircraft
  amphibious assault|assaults|landing|landings|attack|attacks: amphibious
  their|its [own] capital: capital
  1st|first {period=turn|round}: "{period} 1"
  doesn|don 't: cannot
  instead of {n}: ""
  "[{n}] ->|=>|→": to
  "( when {condition} )": when {condition}
  half: 50%
  "{n} space|spaces|point|points": "{n}"
  extra|more space|spaces: extra
  zero: "0"
  one: "1"
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  twelve: "12"
  "{n} percent": "{n}%"
  "[is] >=|≥": is at least
  "[is] <=|≤": is at most
  "[is] >": is more than
  "[is] <": is less than
  "!=|≠|<>": is not
  "==|equals": is
  is less than or equal to: is at most
  is greater|more than or equal to: is at least
  is over|above: is more than
  is under|below: is less than
  only when|if: when
  naval: sea
  ground: land
  is equal to: is
  isn 't: is not
  is greater|higher|bigger than: is more than
  is fewer|lower|smaller than: is less than
  is {n} or more|higher|greater: is at least {n}
  is {n} or less|fewer|lower: is at most {n}
  "&|&&": and
  can 't: cannot
  can|may|must not: cannot
  are|is not allowed|able to: cannot
  are|is allowed|able to: can
  number of: count of

# These are tried one after another, the earlier first.
lines:
  # Signs from lists, prose and other languages
  "-|*|•|–|·|> {word}": "{word}"
  "{n} .|) {line}": "{line}"
  "//|;|-- {remark}": "# {remark}"
  "{line} //|-- {remark}": "{line} # {remark}"
  "{line} .|;|:|!|,|{|then <end>": "{line}"
  "{word} :|= {rest}": "{word} {rest}"
  "... {n} , {m}": "{n}.{m}"
  "... . rules": ""
  "... = {value}": "is {value}"

  # Money
  "{nation} starts|begins [game] with {n} extra|more <end>": on setup\n  add {n} to cash of {nation}
  "{nation} starts|begins [game] with {n} fewer|less <end>":
    on setup\n  subtract {n} from cash of {nation}
  "{nation} starts|begins [game] with {n} <end>": on setup\n  set cash of {nation} to {n}
  "{nation} gets|gains|receives|collects|earns [+] [1] [extra] {n} [extra|more] each turn":
    add {n} to income of {nation}
  "{nation} gets|gains|receives|collects|earns [+] {n} [extra|more] if|when it|they {rest}":
    add {n} to income of {nation} when {nation} {rest}
  "{nation} gets|gains|receives|collects|earns [+] {n} [extra|more] for holding|controlling {rest}":
    add {n} to income of {nation} when {nation} holds {rest}
  "if|when {nation} holds|controls|owns {space} [,] it|they get|gets [+] {n} [extra|more] <end>":
    add {n} to income of {nation} when holder of {space:quoted} is {nation}
  "{nation} loses|pays {n} each turn": subtract {n} from income of {nation}
  "everyone|everybody|each [player|nation|power] starts|begins with {n} extra|more <end>":
    on setup\n  as nations\n    gain {n}
  "{nation} loses {n} if|when {rest}": subtract {n} from income of {nation} when {rest}
  "everyone|everybody gets|gains|collects [+] {n} [extra|more] each turn": add {n} to income
  "each|every {kind} is worth|gives {n} extra|more <end>": add {n} to income for each {kind}
  "{space} is worth {n}": set value of {space:quoted} to {n}
  "research|tech|technology [dice|die|rolls] cost|costs {n} [each|per] [die] <end>":
    set research price to {n}

  # The board and the set-up
  "[make] {space} [is|becomes|counts] [as] victory city <end>":
    "region victory cities: {space:quoted}"
  "{space} is closed|impassable <end>": forbid units to enter {space:quoted}
  "{space} [is] adjacent|connected|connects|next|borders|touches [to] {other_space} <end>":
    connect {space:quoted} with {other_space:quoted}
  "{nation} starts|begins [game] with {n} extra|more {pieces} in|on {space} <end>":
    on setup\n  place {n} {nation} {pieces} in {space:quoted}
  "{nation} gets {n} [extra|more|free] {pieces} in|on {space} at start|setup [of] [game] <end>":
    on setup\n  place {n} {nation} {pieces} in {space:quoted}
  "{nation} gets {n} extra|more {pieces} in|on {space} <end>":
    on setup\n  place {n} {nation} {pieces} in {space:quoted}
  "give {nation} {n} [extra|more] {pieces} in|on {space} <end>":
    on setup\n  place {n} {nation} {pieces} in {space:quoted}
  "add {n} to {nation} <end>": on setup\n  add {n} to cash of {nation}
  "give {nation} {n} [extra|more] <end>": on setup\n  add {n} to cash of {nation}
  "add|place|put {n} [extra|more] {nation} {pieces} to|in|on {space} <end>":
    on setup\n  place {n} {nation} {pieces} in {space:quoted}
  "add|place|put {n} [extra|more] {pieces} to|in|on {space} <end>":
    on setup\n  as holder of {space:quoted}\n    place {n} {pieces} in {space:quoted}
  "remove {n} {nation} {pieces} from|in {space} <end>":
    on setup\n  remove {n} {nation} {pieces} in {space:quoted}
  "{nation} gets {n} free|extra {pieces} in|on {space} each turn <end>":
    for {nation}\non mobilize\n  place {n} {pieces} in {space:quoted}
  "{nation} starts|begins [game] with {rule} <end>": give {nation:joined} {rule:joined}
  "[turn] order [of] [play] is|: {nations}": "sequence round: {nations}"
  "{side} win|wins if|when they capture|take|hold|control {space} <end>":
    on game round end when holder of {space:quoted} is in {side}\n  as {side}\n    win

  # Figures
  "set|change|make {units} ['s|'] {quantity} [to|=|at] {n}": set {quantity} of {units} to {n}
  "{units} ['s|'|.|:|can|have|has] {quantity} [at|on|of|with|to|is|=|:] {n}":
    set {quantity} of {units} to {n}
  "{units} have|has|take|takes|need|needs|: {n} {quantity}": set {quantity} of {units} to {n}
  "{units} : {quantity} {n} , {rest}": set {quantity} of {units} to {n}\n{units} {rest}
  "{units} need|needs|take|takes {n} hits to be sunk|destroyed|killed": set hits of {units} to {n}
  "it takes {n} hits to sink|destroy|kill {pieces}": set hits of {pieces} to {n}
  "{pieces} can|may {quantity} at|on {n}": set {quantity} of {pieces} to {n}
  "allow {pieces} to {quantity} [at|on] {n}": set {quantity} of {pieces} to {n}
  "{pieces} roll|rolls|get|gets {n} dice|shots on|in|when attack|attacking|offense":
    set attack dice of {pieces} to {n}
  "{pieces} roll|rolls|get|gets {n} dice|shots on|in|when defense|defence|defending":
    set defense dice of {pieces} to {n}
  "{pieces} roll|rolls|get|gets {n} dice|shots <end>":
    set attack dice of {pieces} to {n}\nset defense dice of {pieces} to {n}
  "{pieces} fire|fires|shoot|shoots|strike|strikes first":
    set firing step of {pieces} to surprise-strike
  "{pieces} are|must [be] taken|lost|chosen [as] [casualties] {order=first|last}":
    set casualty order of {pieces} to {order}
  "{pieces} are|is {share} cheaper|off": multiply cost of {pieces} by 100% - {share}
  "{pieces} are|is|cost|costs {share} [price] <end>": multiply cost of {pieces} by {share}
  "{pieces} cost|costs {share} less": multiply cost of {pieces} by 100% - {share}
  "{pieces} cost|costs {share} more": multiply cost of {pieces} by 100% + {share}
  "decrease|reduce|lower {figure} by {share}": multiply {figure} by 100% - {share}
  "increase|raise {figure} by {share}": multiply {figure} by 100% + {share}
  "{units} ['s|'] {quantity} is|are reduced|lowered|decreased by {n}":
    subtract {n} from {quantity} of {units}
  "{units} ['s|'] {quantity} is|are raised|increased by {n}": add {n} to {quantity} of {units}
  "{units} ['s|'] {quantity} + {n}": add {n} to {quantity} of {units}
  "{units} ['s|'] {quantity} - {n}": subtract {n} from {quantity} of {units}
  "{pieces} are|have {quantity} {n} ,|and {rest}": set {quantity} of {pieces} to {n}\n{pieces} {rest}
  "{pieces} {quantity} [at|on] {n} ,|and {rest}": set {quantity} of {pieces} to {n}\n{pieces} {rest}
  "{units} are|is {n} <end>": set cost of {units} to {n}
  "[set|change|make] {quantity} of|for|on {units} [to|=|:|is|be|becomes] {n}":
    set {quantity} of {units} to {n}
  "set {quantity} to {n} for|on {units}": set {quantity} of {units} to {n}
  "set {units} to {quantity} [at|on] {n}": set {quantity} of {units} to {n}
  "increase|raise|improve|decrease|reduce|lower {figure} to {n}": set {figure} to {n}
  "{units} attack|attacks and defend|defends [at|on] {n} <end>":
    set attack of {units} to {n}\nset defense of {units} to {n}
  "... to {n} or less|lower|under": to {n}
  "... to {n} each|apiece <end>": to {n}
  "... to {n} to sink|kill|destroy": to {n}
  "... {quantity} of": "{quantity} of"
  "... {units} ['s|'] {quantity} is": "{quantity} of {units} is"
  "increase|raise|improve|boost {figure} by {n}": add {n} to {figure}
  "decrease|reduce|lower {figure} by {n}": subtract {n} from {figure}
  "add {n} to {units} ['s|'] {quantity}": add {n} to {quantity} of {units}
  "subtract {n} from {units} ['s|'] {quantity}": subtract {n} from {quantity} of {units}
  "add|give|+ [+] {n} {quantity} to|for {units}": add {n} to {quantity} of {units}
  "subtract|- {n} {quantity} from|to|for {units}": subtract {n} from {quantity} of {units}
  "+ {n} to": add {n} to
  "- {n} to|from": subtract {n} from
  "{units} are|is {n} cheaper": subtract {n} from cost of {units}
  "make {units} cheaper by {n}": subtract {n} from cost of {units}
  "multiply {figure} x|×|*|times": multiply {figure} by
  "[give] {units} [get|gets|gain|gains|have|has] + {n} [to|on] {quantity}":
    add {n} to {quantity} of {units}
  "[give] {units} [get|gets|have|has] - {n} [to|on] {quantity}":
    subtract {n} from {quantity} of {units}
  "{units} {quantity} {n} more|higher|extra|further": add {n} to {quantity} of {units}
  "{units} {quantity} {n} less|lower|fewer": subtract {n} from {quantity} of {units}
  "set {figure} to + {n}": add {n} to {figure}
  "{verb=add|gain} + {n}": "{verb} {n}"
  "remove|take|deduct {n} from|off": subtract {n} from
  "double {quantity} of {units}": multiply {quantity} of {units} by 2
  "halve {quantity} of {units}": multiply {quantity} of {units} by 50%
  "divide {figure} by {n}": multiply {figure} by 1 / {n}
  "limit|cap {figure} to|at [max|maximum] [of] {n}": limit {figure} to at most {n}
  "limit {figure} to min|minimum [of] {n}": limit {figure} to at least {n}
  "set {quantity} of {units} to {n} for {word} [only]": set {quantity} of {word} {units} to {n}
  "set {first} and|, {quantity} of {rest}": set {first} of {rest}\nset {quantity} of {rest}
  "{first} and|,|; {verb=set|add|subtract|multiply|limit} {rest}": '{first}\n{verb} {rest}'
  "{quantity} {n} ,|; {rest}": '{quantity} {n}\n{rest}'

  # Support and permissions
  "[each|every] {units} support|supports {rest}": each {units} supports {rest}
  "each {units} supports {n} {word} <end>": "each {units} supports {n} {word}: add 1 to attack"
  "each {units} supports {word} <end>": "each {units} supports 1 {word}: add 1 to attack"
  "... : + {n} {quantity}": ": add {n} to {quantity}"
  "each|every {units} gives|give {n} {pieces} + {m} [to|on] {quantity}":
    "each {units} supports {n} {pieces}: add {m} to {quantity}"
  "each {rest} : set {quantity} to {n}": "each {rest}: add {n} - base {quantity} to {quantity}"
  "no|ban|remove {pieces} <end>": forbid {pieces} to be bought
  "forbid buying|building {pieces}": forbid {pieces} to be bought
  "no|forbid {pieces} in|on {rest}": forbid {pieces} to enter {rest}
  "you|players|nobody cannot|can build|place {pieces} in|on {rest}":
    forbid {pieces} to be placed in {rest}
  "{nation} cannot buy|build|purchase {units}": forbid {nation} {units} to be bought
  "only {nation} can|may buy|build|purchase {pieces} <end>":
    forbid {pieces} to be bought when owner is not {nation}
  "{nation} cannot attack|invade {other_nation}":
    forbid {nation} units to enter {other_nation} territories
  "forbid {nation} to attack|invade {other_nation}":
    forbid {nation} units to enter {other_nation} territories
  "{nation} cannot attack {word=in|on|until|before|during}":
    forbid {nation} units to enter enemy territories {word}
  "{nation} cannot enter": forbid {nation} units to enter
  "{pieces} cannot be built|purchased in|on|at {space}":
    forbid {pieces} to be placed in {space:quoted}
  "{pieces} cannot be built|purchased": forbid {pieces} to be bought
  "forbid {units} from hitting|attacking {pieces}": forbid {units} to hit {pieces}
  "{pieces} cannot be hit|attacked|targeted by {other_pieces}":
    forbid {other_pieces} to hit {pieces}
  "{pieces} cannot attack|target {other_pieces}": forbid {pieces} to hit {other_pieces}
  "{pieces} [can] carry|carries|hold|holds [up] [to] {n}": allow {pieces} to carry {n}
  "defender|defenders can|may {deed=retreat|submerge} <end>": allow units to {deed} when defending
  "allow defender|defenders to {deed=retreat|submerge} <end>": allow units to {deed} when defending
  "attacker|attackers cannot {deed=retreat|submerge} <end>": forbid units to {deed} when attacking
  "{units} cannot {deed}": forbid {units} to {deed}
  "do|don not|'t allow|let {units} [to] {deed}": forbid {units} to {deed}
  "{units} can|may {deed}": allow {units} to {deed}
  "forbid|ban|prevent|stop|disallow {units} from|to {deed}": forbid {units} to {deed}
  "let|permit {units} [to] {deed}": allow {units} to {deed}

  # Conditions
  "if|when|while {condition} then|,|: {line}": "{line} when {condition}"
  "if|when|while {condition} {verb=set|add|subtract|allow|forbid} {rest}":
    "{verb} {rest} when {condition}"
  "{line} if|while|whenever|where": "{line} when"
  "... unless {condition}": when not ({condition})
  "... in|on|during|when round {n} [of] [combat|battle]": when battle round is {n}
  "... after round {n} [of] [combat|battle]": when battle round is more than {n}
  "... in|on|during|when round|turn {n} [of] [game]": when game round is {n}
  "... after round|turn {n}": when game round is more than {n}
  "... until|before round|turn {n}": when game round is less than {n}
  "... from round|turn {n} [on|onward|onwards]": when game round is at least {n}
  "... [when] in|on|during {phase} [phase] <end>": when during {phase:joined}
  "... in|on|during amphibious": when amphibious
  "... when {side} hold|holds|control|controls|own|owns {space}":
    when holder of {space:quoted} is in {side}
  "... when {nation} hold|holds|control|controls|own|owns {space} and {other_space}":
    when holder of {space:quoted} is {nation} and holder of {other_space:quoted} is {nation}
  "... when {nation} hold|holds|control|controls|own|owns {space}":
    when holder of {space:quoted} is {nation}
  "... when i|you hold|control|own {space}": when holder of {space:quoted} is you
  "... [when] with {pieces} <end>": when count of own {pieces} is at least 1
  "... when {pieces} is|are present": when count of own {pieces} is at least 1
  "... when [there] [is|are] no enemy {pieces} [is|are] [present] <end>":
    when count of enemy {pieces} is 0
  "... when enemy has no {pieces} <end>": when count of enemy {pieces} is 0
  "... when [there] [is|are] no own|friendly {pieces} <end>": when count of own {pieces} is 0
  "... [when] against amphibious": when amphibious
  "... [when] against {pieces} <end>": when count of enemy {pieces} is at least 1
  "... {n} in|on {rest}": "{n} when in {rest}"
  "... when {state=attacking|defending} [in] {units} <end>": when {state} and in {units}
  "... when {first} is {n} or {m}": when {first} is {n} or {first} is {m}
  "... it|they is|are {state=attacking|defending}": "{state}"
  "... there is|are enemy {units}": count of enemy {units} is at least 1
  "... when {first} , {second}": when {first} and {second}
  "... [to] be|equal": is
  "... when space|territory is [in]": when in

  # Effects
  "at start|beginning of [each|every|your|my] turn [,|:] {effect}": on turn start\n  {effect}
  "at end of [each|every|your|my] turn [,|:] {effect}": on turn end\n  {effect}
  "each|every turn [,|:] {effect}": on turn start\n  {effect}
  "on start|beginning of game <end>": on setup
  "on round|turn {n} <end>": on turn start when game round is {n}
  "{nation} gets|gains|receives {n} <end>": add {n} to cash of {nation}
  "kill|sink": destroy
  "on each turn <end>": on turn start
  "on capture|conquest <end>": on takeover
  "when|on [my|your] turn [starts|begins] <end>": on turn start
  "on|at start|beginning of [each|every|your|my] turn <end>": on turn start
  "on|at end of [each|every|your|my] turn <end>": on turn end
  "if {condition} :|then|, {effect}": if {condition}\n  {effect}
  "{effect} each|every|per turn <end>": on turn start\n  {effect}
  "receive|get|collect|earn": gain
  "lose|spend {n}": pay {n}
  "put|spawn|add {n}": place {n}
  "else": otherwise
  "elif|elseif": otherwise if

  # Names
  "ruleset {word} base {rest}": ruleset {word}\n  base {rest}
  "{units} : <end>": rule {units:joined} {units:quoted}
  "give {word} {title}": give {word} {title:joined}
  "new|create|add|define unit": unit
  "rule [number] {n} :|.|-|) {title}": rule {title:joined} {title:quoted}
  "{head=rule|ruleset|unit|action} {name} [-|:] {title}": "{head} {name} {title:quoted}"
  "{head=rule|ruleset|unit|action} {title}": "{head} {title:joined} {title:quoted}"
  "{head=use|base|drop|requires|excludes|overrides|replaces} {title}": "{head} {title:joined}"
  "{head=for|use|drop|requires|excludes|overrides|tags} {first} and": "{head} {first},"
  "for {title}": for {title:quoted}

  # Other words for a kind of line
  "only [for] {nations}": for {nations}
  "[for] {nations} only <end>": for {nations}
  "nation|nations|country|power|player [:]": for
  "applies to": for
  "tech": technology
  "type": kind
  "[kind] [is] {kind=land|sea|air} [unit] <end>": kind {kind}
  "{quantity} [at|on|is|:|=] {n}": "{quantity} {n}"
  "[this] [rule] [is] {flag=optional|technology|advantage} [rule] <end>": "{flag}"
  "kind ground": kind land
  "kind naval|ship|water": kind sea
  "kind plane|aircraft": kind air
  "include|import|uses|using|with": use
  "edition|game|based [on]": base
  "by": author
  "description|comment|notes|text|flavor|flavour": note
  "description|note": about
  "test": example
  "[then|check|assert] {first} is {rest}": expect {first} is {rest}
  "{verb=retreat|submerge|raid|research|repair}": do {verb}
  "{word} {verb=attacks|defends|has|holds} {rest}": given {word} {verb} {rest}

# A correction with all the parts of one of these, in any order, compiles but is not what was meant.
absurd:
  - cost|move|income|cash|value|enter|bought|placed battle round
  - allow move during combat

# Only these are tried on a long line.
text:
  "{head=note|reading|about|author|version|section|example|says|plural|board|may} [:|=|-] {text}":
    "{head} {text:quoted}"
