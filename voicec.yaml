importExtension: ts
api: generator/index.ts
personas:
  loras:
    - { name: ink-wash, trigger: inkwash }
    - { name: paper-lantern, trigger: [lantern glow, dusk] }
