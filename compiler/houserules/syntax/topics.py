"""What a line that cannot be put right is about, and a rule of that kind to learn from."""

from textwrap import indent

from houserules.syntax.phrasebook import Wording, book


def model_for(line: Wording) -> str:
    """A hint, or none if the line is on no topic of `grammar/topics.yaml`."""
    for name, topic in book("topics").items():
        cues, doubts = topic.get("cues", ()), topic.get("unless", ())
        if any(map(line.mentions, cues)) and not any(map(line.mentions, doubts)):
            return model_of(name)
    return ""


def model_of(topic: str) -> str:
    lines = indent(book("topics")[topic]["model"].rstrip(), "    ")
    return f"A rule about {topic} reads like this:\n  rule NAME\n{lines}"
