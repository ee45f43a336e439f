"""How much a sentence insists on each skill in it. All rules read a masked sentence."""

import re

_REACH = 220

_WISH_AHEAD = re.compile(
    r"\b(?:ideally|preferably|preferrably|bonus|optionally|plus(?: points)? (?:if|for)|a plus:"
    r"|extra (?:points|credit)|nice[ -]to[ -]haves?(?=:| is| are)|good[ -]to[ -]have|even better"
    r"|preference (?:for|to|will)|(?:preferred|desirable|optional) ?:|we prefer|especially"
    r"|(?:would|'d) be (?:\w+ )?(?:great|nice|good|lovely|helpful|an? (?:\w+ )?(?:plus|advantage))"
    r" (?:if|to)|weightage (?:will|is|for|to)|(?:brownie|additional) (?:points|marks)"
    r"|priority (?:will|to|for)"
    r"|(?:added |an )advantage(?: if| for|:)|(?:it )?helps (?:if|to)|preference is|preferential"
    r"|(?:would|['’]d) (?:be (?:\w+ )?(?:thrilled|happy|glad|delighted)|love it)"
    r"|not (?:required|mandatory|compulsory|essential|necessary|a must),? but|good if|great if"
    r"|(?:great|good|nice), (?:though|but) not \w+, if)",
    re.I,
)
_WISH_BEHIND = re.compile(
    r"\b(?:an? (?:\w+ ){0,2}(?:plus|bonus|advantage|asset)|pluses|preferred|preferable|desirable"
    r"|desired|advantageous|beneficial|helpful|helps|nice[ -]to[ -]have|good[ -]to[ -]have"
    r"|optional|appreciated|valued|(?:is|are|be) (?:useful|ideal|great|nice)"
    r"|(?<!majors )(?<!backgrounds )(?<!branches )(?<!levels )welcomed?"
    r"|not (?:a necessity|a must|required|essential|mandatory|necessary)|von vorteil"
    r"|or (?:an? )?(?:\w+ )?(?:desire|willing(?:ness)?|eager(?:ness)?|ability) to learn"
    r"|don['’]?t need (?:to have )?(?:prior )?experience with (?:th[eo]se|them|it)"
    r"|(?:won|wouldn|doesn)['’]?t hurt"
    r"|(?:get|given) (?:an? )?(?:preference|priority|edge)|plus point|brownie points"
    r"|(?:have|has|gets?|gives? you|earns?) (?:an?|the|some) (?:\w+ )?(?:edge|upper hand"
    r"|head start|leg up)"
    r"|weightage|icing on|cherry on|stand out|sets? you apart|add-?on|extra (?:points|credit|marks)"
    r"|(?:will|would|can) (?:\w+ )?help(?: you)?(?=\W*$)|(?:come|comes) in handy|not compulsory"
    r"|encouraged"
    r"|(?:given|get) (?:\w+ )?(?:preference|priority)|(?:counts?|works?) in your favou?r"
    r"|prioriti[sz]ed|(?:additional|added|extra) (?:merit|qualification|benefit)"
    r"|first preference|rounds? (?:off|out) your|strengthens? your (?:application|case|profile)"
    r"|(?:looked|viewed) (?:\w+ )?favou?rably|we (?:can|will|['’]ll) (?:teach|train)|(?:is"
    r"|are) extra"
    r"|added advantage|be advantage|un plus)\b(?!:)|\(bonus\)",
    re.I,
)
_INTEREST = re.compile(
    r"\b(?:interest(?:ed)? in|passion(?:ate)? (?:for|about)|curio(?:us|sity)|excite\w+|enthusias\w+"
    r"|(?:willing|quick|eager|desire|keen|ready|open|motivat"
    r"|want)\w* to (?:learn|explore|pick up|grow)"
    r"|love (?:for|of)|care about|fascinat\w+)",
    re.I,
)
_TO_BE_GAINED = re.compile(
    r"\b(?:opportunity to|chance to|you(?:['’]ll| will)) (?:gain|learn|get)", re.I
)
_INSISTS = re.compile(
    r"\b(?<!not )(?<!n't )(?<!not a )(?:required|essential|mandatory|compulsory|must|non-negotiable"
    r"|(?:is|are) (?:necessary|needed|expected|a prerequisite)|not optional|you(?: will"
    r"|['’]ll)? need)\b",
    re.I,
)
# "You cannot be considered without AWS" denies nothing.
_INDISPENSABLE = re.compile(
    r"(?:\bnot|cannot|n['’]t)\b[^,;]{0,40}\bwithout (?:\w+ ){0,3}[§, ]*$", re.I
)
_KNOWING = re.compile(
    r"\b(?:experienced? (?:in|with|using|of|\w+ing)|proficien\w+|familiar\w*|knowledge of"
    r"|understanding of|fluen\w+|skilled|comfortable|expertise in|background in|(?:should"
    r"|must) know|(?:have"
    r"|has) (?:worked|built|used))\b",
    re.I,
)
_ASKING = re.compile(
    r"\b(?:must|should|required?|requires|requirements?|need(?:s|ed)?|looking for|seeking|hiring"
    r"|you (?:have|know|bring)|candidates?|who knows?|skills)\b",
    re.I,
)
_CLAUSE_END = re.compile(r";|[–—]| - |\bbut\b|\bwh(?:ile|ereas)\b|\b(?:al)?though\b", re.I)
_TURN = re.compile(r"\b(?:but|(?:al)?though|however)\b", re.I)
# A comma that starts a new thought, and not the next item of a list.
_NEW_CLAUSE = re.compile(
    r"(?:,(?: and| with)?| and) (?=(?:\w+ ){0,2}(?:experience|knowledge|familiarity|exposure"
    r"|understanding|proficiency)\b)|, with |,? and if |\b(?:required|essential"
    r"|mandatory|compulsory|a must)\b(?= ?,| and)",
    re.I,
)
_LAST_AFTER_A_MUST = re.compile(
    r"(?:,| and| /) [^§,]{0,30}§[§ /]*(?: \w+)? (?:is |would be |will be )?\(?$", re.I
)
_LAST_OF_TWO = re.compile(r", §+(?: \w+)? (?:is |would be )?$", re.I)


