# What entities can report, so that a rule which could never fire is questioned when it is made.
#
# A domain: states     all that it can be, besides unavailable and unknown
#           among      the attribute in which an entity lists its own
#           sometimes  attributes that it drops while it is off or idle
domains:
  binary_sensor: &on_off {states: ["on", "off"]}
  switch: *on_off
  input_boolean: *on_off
  siren: *on_off
  script: *on_off
  fan: *on_off
  remote: {<<: *on_off, sometimes: [current_activity]}
  humidifier: {<<: *on_off, sometimes: [action, current_humidity]}
  calendar: {<<: *on_off, sometimes: [message, all_day, start_time, end_time, location, description]}
  light: {<<: *on_off, sometimes: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, effect]}
  person: {states: [home, not_home]}
  cover: &opens {states: [open, opening, closed, closing]}
  valve: *opens
  lock: {states: [locked, locking, unlocked, unlocking, open, opening, jammed]}
  alarm_control_panel:
    states:
      [disarmed, armed_home, armed_away, armed_night, armed_vacation, armed_custom_bypass, pending, arming,
       disarming, triggered]
  climate:
    among: hvac_modes
    states: ["off", heat, cool, heat_cool, auto, dry, fan_only]
    sometimes: [hvac_action, current_humidity]
  water_heater: {among: operation_list}
  media_player:
    states: ["off", "on", idle, playing, paused, standby, buffering]
    sometimes:
      [volume_level, is_volume_muted, source, sound_mode, shuffle, repeat, app_name, media_title, media_artist,
       media_album_name, media_series_title, media_channel, media_content_type, media_duration, media_position]
  vacuum: {states: [cleaning, docked, idle, paused, returning, error]}
  lawn_mower: {states: [mowing, docked, idle, paused, returning, error]}
  weather:
    states:
      [clear-night, cloudy, exceptional, fog, hail, lightning, lightning-rainy, partlycloudy, pouring, rainy,
       snowy, snowy-rainy, sunny, windy, windy-variant]
  select: &options {among: options}
  input_select: *options
  sensor: *options

# By attribute, or by a sensor's class.
ranges:
  brightness: [0, 255]
  volume_level: [0, 1]
  percentage: &percent [0, 100]
  current_position: *percent
  current_tilt_position: *percent
  current_humidity: *percent
  humidity: *percent
  battery: *percent
