importExtension: ts
api: generator/index.ts
