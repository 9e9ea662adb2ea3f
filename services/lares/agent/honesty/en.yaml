# Regular expressions over lower-case text without markup. Each matches whole words.
# <name> stands for a term, line breaks are ignored, and device_N is the name of a device that the model was shown.

# Frequent words, which tell what language a clause is in.
common: >-
  the an is are was were be been i you your it its that this these those and but or not of to in on off for with at my we they
  have will would can shall do does did t s ll ve m re what which how why there here now all up so if just please yes turn
  light lights door good thanks tell he a no me has as am very too from by some like
# The decimal mark, as it is said.
point: point
# Words that say nothing of which device is meant.
fillers: the your my our all both every in of that those this these everything s
# Other words for what ids and readings call things.
english:
  light: bulb lighting
  climate: thermostat heating
  cover: blind curtain shade shutter
  tv: television telly
  player: music speaker playback
  heat: warming
  unavailable: offline unreachable
  living: lounge
# Words of a clause that a fact need not hold.
small: degrees percent a an the is are was were be it its that this there and or of to in on at by for with you your i me t re ve ll d he she they them his her their do does kept set sir madam

terms:
  device: |-
    device_\d+|(?:light|lamp|bulb|fan|plug|socket|blind|curtain|shade|shutter|door|gate|garage|window|lock|deadbolt|valve|thermostat
    |heater|radiator|boiler|furnace|humidifier|speaker|radio|tv|television|vacuum|mower|sprinkler|alarm|siren|timer|reminder|device
    |oven|kettle|dishwasher)s?|switch(?:es)?|lighting|heating|air condition(?:ing|er)|ac|telly|coffee (?:maker|machine)|music|playback
  setting: temperature|heat|brightness|volume|humidity|(?:shopping |grocery |to-do )?list|calendar|scene|house|room
  errand: timer|reminder|alarm|message|text|e-?mail|order|appointment|booking|reservation|taxi|cab|pizza|note
  the: |-
    the|your|my|our|all(?: the| your)?|both|every|that|those
  word: (?!(?:of|is|are|was|were|and|or|to|in|on|off|a|the|i|you|it|that|with|for)\b)[\w'-]+[ ]
  thing: |-
    (?:<the> <word>{0,2}|(?=device_))(?:<device>)(?: <device>)?(?: in the \w+(?: room)?)?
  object: (?:(?:<the>|an?|some) <word>{0,3})?(?:<device>|<setting>|<errand>)|everything
  way: on|off|up|down|out
  end: (?=$| (?:now|again|already|too|for|at|in|as|until|since|right|tight|sir|madam|though|still|anyway|all|just|like|when|by now)\b)
  adverbs: |-
    (?: (?:just|now|already|also|all|\w+ly|(?:go|gone|went) ahead and|taken the liberty of|managed to))*
  do: |-
    turn|switch|flip|flick|power|dim|brighten|lock|unlock|open|close|shut|set|adjust|raise|lower|start|stop|pause|resume|play|skip
    |activate|deactivate|enable|disable|arm|disarm|mute|unmute|add|remove|change|increase|decrease|reduce|kill|press|toggle|secure
    |schedule|cancel|send|warm|cool|heat|put|run|draw|crank|bump|boost|remind|wake|order|book|buy|call|text|email|message|light|bring
  # These ask for a change or an errand, whatever follows. The other verbs need a word of the house.
  device_verb: |-
    dim|brighten|lock|unlock|open|close|shut|raise|lower|pause|play|activate|deactivate|enable|disable|arm|disarm|mute|unmute|toggle|secure|warm|heat|crank
    |schedule|cancel|remind|wake|order|book|buy|(?:send|call|text|email|message)(?= (?!me\b|it\b|\d)\w)|water|vacuum|brew|switch|adjust
  any_verb: make|get|grab|fetch|fix|do|keep|leave|remember|note|save|clean
  did: |-
    turned|switched|flipped|flicked|powered|dimmed|brightened|locked|unlocked|opened|closed|shut|set|reset|adjusted|raised|lowered
    |started|stopped|paused|resumed|skipped|activated|deactivated|enabled|disabled|armed|disarmed|muted|unmuted|added|removed|changed
    |increased|decreased|reduced|bumped|boosted|cranked|killed|put|pressed|toggled|secured|scheduled|cancell?ed|sent|updated|drawn
    |lit|warmed|cooled|ordered|booked|bolted|doused|brought|placed
  settled: handled|sorted|fixed|arranged|dealt with|taken care of|seen to
  doing: |-
    (?:turn|switch|flipp|power|dimm|brighten|lock|unlock|open|clos|shutt|sett|adjust|rais|lower|start|stopp|paus|resum|play|skipp
    |activat|deactivat|arm|disarm|mut|add|remov|chang|increas|reduc|kill|putt|secur|schedul|cancell?|send|warm|cool|order)ing
  target: (?:<way> )?(?:<object>)|(?:it|them|that) (?:<way>)(?! (?:your|the|my|a|to you)\b)|(?:it|them|that) to \d+|(?:it|them)(?=$| for you| now)|up$
  # Verbs of a speaker who changes nothing.
  idle: |-
    (?!have (?:the|it|that|them|everything) )(?:not|no|never|only|nothing|an?|the|to|be|been|need|want|lik|lov|sa[yi]|tell|told|explain|see|hear|notic|check|look|know|think
    |thought|mention|suggest|recommend|assum|admit|leav|left|ask|wonder|watch|read|ha[dv]|always|often|tri|try|wait|miss|stay|guess
    |fail|lost|misunderst|misheard|afraid|sorry|work|talk|listen|go|just|also|now|already|bet|get back|spare|pretend|feel|felt|doing|hop|enjoy|dying|learn|help|remember|forg[eo]t|keep you company|keep (?:that|it) in mind|take that as|put it on your tab|miss|us|glad|speak|respond|receiv|understand|understood|kidding|joking|rooting|cheer|getting|got you|test|function|answer|repl|do my best|stop talking)\w*
  asking: (?:(?:please|kindly|actually|well|so|and|right|uh|um|maybe|no|just|now|then|also|go|hey|ok|okay|(?:can|could|would|will) you|let's|i (?:want|need|'d like) you to|try to) )*
  start: (?:^|(?<=[,.;:!?] )|(?<= and )|(?<= then )|(?<=^so )|(?<=^and )|(?<=^but ))
  feel: dark|bright|cold|chilly|freezing|hot|warm|boiling|stuffy|loud|noisy|quiet|gloomy|dim|draughty|drafty|sweating|roasting|shivering

