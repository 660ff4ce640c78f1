name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # With changesets pending, this opens a pull request of versions and changelogs. Once that is
  # merged, it publishes. npm trusts this file by its name: see "Releasing" in CONTRIBUTING.md.
  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # For trusted publishing, and to sign the provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # pnpm publishes through npm, which must be 11.5.1 or later. Node 24 brings that.
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
          package-manager-cache: false
      - run: npm run setup
      # Version 2 of this action needs Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1
        with:
          version: npm run pnpm -- run release:version
          publish: npm run pnpm -- run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
