# ASSUMED, all of it: the federal holidays, not checked against Ohio's statute or the city's list.
# A Saturday holiday is left where it is, and no period rolls. Both give the earlier due date.
cite: Ohio's legal holidays (assumed)
onSaturday: stays
onSunday: monday

holidays:
  - { name: New Year's Day, month: January, day: 1 }
  - { name: Martin Luther King Jr. Day, month: January, week: third, weekday: Monday }
  - { name: Presidents' Day, month: February, week: third, weekday: Monday }
  - { name: Memorial Day, month: May, week: last, weekday: Monday }
  - { name: Juneteenth, month: June, day: 19, since: 2021 }
  - { name: Independence Day, month: July, day: 4 }
  - { name: Labor Day, month: September, week: first, weekday: Monday }
  - { name: Columbus Day, month: October, week: second, weekday: Monday }
  - { name: Veterans Day, month: November, day: 11 }
  - { name: Thanksgiving Day, month: November, week: fourth, weekday: Thursday }
  - { name: Christmas Day, month: December, day: 25 }
