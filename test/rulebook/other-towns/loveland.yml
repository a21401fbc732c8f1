# A test file in the style of an Ohio ordinance: other departments, hours, and its own calendar.
name: Loveland
ordinance: Loveland Codified Ordinances, Chapter 928
timeZone: America/New_York
calendar: weekend-observed
businessHours: { opens: 8:30, closes: 17:00 }
agencies:
  dispatch: { name: Emergency dispatch, short: Dispatch }
  engineer: { name: City Engineer, short: Engineer }
enforcer: engineer
alerts:
  oil: &urgent { agencies: [engineer, dispatch], urgent: true, cite: § 928.12 }
  hazardous: *urgent
  sewage: *urgent
  unknown: *urgent
  nonhazardous: { agencies: engineer, urgent: false, cite: § 928.12 }
firstDuty: { text: Contain the release and clean it up., cite: § 928.12 }
clocks:
  notify-engineer:
    title: Notify the City Engineer within 24 hours
    cite: § 928.12
    who: responsible-person
    starts: release.known
    when: { role: responsible, classification: nonhazardous }
    due: { after: 24, unit: hours }
    metBy: report.received
    reading: Weekends and holidays count.
  confirm-in-writing:
    title: Confirm your notice in writing
    cite: § 928.12
    who: responsible-person
    starts: report.received
    when: { role: responsible, channel: [phone, in_person] }
    due: { after: 10, unit: business-days }
    metBy: confirmation.received
    reading: Counted from the notice.
examples:
  - { clock: confirm-in-writing, from: 2027-04-16, due: 2027-04-30, why: No holiday in April. }
