# Contacts for the first-hour walk-through. Every alert goes to receiver.js, on this machine.
town: chicopee
agencies:
  fire:
    - wait: 2m
      contacts: [{ name: Fire dispatch, webhook: 'http://127.0.0.1:4000/fire' }]
    - contacts: [{ name: Duty chief, webhook: 'http://127.0.0.1:4000/chief' }]
  police:
    - contacts: [{ name: Police desk, webhook: 'http://127.0.0.1:4000/police' }]
  dpw:
    - contacts: [{ name: Stormwater coordinator, webhook: 'http://127.0.0.1:4000/dpw' }]
  health:
    - contacts: [{ name: Health agent, webhook: 'http://127.0.0.1:4000/health' }]
