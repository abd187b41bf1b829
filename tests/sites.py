"""What the tests of the site share."""

import html
import os
import re

# A whole game in a few lines, so that a site of it is quick to build.
SMALL_EDITION = """foundation small "Small War"

rule powers "Powers"
  nation north "North"
    color "#335577"
  nation south "South"
  set usual attacker to north
  set usual defender to south
  sequence round: north, south

rule units "Units"
  unit guard "Guard"
    kind land
    cost 3
    attack 1
    defense 2
    move 1
"""
# With this it can fight battles too.
BATTLES = """
rule battle "The Battle"
  step fire "Fire"
    removes casualties
  sequence battle: fire
  set firing step of units to fire
  set die sides to 6
"""


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def process(_books):
    return os.getpid()


def die_unless_in(home, _books):
    return "done" if os.getpid() == home else os._exit(1)


def snapshot(folder):
    files = (it for it in folder.rglob("*") if it.is_file())
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


def article(path):
    """The text of a page, without the theme around it."""
    markup = re.search(r"(?s)<article.*</article>", path.read_text("utf-8"))[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