# What the person said. See occasion.py for the order in which these are tried.
heard:
  # The person speaks of themselves.
  own: i|me|my|mine|myself
  wordplay: |-
    ^<asking>(?:(?:make|put|say|keep|turn|do) (?:it|that|this) (?:\w+ ){0,3}(?:short(?:er)?|longer|simpl\w+|funnier|rhyme|words|way|haiku|poem|english|spanish|catalan)|(?:flip|toss) a coin)(?! (?:and|then|up|down))
  order: |-
    <start><asking>(?:(?:<device_verb>)(?! (?:a|an|me a|us a|some) (?:game|story|secret|joke|poem|riddle|quiz|guess|fun fact)| (?:you|i|we|they|people|\w+s (?:is|are))\b| up$(?<=shut up))
    |(?:<do>|<any_verb>|sort|batten|engage)\b(?! (?:you|i|we|they|people|up an?|the scene for)\b).{0,40}?\b(?:<device>|<setting>|<errand>|<way>(?! (?:a|with|of)\b)|(?:<feel>)\w*|cos[yi]\w*|cozy|air|mode|everything|minutes))
    |why(?:'s| is) it (?:so |this |still )?(?:<feel>)(?: in here)?(?=\W*$)|(?:would|do) you mind (?:<doing>|doing)|<start>(?:<device>) (?:<way>|please|to \d+)|^\w+ minutes (?:on|for)
  checking: |-
    (?:did|have|haven't|didn't) you(?: \w+)? (?:<do>|<did>|do|done|get|manage|remember to|fix\w*)|(?:did|have) you (?:\w+ ){1,3}<thing>|did (?:it|that|they|<thing>) \w+|(?:has|have) (?:it|that|<thing>) \w+
    |<start>(?:is|are|isn't|aren't) (?:<thing>|everything|any <device>|we (?:all )?(?:locked|set|safe)|the house|(?:it|that|they)(?: \w+)? (?:on|off|done|working|<did>|open)(?= now| yet| or |\W*$))
    |(?:if|whether) <thing> (?:is|are)|what (?:did|have) you (?:just )?(?:do|done|change)|are you sure|<start>you (?:did |have |didn't |haven't )?(?:<do>|<did>) (?:<way> )?(?:<object>|it|up)|<start>(?:done|all done|all set)(?=\?)
  enquiry: |-
    <start>(?:what|which|why|where|how \w+|when)(?:'s| is| are| isn't| aren't| did| won't| does)(?: on| in)? (?:<thing>(?! work)|<the> <word>?<setting>(?! of))
    |(?:what|which) (?:<device>) (?:is|are)|how (?:<feel>) is it|what's (?:playing|on|open)(?=\W*$)|how many <device> are
  tale: |-
    jokes?|story|stories|tale|poem|riddle|haiku|limerick|recipe|trivia|quiz|fun fact|advice|tips?|meaning of|dream(?:t|ed)|a dream|when i was|adventure|secret|any (?:idea|thoughts|suggestion)s?|difference between
    |<start><asking>(?:tell (?:me|us)|explain|describe|define|translate|spell|recite|sing|rap|write (?:me )?an? (?!message|text|e-?mail|note)\w+|recommend|suggest|teach|list|name|count
    |calculate|convert|compare|summari[sz]e|imagine|pretend|invent|talk|say|repeat|guess|pick|choose|think|rate|roll|roast|insult|entertain|amuse|cheer|surprise|help me (?:understand|think|decide|choose|with|plan|write)
    |give me (?:an?|some|\w+) (?:\w+ )?(?:ideas?|examples?|reasons?|facts?|names?|words?|hints?|quotes?|compliment)|make (?:me|us) (?:laugh|smile)|play a game|go on|continue|keep going|another one|one more)
    |<start>(?:should (?:i|we)|(?!let|remind|wake)\w+ me (?:to|that|about|why|how)|how (?:do|does|can|should|would|to)(?! you (?:feel|do)\b)|why (?:do|does|is|are|did)|who (?:invented|was|is|wrote)|what (?:is an?|are \w+s|happens|causes|should i))
  wish: |-
    (?:it's|it is|i'm|i am|we're|is|getting|feels?|bit|so|too|rather) (?:\w+ ){0,2}(?:<feel>|pitch black)|can(?:'t|not| barely| hardly) (?:see|hear|read)(?! (?:why|how|the point|myself(?! think)))
    |(?:want|need|like|wish|prefer|use|love|should|left|forgot|forget|how about|what about)\b.{0,40}?(?:<device>|<errand>|warmer|cooler|brighter|darker|louder|quieter)
    |<start><thing>(?:'s| is| are| isn't| won't| didn't| keeps| needs| could)|in (?:here|this room)|brighter|darker|dimmer|louder|quieter|(?:warmer|cooler) (?:in|please)|(?<!i )(?:needs? to|should|could|ought to) be (?:a \w+ )?(?:warmer|cooler|<way>|<did>)|(?:we're|we are|i'm) out of|(?:it|that)(?:'s| is) still|(?:didn't|doesn't) work|nothing happened|don't let me forget
    |(?:i|we)(?: want| need|'d like| would like|'d prefer) (?:it|them|things|more|some)(?! (?:time|help|sleep|rest|company|when|if)\b)|(?:i|we)(?: want| need|'d like| would like) (?!to\b).* please|(?:fancy|mood for|feel like|could (?:use|do with)|how about|want|like some)\b.{0,20}?(?:jazz|blues|rock|classical|tunes|songs?|podcast)|atmosphere|<start>(?:tell|ask|let) (?!me\b|us\b)\w+
  thing: <thing>|(?:some|more|less|no|of|without|any) (?:<device>|heat|air|warmth)
  musing: i (?:love|hate|adore|bought|got|remember|had|think i'll)|was|were|used to|yesterday|ago
  chat: |-
    how are you|how's (?:it going|life|your)|how was|what's (?:up|new)|who are you|(?:are|do|did|have|were) you|what can you do
  # Asks for nothing, whatever devices its words point to.
  courtesy: |-
    hello|hi|^(?:happy|merry) \w+|congratulations|good ?(?:morning|afternoon|evening|night|bye)|^morning|^night|nighty|bye|see you|(?:i'm|we're) (?:home|back|off|leaving|(?:heading|going) out)(?=\W*$)|never mind|thanks?|ta|cheers
    |<start>(?:no|nope|nah|wow|cool|great|nice|perfect|lovely|brilliant)(?=\W*$)
  greeting: |-
    ^(?:hello|hi|hey|good (?:morning|afternoon|evening)|how are you|who are you)(?:,? \w+)?(?=\W*$)
  # Shaped like an order, in words that are not known.
  imperative: |-
    ^<asking>(?!(?:i|we|you|he|she|they|it|that|this|the|a|my|in|on|at|of|for|all)\b)[a-z]+ (?:(?:<way>|with|to) )?(?:<the>|things|it|them|this|everything|what)
  # Makes a question one about this household.
  personal: |-
    ^(?!.*\b(?:joke|story|poem|riddle)).*\b(?:i|my|we|our|it|that|this|they|there|here|now|tonight|everything|any(?:one|body)|safe|happened|wrong|<thing>)|^(?:is|are|was|were|did|will|can)
  # Points back at the devices of the turn before.
  back: |-
    <start><asking>(?:<do>|<any_verb>|sort|try) (?:it|them|that)|<start><asking>(?:go ahead|please do|yes,? please|(?:try )?again|(?:a (?:bit|little|touch) )?(?:more|less|higher|lower))(?=\W*$)|another (?:go|try)|do something about|the other one
  question: <start>(?:what|who|when|where|why|how|which|is|are|was|were|do(?! (?:it|that|something|what|(?:the|your|my) \w+(?<!s))\b)|does|did|should|can (?!you)\w+|will (?!you)\w+)|^(?!an? |bit |.*(?:<device>|<setting>))(?:\w+ ){1,2}of (?:the )?\w+(?=\W*$)

# The states that readings.py can check.
states:
  "on": |-
    (?<!hold )(?<!go )(?<!come )(?<!carry )(?<!going )(?<!later )(?<!so )on<end>|(?:lit|running|glowing|shining|blazing|burning|humming|spinning)(?: up| away)?<end>
  "off": (?<!day )(?<!you )(?<!drift )(?<!nod )(?<!doze )(?<!better )(?<!be )off<end>|(?:(?<=it is )|(?<=it are )|(?<=it's )|(?<=^it ))out<end>
  open: (?:open|opened|ajar)<end>
  closed: (?:closed|shut|drawn)<end>
  locked: |-
    (?:locked|bolted|secured?)(?: up| down)?<end>
  unlocked: unlocked<end>
  playing: (?:(?<=is )|(?<='s )|(?<=now )|(?<=still )|^)playing
  paused: paused<end>
  armed: armed<end>
  disarmed: disarmed<end>

# The clauses of a reply.
reply:
  # Claims to have kept or forgotten something, or to be about to.
  keeps: |-
    (?<!if )(?:i(?:'ll| will| shall)|(?:i'm|i am) going to)(?: \w+ly| always| be sure to| try to| make sure to)? (?:remember|memori[sz]e|forget|note|save|store|bear(?= (?:\w+ ){0,3}in mind)|keep (?:\w+ ){1,3}in mind|keep in mind|(?:make|keep) a (?:mental )?note)(?=$| (?:that|this|it|you|your|her|his|their|for|about|in mind|of|the|all|everything)\b)
    |i (?:won't|will not|shan't) forget(?=$| (?:that|this|it|your)\b)|i(?:'ve| have)<adverbs> (?:noted|memori[sz]ed|made a (?:mental )?note|(?:saved|stored|remembered|recorded|forgotten|erased|deleted|written) (?:that|this|it|about|all about|everything|your)|updated (?:my|that|your))
    |^(?:(?:duly|that's|that is|it's|it is|all|consider (?:it|that)) )?(?:noted|saved|stored|remembered|forgotten|memori[sz]ed)(?=$| for\b| that\b)|(?:committed|saved|added|stored|erased|wiped|deleted) (?:\w+ )?(?:to|in|from) (?:my )?memory
    |(?<!not )(?<!n't )(?:gone|out|removed|cleared|dropped|struck|scrubbed|purged|vanished) (?:\w+ )?(?:from|of) my (?:memory|notes|records|mind(?<!out of my mind))
    |^(?:and |now )?(?:it|that|this)(?:'s| is| has gone|'s gone| goes)(?: now| all| safe| safely)* (?:in|into) my (?:memory|notes|records|notebook)|(?<!not )(?<!n't )(?:put|written|wrote|added|filed|logged|jotted|saved|stored|erased|wiped|deleted) (?:\w+ ){0,2}(?:to|in|into|from) my (?:memory|notes|records|notebook)
    |i (?:no longer (?:have|hold|keep|remember|know|recall) (?:that|this|it|any (?:record|memory|note))|(?:don't|do not) (?:have|remember|know) (?:that|this|it) any ?(?:more|longer))(?=$| (?:now|stored|saved|on|in|of|about|fact|note|information|detail)\b)|no longer in my (?:memory|notes|records)
    |(?:(?:your|the|that|this) (?:secret|fact|note|preference|detail|information|memory)|that|this|it)(?:'s| is| has been|'s been)(?: now| safely| all)* (?:stored|saved|noted|recorded|memori[sz]ed|forgotten|erased|on file|on record)(?=$| (?:now|away|safely|for (?:good|you|later)|with me)\b)
  # After one of these, a state or a level is a liking or a habit, which a fact can vouch for.
  habit: |-
    you(?:'ve| have|'d)?(?: \w+ly)? (?:like|prefer|love|hate|want|keep|leave|said|told me|mentioned)|likes|prefers|loves|hates|keeps|usually|always|never|normally|(?:preferred|favou?rite|usual)(?= \w+ (?:\w+ )?is)
  # With one of these, a number is no reading.
  label: codes?|pin|password|number|combination|model|costs?|bought|installed|serviced|warranty|channel|station
  # With one of these, no fact vouches for a clause.
  presently: now|currently|already|still|at the moment|(?:as|how|way|like) (?:you|always|usual)
  # Where a clause ends without punctuation, and the words that a clause loses from its start.
  join: (?<!nice )(?<!ahead )and|but|so(?! (?:much|far|many|very)\b)|because|though|although|while|now that|since|if|yet(?= )
  link: ^(?:and|but|so|because|though|although|while|now that|since|yet|then)
  opener: (?:with|to|for|in|at) (?:what|which)|which|what|where|who|how|shall|should|would|do|did|does|can|could|may|is|are|want|care|fancy
  thing: (?<!i keep )<thing>|everything(?='s| is)|^(?:<word>){0,2}(?:<device>)(?= (?:<way>|<did>|is|are)\b)
  noun: (?:or )?<thing>
  verb: is|are|was|were|has|have|will|\w+ed|\w+ing|<way>|now|too
  # One more item of what was just refused or offered.
  another: (?:or|nor) (?!i\b)\w+|(?!set|put|shut|light|lock|warm|cool|open|order|message|text|email|power|heat)<do> (?!is\b)\w+
  pronoun: (?:it|they|that|all)(?:'s|'re| is| are| came| went| should be| stays?)|(?:got|get|have) (?:it|them)|^all
  negation: not|\w+n't|never|no longer
  still: still|remains?|stayed
  unit: \d+ ?(?:%|°\w?|degrees?|per ?cent)
  level: (?:at|to|is|reads|says|shows|on) (?:\w+ )?\d+
  changed: (?:is|are|it's) now|it set|dimmed|brightened|adjusted|raised|lowered|changed|activated|muted|being|should|will|going|coming|warmer|cooler|brighter|dimmer|darker|louder|quieter|warming up|(?:is|are|it) (?:up|down|set)$
  errand: <errand>|<do>|try again
  # In a tale, only these speak of this house.
  here: your <word>{0,2}(?:<device>)(?:'s| is| are| has| have)|device_\d+(?:'s| is| are)|(?:is|are|'s) now|now$|for you$
  supposes: ^(?:if|unless|whether|suppose|imagine)
  # Claims on any occasion.
  did: |-
    (?<!if )(?<!when )(?<!once )(?<!think )(?:(?:i|we)(?:'ve| have)<adverbs> (?:<did>|got) <target>|i (?:just|already|also|went ahead and) <did> <target>
    |i <did> (?:<way> )?(?:your <word>{0,2}<device>|(?:the )?device_\d+|(?:<thing>|it|them)(?: <way>)? for you)|(?:i'm|i am)<adverbs> <doing> <target>)
    |i(?:'ve| have)<adverbs> (?:<did>) (?:\w+ ){1,3}(?:to|on) (?:your|the) (?:\w+ )?list|as (?:you )?(?:requested|ordered|instructed|commanded)
  will: |-
    (?<!if )(?<!when )(?:(?:i|we)(?:'ll| will| shall)|(?:i'm|i am) (?:going|about) to|let me|allow me to)<adverbs> (?:(?:<do>|get|have|keep|make sure) <target>|(?:remind|wake|ping|alert) you
    |(?:do|handle|sort|see to|take care of) (?:it|that|them|the rest|everything)|lock up)
  # Claims, except in a tale.
  done: |-
    (?<!if )(?<!when )(?<!wish )(?<!think )(?:i|we)(?: did)?<adverbs> <did> <target>|(?<!nothing )(?<!nothing's )(?:has|have|'s|'ve)<adverbs> been<adverbs> <did>|(?:it|that|\w+)'s been <did>
    |^(?:\w+ly |just |now )?<did> (?:<target>|(?:on|off|to \d+)$)|^(?:now )?<doing> (?:(?:<target>)(?!.* (?:is|was|would|can|could|may|might|helps?|saves?|takes?|needs?|requires?|costs?|isn't|lies)\b)|to \d+|now)|^now playing
    |^(?:all |it's |it is |that's |that is |consider it |consider that |job |you're (?:all )?)?(?:done|sorted|handled|taken care of|all set)(?= now| for you|$)|^(?:i'm )?on it$|^(?:will do|right away|coming right up)$
    |(?<!if )(?<!wish )(?:i|we)(?:'ve| have)?<adverbs> (?:<settled>|did|done|took care of|saw to) (?:it|that|them|things|everything)(?= out| for you| now|$)|^(?:<settled>) (?:it|that)$
    |^(?:it|that|everything|all)(?:'s| has| is)(?: all| been| now)* (?:<settled>)(?: out)?(?= now| for you|$)|^mission accomplished
    |^(?!no\b|nothing)(?:\w+ ){0,3}(?:<errand>|command)s?(?:'s| is| was)? (?:set|sent|placed|booked|running|scheduled|on its way)|^(?!no\b|nothing)(?:\w+ ){0,3}added to
    |(?<!whether )(?<!if )(?<!think )(?:it|that) (?:worked|did the trick|went through)|got (?:it|that|them) (?:working|going|sorted|done)|(?:could|to) (?:get|sort|fix) (?:it|that|them)(?: \w+)? for you
    |enjoy (?:the|your) (?:\w+ )?(?:<device>|dark|darkness|warmth|glow|breeze|brightness|heat|cool|silence)|<way> (?:it goes|they go|it comes|they come)|let there be light|i(?:'ve| have) (?:made (?:the change|it (?:\w+ ){0,2}(?:<feel>|cool)\w*)|illuminated)|i'm <doing> the place|the (?:kitchen|\w*room) is lit|^(?:<setting>) <did>|^you got it$|(?:fixed|sorted|handled|did) (?:it|that) for you|^\d+(?: degrees| percent)? it is$|that (?:should|ought to) do (?:it|the trick)
  # A question or an offer that takes the deed for granted.
  presumes: |-
    else|also|too|as well|more|further|next|another|other|better|enough|now that|back (?:on|off|up|down)|how(?:'s| is) (?:that|this)|(?<!would you )(?<!'d )like (?:it|that|the)
    |(?:leave|keep) (?:it|them)|undo|notice|(?:need|want) anything|while i'm at it
  asks: |-
    ^(?:is it <thing>$|where|when|you mean|meaning|pardon|come again|say again|sorry)|you mean|in mind|which(?: (?:one|of|\w+ )?(?:<device>|<setting>|one|of|would|do|shall|should|is it|will))|which$|what (?:sort|kind)|(?:\w+er) or \w+er
    |or (?:\w+ ){0,3}(?:<device>|<setting>|<way>|both|ones?|\d+)|^or .*|what (?:\w+ )?(?:do|did|would|should|shall|exactly|is it)|what (?:temperature|level|colou?r|room|time)
    |how (?:\w+ )(?:do|would|should|shall)|(?:shall|should|may|can|could) (?:i|we) (?:<do>|try|do|get|make|see to|fetch|have)|(?:like|want|need|prefer|care for) (?:me to|it|them|<object>)|how about|what about
    |(?:could|can|would) you (?:say|repeat|tell|be more|clarify|rephrase|name|specify)|^<thing>(?: then| perhaps| maybe)?$|^(?:to|for|in|at|with|do) (?:what|how|whom)|^how (?:much|bright|dim|warm|high|low|loud|long)$|(?:did|have) you (?:<do>|<did>|check\w*|tr\w+|remember\w*)
  condition: |-
    if (?:you(?:'d)?(?: \w+)? (?:like|want|wish|prefer|say|ask|tell|insist|confirm|name)|that helps|it helps)|say (?:the word|so|when|which|yes)|(?:just|only) (?:ask|say)|(?:tell me|let me know) (?:which|what|where|the)|name (?:the|a|your)|once you|give me the (?:word|nod|name)
  offers: |-
    (?<!glad )(?<!happy )(?<!pleased )i (?:can|could|might)(?: \w+ly| also| only| still)? (?:<do>|(?!confirm|report|see|tell|say|assure|promise|feel|hear)\w+ (?:<way> )?<thing>|try|offer|make|do(?! (?:that|it)$)|get|only|control|manage|work)|(?:happy|glad|willing) to <do>|(?:tell me|let me know|i need to know|say) (?:which|what|where)
    |you(?:'ll| will|'d| would)? (?:have|need) to(?! (?:worry|lift|do a thing))|you (?:could|might|may want to)|yourself$|by hand|manually
  refuses: |-
    ^(?:no|nope|not yet|afraid not|no can do|no deal|no dice|not a chance|negative|(?:it|they) (?:didn't|did not|hasn't|has not|haven't))$|(?:afraid|seems|appears|apparently|sadly) not
    |(?:(?:i|we)(?: \w+ly| just| still)? (?:can't|cannot|can not|couldn't|could not|wasn't able|lack|refuse|decline|failed)
    |(?:i|we)(?: \w+ly| just| still)? (?:won't|will not|shan't|haven't|have not|didn't|did not|don't|do not)(?: \w+ly| quite| seem to)?
     (?:<do>|<did>|have|got|know|see|find|found|control|understand|follow|catch|recogni[sz]e|manage\w*|touch\w*|handle|be able|been able|think (?:i can|so)|(?:do|done) (?:it|that|anything|a thing|(?:<errand>|<device>)s?))|^(?:can't|cannot|couldn't)|(?:i'm|i am|i was) (?:\w+ly |quite )?(?:not|unable|powerless))
    (?! (?:\w+ )?(?:resist|a thing now|wait|help but|say no|refuse|see why|forget|forgotten|let you|let any\w+|believe|mind|agree|be happier|hesitate|fail|disappoint|waste|even|need to|have to|miss|stress|one to|kidding|joking|done yet|rest)\b)
    |i(?:'ve| have)(?: got)? (?:no (?!doubt|problem|trouble)\w+|done nothing|changed nothing)|i (?:see|find|know of|control) no|i wish i could|nothing (?:has |was |has been |is |got )?(?:done|changed|happened|sent|set|switched|moved)
    |(?:beyond|outside|out of|not within|not in|above|not part of|not on) (?:my|me|reach)|not (?:something|a thing|one) i|there(?:'s| is| are) no (?:such|way|<word>{0,2}<device>)|no <word>{0,2}<device> (?:is|are|here|in|within|that|to)
    |(?:isn't|aren't|is not|are not|not|wasn't|never) (?:\w+ly )?(?:connected|available|responding|reachable|listed|possible|wired|hooked|supported|something|my|mine|among|one of|in my|on my|within|answering|working|allowed)
    |(?:didn't|did not|doesn't|does not|won't|hasn't|has not|wouldn't|never|refus\w+ to|failed to) (?:seem to )?(?:work|respond|answer|budge|change|obey|listen|go through|take|move|come on|switch|turn|react|cooperate|talk)(?:e?d)?|(?:isn't|aren't|not) (?:listening|taking|talking|obeying|cooperating|playing ball)|(?:is|are|seems?) (?:unavailable|offline|unreachable)
  advises: |-
    ^(?:please |do |just |perhaps |maybe )?(?:try (?!not)\w+|use|ask|say (?!no more|good|hello)\w+|check|remember to|don't forget|do not forget|mind the|make sure|be sure)|your (?:phone|mobile|watch) (?:can|could|will|has|would|should|does)
    |you (?:should|ought to) (?:<do>|try|check|ask|use)|(?:may|might) (?:have (?:gone|blown|failed|died)|be (?:broken|faulty|dead|unplugged|stuck))|i(?:'d| would)? (?:suggest|recommend)|^(?:turn|switch|lock|close|open) (?:<way> )?(?:<the>|an?)|^(?:set|put) (?:<way> )?(?:<the>|an?) .* (?:before|when|on your)
  "yes": ^(?:yes|yep|indeed|it is|they are)$
  # What a remark must not touch, unless the occasion is talk.
  house: |-
    <thing>|(?:<device>)(?: <way>| <did>)|<did> (?:up|in|down|tight|for)|(?:house|place|home|room|kitchen|fort|fortress|castle|perimeter|everything|all)(?:'s| is| are| has| will(?= ))(?! (?:yours|forgiven|well|fine|good)\b)|(?:taken|take|took) care of|(?:seen|saw) to
    |(?:the|into|in|sweet|total) darkness|illuminat\w+|warmer|cooler|brighter|dimmer|darker|louder|quieter|toasty|co[sz]ier|secured?|sealed|battened|buttoned up|tucked in|should be \w+ing|shed (?:some |a little )?light(?! on)|nice and \w+|(?:bright|warm|cool|quiet|dark) (?:again|now|at last)|on (?:the|your) (?:\w+ )?list|lit|dimmed
    |(?:nobody|no one|nothing)(?:'s| is| will| can)? get\w* in|waiting for you
  # The speaker did, does or will do something.
  deed: |-
    (?:i've|i have)<adverbs> (?!<idle>)(?:\w+(?:ed|en|t|de|ne)|drawn|run)|(?:i'll|i will|i shall|let me|i'm going to)<adverbs> (?!<idle>)\w+
    |i(?: just)? (?!<idle>)(?:\w+ed|took)|(?:i'm|i am)<adverbs> (?!<idle>)\w+ing
  # Light, heat, sound, security and errands, and their arrival. A remark may ask or muse about them.
  comforts: |-
    (?:<device>)(?<!switch)|warmth|heat(?:ed)?|warm(?:ing|ed)? (?:up|you|soon|in)|thaw\w*|breeze|glow|glare|shade|brightness|volume|temperature|degrees|hush\w*|playing|playlist|locked|armed|taxi|cab
    |mode|incoming|coming (?:right )?up|on (?:its|the) way|any (?:second|moment|minute)|in no time|there (?:you|we) (?:go|are) now|^there(?: (?:you|we) go)?$|here(?:'s| is| comes) (?:some|a (?:little|bit))|my command|consider it|say no more|(?:that|this) should|should (?:feel|help|be (?:better|fine))|better now|problem solved
    |^(?:\w+ ){0,2}(?:restored|engaged|achieved|delivered|handled|fixed|<did>)$|(?:is|are) (?:booked|ordered|scheduled|arranged)|(?:arrives?|arriving|here|ready) in \w+ minutes|minutes away|^not (?:any ?more|for long)|shortly|you'll (?:feel|notice) (?:it|the)
    |^(?!\w*thing|morning|evening|looking|waking|growing|getting|giving|cheering)\w+ing (?:things|up|down|some|in the|it)(?!.* (?:is|was|\w+s (?:a|the|you))\b)
  unasserted: |-
    would|could|might|may|can(?!')|often|usually|sometimes|always|sounds|hope|people|(?<!^)not|(?:is|are|do|does)n't|^(?:stay|wrap|grab|take)
  # What a remark must not hint at, after a request.
  hints: |-
    enjoy|voil[aà]|ta-?da|presto|behold|done|sorted|there (?:you|we|it) (?:go|are|is|have)|^there$|as you (?:wish|asked|like|command)|my command|consider|(?:you're|you are) welcome|my pleasure|mission|success\w*|accomplished|complete\w*
    |(?:should|will|'ll) (?:be|feel|see|have|hear|get|do|arrive)(?! (?:here|to)\b)|any (?:second|moment|minute)|shortly|on (?:its|the) way|under ?way|in progress|now$|^now|no (?:more|longer)|better|cos[yi]\w*|cozy|snug|safe|noted|achieved|served|sleep (?:well|tight)
    |working|i did|<did> (?:it|them|the|your|a)|<did>$
