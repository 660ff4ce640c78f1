name: CI

on:
  pull_request:
  # Pushes to main come here through release.yml.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.command }} on Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        node: ["20", "22", "24", current]
        command: [.ci/run]
        include:
          - node: "20"
            command: npm run test:long
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, the tests install Redis, PostgreSQL and the browsers by themselves.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}

  portable:
    name: Filters, files and the command on ${{ matrix.os }}, Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        node: ["20", current]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm run setup
      # The rest needs Redis, PostgreSQL or a browser.
      - run: >-
          npm run pnpm -- exec vitest run packages/ tooling/harness/ apps/input/ apps/cli/
          --exclude "packages/{guard,redis}/**" --exclude "**/redis*"
        shell: bash

  check:
    strategy:
      fail-fast: false
      matrix:
        script: [runtimes, "release:rehearse"]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
          package-manager-cache: false
      - run: npm run ${{ matrix.script }}
