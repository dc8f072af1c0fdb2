import re

from wildshift.rules.switches import SWITCHES
from wildshift.ui.widgets.manual import anchor, manual_folder, pages


def test_every_page_is_listed_and_every_link_leads_somewhere():
    folder = manual_folder()
    assert {folder / page for page in pages()} == {folder / "README.md", *folder.glob("docs/*.md")}
    links = [(folder, switch.page) for switch in SWITCHES]
    for page in (folder / each for each in pages()):
        found = re.findall(r"\]\((.+?)\)", page.read_text(encoding="utf-8"))
        links += [(page.parent, page.name * each.startswith("#") + each) for each in found]
    for base, address in links:
        file, _, heading = address.partition("#")
        assert (base / file).is_file(), address
        if heading:
            text = (base / file).read_text(encoding="utf-8")
            headings = [anchor(each) for each in re.findall(r"^#+ (.*)", text, re.MULTILINE)]
            assert heading in headings, f"The manual has no heading for {address}"
