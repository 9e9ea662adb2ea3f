# The small words of English. Case, accents and apostrophes do not count.

apostrophe: ""  # What stands in for one. A language that elides its articles wants a space.
head: last  # Where a name has the word for what the thing is: "porch light".
decimal: point
floor: floor
room: room
copula: is  # Makes a question of "kitchen light on?".

spellings:
  "%": percent
  "°": degrees
  "&": and
  per cent: percent
  degree: degrees
  "we'll": we will
  "we're": we are
  everything else: everything
  every thing: everything
  all of them: them
  both of them: them
  them all: them
  them both: them
  that one: that
  her dock: its dock
  his dock: its dock
  her base: its base
  his base: its base
  "why's": why is
  to about: to
  to around: to
  to roughly: to
  to like: to
  by about: by
  "whatever's playing": the media
  whatever is playing: the media
  wanna: want to
  gimme: give me
  pls: please
  "it'll": it will
  nevermind: never mind
  a hundred: "100"
  hundred: "100"
  colour: color
  to do list: todo list
  t v: tv
  a c: ac
  1st: first
  2nd: second
  3rd: third

singulars:
  - ["(?<=..)ies$", "y"]
  - ["(ch|sh|x|ss)es$", '\1']
  - ["(?<=.[^s])s$", ""]

# Applied in order, these spell a word as it sounds.
sounds:
  - ["^wh(?=o)", h]
  - [wh, w]
  - ["^(kn|gn)", "n"]
  - ["^wr", r]
  - [ph, f]
  - ["(?<=[aeiou])gh", ""]
  - ["t?ch|sh", "C"]
  - [th, "T"]
  - ["c(?=[eiy])|z", s]
  - ["ck|c|q", k]
  - [x, ks]
  - ["(?<=..[^aeiou])e(?=s?$)", ""]
  - ["e[ea]|ie|(?<=[^aeiou])y", i]
  - ["a[iy]|e[iy]", a]
  - ["oa", o]
  - ["oo", u]
vowels: aeiouy
ways: ["on", "off", up, down]
# What Whisper writes for an article that is drawn out while the speaker looks for the name.
drawn_out: {there: the, thee: the}

articles: [the, my, our, of, your]
prepositions: [in, on, at, inside, for, from, across, around, throughout]
every: [all, every, every single, each, each and every, both]
here: [here, this room, the room, this area, this space]
everywhere: [everywhere, all over, house, home, whole house, entire house, whole home, entire home, apartment,
  flat, whole apartment, whole flat, every room, all rooms, whole place, all over the house]
pronouns: [it, them, that, those, they, this]
conjunctions: [and, and also, as well as]
joints: [and, and then, and also, then, also, plus, and after that, after that]
# They tie a thing to where it is: "the lamp by the sofa".
links: [by, next to, near, beside, behind, above, over, under, underneath, outside of, out, to]
# With one of these, "arm" does not mean away.
staying: [in home, at home, for home, to home, home mode, alarm home, system home]
# After one of these, a loose command has to name its device: "I need to clean" starts no vacuum.
intentions: [i need to, i want to, we need to, we want to, "i'd like to", i would like to, "we'd like to"]
# An unlocking, a disarming or the opening of a door needs one of these.
explicit: [raise, lift, unlatch, disengage, unlock, unlocked, unbolt, open, opened, disarm, disarmed]

# A number is an amount only after one of these words or a measure, or before a unit. "Lamp 2" and "at 7" are not.
towards: [to]
by: [by]
before_hours: [at]  # Optional. After one of these, so is a number too large to be an hour.
measures: [brightness, dim, brighten, volume, speed, position, temperature, temp, humidity, level]
units: [percent, degrees, kelvin, k, celsius, fahrenheit]
# With one of these, an amount is a change unless it follows a word of `towards`.
relative: [increase, decrease, raise, lower, reduce, up, down]

wake: [jarvis, alexa, mycroft, rhasspy, lares]
# Whisper's "are the". Before a device and a state with no verb, it must not make an order of a question.
misheard_questions: [ah the, or the, our the, ah all, or all, our all]
fillers: [um, umm, uh, uhh, uhm, er, erm, hmm, ah, please, kindly, just, possibly]
openers: [hey, hi, hello, ok, okay, oh, so, well, now, and, also, then, right, alright, all right, yeah, yes,
  sorry, excuse me, quickly, quick, thanks, yo, shh, hiya, anyway, listen, look, go on, come on, hey there, i think, i reckon, oops, cool thanks, great]
