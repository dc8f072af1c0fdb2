name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # The downloads need a C library at least as new as the one they were built with.
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install git, so that the checkout is a clone
        run: apt-get update -qq && apt-get install -y -qq git
      - uses: actions/checkout@v5
      - name: Test, build, and use the frozen app
        run: |
          git config --global --add safe.directory '*'
          .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - name: Install it
        shell: pwsh
        run: Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
      - name: Use its commands
        run: .github/smoke-test.sh "$(cygpath "$LOCALAPPDATA")/Programs/Wildshift/wildshift-cli.exe"
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - name: Open the disk image, and use its commands
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          .github/smoke-test.sh "$RUNNER_TEMP/image/Wildshift.app/Contents/MacOS/wildshift"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the downloads are of the tagged version
        run: test -f "wildshift_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum wildshift* > SHA256SUMS
      - name: Publish them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" wildshift* SHA256SUMS
          --verify-tag --title "Wildshift ${GITHUB_REF_NAME#v}"
          --notes "[How to install it]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md)"
