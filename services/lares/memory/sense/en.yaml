# Words are parted by spaces, and phrases by commas. Accents count only in `same`.
# What a word is read as.
same:
  {am: is, "a.m": am, "p.m": pm, are: is, has: have, mine: my, myself: me, ours: our, favorite: favourite, fave: favourite, color: colour,
   neighbor: neighbour, mum: mother, mom: mother, dad: father, named: called, cannot: can not, "can't": can not,
   "won't": will not, "don't": not, "doesn't": not, dont: not, doesnt: not, "isn't": is not, "aren't": is not,
   "haven't": have not, "hasn't": have not, "didn't": did not, "wasn't": was not, "shouldn't": should not,
   "i'm": i is, im: i is, "i've": i have, "i'd": i would, "i'll": i will, "we're": we is, "we've": we have,
   "it's": it is, "that's": that is, "what's": what is, "where's": where is, "who's": who is, "when's": when is,
   "how's": how is, "he's": he is, "she's": she is, "they're": they is, "there's": there is, "you're": you is,
   "name's": name is, "let's": let us, goes: go, watches: watch, teaches: teach, studies: study,
   allergies: allergic, allergy: allergic}
plural: s
articles: the a an
indefinite: a an
fillers: do does really actually just very please still quite got well oh that anymore longer any more instead
me: i me
mine: my
ours: we us our
you: you your yours
pointers: it this that these those he she they him her them his its their there
copulas: is
places: in on at under behind inside above below beside near by next
glue: >-
  to of for with from about as into than was were be been being have had will would can could should must did
  so then some all up out off every each
joins: and or
buts: but though although
nots: not no never
now: now nowadays currently anymore longer instead actually
also: also too another other
rather: instead of, rather than, and not, not
asking: what which who whom whose where when why how whether
# A clause that starts with one of these asks or orders something.
openers: >-
  is do does did was were can could would will should shall may have turn switch set dim brighten open close shut
  lock unlock play pause stop start resume skip raise lower make put add remove delete cancel remind wake tell show
  give read call find search check explain say sing write help let pass talk speak repeat undo mute run activate
  change increase decrease forget list describe translate notify warn please keep go get bring be
wishes: i want, i need, i would like, i wonder, i wish, i asked, you should, you must, you need
supposing: if unless maybe perhaps might suppose imagine pretend joking kidding would
passing: >-
  today tonight yesterday moment tired hungry thirsty bored sleepy cold hot fine okay ok sorry back here done ready
  thank thanks hello hi bye goodbye goodnight see guess understand agree sure happy sad stressed busy leaving
keeping: remember that, remember, note that, keep in mind that, keep in mind, not forget that, by the way, for the record
forgetting: forget erase delete remove drop wipe clear
everything: everything all
# Said about the memory, and no part of a fact.
meta: >-
  remember know tell told said say fact thing things stuff memory note anything something mentioned kind
  time often
changing: change update correct wrong moved changed switched meant actually
sharing: everyone everybody household family share shared
coupling: partner wife husband spouse couple both
always: always pin
user: user person speaker
tastes: like love prefer enjoy drink eat take have use want
# One does these in one way at a time.
single: live weigh
parking: parked
# And these too, if "now" says so.
usual: work drive
# Attributes whose value may be any word.
worded: favourite name nickname surname address email password passcode username ssid
naming: name
attributes: >-
  favourite name nickname surname birthday anniversary age address number phone email password passcode code
  combination colour size weight height job bedtime type plate username ssid
relations: mother father wife husband partner boyfriend girlfriend boss
# One may have several of these.
kin: >-
  sister brother son daughter child kid friend cousin aunt uncle niece nephew grandmother grandfather neighbour
  colleague dog cat pet hobby
called: called
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand half quarter noon midnight
times: morning afternoon evening night breakfast lunch dinner spring summer autumn winter
clock: am pm oclock
days: monday tuesday wednesday thursday friday saturday sunday weekday weekend
months: january february march april may june july august september october november december
spans: minute hour day week month year tomorrow tonight today until
colours: red orange yellow green blue purple pink brown black white grey gray silver
codes: code password passcode combination number digits
pins: pin
doors: door gate garage lock unlock deadbolt keypad disarm lares
alarms: alarm security house guard confirm confirmation
