# Legal holidays in Massachusetts. Evacuation Day and Bunker Hill Day are not among them.
cite: MGL c. 4 § 7, cl. 18
onSaturday: stays
onSunday: monday

holidays:
  - { name: New Year's Day, month: January, day: 1 }
  - { name: Martin Luther King Jr. Day, month: January, week: third, weekday: Monday }
  - { name: Washington's Birthday, month: February, week: third, weekday: Monday }
  - { name: Patriots' Day, month: April, week: third, weekday: Monday }
  - { name: Memorial Day, month: May, week: last, weekday: Monday }
  - { name: Juneteenth, month: June, day: 19, since: 2021 }
  - { name: Independence Day, month: July, day: 4 }
  - { name: Labor Day, month: September, week: first, weekday: Monday }
  - { name: Columbus Day, month: October, week: second, weekday: Monday }
  - { name: Veterans Day, month: November, day: 11 }
  - { name: Thanksgiving Day, month: November, week: fourth, weekday: Thursday }
  - { name: Christmas Day, month: December, day: 25 }

# A deadline that would end on one of these runs to the next business day. Saturday is not one.
rolling:
  from: [sunday, holiday]
  cite: MGL c. 4 § 9
