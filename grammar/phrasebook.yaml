# What newcomers write, and how the language says it. None of this is part of the language: it only
# proposes corrections to a faulty line, and the compiler shows one only after trying it.
#
# In a pattern, `a|b` is either word and `[a|b]` may be left out. `{n}` and `{m}` are numbers,
# `{quantity}` is a quantity of the game, `{word}` one word, `{name}` one that is no part of a title,
# `{units}` a few words, and `{verb=a|b}` either word. Any other slot holds as much as it takes. A
# pattern begins where the line does, or anywhere after `...`. What it leaves over is kept, unless it
# has `<end>`. In a correction, `:quoted` puts quotes around a slot and `:joined` puts hyphens in it.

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
  range: move
  speed: move
  hit points: hits
  hp: hits
  att: attack
  atk: attack
  def: defense

# These are all made at once, wherever they fit.
words:
  the|a|an|now|please|should|ipc|ipcs|$: ""
  instead of {n}: ""
  "[{n}] ->|=>|→": to
  "( when {condition} )": when {condition}
  half: 50%
  "{n} space|spaces|point|points": "{n}"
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

  # Figures
  "set|change|make {units} ['s|'] {quantity} [to|=|at] {n}": set {quantity} of {units} to {n}
  "{units} ['s|'|.|:|can|have|has] {quantity} [at|on|of|with|to|is|=|:] {n}":
    set {quantity} of {units} to {n}
  "{units} have|has|take|takes|: {n} {quantity}": set {quantity} of {units} to {n}
  "{units} : {quantity} {n} , {rest}": set {quantity} of {units} to {n}\n{units} {rest}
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
  "set {quantity} of {units} to {n} for {word}": set {quantity} of {word} {units} to {n}
  "set {first} and|, {quantity} of {rest}": set {first} of {rest}\nset {quantity} of {rest}
  "{first} and|,|; {verb=set|add|subtract|multiply|limit} {rest}": '{first}\n{verb} {rest}'
  "{quantity} {n} ,|; {rest}": '{quantity} {n}\n{rest}'

  # Support and permissions
  "[each|every] {units} support|supports {rest}": each {units} supports {rest}
  "each {units} supports {n} {word} <end>": "each {units} supports {n} {word}: add 1 to attack"
  "each {units} supports {word} <end>": "each {units} supports 1 {word}: add 1 to attack"
  "... : + {n} {quantity}": ": add {n} to {quantity}"
  "no|ban|remove {units} <end>": forbid {units} to be bought
  "{word} cannot buy|build|purchase {units}": forbid {word} {units} to be bought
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
  "... in|on|during|when round {n}": when battle round is {n}
  "... from round {n} [on|onward|onwards]": when game round is at least {n}
  "... {n} in|on {rest}": "{n} when in {rest}"
  "... when {state=attacking|defending} [in] {units} <end>": when {state} and in {units}
  "... when {first} is {n} or {m}": when {first} is {n} or {first} is {m}
  "... after round {n}": when battle round is more than {n}
  "... it|they is|are {state=attacking|defending}": "{state}"
  "... in|on|during first round [of] [combat|battle]": when battle round is 1
  "... there is|are enemy {units}": count of enemy {units} is at least 1
  "... when {first} , {second}": when {first} and {second}
  "... [to] be|equal": is
  "... when space|territory is [in]": when in

  # Effects
  "at start|beginning of [each|every|your|my] turn [,|:] {effect}": on turn start\n  {effect}
  "at end of [each|every|your|my] turn [,|:] {effect}": on turn end\n  {effect}
  "each|every turn [,|:] {effect}": on turn start\n  {effect}
  "{word} gets|gains|receives {n} [extra|more] each|every|per turn":
    for {word}\non turn start\n  gain {n}
  "{word} starts|begins with {n} extra|more": for {word}\non setup\n  gain {n}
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
  "{word} {verb=attacks|defends|has|holds} {rest}": given {word} {verb} {rest}

# Only these are tried on a long line.
text:
  "{head=note|reading|about|author|version|section|example|says|plural|board|may} [:|=|-] {text}":
    "{head} {text:quoted}"
