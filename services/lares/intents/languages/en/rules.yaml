# The phrases of rules, reminders and alarms. Each line of an entry is one way to say it.
#
#   (a|b) [a] word[s] <entry>   as in hassil: either, optional, an ending, another entry
#   {slot=value}                sets a slot
#   {slot:number}               a number; also `nth` (4th), `name` (up to 8 words), `text`, or another entry
#
# Words are as `words.yaml` spells them. The code reads `time`, `lead`, `test`, `tell`, `watch`, `manage`, `any`,
# `aside`, `who`, `or`, `about`, `that` and the lists at the end. The other entries are their parts.

duration: |
  {seconds:number} (second[s]|sec[s])
  {minutes:number} [more] <minutes> [[and] {seconds:number} second[s]]
  {minutes:number} and a half <minutes> {seconds=30}
  {hours:number} [more] <hours> [[and] {minutes:number} <minutes> | and a half {minutes=30}]
  {hours:number} and a half <hours> {minutes=30}
  {days:number} day[s]
  {weeks:number} week[s]
  (a|another) minute {minutes=1} [and a half {seconds=30}]
  (an|another) hour {hours=1} [and a half {minutes=30} | and {minutes:number} <minutes>]
  (half an|a half|half) hour {minutes=30}
  half a minute {seconds=30}
  [a] quarter [of an] hour {minutes=15}
  3 quarters of an hour {minutes=45}
  a couple [of] (minutes {minutes=2}|hours {hours=2}|days {days=2})
  a (day {days=1}|week {weeks=1})
minutes: minute[s]|min[s]
hours: hour[s]|hr[s]
interval: <duration> | minute {minutes=1} | hour {hours=1} | second {seconds=1} | other (hour {hours=2}|day {days=2}|week {weeks=2})
often: every {every:interval} | hourly {every:hourly} | once (every|per) {every:interval} | once {every:duration}
hourly: "{hours=1}"

