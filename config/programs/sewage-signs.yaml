# When a sample points to sewage, besides sewage being seen or smelled: both figures reached,
# together with any chlorine or with bacteria above the water's criterion.
cite: EPA Massachusetts Small MS4 permit
# The figures come from commentary, and have not been checked against the permit's own text.
confirmed: false
ammoniaMgPerL: 0.5
surfactantsMgPerL: 0.25
