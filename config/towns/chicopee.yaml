# Chicopee, Massachusetts: who is told of a spill, and the clocks that a spill starts.
# A "reading" is how this file settles what the ordinance leaves open. No solicitor has reviewed
# the readings, and they are not legal advice. The format is described in docs/town-file.md.
name: Chicopee
ordinance: Chicopee City Code, Chapter 231

timeZone: America/New_York
calendar: massachusetts
# When a call or text that is not urgent may be sent. The ordinance sets no hours.
businessHours: { opens: 8:00 AM, closes: 4:00 PM }
# Days when town offices are shut, beyond the legal holidays. They are not business days.
closures:
  # - { date: 2026-11-27, name: the day after Thanksgiving }

# In calling order.
agencies:
  fire: { name: Fire Department, short: Fire }
  police: { name: Police Department, short: Police }
  dpw: { name: Department of Public Works, short: DPW }
  health: { name: Board of Health, short: Health }
enforcer: dpw

alerts:
  oil:
    agencies: [fire, police, dpw, health]
    urgent: true
    cite: § 231-8
    reading: Any amount counts, and so does cooking oil.
  hazardous:
    agencies: [fire, police, dpw, health]
    urgent: true
    cite: § 231-8
    reading: Any amount counts, including antifreeze, solvents, pesticides and wet concrete washout.
  sewage:
    agencies: [fire, police, dpw, health]
    urgent: true
    cite: § 231-8
    reading: Sewage can carry infection, so it is treated as a hazardous material.
  unknown:
    agencies: [fire, police, dpw, health]
    urgent: true
    cite: § 231-8
    reading: A material that nobody has identified is treated as hazardous until staff decide.
  nonhazardous:
    agencies: [dpw]
    urgent: false
    cite: § 231-8

firstDuty:
  text: Take every step needed to contain the release and clean it up.
  cite: § 231-8

clocks:
  notify-immediately:
    title: Notify Fire, Police, Public Works and the Board of Health at once
    cite: § 231-8
    who: responsible-person
    kind: immediate
    starts: release.known
    when: { role: [responsible], classification: [oil, hazardous, sewage, unknown] }
    due: immediately
    metBy: agencies.acknowledged
    reading: >-
      A suspicion is enough, whatever the amount. The ordinance puts no number on "immediately", so
      the time taken is shown and is never called late. Nor does it say that an alert passed on for
      you counts as your own notice, so call 911 yourself.

  notify-next-business-day:
    title: Notify the Department of Public Works by the next business day
    cite: § 231-8
    who: responsible-person
    kind: deadline
    starts: release.known
    when: { role: [responsible], classification: [nonhazardous] }
    due: { after: 1, unit: business-days }
    metBy: report.received
    metWhen: { role: [responsible] }
    reading: >-
      Counted from the day the release was first known or suspected. The responsible person's own
      report is the notice; a witness's report is not.

  confirm-in-writing:
    title: Confirm your notice in writing to the Department of Public Works
    cite: § 231-8
    who: responsible-person
    kind: deadline
    starts: report.received
    when: { role: [responsible], channel: [phone, fax, in_person] }
    due: { after: 3, unit: business-days }
    metBy: confirmation.received
    reading: >-
      Each notice given by phone, by fax or in person needs confirming, whatever was spilled, and is
      counted from the day it was given. A report by web, text or API is written to begin with.

  keep-site-record:
    title: Keep a written record on site of the discharge and what was done to prevent another
    cite: § 231-8
    who: owner-or-operator
    kind: retention
    starts: [site-record.completed, release.occurred]
    when: { role: [responsible], facility: [commercial, industrial] }
    due: { after: 3, unit: years, rolls: false, monthEnd: first-of-next }
    reading: >-
      The ordinance does not say when the three years begin. They are counted from the day the
      record is completed and, until it is, from the incident. Three years is the minimum.

# Every example is counted again at start-up and by `spillway check`, and a wrong one stops both.
# An example uses the legal holidays and its own closures, not the closures listed above.
examples:
  - clock: notify-immediately
    from: 2026-11-26T22:30
    due: 2026-11-26
    why: It is Thanksgiving night, but this duty does not wait for a business day.

  - clock: notify-next-business-day
    from: 2027-04-16
    due: 2027-04-20
    why: Known on a Friday. The Monday is Patriots' Day, so Tuesday is the next business day.

  - clock: notify-next-business-day
    from: 2027-01-05T03:30Z
    due: 2027-01-05
    why: In Massachusetts that moment is 10:30 PM on Monday the 4th, so notice is due on Tuesday.

  - clock: notify-next-business-day
    from: 2026-07-02
    due: 2026-07-03
    why: July 4 falls on a Saturday and stays there, so Friday the 3rd is a business day.

  - clock: confirm-in-writing
    from: 2026-11-25
    due: 2026-12-01
    why: Phoned in on the eve of Thanksgiving. Friday, Monday and Tuesday are the three days.

  - clock: confirm-in-writing
    from: 2026-11-25
    closures: [2026-11-27]
    due: 2026-12-02
    why: The same call, had the town closed on the Friday. Monday to Wednesday are the three days.

  - clock: confirm-in-writing
    from: 2026-12-31
    due: 2027-01-06
    why: Friday is New Year's Day, so Monday to Wednesday are the three days.

  - clock: confirm-in-writing
    from: 2027-07-03
    due: 2027-07-08
    why: July 4 falls on a Sunday and is kept on Monday, so Tuesday to Thursday are the three days.

  - clock: keep-site-record
    from: 2027-07-04
    due: 2030-07-04
    why: The three years end on a holiday, but a retention period is not extended for one.

  - clock: keep-site-record
    from: 2028-02-29
    due: 2031-03-01
    why: February 2031 has no 29th, and stopping on the 28th would fall short of three years.
