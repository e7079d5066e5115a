"""What follows from api/ascendc.tsv: lists for the compiler, for scan and for the manual."""

import sys
from collections.abc import Iterator

from generators.api_tables import ROOT, Row, export_list, read_table


def ascendc_names() -> Iterator[tuple[str, str | None]]:
    """Each name or header of Ascend C that is known, with its feature if that is not provided."""
    for row in read_table("api/ascendc.tsv"):
        if row["provided"] not in ("yes", "no"):
            sys.exit(f"api/ascendc.tsv has '{row['provided']}'; expected yes or no")
        for name in row["names"].split():
            yield name, None if row["provided"] == "yes" else row["group"]


def ascendc_scan_rules() -> list[Row]:
    rules = []
    for name, feature in ascendc_names():
        kind = "header" if name.endswith(".h") else "name"
        is_global = kind == "header" or name.startswith("__")
        rules.append(
            {
                "kind": kind,
                "patterns": name if is_global else f"AscendC::{name}",
                "status": "missing" if feature else "supported",
                "reason": f"Not provided in Ascend C: {feature}" if feature else "",
            }
        )
    return rules


def ascendc_compiler_list() -> str:
    return export_list(
        [
            f'ASCENDC_MISSING("{name}", "{feature}")' if feature else f'ASCENDC_PROVIDED("{name}")'
            for name, feature in ascendc_names()
        ]
    )


def ascendc_page() -> str:
    """The page is written by hand, but for the list between its two markers."""
    start, end = "<!-- From api/ascendc.tsv -->\n", "<!-- End of api/ascendc.tsv -->\n"
    page = (ROOT / "docs/reference/ascend-c.md").read_text(encoding="utf-8")
    lines = []
    for answer, heading in (("yes", "Provided"), ("no", "Not provided")):
        lines += ["", f"| {heading} | Names |", "|---|---|"]
        for row in read_table("api/ascendc.tsv"):
            if row["provided"] == answer:
                group = row["group"].replace("<", "&lt;")
                names = ", ".join(f"`{name}`" for name in row["names"].split())
                lines.append(f"| {group[0].upper()}{group[1:]} | {names} |")
    tables = "\n".join([*lines, "", ""])
    return page[: page.index(start)] + start + tables + page[page.index(end) :]
