# Every domain within reach, and every service and field that may be sent. All else is refused.
#
# A domain:  patience  seconds without news after which a device has had its chance (default 5)
#            restores  the service that brings back each state
#            for_routines  services, by their full names, that neither voice nor a model nor a rule may send
# A service: state     the states that confirm it; `not_state`, those that do not
#            afresh    such a state proves nothing if the entity was in it already
#            toggles   the services that it stands for, when the entity is off and when it is on
#            nudges    the attribute that it moves, and which way
#            needs     fields, of which it takes at least one
# A field:   reads     the attribute that reports it, `within` a tolerance or rounded to the attribute `step`
#            least     the smallest nudge, where the device declares no step (default 1)
#            among     the attribute that lists its choices; `limits`, the two that bound it
#            only_with an attribute that the entity must have
#            visible   it may hold no character that someone who is asked to confirm it could not see
# A service with nothing to read back is graded UNCONFIRMED.

switch: &switch
  restores: &on_off {"on": turn_on, "off": turn_off}
  services: &power
    turn_on: {state: ["on"]}
    turn_off: {state: ["off"]}
    toggle: {toggles: [turn_on, turn_off]}
input_boolean: *switch
siren: *switch
remote:
  <<: *switch
  for_routines:
    remote.send_command:
      needs: [command]
      fields: {command: {kind: text}, device: {kind: text}, num_repeats: {range: [1, 10]}}

light:
  restores: *on_off
  services:
    <<: *power
    turn_on:
      state: ["on"]
      fields:
        brightness: {range: [0, 255]}
        brightness_pct: {range: [0, 100]}
        brightness_step_pct: {range: [-100, 100]}
        color_name: {kind: text}
        color_temp_kelvin: {range: [1000, 12000], least: 50}
        hs_color: {kind: numbers, count: 2, range: [0, 360]}
        rgb_color: {kind: numbers, count: 3, range: [0, 255]}
        effect: {kind: text, reads: effect, among: effect_list}
        transition: &transition {range: [0, 60]}
    turn_off: {state: ["off"], fields: {transition: *transition}}

fan:
  restores: *on_off
  services:
    <<: *power
    set_percentage:
      needs: [percentage]
      fields: {percentage: &speed {range: [0, 100], reads: percentage, within: 1, step: percentage_step}}
    set_preset_mode: &set_preset
      needs: [preset_mode]
      fields: {preset_mode: &preset {kind: text, reads: preset_mode, among: preset_modes}}
    turn_on: {state: ["on"], fields: {percentage: *speed, preset_mode: *preset}}
    increase_speed: {nudges: [percentage, 1], fields: &speed_step {percentage_step: {range: [1, 100]}}}
    decrease_speed: {nudges: [percentage, -1], fields: *speed_step}
    oscillate: {needs: [oscillating], fields: {oscillating: {kind: flag, reads: oscillating}}}
    set_direction:
      needs: [direction]
      fields: {direction: {kind: text, choices: [forward, reverse], reads: direction}}

cover:
  patience: 30
  restores: {open: open_cover, closed: close_cover}
  services:
    open_cover: {state: [open], ends: {current_position: 100}}
    close_cover: {state: [closed]}
    stop_cover: &stop {state: [open, closed, stopped]}
    toggle: {toggles: [open_cover, close_cover]}
    set_cover_position: &set_position
      needs: [position]
      fields: {position: {range: [0, 100], reads: current_position, least: 5, within: 2, rounding: 10}}
    open_cover_tilt: {ends: {current_tilt_position: 100}}
    close_cover_tilt: {ends: {current_tilt_position: 0}}
    set_cover_tilt_position:
      needs: [tilt_position]
      fields: {tilt_position: {range: [0, 100], reads: current_tilt_position, least: 5, within: 2, rounding: 10}}

valve:
  patience: 30
  restores: {open: open_valve, closed: close_valve}
  services:
    open_valve: {state: [open], ends: {current_position: 100}}
    close_valve: {state: [closed]}
    stop_valve: *stop
    toggle: {toggles: [open_valve, close_valve]}
    set_valve_position: *set_position

lock:
  patience: 15
  restores: {locked: lock, unlocked: unlock}
  services:
    lock: {state: [locked]}
    unlock: {state: [unlocked, open]}
    open: {state: [open, unlocked]}

alarm_control_panel:
  patience: 15
  restores:
    disarmed: alarm_disarm
    armed_home: alarm_arm_home
    armed_away: alarm_arm_away
    armed_night: alarm_arm_night
    armed_vacation: alarm_arm_vacation
  services:
    alarm_disarm: {state: [disarmed]}
    alarm_arm_home: {state: [armed_home]}
    alarm_arm_away: {state: [armed_away]}
    alarm_arm_night: {state: [armed_night]}
    alarm_arm_vacation: {state: [armed_vacation]}

