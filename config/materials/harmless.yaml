- names:
    - grass, clippings, leaves
  knownOnSight: true
- names:
    - mud, muddy, water, milk, soap, suds