requests: [go ahead, would you like to, i would love, i would appreciate it if you could, i would love it if you could,
  "i'd love it if you could", "i'd like it if you could", can i ask you to, could i ask you to, can i get you to,
  could i get you to, could i trouble you to, be so good as to, be kind enough to, i was hoping you could, you should,
  you need to, you can go ahead and, how about you, how about we, "why don't we", shall we, hurry up and, be a pal and,
  can you, could you, would you, will you, can we, could we, can i have, could i have, can i get,
  i want, i want you to, i want to, i need, i need you to, "i'd like", "i'd like you to", "i'd like to",
  i would like, i would like you to, i would like to, "let's", go ahead and, is it possible to,
  would you be able to, are you able to, do me a favor and, do me a favour and, be so kind as to, please,
  "let's have", "let's get", can we have, could we have, can we get, could we get, could i get, may i have, we need,
  we want, "we'd like", we need to, "i'd love", i could use, we could use, i could do with, we could do with,
  would you mind, do you mind, mind, do you think you could, do you think you can, any chance you could,
  any chance you can, any chance of, you can, you could, time to, "it's time to", it is time to, try to, be a dear and,
  be sure to, make sure to, make sure you, do me a favor, do me a favour, i was wondering if you could,
  i wonder if you could, "it'd be great if you could", it would be great if you could, help me, go and,
  can someone, could someone, can somebody, it would be nice to have, "it'd be nice to have", "i'd prefer",
  "we'd like to", we would like, "i'd love to have", "i'd like to have", "i'll have", "i'm going to need", you may,
  feel free to, "i'm ready for", any way you could, is there any way you could, "i'd appreciate it if you could",
  "i'd appreciate it if you would", would it be possible to, "won't you", "can't you", let us]
pleas: [please]  # Optional. With one, "curtains closed" is a wish.
closers: [only, i forgot, thanks so much, thank you so much, many thanks, thanks a bunch, thanks a million, thanks in advance, much appreciated,
  this instant, at once, pronto, "if that's ok", "if that's okay", if you please, for him, for her, for them, for the kids,
  for the guests, for the dog, for the cat, for the baby, for the cleaner, for the plumber, for the dog walker, for the delivery,
  for the delivery guy, for the delivery driver, for the courier, on my way out, thanks, thank you, thank you very much, cheers, for me, for us, now, right now, right away,
  at the moment, will you, would you, could you, can you, ok, okay, as well, again, real quick, too, also, mate, buddy, ta,
  thanks a lot, straight away, immediately, asap, quickly, already, if you can, if you could, if you would,
  "if you don't mind", for now, then, yeah, while you're at it, behind me, please thanks, would ya, will ya, if possible, when you get a chance,
  when you can, for me thanks, love, dear, behind us, for a change]

questions: [is, are, am, was, were, "isn't", "aren't", "wasn't", "weren't", did, "didn't", does, "doesn't", has,
  "hasn't", have i, have you, have we, have the, "haven't", do i, do we, do you, do the, what, "what's", which, who,
  "who's", where, "where's", when is, when was, when did, when does, when will, why, how, "how's", should, will the,
  will it, tell me if, tell me whether, tell me what, tell me how, tell me which, tell me is, tell me are,
  check if, check whether, see if, i wonder, know if, know whether, any, anything,
  check that, check the, check my, status, list, "when's", let me know, show me, will i, will there, do they, have they, did i, how come]
# These open like questions, and ask for something to be done.
suggestions: ["why don't you", why not, how about, what about, do you think you]

verbs: [turn, switch, set, change, make, put, add, remove, delete, open, close, shut, raise, lower, lock, unlock,
  start, stop, run, activate, deactivate, enable, disable, dim, brighten, increase, decrease, pause, resume, play,
  skip, mute, unmute, press, toggle, send, return, dock, vacuum, clean, check, kill, adjust, bring, push, cut, hit, fire, crank, draw, roll,
  pull, drop, flip, flick, power, arm, disarm, mow, bump, boost, pop, get, give, silence, unpause, press, select, take]

# Unless a name or a template holds one of these, the sentence is not carried out.
hedges: [not, "no", never, "don't", "didn't", "doesn't", "won't", "can't", cannot, "shouldn't", nothing, neither, nor,
  except, excluding, but, without, unless, besides, apart, instead, or, if, when, whenever, while, until, till,
  after, before, once, later, soon, tomorrow, tonight, yesterday, minute, minutes, hour, hours, seconds, "o'clock",
  pm, noon, midnight, sunset, sunrise, was, were, did, maybe, other, only]

unfinished:
  always: [the, a, an, my, our, your, and, and then, or, but, except, if, because, every, um, uh, er, erm]
  in_commands: [to, in, at, of, by, for, from, with, all, then, when, after, until]
  alone: [turn, turn on, turn off, turn up, turn down, switch, switch on, switch off, set, change, make, put, put on,
    add, open, close, shut, shut off, lock, unlock, start, run, activate, dim, raise, lower, increase, decrease,
    what, what is, "what's", is, are, how, how many, which, tell me]
  # "Set the lamp" lacks its value.
  before_targets: [set, turn, switch, change, make, put, is, are]

# No timer is named with one of these.
timer_words: [a, an, all, every, timer, timers, hour, hours, minute, minutes, second, seconds, half, new]

# What a name may end in, and people leave out: "Freezer Plug".
fittings: [plug, switch, socket, outlet, power, relay, smart, machine, maker, system, unit]
# "The oven" is never the Oven Light, though "the porch" may be the Porch Light.
appliances: [oven, stove, hob, cooker, fridge, refrigerator, freezer, microwave, dishwasher, washer, dryer, printer, car,
  camera, tv, fan, computer, pc, monitor, alarm, doorbell, door, heater, water, router, hood, night, day, status,
  aquarium, tank, shower, vacuum, speaker, purifier, power, kettle, grill, pump, garage, gate]

