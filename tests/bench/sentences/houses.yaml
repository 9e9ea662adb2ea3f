# Houses unlike the demo. Each maps `room/floor` to `id[/class][=name]`.
farm:
  kitchen/downstairs: light.pendants=Island Pendants, light.counter_strip, switch.coffee_machine, switch.kettle_plug/outlet, switch.freezer/outlet, media_player.kitchen_radio/speaker
  den/downstairs: light.sofa_lamp, light.den_ceiling, media_player.bravia/tv, cover.den_curtains/curtain, climate.nest
  nursery/upstairs: light.night_light, climate.nursery_radiator, humidifier.mister/humidifier, sensor.cot/temperature=Cot Sensor
  master_bedroom/upstairs: light.left_bedside, light.right_bedside, fan.dyson, cover.blackout/blind=Blackout Blind
  porch: light.porch_light, lock.front_door
  garden: valve.sprinklers, light.fairy_lights, lawn_mower.moe, cover.side_gate/gate
  none: vacuum.rosie, alarm_control_panel.house_alarm, todo.shopping_list, calendar.family, weather.met, scene.movie_night, water_heater.tank
flat:
  living_room: light.arc=Arc Floor Lamp, light.spots=Ceiling Spots, switch.tree=Christmas Tree Lights, media_player.sonos/speaker, media_player.lg/tv=LG TV, climate.daikin=Daikin AC, cover.balcony/shade=Balcony Shade
  office: light.desk=Desk Lamp, light.shelf=Bookshelf LEDs, switch.pc=Gaming PC, switch.printer=3D Printer, fan.purifier=Air Purifier
  bathroom: light.mirror=Mirror Light, fan.extractor=Extractor Fan, switch.towel=Towel Rail
  hallway: light.hall=Hallway Light, lock.nuki=Apartment Door, binary_sensor.window/window=Hall Window
  none: input_boolean.guest_mode, input_select.house_mode, input_number.pump_minutes, todo.groceries, weather.home, siren.siren
ranch:
  garage: cover.garage_door/garage, light.shop=Shop Lights, switch.charger=EV Charger
  family_room/first floor: light.cans=Recessed Lights, light.reading=Reading Lamp, fan.family=Family Room Ceiling Fan, media_player.roku/tv, switch.fireplace, climate.ecobee=Thermostat
  laundry_room/first floor: light.laundry=Laundry Light, sensor.washer=Washer Status, lock.back=Back Door Lock
  emmas_room/second floor: light.emma=Emma's Lamp, fan.emma_fan=Emma's Fan, cover.emma_blinds/blind=Emma's Blinds
  backyard: switch.pool_pump, light.flood=Floodlight, switch.drip=Drip Irrigation, cover.awning/awning=Patio Awning
  entryway/first floor: lock.front=Front Door Lock, light.chandelier
  none: vacuum.roomba, script.good_night, todo.costco=Costco List, calendar.work, weather.noaa
villa:
  kitchen/Ground: light.kitchen=Kitchen Light, light.island=Hue Island Pendant 1, media_player.nest_hub/speaker=Nest Hub, switch.dishwasher/outlet=Dishwasher Plug, sensor.hub_battery/battery=Nest Hub Battery
  living_room/Ground: light.living=Living Room Light, cover.living_curtain/curtain=Smart Curtain, media_player.tv/tv=Samsung Q80 Series TV, climate.thermostat=Thermostat, sensor.living_temp/temperature=Thermostat Temperature, vacuum.roborock=Roborock Downstairs
  entry/Ground: lock.smart=Smart Lock, binary_sensor.smart_door/door=Smart Lock Door, sensor.lock_battery/battery=Smart Lock Battery, binary_sensor.tamper/tamper=Smart Lock Tamper
  mudroom/Ground: lock.rear=Rear door lock, binary_sensor.rear_door/door=Rear door lock Door
  garage/Ground: cover.garage/garage=Garage Door Opener, light.garage=Garage Door Opener Light
  bedroom_1/Upstairs: light.bed1=Bedroom 1 Light, fan.bed1_fan=Bedroom 1 Ceiling Fan, cover.bed1_blind/blind=IKEA Fyrtur Roller Blind
  bedroom_2/Upstairs: light.bed2=Bedroom 2 Light
  master_bathroom/Upstairs: light.vanity=Vanity Light, fan.exhaust=Exhaust Fan
  rooftop_terrace: media_player.roof/speaker=Rooftop Terrace Outdoor Speakers, light.string=Terrace String Lights
  back_yard: valve.yard/water=Back Yard Water Valve, sensor.yard_water/water=Back Yard Water Valve Meter, light.flood=Backyard Floodlight
  front_yard: valve.front/water=Front Yard Sprinkler
  none: todo.shopping=Shopping List, todo.tasks=Personal Tasks
