"""The fonts of a print. Those of the computer are never used, so the output is the same on all."""

import shutil
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import typst

from houserules.diagnostics import Code, fault

_CUTS = ("Regular", "It", "Semibold", "Bold", "Black")


def gather_fonts(added: Sequence[Path], folder: Path) -> tuple[typst.Fonts, list[str]]:
    """All the fonts, and the families of those that were `added`. Typst reads only folders."""
    folder.mkdir()
    for name in (f"SourceSansPro-{cut}.ttf" for cut in _CUTS):
        (folder / name).write_bytes((files("font_source_sans_pro") / "files" / name).read_bytes())
    families = [it for n, path in enumerate(added) for it in _added(path, folder / str(n))]
    return typst.Fonts(include_system_fonts=False, font_paths=[folder]), families


def _added(font: Path, folder: Path) -> list[str]:
    folder.mkdir()
    try:
        shutil.copyfile(font, folder / "font.ttf")
    except OSError as error:
        raise fault(Code.FILE, f"Cannot read the font {font}: {error.strerror}.") from error
    alone = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder]
    )
    if not (families := sorted(alone.families())):
        raise fault(Code.FILE, f"{font} is not a font.", hint="Name a .ttf, .otf or .ttc file.")
    return families
