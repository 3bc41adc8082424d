name: Release

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # npm trusts this workflow by its identity, so there is no token to keep.
  id-token: write

jobs:
  release:
    # A pull request from a fork's main branch also ends a run of CI, and must not get here.
    if: vars.PUBLISH_PACKAGES == 'true' && github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # Trusted publishing needs npm 11.5.1 or later, which comes with it.
          node-version: 24
      - run: npm run setup
      - uses: changesets/action@v1
        with:
          version: npm run next-version
          publish: npm run publish-and-tag
          title: Release the next version
          commit: Release the next version
        env:
          GITHUB_TOKEN: ${{ github.token }}
