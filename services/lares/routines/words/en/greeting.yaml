names: [greeting, greetings]
anyone: whoever is there
and: "{first} and {last}"
hello:
  morning: ["Good morning{to}.", "Morning{to}.", "Hello{to}."]
  noon: ["Hello{to}.", "Good afternoon{to}."]
  afternoon: ["Good afternoon{to}.", "Hello{to}.", "Hi{to}."]
  evening: ["Good evening{to}.", "Evening{to}.", "Hello{to}."]
  night: ["Good evening{to}.", "Hello{to}."]
welcome: ["Welcome home{to}.", "Welcome back{to}.", "Good to have you home{to}."]
nag:
  - "You've been here a while{to}. A change of scene might do you good."
  - "Still here{to}? It might be time for a break."
  - "Time for a stretch{to}?"
bedtime: ["Shall I get the house ready for bed?", "Shall I start bedtime?"]
context: "The house just now, to mention only if it fits: {states}."
tasks:
  hello: Greet {name}, who has just come in, in one short sentence. Ask no question.
  welcome: Welcome {name} home in one short sentence. Ask no question.
  nag: You greeted {name} a while ago, and they are still in the same place. Remark on it kindly, in one short sentence. Ask no question.
