"""What a posting's heading says about the lines under it."""

import re
from typing import Literal

Part = Literal["required", "preferred", "duties", "blurb", "aside", "unmarked"]

_YOU = r"(?:yo)?u(?:'ll| will|'d| would|'re| are| should| might| may| can)?"
_WE = r"(?:we(?:'re| are|'d)?)"
_ASKS = (
    r"(?:skills?|skill ?sets?|qualifications?|requirements?|experiences?|competenc\w+|knowledge)"
)
_SORT = (
    r"(?:key|core|basic|minimum|essential|required|mandatory|technical|job|general|your|the|our"
    r"|role|position|candidate|relevant|other|main|primary|soft|professional|education(?:al)?|and"
    r"|abilities|expertise|background|needed|criteria|profile|attributes|s)"
)

# The first pattern that fits wins, so "preferred qualifications" is tried before "qualifications".
_PATTERNS: dict[str, tuple[Part, str]] = {
    "not a fit": (
        "aside",
        r"\b(?:not|n't) (?:\w+ ){0,4}(?:fit|for you|need)\b(?!.*\bbut\b)|^(?:please )?don't"
        r"|^not (?:required|needed|necessary|expected)$",
    ),
    "preferred": (
        "preferred",
        r"\b(?:nice|good|great) to (?:haves?\b|know$)|^secondary skills?|^add on skills?"
        r"|^(?:\w+ )?bonus(?:es)?(?: points?| skills| if|$)"
        r"|^(?!(?:desired|preferred) (?:candidate|profile|loca|work|start|join|time"
        r"|city))(?:preferred|desired|desirable"
        r"|optional|helpful|additional (?:skills|qualif))"
        r"|extra (?:points|credit)|brownie points|even better|stand out|sets? you apart"
        r"|^(?:\w+ ){0,4}plus(?:es)?(?: would be| points?| if.*)?$|^ideal(?:ly)? (?:but|you)"
        r"|but not (?:required|necessary|essential)|added advantage|von vorteil|icing on"
        r"|(?:would|'d) be (?:great|nice|awesome|cool|amazing|helpful|lovely|good|wonderful)"
        r"|^nice$|^not (?:essential|required|mandatory|a must) but|^weightage"
        r"|^(?:\w+ ){1,2}(?:preferred|optional|desirable)$",
    ),
    "aside": (
        "aside",
        r"\b(?:benefits?|perks?|compensation|salary|stipend|equal (?:employment )?opportunit\w+"
        r"|eeo|eoe|diversity|inclusion|belonging|accommodations?|scams?|(?<=\w )notices?"
        r"|referral)\b"
        rf"|^(?:what )?{_WE} (?:can )?(?:offer|provide|give)|\b(?:we|our) offer|in it for you"
        rf"|^(?:what|skills|\w+ skills) {_YOU} (?:get|gain|learn|receive|expect|take away)\b"
        r"|^what (?:will|do|would) you (?:get|gain|learn|receive)"
        r"|^why (?!you$|this role|it matters|we need)|^(?:life|working) at |^how to apply|^pay\b"
        r"|(?:interview|hiring|recruit\w+|application|selection) (?:process|steps)|^interviewing"
        r"|\b(?:our|company|core) (?:values|culture|tenets|principles|commitment)|^culture\b"
        r"|^privacy|personal data|^how we |after you apply|^learning (?:outcomes|opportunities)"
        r"|^earn certifications|^(?:similar|related|recommended) (?:jobs|internships)"
        r"|^selection(?: rounds| procedure)?$|^meet the (?:hiring )?team|^people you can reach"
        r"|^number of openings|^other (?:vacancies|openings)|^(?:career )?growth$|^copy to"
        r"|^activity on|^(?:pros|cons)$|^(?:industry|department)(?: type)?$"
        r"|^(?:role category|functional area|job function|industries)$"
        r"|^people also viewed|^by the end of|wir bieten|^warum|^avantages",
    ),
    "required": (
        "required",
        rf"^(?:{_SORT} )*{_ASKS}(?: (?:{_SORT}|{_ASKS}))*$|^(?:required|essentials?|mandatory)$"
        r"|^should (?:have|know)$|^(?:desired|preferred) (?:candidate|profile)"
        r"|^compulsory(?: skills)?$"
        r"|^must(?: haves?)?(?: \w+)?$|^eligibility|^who (?:can|should) apply"
        r"|^pre ?requisites|^who gets in"
        rf"|\b{_WE} (?:looking|scouting|searching|seeking|look)\b"
        rf"|^what {_WE} (?:need|require|expect"
        r"|want|value|like to see|love to see)|^about you(?:rself)?$|^who you are|^you$"
        rf"|^(?:this is )?(?:what|skills|experience) {_YOU} (?:need|bring"
        rf"|have|know|contribute|offer)"
        rf"|^{_YOU}(?: also)? (?:bring|have|need|must have|are)$|^you're$|\bideal candidates?\b"
        r"|^(?:your|the|about the|candidate|ideal) (?:profile|background|dna|toolkit)|^profile?\b"
        r"|\b(?:fit|for you|right place|thrive|apply|hear from you|love working here)\b.*\bif\b"
        r"|\b(?:great|good) fit\b|that be you|what it takes|\byou(?:'ll| will)? need$|^(?:dein"
        r"|ihr|votre) profil"
        r"|mitbring|was du brauchst",
    ),
    "duties": (
        "duties",
        r"^(?:\w+ ){0,3}(?:responsibilit\w+|duties|tasks|missions|aufgaben|outcomes)\b"
        rf"|^(?:this is )?what {_YOU}\b|\b(?:you'll|you will|intern will)(?: \w+){{0,3}}$"
        r"|^the work$|^your (?:role|mission|impact|day|work)|^day to day|^a (?:typical )?day"
        r"|responsible for$"
        r"|\b(?:tech(?:nology|nical)?|our) stack\b|^(?:tech\w*|tools) we use|^technologies$"
        r"|^(?:\w+ ){0,3}projects\b|^in this role|^areas of",
    ),
    "role": (
        "unmarked",
        r"^(?:about |what's |full )?(?:the |this )?(?:role|job|position|internship|opportunity)"
        r"(?: description| summary| overview| details)?$|^(?:overview|summary|description)$",
    ),
    "blurb": (
        "blurb",
        r"^(?:more )?(?:about|über)\b|^who (?:we are|are we)|^(?:the |our )?(?:company|team)"
        r"(?: \w+)?$|^(?:organi[sz]ation|employer) (?:profile|overview)|^our (?:mission|story"
        r"|vision|customers|product"
        r"|approach)|^what we (?:do|build)",
    ),
}
_SUGGESTIVE_WORDS: dict[Part, str] = {
    "preferred": r"also|valued?|plus|bonus|happy|thrilled|impress\w*|extras?|advantage\w*|weightage"
    r"|prefer\w*|nice|cherry|love|better|optional|edge|welcome|appreciated?|wish\w*|helps?|cool",
    "aside": r"get|gain|receive|offer|give|enjoy|learn",
    "required": r"knows?|need\w*|must|require\w*|brings?|expect\w*|non-?negotiables?|skills?"
    r"|qualit\w+|criteria|fit|basics|have|want",
    "duties": r"do|doing|work(?:ing)?|day|accountabilit\w+|impact|build(?:ing)?|own",
}
_SUGGESTING = [(part, re.compile(rf"\b(?:{words})\b")) for part, words in _SUGGESTIVE_WORDS.items()]
_COMPILED = [(part, re.compile(pattern)) for part, pattern in _PATTERNS.values()]


def part_suggested_by(heading: str) -> Part | None:
    """For a line that is set as a heading but worded in the writer's own way."""
    plain = heading.casefold().replace("’", "'")
    return next((part for part, words in _SUGGESTING if words.search(plain)), None)


def part_named_by(heading: str) -> Part | None:
    words = re.findall(r"[^\W\d_]+(?:'\w+)?", heading.casefold().replace("’", "'"))
    plain = " ".join(words)
    return next((part for part, pattern in _COMPILED if pattern.search(plain)), None)
