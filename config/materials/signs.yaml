# Words that name no material, but stop a report from being called harmless.

signs:
  # People
  - hurt, hurting, injured, injury, injure, wounded, bleeding, blood, bloody, unconscious, unresponsive
  - sick, sickening, sickness, ill, illness, unwell, dizzy, dizziness, lightheaded, light headed, woozy, drowsy
  - nausea, nauseous, nauseated, queasy, vomit, vomiting, vomited, puke, puking, puked, gag, gagging, retching
  - throw/throwing/threw/throws up, pass/passed/passing/blacked out, faint, fainted, fainting, collapsed
  - cough, coughing, coughed, choke, choking, wheeze, wheezing, gasping, sneezing, asthma, suffocating
  - breathe, breathing, breath, inhale, inhaled, swallowed, ingested, not breathing/moving/responding/feeling
  - headache, migraine, rash, hives, blister, blistered, blistering, itch, itchy, itching, numb, tingle, tingling
  - sting, stinging, stung, irritated, irritating, irritation, swollen, swelling, seizure, convulsing, drooling
  - pain, painful, ache, aching, sore, fever, cramp, symptom, disoriented, staggering, limp, trapped, drowning
  - fur, paw, touch, on my/his/her/their/the hand/hands/face/legs/arms
  - eye, throat, lung, skin, chest, stomach, nose, mouth, lips, tongue, feel/feeling/felt bad/off/weak/awful
  - ambulance, paramedic, ems, emt, hospital, hospitalized, er, doctor, vet, urgent care, 911, cpr, victim
  - emergency, evacuate, evacuated, evacuating, evacuation, respirator, mask, danger, dangerous, harmful, warning
  - caution, lethal, deadly, fatal, unsafe, not safe, sos, mayday
  - disease, infect, infection, inflammation, redness, soreness, numbness, welt, lesion, nosebleed, spasm, twitch
  - shivering, shaking, trembling, vertigo, stomachache, frostbite, scald, singe, wound, harm, suffering, paralysis
  - cholera, typhoid, hepatitis, salmonella, germ, microbe, pus, barf, intoxicated, inhalation, exposed, exposure
  - cant/cannot wake/stand/walk, wont wake/get up, lying on/in the, acting, keeled, slumped, slurring, unable
  - scratching, sneeze, watery, teary, foaming at, sweating, confused, wobbly, dazed, he/she/man/woman/guy/someone/worker/dog fell over, arent/isnt moving
  - agony, allergic, antidote, bitten, blind, cancer, corpse, distress, drown, drowned, gasp, groan, moan, scream, screaming
  - ate, eaten, sleepy, groggy, lethargic, conscious, consciousness, awake, responsive, alive, comio, bebio, trago, lamio, temblando
  - suffer, sicken, swallow, unhealthy, panic, rescue, giving/gave me/him/her/us, my/his/her head, out cold, lapped, lapping
  - falta el aire, ronchas, nauseas, ahogando, inconsciente, no despierta/responde/respira, picazon, comezon, intoxicado
  - wont move/answer, not waking/answering, cant/cannot feel/stop, hard to see, tearing up, heart, pulse, tummy, belly, tooth, teeth
  - turn/turned/turning/turns brown/yellow/black/white
  # Plants and animals
  - dead, die, died, dying, death, kill, killed, killing, killer, fishkill, belly up, carcass, lifeless
  - fish, minnow, trout, frog, tadpole, crayfish, turtle, wilted, wilting, withered, shriveled, scorched, bleached
  # Smells
  - smell, smelly, smelling, smelled, smelt, odor, odour, odorous, stink, stinky, stinking, stank, stunk, stench
  - reek, reeking, reeked, whiff, scent, aroma, pungent, acrid, foul, putrid, rancid, rotten, rotting, sour
  - taste, tasted, tasting, metallic, bitter, fishy, nasty, disgusting, vile
  # Fire and reaction
  - fire, flame, flaming, blaze, ablaze, burn, burning, burned, burnt, charred, ignite, ignited, spark, sparking
  - smoke, smoking, smoky, smoldering, explode, exploded, exploding, explosion, blast, bang, bomb, blew up
  - steam, steaming, hot, boiling, scalding, warm water, hiss, hissing, fizz, fizzing, sizzling, bubbling, cloud
  - plume, mist, fog, haze, react, reacting, reacted, reaction, dissolve, dissolving, dissolved, corroded, corroding
  - eat/eats/eating/ate through/away/into/holes/the, etched, etching, peeling, peeled, pitted, melting/melted the/my
  - evaporate, heat, give/gives/giving/gave off, wisp, put out the/a
  - extinguisher, firefighting, firefighter, ash, soot, cinder, live/downed/power wire/line, electrical
  # Crashes
  - crash, crashed, collision, collided, wreck, wrecked, accident, mva, rollover, rolled over, overturned, flipped
  - jackknifed, derailed, derailment, totaled, rear ended, t boned, upside down, on its side, hit, struck
  - sank, sunk, sunken, sinking, submerged, capsized, aground, adrift, grounded, grounding
  - car/truck/van/bus/vehicle/suv/boat/motorcycle in/into the river/brook/pond/water/lake/stream/creek/ditch/canal
  # Containers and machines
  - drum, barrel, tote, tank, tanker, cylinder, canister, carboy, jug, container, vial, railcar, ibc, jerry, jerrycan
  - unlabeled, unlabelled, unmarked, label, labeled, labelled, marked, no label/labels/markings, pipeline
  - engine, motor, radiator, transmission, brake, generator, compressor, boiler, furnace, capacitor, appliance
  - car/auto/truck parts, refrigerator, fridge, television, tv, electronics, computer, bulb, thermometer, filter, rag, absorbent, boom
  - needle, pill, drug, medicine, medication, tire, dumpster juice/water, garbage/trash juice, compactor, speedy dry, speedi dri, kitty litter
  - leak, leaking, leaked, leaky, leakage, drip, dripping, dripped, ooze, oozing, oozed, spray, sprayed, spraying
  - car/truck/van/bus/vehicle/mower/tractor/boat/excavator/machine leak/leaking/leaked/dripping
  - car/truck/van/bus/vehicle/mower/tractor/boat/excavator/machine is/was/keeps leaking/dripping
  - leaking/dripping from/under a/the/his/her/my car/truck/van/bus/vehicle/mower/tractor/boat/machine
  # Something unnamed
  - liquid, fluid, substance, stuff, material, product, compound, mixture, mix, solution, concentrate, agent
  - abrasive, emulsion, extract, formulation, precipitate, repellent, synthetic, waterproofing, antiseptic, caulk
  - putty, detergent, enzyme, hormone, antibiotic, prescription, perfume, liquor, vinegar, charcoal, graphite, talc
  - ore, iron, mineral, silicon, fiberglass, shingle, rubble, emission, exhaust, crud, filth, impurity, pollute
  - corrode, corrosion, disinfect, contaminate, oxidize, chlorinate, chemically, chemistry, chemist, phosphorescent
  - soak/soaks/soaking/soaked/sop up, absorb, saturated, cover/covered/covering/over/on the/a spill
  - additive, preservative, treatment, treated, untreated, contaminated, contaminant, contamination, tainted, laced
  - polluted, pollutant, spiked, waste, residue, byproduct, spent, coating, cleaner, cleanser, dye, dyed, bait
  - powder, powdery, dust, crystal, granule, pellet, bead, flake, fiber, paste, gel, slurry, sludge, brine, metal
  - goo, gooey, goop, gunk, glop, glob, blob, slime, slimy, scum, film, crust, sticky, viscous, stain, stained
  - foam, foamy, foaming, froth, frothy, bubble, milky, cloudy, murky, dirty, turbid, chalky, opaque, dark
  - shiny, shine, shimmer, shimmering, shimmery, glossy, swirl, swirly, glow, glowing, fluorescent, neon
  - color, colour, colored, coloured, colorful, multicolored, discolored, discoloured, discoloration, tint, tinted
  - strange, weird, odd, unusual, funny, suspicious, mystery, mysterious, unnatural, abnormal, not normal/right/natural
  - whatever, no way, lid, cans, like chocolate milk
  - lagging, its juice, battery/bug/vape juice, thicker, tacky, not what, rinsate, sprayer
  - leach, leaching, inject, injected, injecting, strip, stripped, railroad tie, pollution, specimen, vat, cartridge, ingredient
  - deck/house/roof/siding/truck/tire/wheel/parts/brick wash, the/old finish, drain/drip pan, polish, brightener, heavy duty
  - change/changed/changing his/her/their/my/the/a car/truck, flush/flushed/flushing his/her/their/my/the/a car/truck
  - car/cars/truck/trucks smashed/smashing, smashed up/into, ran/went/slid off the road, fender bender, pileup, puncture, punctured
  - industrial/commercial strength/grade, lawn/plant food, liquid feed, mixed up a
  - falling/coming apart, holes in, softened, stepped in, old/dumped/discarded air conditioner, old/dumped/discarded freezer/microwave/monitor
  - siphon, jack knifed/knife, drain/drains/drained/draining his/her/their/my/the/a car/truck/mower/lawnmower/snowblower/boat/tractor/bike
  - winterize, winterized, desmayando, desmayado, desmayada, agujas
  - car/truck/van/bus fell/sank/plunged, sinkhole, cave in, caved in, collapse, foco, pilas, tambo, manchado, manchada, fumigado, fumigando
  - active ingredient, keep out of reach, keep away, tape off, taped off, roped off, trugreen, chemlawn, terminix, orkin
  - something, somthing, else, worse, not just/only, more than just, algae, bloom, mold, bacteria, virus
  - pool, swimming pool, hot tub, spa, jacuzzi, backwash, concrete, washout, plaster, drywall, sheetrock, insulation
  - wash/rinse/mop/process/cooling/dish/floor/ballast/quench/contact/recycled/used/cleaning water, washwater
  - blasting, sandblasting, sandblast, grit, drilling, boring, fracking, dredge, dredged, dredging, foundry sand
  - paintbrush, brushes, roller, painter, painting, painted, stripping, exterminator, washing machine, laundry
  - bath/smelling salts, milk of, sugar of, water softener, silage, whey
  - ⚠, ⛽, 🛢, 🔥, 🤢, 🤮, 💀, 💥
  # Spanish
  - herido, herida, lastimado, lesionado, sangre, enfermo, enferma, mareado, mareada, mareo, vomito, vomitando
  - tos, tosiendo, respirar, ojos, garganta, piel, dolor, duele, arde, arden, ardor, pica, desmayo, ambulancia
  - muerto, muerta, muriendo, murio, murieron, pez, peces, peligro, peligroso, peligrosa, emergencia
  - olor, olores, huele, apesta, peste, hedor, podrido, fuego, incendio, llamas, humo, quema, quemando, caliente
  - choque, choco, accidente, volcado, volco, tambor, tambores, barril, barriles, tanque, bidon, cisterna, envase
  - fuga, gotea, goteando, liquido, sustancia, polvo, espuma, mancha, residuo, desecho, aditivo, contaminado
  - contaminada, algo, cosa, raro, rara, extrano, extrana, colores, brillo, brillante, turbia, sucia, oscura
  - lechosa, piscina, alberca, no solo

