# Talk to and about the personas. Regular expressions over lower case with no accents; line breaks are ignored.
# <name> stands for a term, and WHO for a persona's name or alias.
terms:
  hello: (?:hey|hi|hello|hiya|ok|okay|oh|yo|so|well|um|uh|now|and|actually|listen|excuse me|sorry|good (?:morning|afternoon|evening))
  asking: |-
    (?:please|just|(?:can|could|may|would|will) (?:you|i|we)|(?:i|we)(?: want| need|'?d like| would like|'?d rather|'?d love)(?: to)?
    |i wanna|let me|lemme|let'?s)
  polite: (?:please|thanks|thank you|now|again|instead|for me|for a (?:moment|minute|second|bit|while)|from now on|a (?:bit|little))
  humour: (?:humou?r|sense of humou?r|jokes)
  honesty: (?:honesty|bluntness)
  directness: directness
  mine: (?:(?:your|the) )?
  setting: (?:\ (?:setting|level|dial))?
  softly: (?:a (?:bit|little|little bit|lot) |much )?

# What may come before a request, and after it.
before: <hello>|<asking>
after: <polite>
# Between a handoff and what the new persona should answer.
joint: 'and ask (?:him|her|them)(?: to)?|and then|and|(?=about\b)'
handoffs:
  - "(?:pass|put|hand|transfer|switch|connect|send|take)(?: me| us)?(?: over| through| back| on)? (?:to|with) WHO"
  - "(?:talk|speak|chat|have a word)(?: to| with) WHO"
  - "(?:get|give|fetch|bring|call|summon)(?: me| us)?(?: back| in)? WHO(?: back| in| on the line| here)?"
  - "put WHO on(?: the line)?"
  - "(?:go|change|swap)(?: back| over)? to WHO"
  - "(?:is|you there,?) WHO(?: there| around| available)"
  - "(?:have|i want|i need) WHO(?: back)?"
# What follows is an order, or else a question.
relayed_order: (?:ask|tell) WHO to
relayed_question: ask WHO
# With no pause after it, a name is an address only before a command or one of these.
after_a_name: |-
  what|whats|who|when|where|why|how|which|tell|give|say|sing|explain|describe|recommend|suggest|help|please|i|im|ive|my|any|lets|remember|forget
  |(?:can|could|would|will|do|did|are|have|were) (?:you|i|we)|should (?:i|we)|is (?:it|there)|you
# With no pause before it, a name is an address only after one of these.
before_a_name: thanks|thank you|cheers|please|bye|goodbye|good ?night|how are you|are you there|what do you think
articles: the|my|our

dials: {humour: <humour>, honesty: <honesty>, directness: <directness>}
set:
  - "(?:(?:set|put|turn|change|make|bring|raise|lower|dial) )?(?:(?:up|down) )?<mine>DIAL<setting>(?: up| down)?(?: to| at)? AMOUNT"
up:
  - "(?:turn|dial|bring) (?:up <mine>DIAL<setting>|<mine>DIAL<setting> up)(?: by AMOUNT)?"
  - "(?:raise|increase|more) <mine>DIAL<setting>(?: by AMOUNT)?"
down:
  - "(?:turn|dial|bring|tone) (?:down <mine>DIAL<setting>|<mine>DIAL<setting> down)(?: by AMOUNT)?"
  - "(?:lower|reduce|decrease|less|fewer) <mine>DIAL<setting>(?: by AMOUNT)?"
read:
  - "what(?:'?s| is) your DIAL(?: setting| level| dial| set to| at)"
  - what(?:'?s| is) the DIAL (?:setting|level|dial|set to)
more:
  humour: be <softly>(?:funnier|more funny|more playful|less serious)
  honesty: be <softly>(?:blunter|more blunt|more honest|more frank)
  directness: be <softly>more direct
less:
  humour: be <softly>(?:less funny|more serious)
  honesty: be <softly>(?:less blunt|gentler|more gentle|more tactful)
  directness: be <softly>less direct
variants:
  verbose: (?:(?:switch|go) (?:to|into) |use )?verbose mode|be <softly>more (?:verbose|talkative|detailed)|be verbose|give (?:me )?longer answers
  standard: |-
    (?:(?:switch|go)(?: back)? to |back to |use )standard mode|standard mode|be <softly>(?:brief|briefer|less verbose|less talkative)
    |keep it (?:short|brief)|give (?:me )?shorter answers
who: who are you|who(?:'?s| is) (?:this|speaking|talking)|who am i (?:talking|speaking) (?:to|with)|what(?:'?s| is) your name
cast: |-
  who else (?:is there|can i (?:talk|speak) (?:to|with))|who can i (?:talk|speak) (?:to|with)|list (?:the|your|all) personas
  |(?:what|which) personas (?:are there|do you have)
# Answered in stock words only where there is no LLM. A bare "help" may be a cry for it, so it is not here.
small_talk:
  hello: "(?:hello|hi|hiya|good (?:morning|afternoon|evening))(?: there)?"
  help: "what (?:else )?(?:can|do) you do|what can i (?:say|ask)(?: you| to you)?|how (?:do you|does this) work"
  thanks: "(?:thanks|thank you|cheers)(?: a lot| very much| so much)?"

# Words of four letters or more that say nothing of what a sentence is about.
common: about actually after again also always another anything because been before being best better could does doing done dont
  else even ever every feel find from give going good have hello help here just know like little long look make many maybe
  mean more most much need never nice only other over please really right should some something sorry still such sure take
  talk tell than thank thanks that thats their them then there these they thing things think this those time today tomorrow
  tonight very want well were what whats when where which while will with would yeah your youre
