# Orders about a routine, written as in `rules.yaml`, and the answers to a routine's question.
terms:
  before: <wake>|hey|hi|ok|okay|oh|so|well|um|uh|now|and|actually|please|just|(can|could|would|will) you|(i want|i'd like|i would like) [you] to
  after: please|thanks|thank you|now|for me|from now on
  it: "{name:name}"
  while: |
    for [the next] {for:name} | for (a while|a bit|now) {seconds=3600}
    (until|till) (tomorrow [morning]|[the] morning) | [for] (today|tonight) | for [the rest of] the (day|night)
nouns: [routine, routines]
articles: [the, a, an, my, our, your]
# These are a routine's name only beside one of `nouns`.
taken: [music, alarm, alarms, lighting, lights, light, timer, timers, reminder, reminders, tv, heating]

list: |
  (which|what) routines (are [there]|do (i|we) have) [(turned|switched) on|on|enabled|active|running]
  (list|tell me) [all] [the|my|our] routines
  are [there] any routines (on|enabled|active)
  (is|are) <it> [still] ([turned|switched] (on|off)|enabled|disabled|active|snoozed)
enable: (enable|activate|(turn|switch) on) <it> | (turn|switch) <it> [back] on
disable: (disable|deactivate|(turn|switch) off) <it> | (turn|switch) <it> off | no more <it>
snooze: |
  (snooze|pause|mute|silence|suspend) <it> (<while>|{seconds=3600})
  (disable|stop|skip|(turn|switch) off|no [more]) <it> <while> | (turn|switch) <it> off <while>
resume: (resume|unsnooze|unmute|unpause) <it>
start: (start|begin|run|do|let's (start|begin|do)) <it>
stop: (stop|end|cancel|finish|quit) <it>

answers:
  stop: [stop, stop it, stop that, stop asking, "let's stop", never mind, cancel, cancel that, forget it, enough, "that's enough",
    shut up, be quiet, quit, leave me alone]
  # Besides those of `talk.yaml`.
  "yes": [why not, "let's do it", "let's go", fine, "that's fine", i guess, i guess so, i think so, i did, i have, ready, "i'm ready"]
  "no": [not yet, not really, not tonight, not today, later, maybe later, "i don't think so", "i didn't", "i haven't", "i'm not", "i don't"]
  # These are a yes or a no whatever follows.
  openers: ["yes", yeah, yep, yup, sure, ok, okay, "no", nope, nah, not yet]
  unsure: [no idea, no clue, "i don't know", "i'm not sure", no problem, no one, no more than, no later]
  fillers: [about, around, at, by, in, for, maybe, just, only, give me, give us, more, another, make it, say, "let's say", usually,
    roughly, or so, ish, i need, but, like, longer, extra, probably, i think]
  # The entries of `rules.yaml` that are a time of day.
  clocks: [clock]
