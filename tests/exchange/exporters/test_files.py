import errno
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wildshift.errors import WildshiftError
from wildshift.exchange.exporters.files import file_names, file_stem, write_files


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ('../Orc/"Chief" <b>', "Orc Chief b"),
        ("Żółć, Ἀθηνᾶ", "Żółć, Ἀθηνᾶ"),
        ("nul.txt", "_nul.txt"),
        ("Conjurer", "Conjurer"),
        ("???", "Untitled"),
    ],
)
def test_names_for_files(name, stem):
    assert file_stem(name) == stem


@given(st.lists(st.text(max_size=300) | st.sampled_from(["Orc", "orc", "Orc 2", "Orc/"])))
def test_any_names_make_safe_and_different_files(names):
    made = file_names(names, ".md")
    assert len({name.casefold() for name in made}) == len(names)
    for name in made:
        assert len(name.encode()) < 255
        assert not re.search(r'^[. ]|[<>:"/\\|?*\x00-\x1f]', name)


def test_a_full_disk_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    first, second = tmp_path / "first", tmp_path / "second"
    first.write_text("old")
    written = []

    def fill_up(file):
        written.append(file)
        if len(written) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(WildshiftError, match='"second": No space left'):
        write_files({first: b"new", second: b"new"})
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("first", "old")]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_replacing_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_files({link: b"new"})
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)
