packages:
  - packages/*
  - apps/*
  - examples/*
