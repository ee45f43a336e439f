"""Kinds of role: told from a title, or guessed from what a student can show."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from stepwell.skills.evidence import Evidence, credit
from stepwell.skills.words import key_of

_ENOUGH_SIGNS = 1.0
_SHARE_OF_THE_BEST = 0.6


@dataclass(frozen=True)
class Role:
    name: str
    family: str
    title: str
    signs: str

    @property
    def skills(self) -> list[str]:
        return self.signs.split(", ")


# A title takes the first role that it fits, so the specific come before the general.
ROLES = [
    Role("marketing", "marketing", r"marketing|growth|social media|content|seo|community|brand|creator",
         "Search engine optimisation, Digital marketing, Content marketing, Social media marketing, Google Analytics, Copywriting, Email marketing, Google Ads, Canva"),
    Role("product management", "product", r"product manage\w*|pm|apm",
         "Product management, Product strategy, User research, A/B testing, Jira"),
    Role("embedded systems", "hardware", r"embedded|firmware|iot",
         "Embedded C, STM32, RTOS, Arduino, Raspberry Pi, Microcontrollers, Embedded systems"),
    Role("electronics", "hardware", r"electrical|electronics?|circuit|fpga|rf|vlsi|asic|hardware|pcb",
         "Verilog, VHDL, FPGA, PCB design, Circuit design, KiCad, Altium, SPICE"),
    Role("mechanical engineering", "mechanical", r"mechanical|manufacturing|process engineer\w*|packaging|industrial design",
         "SolidWorks, CAD, AutoCAD, CATIA, Ansys, GD&T, Finite element analysis"),
    Role("product design", "design", r"design(?:er)?|ux|user research",
         "Figma, UX design, UI design, Prototyping, Wireframing, User research, Photoshop, Illustrator"),
    Role("security", "security", r"(?:cyber ?)?security|appsec",
         "Penetration testing, Network security, Wireshark, Burp Suite, Nmap, Cryptography"),
    Role("machine learning", "data", r"machine learning|ml|ai (?:engineer|research)\w*|deep learning|nlp|computer vision|applied (?:scien\w+|ai)|^research",
         "Machine learning, Deep learning, PyTorch, TensorFlow, scikit-learn, Natural language processing, Computer vision"),
    Role("data analyst", "data", r"data|analytics|business intelligence",
         "SQL, pandas, Tableau, Power BI, R, Excel, Statistics, Data analysis, Data visualisation"),
    Role("mobile developer", "software", r"mobile|android|ios|flutter",
         "Android, iOS, Kotlin, Swift, Flutter, React Native"),
    Role("frontend developer", "software", r"front ?end|web",
         "React, JavaScript, TypeScript, CSS, Vue.js, Angular, Next.js"),
    Role("backend developer", "software", r"back ?end",
         "REST APIs, Django, Flask, FastAPI, Spring Boot, Node.js, PostgreSQL, MySQL, Redis, Go"),
    Role("DevOps", "software", r"devops|sre|cloud|infrastructure|site reliability",
         "Docker, Kubernetes, Terraform, AWS, CI/CD, Linux"),
    Role("software engineering", "software", r"software|developer|sde|swe|full ?stack|programmer|^engineering|forward deployed",
         "Python, Java, C++, C, C#, Git, Data structures, Algorithms, Object-oriented design"),
    Role("finance", "business", r"financ\w+|accounting|tax|investment|credit|audit",
         "Financial modelling, Accounting, Financial analysis, Excel"),
    Role("business", "business", r"sales|business|operations?|strategy|founders?|gtm|go to market|chief of staff|corporate|entrepreneur|project management|customer|supply chain",
         "Sales, Business development, Market research, Customer relationship management, Salesforce, PowerPoint, Excel"),
    Role("human resources", "people", r"hr|human resources|people|talent|recruit\w+", "Talent acquisition, Human resources"),
    Role("legal", "legal", r"legal|law", "Legal research"),
]  # fmt: skip
_TITLES = [(re.compile(rf"\b(?:{role.title})\b"), role) for role in ROLES]


def role_of(title: str) -> Role | None:
    words = key_of(title)
    return next((role for pattern, role in _TITLES if pattern.search(words)), None)


def likely_roles(best: Mapping[str, Evidence], now: datetime) -> list[Role]:
    """Those that the student has most to show for, the likeliest first."""
    signs = {
        role: sum(credit(best[skill], now) for skill in role.skills if skill in best)
        for role in ROLES
    }
    enough = max(_ENOUGH_SIGNS, _SHARE_OF_THE_BEST * max(signs.values()))
    return sorted((role for role in ROLES if signs[role] >= enough), key=lambda r: -signs[r])
