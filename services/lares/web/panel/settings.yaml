# The Settings page. A setting that is not named here still shows, under its own section and description.
# `holds` lists keys, or whole sections. `general` is on the first page.
groups:
  general:
    title: Everyday
    icon: home
    about: ""
    holds: [language, personas.default, wake.word, do_not_disturb, guest_mode]
  home-assistant:
    title: Home Assistant
    icon: other_houses
    about: The connection, Lares as a device there, and a dashboard
    holds: [ha, discovery, wyoming]
  thinking:
    title: Thinking
    icon: psychology
    about: The LLM that answers what is not a plain command, and the engines that stand in for it
    holds: [llm]
  hearing:
    title: Hearing
    icon: hearing
    about: Waking, when a sentence is over, and the engines for speech to text
    holds: [wake, stt, turn]
  speaking:
    title: Speaking
    icon: record_voice_over
    about: The house's voice, and the engines for text to speech
    holds: [tts, media]
  announcements:
    title: Announcements
    icon: campaign
    about: Quiet hours, and the priority and privacy of each kind
    holds: [quiet]
  personas:
    title: Who answers
    icon: theater_comedy
    about: Personas by topic and by time of day
    holds: [personas]
  reach:
    title: Research and tools
    icon: travel_explore
    about: Snippets, looking things up on the web, and MCP servers
    holds: [snippets, research]
  machines:
    title: Machines
    icon: computer
    about: Computers to wake, and the commands that they may run
    holds: []
  privacy:
    title: Safety and privacy
    icon: shield
    about: The PIN for locks and doors, and who may overhear what
    holds: [guard, presence]
  memory:
    title: Memory
    icon: auto_stories
    about: What is remembered, and how much of it an LLM is shown
    holds: [memory]
  budget:
    title: Spending limits
    icon: savings
    about: The daily budget for paid engines
    holds: [budget]
  kasa:
    title: Kasa account
    icon: power
    about: For newer TP-Link plugs and bulbs
    holds: [kasa]
  backup:
    title: Backup
    icon: backup
    about: Download all that the house has stored
    holds: []

# Each is laid over the setting's JSON schema. `open` lets other values than `choices` be typed.
settings:
  language:
    title: Language
    description: Rooms and people can each have their own.
    choices: {en: English, es: Español, ca: Català}
  do_not_disturb: {title: Do not disturb}
  guest_mode: {title: Guest mode}
  ha.url: {title: Home Assistant's address, description: "Such as http://homeassistant.local:8123. If not set: the demo house."}
  ha.token: {title: Access token}
  discovery.url: {title: MQTT broker's address}
  discovery.username: {title: MQTT user name}
  discovery.password: {title: MQTT password, description: The password for that broker.}
  discovery.prefix: {title: Discovery prefix}
  wyoming.enabled: {title: Lend Lares to Assist}
  llm.model: {title: Main model}
  llm.url: {title: Model's address}
  llm.key: {title: API key}
  llm.tools:
    title: Tool calls
    description: A model that cannot call tools can fill in a JSON form instead.
    choices: {auto: Find out, native: The model calls tools, json: The model fills in a form}
  llm.local: {title: Free to use}
  llm.price_in: {title: Price of input}
  llm.price_out: {title: Price of output}
  stt.model: {title: Whisper model}
  stt.device:
    title: Run Whisper on
    description: Automatic uses an NVIDIA card where that works.
    choices: {auto: Automatic, cpu: The processor, cuda: An NVIDIA card}
  tts.voice: {title: The house's voice}
  wake.word:
    title: Wake word
    description: Choose one, or type the path of an openWakeWord file and press Enter.
    choices: {hey_jarvis: Hey Jarvis, alexa: Alexa, hey_mycroft: Hey Mycroft, hey_rhasspy: Hey Rhasspy}
    open: true
  wake.threshold: {title: Wake threshold}
  turn.early_end: {title: Answer early, description: Answer questions and harmless commands as soon as they are understood.}
  turn.wait_ms: {title: Pause that ends a sentence, unit: ms, description: Raise it if Lares cuts you off.}
  turn.final_ms: {title: Pause before what cannot be put back, unit: ms}
  turn.dangling_ms: {title: Pause in an unfinished sentence, unit: ms}
  turn.amend_ms: {title: Time for an afterthought, unit: ms}
  quiet.starts:
    title: Quiet hours start
    format: time
    description: They hold back what has low priority, and soften all but alerts and emergencies.
  quiet.ends: {title: Quiet hours end, format: time, description: "For no quiet hours, make both times the same."}
  quiet.volume: {title: Volume in quiet hours, unit: "%"}
  media.duck: {title: Music's volume while talking, unit: "%"}
  presence.shared: {title: Residents may overhear each other}
  personas.default: {title: Usual persona, description: Who answers when nothing else decides.}
  personas.fixed: {title: Always this persona}
  personas.by_topic: {title: Choose by topic}
  personas.night: {title: At night, description: From 00:00 to 06:00.}
  personas.morning: {title: In the morning, description: From 06:00 to 12:00.}
  personas.afternoon: {title: In the afternoon, description: From 12:00 to 18:00.}
  personas.evening: {title: In the evening, description: From 18:00 to midnight.}
  personas.variant: {title: Length of replies, choices: {standard: Brief, verbose: Talkative}}
  budget.money: {title: Money a day}
  budget.calls: {title: Calls a day, description: "Paid ones only. If not set: no limit."}
  budget.tokens: {title: LLM tokens a day, description: "Paid ones only. If not set: no limit."}
  budget.characters: {title: Characters spoken a day, description: "Paid ones only. If not set: no limit."}
  budget.alert: {title: Warn at}
  budget.standard: {title: Keep back from announcements, unit: "%"}
  budget.luxury: {title: Keep back from luxuries, unit: "%", description: "With less than this left, luxuries use free engines."}
  memory.tokens: {title: Room for facts, unit: tokens}
  memory.embedder: {title: Search model}
  memory.whispers: {title: Personas share notes}
  memory.curate: {title: Learn from conversation}
  memory.model: {title: Model for tidying the memory}
  memory.archive_above: {title: Archive above, unit: facts}
  memory.messages: {title: Keep messages}
  memory.todo: {title: To-do list, domain: todo, description: A Home Assistant list to keep in step with what you ask Lares to note as to do.}
  guard.pin: {title: PIN}
  research.url: {title: Search service's address, description: "Your SearXNG, or https://api.search.brave.com. If not set: nothing is looked up on the web."}
  research.kind: {title: Search service, choices: {searxng: SearXNG, brave: Brave}}
  research.key: {title: Search service's key}
  research.price: {title: Price of a thousand searches, description: "If not set: nothing for SearXNG, and 5 for Brave."}
  kasa.username: {title: TP-Link account}
  kasa.password: {title: TP-Link password, description: The password of that account.}
