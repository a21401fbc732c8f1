# ASSUMED: Spillway's shipped figures. Replace them from the city's own stormwater permit.
cite: general screening figures
confirmed: false
ammoniaMgPerL: 0.5
surfactantsMgPerL: 0.25
