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
      # A test of file owners makes a user namespace, which Docker's default profile forbids.
      options: --init --security-opt seccomp=unconfined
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
    defaults:
      run:
        shell: bash
    # These are the tests that need no server, browser or Linux namespace.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm run setup
      - name: Filters and input
        run: >-
          npm run pnpm -- exec vitest run packages/ tooling/harness/ apps/input/
          --exclude "packages/{files,guard,redis}/**"
      - name: Files and the command
        run: >-
          npm run pnpm -- exec vitest run
          files/test/options files/test/autosave files/test/lock cli/test/filters cli/test/large-input
      - name: Files and the command, with signals, links and a shell
        if: runner.os != 'Windows'
        run: >-
          npm run pnpm -- exec vitest run packages/files/ apps/cli/
          --exclude "**/{hosts,redis}.test.ts"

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
