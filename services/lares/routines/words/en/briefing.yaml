names: [briefing, morning briefing, daily briefing]
cues:
  start:
    - brief me
    - (give|read|tell) me (my|the) [morning|daily] briefing
    - what does (my|the) day look like
    - how does (my|the) day look
opening: ["Here's your day{to}.", "Your briefing{to}."]
resuming: "One more thing{to}."
task: >-
  Read out the quoted part of a daily briefing in your own manner. Keep every fact, name, number and time as it is,
  and add none. Greet only if it does. Ask no questions.
nothing: There's nothing to report.
and: "{first} and {last}"
more: "{count} more"
weather:
  day: Expect {sky}.
  high: Expect {sky}, with a high of {high} degrees.
  now: It's {degrees} degrees outside.
  low: The low is {degrees}.
  wet: The chance of rain is {chance}%.
skies:
  sunny: sunshine
  cloudy: cloud
  windy: wind
  clear-night: clear skies
  exceptional: extreme weather
  fog: fog
  hail: hail
  lightning: thunder
  lightning-rainy: storms
  partlycloudy: sunny spells
  pouring: heavy rain
  rainy: rain
  snowy: snow
  snowy-rainy: sleet
  windy-variant: wind and cloud
open: {one: "The {names} is open.", many: "The {names} are open."}
unlocked: {one: "The {names} is unlocked.", many: "The {names} are unlocked."}
calendar:
  today: "On the calendar: {events}."
  at: "{what} at {time_12}"
  begun: "{what}, which has begun"
  all_day: "{what}"
  unread: I couldn't read the calendar.
todo: {items: "On the {name}: {items}.", count: "The {name} has {count} items."}
inbox:
  one: One thing is waiting in the inbox. Ask me what you missed.
  many: "{count} things are waiting in the inbox. Ask me what you missed."
