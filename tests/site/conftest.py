from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

ROOT = Path(__file__).parents[2]


@pytest.fixture
def publish(tmp_path):
    """Builds a book of one page, and of its Korean twin if given, into a folder."""

    def publish(text, korean=None, home="# Home {#home}"):
        docs, site = tmp_path / "docs", tmp_path / "site"
        docs.mkdir(exist_ok=True)
        for name, content in {
            "trial": text,
            "trial.ko": korean or "# 시험 {#t}",
        }.items():
            (docs / f"{name}.md").write_bytes(content.encode())
        for name in "index", "index.ko":
            (docs / f"{name}.md").write_text(home)
        config = load_config(
            str(ROOT / "mkdocs.yml"),
            docs_dir=str(docs),
            site_dir=str(site),
            nav=["index.md", "trial.md"],
        )
        build(config)
        return site

    return publish