bare:
  none: light.dining=Dining Room Light, light.porch=Front Porch Light, light.office=Office Desk Lamp, light.kids=Kids Bedroom Night Light, light.hall=Upstairs Hallway Light, lock.front=August Smart Lock Pro Front Door, cover.gate/gate=Driveway Gate Controller, cover.shades/shade=Office Window Shades, valve.irrigation/water=Irrigation Valve, fan.tower=Dreo Tower Fan, media_player.sonos/speaker=Dining Room Sonos One, vacuum.deebot=Deebot N8, climate.ecobee=My ecobee, todo.groceries=Groceries, switch.coffee/outlet=Coffee Maker Smart Plug, sensor.coffee_power/power=Coffee Maker Smart Plug Power
condo:
  living_room: light.lr_main=Living Room Main Lights, light.hue_go=Hue Go 1, media_player.apple_tv/tv=Living Room Apple TV, cover.lr_left/curtain=SwitchBot Curtain Left, cover.lr_right/curtain=SwitchBot Curtain Right, climate.split=Mitsubishi Mini Split, vacuum.eufy=eufy RoboVac 11S
  kitchen: light.cabinet=Under Cabinet LED Strip, light.k_ceiling=Kitchen Ceiling, media_player.echo/speaker=Kitchen Echo Dot, valve.main/water=Main Water Shutoff
  primary_suite: light.suite=Primary Suite Lamp, fan.haiku=Haiku Fan, cover.blackout/shade=Blackout Shade
  guest_bath: light.bath=Shelly Dimmer Light, fan.vent=Bath Vent
  foyer: lock.yale=Yale Assure Lock, light.foyer=Foyer Sconces
  balcony: valve.drip/water=Planter Drip Irrigation, light.balcony=Balcony Lantern
  none: todo.shop=Shopping List, todo.todo=To-Do
chalet:
  great_room/Main: light.gr=Great Room Chandelier, media_player.soundbar/speaker=Bose Soundbar 700, cover.gr_blinds/blind=Great Room Smart Blinds, climate.nest=Nest Learning Thermostat, sensor.nest_h/humidity=Nest Learning Thermostat Humidity
  kitchen/Main: light.k=Kitchen Light, switch.k_motion=Kitchen Light Motion Detection, vacuum.shark=Shark IQ Robot
  game_room/Lower: light.game=Game Room Light, media_player.game_tv/tv=Game Room TV, fan.game_fan=Game Room Fan
  wine_cellar/Lower: light.wine=Cellar Spots, lock.wine_lock=Wine Cellar Lock
  garage/Lower: cover.left_door/garage=Garage Door 1, cover.right_door/garage=Garage Door 2, light.garage=Garage Light
  kids_room/Loft: light.kids=Star Projector Lamp, cover.kids_curtain/curtain=Kids Room Curtain Motor
  master_bedroom/Loft: light.master=Master Bedroom Light, fan.master_fan=Smart Fan, media_player.mini/speaker=Google Home Mini
  front_porch: light.porch=Porch Light, lock.front=Schlage Encode Deadbolt
  garden: valve.garden/water=Smart Sprinkler, light.path=Garden Path Lights
  none: todo.market=Farmers Market, todo.shop=Shopping List
bungalow:
  lounge: light.lounge=Lounge Ceiling Light, light.tv_strip=Govee TV Backlight, media_player.chromecast/tv=Chromecast with Google TV, cover.lounge_blind/blind=Lounge Blind Motor, fan.pedestal=Xiaomi Smart Standing Fan 2
  kitchen: light.kitchen=Kitchen Downlights, media_player.display/speaker=Kitchen Display, switch.kettle/outlet=Tapo P110 Kettle
  dining_area: light.dining=Dining Pendant
  bedroom: light.bed=Bedroom Light, cover.bed_curtains/curtain=Bedroom Smart Curtain, climate.bed_ac=Bedroom AC
  home_office: light.office=Elgato Key Light, climate.office_trv=Office Radiator Valve
  utility_room: vacuum.dreame=Dreame L10s Ultra, sensor.dreame_b/battery=Dreame L10s Ultra Battery, valve.mains/water=Mains Stopcock, lock.side=Side Door Lock
  hallway: lock.nuki=Nuki Smart Lock, light.hall=Hall Light
  garage: cover.roller/garage=Meross Garage Opener
  patio: media_player.patio/speaker=Patio Speakers, cover.awning/awning=Patio Awning, valve.hose/water=Garden Hose Valve
  none: todo.shop=Shopping List, todo.chores=Household Chores
