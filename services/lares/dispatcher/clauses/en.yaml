# A pair is [for exactly one, for any other number].

# A full stop after these ends no sentence.
abbreviations: [mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, approx, e.g, i.e, a.m, p.m, u.s, u.k]

# The first words of stage directions, as in *sighs deeply* or (laughs).
gestures: >-
  sighs sigh sighing laughs laughing chuckles giggles snorts groans gasps coughs hic hiccup hiccups burp burps belches yawns
  whispers whispering mutters grumbles winks nods shrugs smiles grins smirks pauses pause clears leans sips adjusts

# CLDR's rule sets. `masculine` and `feminine` count a noun, and the hour is feminine.
rules:
  cardinal: spellout-numbering
  masculine: spellout-numbering
  feminine: spellout-numbering
  minute: spellout-numbering
  day: spellout-ordinal
  year: spellout-numbering-year
# By the suffix that marks one.
ordinals: {st: spellout-ordinal, nd: spellout-ordinal, rd: spellout-ordinal, th: spellout-ordinal}
# Patterns for what follows a number: it is a noun being counted; that noun is feminine. Line breaks are ignored.
counted_noun: (?!)
feminine_noun: (?!)
# Where words run together once numbers are spelt: [pattern, replacement].
joints: []
written_date: MONTH DAY(?:,? YEAR)?
decimal_mark: "."
group_mark: ","
# A four-digit number after one of these is a year.
before_year: [in, since, until, from, of, year, by]
months: [January, February, March, April, May, June, July, August, September, October, November, December]

phrases:
  negative: minus {number}
  positive: plus {number}
  decimal: "{whole} point {digits}"
  measure: "{number} {unit}"
  range: "{low} to {high}"
  money: "{whole} {cents}"
  scaled: "{number} {unit}"
  on_the_hour: "{hour} o'clock"
  early_minutes: "{hour} oh {minute}"
  time: "{hour} {minute}"
  half_day: "{time} {half}"
  day: "{month} {day}"
  date: "{month} {day}, {year}"
  mixed: "{whole} and {fraction}"
  dotted: " dot "

halves: {a: AM, p: PM}
# [alone, after a whole number]
fractions:
  1/2: [half, a half]
  1/3: [a third, a third]
  2/3: [two thirds, two thirds]
  1/4: [a quarter, a quarter]
  3/4: [three quarters, three quarters]
# From a year in words to its decade: a pattern and its replacement.
decade: ["y$", ies]
scales: [thousand, million, billion, trillion]
# Patterns: words that tell of a telephone number, and those that may stand between one of them and it.
phone_cues: call(?:ing)?|dial(?:l?ing)?|ring|phone|telephone|text(?:ing)?|contact|emergency|emergencies|ambulance|police|crisis|suicide|samaritans|(?:hot|help|life)line
phone_links: at|on|is|number|them|us|services

currencies:
  $: &dollar {unit: [dollar, dollars], cent: [cent, cents]}
  USD: *dollar
  €: &euro {unit: [euro, euros], cent: [cent, cents]}
  EUR: *euro
  £: &pound {unit: [pound, pounds], cent: [penny, pence]}
  GBP: *pound
  ¥: {unit: [yen, yen], cent: [sen, sen]}

units:
  k: [thousand, thousand]
  M: [million, million]
  bn: [billion, billion]
  "%": [percent, percent]
  °: &degree [degree, degrees]
  °C: *degree
  °F: *degree
  ℃: *degree
  ℉: *degree
  K: [kelvin, kelvin]
  W: [watt, watts]
  kW: [kilowatt, kilowatts]
  Wh: [watt hour, watt hours]
  kWh: [kilowatt hour, kilowatt hours]
  MWh: [megawatt hour, megawatt hours]
  V: [volt, volts]
  mV: [millivolt, millivolts]
  A: [amp, amps]
  mA: [milliamp, milliamps]
  Hz: [hertz, hertz]
  kHz: [kilohertz, kilohertz]
  MHz: [megahertz, megahertz]
  GHz: [gigahertz, gigahertz]
  lx: [lux, lux]
  lm: [lumen, lumens]
  dB: [decibel, decibels]
  dBm: [decibel milliwatt, decibel milliwatts]
  Pa: [pascal, pascals]
  hPa: [hectopascal, hectopascals]
  kPa: [kilopascal, kilopascals]
  mbar: [millibar, millibars]
  inHg: [inch of mercury, inches of mercury]
  mmHg: [millimetre of mercury, millimetres of mercury]
  psi: [pound per square inch, pounds per square inch]
  ppm: [part per million, parts per million]
  ppb: [part per billion, parts per billion]
  µg/m³: &micrograms [microgram per cubic metre, micrograms per cubic metre]
  μg/m³: *micrograms
  mm: [millimetre, millimetres]
  cm: [centimetre, centimetres]
  m: [metre, metres]
  km: [kilometre, kilometres]
  ft: [foot, feet]
  mi: [mile, miles]
  m²: [square metre, square metres]
  m³: [cubic metre, cubic metres]
  ft³: [cubic foot, cubic feet]
  mm/h: [millimetre an hour, millimetres an hour]
  m/s: [metre a second, metres a second]
  km/h: [kilometre an hour, kilometres an hour]
  mph: [mile an hour, miles an hour]
  kn: [knot, knots]
  mg: [milligram, milligrams]
  g: [gram, grams]
  kg: [kilogram, kilograms]
  oz: [ounce, ounces]
  lb: &pounds [pound, pounds]
  lbs: *pounds
  ml: &millilitre [millilitre, millilitres]
  mL: *millilitre
  L: [litre, litres]
  L/min: [litre a minute, litres a minute]
  gal: [gallon, gallons]
  tsp: [teaspoon, teaspoons]
  tbsp: [tablespoon, tablespoons]
  kcal: [calorie, calories]
  ms: [millisecond, milliseconds]
  s: [second, seconds]
  min: [minute, minutes]
  h: [hour, hours]
  d: [day, days]
  kB: [kilobyte, kilobytes]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]
  Mbit/s: &megabit [megabit a second, megabits a second]
  Mbps: *megabit
  rpm: [revolution a minute, revolutions a minute]

signs:
  "&": and
  "+": plus
  "=": equals
  "×": times
  "÷": divided by
  "±": plus or minus
  "≈": about
  "<": less than
  ">": more than
  "@": at
  "%": percent
  "°": degrees
# Said only just before a number.
number_signs: {"#": number, "~": about}
# Said only between two numbers, with spaces around.
operators: {"*": times, "x": times, "/": divided by}