climate:
  patience: 15
  services:
    <<: *power
    turn_on: &wake {not_state: ["off", standby]}
    set_hvac_mode:
      needs: [hvac_mode]
      fields: {hvac_mode: &hvac_mode {kind: text, reads: state, among: hvac_modes}}
    set_temperature:
      needs: [temperature, target_temp_low, target_temp_high]
      fields:
        temperature: &degrees
          {reads: temperature, within: 0.25, rounding: 1, least: 0.5, step: target_temp_step, limits: [min_temp, max_temp]}
        target_temp_low: {<<: *degrees, reads: target_temp_low}
        target_temp_high: {<<: *degrees, reads: target_temp_high}
        hvac_mode: *hvac_mode
    set_humidity: &set_humidity
      needs: [humidity]
      fields:
        humidity: {reads: humidity, within: 0.5, rounding: 5, step: target_humidity_step, limits: [min_humidity, max_humidity]}
    set_preset_mode: *set_preset
    set_fan_mode: {needs: [fan_mode], fields: {fan_mode: {kind: text, reads: fan_mode, among: fan_modes}}}
    set_swing_mode:
      needs: [swing_mode]
      fields: {swing_mode: {kind: text, reads: swing_mode, among: swing_modes}}

water_heater:
  patience: 15
  restores: *on_off
  services:
    turn_on: *wake
    turn_off: {state: ["off"]}
    set_temperature: {needs: [temperature], fields: {temperature: *degrees}}
    set_operation_mode:
      needs: [operation_mode]
      fields: {operation_mode: {kind: text, reads: state, among: operation_list}}

humidifier:
  restores: *on_off
  services:
    <<: *power
    set_humidity: *set_humidity
    set_mode: {needs: [mode], fields: {mode: {kind: text, reads: mode, among: available_modes}}}

media_player:
  patience: 15
  restores: {"off": turn_off, standby: turn_off, playing: media_play, paused: media_pause, idle: media_stop, "on": media_stop}
  services:
    <<: *power
    turn_on: *wake
    turn_off: {state: ["off", standby]}
    media_play: {state: [playing]}
    media_pause: {state: [paused, idle]}
    media_play_pause: {toggles: [media_play, media_pause]}
    media_stop: {state: [idle, paused, "on", "off", standby]}
    media_next_track: {}
    media_previous_track: {}
    volume_set:
      needs: [volume_level]
      fields: {volume_level: {range: [0, 1], reads: volume_level, within: 0.011, rounding: 0.0667, least: 0.01}}
    volume_up: {nudges: [volume_level, 1]}
    volume_down: {nudges: [volume_level, -1]}
    volume_mute: {needs: [is_volume_muted], fields: {is_volume_muted: {kind: flag, reads: is_volume_muted}}}
    select_source: {needs: [source], fields: {source: {kind: text, reads: source, among: source_list}}}
    shuffle_set: {needs: [shuffle], fields: {shuffle: {kind: flag, reads: shuffle}}}
    repeat_set: {needs: [repeat], fields: {repeat: {kind: text, choices: ["off", all, one], reads: repeat}}}
  for_routines:
    music_assistant.play_media:
      state: [playing]
      afresh: true
      needs: [media_id]
      fields:
        media_id: {kind: text}
        media_type: {kind: text, choices: [artist, album, audiobook, folder, playlist, podcast, track, radio]}
        enqueue: {kind: text, choices: [play, replace]}
        radio_mode: {kind: flag}
    music_assistant.transfer_queue:
      state: [playing]
      afresh: true
      needs: [source_player]
      fields: {source_player: {kind: text}, auto_play: {kind: flag}}

vacuum:
  patience: 30
  restores: {cleaning: start, paused: pause, idle: stop, docked: return_to_base, returning: return_to_base}
  services:
    start: {state: [cleaning]}
    pause: {state: [paused, idle]}
    stop: {state: [idle, paused, docked]}
    return_to_base: {state: [returning, docked]}
    clean_spot: {state: [cleaning]}
    locate: {}
    set_fan_speed:
      needs: [fan_speed]
      fields: {fan_speed: {kind: text, reads: fan_speed, among: fan_speed_list}}

lawn_mower:
  patience: 30
  restores: {mowing: start_mowing, paused: pause, docked: dock, returning: dock}
  services:
    start_mowing: {state: [mowing]}
    pause: {state: [paused]}
    dock: {state: [returning, docked]}

scene: {services: {turn_on: {fields: {transition: *transition}}}}
script:
  services:
    turn_on: {fields: {value: {kind: text, only_with: takes, visible: true}}}
    turn_off: {state: ["off"]}
tool:
  patience: 0
  services:
    call: {fields: {arguments: {kind: text, longest: 1000, visible: true}}}
button: &button {services: {press: {}}}
input_button: *button

select: &select
  services:
    select_option: {needs: [option], fields: {option: {kind: text, reads: state, among: options}}}
input_select: *select

number: &number
  services:
    set_value: {needs: [value], fields: {value: {reads: state, step: step, limits: [min, max]}}}
input_number: *number
input_text: {services: {set_value: {needs: [value], fields: {value: {kind: text, reads: state}}}}}

todo:
  services:
    add_item: &item {needs: [item], fields: {item: {kind: text}}}
    remove_item: *item
    update_item:
      needs: [item]
      fields:
        item: {kind: text}
        rename: {kind: text}
        status: {kind: text, choices: [needs_action, completed]}

input_datetime: {}
calendar: {}
weather: {}
sensor: {}
binary_sensor: {}
