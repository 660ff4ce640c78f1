#!/usr/bin/env node
// The workspace links this file when it is installed, which is before dist/ is built.
require("./dist/main.cjs");
