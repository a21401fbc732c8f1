# The year that the stormwater permit's annual report covers, and when the report is due: the first
# such day after the year ends. Both are month-day, in the town's own time zone.
cite: EPA Massachusetts Small MS4 permit
# The dates come from commentary, and have not been checked against the permit's own text.
confirmed: false
starts: 07-01
reportDue: 09-28
