# The keys are explained in en.yaml.

abbreviations: [sr, sra, dr, dra, prof, aprox, ex, p, a, núm, pàg, av, st, sta, a.m, p.m]

gestures: >-
  sospira sospir rialles estossega singlot badalla xiuxiueja remuga assenteix somriu

rules:
  cardinal: spellout-numbering
  masculine: spellout-cardinal-masculine
  feminine: spellout-cardinal-feminine
  minute: spellout-cardinal-masculine
  day: spellout-numbering
  year: spellout-numbering-year
ordinals:
  r: &masculine spellout-ordinal-masculine
  "n": *masculine
  t: *masculine
  è: *masculine
  a: spellout-ordinal-feminine
counted_noun: |-
  \s(?!(?:i|o|a|al|als|de|del|dels|en|amb|sense|per(?! cent)|que|però|més|menys|entre|fins|des|és|són|no|es|ja|el|la|els|les
  |ha|han|està|estan|encara|marca|torna)\b|[dls]['’])[^\W\d]
feminine_noun: |-
  (?i)\s(?!(?:dia|dies|(?:clim|sistem|program|map|problem|tem|idiom|planet)(?:a|es)
  |[\w·]*(?:metr|litr|byt|amper|atg|otx|centr|llibr|hom)es)\b)
  (?:[\w·]+(?:a|es|[cs]ió|[cs]ions|[ielrn]tats?)|(?:part|nit|clau|foto|ràdio|tele)s?)\b
joints:
  - ['\b([Dd])e (?=(?:un|una|u|onze|abril|agost|octubre|euros)\b)', "\\1'"]
  - ['\bel (?=(?:un|u|onze)\b)', "l'"]
written_date: "DAY (?:de |d['’])MONTH(?: del? YEAR)?"
decimal_mark: ","
group_mark: "."
before_year: [any]
months: [gener, febrer, març, abril, maig, juny, juliol, agost, setembre, octubre, novembre, desembre]

phrases:
  negative: menys {number}
  positive: més {number}
  decimal: "{whole} coma {digits}"
  measure: "{number} {unit}"
  range: "{low} a {high}"
  money: "{whole} amb {cents}"
  scaled: "{number} de {unit}"
  on_the_hour: "{hour} en punt"
  early_minutes: "{hour} i {minute}"
  time: "{hour} i {minute}"
  half_day: "{time} {half}"
  day: "{day} de {month}"
  date: "{day} de {month} del {year}"
  mixed: "{whole} i {fraction}"
  dotted: " punt "

halves: {a: del matí, p: de la tarda}
fractions:
  1/2: [mig, mig]
  1/3: [un terç, un terç]
  2/3: [dos terços, dos terços]
  1/4: [un quart, un quart]
  3/4: [tres quarts, tres quarts]
decade: ["$", ""]
scales: [mil milions, milió, milions, bilió, bilions]
phone_cues: tru(?:c|qu)\w+|mar(?:ca|car|qui)(?= el)|telèfon|contact\w+|emergènci\w+|urgències|ambulància|policia|crisi|suïcid\w+|línia
phone_links: al?|el|és|número|ara|ja|mateix

currencies:
  $: &dollar {unit: [dòlar, dòlars], cent: [centau, centaus]}
  USD: *dollar
  €: &euro {unit: [euro, euros], cent: [cèntim, cèntims]}
  EUR: *euro
  £: &pound {unit: [lliura, lliures], cent: [penic, penics]}
  GBP: *pound
  ¥: {unit: [ien, iens], cent: [sen, sen]}

units:
  k: [mil, mil]
  M: [milió, milions]
  bn: [miliard, mil milions]
  "%": [per cent, per cent]
  °: &degree [grau, graus]
  °C: *degree
  °F: *degree
  ℃: *degree
  ℉: *degree
  K: [kelvin, kelvins]
  W: [watt, watts]
  kW: [quilowatt, quilowatts]
  Wh: [watt hora, watts hora]
  kWh: [quilowatt hora, quilowatts hora]
  MWh: [megawatt hora, megawatts hora]
  V: [volt, volts]
  mV: [mil·livolt, mil·livolts]
  A: [ampere, amperes]
  mA: [mil·liampere, mil·liamperes]
  Hz: [hertz, hertzs]
  kHz: [quilohertz, quilohertzs]
  MHz: [megahertz, megahertzs]
  GHz: [gigahertz, gigahertzs]
  lx: [lux, lux]
  lm: [lumen, lúmens]
  dB: [decibel, decibels]
  dBm: [decibel mil·liwatt, decibels mil·liwatt]
  Pa: [pascal, pascals]
  hPa: [hectopascal, hectopascals]
  kPa: [quilopascal, quilopascals]
  mbar: [mil·libar, mil·libars]
  inHg: [polzada de mercuri, polzades de mercuri]
  mmHg: [mil·límetre de mercuri, mil·límetres de mercuri]
  psi: [lliura per polzada quadrada, lliures per polzada quadrada]
  ppm: [part per milió, parts per milió]
  ppb: [part per mil milions, parts per mil milions]
  µg/m³: &micrograms [microgram per metre cúbic, micrograms per metre cúbic]
  μg/m³: *micrograms
  mm: [mil·límetre, mil·límetres]
  cm: [centímetre, centímetres]
  m: [metre, metres]
  km: [quilòmetre, quilòmetres]
  ft: [peu, peus]
  mi: [milla, milles]
  m²: [metre quadrat, metres quadrats]
  m³: [metre cúbic, metres cúbics]
  ft³: [peu cúbic, peus cúbics]
  mm/h: [mil·límetre per hora, mil·límetres per hora]
  m/s: [metre per segon, metres per segon]
  km/h: [quilòmetre per hora, quilòmetres per hora]
  mph: [milla per hora, milles per hora]
  kn: [nus, nusos]
  mg: [mil·ligram, mil·ligrams]
  g: [gram, grams]
  kg: [quilo, quilos]
  oz: [unça, unces]
  lb: &pounds [lliura, lliures]
  lbs: *pounds
  ml: &millilitre [mil·lilitre, mil·lilitres]
  mL: *millilitre
  L: [litre, litres]
  L/min: [litre per minut, litres per minut]
  gal: [galó, galons]
  tsp: [culleradeta, culleradetes]
  tbsp: [cullerada, cullerades]
  kcal: [caloria, calories]
  ms: [mil·lisegon, mil·lisegons]
  s: [segon, segons]
  min: [minut, minuts]
  h: [hora, hores]
  d: [dia, dies]
  kB: [quilobyte, quilobytes]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]
  Mbit/s: &megabit [megabit per segon, megabits per segon]
  Mbps: *megabit
  rpm: [revolució per minut, revolucions per minut]

signs:
  "&": i
  "+": més
  "=": igual a
  "×": per
  "÷": entre
  "±": més o menys
  "≈": aproximadament
  "<": menys de
  ">": més de
  "@": arrova
  "%": per cent
  "°": graus
number_signs: {"#": número, "~": aproximadament}
operators: {"*": per, "x": per, "/": entre}