townhouse:
  living_room/First Floor: light.lr=Living Room Lamp, light.lr_rec=Lutron Recessed Lights, media_player.roku/tv=TCL Roku TV, cover.lr_shades/shade=Serena Shades, climate.sensi=Sensi Thermostat, vacuum.roomba=iRobot Roomba j7
  kitchen/First Floor: light.kitchen=Kitchen Light, fan.hood=Range Hood Fan, media_player.homepod/speaker=HomePod mini
  entryway/First Floor: lock.level=Level Lock, light.entry=Entry Light
  main_bedroom/Second Floor: light.left=Left Nightstand, light.right=Right Nightstand, fan.bed_fan=Hunter Ceiling Fan, cover.drapes/curtain=Bedroom Drapes
  nursery/Second Floor: light.hatch=Hatch Rest Light, media_player.hatch_sound/speaker=Hatch Rest Sound Machine
  garage: cover.myq/garage=myQ Door, lock.garage_lock=Garage Entry Lock
  backyard: valve.bhyve/water=B-hyve Hose Timer Zone 1, light.bistro=Bistro Lights, media_player.yard/speaker=Sonos Move
  none: todo.target=Target Run, todo.shop=Grocery List
lakehouse:
  family_room/Downstairs: light.fam=Family Room Light, media_player.fire/tv=Fire TV Stick 4K, cover.fam_curtain/curtain=Aqara Curtain Driver E1, climate.honeywell=Honeywell T6 Pro, vacuum.neato=Neato Botvac D7
  kitchen/Downstairs: light.sink=Kitchen Sink Light, light.bar=Breakfast Bar Pendants, media_player.show/speaker=Echo Show 8
  front_hall/Downstairs: lock.kwikset=Kwikset Halo, sensor.kwikset_b/battery=Kwikset Halo Battery, light.hall=Front Hall Light
  sunroom/Downstairs: fan.sun_fan=Sunroom Fan, light.sun_light=Sunroom Fan Light, cover.sun_blinds/blind=Sunroom Blinds, lock.patio=Patio Door Lock
  bedroom_3/Upstairs: light.bed3=Bedroom 3 Light
  guest_bedroom/Upstairs: light.guest=Guest Bedroom Light, fan.guest_fan=Levoit Air Purifier
  boathouse: cover.boat/garage=Boathouse Door Opener, light.dock=Dock Floodlights, media_player.deck/speaker=Boathouse Outdoor Speakers
  vegetable_garden: valve.veg/water=Vegetable Garden Water Valve
  none: todo.shop=Shopping List, todo.repairs=House Repairs
casa:
  cocina/planta baja: light.isla=Luces de la isla, light.encimera=Tira de la encimera, switch.cafetera, switch.congelador/outlet=Enchufe del congelador, media_player.radio/speaker
  salón/planta baja: light.pie=Lámpara de pie, light.techo=Luz del techo, media_player.tele/tv=Televisión, cover.persiana/shutter=Persiana del salón, climate.termostato
  dormitorio/planta alta: light.mesita=Lámpara de la mesita, fan.ventilador, cover.cortinas/curtain, sensor.sonda/temperature
  despacho/planta alta: light.desk=Desk Lamp, switch.printer=3D Printer, binary_sensor.ventana/window=Ventana del despacho
  entrada/planta baja: lock.puerta=Puerta principal, light.entrada=Aplique
  garaje: cover.garaje/garage=Puerta del garaje
  jardín: valve.riego, light.guirnalda, lawn_mower.paco, cover.toldo/awning
  none: vacuum.conga, alarm_control_panel.alarma, todo.compra=Lista de la compra, calendar.familia, weather.aemet, scene.cine=Noche de cine
masia:
  cuina/planta baixa: light.illa=Llums de l'illa, light.taulell=Tira del taulell, switch.cafetera, switch.congelador/outlet=Endoll del congelador, media_player.radio/speaker=Ràdio
  sala/planta baixa: light.peu=Làmpada de peu, light.sostre=Llum del sostre, media_player.tele/tv=Televisió, cover.persiana/shutter=Persiana de la sala, climate.termostat=Termòstat
  dormitori/planta alta: light.tauleta=Làmpada de la tauleta, fan.ventilador, cover.cortines/curtain, sensor.sonda/temperature
  estudi/planta alta: light.desk=Desk Lamp, switch.printer=3D Printer, binary_sensor.finestra/window=Finestra de l'estudi
  entrada/planta baixa: lock.porta=Porta principal, light.entrada=Aplic
  garatge: cover.garatge/garage=Porta del garatge
  jardí: valve.reg, light.garlanda, lawn_mower.quim, cover.tendal/awning
  none: vacuum.conga, alarm_control_panel.alarma, todo.compra=Llista de la compra, calendar.familia, weather.meteocat, scene.cinema=Nit de pel·lícula
