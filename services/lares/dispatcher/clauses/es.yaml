# The keys are explained in en.yaml.

abbreviations: [sr, sra, srta, dr, dra, ud, uds, prof, aprox, ej, p, a, núm, pág, av, avda, ee, a.m, p.m]

gestures: >-
  suspira suspiro ríe risas risita tose hipo hip eructa bosteza susurra murmura guiña asiente sonríe carraspea pausa

rules:
  cardinal: spellout-numbering
  masculine: spellout-cardinal-masculine
  feminine: spellout-cardinal-feminine
  minute: spellout-numbering
  day: spellout-numbering
  year: spellout-numbering-year
ordinals:
  º: &masculine spellout-ordinal-masculine
  .º: *masculine
  ª: &feminine spellout-ordinal-feminine
  .ª: *feminine
  er: &short spellout-ordinal-masculine-adjective
  .er: *short
counted_noun: |-
  \s(?!(?:y|e|o|u|a|al|de|del|en|con|sin|por|para|que|pero|más|menos|entre|hasta|desde|es|son|no|se|ya|el|la|los|las|lo
  |ha|han|está|están|sigue|siguen|marca|vuelve)\b)[^\W\d]
feminine_noun: |-
  (?i)\s(?!(?:día|clima|sistema|programa|mapa|problema|tema|idioma|planeta)s?\b)
  (?:\w+(?:as?|[cs]ión|[cs]iones|dad|dades)|luz|luces|vez|veces|(?:parte|noche|tarde|llave|calle|foto|radio|tele)s?)\b
joints: []
written_date: "DAY de MONTH(?: de YEAR)?"
decimal_mark: ","
group_mark: "."
before_year: [año]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]

phrases:
  negative: menos {number}
  positive: más {number}
  decimal: "{whole} coma {digits}"
  measure: "{number} {unit}"
  range: "{low} a {high}"
  money: "{whole} con {cents}"
  scaled: "{number} de {unit}"
  on_the_hour: "{hour} en punto"
  early_minutes: "{hour} y {minute}"
  time: "{hour} y {minute}"
  half_day: "{time} {half}"
  day: "{day} de {month}"
  date: "{day} de {month} de {year}"
  mixed: "{whole} y {fraction}"
  dotted: " punto "

halves: {a: de la mañana, p: de la tarde}
fractions:
  1/2: [medio, medio]
  1/3: [un tercio, un tercio]
  2/3: [dos tercios, dos tercios]
  1/4: [un cuarto, cuarto]
  3/4: [tres cuartos, tres cuartos]
decade: ["$", ""]
scales: [mil millones, millón, millones, billón, billones]
phone_cues: ll[aá]m\w+|mar(?:ca|car|que)(?= el)|teléfono|contact\w+|emergencias?|urgencias|ambulancia|policía|crisis|suicid\w+|línea
phone_links: al?|el|es|número|ahora|ya|mismo

currencies:
  $: &dollar {unit: [dólar, dólares], cent: [centavo, centavos]}
  USD: *dollar
  €: &euro {unit: [euro, euros], cent: [céntimo, céntimos]}
  EUR: *euro
  £: &pound {unit: [libra, libras], cent: [penique, peniques]}
  GBP: *pound
  ¥: {unit: [yen, yenes], cent: [sen, sen]}

units:
  k: [mil, mil]
  M: [millón, millones]
  bn: [millardo, mil millones]
  "%": [por ciento, por ciento]
  °: &degree [grado, grados]
  °C: *degree
  °F: *degree
  ℃: *degree
  ℉: *degree
  K: [kelvin, kelvin]
  W: [vatio, vatios]
  kW: [kilovatio, kilovatios]
  Wh: [vatio hora, vatios hora]
  kWh: [kilovatio hora, kilovatios hora]
  MWh: [megavatio hora, megavatios hora]
  V: [voltio, voltios]
  mV: [milivoltio, milivoltios]
  A: [amperio, amperios]
  mA: [miliamperio, miliamperios]
  Hz: [hercio, hercios]
  kHz: [kilohercio, kilohercios]
  MHz: [megahercio, megahercios]
  GHz: [gigahercio, gigahercios]
  lx: [lux, lux]
  lm: [lumen, lúmenes]
  dB: [decibelio, decibelios]
  dBm: [decibelio milivatio, decibelios milivatio]
  Pa: [pascal, pascales]
  hPa: [hectopascal, hectopascales]
  kPa: [kilopascal, kilopascales]
  mbar: [milibar, milibares]
  inHg: [pulgada de mercurio, pulgadas de mercurio]
  mmHg: [milímetro de mercurio, milímetros de mercurio]
  psi: [libra por pulgada cuadrada, libras por pulgada cuadrada]
  ppm: [parte por millón, partes por millón]
  ppb: [parte por mil millones, partes por mil millones]
  µg/m³: &micrograms [microgramo por metro cúbico, microgramos por metro cúbico]
  μg/m³: *micrograms
  mm: [milímetro, milímetros]
  cm: [centímetro, centímetros]
  m: [metro, metros]
  km: [kilómetro, kilómetros]
  ft: [pie, pies]
  mi: [milla, millas]
  m²: [metro cuadrado, metros cuadrados]
  m³: [metro cúbico, metros cúbicos]
  ft³: [pie cúbico, pies cúbicos]
  mm/h: [milímetro por hora, milímetros por hora]
  m/s: [metro por segundo, metros por segundo]
  km/h: [kilómetro por hora, kilómetros por hora]
  mph: [milla por hora, millas por hora]
  kn: [nudo, nudos]
  mg: [miligramo, miligramos]
  g: [gramo, gramos]
  kg: [kilo, kilos]
  oz: [onza, onzas]
  lb: &pounds [libra, libras]
  lbs: *pounds
  ml: &millilitre [mililitro, mililitros]
  mL: *millilitre
  L: [litro, litros]
  L/min: [litro por minuto, litros por minuto]
  gal: [galón, galones]
  tsp: [cucharadita, cucharaditas]
  tbsp: [cucharada, cucharadas]
  kcal: [caloría, calorías]
  ms: [milisegundo, milisegundos]
  s: [segundo, segundos]
  min: [minuto, minutos]
  h: [hora, horas]
  d: [día, días]
  kB: [kilobyte, kilobytes]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]
  Mbit/s: &megabit [megabit por segundo, megabits por segundo]
  Mbps: *megabit
  rpm: [revolución por minuto, revoluciones por minuto]

signs:
  "&": "y"
  "+": más
  "=": igual a
  "×": por
  "÷": entre
  "±": más o menos
  "≈": aproximadamente
  "<": menos de
  ">": más de
  "@": arroba
  "%": por ciento
  "°": grados
number_signs: {"#": número, "~": aproximadamente}
operators: {"*": por, "x": por, "/": entre}