clock: |
  {hour:number} {bare=} [{minute:number} | (oh|o|0) {minute:number} {spoken=}] [o'clock] [<half>]
  (half [past] {past=30}|[a] quarter (past|after) {past=15}|{past:number} [minutes] (past|after)) {hour:number} [<half>]
  ([a] quarter {to=15}|5 {to=5}|10 {to=10}|20 {to=20}|25 {to=25}|{to:number} minutes) to {hour:number} [<half>]
  [12] (noon|midday) {hour=12} {part=pm}
  [12] midnight {hour=24}
half: (am|a m) {part=am} [in the morning] | (pm|p m) {part=pm} [in the (evening|afternoon)] | in the <part> | at night {part=night}
part: morning[s] {part=morning} | afternoon[s] {part=afternoon} | evening[s] {part=evening} | night[s] {part=night}
sun: (sunrise|dawn|sunup|daybreak|first light) {sun=sunrise} | (sunset|dusk|sundown|nightfall|dark) {sun=sunset}
sun_moves: |
  the sun (rises|comes up) {sun=sunrise}
  (the sun (sets|goes down)|it gets dark [out|outside]) {sun=sunset}
hour: <clock> | <sun>
dusk: "{sun=sunset}"
dawn: "{sun=sunrise}"
weekday: |
  monday {weekday=mon} | tuesday {weekday=tue} | wednesday {weekday=wed} | thursday {weekday=thu}
  friday {weekday=fri} | saturday {weekday=sat} | sunday {weekday=sun}
a_day: |
  monday[s] {days=mon} | tuesday[s] {days=tue} | wednesday[s] {days=wed} | thursday[s] {days=thu}
  friday[s] {days=fri} | saturday[s] {days=sat} | sunday[s] {days=sun}
plural_day: |
  mondays {days=mon} | tuesdays {days=tue} | wednesdays {days=wed} | thursdays {days=thu}
  fridays {days=fri} | saturdays {days=sat} | sundays {days=sun}
more_days: "[[and] <a_day> [[and] <a_day> [[and] <a_day> [[and] <a_day>]]]]"
some_days: |
  (weekday[s]|week day[s]|workday[s]|work day[s]|monday (to|through|thru) friday) {days=mon tue wed thu fri}
  weeknight[s] {days=mon tue wed thu fri} {part=night}
  weekend[s] {days=sat sun}
any_days: <some_days> | <a_day> <more_days>
month: |
  january {month=1} | february {month=2} | march {month=3} | april {month=4} | may {month=5} | june {month=6}
  july {month=7} | august {month=8} | september {month=9} | october {month=10} | november {month=11} | december {month=12}
first_nine: |
  first {date=1} | second {date=2} | third {date=3} | fourth {date=4} | fifth {date=5} | sixth {date=6}
  seventh {date=7} | eighth {date=8} | ninth {date=9}
date: |
  {date:nth} | [20 {tens=20}|30 {tens=30}] <first_nine> | tenth {date=10} | eleventh {date=11} | twelfth {date=12}
  thirteenth {date=13} | fourteenth {date=14} | fifteenth {date=15} | sixteenth {date=16} | seventeenth {date=17}
  eighteenth {date=18} | nineteenth {date=19} | twentieth {date=20} | thirtieth {date=30}
it_is: (if|when|while|and|as long as) (it's|it is) {guard=}

time: |
  at [about|around|exactly] {at:clock} [sharp] [and [at] {also:clock}]
  (when it's|when it is|around) {at:clock}
  (at|around) <sun> | (when|once|as soon as) <sun_moves>
  [at] ({earlier:duration} before|{later:duration} after) (<sun>|<sun_moves>)
  (in|after) [about|another] {delay:duration} [time|from now]
  {delay:duration} (from now|(later|after that) {then=})
  wait [for] {delay:duration} {then=}
  <often>
  (check|checking|look) [it|them|that|this] every {poll:interval}
  every {poll:interval} (check|look) [to see]
  for [the next|about|another] {for:duration}
  (for (more than|over|longer than|at least)|more than|longer than) {for:duration} {longer=} | for {for:duration} (or more|or longer|straight) {longer=}
  (at most|no more than|not more than|only|max) once (every {cooldown:interval}|per {cooldown:interval}|{cooldown:duration})
  once {cooldown:duration} at most
  (today {day=0}|tomorrow {day=1}|[the] day after tomorrow {day=2}) [<part>]
  (yesterday at {at:clock}|at {at:clock} yesterday) {day=-1}
  tonight {day=0} {part=night} | this <part> {day=0}
  [on] [this|this coming|next {next=}] <weekday> [<part>]
  [on] [<weekday>] (<month> [the] <date>|[the] <date> [of] <month>) [{year:number}]
  on [<weekday>] the <date>
  (every day|everyday|each day|daily) {days=all} | nightly {days=all} {part=night}
  (every|each) (<part> {days=all}|<any_days> [<part>])
  [on|at|during|for] [the] <some_days> [<part>] | during the week {days=mon tue wed thu fri}
  [on|for] <plural_day> <more_days> [<part>] | from <some_days>
  (except|but not|apart from) [on|at] [the] {except:any_days}
  in the <part> | (at night|during the night|overnight) {part=night} | <it_is> night[time] {part=night}
  [<it_is>] (between {from:hour} and|from {from:hour} (to|until|till)) {until:hour}
  [<it_is>] after {from:clock} | [<it_is>] before {until:hour}
  ([<it_is>] after (dark|sunset|dusk)|<it_is> dark [out|outside]) {from:dusk} {until:dawn} {dark=}
  unless (it's|it is) (after {until:clock}|before {from:clock}) {guard=}
  (during the day|in the daytime|[<it_is>] after sunrise) {from:dawn} {until:dusk}
  (until|till) {until:hour} {ends=}
  (until|till) (it's|it is|it gets|they're|they are|it|i|someone) (closed|closes|shut|off|locked|close it|shut it|say stop|closes it) {resolved=}

lead: |
  (when|as soon as|the moment|the second) {lead=when}
  (whenever|every time|each time|any time|anytime) [that] {lead=when} {always=}
  (once|[the] next time [that]) {lead=when} {once=}
  {delay:duration} after {lead=when}
  after {held:duration} (of|with) {lead=when}
  after (it's|it has|they've|they have) {lead=when}
  (if|in case|should|whether) {lead=if} | (if ever|from now on if) {lead=when}
  (while|as long as|so long as|provided [that]|only (if|when|while)) {lead=while}
  (unless|except (if|when|while)|but not (if|when|while)) {lead=unless}
  with {lead=while} {with=}
  (and|but) {lead=and}
  or [if|when] {lead=or}

is: (is|are|is being|is still {still=}|are still {still=}|is already|(isn't|aren't|is not|are not|is no longer) {not=}) [ever {standing=}]
stays: |
  (is|are|gets|get|has been|have been|was) left {standing=}
  (stays|stay|remains|remain) {standing=} | (has|have|is) been [left {standing=}] | been
subject_is: |
  {x:name} (<is>|<stays>) | been [left {standing=}]
  (it's|they're) [still {still=}|not {not=}|been|left {standing=}|been left {standing=}]
gets: (gets|get|is|are|has been|has just been|becomes|become) {event=}
standing: |
  (on|running|lit|active) {state=on} | off {state=off} | (open|ajar) {state=open} | (closed|shut) {state=closed}
  locked {state=locked} | unlocked {state=unlocked} | playing {state=playing} | paused {state=paused}
  (docked|[back] (on|at|in) its (dock|base)) {state=docked} | armed {state=armed} | disarmed {state=disarmed} | low {state=low}
  (occupied) {state=motion} | (empty|unoccupied|clear) {state=still} | wet {state=leak}
done_to: |
  (turned|switched|powered) (on {state=on}|off {state=off}) | opened {state=open} | (triggered|tripped|activated) {state=triggered}
  (done|finished) [cleaning|mowing] {state=finished} | started {state=started}
happens: |
  (turn[s]|switch[es]|come[s]|go[es]|kick[s]|power[s]) [back] on {state=on} | (turn[s]|switch[es]|shut[s]|power[s]) off {state=off}
  go[es] off {state=gone_off} | go[es] out {state=off}
  (open[s] [up]|has opened) {state=open} | (close[s]|shut[s]|has closed) {state=closed}
  lock[s] {state=locked} | unlock[s] {state=unlocked}
  (start[s]|begin[s]) (playing {state=playing}|[running|cleaning|mowing] {state=started}) | pause[s] {state=paused}
  stop[s] [playing|running] {state=stopped} | (finish[es]|has finished) [cleaning|mowing|running] {state=finished} | dock[s] {state=docked}
  (detect[s]|see[s]|sense[s]|picks up) ([any] <motion> {state=motion}|(a leak|water) {state=leak}|smoke {state=smoke})
  (trigger[s]|trip[s]|fire[s]) {state=triggered} | (get[s]|run[s]) low {state=low}
  get[s] (locked {state=locked}|unlocked {state=unlocked}|(closed|shut) {state=closed}|armed {state=armed}|disarmed {state=disarmed}|wet {state=leak})
  (change[s]|opens or closes|turns on or off) {changes=}
somebody: someone|somebody|anyone|anybody|i|we
does: |
  open[s] {x:name} {state=open} | (close[s]|shut[s]) {x:name} {state=closed} | lock[s] {x:name} {state=locked}
  unlock[s] {x:name} {state=unlocked} | arm[s] {x:name} {state=armed} | disarm[s] {x:name} {state=disarmed}
  (turn[s]|switch[es]) (on {x:name} {state=on}|{x:name} on {state=on}|off {x:name} {state=off}|{x:name} off {state=off})
motion: motion|movement|presence
place: "[in|on|at] {place:name}"
amount: "[(minus|negative) {minus=}] {number:number} | freezing {number=0}"
unit: degrees [celsius|fahrenheit|c|f] {quantity=temperature} | percent {unit=} [humidity {quantity=humidity}] | (watts|ppm|lux|kilowatts) {unit=}
over: over|above|more than|higher than|greater than|past
under: under|below|less than|lower than
level: |
  (<over> {above:amount}|<under> {below:amount}|between {above:amount} and {below:amount}) [<unit>]
  ((warmer|hotter) than {above:amount}|(colder|cooler) than {below:amount}) [degrees] {quantity=temperature}
moves: (go[es]|get[s]|rise[s]|climb[s]|drop[s]|fall[s]|dip[s]|creep[s]|has (gone|risen|dropped|fallen)) [back|up|down] {event=}
crosses: |
  [ever] <moves> [to] <level>
  [ever] (exceed[s]|pass[es]|top[s]|hit[s]|reach[es]) {above:amount} [<unit>] {event=}
  (rise[s]|climb[s]|goes up) to {above:amount} [<unit>] {event=}
  (drop[s]|fall[s]|goes down) to {below:amount} [<unit>] {event=}
arrives: (get[s]|come[s]|arrive[s]|return[s]) [back] (home|back) | arrive[s] | (has|have) (arrived|come) home
leaves: (leave[s]|(has|have) left) [home|the house] | go[es] out | (has|have) gone [out]
at_home: (home|at home|in|back|back home|in the house) {presence=home} | (away|out|gone) [from home|of the house] {presence=away}

test: |
  {x:name} <standing> {verbless=}
  <subject_is> (<standing>|<level>) [<place>]
  ({x:name} <gets>|it's {event=}) <done_to> [<place>]
  {x:name} [ever] <happens> [<place>] {event=}
  {x:name} (<crosses>|reads <level>) [<place>]
  <somebody> <does> {event=}
  <somebody> leave[s] {x:name} (open {state=open}|on {state=on}|unlocked {state=unlocked}) {standing=}
  (there's|there is) [any|some] (<motion> {state=motion}|a [water] leak {state=leak}|smoke {state=smoke}) [detected] [<place>] {event=}
  (you (detect|see|sense) <motion> {state=motion}|(<motion> {state=motion}|a [water] leak {state=leak}|smoke {state=smoke}) [is|gets] detected) [<place>] {event=}
  <motion> <place> is detected {state=motion} {event=}
  (someone|somebody|anyone) ((walks|comes|goes) (into|in)|enters|moves in) {place:name} {person=} {state=motion} {event=}
  ((there's|there is|there's been|there has been) no <motion>|there (hasn't been|isn't) any <motion>|no <motion> [is detected|has been detected]|<motion> stops) [for {held:duration}] [<place>] {state=still}
  (nobody|no one|nobody's|no one's) [is|has been|been] in {place:name} {person=} {state=still}
  {x:name} (<arrives> {presence=home}|<leaves> {presence=away}) {event=}
  ({x:name} (<is>|am [not {not=}])|i'm [not {not=}]|(nobody's|no one's) {who=nobody}|(everyone's|everybody's) {who=everyone}|(someone's|anyone's) {who=someone}) <at_home>
who: |
  i {who=me} | we {who=we} | (someone|somebody|anyone|anybody|[the] first person) {who=someone}
  (everyone|everybody|we all|the last person) {who=everyone} | (nobody|no one) {who=nobody}
any: (any|either|1) of | any | a | an | either
or: or

me: me|us
tell: |
  (tell|inform|message|text) <me> [about it|so] | let <me> know [about it] | shout | give <me> a (shout|heads up)
  (warn|alert|notify|ping) <me> [about it] {standing=} | send [<me>] (a notification|an alert|a message|a warning) {standing=}
  ((tell|warn|alert|notify) <me>|let <me> know) if (so|it is|they are|it does) {standing=}
  remind <me> {reminds=} {standing=}
  (remind <me>|[(set|create|add|make) [up] [me]] a reminder [for [{at:clock}]]|don't let <me> forget) {text=reminder}
  tell <me> to {text=reminder} {plain=} {direct=}
  (say|announce) {text=verbatim}
  (keep (reminding|telling|warning|nagging|bugging|alerting) <me>|(remind|tell|warn|alert) <me> again|repeat [it|that]) {again=}
  (wake <me> [up] {wake=}|(set|create|add|make|put) [up|me] [an|the|my|a] [wake up] alarm|get <me> up) [(for|to) ({at:clock}|{delay:duration} [from now])|for] {ring=}
  (set|create|add) (a|an) {at:clock} alarm {ring=} | [an] alarm (for|at) {at:clock} {ring=}
about: to|that|about|of
that: that
watch: |
  (watch|monitor|keep an eye on|keep watch on|keep watching|keep track of|track) {x:text} | check [on] {x:text} every {poll:interval}
  every {poll:interval} check [on] {x:text}
idle: |
  but | only | and only | so | from now on | always | automatically | go ahead and
  (create|make|add|set up) (a|an) [new] (rule|automation|loop) [that|to|so that|where]

kind: (rule[s]|automation[s]|loop[s]) {of=loop} | reminder[s] {of=reminder} | alarm[s] {of=alarm}
kinds: (rules|automations|loops) {of=loop} | reminders {of=reminder} | alarms {of=alarm}
no_alarm: (rule|automation|loop|(schedule|routine) {timed=}) {of=loop} | reminder {of=reminder}
the: the|my|our
certain: |
  [the] <kind> [number] {number:number}
  (that|this|the last|the latest|my last|the new) <kind> {that=}
  (all [of] [<the>] <kinds>|every <kind>|<the> <kinds>) {all=}
  [<the>] {at:clock} <kind> | [<the>] <kind> (for|set for) {at:clock}
  [<the>] <no_alarm>
  [all [of] {all=}] [<the>] (<no_alarm>|(rules|automations|loops) {of=loop}|reminders {of=reminder}) (for|about|on|to|with) {x:name}
  <the> {x:name} <no_alarm>
which: <certain> | [<the>] <kind> at {at:clock} | [<the>] alarm {of=alarm}
one_day: today {day=0} | tonight {day=0} | tomorrow {day=1} [morning] | [this|next {next=}] <weekday>
days_own: |
  today's {day=0} | tonight's {day=0} | tomorrow's {day=1} | tomorrow morning's {day=1}
  monday's {weekday=mon} | tuesday's {weekday=tue} | wednesday's {weekday=wed} | thursday's {weekday=thu}
  friday's {weekday=fri} | saturday's {weekday=sat} | sunday's {weekday=sun}
dated: |
  {day:days_own} (<no_alarm>|alarm {of=alarm}|<kinds> {all=})
  (<the> [{at:clock}] (<no_alarm>|alarm {of=alarm})|<the> {x:name} <no_alarm>|[all] <the> <kinds> {all=}) [for|on] {day:one_day}
new: |
  [at] {time:clock} | [every|in|for] {seconds:duration} | {amount:amount} [(degrees|percent|watts) {unit=}] | {rule:text}
manage: |
  (what|which|how many) <kinds> (do (i|we|you) have [set|set up|running]|have (i|we|you) (got|set) [set|up]|are (there|on|set|active|running|set up)|did i set) [[for|on] {day:one_day}] {verb=list}
  what (happens|do you do) when {x:name} <happens> {device=} {verb=list}
  (delete|remove|cancel|clear|skip|turn off|switch off) <dated> {verb=delete} | no alarm [for|on] {day:one_day} {of=alarm} {verb=delete}
  skip ({day:days_own} {x:name}|<the> {x:name} {day:one_day}) {verb=delete}
  (pause|suspend) <which> (until|till) {until:one_day} {verb=pause}
  (change|move) (<dated> to {time:clock}|<the> alarm to {time:clock} {day:one_day} {of=alarm}) {verb=edit}
  (change|move|push|reschedule) (that|it) to [at] {time:half_said} {that=} {verb=edit}
  stop reminding <me> {of=reminder} {that=} {verb=delete}
  (what are|what's (on|in)|list|show [me]|tell me|read [me|out]) [all] [of] [<the>|your] [active] <kinds> [(for|about) {x:name}] {verb=list}
  (do (i|we) have|are there|have i got) any <kinds> [set|set up] {verb=list}
  ((is there|do i have|did i set) an alarm [set]|is <the> alarm set for {at:clock}) {of=alarm} {verb=list}
  (what time is|when is|when's) my [next] (alarm {of=alarm}|reminder {of=reminder}) [set for|set] {verb=list}
  (what|which things) are you (watching|monitoring|keeping an eye on) [for] {verb=list}
  (what's|what is) scheduled {verb=list}
  (what|which) <kinds> (do (i|we) have|are there) (for|about|on) {x:name} {verb=list}
  are you (watching|monitoring) {x:name} {device=} {verb=list}
  (explain|describe|tell me about|read [me|back]|what is|what's) <certain> {verb=explain} | what does <certain> (do|say) {verb=explain}
  (pause|suspend) <which> {verb=pause} | stop (<the> {x:name} (rule|automation|loop)|(rule|automation|loop) {number:number}) {of=loop} {verb=pause}
  (disable|deactivate|turn off|switch off) <certain> {verb=pause}
  (turn|switch) <certain> off {verb=pause} | put <certain> on (hold|pause) {verb=pause}
  (resume|unpause) <which> {verb=resume} | (enable|re enable|reenable|reactivate|turn [back] on|switch [back] on) <certain> {verb=resume}
  (turn|switch) <certain> [back] on {verb=resume}
  (delete|remove|cancel|clear|forget [about]|scrap|erase|get rid of) <which> {verb=delete}
  (stop|quit) (watching|monitoring|keeping an eye on) {x:name} {device=} {verb=delete}
  ((stop|quit) (telling|warning|notifying|alerting)|don't (tell|warn|notify|alert)) <me> about {x:name} [anymore|any more] {device=} {telling=} {verb=delete}
  stop (turning|switching) (on|off) {x:name} {device=} {verb=delete}
  (stop reminding|don't remind) <me> (to|about|of) {x:name} {of=reminder} {verb=delete}
  (change|move|edit|update|switch|reschedule|push) <which> to <new> {verb=edit} | (set <kind> {number:number} to|make that <kind> {that=} [to]) <new> {verb=edit}
  (snooze|snews|snoose|snoos) [it|that|[<the>|that] (alarm {of=alarm}|reminder {of=reminder})] [[for] {seconds:duration}] {verb=snooze}
  (what (did|have) (i|we) miss[ed]|did (i|we) miss anything|have i missed anything|anything i missed|did anything happen) [while (i was|we were) (out|away|gone)] {verb=catch_up}
  ((read|check|open|show) [me]|(what's|what is|anything|is there anything) in) <the> inbox {verb=catch_up}
  (catch me up|[do i have|are there] any [new] (notifications|messages [for me])|read [me] my notifications) {verb=catch_up}
half_said: "{hour:number} ([{minute:number}] (<half>|o'clock)|{minute:number}) | (noon|midday) {hour=12} {part=pm} | midnight {hour=24}"

# What a sentence means while something rings, or just after a loop was made or a list was broken off.
ringer: "[<the>|that|this] (alarm[s]|alarm clock|timer[s] {weak=}|ringing|beeping|noise)"
aside: |
  ((stop|dismiss|silence|mute|kill|end|quiet|turn off|switch off|shut off) <ringer>|[turn|switch|shut] <ringer> off|<ringer> stop) {aside=silence}
  (dismiss [it|that]|(turn|switch|shut) (it|that) off {weak=}|make it stop|i'm (up|awake)) {aside=silence}
  (stop [it|that]|shut up|[be] quiet|[that's] enough|silence) {aside=stop}
  [no] [actually] (cancel [it|that]|never mind [that]|forget [about] (it|that)|(scratch|scrap|delete) that) {aside=retract}
  ([and] what else|go on|keep going|carry on|continue|[tell me] more|next|[and|read|tell me] the (rest|others)|anything else) {aside=more}

# Free text may end before one of these.
thanks: thanks | thank you
# It does not end in one of these.
dangler: to|for|of|by|about|from|and|or|a|an|at|not|until|till|before|after|around|than|is
# Where the time comes after the text, the text holds none of these, which may be a part of the time.
timely: |
  <weekday> | <plural_day> | today | tomorrow | tonight | next | week[s] | weekend[s] | month[s] | year[s] | <minutes> | <hours>
  noon | midnight | o'clock | pm | p m | morning | evening | afternoon | before | after | until | later | at {hour:number}
  january | february | april | june | july | august | september | october | november | december | christmas | days
repeating: again (in|at) | every | each | daily | weekly | monthly | yearly | twice | hourly
proviso: if | when | whenever | unless | while | but only
# No rule is called by one of these.
no_name: and | or | all | every | except | but | from | last | next | first
# A name's "'s" is an "is" before one of these, unless it is an `elision` that the entries above know.
after_is: <standing> | <done_to> | <level> | <at_home> | been | left | still | not
elision: it's | that's | there's | what's | who's | let's | (nobody's|one's|everyone's|everybody's|someone's|anyone's)
# Before a command with a time, it tells of the speaker's own plan.
duty: (i|we) need to
# No device, though the burglar alarm may have this name.
clock_alarm: my alarm
# Not words to repeat.
something: something | anything | a | an | today's | tomorrow's
# It ends a habit, and is no command.
ceasing: stop (turning|switching|opening|closing|locking|unlocking|starting|setting|putting|dimming)
# Before "the fan on", these make a wish of it; `keep` only with a length of time.
have: have | schedule
keep: keep | leave
# After "whenever ...,", this is an order, unless a `perfect` follows.
causing: have (the|my|our|all|it|them)
perfect: been | ever
now: now | right away
then: then | after that

# For sentences that do not compile. An "if" with one of these is about the present.
present: is | are | it's | isn't | aren't | there's | i'm | they're | was | were | has | have | will | did | not | so | that's
eventful: <happens> | <moves> | <arrives> | <leaves> | ever
courtesy: you | possible | ready
someday: later | in a (bit|while|minute|moment|few) | next (week|month) | every | after (dinner|lunch|breakfast|work|school|i|we|the) | at bedtime | before (bed|i|we)
recall: remind <me> (what|who|how|where|why|which)
undelayed: add | remember | note | play | check | take | give | get
