verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - esbuild
