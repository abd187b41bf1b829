site_name: houserules
site_description: A compiler for Axis & Allies house rules
copyright: Unofficial. Axis & Allies is a trademark of Hasbro.
theme:
  name: material
  font: false
nav:
  - index.md
  - language.md
  - battle-rules.md
  - board-rules.md
  - effects.md
  - vocabulary.md
  - commands.md
  - checking.md
  - diff.md
  - games.md
  - api.md
  - battles.md
  - findings.md
  - editions.md
  - publishing.md
  - architecture.md
  - performance.md
validation:
  anchors: warn
