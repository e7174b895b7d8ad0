# The extension's manifest is no package to install.
packages: ["."]
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - esbuild
