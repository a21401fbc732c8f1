town: chicopee
hotline: "+14135550100"
operator:
  - name: operator system
    webhook: http://127.0.0.1:36081/operator
agencies:
  fire:
    - wait: 10m
      contacts:
        - name: fire system
          webhook: http://127.0.0.1:36081/fire
        - name: Fire dispatch
          sms: 413-555-0101
    - wait: 30m
      contacts:
        - name: Fire chief
          sms: 413-555-0102
    - wait: 24h
      contacts:
        - name: mutual-aid system
          webhook: http://127.0.0.1:36081/mutual-aid
  police:
    - wait: 10m
      contacts:
        - name: police system
          webhook: http://127.0.0.1:36081/police
    - wait: 24h
      contacts:
        - name: sergeant system
          webhook: http://127.0.0.1:36081/sergeant
  dpw:
    - wait: 24h
      contacts:
        - name: Stormwater coordinator
          email: dpw@example.org
          off:
            - from: 2027-02-15
              to: 2027-02-19
  health:
    - wait: 24h
      contacts:
        - name: health system
          webhook: http://127.0.0.1:36081/health
          format: cap