# A warning, except before a house or a vehicle.
colors:
  - red, orange, yellow, green, blue, purple, pink, violet, black, white, gray, grey, brown, tan, silver, gold
  - teal, turquoise, aqua, amber, maroon, magenta, crimson, beige, rust, rusty, lime green
  - reddish, orangey, orangish, yellowish, greenish, bluish, blueish, purplish, pinkish, blackish, whitish
  - grayish, greyish, brownish, silvery
  - rojo, roja, naranja, anaranjada, amarillo, amarilla, verde, azul, morado, morada, rosado, rosada
  - negro, negra, blanco, blanca, gris, marron, color cafe

# Water, mud or powder from one of these may carry anything, or has already done harm.
sources:
  - dumpster, factory, plant, mill, industrial, industry, refinery, foundry, smelter, tannery, mine, quarry, rig, lab
  - laboratory, landfill, junkyard, scrapyard, junk/scrap/salvage/rail/truck yard, transfer station, brownfield
  - superfund, substation, airport, hangar, gas/service/filling station, auto, autobody, body/machine/repair/print shop
  - mechanic, dry cleaner, laundromat, slaughterhouse, feedlot, kennel, lagoon, clinic, funeral, manhole
  - floor drain, carpet, hood, vent, equipment, machinery, parts, demolition, bathroom, kitchen, rv, camper, train
  - garbage/trash/refuse truck, reactor, pharmacy, printer, workshop, aircraft, cooling tower, manufacturer, manufacturing
  - vessel, wrecker, dentist, salon, darkroom, service bay, shooting/firing/gun range, camion de basura, camion de la basura
  - kiln, condenser, chiller, scrubber, cannery, distillery, forge, incinerator, crematory, morgue, mortuary, shipyard, boatyard
  - depot, terminal, armory, arsenal, barnyard, stable, sty, coop, digester, separator, grease trap, lathe, wash bay, dump site
  - fundicion, basurero, deposito, mecanico, hojalateria, matadero, tintoreria, imprenta
  - sewer cover, backup, backing/backed up through/out/from, coming/came up through/from the/my/our floor/drain/sink/tub/shower, vault, underground, containment, dike, gasworks, system, pit, trailer truck, whistling, frost
  - glove, goggles, suit, duck, goose, geese, birds, wildlife, animal, drank, licked, pato, pajaro, animales
  - fabrica, planta, taller, gasolinera, mina, vertedero, laboratorio, lavanderia

doubts:
  - not sure/certain/positive, unsure, uncertain, unknown, unidentified, unk, unclear, idk, dunno, no idea/clue
  - not really/totally/completely/quite/entirely/exactly/too sure, not 100, who knows, hard to tell/say, doubt
  - dont/didnt/doesnt know, do/did/does not know, dont think/believe, do not think/believe, suspect, suspected
  - cant/cannot/couldnt tell/identify/say, can/could not tell/identify/say, cant/cannot be sure, supposedly, allegedly
  - might/may/could be/contain/have, may/might not, possibly, some kind/sort/type of, what it/this/that is/was, what is it/this/that
  - whats in, what is/was in, or something, or what, or not, claims, claimed
  - no se que/si, no lo se, no sabemos, no estoy seguro/segura, ni idea, desconocido, desconocida, puede/podria ser

# Doubt only where they lead up to something that can be mistaken: "looks like milk".
hedges:
  - look/looks/looked/looking like, like, seem, seemed, appear, appeared, resembles, similar, apparently
  - think, thought, guess, believe, assume, hope, hopefully, probably, maybe, perhaps, likely, possible
  - say, said, told me/us, parece, parecia, creo, quizas, quiza, tal vez, como, dice, dijo
