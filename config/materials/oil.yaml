names:
  - oil, diesel, gasoline, fuel, sheen, grease
