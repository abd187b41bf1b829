"""The website: rulebooks in, a folder of static pages with search out."""

from houserules.publish.site.conflicts import JointCheck
from houserules.publish.site.downloads import Look
from houserules.publish.site.publication import Publication, Site

__all__ = ["JointCheck", "Look", "Publication", "Site"]
