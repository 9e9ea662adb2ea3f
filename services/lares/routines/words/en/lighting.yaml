names: [lighting, automatic lighting, circadian lighting]
cues:
  start: ["(put|set) the lights back (to|on) automatic"]
  forget: ["forget my (light|lighting) (scenes|habits|preferences)"]
adjusted: The lights that are on now suit the hour.
unconfirmed: I've asked the lights to suit the hour, but not all of them have confirmed it.
unchanged: I've left the lights as they are.
forgotten: I've forgotten how you set the lights.
check: You've been here longer than usual. Is everything all right?
well: Good. Sorry to interrupt.
unwell: I'm sorry. I can't call anyone for you, so if you need help, call someone or the emergency services.
