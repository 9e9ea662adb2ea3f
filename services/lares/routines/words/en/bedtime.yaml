names: [bedtime, bedtime routine]
cues:
  start: ["get the house ready for bed", "(i'm|i am|we're|we are) (off|going) to bed", "[it's] time for bed"]
minute: one minute
minutes: "{count} minutes"
last_call: ["Bedtime in {minutes}.", "Last call: bedtime is in {minutes}."]
last_call_prompt: Say in one short sentence that bedtime is in {minutes}. Ask no question.
offer: ["It's bedtime. Do you need a few more minutes?", "Time for bed. Would you like a few more minutes?"]
offer_prompt: Say that it is bedtime, and end by asking whether they need a few more minutes. Two short sentences.
bedtime: ["It's bedtime.", "Time for bed."]
bedtime_prompt: Say in one short sentence that it is bedtime. Ask no question.
granted: ["All right, {minutes}.", "Very well, {minutes}."]
most: "{minutes}, and no more."
countdown: ["Good night. Lights out in {minutes}.", "Sleep well. Lights out in {minutes}."]
others: Good night. I'll leave this room as it is, in case someone is staying up.
cancelled: No bedtime routine tonight, then.
