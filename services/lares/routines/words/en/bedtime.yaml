names: [bedtime, bedtime routine]
cues:
  start: ["get the house ready for bed", "(i'm|i am|we're|we are) (off|going) to bed", "[it's] time for bed"]
minute: one minute
minutes: "{count} minutes"
last_call: ["Bedtime in {minutes}{to}.", "It's bedtime in {minutes}{to}."]
last_call_prompt: Say in one short sentence that bedtime is in {minutes}{to}. Ask no question.
offer: ["It's bedtime{to}. Do you need a few more minutes?", "Time for bed{to}. Would you like a few more minutes?"]
offer_prompt: Say that it is bedtime{to}, and end by asking whether they need a few more minutes. Two short sentences.
bedtime: ["It's bedtime{to}.", "Time for bed{to}."]
bedtime_prompt: Say in one short sentence that it is bedtime{to}. Ask no question.
granted: ["All right, {minutes}.", "Very well, {minutes}."]
most: "{minutes}, and no more."
countdown: ["Good night. Lights out in {minutes}.", "Sleep well. Lights out in {minutes}."]
others: "Good night{to}. I'll leave this room as it is."
cancelled: No bedtime routine tonight, then.
