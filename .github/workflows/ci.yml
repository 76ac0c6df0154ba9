name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # .ci/guard builds the released commits.
          fetch-depth: 0
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          # The last one is the default.
          java-version: |
            25
            17
          cache: maven
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: JDK25="$JAVA_HOME_25_X64" CHROMIUM="$(command -v google-chrome)" FIREFOX="$(command -v firefox)" .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
      - run: mvn --batch-mode --quiet -Pweb -DskipTests package
      - run: npm pack ./target/web --pack-destination target
      # This fails if the tag does not name the version in pom.xml, since there is then no such package.
      - name: Attach the jar and the web package to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          files=(target/sudoku-validator.jar "target/sudoku-validator-${GITHUB_REF_NAME#v}.tgz")
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --notes "See docs/changelog.md for what is new."
          fi
