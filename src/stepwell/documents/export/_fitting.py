"""Fits a resume to one page: smaller type first, and then cuts, each of which is told."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from stepwell.documents.export.look import ResumeLook
from stepwell.documents.resume.model import Resume

if TYPE_CHECKING:
    from stepwell.documents.export._cuts import Cut

# Each is one more typesetting.
_MOST_PUT_BACK = 16


class Fitting(BaseModel):
    pages: int
    shrunk: str | None = Field(description="How the type was tightened, if it was.")
    cuts: list[str] = Field([], description="What was left out, the least missed first.")

    def in_words(self) -> list[str]:
        over = "It does not fit on one page even with every cut, so nothing was cut."
        said = [self.shrunk, *(f"Cut {cut}" for cut in self.cuts), over if self.pages > 1 else None]
        return list(filter(None, said))


def fitted(resume: Resume, look: ResumeLook) -> tuple[Resume, Fitting]:
    """Nothing is cut unless the look asks for one page, and the cuts are enough."""
    from stepwell.documents.export._cuts import cuts_of, in_words, without
    from stepwell.documents.export.pdf import typesetter

    def fits(cuts: "list[Cut]") -> bool:
        return typesetter().setting(without(resume, cuts), look).pages == 1

    setting = typesetter().setting(resume, look)
    cuts = _fewest(cuts_of(resume), fits) if look.one_page and setting.pages > 1 else []
    if cuts:
        resume = without(resume, cuts)
        setting = typesetter().setting(resume, look)
    shrunk = (
        f"The type went from {setting.usual:g} to {setting.points:g} points, with narrower margins."
    )
    is_shrunk = setting.points < setting.usual
    return resume, Fitting(
        pages=setting.pages, shrunk=shrunk if is_shrunk else None, cuts=in_words(cuts)
    )


def _fewest(cuts: "list[Cut]", fits: "Callable[[list[Cut]], bool]") -> "list[Cut]":
    enough = bisect_left(range(len(cuts) + 1), True, key=lambda count: fits(cuts[:count]))
    needed = cuts[:enough] if enough <= len(cuts) else []
    # The last cut may have been a whole project, which leaves room for some of the others.
    for cut in needed[-2::-1][:_MOST_PUT_BACK]:
        fewer = [each for each in needed if each != cut]
        needed = fewer if fits(fewer) else needed
    return needed
