name: Specs

on:
  pull_request:

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the diff reads the base's specs from Git
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install --editable .
      - name: Check the specs
        run: opwright check --format github
      - name: Look for drift
        if: ${{ !cancelled() }}
        run: opwright generate --check
      - name: Summarise the changes
        if: ${{ !cancelled() }}
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: opwright diff "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
