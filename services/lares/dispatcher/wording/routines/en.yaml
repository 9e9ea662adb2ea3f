routines:
  enable: The {name} routine is on.
  enable_already: The {name} routine is already on.
  disable: The {name} routine is off.
  disable_already: The {name} routine is already off.
  snooze: The {name} routine is snoozed until {time}.
  snooze_tomorrow: The {name} routine is snoozed until {time} tomorrow.
  snooze_day: The {name} routine is snoozed until {date}.
  resume: The {name} routine is back on.
  resume_already: The {name} routine isn't snoozed.
  start: Okay.
  start_already: The {name} routine is already running.
  stop: I've stopped the {name} routine.
  stop_already: The {name} routine isn't running.
  "off": The {name} routine is off.
  idle: The {name} routine has nothing to start. It works by itself while it's on.
  unknown: I can't find the {name} routine any more.
  lacks: The {name} routine can't run yet.
  lacks_enabled: I've turned on the {name} routine, but it can't run yet.
  setting: "It needs this setting: {names}."
  panel: The panel says what it needs.
  "on": "Routines that are on: {names}."
  snoozed: "Snoozed for now: {names}."
  none: No routines are on.
  residents_only: Sorry, only someone who lives here can ask for that.
  who: That's private, and I can't tell who's asking.
  overheard: That's private, and someone else might hear.
  not_yours: That question was for someone else.
