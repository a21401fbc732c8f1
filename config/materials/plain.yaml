# Words that are innocent wherever they stand, even next to "water". Never list the name of a
# substance, or a word that makes a harmless thing harmful ("produced", "heavy", "cooling").
# A phrase here also keeps its words from alarming: "dead end", "fire station".
english:
  # Phrases that hold an alarming or a harmless word
  - storm sewer, sewer grate/drain/opening, street sewer, in/into/down/blocking/clogging the sewer
  - dead end, fire station/department/dept/lane/house, gas meter/company, lead/leads/leading to/into/down/straight
  - by/on accident, an eye, eye sore, eyesore, and stuff, not an/a emergency, non emergency, hot day/weather/out
  - do something, something done, something be done, say something, said something, something about, someone/somebody/anyone/everyone/nothing/anything/somewhere else
  - getting/gets/got/get worse, after dark, was/is/its/gets/too dark, fish market, white/black/red oak/pine/maple
  - not sure who/where, not sure if/whether this/you/its is/are/the/handle the/right/this, dont know who/where/his/her/their
  - concrete/asphalt/cement sidewalk/driveway/pipe/curb/wall/steps/walk/path/pad/culvert, on/onto/across/over the asphalt/concrete
  - water department/dept/company/bill/level/meter, the leaves fall, leaves it/them/his/her/the/a, trash day/can/pickup
  - heavy rain/rains/storm/downpour/traffic, wash/washed/washes/washing out/away/down/into/off/onto, bus stop
  - gets/get/getting/got hurt if, before someone/somebody gets hurt, sick of, sick and tired, a pain, tire track/rut
  - slick road/spot/sidewalk, big y, stop and shop, market basket, home depot, dollar general, cul de sac
  - would like, id like, feel free, thank you, as well, right away, a little, a bit, a few, kind of, sort of
  - choked with, tired, dangerous for/to cars/drivers/bikes/cyclists/motorcycles/pedestrians/walk/drive
  - trash/garbage/recycling barrel/cans/container, wheeler, dewatering
  - covered/buried in, pool/pools of, power/pressure washing/washer/washed, air conditioner/conditioning
  # Drains, roads and places
  - drain, drainage, storm, stormdrain, basin, catch, catchbasin, grate, grating, inlet, outlet, outfall, culvert, gutter
  - curb, curbside, ditch, swale, pipe, channel, canal, stream, wetland, marsh, swamp, bank, riverbank, shore, beach
  - puddle, runoff, flood, flow, trickle, current, detention, retention, ravine, gully, slope, hillside, embankment
  - sidewalk, crosswalk, driveway, roadway, roadside, pavement, blacktop, shoulder, median, intersection, corner, curve
  - alley, path, walkway, route, rte, ramp, exit, rotary, roundabout, overpass, underpass, footbridge, pothole, block
  - lot, parking, yard, backyard, lawn, garden, field, woods, farm, orchard, playground, ball, property, neighborhood
  - apartment, apt, condo, complex, unit, basement, cellar, foundation, roof, porch, deck, patio, step, wall, gate, pole
  - store, shop, market, supermarket, grocery, restaurant, cafe, cafeteria, bakery, bar, diner, deli, pizza, brewery, dairy
  - office, hall, center, mall, hotel, station, dock, stand, business, company, site, construction, development
  - subdivision, project, excavation, trench, hole, pile, heap, mound, stockpile, area, spot, edge, side, end, top
  - bottom, middle, front, back, rear, north, south, east, west, left, right, uphill, downhill, upstream, downstream
  - town, city, dpw, hoa, vfw, ymca, epa, dep, massdot, public, works, department, dept, state, ma, mass, address, location, fountain, spring, well
  - aldi, target, walmart, dunkin, mcdonalds, cvs, walgreens, lowes, costco, cumbys, starbucks, ups, fedex, usps, amazon
  # Places near the towns that ship with Spillway
  - chicopee, amesbury, willimansett, aldenville, fairview, westover, springfield, holyoke, ludlow, salisbury
  - newburyport, merrimac, merrimack, powwow, connecticut, massachusetts
  # People and things
  - neighbor, neighbour, resident, owner, homeowner, tenant, landlord, contractor, builder, landscaper, gardener, crew
  - worker, employee, staff, driver, vendor, farmer, service, landscaping, utility, guy, man, men, woman, women, lady
  - person, people, folks, someone, somebody, anyone, anybody, everyone, everybody, kid, child, children, boy, girl, teen
  - student, son, daughter, husband, wife, mother, father, mom, dad, family, friend, baby, team, group, club, scout
  - dog, cat, horse, bird, beaver, squirrel, raccoon, pigeon, tree, oak, maple, pine, hedge, bush, shrub, flower, bed
  - vehicle, bus, bike, boat, tractor, plow, snowplow, mower, lawnmower, blower, leafblower, snowblower, sweeper, atv
  - rake, shovel, broom, wheelbarrow, bucket, bag, box, crate, case, pallet, load, truckload, keg, bottle, cup, cooler
  - faucet, spigot, tap, valve, shutoff, main, pump, head, control, barrier, debris, junk, mess, piece, chunk, clump, bit
  - food, drink, lunch, party, parade, fair, festival, game, event, fundraiser, charity, bath, photo, picture, pic, video
  - gallon, gal, quart, pint, liter, litre, pound, lb, oz, ounce, ton, inch, foot, feet, ft, mile, cubic, amount, half
  - two, three, four, five, six, seven, eight, nine, ten, twenty, thirty, forty, fifty, hundred, thousand, dozen, couple
  - chair, table, window, stairs, ladder, mailbox, hose, nozzle, line, meter, joint, seam, dam, ground, surface, level
  - sump, sock, wagon, cart, vacant, chip, cutting, stake, tarp, sheet, layer, geyser, plumber, repair, toddler, kayak, canoe
  # Time and weather
  - morning, afternoon, evening, night, tonight, overnight, yesterday, tomorrow, day, week, weekend, month, year, hour
  - minute, min, time, ago, am, pm, noon, daily, weekly, always, never, often, usually, sometimes, once, twice, already
  - monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thurs, fri, sat, sun
  - january, february, march, april, may, june, july, august, september, october, november, december, halloween
  - jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, christmas, thanksgiving, summer, fall, autumn, winter
  - rain, rainy, rainfall, rainstorm, thunderstorm, windstorm, snowstorm, noreaster, downpour, wind, weather, thaw, tide
  # Doing
  - go, goes, went, gone, come, came, run, ran, get, got, gotten, make, made, put, take, took, taken, keep, kept, let
  - see, saw, watch, find, found, spot, report, call, text, email, send, sent, ask, tell, told, talk, want, need, try
  - know, help, check, fix, clear, clean, remove, stop, start, continue, happen, live, work, walk, drove, pass, leave
  - blow, blew, blown, mow, cut, trim, sweep, swept, push, pull, throw, threw, thrown, toss, drop, fell, fallen, lose, lost
  - wash, rinse, flush, empty, unload, deliver, delivery, haul, carry, track, dig, dug, build, built, move, stack, collect
  - clog, plug, cover, bury, fill, pack, jam, stuck, overflow, pooling, ponding, seep, gush, rush, stream, shoot, splash, slide
  - slid, slip, roll, tip, knock, break, broke, broken, burst, split, crack, rip, tore, torn, smash, open, close, melt
  - freeze, froze, frozen, sit, lay, lie, float, rise, enter, reach, turn, scatter, spread, accumulate, cause, play, give, gave
  - snowblow, snowblowing, snowblowed, weedwhack, fishing, leading, training, planted, planting, hitting, drane
  - notice, hear, heard, wonder, worry, concern, appreciate, mention, complain, contact, inform, answer, wait
  - use, set, shut, test, create, form, become, became, bring, brought, head, stay, hold, held, soak, settle, wasted, wasting
  # Describing
  - big, large, huge, giant, massive, small, little, tiny, minor, deep, long, high, low, much, many, few, several, whole
  - full, entire, most, both, each, same, new, old, fresh, wet, dry, damp, soggy, loose, cold, plain, pure, regular, normal
  - natural, harmless, safe, fine, ok, okay, good, nice, odorless, steady, constant, excess, extra, leftover, expired
  - drinking, potable, bottled, running, standing, iced, potting, slippery, icy, biodegradable, nontoxic, non toxic
  - first, second, third, last, next, about, approx, approximately, almost, nearly, completely, totally, directly, straight
  - everywhere, away, nearby, inside, above, below, underneath, together, apart, ever, yet, pretty, quite, enough, such
  - what, whats, why, how, whenever, until, till, though, although, however, whether, everything, thing, problem, issue
  # Talk
  - hi, hello, hey, dear, thanks, thx, ty, pls, plz, sorry, yes, yeah, oh, um, uh, fyi, btw, asap, etc, lol, re, ext
  - wont, cant, cannot, couldnt, wouldnt, shouldnt, hasnt, havent, hadnt, youre, youll, weve, theyve, theyll, itll, whos
  - alot, gonna, wanna, gotta, kinda, cuz, bc, thru, til, yall, ur, u, n, s, b, c, x, ac, nite, phone, number, online
