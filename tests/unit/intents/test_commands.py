import pytest

from tests.unit.intents.houses import brief, understand

ALL_LIGHTS = "bed_light,chandelier,desk_lamp,floor_lamp,hallway_light,oven_light,worktop,zoe"

COMMANDS = [
    ("turn on the desk lamp", "light.turn_on desk_lamp"),
    ("switch the big light off", "light.turn_off chandelier"),
    ("kettle on", "switch.turn_on kettle"),
    ("toggle the extractor", "fan.toggle extractor"),
    ("turn off the freezer", "switch.turn_off freezer_plug"),
    ("turn on the desk light", "light.turn_on desk_lamp"),
    ("turn on zoes lamp", "light.turn_on zoe"),
    ("well pump on", "switch.turn_on well_pump"),
    ("turn on do not disturb", "input_boolean.turn_on do_not_disturb"),
    ("turn on radio two", "media_player.turn_on radio_2"),
    ("turn on the drip line", "valve.open_valve drip_line"),
    # Rooms and floors
    ("turn off the kitchen lights", "light.turn_off oven_light,worktop"),
    ("in the library turn on the light", "light.turn_on desk_lamp"),
    ("turn the lights on in the lounge", "light.turn_on chandelier,floor_lamp"),
    ("lights out upstairs", "light.turn_off bed_light,desk_lamp,zoe"),
    ("turn off the fans on the ground floor", "fan.turn_off extractor"),
    ("turn off all the lights", f"light.turn_off {ALL_LIGHTS}"),
    (
        "turn off everything in the kitchen",
        "fan.turn_off extractor; light.turn_off oven_light,worktop; media_player.turn_off radio_1",
    ),
    # Amounts
    ("set the desk lamp to 50%", "light.turn_on desk_lamp brightness_pct=50"),
    ("dim the chandelier to twenty-five per cent", "light.turn_on chandelier brightness_pct=25"),
    ("set the worktop to a hundred percent", "light.turn_on worktop brightness_pct=100"),
    ("study brightness to maximum", "light.turn_on desk_lamp brightness_pct=100"),
    ("make the desk lamp a bit dimmer", "light.turn_on desk_lamp brightness_step_pct=-20"),
    ("turn up the desk lamp by 10%", "light.turn_on desk_lamp brightness_step_pct=10"),
    ("decrease the desk lamp 15%", "light.turn_on desk_lamp brightness_step_pct=-15"),
    ("make the bed light purple", "light.turn_on bed_light color_name=purple"),
    ("set the chandelier to warm white", "light.turn_on chandelier color_temp_kelvin=2700"),
    ("set the chandelier to three thousand kelvin", "light.turn_on chandelier color_temp_kelvin=3000"),
    ("set the extractor to 40 percent", "fan.set_percentage extractor percentage=40"),
    ("put the ceiling fan on high", "fan.set_percentage ceiling_fan percentage=100"),
    ("open the skylight blind halfway", "cover.set_cover_position skylight_blind position=50"),
    ("set the thermostat to twenty point five", "climate.set_temperature ecobee temperature=20.5"),
    ("set the living room to 19°", "climate.set_temperature ecobee temperature=19"),
    ("set the fan mode of the ecobee to auto", "climate.set_fan_mode ecobee fan_mode=auto"),
    # Other domains
    ("close the curtains", "cover.close_cover bay"),
    ("lower the bedroom blinds", "cover.close_cover skylight_blind"),
    ("open the garage", "cover.open_cover garage_door"),
    ("lock the doors", "lock.lock back_door,front_door"),
    ("unlock the back door", "lock.unlock back_door"),
    ("pause the TV", "media_player.media_pause tv"),
    ("next song in the kitchen", "media_player.media_next_track radio_1"),
    ("go back to the last track on radio 2", "media_player.media_previous_track radio_2"),
    ("set the TV volume to 30", "media_player.volume_set tv volume_level=0.3"),
    ("turn the telly down", "media_player.volume_down tv"),
    ("mute the television", "media_player.volume_mute tv is_volume_muted=True"),
    ("start the vacuum", "vacuum.start dusty"),
    ("send Dusty home", "vacuum.return_to_base dusty"),
    ("activate movie night", "scene.turn_on movie_night"),
    ("feed the cat", "script.turn_on feed_the_cat"),
    ("press the doorbell chime", "button.press doorbell_chime"),
    # Several at once
    ("turn off the study and hallway lights", "light.turn_off desk_lamp,hallway_light"),
    ("turn off the lights in the study and the hallway", "light.turn_off desk_lamp,hallway_light"),
    ("turn off the bedroom lights and fan", "fan.turn_off ceiling_fan; light.turn_off bed_light,zoe"),
    ("turn on the worktop, the chandelier and the big light", "light.turn_on chandelier,worktop"),
    ("turn the kettle on and the TV off", "switch.turn_on kettle; media_player.turn_off tv"),
    (
        "turn on the desk lamp and then make it red",
        "light.turn_on desk_lamp; light.turn_on desk_lamp color_name=red",
    ),
    (
        "turn off the lights in the study and the hallway and close the curtains in the living room "
        "and lock the front door and the back door",
        "light.turn_off desk_lamp,hallway_light; cover.close_cover bay; lock.lock back_door,front_door",
    ),
]

