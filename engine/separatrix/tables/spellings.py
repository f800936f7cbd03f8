"""One word typed in several ways: in another case, in full-width letters, or with a full stop after it.

Only the user knows whether they mean the same: Yes and yes do, but the genotypes Aa and aa do not.
"""

import unicodedata
from collections import Counter, defaultdict


def respellings(counts: Counter[str]) -> dict[str, str]:
    """Each text that may be another way of writing a commoner one, and that one."""
    groups = defaultdict(list)
    for text, _ in counts.most_common():
        groups[" ".join(unicodedata.normalize("NFKC", text).casefold().split()).removesuffix(".")].append(text)
    return {other: usual for usual, *others in groups.values() for other in others}


def listed(respelt: dict[str, str]) -> str:
    more = f", and {len(respelt) - 5:,} more" if len(respelt) > 5 else ""
    return ", ".join(f"{other[:40]!r} for {usual[:40]!r}" for other, usual in list(respelt.items())[:5]) + more
