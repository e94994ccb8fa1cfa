"""What the schema cannot see in a pack: ids that name nothing, and games that could not be played out."""

from collections.abc import Sequence

from stickhouse.content.checks import haunts, parts, whole
from stickhouse.content.checks.inspection import Inspection
from stickhouse.content.compiling import Data, merged
from storyrunner.content.documents import Document


def check(document: Document, earlier: Sequence[Data]) -> None:
    """Adds to the document's report. `earlier` are the packs that this one is laid over."""
    pack = Inspection(document.root, document.report, merged(earlier), merged([*earlier, document.data]))
    whole.check_ids(pack)
    parts.check_parts(pack)
    for haunt in document.root["haunts"].entries.values():
        haunts.check_haunt(pack, haunt)
    whole.check_completeness(pack)
