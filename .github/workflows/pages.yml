name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    # The runner's own Python, Node and Chrome are new enough.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the reference solver
        run: sudo apt-get update && sudo apt-get install -y freecell-solver-bin
      - run: python3 build.py check
      - run: python3 build.py test

  build:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build, with the site's address for link previews
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          FREECELL_URL="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)"
          export FREECELL_URL
          python3 build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
