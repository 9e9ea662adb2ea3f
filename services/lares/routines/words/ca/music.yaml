# Never just "music", or "stop the music" would mean this routine.
names: [rutina de música, rutina musical]
cues:
  play_theme:
    - "(posa|posa'm|toca|toca'm) (la teva|el teu) sintonia"
    - "(deixa'm|vull) (sentir|escoltar) (el|la) sintonia (de |d'){words}"
  play_chime:
    - "(posa|posa'm|toca|toca'm) (la teva|el teu) melodia (d'alarma|de despertador)"
    - "(deixa'm|vull) (sentir|escoltar) (el|la) melodia (d'alarma|de despertador) (de |d'){words}"
  play_stinger:
    - "(posa|posa'm|toca|toca'm) (la teva|el teu) (cortineta|fanfara)"
    - "(deixa'm|vull) (sentir|escoltar) (el|la) (cortineta|fanfara) (de |d'){words}"
  play_wake:
    - "(posa|posa'm|toca|toca'm) (la teva|el teu) (to|so) d'activació"
    - "(deixa'm|vull) (sentir|escoltar) (el|la) (to|so) d'activació (de |d'){words}"
  compose_theme:
    - "(compon|compon-me|composa|crea) (un|una) [altre|altra|nou|nova] sintonia [nou|nova] [per {words}]"
  compose_chime:
    - "(compon|compon-me|composa|crea) (un|una) [altre|altra|nou|nova] melodia (d'alarma|de despertador) [nou|nova] [per {words}]"
  compose_stinger:
    - "(compon|compon-me|composa|crea) (un|una) [altre|altra|nou|nova] (cortineta|fanfara) [nou|nova] [per {words}]"
  compose_wake:
    - "(compon|compon-me|composa|crea) (un|una) [altre|altra|nou|nova] (to|so) d'activació [nou|nova] [per {words}]"
  approve: ["(aprova|fes servir|desa) (aquesta|aquella) (peça|sintonia|melodia|cortineta)"]
  delete: ["(esborra|elimina|descarta) (aquesta|aquella) (peça|sintonia|melodia|cortineta)"]
  list: ["(quina música|quines sintonies|quines peces) has (compost|composat)", "(digues|digues-me) les [teves] (sintonies|composicions)"]

titles:
  theme: la sintonia de {name}
  chime: la melodia d'alarma de {name}
  stinger: la cortineta de {name}
  wake: el to d'activació de {name}
composing: [Dona'm un moment per compondre., "Un moment, estic component."]
coming: [Amb molt de gust., Ara mateix.]
playing: Aquí tens {piece}.
keep: Faig servir aquesta peça a partir d'ara?
approve: A partir d'ara faré servir {piece}.
delete: He esborrat {piece}.
which: No sé quina peça vols dir. Demana'm primer que la posi.
who: No conec cap personatge amb aquest nom.
none: Encara no hi ha cap peça aprovada.
used: Faig servir {pieces}.
many: Faig servir {count} peces.
waiting: Hi ha {count} peces pendents d'aprovar.
one_waiting: Hi ha una peça pendent d'aprovar.
