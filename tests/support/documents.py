"""Small PDFs, Word files and workbooks, written by hand so that no reader checks itself."""

import io
import re
import textwrap
import zipfile
from html import escape

LINES_A_COLUMN, LETTERS_A_LINE = 56, 46
OFFICE = "http://schemas.openxmlformats.org"


def pdf_of(pages, trailer=""):
    """Each page is a list of (x, y, size, text), set in Courier. Larger text is bold."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    fonts = "".join(
        f"/F{n}<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for n, name in enumerate(("Courier", "Courier-Bold"))
    )
    for page in pages:
        drawn = "\n".join(
            f"BT /F{int(size > 9)} {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET"
            for x, y, size, text in page
        )
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream")
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects)} 0 R"
            f"/Resources<</Font<<{fonts}>>>>>>"
        )
    kids = " ".join(f"{n} 0 R" for n in range(4, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    parts, places, size = ["%PDF-1.4\n"], [], 9
    for number, each in enumerate(objects, start=1):
        places.append(f"{size:010} 00000 n \n")
        parts.append(f"{number} 0 obj\n{each}\nendobj\n")
        size += len(parts[-1])
    parts.append(f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}")
    parts.append(f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\n")
    return f"{''.join(parts)}startxref\n{size}\n%%EOF\n".encode()


def typeset(markdown, lines_a_column=LINES_A_COLUMN, across=False):
    """Two columns with running heads, page numbers and broken words.

    With `across`, the file draws each line of both columns in turn.
    """
    lines = list(_set(markdown))
    pages = []
    for number, start in enumerate(range(0, len(lines), 2 * lines_a_column), start=1):
        page = []
        for place, (size, cells) in enumerate(lines[start : start + 2 * lines_a_column]):
            side, down = divmod(place, lines_a_column)
            left, y = 44 + 268 * side, 720 - 11.5 * down
            page += [(left + 60 * n, y, size, cell) for n, cell in enumerate(cells) if cell]
        if across:
            page.sort(key=lambda each: -each[1])
        head = "Module M1" if number % 2 else "12 Goblins Press"
        pages.append([(44, 760, 8, head), *page, (280, 30, 8, f"The mill, page {number + 3}")])
    return pdf_of(pages)


def _set(markdown):
    for line in markdown.splitlines():
        if heading := re.match("(#+) (.*)", line):
            yield (16, 12, 11)[len(heading[1]) - 1], [heading[2]]
        elif line.startswith("| "):
            yield 9, [cell.strip() for cell in line.strip("|").split("|")]
        elif not line.startswith("|"):
            # A long word may be broken after its third letter.
            broken = re.sub(r"\b([a-z]{3})([a-z]{4,})", "\\1\0 \\2", line)
            for each in textwrap.wrap(broken, LETTERS_A_LINE, break_on_hyphens=False) or [""]:
                yield 9, [each.replace("\0 ", "").replace("\0", "-")]


def zip_of(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def html_of(markdown):
    def block(text):
        if heading := re.match("(#+) (.*)", text):
            return f"<h{len(heading[1])}>{escape(heading[2])}</h{len(heading[1])}>"
        if text.startswith("|"):
            rows = ("".join(f"<td>{cell}</td>" for cell in row) for row in _rows(text))
            return f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"
        return "<p>" + escape(text).replace("\n", "<br>")

    head = "<head><title>Blog</title><script>alert('1. 6 orcs')</script></head>"
    return (
        f"<!DOCTYPE html><html>{head}<body>{''.join(map(block, _blocks(markdown)))}</body></html>"
    )


def docx_of(markdown, style="decimal", label="%1."):
    """Word numbers its headings and lists itself, so the file doesn't hold those numbers."""
    lists = []

    def paragraph(line):
        marks, number, text = re.match(r"(#*) ?(\d+\. )?(.*)", line).groups()
        style = f'<w:pStyle w:val="Heading{len(marks)}"/>' if marks else ""
        if number:
            if number == "1. ":
                lists.append(len(lists) + 1)
            style += f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{lists[-1]}"/></w:numPr>'
        return f"<w:p><w:pPr>{style}</w:pPr><w:r><w:t>{escape(text)}</w:t></w:r></w:p>"

    def block(text):
        if not text.startswith("|"):
            return "".join(map(paragraph, text.splitlines()))
        rows = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in _rows(text))
        return f"<w:tbl><w:tr>{'</w:tr><w:tr>'.join(rows)}</w:tr></w:tbl>"

    def part(name, content):
        return f'<w:{name} xmlns:w="{OFFICE}/wordprocessingml/2006/main">{content}</w:{name}>'

    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="Heading{n}">'
        f'<w:name w:val="heading {n}"/></w:style>'
        for n in (1, 2, 3)
    )
    body = f"<w:body>{''.join(map(block, _blocks(markdown)))}</w:body>"
    numbering = (
        f'<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{label}"/></w:lvl></w:abstractNum>'
    )
    numbering += "".join(
        f'<w:num w:numId="{n}"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
        for n in lists
    )
    return zip_of(
        {
            "word/document.xml": part("document", body),
            "word/styles.xml": part("styles", styles),
            "word/numbering.xml": part("numbering", numbering),
        }
    )


def xlsx_of(sheets, first_row=1):
    def cell(column, row, value):
        place = f"{chr(ord('A') + column)}{row}"
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    main, links = f"{OFFICE}/spreadsheetml/2006/main", f"{OFFICE}/officeDocument/2006/relationships"
    parts, listed, related = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), start=1):
        cells = "".join(
            f'<row r="{r}">{"".join(cell(c, r, value) for c, value in enumerate(row))}</row>'
            for r, row in enumerate(rows, start=first_row)
        )
        parts[f"xl/worksheets/{n}.xml"] = (
            f'<worksheet xmlns="{main}"><sheetData>{cells}</sheetData></worksheet>'
        )
        listed += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{links}/worksheet" Target="worksheets/{n}.xml"/>'
    book = f'<Relationship Id="r" Type="{links}/officeDocument" Target="xl/workbook.xml"/>'
    return zip_of(
        parts
        | {
            "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}">'
            f"<sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{related}</Relationships>",
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
        }
    )


def ods_of(sheets, repeats=1):
    """Each row and cell is repeated so many times. Empty ones pad it out, as Calc's do."""

    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return (
            f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type={kind}>'
            f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
        )

    def row(cells, times):
        padding = '<table:table-cell table:number-columns-repeated="1000"/>'
        opening = f'<table:table-row table:number-rows-repeated="{times}">'
        return f"{opening}{''.join(map(cell, cells))}{padding}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(row(each, repeats) for each in rows)}'
        f"{row([], 1_000_000)}</table:table>"
        for name, rows in sheets.items()
    )
    return zip_of(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def _blocks(markdown):
    return markdown.strip().split("\n\n")


def _rows(table):
    lines = (line for line in table.splitlines() if not line.startswith("|-"))
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