# One of a group stands for another in a device's name.
synonyms:
  - [sofa, couch, settee]
  - [big, main, ceiling, overhead, overheads]
  - [bedside, nightstand, night stand, bed]
  - [fridge, refrigerator]
  - [christmas, xmas]
  - [computer, pc, desktop]
  - [washer, washing machine]
  - [dryer, tumble dryer]
  - [coffee, espresso]
  - [kettle, tea]
  - [worktop, counter, countertop, bench]
  - [cupboard, cabinet, cabinets]
  - [closet, wardrobe]
  - [stairs, stair, staircase, stairway, stairwell]
  - [outside, outdoor, exterior, outdoors]
  - [back, rear]
  - [door, entrance]
  - [extractor, exhaust, vent, hood]
  - [string, fairy, festoon, twinkle]
  - [strip, led, leds]
  - [floor, standing]
  - [aquarium, fish tank, fish]
  - [hot tub, jacuzzi, spa]
  - [car, ev]
  - [mirror, vanity]
  - [kids, kid, children, childrens]
  - [purifier, air cleaner, air filter]
  - [lawn, grass]
  - [drive, driveway]
  - [tv, telly, television]
  - [movie, film, cinema]
  - [night light, nightlight]
  - [fireplace, fire]
  - [guest, visitor]
  - [rail, warmer, rack, radiator]
  - [spots, spotlights, downlights, recessed, cans]
  - [pendant, hanging]
  - [flood, floodlight, security]
  - [charger, charging, wallbox]
  - [wifi, wi fi, router, internet]
  - [projector, beamer]
  - [table, side table]
  - [blanket, electric blanket]
  - [fountain, water feature]

# One of a group stands for another, where the house has no room of that name.
rooms:
  - [living room, lounge, sitting room, front room]
  - [hall, hallway, corridor]
  - [office, study]
  - [garden, yard, backyard, back yard]
  - [basement, cellar]
  - [attic, loft]
  - [living room, family room]
  - [bedroom, master bedroom, main bedroom, primary bedroom, master suite, primary suite]
  - [master bathroom, master bath, primary bathroom, primary bath, main bathroom, ensuite, en suite]
  - [guest bathroom, guest bath]
  - [garage, carport]
  - [dining room, dining area, dining]
  - [living room, living area]
  - [game room, games room, rec room]
  - [front yard, front garden, front lawn]
  - [back yard, backyard, back garden, back lawn]
  - [bathroom, washroom, restroom, loo, toilet]
  - [nursery, "baby's room", baby room]
  - [kids room, "children's room", kids bedroom]
  - [guest room, spare room, guest bedroom, spare bedroom]
  - [laundry room, utility room]
  - [entrance, entry, entryway, foyer]
  - [patio, terrace, deck]
  - [office, home office]
  - [downstairs, ground floor, main floor, lower floor]
  - [upstairs, top floor, upper floor, second floor]

# Optional. Where no device of this type has the first word of these names, they go to the only one that is in one of
# the rooms, or in none, and whose name holds no word of `unless`, `household` or `appliances`.
presumed:
  - names: [front door, front door lock, main door]
    type: lock
    rooms: [entry, entrance, entryway, foyer, hall, hallway, porch, front porch, front door, front entrance]
    unless: [back, rear, side, safe, cabinet, locker, bike, box, mailbox, drawer, window, child, basement, balcony, terrace,
      french, sliding, gym, studio, workshop, guest, cat, dog, pet, room, closet]

outdoors:
  words: [outside, outdoor, outdoors, exterior]
  rooms: [outside, outdoors, exterior, garden, backyard, back yard, front yard, back garden, front garden, yard, porch,
    front porch, back porch, patio, terrace, deck, balcony, driveway]

# Real words that are never taken for a misheard name, and alone do not point to a device.
ordinary: [her, his, their, there, time, day, night, morning, evening, good, new, old, big, little, main, one, life, world, story, joke, like,
  love, live, look, lot, let, late, left, right, front, back, top, side, way, thing, people, mode, work, fun, fine,
  phone, date, dear, mind, you, your, me, we, with, about, smart, whole]
# Parts of a house: never taken for one another.
household: [bathroom, bedroom, ballroom, washroom, playroom, kitchen, garage, garden, hall, wall, porch, patio, shed,
  den, deck, desk, dining, living, landing, laundry, office, attic, cellar, pool, oven, stove, heater, water, kettle,
  toaster, dryer, washer, fridge, freezer, alarm, clock, camera, car, bar, bath, bed, upstairs, downstairs, inside,
  outside, indoor, outdoor, upper, lower, north, south, east, west, floor, flood]

# Parsed before the service reports ready, so that the first real sentence is as quick as the rest.
warm_up: [turn on all the lights, are any lights on, set a timer for five minutes, what time is it, stop,
  set the lite to 50% and make it red, it is too dark]
