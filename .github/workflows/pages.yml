# Builds the game's page and publishes it on GitHub Pages. docs/hosting.md has the steps.
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A newer push waits for the one that is being published.
concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          # Chats need the whole address of the preview picture.
          PAGE_URL: ${{ steps.pages.outputs.base_url }}
          # Set this repository variable to a relay's address, to offer online play.
          VITE_RELAY: ${{ vars.RELAY_URL }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/page
      - id: deployment
        uses: actions/deploy-pages@v4
