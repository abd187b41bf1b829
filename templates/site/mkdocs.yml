# The site's name, its menu and its plugins are added when it is built.
copyright: >-
  Unofficial, and not endorsed by the game's publishers. Axis &amp; Allies is a trademark of Hasbro.

theme:
  favicon: assets/emblem.svg
  logo: assets/emblem.svg
  features:
    - content.code.copy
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

search:
  separator: '[\s\-,.:!?=/()\[\]"“”]+|&(?:lt|gt|amp|quot|#x27);'
  # By default a tag outweighs a title, and most rules are tagged with some unit.
  fields:
    title: { boost: 30.0 }
    tags: { boost: 2.0 }
    text: { boost: 2.0 }

extra_css:
  - assets/theme.css
  - assets/pages.css
  - assets/print.css
  - assets/custom.css

extra_javascript:
  - assets/printing.js

extra:
  generator: false
  # iframe-worker 1.0.4 lets search run from file://. Without a copy, the theme would fetch one.
  polyfills:
    - assets/iframe-worker.js