def is_only_wished(mask: str, start: int, end: int) -> bool:
    """ "Docker is a plus", "ideally in Go"."""
    before, after = _clause(mask, start, end)
    if (wish := _last(_WISH_AHEAD, before)) and not _INSISTS.search(before, wish.end()):
        return not _NEW_CLAUSE.search(before, wish.end() + 12) or wish.start() < 3
    wish = _WISH_BEHIND.search(after)
    if wish is None:
        return False
    between = after[: wish.start()]
    # The nearest verdict is the skill's own: "Python is mandatory and Tableau is a plus".
    if _NEW_CLAUSE.search(between) or _INSISTS.search(after, 0, wish.end()):
        return False
    if _INSISTS.search(before) and _LAST_AFTER_A_MUST.search(between):
        return False
    # In "Python and SQL, Docker is a plus", only Docker is.
    is_list = re.search(r"§, §", before + "§" + between[: between.rfind(",")])
    return not (_LAST_OF_TWO.search(between) and not is_list)


def is_still_welcome(mask: str, end: int) -> bool:
    """ "We do not expect Spark, though it would help"."""
    turn = _TURN.search(mask, end, end + _REACH)
    rest = mask[turn.end() : turn.end() + _REACH] if turn else ""
    return "§" not in rest and bool(_WISH_BEHIND.search(rest))


def is_only_an_interest(mask: str, start: int, end: int) -> bool:
    before, _ = _clause(mask, start, end)
    if _TO_BE_GAINED.search(before):
        return True
    interest = _last(_INTEREST, before)
    return interest is not None and not _KNOWING.search(before, interest.end())


def is_insisted_on(mask: str, start: int, end: int) -> bool:
    return is_indispensable(mask, start) or any(map(_INSISTS.search, _clause(mask, start, end)))


def is_indispensable(mask: str, start: int) -> bool:
    return bool(_INDISPENSABLE.search(mask, max(0, start - _REACH), start))


def asks_for_knowledge(mask: str) -> bool:
    return bool(_KNOWING.search(mask))


def asks_of_the_reader(mask: str) -> bool:
    return bool(_KNOWING.search(mask) or _ASKING.search(mask))


def _last(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return next(reversed(list(pattern.finditer(text))), None)


def _clause(mask: str, start: int, end: int) -> tuple[str, str]:
    """The words on either side that speak of this skill."""
    before, after = mask[max(0, start - _REACH) : start], mask[end : end + _REACH]
    # Brackets about another skill or a figure say nothing of this one; "(preferred)" does.
    before = re.sub(r"\([^()]*\)", "", before)
    after = re.sub(r"\((?=[^()]*§|other |(?:\w+ )?\d)[^()]*\)", "", after)
    if (stop := _last(_CLAUSE_END, before)) and (
        stop.start() > 15 or "§" in before[: stop.start()]
    ):
        before = before[stop.end() :]
    if (stop := _CLAUSE_END.search(after)) and "§" in after[stop.end() :]:
        after = after[: stop.start()]
    return before, after
