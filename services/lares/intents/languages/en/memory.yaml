# Orders to the memory, and what people say of themselves. Patterns are as in cast.yaml, whose terms hold here too.
# TEXT is what to keep or look for, OLD what no longer holds, and WHO a person's name.
terms:
  please: "(?:please|just|also|kindly|(?:can|could) you|(?:i|we)(?: want| need|'?d like| would like) you to)"
  lead: (?:(?:<hello>|<please>|oh and|by the way|btw|(?:just )?so you know|fyi|one more thing|alright|right|no|wait)[,.:!]? ){0,5}
  end: (?:[,.]? (?:please|thanks|thank you)|, (?:ok|okay|will you|would you|alright)){0,2}
  household: (?:for (?:everyone|everybody|all of us|us all|the (?:whole )?(?:house|household|family|home)))
  couple: (?:(?:just |only )?(?:for|between) (?:us two|the two of us|both of us|us both|me and my (?:wife|husband|partner)|my (?:wife|husband|partner) and (?:me|i)))
  personal: (?:(?:just|only) for me|for me (?:only|alone)|privately|(?:just )?between you and me)
  scope: (?:<household>|<couple>|<personal>)
  pinned: "(?:always|never(?: ever)?|forever|for good|permanently)"
  lasts: (?:(?:just |only )?for (?:the next |the coming |this )?(?:[\w-]+ ){0,2}?(?:minutes?|hours?|days?|weeks?|fortnight|months?|years?|today))
  how: (?:,? (?:<scope>|<lasts>|always|forever|for good|permanently|for me|for (?:later|next time|the future|future reference)|from now on)){0,3}
  first: <lead>(?:(?:will|would) you )?(?:(?:<scope>|<lasts>|always|from now on|for future reference|please|(?:be|make) sure (?:to|you)),? ){0,3}
  keep: |-
    (?:remember|memori[sz]e|(?:keep|bear) in mind|(?:don'?t|do not|never)(?: ever)? forget|(?:make|take) (?:a )?(?:mental )?note
    |(?:save|store|add|commit) (?:to|in) (?:your )?memory|note down|(?:write|jot) down)
  keep_that: (?:(?:remember|memori[sz]e|(?:don'?t|do not|never) forget|make a note of|note) (?:that|this|it)|(?:keep|bear) (?:that|this|it) in mind)
  # A clause, and not a bare thing: "don't forget the milk" tells nothing.
  states: |-
    (?=(?:i|we|he|she|they)(?:'\w+)? \w|im \w|(?:[\w'-]+ ){1,7}?(?:is|are|was|were|has|have|will|can'?t|isn'?t|doesn'?t|don'?t|go|goes
    |(?:like|love|hate|prefer|live|work|come|take|need|drink|eat|start|finishe|leave|get|use|play|open|close|expire|want|sleep|end)s)\ \w
    |(?:my|our) \w+ \w+s \w+ \w|(?:my|our|the) [\w ]+'s (?:an?|in|on|at|the|called|\d))
  asks: (?:when|where|what|who|how|which|why|whether|if|(?:that|the) (?:time|day|night) (?:when|we|i|you))\b
  forget: <lead>(?:you can )?(?:forget|erase|delete|remove|wipe|clear)
  told: "(?:i|we)(?:'ve| have)?(?: just| ever)? (?:said|told you|mentioned|asked you to remember)"
  me: (?:me|myself)
  wrong: (?:that'?s|that is|you'?re|you are|you got (?:it|that)) (?:wrong|not right|incorrect|not correct|out of date)
  now: (?:now|nowadays|these days)
  i_am: (?:i'?m|i am|we'?re|we are|i(?:'?ve| have) been|i feel|feeling|i get)
  very: |-
    (?: (?:so|really|very|quite|pretty|too|just|still|super|totally|absolutely|completely|extremely|rather|dead|getting|feeling|all
    |incredibly|honestly|a (?:bit|little|little bit)|kind of|kinda|bloody|damn))*

# Each list is tried in order. These come before any command or rule that their text may hold.
unfinished: <first>(?:<keep>|note)<how>(?:,? (?:that|this)<how>)?(?:[,:]? (?:i|my|the|we|our))?<end>
# With words on how to keep it, this is about the last fact: "remember that for everyone".
restate: <first><keep_that><how><end>
remember:
  - "<first>(?:<keep>|note)<how>,? (?:this|the following)<how>[,.:] TEXT<end>"
  - "<first>(?:<keep>|note|know(?<=you to know))<how>[,:]? that,? (?!(?:time|day|night) (?:when|we|i|you)\\b|down\\b|(?:on|to|onto) (?:the|my|our) [\\w -]*list)(?=\\S+ \\S)TEXT(?:[,.] (?:that'?s |that is )?<scope>)?<end>"
  - "<first>(?:(?:make|take) a note|note)<how>(?: of this)?[:,.] (?!to\\b)TEXT<end>"
  - "<first><keep><how>[,:.]? (?!to\\b|me\\b|<asks>)<states>TEXT(?:[,.] <scope>)?<end>"
  - "<lead><states>TEXT(?:[,.;!]|,? so) (?:(?:please|so|and|always|can you|could you) ){0,3}<keep_that><how><end>"
recall:
  - "<lead>(?:tell me |show me |list )?(?:what|everything|all)(?: else| all)?(?: do| can| that)? you (?:remember|(?:know|have) (?=about <me>|on me))(?: ?(?:about|of|on) <me>)?(?: so far)?<end>"
  - "<lead>what (?:have|do) you (?:got |have )?(?:saved|stored|remembered|noted)(?: (?:about|on|for) <me>)?<end>"
  - "<lead>what (?:did|have) i (?:(?:ask|tell|asked|told) you to remember|(?:tell|told) you about <me>)<end>"
  - "<lead>(?:tell me )?what(?: else)?(?: do| can)? you (?:remember|recall) (?:about|of) TEXT<end>"
  - "<lead>(?:tell me )?what(?: else)?(?: do)? you know about (?=(?:my|our|WHO)\\b)TEXT<end>"
  - "<lead>what (?:did|have) (?:i|we) (?:tell you|told you|say|said|ask you to remember) about TEXT<end>"
  - "<lead>(?:(?:do|did|don'?t) )?you (?:still |happen to )?(?:remember|recall)(?: anything about| that)? (?!to\\b|(?:me|that|it|this)\\W*$|what (?:i|you|we) (?:just|were|said\\W*$))TEXT<end>"
  - "<lead>(?:remember|recall) (?=<asks>)TEXT<end>"
forget:
  - "<forget> (?:everything|all|what)(?: that)?(?: you(?: know| remember|'ve got| have))? (?:about|on) <me><end>"
  - "<forget> (?:everything|all)(?: that)? (?:<told>|my memories)<end>"
  - "<forget> (?:what|everything|all|anything)(?: that)? (?:<told>|you (?:know|remember)) about TEXT<end>"
  - "<lead>(?:you can )?(?:forget|stop remembering)(?: the fact)?(?: that|(?= i\\b))(?: i (?:said|told you)(?: that)?(?= \\S+ \\S))? (?:<states>|(?=(?:the|my|our|there|WHO)\\b.* \\S+ ))TEXT<end>"
  - "<forget> the (?:memory|fact) (?:that|about|of) TEXT<end>"
  - "<forget> TEXT from (?:your )?memory<end>"
# These count only when the sentence is no command: "forget my alarm" deletes an alarm.
forget_else:
  - "<lead>(?:you can )?forget (?:(?:(?:all|everything) )?about |(?=my |our |the |where |WHO))(?!(?:it|that|this|them|me|you)\\W*$)(?!.*(?:[,;]| and | then ))TEXT<end>"
correct:
  - "<lead>(?:actually|correction|sorry|<wrong>)[,.:]? (?=my |our )<states>TEXT,?(?: and)?(?<! is)(?<! are) not OLD<end>"
  - "<lead>correction[,.:]? <states>TEXT<end>"
# These may not be meant for the memory at all.
forget_that:
  - "<lead>(?:you can )?forget (?:(?:about )?that(?: last (?:one|thing|bit))?|what <told>|i (?:said|told you) that|the last thing(?: <told>)?)<end>"
correct_that:
  - "<lead>(?:<wrong>|no|nope|actually|sorry)[,.:]? (?!it'?s not |it is not )(?:it'?s|it is|it was|they'?re|they are|it should be) (?:actually )?TEXT(?:,? not OLD)?<end>"
  - "<lead><wrong>[,.:] <states>TEXT(?:,? not OLD)?<end>"
maybe_correct:
  - "<lead>(?!.*\\b(?:want|need|said|meant?)\\b)<states>TEXT(?:,|(?<= now)|(?<= days)) (?:and )?(?:not|instead of|rather than) OLD<end>"
  - "<lead>(?=[\\w' -]+ <now>,? (?:not|instead))TEXT,? (?:not|instead of) OLD<end>"
  - "<lead>(?P<text>(?:i|we|my \\w+|WHO)(?:'m|'re| am| are| is)? no longer OLD)<end>"
  - "<lead>(?P<text>(?:i|we|my \\w+|WHO)(?: don'?t| do not| doesn'?t|'?m not| am not| isn'?t) OLD any ?more)<end>"
  - "<lead>(?P<text>(?:i|we)(?:'ve| have)? (?:stopped|quit|gave up|given up) (?=\\w+ing\\b)OLD)<end>"
  - "<lead>(?:actually,? |no, )(?=(?:my|our|the) [\\w' -]+? (?:is|are) |<states>)TEXT<end>"
  - "<lead>(?=(?:my|our|the) [\\w' -]+? (?:is|are) (?:(?:now|actually) |.* now$))TEXT<end>"
  - "<lead>(?=.* (?:<now>|instead)$|(?:i|we) (?:now|actually) )<states>TEXT<end>"
change:
  - "<lead>(?:change|update|correct) (?=my |our )OLD to TEXT<end>"
changed: "{old} is {text}"
maybe_recall:
  - "<lead>(?:what do you know|(?:do you know|tell me) (?:anything|something)) about TEXT<end>"
  - "<lead>(?:do you know|tell me|remind me(?: of)?|i forg[eo]t|i (?:can'?t|don'?t) remember) (?=<asks>|my |our )TEXT<end>"
# With one of these an unparsed sentence is a question, unless it is about the persona.
question: ^<lead>(?:what|where|when|who|whose|which|how|am i|(?:do|did|have) (?:i|we)|does|is|are)(?:'?s)?\b
of_the_persona: \b(?:you|your|yourself)\b

own: \b(?:i|im|ive|me|my|mine|myself)\b
# With this, a question mark makes no question of an order.
requested: \b(?:(?:can|could|will|would) you|(?:ok|okay|alright)\W*$)
# "She said, remember that".
hearsay: \b(?:said|says|told (?:me|us|him|her)|asked|wrote|goes|like)$
scopes: {household: <household>, couple: <couple>, personal: <personal>}
pinned: <pinned>
lasts: <lasts>
seconds:
  "minutes?": 60
  "hours?": 3600
  "(?:to)?days?": 86400
  "weeks?": 604800
  "fortnight": 1209600
  "months?": 2678400
  "years?": 31622400
# Counts that are no numerals.
counts: {a: "1", an: "1", couple: "2"}
vague: few|several|some|many|half

claims:
  - "(?:it'?s|it is|this is|i'?m|i am|my name is|my name'?s)(?: me,?)? WHO(?: here| speaking| again| talking)?"
  - WHO (?:here|speaking)
claim_joint: and

# A mood counts only at the start of a clause, so neither "if I'm tired" nor "he thinks I'm tired" does.
clause: <hello>|but|honestly|man|god|wow|ugh|today
clause_joint: and|but|because|cause|since
moods:
  frustrated: |-
    <i_am><very> (?:frustrated|annoyed|irritated|angry|furious|fed up|pissed off|(?:sick and tired|sick|tired) of)
    |(?:this is|that'?s|that is|it'?s|it is|how|so)<very> (?:frustrating|annoying|infuriating)|(?:this is|it'?s|you'?re) driving me (?:crazy|mad|nuts)
  stressed: <i_am><very> (?:stressed|overwhelmed|anxious|worried|nervous|swamped|panicking|freaking out|under (?:a lot of )?(?:pressure|stress))
  tired: <i_am><very> (?:tired|exhausted|sleepy|knackered|shattered|worn out|drained|wiped out)|so tired|i can barely (?:stay awake|keep my eyes open)
  happy: <i_am><very> (?:happy(?! to\b| with\b)|delighted|thrilled|excited|overjoyed|great|wonderful|fantastic|in a (?:good|great) mood)
