import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("book", derandomize=True, deadline=None, database=None)
settings.load_profile("book")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built book: the one that SVMBOOK_SITE names, or a new build."""
    if built := os.environ.get("SVMBOOK_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"SITE_URL": "http://127.0.0.1/book/"},
        check=True,
    )
    return folder
