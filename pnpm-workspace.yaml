packages:
  - packages/*
  - apps/*
  - examples/*
ignoredBuiltDependencies:
  - esbuild
