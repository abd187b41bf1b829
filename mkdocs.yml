site_name: houserules
site_description: A compiler for Axis & Allies house rules
copyright: Unofficial. Axis & Allies is a trademark of Hasbro.
theme:
  name: material
  font: false
  features:
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
use_directory_urls: false
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
hooks:
  - docs/library.py
exclude_docs: |
  library.py
  __pycache__/
nav:
  - index.md
  - Library of house rules: library/index.html
  - folders.md
  - cookbook.md
  - language.md
  - battle-rules.md
  - board-rules.md
  - effects.md
  - vocabulary.md
  - commands.md
  - options.md
  - editors.md
  - checking.md
  - diff.md
  - games.md
  - api.md
  - battles.md
  - odds.md
  - balance.md
  - findings.md
  - editions.md
  - printing.md
  - publishing.md
  - formats.md
  - architecture.md
  - performance.md
validation:
  nav:
    # The hook writes the library only after MkDocs has looked for it.
    not_found: info
  anchors: warn
