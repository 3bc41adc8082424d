packages:
  - packages/*
  - examples/*
  - bench
confirmModulesPurge: false
onlyBuiltDependencies: [esbuild]
