name: Demo

# To turn this on, set Pages > Source to "GitHub Actions" in the repository's settings.
on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # As root on Debian, the browser can be installed as it is for the other tests.
    container:
      image: node:24-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm run setup
      - run: node tooling/servers/dist/ensure.js chromium
      - name: Test the built site under a sub-path
        run: npm run pnpm -- exec vitest run apps/demo/test/loading.test.ts
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/demo/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
