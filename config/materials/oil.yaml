# Petroleum, animal and vegetable oils. docs/reference/classification.md explains how entries are written.
names:
  # Fuels
  - oil, oily, oiled, oiling, fuel, fueling, refueling, petroleum, petrol, gas, gasoline, gasohol
  - diesel, biodiesel, biofuel, kerosene, kerosine, kero, k1, unleaded, gasoil
  - ulsd, mdo, mgo, hfo, ifo, vlsfo, ulsfo, lsfo, hsfo, vgo, lco, rbob, b20, b100, e10, e15, e85
  - ifo180, ifo380, bunker, bunker c, mazut, distillate, heating oil, bioheat
  - avgas, mogas, 100ll, jet a/a1/b, jp 4/5/8, jp4, jp5, jp8, f76, f 76, avtur
  - low/high sulfur/sulphur, red dye diesel, dyed diesel, two stroke, 2 stroke, premix
  # Crude and what is refined from it
  - crude, condensate, dilbit, bitumen, bituminous, orimulsion, naphtha, naptha, hydrocarbon, petrochemical
  - tar, tarry, tarball, asphalt, tack coat, cutback, hot mix, paraffin, petrolatum, vaseline, wax
  - napl, lnapl, tph, pah, bilge, slop, alkylate, reformate, raffinate, feedstock
  - oil/synthetic/diesel based/base mud/fluid, sbm, obm
  # Machines
  - lube, lubricant, lubricating, lubrication, grease, greasy, hydraulic, hydraulics, hydro fluid
  - transmission/trans/tranny/steering/gear/dielectric/cutting/differential fluid, atf, crankcase
  - transformer, mineral oil, motor oil, engine oil, cosmoline, undercoating
  - 0w20, 5w20, 5w30, 10w30, 10w40, 15w40, 0w, 5w, 10w, 15w, 80w90, aw32, aw46, wd40, wd 40
  - pennzoil, valvoline, castrol, quaker state, mobil 1, rotella, havoline, delo, amsoil, dexron, fluid film
  # Kitchens
  - lard, tallow, shortening, crisco, fryolator, fryer, frialator, canola, margarine, butter, ghee
  - fat, drippings, wesson, mazola, biolube, linseed
  # How it looks
  - sheen, sheening, sheeny, slick, rainbow, rainbowy, iridescent, iridescence
  # Misspellings too short or too far off to be found by distance
  - oill, oyl, oli, oul, oiil, oile, oilly, fule, feul, fuell, gass, gaz, desel, deisel, deezel
  - diesal, disel, desil, deisal, deasel, diezel, gasolene, gazoline, greese, shean, sheene, carosene
  # Spanish
  - aceite, aceitoso, aceitosa, aseite, gasolina, gasoleo, petroleo, combustible, queroseno, keroseno
  - grasa, grasoso, grasosa, manteca, lubricante, hidraulico, crudo, asfalto, alquitran, brea, chapopote
  - arcoiris, arco iris, tornasol, iridiscente, bencina, nafta, carburante
