packages:
  - packages/*
  - examples/*
confirmModulesPurge: false
onlyBuiltDependencies: [esbuild]
