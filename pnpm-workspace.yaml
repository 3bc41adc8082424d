packages:
  - packages/*
  - examples/*
  - bench
confirmModulesPurge: false
onlyBuiltDependencies: [esbuild]
ignoredBuiltDependencies: [rs-module-lexer]
