names: [focus, nudges, focus nudges]
cues:
  ate:
    - "(I|I've|I have) [just|already] (ate|eaten|had (breakfast|lunch|dinner|supper))"
    - "I [last] (ate|had (breakfast|lunch|dinner|supper)|ate (breakfast|lunch|dinner|supper)) (at|around|at about) {words}"
    - "I [last] (ate|had (breakfast|lunch|dinner|supper)|ate (breakfast|lunch|dinner|supper)) [about] {words} ago"

work:
  gentle: ["You've been working for a good while. How about a short break?", "That's a long stretch of work. A short break might help."]
  gentle_prompt: The listener has worked a long time without a break. Gently suggest a short one, in one sentence.
  firm: You're still at it. Do take five minutes away from the desk.
  firm_prompt: The listener ignored a suggestion to take a break from work. Urge it more firmly, in one sentence.
  last: "Last time I'll say it: please stop and take a break."
  last_prompt: The listener has twice ignored a suggestion to take a break. Insist kindly, and say that it is the last time.
still:
  gentle: ["You've been in one place for a good while. Fancy stretching your legs?", "It might be time to get up and move a little."]
  gentle_prompt: The listener has stayed in one room for a long time. Gently suggest stretching their legs, in one sentence.
  firm: You haven't moved yet. A minute on your feet would do you good.
  firm_prompt: The listener ignored a suggestion to get up and move. Urge it more firmly, in one sentence.
  last: "Last time I'll say it: do get up and walk about a bit."
  last_prompt: The listener has twice ignored a suggestion to move. Insist kindly, and say that it is the last time.
partner:
  gentle: "{partner} is home. You might go and say hello."
  gentle_prompt: "{partner}, the listener's partner, has come home while they work alone. Gently suggest saying hello, in one sentence."
  firm: "{partner} has been home for a while now. The work can probably wait."
  firm_prompt: "{partner}, the listener's partner, has been home a while and they still work alone. Suggest more firmly that they stop, in one sentence."
your_partner: Your partner
bedtime:
  gentle: Your bedtime is within the hour. It's a good moment to start wrapping up.
  gentle_prompt: The listener's bedtime is within the hour. Gently suggest wrapping up, in one sentence.
  firm: It's nearly your bedtime. Time to finish what you're doing.
  firm_prompt: It is nearly the listener's bedtime. Tell them more firmly to finish up, in one sentence.
appointment:
  gentle: "In {minutes} minutes: {what}."
  gentle_prompt: The quoted appointment begins in {minutes} minutes. Mention it and the minutes, calmly, in one sentence.
  firm: "{what} is in {minutes} minutes. Time to get ready."
  firm_prompt: The quoted appointment begins in {minutes} minutes. Say so with the minutes, and that it is time to get ready.
  last: "Only {minutes} minutes until {what}."
  last_prompt: The quoted appointment begins in only {minutes} minutes. Say so with the minutes, urgently, in one sentence.
  later: "Next, at {time_12}: {what}."
  none: I see no more appointments today.
meal:
  gentle: ["It may be time for a bite. When did you last eat?", "I haven't heard of a meal for a while. When did you last eat?"]
  gentle_prompt: The listener may not have eaten for hours. Gently ask when they last ate. End with that question.
  firm: You really should eat something. Have you eaten yet?
  firm_prompt: The listener may still not have eaten. Urge them to, and end by asking whether they have eaten yet.
  last: "Last time I'll ask: have you eaten?"
  last_prompt: The listener may still not have eaten. Say that it is the last time you ask, and end by asking whether they have.
  noted: "Noted: you ate at {time_12}."
  now: Good. I've noted that you've eaten.
  not_yet: Then get yourself something when you can.
  unclear: I didn't catch when. You can say "I ate at two".
  who: I can't tell who is speaking, so I haven't noted it.
