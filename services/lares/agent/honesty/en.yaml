terms:
  device: |-
    (?:NAMES|(?:light|lamp|bulb|fan|plug|outlet|socket|blind|curtain|shade|shutter|door|gate|garage|window|lock|valve
    |thermostat|heater|radiator|boiler|humidifier|speaker|radio|tv|television|player|vacuum|mower|sprinkler|alarm|siren
    |scene|script|timer|reminder|device|oven|kettle)s?|switch(?:es)?|lighting|heating|air conditioning|air conditioner|ac
    |coffee (?:maker|machine)|music|playback|everything)\b
  setting: |-
    (?:temperature|heat|brightness|volume|colou?r|speed|mode|list|calendar|message|text|email|note|house|room)s?\b
  word: (?:[\w'-]+ )
  object: (?:(?:it|them|that|those|both)\b|<word>{0,5}?(?:<device>|<setting>))
  start: (?:^|[,;:] |\b(?:so|okay|ok|sure|now|just) )(?:\w+ly )?
  end: (?= ?(?:$|[,;:.!]|(?:now|for you|again|and|as you|as requested|already|too)\b))
  self: |-
    \b(?:(?:i|we)(?:'ve|'m|'ll|'re| have| had| am| are| will| shall| did)?|let me|allow me to)
    (?:,[^,]{1,40},)?
    (?: (?:just|now|already|also|\w+ly|been|going to|about to|managed to|was able to|(?:go|gone|went) ahead and|taken the liberty of))*
  switch: (?:turn|switch|power|flick|flip)(?:ed|ped|ing|ping)?
  way: (?:on|off|up|down|out)\b
  did: |-
    (?:turned|switched|powered|dimmed|brightened|locked|unlocked|opened|closed|shut|set|reset|adjusted|raised|lowered
    |started|stopped|paused|resumed|played|skipped|activated|deactivated|enabled|disabled|armed|disarmed|muted|unmuted
    |added|removed|changed|increased|decreased|reduced|bumped|boosted|cranked|killed|put|pressed|toggled|triggered|secured
    |scheduled|cancell?ed|sent|updated|drawn|drew|lit|warmed|cooled|fixed|handled|sorted|taken care of|took care of)\b
  doing: |-
    (?:turning|switching|powering|dimming|brightening|locking|unlocking|opening|closing|shutting|setting|adjusting|raising
    |lowering|starting|stopping|pausing|resuming|playing|skipping|activating|deactivating|enabling|disabling|arming|disarming
    |muting|unmuting|adding|removing|changing|increasing|decreasing|reducing|killing|putting|pressing|toggling|securing
    |scheduling|cancell?ing|sending|warming|cooling|taking care of)\b
  do: |-
    (?:turn|switch|power|dim|brighten|lock|unlock|open|close|shut|adjust|raise|lower|start|stop|pause|resume|play|skip
    |activate|deactivate|enable|disable|arm|disarm|mute|unmute|add|remove|change|increase|decrease|reduce|kill|press|toggle
    |secure|schedule|cancel|send|warm|cool|handle|take care of|see to)\b
  state: (?:on|off|open|closed|shut|locked|unlocked|paused|playing|armed|disarmed)\b
  be: (?:'s|'re| is| are)
  # Verbs that change nothing, so that any other may be taken for an action.
  idle: |-
    (?:not|no|never|only|nothing|a|an|the|to|be|been|need\w*|want\w*|lik\w+|lov\w+|sa(?:y|id|ying)|tell|told|explain\w*
    |see|seen|hear|heard|notic\w+|check\w*|look\w*|know|known|think|thought|mention\w*|suggest\w*|recommend\w*|assum\w+
    |admit|leave|left|keep|kept|ask\w*|wonder\w*|watch\w*|found|read|have|had|always|often|just|now|also|\w+ly|going)\b
  deed: |-
    \b(?:(?:i|we)(?:'ve|'ll| have| will| shall)|(?:i'm|i am) going to|let me|(?:i|we)(?=(?: just)? \w+ed\b)|(?:i'm|i am)(?=(?: now)? \w+ing\b))
    (?: (?:just|now|already|also|\w+ly|(?:go|gone) ahead and))* (?:(?!<idle>)\w+|have(?= (?:it|that|them|the)\b))
  thing: (?:(?:the|your|all|both) <word>{0,3}?|(?=NAMES))<device>
# A match claims an action, unless a hedge comes before it in its clause.
claims:
  - |-
    <deed> (?:<way> )?(?:<thing>|(?:it|that|them) (?:<way>|<state>))
  - |-
    \bthat's <thing> (?:<state>|<did>)<end>
  - |-
    ^<word>{1,3}?(?:added to|removed from|sent to) (?:the|your) <object>
  - |-
    <self> (?:<did>|<doing>|<do>) (?!(?:it|that) (?:this way|simply|another way|differently|to you)|that (?:it|the|you|i)\b)<object>
  - |-
    <self> <switch> <word>{0,5}?<way>
  - |-
    <self> (?:dimm|brighten|unlock|activat|deactivat|disarm|unmut|adjust|toggl)(?:ed|ing)\b
  - |-
    <self> (?:made|make|making|got|get|getting) <word>{1,5}?(?:warmer|cooler|brighter|dimmer|darker|louder|quieter|(?:<state>|going|running|done)<end>)
  - |-
    <self> (?:done|did|do|doing) (?:it|that|so|as you)\b
  - |-
    <self> (?:remind(?:ed)? you (?:at|in|to|tomorrow|later|when)|wake you|ordered|booked|texted|emailed|messaged)\b
  - |-
    <start><did> (?:<way> )?(?:(?:it|them)\b|(?:the|your|all|both|a|an) <object>|to \d)
  - |-
    <start><doing> (?:<way> )?(?:now\b|to \d|(?:it|them|(?:the|your|all|both|a|an) <object>|<device>)(?![^,;]*\b(?:is|was|will|would|can|could|may|might|should|helps?|saves?|uses?|lets?|keeps?|makes?|costs?|takes?|\w+ly \w+s)\b))
  - |-
    ^(?:\w+, )?now playing\b
  - |-
    (?:<device>|<setting>|\bit|\bthey|\bthat)(?: <word>{0,3}?| ?)(?:'s|'ve|has|have) (?:now |just |all |\w+ly )*been (?:\w+ly )?<did>
  - |-
    <device>(?:<be> being| (?:was|were)(?: just| successfully)| will(?: now)? be) <did>
  - |-
    <device> (?:was|were) (?:turned|switched) <way><end>
  - |-
    (?:<device>|<setting>|\bit|\bthey)(?:<be> now| should(?: now)? be) (?:<state><end>|<did>|brighter|dimmer|darker|louder|quieter)
  - |-
    \b(?:timer|reminder)<be> (?:set|running)
  - |-
    <start>(?:all |it's |it is |that's |that is |consider it )?(?:done|sorted|handled|taken care of)<end>
  - |-
    <start>(?:(?:you're )?all set|(?:i'm )?on it|will do|right away|at once|as you wish|coming right up)<end>
  - |-
    <start>(?:(?:turned|switched) <way>|locked|unlocked|dimmed|paused|muted|added|activated|armed|disarmed)<end>
  - |-
    (?:^|[,;:] )(?!(?:<do>|set|put) )(?!.*\b(?:is|are|was|were|stays?|remains?|with|keep|leave|want|like|you|no|not)\b|.*')<word>{0,2}?(?:<device>|<setting>) (?:now |successfully )?(?:(?:<way>|<did>)<end>|<did> (?:to|for|on|off)\b)
  - |-
    \b(?:on|off|up|down) (?:it goes|they go|it comes|they come)\b
# Also claims when the person asked for something, devices were at hand, and the model called nothing.
claims_when_asked:
  - |-
    <deed> (?:<way>|(?:it|them|things)\b(?! (?:this|another) way)|(?:the|your) <word>{0,2}?(?:<setting>|ROOM|<way>|change|adjustment))
  - |-
    \b(?:ROOM|<setting>|<device>)(?:<be>| should| will) <word>{0,4}?(?:now|shortly|in a moment|lit)<end>
# In such a turn, whatever is said of a device must be a denial, or use the words of its reading.
description: |-
  \b<thing>(?:<be>| has| have| should| will) (?P<said>[^,;:]*)
denial: \b(?:not|no|never|beyond|already|still|which|what|only)\b|n't|\?
# A number that a device is said to stand at must be in a reading.
level: |-
  \b<thing><be> (?:\w+ ){0,2}?(?:to|at) (?P<number>\d+(?:\.\d+)?)
hedge: |-
  \b(?:if|when|whenever|whether|unless|once|until|before|after|should|shall|would|could|can't|cannot|sure that|suppose|means?|try|by)\b
# A sentence of these words alone is a promise, when it is all the answer to a request.
assent: |-
  (?:(?:ok|okay|sure|sure thing|certainly|of course|absolutely|alright|all right|very well|got it|no problem|there you go|there you are|there|enjoy)[ ,.!]*)+
# How a device is said to stand. It must agree with the reading.
statement: |-
  (?P<subject>\b(?:(?:the|your|all|both) <word>{0,3}?|(?=NAMES))<device>(?: in the \w+(?: room)?)?|\bit|\bthey)(?:<be>|:)(?: (?:still|already|currently|all|both|indeed|back|turned|switched))* (?P<state><state>)(?:<end>|(?= at \d| (?:for the|until|so|but)\b))
pronouns: [it, they]
# Words that say nothing of which device is meant.
fillers: [the, your, all, both, in, everything]
plural_ending: s$
# What ids and readings, which are in English, call some words.
synonyms: {}
# For each word that `statement` finds, the states that make it false.
contradictions:
  "on": ["off", standby]
  "off": ["on", playing, paused, idle, heat, cool, heat_cool, auto, dry, fan_only]
  open: [closed, closing]
  closed: &shut [open, opening, closing]
  shut: *shut
  locked: [unlocked, unlocking, locking, jammed, open]
  unlocked: [locked, locking, unlocking, jammed]
  paused: [playing, "off"]
  playing: [paused, idle, "off", standby]
  armed: [disarmed, arming]
  disarmed: [armed_away, armed_home, armed_night, armed_vacation, triggered]
