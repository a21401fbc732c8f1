names:
  - sewage, septic
