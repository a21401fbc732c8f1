# Legal holidays in Massachusetts. Evacuation Day and Bunker Hill Day are not among them.
cite: MGL c. 4 § 7, cl. 18
onSaturday: stays
onSunday: monday

holidays:
  - name: New Year's Day
    month: January
    day: 1
    es: { name: Año Nuevo }
  - name: Martin Luther King Jr. Day
    month: January
    week: third
    weekday: Monday
    es: { name: el Día de Martin Luther King Jr. }
  - name: Washington's Birthday
    month: February
    week: third
    weekday: Monday
    es: { name: el Natalicio de Washington }
  - name: Patriots' Day
    month: April
    week: third
    weekday: Monday
    es: { name: el Día de los Patriotas }
  - name: Memorial Day
    month: May
    week: last
    weekday: Monday
    es: { name: el Día de los Caídos }
  - name: Juneteenth
    month: June
    day: 19
    since: 2021
    es: { name: el Día de la Emancipación }
  - name: Independence Day
    month: July
    day: 4
    es: { name: el Día de la Independencia }
  - name: Labor Day
    month: September
    week: first
    weekday: Monday
    es: { name: el Día del Trabajo }
  - name: Columbus Day
    month: October
    week: second
    weekday: Monday
    es: { name: el Día de Colón }
  - name: Veterans Day
    month: November
    day: 11
    es: { name: el Día de los Veteranos }
  - name: Thanksgiving Day
    month: November
    week: fourth
    weekday: Thursday
    es: { name: el Día de Acción de Gracias }
  - name: Christmas Day
    month: December
    day: 25
    es: { name: Navidad }

# A deadline that would end on one of these runs to the next business day. Saturday is not one.
rolling:
  from: [sunday, holiday]
  cite: MGL c. 4 § 9
