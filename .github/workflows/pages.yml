name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian, because the smoke tests drive its builds of Firefox and WebKit.
    # .ci/run installs those, and the C++, Java and PHP that the judge's tests need.
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Lint and test
        run: bash .ci/run
      - name: Build
        run: python3 build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
