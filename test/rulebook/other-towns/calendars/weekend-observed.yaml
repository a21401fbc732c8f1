cite: A calendar made up for tests
onSaturday: friday
onSunday: monday
holidays:
  - { name: New Year's Day, month: January, day: 1 }
  - { name: Christmas Day, month: December, day: 25 }
