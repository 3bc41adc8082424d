packages:
  - packages/*
  - examples/*
  - bench
  - site
confirmModulesPurge: false
onlyBuiltDependencies: [esbuild]
ignoredBuiltDependencies: [rs-module-lexer]
