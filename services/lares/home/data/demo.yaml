# The house that Lares runs when it has no Home Assistant. States and attributes are in Home Assistant's terms.
floors:
  - {id: ground, name: Ground Floor, aliases: [downstairs]}
  - {id: first, name: First Floor, aliases: [upstairs]}

rooms:
  - {id: kitchen, name: Kitchen, floor: ground}
  - {id: living_room, name: Living Room, aliases: [lounge], floor: ground}
  - {id: hall, name: Hall, aliases: [hallway], floor: ground}
  - {id: garage, name: Garage, floor: ground}
  - {id: workshop, name: Workshop, floor: ground}
  - {id: garden, name: Garden}
  - {id: bedroom, name: Bedroom, floor: first}
  - {id: bathroom, name: Bathroom, floor: first}
  - {id: office, name: Office, aliases: [study], floor: first}

phones:
  - {posted: sensor.alex_phone_last_notification, removed: sensor.alex_phone_last_removed_notification}
  - {posted: sensor.sam_phone_last_notification, removed: sensor.sam_phone_last_removed_notification}

# What is `hidden` is not exposed to voice. Routines watch it, and so does presence unless it is not `sensed`.
entities:
  light.kitchen_light:
    {name: Kitchen Light, room: kitchen, state: "off", attributes: &colour {
      supported_color_modes: [color_temp, hs], color_mode: color_temp, brightness: 255, color_temp_kelvin: 3000,
      hs_color: [27.825, 56.895], min_color_temp_kelvin: 2000, max_color_temp_kelvin: 6500}}
  light.living_room_light:
    {name: Living Room Light, room: living_room, state: "on", attributes: {<<: *colour, brightness: 180}}
  light.floor_lamp: {name: Floor Lamp, room: living_room, state: "off", attributes: *colour}
  light.bedroom_light: {name: Bedroom Light, room: bedroom, state: "off", attributes: *colour}
  light.desk_lamp:
    {name: Desk Lamp, room: office, state: "off", attributes: &dimmable {
      supported_color_modes: [brightness], color_mode: brightness, brightness: 200}}
  light.hall_light: {name: Hall Light, room: hall, state: "on", attributes: *dimmable}
  light.bathroom_light: {name: Bathroom Light, room: bathroom, state: "off", attributes: *dimmable}
  light.workshop_lamp: {name: Workshop Lamp, room: workshop, state: "off", attributes: *dimmable}
  light.garage_light:
    {name: Garage Light, room: garage, state: "off", attributes: {supported_color_modes: [onoff], color_mode: onoff}}

  fan.bedroom_fan:
    name: Bedroom Fan
    aliases: [ceiling fan]
    room: bedroom
    state: "off"
    attributes: {supported_features: 51, percentage: 0, percentage_step: 33.333333333333336, oscillating: false}

  cover.living_room_blind:
    name: Living Room Blind
    room: living_room
    state: open
    attributes: {device_class: blind, supported_features: 15, current_position: 100}
  cover.garage_door:
    {name: Garage Door, room: garage, state: closed, attributes: {device_class: garage, supported_features: 3}}
  lock.front_door: {name: Front Door, aliases: [front door lock], room: hall, state: unlocked}
  lock.shed: {name: Shed, room: garden, state: unlocked, jams: true}
  alarm_control_panel.burglar_alarm:
    {name: Burglar Alarm, aliases: [security system], room: hall, state: disarmed, attributes: {supported_features: 39}}

  climate.thermostat:
    name: Thermostat
    aliases: [heating]
    room: living_room
    state: heat
    attributes:
      {supported_features: 385, hvac_modes: ["off", heat, cool, auto], temperature: 20, current_temperature: 19.5,
       min_temp: 7, max_temp: 30, target_temp_step: 0.5, temperature_unit: °C}

  media_player.tv:
    name: TV
    aliases: [television]
    room: living_room
    state: "off"
    attributes:
      {device_class: tv, supported_features: 23997, volume_level: 0.3, is_volume_muted: false,
       source: Television, source_list: [Television, HDMI 1, HDMI 2]}
  media_player.kitchen_speaker:
    name: Kitchen Speaker
    room: kitchen
    state: playing
    attributes:
      {device_class: speaker, supported_features: 21949, volume_level: 0.4, is_volume_muted: false,
       media_title: Gymnopédie No. 1, media_artist: Erik Satie, mass_player_type: player}
  media_player.bedroom_speaker:
    name: Bedroom Speaker
    room: bedroom
    state: "off"
    attributes:
      {device_class: speaker, supported_features: 21949, volume_level: 0.2, is_volume_muted: false,
       mass_player_type: player}
  remote.ir_blaster:
    name: IR Blaster
    room: living_room
    state: "on"
    commands:
      power: [[media_player.turn_off, media_player.tv]]
      power_off: [[media_player.turn_off, media_player.tv]]

  switch.coffee_maker:
    {name: Coffee Maker, aliases: [coffee machine], room: kitchen, state: "off", attributes: &plug {device_class: outlet}}
  switch.freezer: {name: Freezer, room: garage, state: "on", attributes: *plug}
  switch.fountain: {name: Fountain, room: garden, state: "off", attributes: *plug, deaf: true}
  switch.sprinkler: {name: Sprinkler, room: garden, state: unavailable}

  vacuum.robot_vacuum: {name: Robot Vacuum, room: hall, state: docked, attributes: {supported_features: 12828}}

  sensor.bedroom_temperature:
    {name: Bedroom Temperature, room: bedroom, state: "18.5", attributes: &degrees {device_class: temperature, unit_of_measurement: °C}}
  sensor.outside_temperature: {name: Outside Temperature, room: garden, state: "12.0", attributes: *degrees}
  sensor.kitchen_temperature: {name: Kitchen Temperature, room: kitchen, state: "21.0", attributes: *degrees}
  sensor.bathroom_humidity:
    {name: Bathroom Humidity, room: bathroom, state: "58", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  binary_sensor.back_door: {name: Back Door, room: kitchen, state: "off", attributes: {device_class: door}}
  binary_sensor.office_window: {name: Office Window, room: office, state: "on", attributes: {device_class: window}}

  binary_sensor.hall_motion: {name: Hall Motion, room: hall, state: "off", attributes: {device_class: motion}}
  binary_sensor.kitchen_presence:
    {name: Kitchen Presence, room: kitchen, state: "off", attributes: &radar {device_class: occupancy}}
  binary_sensor.office_presence: {name: Office Presence, room: office, state: "off", attributes: *radar}
  binary_sensor.bedroom_presence: {name: Bedroom Presence, room: bedroom, state: "off", attributes: *radar}
  binary_sensor.living_room_presence:
    {name: Living Room Presence, room: living_room, state: "off", attributes: *radar, hidden: true}
  binary_sensor.bathroom_presence:
    {name: Bathroom Presence, room: bathroom, state: "off", attributes: *radar, hidden: true}
  binary_sensor.bed: {name: Bed, room: bedroom, state: "off", attributes: *radar, hidden: true, sensed: false}

  sensor.alex_phone_next_alarm:
    {name: Alex's Phone Next Alarm, rings: "07:00", attributes: {device_class: timestamp}, hidden: true}
  sensor.alex_phone_last_notification:
    name: Alex's Phone Last Notification
    hidden: true
    state: &message Running ten minutes late. Shall I bring bread?
    attributes: &chat
      {android.title: Robin, android.text: *message, package: org.example.chat, category: msg, post_time: 0,
       is_ongoing: false}
  sensor.sam_phone_last_notification:
    {name: Sam's Phone Last Notification, state: *message, attributes: *chat, hidden: true}
  sensor.alex_phone_last_removed_notification:
    {name: Alex's Phone Last Removed Notification, state: unknown, attributes: *chat, hidden: true}
  sensor.sam_phone_last_removed_notification:
    {name: Sam's Phone Last Removed Notification, state: unknown, attributes: *chat, hidden: true}

  person.alex: {name: Alex, state: home}
  person.sam: {name: Sam, state: not_home}

  weather.home:
    name: Home Weather
    state: partlycloudy
    attributes: {temperature: 12, temperature_unit: °C, humidity: 71, wind_speed: 14, wind_speed_unit: km/h}
    forecast:  # From today on.
      - {condition: partlycloudy, temperature: 15, templow: 8, precipitation_probability: 10}
      - {condition: rainy, temperature: 11, templow: 7, precipitation_probability: 80}
      - {condition: cloudy, temperature: 12, templow: 6, precipitation_probability: 30}
      - {condition: sunny, temperature: 17, templow: 7, precipitation_probability: 0}
      - {condition: sunny, temperature: 18, templow: 9, precipitation_probability: 0}
      - {condition: windy, temperature: 14, templow: 9, precipitation_probability: 20}
      - {condition: partlycloudy, temperature: 15, templow: 8, precipitation_probability: 10}

  calendar.family:
    name: Family Calendar
    state: "off"
    events:  # Monday is 1. With no time, it lasts all day.
      - {summary: Recycling collection, weekdays: [2]}
      - {summary: Walk the dog, weekdays: [1, 2, 3, 4, 5, 6, 7], at: "07:30", minutes: 30}
      - {summary: Lunch with the grandparents, weekdays: [7], at: "13:00", minutes: 120}
      - {summary: Piano lesson, weekdays: [1, 4], at: "17:30", minutes: 45}

  todo.shopping_list: {name: Shopping List, state: "2", attributes: {supported_features: 15}, items: [bread, olive oil]}

  scene.movie_night:
    name: Movie Night
    room: living_room
    state: unknown
    steps:
      - [light.turn_off, light.living_room_light]
      - [light.turn_on, light.floor_lamp, {brightness_pct: 20}]
      - [media_player.turn_on, media_player.tv]
  script.good_night:
    name: Good Night
    state: "off"
    steps:
      - [light.turn_off, light.kitchen_light]
      - [light.turn_off, light.living_room_light]
      - [light.turn_off, light.floor_lamp]
      - [media_player.turn_off, media_player.tv]
      - [lock.lock, lock.front_door]
