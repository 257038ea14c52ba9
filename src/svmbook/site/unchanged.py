"""Spares `mkdocs serve` the conversion of pages that an edit to prose left alone."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from svmbook.site import BOOK, PACKAGE

CONVERTED = "markdown", "content", "toc", "_title_from_render", "links_to_anchors"

surroundings: dict[Path, int] = {}
# By the page's source: what MkDocs last made of it, and the book's side.
kept: dict[str, tuple[dict[str, Any], Any]] = {}


def review(config: MkDocsConfig) -> None:
    """Keep nothing if a page came or went, or any file but a page has changed."""
    folders = PACKAGE, BOOK / "tests", Path(config.docs_dir)
    files = [file for folder in folders for file in folder.rglob("*.*")]
    now = {
        file: 0 if file.suffix == ".md" else file.stat().st_mtime_ns
        for file in [*files, Path(config.config_file_path)]
        if file.suffix != ".pyc" and file.is_file()
    }
    if now != surroundings:
        kept.clear()
        surroundings.clear()
        surroundings.update(now)


def sparing(page: Page, ours: Any) -> Callable[[MkDocsConfig, Files], None]:
    """The page's `render`, skipped if its Markdown is as it was last time."""
    convert = page.render

    def render(config: MkDocsConfig, files: Files) -> None:
        source = page.file.src_uri
        converted, earlier = kept.get(source, ({}, None))
        if converted.get("markdown") != page.markdown:
            convert(config, files)
            kept[source] = {name: getattr(page, name) for name in CONVERTED}, ours
            return
        vars(page).update(converted)
        # Links are checked against the pages as they are now.
        links = (page.links_to_anchors or {}).items()
        page.links_to_anchors = {files.src_uris[to.src_uri]: at for to, at in links}
        ours.sections = earlier.sections
        ours.attachments = earlier.attachments | ours.attachments

    return render
