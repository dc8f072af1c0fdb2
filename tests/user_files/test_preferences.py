from pathlib import Path

from wildshift.user_files.preferences import MOST_RECENT, Choices, Preferences


def test_two_windows_keep_each_others_choices(tmp_path):
    path = tmp_path / "Zoë" / "preferences.json"
    first, second = Preferences(path), Preferences(path)
    first.change(theme="dark")
    for number in (*range(12), 5):
        second.note_recent(tmp_path / f"{number}")
    chosen = Preferences(path).chosen
    assert chosen.theme == "dark"
    assert len(chosen.recent) == MOST_RECENT
    assert [Path(each).name for each in chosen.recent[:3]] == ["5", "11", "10"]


def test_a_file_that_cannot_be_read_or_written_stops_nothing(tmp_path):
    (tmp_path / "broken").write_bytes(b'{"theme": 7\xff')
    assert Preferences(tmp_path / "broken").chosen == Choices()
    preferences = Preferences(tmp_path / "broken" / "preferences.json")
    preferences.change(theme="dark")
    assert preferences.chosen.theme == "dark"
