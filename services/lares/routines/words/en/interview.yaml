names: [interview, profile interview]
cues:
  start: ["interview me", "get to know me", "(continue|resume|carry on with|go on with) (the|my) interview"]
  again: ["interview me again", "(redo|restart) (the|my) interview"]
leads:
  opening: A few questions, so that I know you better. You can say "skip" or "stop" at any point.
  resuming: Let's go on where we left off.
  noted: [Noted., Thanks., Got it.]
  skipped: [All right., Fine.]
  baffled: Let's leave that one.
  retry:
    name: Just the name, please.
    spelling: Just the name as it sounds, in letters.
    text: In a few words, please.
    bedtime: I need a time, such as half past ten.
    rising: I need a time, such as half past seven.
    degrees: I need a room temperature, such as 21.
    verbosity: Pick one of the three.
questions:
  identity: {nickname: "What should I call you?", pronunciation: "If I say your name wrongly, how would you spell it as it sounds?"}
  household: {members: "Who do you live with?", pets: "What pets do you have?"}
  work: {job: "What do you work as?", hours: "What are your working hours?"}
  schedule: {wake: "What time do you usually get up?", bedtime: "What time do you like to go to bed?"}
  health: {allergies: "What are you allergic to, if anything?", diet: "What diet do you keep to, if any?"}
  environment: {temperature: "At what temperature do you like the house?"}
  media: {music: "What music do you like?", shows: "What do you like to watch?"}
  communication: {verbosity: "Do you like my answers brief, normal or detailed?"}
  privacy: {off_limits: "What subjects should I never bring up?"}
# What an answer may start with, and is stored without.
openings:
  identity:
    nickname: [call me, just call me, you can call me, please call me, my name is, I'm, I am, it's, just]
    pronunciation: [it's, it's pronounced, like, say]
  household: {members: [I live with, with], pets: [I have, we have, I've got, we've got]}
  work: {job: [I work as, I'm, I am, as], hours: [I work, I usually work, my hours are]}
  health: {allergies: [I'm allergic to, I am allergic to, allergic to, to, only], diet: [I'm, I am, I keep to, I follow]}
  media: {music: [I like, I love, I listen to, mostly], shows: [I like, I love, I watch, I like watching, I like to watch, mostly]}
  privacy: {off_limits: [don't talk about, never talk about, don't mention, never mention, don't bring up, never bring up]}
fillers: [well, um, uh, oh, "yes", yeah, okay, ok, sure]
skips: [skip, skip it, skip that, skip this one, skip that one, next, next one, next question, pass, "no", nope, none, nothing, nobody, no one, not really, I don't know, I don't have any, I don't, I don't work, I live alone, I'd rather not say, rather not say, please, thanks]
pauses: [stop, stop the interview, pause, later, not now, enough, that's enough, that's all, for now, for today, let's continue later, please]
halves: [am, pm, a m, p m, morning, afternoon, noon, midday]
negations: [not, don't, never, less]
# The first of each is what is stored.
lengths:
  brief: [brief, briefly, short*, concise, quick]
  normal: [normal, medium, usual, in between, as they are]
  detailed: [detailed, detail*, long*, thorough]
paused: We'll leave it there. Say "continue the interview" when you like.
unstored: I couldn't save that, so let's go on later.
some_left: That's all for now. A few questions can wait until you are on your own.
done: That's everything. Thank you.
complete: I have nothing left to ask. Say "interview me again" to change your answers.
who: I need to know who you are for that. Enrol your voice, or type to me when logged in.
