# Invented contacts: webhooks on this machine, which need no mail or telephone settings.
town: loveland
agencies:
  dispatch:
    - wait: 2m
      contacts:
        - { name: Dispatch system, webhook: 'http://127.0.0.1:9000/dispatch' }
  engineer:
    - wait: 4h
      contacts:
        - { name: Engineer's office, webhook: 'http://127.0.0.1:9000/engineer' }
