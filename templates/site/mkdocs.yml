# The site's name and its menu are added when it is built.
copyright: >-
  Unofficial, and not endorsed by the game's publishers. Axis &amp; Allies is a trademark of Hasbro.

theme:
  name: material
  font: false
  favicon: assets/favicon.svg
  icon:
    logo: material/dice-multiple
  features:
    - content.code.copy
    - navigation.indexes
    - navigation.prune
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

plugins:
  - search:
      separator: '[\s\-,.:!?=/()\[\]"“”]+|&[lg]t;'
      # By default a tag outweighs a title, and most rules are tagged with some unit.
      fields:
        title: { boost: 1000.0 }
        tags: { boost: 10.0 }
        text: { boost: 1.0 }
  - offline

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables

extra_css:
  - assets/site.css

extra:
  generator: false
  # iframe-worker 1.0.4 lets search run from file://. Without a copy, the theme would fetch one.
  polyfills:
    - assets/iframe-worker.js

# Source maps, and search in other languages.
exclude_docs: |
  *.map
  /assets/javascripts/lunr/
