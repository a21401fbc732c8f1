# ASSUMED: Spillway's shipped dates. Replace them from the city's own stormwater permit.
cite: city's stormwater permit
confirmed: false
starts: 07-01
reportDue: 09-28
