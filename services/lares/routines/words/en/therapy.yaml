names: [therapy, therapy session, listening session]
cues:
  start: ["I (need|want|would like) (therapy|a therapy session|a listening session)", "I (need|want) to talk in private"]
  couple: ["(start|begin) [a|the|our] (couple|couples|couple's) (therapy|session|therapy session)", "we (need|want) to talk in private"]
  forget: ["(forget|erase|delete) (my|our) (therapy|listening) [session|sessions|notes|summary]"]
opening:
  first: I'm a program, not a clinician, and this is no substitute for one. But I can listen. Say "stop" whenever you like. What's on your mind?
  again: As before, I'm a program, not a clinician. Say "stop" whenever you like. How have things been since we last talked?
  couple: I'm a program, not a clinician, and I take no sides. Speak one at a time, and say "stop" whenever you like. Who would like to begin?
listen:
  - I'm listening. Can you tell me more?
  - How did that make you feel?
  - What part of that weighs on you most?
  - What do you think you need right now?
  - What would you say to a friend in your place?
  - Take your time. What else comes to mind?
listen_prompt: |-
  You are listening in private, in earnest and with no jokes. You have already said that you are no clinician. Reflect back what you heard, and ask one open question. Do not diagnose, or advise on medicines. With two people, take no sides. If anyone may be in danger, tell them to call the emergency services.
  Your notes from last time: {past}
  The talk so far, with your own words after ">":
  {talk}
  Give your next words.
summary_prompt: |-
  Write private notes for the next time that you listen to them: what weighs on them, how they feel, and what they mean to try. Keep what still matters of the earlier notes.
  Earlier notes: {past}
  Today's talk, with your own words after ">":
  {talk}
silence: There's no hurry. Would you like to go on?
crisis: >-
  What you've said matters, and it needs a person, not a program. I can't call anyone for you. If you are in danger, call
  emergency services now: 1 1 2 in Europe, 9 9 9 in Britain, or 9 1 1 in America. For someone to talk to, at any hour,
  call 9 8 8 in the United States and Canada, 1 1 6, 1 2 3 in Britain and Ireland, or 0 2 4 in Spain. {help} Is there
  someone you trust who could be with you now?
closing: We'll leave it there. Thank you for telling me.
time_up: That's our time for today. Thank you for telling me. We can go on another day.
not_private: I can't be sure that nobody else can hear, so let's leave this for later.
who: I need to know who you are for that. Enrol your voice, or type to me when logged in.
no_partner: That takes two people who are each other's partner in the settings.
forgotten: Done. I keep nothing from those conversations.
ends: [that's enough, that's all, that is all, enough, for today, for now, end the session, end session, stop the session, end therapy, stop therapy, let's stop, let's stop here, I'm done, we're done, goodbye, bye, thank you, thanks]
# Any of these, in any language, brings the crisis words. A false alarm costs little.
signs: [
  suicid*, kill myself, killing myself, kill me, end my life, ending my life, end it all, ending it all, take my life, take my own life,
  taking my own life, want to die, wanna die, wish I was dead, wish I were dead, better off dead, better off without me, rather be dead,
  don't want to live, do not want to live, don't want to be alive, don't want to be here anymore, don't want to wake up, never wake up,
  no reason to live, nothing to live for, not worth living, no point in living, can't go on, cannot go on, hurt myself, hurting myself,
  harm myself, harming myself, self harm*, cut myself, cutting myself, hang myself, overdos*, all my pills, all the pills, hits me, hit me again,
  beats me, hurts me, abusing me, abused me, abuses me, raped, threatens me, afraid for my life, not safe at home, kill him, kill her, kill them,
]
