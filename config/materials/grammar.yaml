# Small words, by the part that they play. Every one of them also counts as plain.

# "No sheen".
denials:
  - no, not, non, without, nor, neither, zero, free of, nobody, no one, noone, nothing, none of
  - isnt, wasnt, arent, werent, aint, doesnt, dont, didnt, does/do/did not
  - cant/cannot/couldnt see, sin, ni, nadie, ningun, ninguna, nada de, tampoco
# What may stand between a denial and the thing denied: "did not see any sheen".
denialFillers:
  - a, an, any, of, like, see, notice, noticed, have, has, contain, use, using, look, appear, to, be
  - is, was, got, been, are, were, seem, visible, obvious, noticeable, apparent, other, bad, real
  - sign, trace, evidence, kind, really, even, actual, particular, anything
  - hay, es, son, tiene, veo, vi, se, ve, esta, estan, hubo, mal, de, resulto, parece
# What may carry a denial on without an "or": "no oil sheen", but not "no smell oil everywhere".
withinDenial:
  - smell, odor, odour, sheen, slick, color, colour, film, stain, leak, fish, of, like, a, de
# What may follow the thing denied. Anything else could make it part of a longer name.
afterDenial:
  - or, nor, and, but, just, only, at, in, on, that, i, we, it, its, is, was, were, are, of, from
  - so, to, as, though, either, whatsoever, anywhere, here, there, no, not, nothing, nobody, no one
  - visible, seen, noticed, observed, present, involved, used, added, reported, detected, spilled
  - mixed in, like, bad, funny, y, o, ni, pero, solo, en, que, de, a, sin, nada
alternatives:
  - or, nor, o, ni
# What may stand between a hedge and the thing hedged: "I think it is just water".
hedgeFillers:
  - it, its, is, was, be, to, this, that, thats, just, only, some, a, like, mostly, plain
  - que, es, sea, solo, ser
determiners:
  - a, an, the, some, my, our, your, his, her, their, these, those, any, more, other, another
  - pile/patch/bag of, lot of, a lot of, bunch of, a bunch of, el, la, los, las, un, una, unos, unas, mi, su, sus
  - nuestro, nuestra, algo de, mucho, mucha, otro, otra
# These join one substance to another.
mixers:
  - and, or, with, w, of, plus, containing, contains, also, including, has, had
  - mixed/blended/loaded/filled/covered/coated with/in, full of, y, e, o, con, de, mas, contiene
  - mezclado/mezclada con
origins:
  - from, out of, off of, off, de, del, desde
# What follows one of these is what was released.
releases:
  - dump, dumped, dumping, pour, poured, pouring, spill, spilled, spilt, spilling, emptied, emptying
  - released, releasing, discharge, discharging, discharged, pumping, pumped, draining, drained, spreading
  - tirando, tiro, tiraron, botando, boto, botaron, echando, echo, echaron, derramo, derramaron
# "Dumped them" points back to something already named.
pronouns:
  - it, them
# After "the", these are what was spilled into.
surroundings:
  - water, agua
# What follows one of these is where the release went.
settings:
  - in, into, on, onto, over, across, through, under, near, by, beside, toward, towards, next to
  - along, to, at, behind, around, during, after, en, sobre, hacia, al, bajo, junto a, cerca de/del
# What follows one of these only tells the way.
landmarks:
  - near, by, past, opposite, next to, across from, front of, frente a/al, cerca de/del
# A name may follow one of these.
locatives:
  - on, at, near, by, off, along, behind, down, up, onto, into, past, opposite, between, outside
  - next to, across from, front of, corner/end/top/bottom/side of, toward, towards, en, frente a/al
  - cerca de/del, esquina de
placeEndings:
  - street, st, avenue, ave, av, road, rd, drive, dr, lane, ln, way, court, ct, circle, cir, place
  - pl, terrace, ter, boulevard, blvd, parkway, pkwy, highway, hwy, square, sq, trail, turnpike
  - park, brook, river, creek, pond, lake, reservoir, hill, bridge, school, elementary, church
  - plaza, apartments, library, cemetery, heights, estates, village, falls, commons, crossing
  - parking, store, market, field, playground, farm, condos
nameBeginnings:
  - mr, mrs, ms, saint, sr, sra, senor, senora, calle, avenida, rio, parque, escuela, lago, name is
  - me llamo, nombre es, signed, regards, sincerely, thanks, thank you, gracias
# A color before one of these is no warning.
paintedThings:
  - house, home, building, car, truck, pickup, van, suv, sedan, trailer, fence, door, garage, shed
  - shirt, hat, jacket, mailbox, sign, cone, bin, hose, tarp, ranch, colonial, cape, duplex, light
  - ford, chevy, honda, toyota, jeep, subaru, nissan, dodge, ram, gmc, kia, hyundai, silverado, tacoma, f150
  - dump truck, shutter, awning, line, one
# These end a phrase.
functionWords:
  - a, an, the, and, or, but, so, if, as, because, since, when, while, where, which, who, that, this
  - then, than, of, in, into, on, onto, at, by, to, from, with, without, for, off, out, out of, off of
  - over, under, up, down, near, along, across, through, around, behind, after, before, during, all
  - toward, towards, next to, across from, outside, past, between, again, every, now, today, here
  - i, im, ive, we, you, he, hes, she, shes, it, its, they, theyre, them, there, theres, me, us
  - is, are, was, were, be, been, has, have, had, do, does, did, will, would, can, could, should
  - dont, didnt, doesnt, wont, cant, isnt, wasnt, keep, never, always
  - no, not, nobody, just, only, please, very, too, still, my, our, his, her, their, some
  - el, la, los, las, un, una, y, o, pero, que, de, del, en, al, con, sin, por, para, se, es, esta
  - estan, hay, desde, hacia, sobre, cuando, porque
