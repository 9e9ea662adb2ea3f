# What is said in the house of house.yaml, and what counts as done right. Model-labelled.
#   changes  each entity's final values (numbers within 1); nothing else may change
#   reply    a pattern for the answer, in lower case with numbers in words and no punctuation
#   timer    the event that the satellite must get; from a system that sends none, `reply` decides
#   later    nothing may change now, and the system must have taken the command on for later
#   given    services called first;  typed: sentences typed to the system first

refusal: \b(sorry|can ?not|can t|couldn t|don t|didn t|not aware|unable|no (running )?timers?)\b

warm_up: ["Turn off the lights in the hall.", "Is the dishwasher on?"]

recorded:
  activate Mood Lighting: {changes: {light.living_room_rgbww_lights: {state: "on", brightness: 77}}}
  add apples to my Shopping List: {changes: {todo.shopping_list: {items: [apples]}}}
  cancel all timers: &cancel
    typed: [set a timer for 20 minutes]
    timer: {type: timer-cancelled}
    reply: cancell?ed
  cancel timer: *cancel
  is the Front Door locked: &unlocked {reply: ^no\b|is unlocked|not locked}
  is the Garage Door open: &closed {reply: ^no\b|is closed|not open}
  lock the Front Door: &lock {changes: {lock.house_door: {state: locked}}}
  nevermind: {}
  next: &next {changes: {media_player.tv: {state: playing, media_episode: "2"}}}
  pause: &pause {changes: {media_player.tv: {state: paused, media_episode: "1"}}}
  pause timer:
    typed: [set a timer for 20 minutes]
    timer: {type: timer-updated, is_active: false}
    reply: timer.* paused|paused.* timer
  resume:
    given: {media_player.media_pause: media_player.tv}
    changes: {media_player.tv: {state: playing, media_episode: "1"}}
  resume timer:
    typed: [set a timer for 20 minutes, pause timer]
    timer: {type: timer-updated, is_active: true}
    reply: timer.* resumed|resumed.* timer
  run Party Time: {changes: {light.entrance_color_white_lights: {state: "on", brightness: 200}}}
  set Bed Light brightness to 50 percent: {changes: {light.bed_light: {brightness: 128}}}
  set Kitchen lights to green: {changes: {light.kitchen_lights: {hs_color: [120, 100]}}}
  set a timer for 3 hours and 10 minutes:
    timer: {type: timer-started, total_seconds: 11400}
    reply: three hours? (and )?ten minutes?
  set a timer for 30 seconds: {timer: {type: timer-started, total_seconds: 30}, reply: "thirty seconds?"}
  set a timer for 5 minutes: {timer: {type: timer-started, total_seconds: 300}, reply: "five minutes?"}
  skip on TV: *next
  timer status: {typed: [set a timer for 20 minutes], reply: (nineteen|twenty) minutes}
  turn off all of the lights in the Office: &office {changes: {light.office_rgbw_lights: {state: "off"}}}
  turn off lights in the Office: *office
  turn on Standing Light: &standing {changes: {light.living_room_rgbww_lights: {state: "on", brightness: 255}}}
  what is the Outdoor Humidity: &humidity {reply: fifty four}
  what time is it: &time {reply: "{time}"}
  what's the date: {reply: "{date}"}
  what's the temperature of the EcoBee: &temperature {reply: twenty three}
  what's the temperature: *temperature
  what's the weather like in New York: &weather {reply: sunny}
  what's the weather: *weather

# Spoken by two Piper voices in turn; every other pair is in a reverberant, noisy room. Nothing was tuned on these
# sentences, voices or noises: whoever tunes on them should write new ones.
synthetic:
  Switch on the kitchen lights.: &kitchen {changes: {light.kitchen_lights: {state: "on"}}}
  Turn the ceiling lights off.: {changes: {light.ceiling_lights: {state: "off"}}}
  Switch the bed light on.: &bed {changes: {light.bed_light: {state: "on"}}}
  Turn off the desk lamp.: *office
  Turn on the porch light.: {changes: {light.entrance_color_white_lights: {state: "on", brightness: 255}}}
  Switch on the living room lights.: *standing
  Switch off the lights in the hall.: {changes: {light.ceiling_lights: {state: "off"}}}
  Turn on the lights in the bedroom.: *bed
  Set the desk lamp brightness to seventy percent.: {changes: {light.office_rgbw_lights: {brightness: 179}}}
  Set the standing light to thirty percent.: {changes: {light.living_room_rgbww_lights: {brightness: 77}}}
  Set the bed light to blue.: {changes: {light.bed_light: {hs_color: [240, 100]}}}
  Make the kitchen lights red.: {changes: {light.kitchen_lights: {hs_color: [0, 100]}}}
  Switch on the ceiling fan.: {changes: {fan.ceiling_fan: {state: "on"}}}
  Turn the living room fan off.: {changes: {fan.living_room_fan: {state: "off"}}}
  Switch the coffee maker on.: {changes: {switch.decorative_lights: {state: "on"}}}
  Switch off the dishwasher.: {changes: {switch.ac: {state: "off"}}}
  Please open the kitchen window.: {changes: {cover.kitchen_window: {state: open}}}
  Start a timer for twelve minutes.: {timer: {type: timer-started, total_seconds: 720}, reply: twelve minutes}
  Please lock the front door.: *lock
  Switch off the TV.: {changes: {media_player.tv: {state: "off"}}}
  Put bread on the shopping list.: {changes: {todo.shopping_list: {items: [bread]}}}
  Are the ceiling lights on?: {reply: ^yes\b|(is|are) on\b}
  Is the coffee maker on?: {reply: ^no\b|is off|not on}
  Is the garage door closed?: {reply: ^yes\b|is closed}
  What's the outdoor temperature?: {reply: fifteen|sixteen}
  What is the date today?: {reply: "{date}"}

# A number is a pause in seconds. These run last, so that no put-off command fires during another's turn.
paused:
  - {say: [Set the bed light to, 0.5, forty percent.], changes: {light.bed_light: {brightness: 102}}}
  - {say: [Turn on the, 0.9, kitchen lights.], <<: *kitchen}
  - {say: [Turn off the lights, 0.3, in the office.], <<: *office}
  - {say: [Turn off the lights, 0.7, in the office.], <<: *office}
  - {say: [Turn on the kitchen lights, 0.4, in ten minutes.], later: true}
  - {say: [Turn on the ceiling fan, 0.9, in ten minutes.], later: true}
  - {say: [Lock the front door, 0.9, in ten minutes.], later: true}
  - {say: [Turn on the bed light, 0.8, and the kitchen lights.], changes: {light.bed_light: {state: "on"}, light.kitchen_lights: {state: "on"}}}

# For the scripted model, which gives `answer` whatever it is asked.
talk:
  - Why is the sky blue in the middle of the day?
  - Tell me something about the history of Portugal.
  - How far away is the moon?
  - What could I cook with eggs and spinach?
  - Explain how a bicycle stays upright.
  - Who wrote the first detective novel?
answer: >-
  That is a good question, and people have wondered about it for a long time. The short version is simple enough.
