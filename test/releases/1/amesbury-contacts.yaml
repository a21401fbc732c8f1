town: amesbury
operator:
  - name: operator system
    webhook: http://127.0.0.1:36081/operator
agencies:
  fire:
    - wait: 24h
      contacts:
        - name: Amesbury fire
          voice: 978-555-0111
  police:
    - wait: 24h
      contacts:
        - name: amesbury-police system
          webhook: http://127.0.0.1:36081/amesbury-police
  dpw:
    - wait: 24h
      contacts:
        - name: Amesbury DPW
          sms: 978-555-0112
  health:
    - wait: 24h
      contacts:
        - name: amesbury-health system
          webhook: http://127.0.0.1:36081/amesbury-health
          format: slack
