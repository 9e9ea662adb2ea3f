# A template fills {fields}. Its [one|many] parts agree with the number of its subject. Where gender
# counts too, there are four: [masculine|masculine plural|feminine|feminine plural].
# Keys such as "on" are quoted because YAML would read them as booleans.

phrases:
  not_understood: Sorry, I didn't understand that.
  not_heard: Sorry, I didn't catch that.
  approved: That has already been approved and sent.
  some_private: I left out what is private.
  pin_too_soon: Ask me first, and say the PIN only when I ask for it.
  no_house: I can't reach any devices. Check the link to the house, and what is exposed to Assist.
  okay: Okay.
  too_long: That was too long for me. Please say it in fewer words.
  trouble: Sorry, something went wrong.
  disk_full: My disk is full, so I couldn't finish that. Please make room on it.
  unreachable: I can't reach the language model right now.
  empty: Sorry, I couldn't come up with an answer.
  bluffed: Sorry, I haven't done anything. Please say it another way.
  wrong_pin: That's not the PIN. Try again.
  not_a_pin: Please say only the digits of the PIN.
  locked_out: Too many wrong tries. Someone who is logged in can still approve it.
  lapsed: It's too late for that. Please ask again.
  denied: Okay, I won't.
  nothing_to_undo: There's nothing to undo.
  private: Sorry, that's private, so I can't help you with it.
  unpaid: I can't get the budget's go-ahead for that right now. Please try again in a moment.
  spent: Today's budget is spent, so until midnight I can only do everyday commands.
  unfinished: Sorry, I couldn't finish that.
  unsearched: I can't look that up right now.
  tainted: I've just read text from outside, so I have to check.
  left_out: I've just read text from outside, so I've kept nothing and set nothing up. Ask for that again in a minute.

cast:
  greeting: "{name} here. What can I do for you?"
  hello: Hello. If you're new here, ask what I can do.
  help: >-
    I can work your devices and tell you how they stand, set timers, reminders and rules, and remember things.
    For free conversation, I need a language model.
  thanks: You're welcome.
  introduction: I'm {name}.
  others: You can also talk to {names}.
  alone: There's only me.
  verbose: Okay, I'll say more.
  standard: Okay, I'll keep it short.
  humour: Humour is at {value}.
  honesty: Honesty is at {value}.
  directness: Directness is at {value}.
  out_of_range: That goes from 0 to 100, so I've left it as it was.

# Each is said once a day, after a reply.
budget:
  alert: By the way, today's spending has reached {spent}.
  llm: Today's budget is spent, so I'm doing without the paid model until midnight.
  tts: Today's budget is spent, so I'm using my local voice until midnight.
  stt: Today's budget is spent, so I'm using local speech recognition until midnight.

memory:
  stored: "I'll remember: {text}"
  known: "I know that already: {text}"
  replaces: "That replaces: {text}"
  personal: That's for you alone.
  couple: That's for you and your partner.
  household: Everyone who lives here can ask me for it.
  theirs: I'm keeping it for {name}.
  you_said: "You told me: {text}"
  they_said: "{name} told me: {text}"
  noted: "I have this: {text}"
  more: There [is|are] {count} more.
  forgotten: "[I've forgotten it.|I've forgotten {count} things.]"
  fits: "[One thing fits|{count} things fit]: {text}"
  forget_all: "[Shall I forget it?|Shall I forget all {count}?]"
  which: I've changed nothing. Please say which one you mean.
  none: I don't remember anything like that.
  none_shared: I don't remember anything like that for the whole house, and I can't tell who's asking.
  who: Who's speaking? Say "it's", and your name.
  unknown: I can't tell who's asking, so I can't help with anything personal.
  no_partner: I don't know who your partner is, so I haven't kept that.
  not_yours: That isn't yours to change.
  junk: I haven't changed what I remember. Say "remember that", or "forget that", and then the fact.
  secret: That may be the PIN, so I won't keep it.
  full: My memory is full, so I haven't kept that.
  welcome: Hello, {name}.
  unconvinced: Hello. I'm afraid that doesn't change who I take you for.

joining:
  sentence: "{text}."
  question: "{text}?"
  comma: ", "
  and: "{first} and {last}"
  or: "{first} or {last}"
  also: "{first}, and {last}"
  but: "{first}, but {last}"
  more: "{count} more"

naming:
  definite: the {name}
  # A room or a floor, as it goes into `placed`.
  place: "{name}"
  placed: "{place} {name}"
  every: all the {kind}
  counted: "{count} {kind}"
  unknown: that device