spanish:
  - desague, drenaje, alcantarilla, alcantarillado, rejilla, coladera, sumidero, cuneta, zanja, tubo, tuberia, cano, charco
  - acera, banqueta, carretera, camino, callejon, esquina, cuadra, puente, arroyo, quebrada, orilla, entrada, bordillo
  - casa, edificio, apartamento, patio, jardin, sotano, techo, iglesia, tienda, mercado, supermercado, restaurante
  - estacionamiento, construccion, obra, terreno, barrio, ciudad, lado, frente, detras, atras, delante, encima, debajo
  - cerca, junto, entre, hasta, dentro, fuera, afuera, abajo, arriba, aqui, alli, ahi, alla, donde, final, medio
  - vecino, vecina, hombre, mujer, gente, persona, alguien, nino, nina, hijo, hija, dueno, jardinero, trabajador
  - trabajadores, muchacho, compania, perro, arbol, arboles, flores, carro, coche, camion, camiones, camioneta
  - caja, bolsa, saco, botella, cubeta, balde, galon, galones, litro, libra, monton, montones, poco, poca, bastante
  - lluvia, tormenta, viento, aguacero, inundacion, dia, noche, tarde, manana, hoy, ayer, anoche, semana, mes, meses, ano
  - hora, vez, veces, ahora, siempre, nunca, ya, todavia, aun, despues, antes, durante, cada, hace, luego, mientras
  - lunes, martes, miercoles, jueves, viernes, sabado, domingo, invierno, verano, otono, primavera
  - yo, ella, ellos, usted, ustedes, nosotros, nos, le, les, lo, este, esto, ese, esa, eso, estos, estas, todo, toda
  - muy, tambien, si, bien, nada, solamente, dos, tres, cuatro, cinco, diez, veinte, varios, varias, mismo
  - estoy, estamos, estaba, estaban, fue, era, ha, han, he, habia, tengo, tenemos, tienen, va, van, viene, vienen, vivo
  - sale, salen, saliendo, salio, entra, entrando, corre, corriendo, baja, bajando, llega, llegando, lleva, llevando, yendo
  - cae, caen, cayo, cayeron, cayendo, deja, dejan, dejo, dejaron, dejando, tira, tiran, bota, botan, echa, echan, derrame
  - pone, ponen, puso, sopla, soplan, soplando, barre, barriendo, corta, corto, cortando, cortado, cortada, cortaron
  - lava, lavan, lavo, lavando, lave, riega, regando, empuja, empujando, jugando, rompio, roto, rota, abierto, abierta
  - tapa, tapan, tapando, tapado, tapada, bloquea, bloqueando, bloqueado, bloqueada, lleno, llena, cubierto, cubierta
  - inunda, inundado, inundada, inundando, acumula, acumulando, llueve, llovio, pasa, pasando, paso, sigue, siguen, queda
  - puede, pueden, podrian, quiero, quisiera, necesito, necesita, reportar, avisar, limpiar, limpien, venir, vengan
  - mandar, manden, revisar, recoger, quitar, arreglar, llamar, ayuda, problema, hola, buenos, buenas, gracias, favor
  - limpio, limpia, claro, clara, seco, seca, mojado, mojada, grande, pequeno, pequena, nuevo, nueva, viejo, vieja
  - joven, jovenes, enorme, dinero, tiempo, parte, lugar, zona, area, forma, agujero, hoyo, pared, cerro, loma, campo
  - familia, esposo, esposa, madre, padre, mama, papa, empleado, empresa, alcaldia, municipio, telefono, numero, foto
  - cierra, cierran, vuelve, vuelven, quiere, quieren, dicen, hizo, hicieron, hecho, visto, fueron, somos, sido
  - mejor, menos, tanto, tanta, tan, casi, primero, ultimo, alto, bajo, largo, fuerte, rapido, pronto, urgente
  - cual, quien, pues, entonces, ademas, aunque, asi, contra, segun, tras, alrededor, enfrente, adentro, lejos, te, saludos
# Regular verbs, which are plain in all their forms.
spanishVerbs:
  - abrir, acabar, acumular, agradecer, amontonar, andar, arrastrar, arreglar, arrojar, atascar, atorar, avisar, ayudar
  - bajar, barrer, bloquear, botar, buscar, caer, caminar, causar, cerrar, comenzar, congelar, construir, correr, cortar
  - cruzar, cubrir, deber, dejar, derramar, derretir, desbordar, destapar, drenar, echar, empezar, empujar, encontrar
  - enjuagar, ensuciar, entrar, enviar, escribir, esperar, estacionar, estancar, evitar, formar, hablar, hacer, informar
  - inundar, jugar, juntar, lavar, limpiar, llamar, llegar, llenar, llevar, llover, mandar, manejar, meter, mirar, mojar
  - necesitar, notar, obstruir, ocurrir, parar, pasar, pedir, podar, poder, poner, preocupar, quedar, querer, quitar
  - recaudar, recoger, regar, reparar, reportar, resbalar, revisar, romper, sacar, salir, seguir, soplar, subir, tapar
  - tener, terminar, tirar, trabajar, traer, tupir, usar, vaciar, venir, vivir, volver