QUESTIONS = [
    ("is the kettle on", "look kettle state=on"),
    ("tell me if the front door is locked", "look front_door state=locked"),
    ("did I leave the garage door open", "look garage_door state=open"),
    ("is the study window open", "look study_window state=on"),
    ("is the front door open", "look front_door"),
    ("is the TV on", "look tv"),
    ("are all the doors locked", "look back_door,front_door state=locked scope=all"),
    ("are any fans running", "look ceiling_fan,extractor state=on scope=any"),
    ("which lights are off in the kitchen", "look oven_light,worktop state=off scope=which"),
    ("how many lights are on", f"look {ALL_LIGHTS} state=on scope=count"),
    ("how cold is it in the attic", "look attic_probe about=temperature"),
    ("what's the temperature of the EcoBee", "look ecobee about=temperature"),
    ("what is the cellar humidity", "look cellar_humidity"),
    ("what's the weather like", "look forecast about=weather"),
    ("what's on my shopping list", "look shopping_list about=items"),
    ("what time is it", "tell subject=time"),
    ("what day is it today", "tell subject=date"),
]


@pytest.mark.parametrize(("text", "steps"), COMMANDS)
def test_a_command_becomes_service_calls(text, steps):
    understanding = understand(text)
    assert (brief(understanding), understanding.question, understanding.guessed) == (steps, False, False)


@pytest.mark.parametrize(("text", "steps"), [*QUESTIONS, ("Kettle on?", "look kettle state=on")])
def test_a_question_is_looked_up_at_once(text, steps):
    understanding = understand(text)
    assert (brief(understanding), understanding.question, understanding.ending) == (steps, True, "early")


@pytest.mark.parametrize(
    ("text", "room", "steps"),
    [
        ("turn on the light", "kitchen", "light.turn_on oven_light,worktop"),
        ("turn on the lamp", "living", "light.turn_on floor_lamp"),
        ("turn on the study light", "kitchen", "light.turn_on desk_lamp"),
        ("lights off in here", "study", "light.turn_off desk_lamp"),
        ("turn off all the fans", "kitchen", "fan.turn_off ceiling_fan,extractor"),
        ("make it brighter", "study", "light.turn_on desk_lamp brightness_step_pct=20"),
        ("volume up", "study", "media_player.volume_up radio_2"),
        ("pause", "living", "media_player.media_pause tv"),
        ("lock the door", "kitchen", "lock.lock back_door"),
        ("set the temperature to 20", "study", "climate.set_temperature ecobee temperature=20"),
        ("turn on the fan", "study", "ambiguous ceiling_fan,extractor"),
        ("turn on the fan", "a_room_that_is_gone", "ambiguous ceiling_fan,extractor"),
        ("turn on the radio", None, "ambiguous radio_1,radio_2"),
        ("turn on the kettle and the fan", None, "ambiguous ceiling_fan,extractor"),
        ("turn on the attic lights", "kitchen", "no_device"),
        ("turn on the kettle in the bedroom", None, "no_device"),
        ("open the gate", None, "no_device"),
    ],
)
def test_the_speakers_room_settles_what_is_left_unsaid(text, room, steps):
    assert brief(understand(text, room)) == steps


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Add Crème Fraîche to my shopping list.", "todo.add_item shopping_list item=Crème Fraîche"),
        ("put two eggs and ham on the grocery list", "todo.add_item shopping_list item=two eggs and ham"),
        ("add clean the kitchen to chores please", "todo.add_item chores item=clean the kitchen"),
        ("tick off hoovering from my chores list", "todo.update_item chores item=hoovering status=completed"),
        ("check off tea from the shopping list", "todo.update_item shopping_list item=tea status=completed"),
        ("take milk off the shopping list", "todo.remove_item shopping_list item=milk"),
        (
            "add tea to the shopping list and add mop to chores",
            "todo.add_item shopping_list item=tea; todo.add_item chores item=mop",
        ),
        ("add tea to the list", "ambiguous chores,shopping_list"),
    ],
)
def test_a_list_item_is_kept_as_it_was_written(text, steps):
    assert brief(understand(text)) == steps


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Nevermind.", "dismiss"),
        ("Jarvis, shut up!", "dismiss"),
        ("stop", "dismiss"),
        ("set a timer for one hour and ten minutes", "timer verb=start seconds=4200"),
        ("vacuum the kitchen", "unsupported"),
        ("turn on the kettle and vacuum the kitchen", "unsupported"),
    ],
)
def test_what_needs_no_action_ends_the_turn_early(text, steps):
    understanding = understand(text)
    assert (brief(understanding), understanding.ending) == (steps, "early")


@pytest.mark.parametrize(
    ("text", "ending", "reversible"),
    [
        ("turn on the desk lamp", "early", True),
        ("turn off the lights in the kitchen", "early", True),
        ("close the living room curtains", "early", True),
        ("pause the TV", "early", True),
        ("turn on the light", "normal", True),
        ("turn on the kitchen", "normal", True),
        ("turn on the kettle", "normal", True),
        ("turn on the desk lamp and the kettle", "normal", True),
        ("set the thermostat to 20", "normal", True),
        ("skip this song on the TV", "normal", False),
        ("close the garage door", "final", False),
        ("lock the front door", "final", False),
        ("run feed the cat", "final", False),
        ("start Dusty", "final", False),
    ],
)
def test_only_a_named_and_harmless_command_ends_early(text, ending, reversible):
    understanding = understand(text, "study")
    assert understanding.steps
    assert (understanding.ending, understanding.reversible) == (ending, reversible)