watched:
  kitchen/downstairs: light.kitchen=Kitchen Light, switch.kettle, switch.coffee=Coffee Machine, sensor.kitchen_temp/temperature=Kitchen Temperature, binary_sensor.back/door=Back Door, binary_sensor.leak/moisture=Sink Leak Sensor, sensor.freezer/temperature=Freezer Temperature, binary_sensor.fridge/door=Fridge Door
  living_room/downstairs: light.floor=Floor Lamp, light.living=Living Room Light, media_player.tv/tv=TV, cover.blinds/blind=Living Room Blinds, climate.thermostat
  hallway/downstairs: light.hall=Hallway Light, binary_sensor.motion/motion=Hallway Motion, binary_sensor.front/door=Front Door, lock.lock=Front Door Lock, binary_sensor.smoke/smoke=Smoke Alarm
  bedroom/upstairs: light.bedside=Bedside Lamp, fan.fan=Bedroom Fan, binary_sensor.window/window=Bedroom Window, sensor.bed_temp/temperature=Bedroom Temperature
  bathroom/upstairs: fan.extractor=Extractor Fan, sensor.humidity/humidity=Bathroom Humidity
  workshop: light.workshop=Workshop Lamp, switch.heater=Workshop Heater
  garage: cover.garage/garage=Garage Door, light.garage_light=Garage Light
  garden: light.porch=Porch Light, valve.sprinklers
  none: vacuum.roomba, binary_sensor.washer/running=Washing Machine, alarm_control_panel.alarm, weather.met, scene.movie=Movie Night, sensor.battery/battery=Phone Battery, todo.shop=Shopping List, person.ana, person.marc
vigilada:
  cocina: light.kitchen=Luz de la cocina, switch.coffee=Cafetera, sensor.kitchen_temp/temperature=Temperatura de la cocina, binary_sensor.back/door=Puerta trasera, binary_sensor.leak/moisture=Sensor de fugas, binary_sensor.fridge/door=Puerta de la nevera
  salón: light.floor=Lámpara de pie, light.living=Luz del salón, media_player.tv/tv=Televisión, cover.blinds/shutter=Persiana del salón, climate.thermostat=Termostato
  pasillo: light.hall=Luz del pasillo, binary_sensor.motion/motion=Movimiento del pasillo, binary_sensor.front/door=Puerta principal, lock.lock=Cerradura
  dormitorio: light.bedside=Lámpara de la mesita, fan.fan=Ventilador, binary_sensor.window/window=Ventana del dormitorio, sensor.bed_temp/temperature=Temperatura del dormitorio
  baño: fan.extractor, sensor.humidity/humidity=Humedad del baño
  taller: light.workshop=Lámpara del taller, switch.heater=Soldador
  garaje: cover.garage/garage=Puerta del garaje
  jardín: light.porch=Luz del porche, valve.sprinklers=Riego
  none: vacuum.roomba, binary_sensor.washer/running=Lavadora, alarm_control_panel.alarm=Alarma, weather.met, person.ana, person.marc
guaitada:
  cuina: light.kitchen=Llum de la cuina, switch.coffee=Cafetera, sensor.kitchen_temp/temperature=Temperatura de la cuina, binary_sensor.back/door=Porta del darrere, binary_sensor.leak/moisture=Sensor de fuites, binary_sensor.fridge/door=Porta de la nevera
  sala: light.floor=Làmpada de peu, light.living=Llum de la sala, media_player.tv/tv=Televisió, cover.blinds/shutter=Persiana de la sala, climate.thermostat=Termòstat
  passadís: light.hall=Llum del passadís, binary_sensor.motion/motion=Moviment del passadís, binary_sensor.front/door=Porta principal, lock.lock=Pany
  dormitori: light.bedside=Làmpada de la tauleta, fan.fan=Ventilador, binary_sensor.window/window=Finestra del dormitori, sensor.bed_temp/temperature=Temperatura del dormitori
  bany: fan.extractor, sensor.humidity/humidity=Humitat del bany
  taller: light.workshop=Làmpada del taller, switch.heater=Soldador
  garatge: cover.garage/garage=Porta del garatge
  jardí: light.porch=Llum del porxo, valve.sprinklers=Reg
  none: vacuum.roomba, binary_sensor.washer/running=Rentadora, alarm_control_panel.alarm=Alarma, weather.met, person.ana, person.marc
