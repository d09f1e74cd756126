# Publishes the course at https://OWNER.github.io/REPOSITORY/ whenever main changes.
# In a fork, first turn Actions on, and under Settings > Pages choose "GitHub Actions" as the source.
# This workflow has not been run on GitHub.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the site
        run: |
          homework=()
          if [ -d published-homework ]; then homework=(--homework published-homework); fi
          python start.py site public "${homework[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v4
