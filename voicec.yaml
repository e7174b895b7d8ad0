importExtension: ts
