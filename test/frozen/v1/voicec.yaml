personas:
  loras:
    - { name: woodcut, trigger: [carved lines] }
  values:
    tone_primary: [gruff]
    humor_style: [deadpan]
