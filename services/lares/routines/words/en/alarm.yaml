# Never just "alarm": "turn off the alarm" and "snooze the alarm" are about what is ringing.
names: [wake up routine, alarm routine]
rung0: ["Good morning{to}. It's {time}.", "It's {time}{to}. Good morning."]
rung0_prompt: Wish a good morning{to}, gently, and say that it is {time}. Ask no question.
rung1: "Time to get up{to}. It's {time}."
rung1_prompt: Say kindly that it is time to get up{to}, and that it is {time}. Ask no question.
rung2: "It's {time}{to}. Say stop once you're up, or snooze."
rung3: "Wake up{to}! It's {time}."
rung3_prompt: Call out briskly to wake up{to}, and say that it is {time}. Ask no question.
rung4: "Last call{to}! It's {time}, and I won't ring again."
snoozed: I'll ring again at {time}.