grammar:
  # Patterns, matched against a name: it takes no article; it is plural; it is feminine. Line breaks are ignored.
  bare: (?i)^(the|my|our|your)\s|^\S+(['’]s|s['’])\s|\s\d+$
  plural: (?i)(?<![sui'’])(?<!ga)(?<!christma)(?<!stair)(?<!new)s$
  feminine: (?!)
  # Where words run together: [pattern, replacement]. In a pattern, ‿ is where a field begins.
  joints: []

# By domain, or by domain.device_class.
kinds:
  other: devices
  light: lights
  switch: switches
  switch.outlet: plugs
  fan: fans
  cover: covers
  cover.awning: awnings
  cover.blind: blinds
  cover.curtain: curtains
  cover.door: doors
  cover.garage: garage doors
  cover.gate: gates
  cover.shade: shades
  cover.shutter: shutters
  cover.window: windows
  valve: valves
  lock: locks
  climate: thermostats
  water_heater: water heaters
  humidifier: humidifiers
  media_player: players
  media_player.speaker: speakers
  media_player.tv: TVs
  remote: remotes
  vacuum: vacuums
  lawn_mower: mowers
  siren: sirens
  scene: scenes
  script: scripts
  button: buttons
  sensor: sensors
  binary_sensor: sensors
  binary_sensor.door: doors
  binary_sensor.garage_door: garage doors
  binary_sensor.window: windows

# Each completes "it is ...". A state that is not here is said as Home Assistant spells it.
states:
  other:
    "on": "on"
    "off": "off"
    open: open
    closed: closed
    opening: opening
    closing: closing
    stopped: stopped
    locked: locked
    unlocked: unlocked
    locking: locking
    unlocking: unlocking
    jammed: jammed
    playing: playing
    paused: paused
    idle: idle
    buffering: buffering
    cleaning: cleaning
    mowing: mowing
    docked: docked
    armed: armed
    disarmed: disarmed
    arming: arming
    disarming: disarming
    starting: starting
    stopping: shutting down
    triggered: triggered
    home: home
    unavailable: unavailable
    unknown: not reporting
    standby: on standby
    returning: on the way back
    error: reporting an error
    not_home: away
    problem: reporting a problem
  climate:
    heat: set to heat
    cool: set to cool
    heat_cool: set to heat or cool
    auto: set to auto
    dry: set to dry
    fan_only: set to fan only
  water_heater:
    eco: in eco mode
    electric: in electric mode
    gas: in gas mode
    heat_pump: in heat pump mode
    high_demand: in high demand mode
    performance: in performance mode
  alarm_control_panel:
    armed_away: armed in away mode
    armed_home: armed in home mode
    armed_night: armed in night mode
    armed_vacation: armed in vacation mode
    armed_custom_bypass: armed with a bypass
    pending: counting down
  timer: {active: running}
  script: {"on": running, "off": not running}
  sun: {above_horizon: up, below_horizon: down}
  update: {"on": waiting to be installed, "off": up to date}
  binary_sensor.battery: {"on": low, "off": fine}
  binary_sensor.battery_charging: {"on": charging, "off": not charging}
  binary_sensor.carbon_monoxide: {"on": detecting carbon monoxide, "off": clear}
  binary_sensor.cold: {"on": cold, "off": normal}
  binary_sensor.connectivity: {"on": connected, "off": disconnected}
  binary_sensor.door: &opening {"on": open, "off": closed}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.gas: {"on": detecting gas, "off": clear}
  binary_sensor.heat: {"on": hot, "off": normal}
  binary_sensor.light: {"on": detecting light, "off": dark}
  binary_sensor.lock: {"on": unlocked, "off": locked}
  binary_sensor.moisture: {"on": wet, "off": dry}
  binary_sensor.motion: {"on": detecting motion, "off": clear}
  binary_sensor.moving: {"on": moving, "off": not moving}
  binary_sensor.occupancy: {"on": detecting someone, "off": clear}
  binary_sensor.plug: {"on": plugged in, "off": unplugged}
  binary_sensor.power: {"on": powered, "off": without power}
  binary_sensor.presence: {"on": home, "off": away}
  binary_sensor.problem: {"on": reporting a problem, "off": fine}
  binary_sensor.running: {"on": running, "off": not running}
  binary_sensor.safety: {"on": unsafe, "off": safe}
  binary_sensor.smoke: {"on": detecting smoke, "off": clear}
  binary_sensor.sound: {"on": detecting sound, "off": quiet}
  binary_sensor.tamper: {"on": detecting tampering, "off": clear}
  binary_sensor.update: {"on": out of date, "off": up to date}
  binary_sensor.vibration: {"on": detecting vibration, "off": still}

# Each completes "it is ...", for one thing that can be set.
aspects:
  level: at {value}
  opening: "{value} open"
  tilt: tilted to {value}
  target: set to {value}
  range: set between {low} and {high}
  volume: at {value} volume
  mode: in {value} mode
  warmth: at {value} kelvin
  colour: "{value}"
  some_colour: set to that colour
  other_colour: another colour
  muted: muted
  unmuted: unmuted
  oscillating: oscillating
  steady: not oscillating
  shuffling: on shuffle
  in_order: no longer on shuffle
  repeat_all: on repeat
  repeat_one: repeating this track
  repeat_off: no longer on repeat
  playing: playing {value}

colours:
  white: white
  black: black
  red: red
  orange: orange
  yellow: yellow
  green: green
  blue: blue
  purple: purple
  violet: violet
  pink: pink
  brown: brown
  turquoise: turquoise
  gold: gold

quantities:
  decimal_mark: "."
  percent: "{value}%"
  measure: "{value} {unit}"
  degrees: "{value}°"

outcomes:
  is: "{name} [is|are] {state}"
  still: "{name} [is|are] still {state}"
  instead: "{name} [is|are] {state} instead"
  done: "{name} [has|have] done that"
  missed: "{name} didn't do that"
  unconfirmed: sent to {name}
  failed: that didn't work for {name}
  stuck: I couldn't put {name} back as [it was|they were]
  restored: "{name} [is back as it was|are back as they were]"
  output: "{name} answered: “{text}”"
  found: "I found this on the web: “{text}”"
  complained: "{name} failed, and said: “{text}”"

causes:
  unknown: I can't find {name}
  unavailable: "{name} [is|are] unavailable"
  guarded: that needs confirming, so I left {name} alone
  private: "{name} [is|are] private, so I left [it|them] alone"
  unsupported: "{name} can't do that"
  rejected: "{name} refused that"
  unreachable: I can't reach {name}
  cancelled: I left {name} alone
  moving: "{name} [is|are] on the way"
  silent: no answer yet from {name}
  timeout: "{name} never confirmed that"
  impostor: I can't be sure that the machine is yours, so I sent nothing to {name}

# For an action whose success is not a state.
confirmed:
  cover.stop_cover: &stopped "{name} [has|have] stopped"
  cover.stop_cover_tilt: *stopped
  valve.stop_valve: *stopped
  media_player.media_next_track: "{name} [has|have] skipped ahead"
  media_player.media_previous_track: "{name} [has|have] gone back"
  scene.turn_on: "{name} [is|are] set"
  script.turn_on: "{name} [has|have] started"
  button.press: &pressed "{name} [was|were] pressed"
  input_button.press: *pressed
  todo.add_item: I added {item} to {name}
  todo.remove_item: I took {item} off {name}
  todo.update_item: I updated {item} on {name}
  todo.remove_completed_items: I cleared the finished items from {name}
  calendar.create_event: I added {item} to {name}
  tool.call: "{name} [has|have] done that"

# For an action that can never be read back, by domain.
sent:
  scene: I asked for {name}
  script: I asked {name} to run
  button: &press sent a press to {name}
  input_button: *press

# Each completes "to ...". By action, or by the part of it after the dot.
deeds:
  other: run {action} on {name}
  adjust: adjust {name}
  set: set {name} to {value}
  with: "{deed}, set to {value}"
  turn_on: turn on {name}
  turn_off: turn off {name}
  toggle: toggle {name}
  lock: lock {name}
  unlock: unlock {name}
  open: &open open {name}
  open_cover: *open
  open_valve: *open
  close_cover: &close close {name}
  close_valve: *close
  stop: &stop stop {name}
  stop_cover: *stop
  stop_valve: *stop
  media_stop: *stop
  start: &start start {name}
  start_mowing: *start
  media_play: *start
  pause: &pause pause {name}
  media_pause: *pause
  dock: &dock send {name} back to base
  return_to_base: *dock
  press: press {name}
  scene.turn_on: activate {name}
  script.turn_on: run {name}
  alarm_disarm: disarm {name}
  alarm_arm_away: arm {name} in away mode
  alarm_arm_home: arm {name} in home mode
  alarm_arm_night: arm {name} in night mode
  add_item: add to {name}
  remove_item: take something off {name}
  script.turn_on with: run {name} with “{text}”
  tool.call: use {name}
  tool.call with: use {name} with “{text}”
  todo.add_item with: add “{text}” to {name}

proposals:
  remember: I would remember “{text}”
  correct: I would change what I remember to “{text}”
  forget: I would forget “{text}”
  ask: Shall I?

challenges:
  "yes": "{deeds}"
  pin: to {deeds}, say the PIN
  approval: I need approval to {deeds}. Someone who is logged in can give it

why:
  no_evidence: I have no record of doing anything.
  unavailable: "{name} [has|have] been unavailable since {when}"
  never: I have no record of being asked to change {name}
  asked: I was asked to {deed}, at {when}
  routine_word: routine
  routine: the {routine} routine had me {deed}, at {when}
  ruled: rule {number} had me {deed}, at {when}
  asked_in: I was asked to {deed}, at {when}, in {room}
  obeyed: I was asked to {deed} at {when}, and [it|they] confirmed that
  tried: I tried to {deed} at {when}, but {ending}

# By who made the latest change.
changes:
  lares: "{name} [is|are] {state}: I changed [it|them] at {when}"
  routine: "{name} [is|are] {state}: the {routine} routine changed [it|them] at {when}"
  user: "{name} [is|are] {state}: someone changed [it|them] at {when}"
  automation: "{name} [is|are] {state}: an automation changed [it|them] at {when}"
  unknown: "{name} [has|have] been {state} since {when}, and I can't tell why"

# Each completes "I tried, but ...". By cause, or else by grade.
endings:
  unknown: I couldn't find [it|them]
  unavailable: "[it was|they were] unavailable"
  guarded: that needed confirming first
  private: "[it is|they are] private"
  unsupported: "[it|they] can't do that"
  rejected: "[it|they] refused"
  unreachable: I couldn't reach [it|them]
  cancelled: that was cancelled
  unreadable: I can't check whether that worked
  moving: "[it|they] hadn't finished when I last looked"
  silent: "[it|they] didn't respond"
  timeout: "[it|they] never confirmed that"
  MISMATCH: "[it|they] didn't do as asked"
  UNCONFIRMED: "[it|they] never confirmed that"
  FAILED: that didn't work
  impostor: the machine did not show its pinned host key

answers:
  "yes": yes, {text}
  "no": no, {text}
  none: none of {name} are {state}
  none_seen: none that I can see are {state}
  count: "{count} [is|are] {state}"
  value: "{name} [is|are] {value}"
  reads: "{name} [reads|read] {value}"
  no_temperature: "{name} [doesn't|don't] report a temperature"
  no_humidity: "{name} [doesn't|don't] report humidity"
  temperature_outside: it's {value} outside
  humidity_outside: the humidity outside is {value}
  weather: it's {value} and {condition}
  condition: it's {condition}
  items: "{name} [has|have] {items}"
  one_item: "{name} [has|have] 1 item"
  item_count: "{name} [has|have] {count} items"
  no_items: "{name} [is|are] empty"
  event: "{name} [has|have] {item}, {when}"
  no_event: "{name} [has|have] nothing coming up"
  events: "{day}, {name} [has|have] {items}"
  free_day: "{name} [has|have] nothing {day}"
  event_at: "{item} at {when}"
  event_on: "{item} on {when}"
  untitled: an event

forecast:
  both: "{day} it will be {condition}, with {details}"
  condition: "{day} it will be {condition}"
  details: "{day}, expect {details}"
  none: I have no forecast for the weather {day}
  temperature: a high of {value}
  templow: a low of {value}
  precipitation_probability: the chance of precipitation at {value}

weather:
  sunny: sunny
  cloudy: cloudy
  windy: windy
  clear-night: clear
  exceptional: extreme weather
  fog: foggy
  hail: hailing
  lightning: thundery
  lightning-rainy: stormy
  partlycloudy: partly cloudy
  pouring: pouring with rain
  rainy: raining
  snowy: snowing
  snowy-rainy: sleeting
  windy-variant: windy and cloudy

declines:
  past_time: That time has already passed. Please say it again with another.
  impossible_time: I can't keep to a time like that. Please say it again with another.
  who: I can't tell which person you are. Please say it again with your name.
  no_device: I can't find a device like that.
  unsupported: I can't do that yet.
  incapable: "{name} can't do that."
  which: Which one?
  which_room: In which room?

clock:
  tell_time: It's {when}.
  tell_date: It's {when}.
  today: today
  tomorrow: tomorrow
  days_ahead: in {count} days
  time: "{hour12}:{minute:02} {half}"
  date: "{weekday}, {month} {day}"
  moment: "{time} on {date}"
  halves: [AM, PM]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]

timers:
  days: "{count} [day|days]"
  hours: "{count} [hour|hours]"
  minutes: "{count} [minute|minutes]"
  seconds: "{count} [second|seconds]"
  only: the timer
  named: the {name} timer
  measured: the timer for {length}
  started: "{timer} is set for {left}"
  cancelled: "{timer} is cancelled"
  cancelled_many: "{count} timers are cancelled"
  resumed: "{timer} is resumed, with {left} left"
  running: "{timer} has {left} left"
  paused: "{timer} is paused, with {left} left"
  ringing: "{timer} is done"
  none: There is no such timer.
  ambiguous: Do you mean {names}? Please say it again with that one.
  full: There are too many timers already.
  inaudible: I can't set a timer, since I have no satellite to ring on.
