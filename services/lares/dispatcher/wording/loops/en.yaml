# More sections of the phrasebook beside this folder, which explains the brackets.

rule:
  will: "{when}, I'll {deeds}"
  would: "{when}, I would {deeds}"
  when: when {conditions}
  next_time: the next time {conditions}
  held: "{conditions} for {span}"
  changes: "{name} [changes|change]"
  part: the {attribute} of {name}
  one_of: any of {name}
  daily: "{days} at {times}"
  sun: "{days} {when}"
  sunrise: sunrise
  sunset: sunset
  at_sun: at {event}
  before_sun: "{span} before {event}"
  after_sun: "{span} after {event}"
  every: every {span}
  in: in {span}
  today: at {time}
  tomorrow: tomorrow at {time}
  on_date: on {date} at {time}
  in_year: on {date}, {year}, at {time}
  every_day: every day
  weekdays: on weekdays
  weekends: at weekends
  on_days: on {days}
  after: after {hour}
  before: before {hour}
  between: between {first} and {last}
  if: if {conditions}
  cooldown: at most once every {span}
  rung: "{span} later, if that still holds, I'll {deeds}"
  rung_regardless: "{span} later, I'll {deeds}"
  rung_unanswered: "{span} later, unless you stop me, I'll {deeds}"
  rungs: that step comes {count} times in all
  tell: tell you
  remind: "remind you: {text}"
  say: "say: {text}"
  ring: ring
  judge: "use my judgment on this: {text}"
  raise: turn up {name}
  lower: turn down {name}
  days: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]

# As each stands after "when", and after "if".
becomes:
  is: "{name} [is|are] {state}"
  is_not: "{name} [is|are] not {state}"
  above: "{name} [is|are] above {low}"
  below: "{name} [is|are] below {high}"
  between: "{name} [is|are] between {low} and {high}"
stands:
  is: "{name} [is|are] {state}"
  is_not: "{name} [is|are] not {state}"
  above: "{name} [is|are] above {low}"
  below: "{name} [is|are] below {high}"
  between: "{name} [is|are] between {low} and {high}"

# For one condition that need not last. By domain, or by domain.device_class.
edges:
  light: &switched {"on": "{name} [turns|turn] on", "off": "{name} [turns|turn] off"}
  switch: *switched
  fan: *switched
  cover: {open: &opens "{name} [opens|open]", closed: &closes "{name} [closes|close]"}
  binary_sensor.door: &opening {"on": *opens, "off": *closes}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.motion: {"on": "{name} [detects|detect] motion"}
  person: {home: "{name} [gets|get] home", not_home: "{name} [leaves|leave] home"}

labels:
  rule: rule {number}
  reminder: reminder {number}
  alarm: alarm {number}
  timer: timer {number}

loops:
  entry: "{label}: {text}"
  entry_paused: "{label}, paused: {text}"
  entry_unconfirmed: "{label}, not yet confirmed: {text}"
  entry_ringing: "{label}, ringing now: {text}"
  more: There [is|are] {count} more.
  nothing: There's nothing like that.
  nothing_listed: There's nothing like that at the moment.
  ambiguous: Several fit. Say it again with the number.
  silenced: I've stopped it, and it's still set for next time.
  uneditable: I can't change that part of it, so I've left it as it was.
  pause: "{label} is paused"
  resume: "{label} is running again"
  delete: "{label} is deleted. It was: {text}"
  snooze: snoozed until {time}
  pause_many: I've paused {count} of them
  resume_many: I've resumed {count} of them
  delete_many: I've deleted {count} of them
  snooze_many: I've snoozed {count} of them
  holds: That's so already, so I'll wait for the next time.
  never_fired: Last week it wouldn't have fired.
  would_have: Last week it would have fired [once|{count} times].
  fired: It has fired [once|{count} times], most recently {when}.
  unfired: It hasn't fired yet.
  next: It's next due {when}.
  later: let this rule {deeds}
  warranted: Confirmed. The rule is set.
  was_off: I didn't find it on, so I won't turn it on afterwards.
  unreversed: I couldn't set it to switch back, so it will stay as it is.
  unstarted: I couldn't set it to switch back, so I haven't done it.
  taken_back: Okay, I've cancelled it.
  untold: I won't tell you any more. The rest stays.
  idle: It isn't ringing, so I've left it as it was.
  muted: "{label} won't run before {time}"
  skipped: I'll skip [it|them] on {date}. Other days stay as they are.
  skipped_until: I'll skip [it|them] until {date}.
  caught_up: You haven't missed anything.

# Why nothing was set up.
objections:
  unknown_device: I can't find that device, so I haven't set anything up.
  unsupported: "{name} can't do that, so I haven't set anything up."
  impossible: "{name} can never be like that, so I haven't set anything up."
  private: That's private, so I haven't set anything up.
  no_sun: I don't know when the sun rises and sets here, so I haven't set anything up.
  needs_llm: That takes a language model, and I have none, so I haven't set anything up.
  inaudible: I have no satellite to ring on, so I haven't set anything up.
  full: There are too many rules already, so I haven't set anything up.
  duplicate: That's already set up.

ailments:
  unavailable: "{name} [is|are] unavailable, so I can't keep watch on [it|them]"
  missing: "{label} depends on a device that is no longer there"
  failing: "{label} couldn't do its job"
  unjudged: I couldn't reach the language model to judge {label}, so nothing was done
  runaway: "{label} kept setting itself or another rule off, so I've paused it"
  guarded: "{label} now needs confirming, so it did nothing. Please set it up again"
  no_sun: "{label} can't run, since I don't know when the sun rises and sets here"

items:
  dated: "{when}: {text}"
  ran: "{label} ran"
  held: "{name} [has|have] been {state} for {span}"
  reminder: "Reminder: {text}"
  timer: Your timer is done.
  timer_named: Your {name} timer is done.
  alarm: It's {time}. This is your alarm.
  alarm_named: "It's {time}. This is your alarm: {name}."
  missed: It was too late to {deeds}, so I didn't
  unsure: I was interrupted as I went to {deeds}. I can't tell whether it happened, and I haven't repeated it
  late: It was due {when}.
  again: I may have said this already.
  repeated: That happened {count} times.
  devices: "{count} watched devices"
  waiting: There's something private in the inbox.
