name: Chromatic

on: push

permissions:
  contents: read

jobs:
  chromatic:
    runs-on: ubuntu-latest
    env:
      # A secret cannot be read in an `if`, so each step asks this instead.
      HAS_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}
    steps:
      - if: env.HAS_TOKEN != 'true'
        run: echo "::notice::Skipped, because the CHROMATIC_PROJECT_TOKEN secret is not set."
      - if: env.HAS_TOKEN == 'true'
        uses: actions/checkout@v4
        with:
          # Chromatic finds its baselines in the history.
          fetch-depth: 0
      - if: env.HAS_TOKEN == 'true'
        uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: env.HAS_TOKEN == 'true'
        run: npm run setup && npm run chromatic
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
