name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the three browsers as plain packages, which Ubuntu has not.
    container:
      image: node:20-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
