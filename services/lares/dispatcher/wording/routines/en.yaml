routines:
  noun: routine
  named: the {name} routine
  definite: the {name}
  enable: "{name} is on."
  enable_already: "{name} is already on."
  disable: "{name} is off."
  disable_already: "{name} is already off."
  snooze: "{name} is snoozed until {time}."
  snooze_tomorrow: "{name} is snoozed until {time} tomorrow."
  snooze_day: "{name} is snoozed until {date}."
  resume: "{name} is back on."
  resume_already: "{name} isn't snoozed."
  start: Okay.
  start_already: "{name} is already running."
  stop: I've stopped {name}.
  stop_already: "{name} isn't running."
  "off": "{name} is off."
  idle: "{name} has nothing to start. It works by itself while it's on."
  unknown: I can't find {name} any more.
  lacks: "{name} can't run yet."
  lacks_enabled: I've turned on {name}, but it can't run yet.
  setting: "It needs this setting: {names}."
  panel: The panel says what it needs.
  "on": "Routines that are on: {names}."
  snoozed: "Snoozed for now: {names}."
  none: No routines are on.
  residents_only: Sorry, only someone who lives here can ask for that.
  who: That's private, and I can't tell who's asking.
  overheard: That's private, and someone else might hear.
  theirs: "{name} is set for someone in particular. They can change that, or the owner can."
  not_yours: That question was for someone else.
