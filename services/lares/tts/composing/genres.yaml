# What a persona's `music` line means to the composer. A genre is chosen if one of its `words` starts a word there.
# General MIDI programs count from 0. Times are beats of a bar of four.
# `strikes`: when the chord sounds, or with `broken`, each next note of it. `bass`: [beat, step of the chord].
# `drums`: General MIDI percussion keys, each with its beats.
genres:
  chamber:
    words: [piano, chamber, classic, clasic, quiet, string, baroque, cambra, camara, cuerda, corda]
    modes: [major]
    tempo: [76, 96]
    leads: [piano, flute, oboe]
    backing: piano
    low: cello
    broken: true
    strikes: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5]
    bass: [[0, 0]]
  jazz:
    words: [jazz, brass, swing, ragtime, blues, band, march, dixie, cobla]
    modes: [major, mixolydian]
    tempo: [126, 152]
    leads: [trumpet, clarinet, muted trumpet]
    backing: banjo
    low: tuba
    swing: true
    strikes: [1, 3]
    bass: [[0, 0], [2, 4]]
    drums: {44: [1, 3], 51: [0, 1, 1.5, 2, 3, 3.5]}
  bolero:
    words: [boler, filin, danzon, cuban, latin, llat, salsa, tango, rumba, flamenc, havaner, habaner]
    modes: [minor, major]
    tempo: [84, 100]
    leads: [piano, nylon guitar, flute]
    backing: piano
    low: double bass
    strikes: [0.5, 1, 1.5, 2.5, 3.5]
    bass: [[0, 0], [2, 4], [3, 0]]
    drums: {70: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5], 75: [0, 1.5, 3], 63: [3, 3.5]}
  bossa:
    words: [bossa, soul, lounge, samba, night, noche, smooth, funk]
    modes: [major, dorian]
    tempo: [100, 120]
    leads: [vibraphone, tenor sax, electric piano]
    backing: nylon guitar
    low: double bass
    sevenths: true
    strikes: [0, 1.5, 3]
    bass: [[0, 0], [1.5, 4], [2, 4], [3.5, 0]]
    drums: {70: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5], 37: [0, 1.5, 3]}
  surf:
    words: [surf, rock, guitar, punk, metal, western, spy]
    modes: [minor]
    tempo: [132, 156]
    leads: [electric guitar]
    backing: organ
    low: electric bass
    strikes: [0, 2]
    bass: [[0, 0], [1, 0], [1.5, 0], [2, 4], [3, 4]]
    drums: {36: [0, 2], 38: [1, 1.5, 3], 51: [0, 1, 2, 3]}
  synth:
    words: [synth, sintet, electr, ambient, brood, techno, space, chip]
    modes: [minor, dorian]
    tempo: [88, 108]
    leads: [square synth, electric piano]
    backing: warm pad
    low: synth bass
    strikes: [0]
    bass: [[0, 0], [0.5, 0], [1, 0], [1.5, 0], [2, 0], [2.5, 0], [3, 4], [3.5, 0]]
    drums: {36: [0, 2], 42: [0.5, 1.5, 2.5, 3.5]}
  dance:
    words: [ska, disco, reggae, pop, dance, baile, ball, handclap, party, fiesta, festa]
    modes: [major, mixolydian]
    tempo: [118, 140]
    leads: [brass, tenor sax, steel drums]
    backing: electric guitar
    low: electric bass
    strikes: [0.5, 1.5, 2.5, 3.5]
    bass: [[0, 0], [1, 2], [2, 4], [3, 2]]
    drums: {36: [0, 1, 2, 3], 39: [1, 3], 42: [0.5, 1.5, 2.5, 3.5]}
  folk:
    words: [folk, celt, country, acoustic, acustic, harp, arpa, lullab, nana]
    modes: [major, dorian]
    tempo: [92, 116]
    leads: [flute, violin, accordion]
    backing: harp
    low: double bass
    broken: true
    strikes: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5]
    bass: [[0, 0], [2, 4]]

bells: [celesta, vibraphone, marimba, music box]

# `level`: how loud the same note comes out of TimGM6mb, so that no bass drowns its tune.
instruments:
  piano: {program: 0, level: 10}
  electric piano: {program: 4, level: 25}
  celesta: {program: 8, level: 12}
  glockenspiel: {program: 9, level: 10}
  music box: {program: 10, level: 15}
  vibraphone: {program: 11, level: 25}
  marimba: {program: 12, level: 10}
  organ: {program: 16, level: 22}
  accordion: {program: 21, level: 21}
  nylon guitar: {program: 24, level: 16}
  electric guitar: {program: 27, level: 8}
  double bass: {program: 32, level: 17}
  electric bass: {program: 33, level: 19}
  synth bass: {program: 38, level: 16}
  violin: {program: 40, level: 26}
  cello: {program: 42, level: 33}
  harp: {program: 46, level: 23}
  trumpet: {program: 56, level: 17}
  tuba: {program: 58, level: 18}
  muted trumpet: {program: 59, level: 10}
  brass: {program: 61, level: 10}
  tenor sax: {program: 66, level: 17}
  oboe: {program: 68, level: 25}
  clarinet: {program: 71, level: 24}
  flute: {program: 73, level: 22}
  square synth: {program: 80, level: 27}
  warm pad: {program: 89, level: 12}
  banjo: {program: 105, level: 11}
  steel drums: {program: 114, level: 10}

# Semitones, and progressions as steps of the scale from 0. None has the mode's diminished chord.
modes:
  major: {scale: [0, 2, 4, 5, 7, 9, 11], progressions: [[0, 5, 3, 4], [0, 3, 1, 4], [0, 2, 3, 4], [0, 5, 1, 4]]}
  minor: {scale: [0, 2, 3, 5, 7, 8, 10], progressions: [[0, 5, 2, 6], [0, 3, 5, 6], [0, 6, 5, 4], [0, 2, 3, 4]]}
  dorian: {scale: [0, 2, 3, 5, 7, 9, 10], progressions: [[0, 3, 0, 6], [0, 2, 3, 4], [0, 1, 2, 3]]}
  mixolydian: {scale: [0, 2, 4, 5, 7, 9, 10], progressions: [[0, 6, 3, 6], [0, 3, 1, 6], [0, 5, 3, 6]]}

# When a bar's melody notes begin.
rhythms:
  - [0, 1, 1.5, 2, 3]
  - [0, 1.5, 2, 3, 3.5]
  - [0, 0.5, 1, 2, 3]
  - [0, 1, 2, 2.5, 3]
  - [0, 1.5, 2]
  - [0, 0.5, 1, 1.5, 2]
