packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling/*
ignoredBuiltDependencies:
  - esbuild
