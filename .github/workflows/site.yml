name: Site

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: site

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  site:
    # A pull request from a fork's main branch also ends a run of CI, and must not get here.
    if: vars.PUBLISH_SITE == 'true' && github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site/dist
      - id: deploy
        uses: actions/deploy-pages@v4
