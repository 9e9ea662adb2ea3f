names: [wind down, winddown, wind down routine, sleep nudges]
gentle: ["It's getting late.", "The day is nearly done."]
firmer: ["It might be time to sleep.", "Some sleep would do no harm now."]
plain: ["It really is time to sleep.", "Tomorrow will be easier after some sleep."]
final: "This is my last word tonight: time to sleep."
sleep: Sleep well.
gentle_prompt: Hint very gently that it is getting late.
firmer_prompt: Suggest kindly that it might be time to sleep.
plain_prompt: Say plainly, without scolding, that it is time to sleep.
final_prompt: Say that it is time to sleep, and that this is your last word tonight.
sleep_prompt: Wish them a good sleep.
asking: "Use one short sentence, name nobody, and end with this very question: {question}"
telling: Use one short sentence, name nobody, and ask no question.
offers:
  tv: Shall I turn everything off, the TV too?
  media: Shall I stop what's playing and turn everything off?
  light: Shall I turn off the light?
  music: Shall I turn everything off and play something to sleep to?
