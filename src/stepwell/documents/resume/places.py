"""Telling a place from an employer or a school."""

import re


def _names(text: str) -> frozenset[str]:
    return frozenset(" ".join(name.split()) for name in text.lower().split(","))


_CODES = _names(
    """AL,AK,AZ,AR,CA,CO,CT,DE,DC,FL,GA,HI,ID,IL,IN,IA,KS,KY,LA,ME,MD,MA,MI,MN,MS,MO,MT,NE,NV,NH,
    NJ,NM,NY,NC,ND,OH,OK,OR,PA,RI,SC,SD,TN,TX,UT,VT,VA,WA,WV,WI,WY,ON,BC,QC,AB,NSW,VIC,QLD,UP,MP,
    AP,TS,KA,MH,WB,RJ,GJ,HR,PB,DL,KL,US,D.C."""
)
_REGIONS = _names(
    """India,USA,U.S.A.,United States,UK,United Kingdom,England,Scotland,Ireland,Canada,Australia,
    New Zealand,Germany,France,Spain,Italy,Portugal,Netherlands,Belgium,Switzerland,Austria,Sweden,
    Norway,Denmark,Finland,Poland,Czechia,Romania,Hungary,Greece,Ukraine,Russia,Turkey,Türkiye,
    Israel,UAE,United Arab Emirates,Saudi Arabia,Qatar,Egypt,Nigeria,Kenya,Ghana,South Africa,
    Morocco,China,Japan,South Korea,Taiwan,Singapore,Malaysia,Indonesia,Vietnam,Thailand,
    Philippines,Pakistan,Bangladesh,Sri Lanka,Nepal,Iran,Brazil,Mexico,Argentina,Chile,Colombia,
    Peru,Andhra Pradesh,Assam,Bihar,Chhattisgarh,Goa,Gujarat,Haryana,Himachal Pradesh,Jharkhand,
    Karnataka,Kerala,Madhya Pradesh,Maharashtra,Odisha,Punjab,Rajasthan,Tamil Nadu,Tamilnadu,
    Telangana,Uttar Pradesh,Uttarakhand,West Bengal,Jammu and Kashmir,Alabama,Alaska,Arizona,
    Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,Illinois,Indiana,
    Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,
    Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,
    North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,
    Tennessee,Texas,Utah,Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming,Ontario,Quebec,
    British Columbia,Alberta"""
)
_CITIES = _names(
    """Remote,Hybrid,On-site,Onsite,Virtual,Work from home,Bengaluru,Bangalore,Mumbai,Navi Mumbai,
    Delhi,New Delhi,Chennai,Hyderabad,Kolkata,Pune,Ahmedabad,Jaipur,Noida,Greater Noida,Gurugram,
    Gurgaon,Ghaziabad,Kochi,Coimbatore,Indore,Bhopal,Lucknow,Kanpur,Nagpur,Chandigarh,Patna,Surat,
    Vadodara,Visakhapatnam,Vijayawada,Thiruvananthapuram,Bhubaneswar,Guwahati,Mysuru,Mysore,Madurai,
    Mangaluru,Vellore,Warangal,Nashik,Thane,Dehradun,Ranchi,Raipur,Varanasi,Tiruchirappalli,London,
    Paris,Berlin,Munich,Amsterdam,Dublin,Zurich,Madrid,Barcelona,Stockholm,Warsaw,Istanbul,Dubai,
    Toronto,Vancouver,Montreal,Sydney,Melbourne,Tokyo,Seoul,Beijing,Shanghai,Hong Kong,Lagos,
    Nairobi,Dhaka,Karachi,Lahore,San Francisco,San Francisco Bay Area,Los Angeles,Seattle,Boston,
    Chicago,Austin,New York City,NYC,San Jose,San Diego,Atlanta,Denver,
    College Station,College Park,State College,University Park"""
)
_POSTCODE = re.compile(r"[ -]+(\d{5}(?:-\d{4})?|\d{3} ?\d{3})$")
_MODE = re.compile(r" ?\((?:remote|hybrid|on-?site)\)$")
_AREA = re.compile(r"greater [\w ]+ area|[\w ]+ (?:metropolitan|bay) (?:area|region)")
_TOWN = re.compile(r"[^\W\d_][^\d|@:()]{1,28}")
_NOT_TOWN = re.compile(
    r"\b(?:inc|llc|ltd|corp|labs?|university|college|institute|school|engineer|intern|science|of"
    r"|technologies|systems|solutions|developer|manager|engineering|analyst|company|and)\b",
    re.IGNORECASE,
)


def _bare(part: str) -> str:
    return _MODE.sub("", _POSTCODE.sub("", part.strip().lower())).strip("()")


def place_length(parts: list[str]) -> int:
    """How many of these comma-separated parts, counted from the end, name a place."""
    count = 0
    for part in reversed(parts):
        name = _bare(part).removesuffix(".") if len(part) > 6 else _bare(part)
        if count and name in _CITIES:
            return count + 1
        if name == "singapore":
            # It has no towns, so what stands before it is an employer or a school.
            return count + 1
        if name in _REGIONS or (name in _CODES and len(parts) > 1):
            count += 1
        elif name in _CITIES or _AREA.fullmatch(name):
            return 1
        else:
            is_town = _TOWN.fullmatch(name) and len(name.split()) <= 3
            return count + bool(count and is_town and not _NOT_TOWN.search(name))
    return count


def is_place(text: str) -> bool:
    parts = text.split(",")
    return len(text) < 60 and place_length(parts) == len(parts)


def is_known_place(text: str) -> bool:
    return _bare(text) in _CITIES or _bare(text) in _REGIONS


def split_postcode(text: str) -> tuple[str, str]:
    found = _POSTCODE.search(text)
    return (text[: found.start()].rstrip(", "), found[1]) if found else (text, "")
