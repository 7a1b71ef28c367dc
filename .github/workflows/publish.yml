# Puts the course on GitHub Pages, and attaches it to each release as a zip.
# Once, in the repository's settings: Pages, Source, GitHub Actions.
name: Publish the course

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python run.py publish "$RUNNER_TEMP/course" ${COURSE_URL:+--url "$COURSE_URL"} $(printf -- "--lang %s " ${COURSE_LANGUAGES:-en})
        env:
          COURSE_URL: ${{ vars.COURSE_URL }}
          COURSE_LANGUAGES: ${{ vars.COURSE_LANGUAGES }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/course

  pages:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  zip:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: github-pages
      - run: |
          mkdir course
          tar --extract --file artifact.tar --directory course
          zip --quiet --recurse-paths course.zip course
          gh release upload "$TAG" course.zip --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
