packages:
  - packages/*
  - examples/*
  - bench
  - tests/released
confirmModulesPurge: false
onlyBuiltDependencies: [esbuild]
ignoredBuiltDependencies: [rs-module-lexer]
