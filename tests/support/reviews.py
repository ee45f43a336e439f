"""An ordinary fresher's resume, made up, and short ways to have it reviewed."""

from datetime import date

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.documents.review._review import review_file
from tests.support.servers import ok

FRESHER = """\
CURRICULUM VITAE

Ravi Teja Bandaru
H.No. 4-12/7, Gandhi Nagar, Warangal, Telangana - 506002
Email: ravi.bandaru@example.com
Mobile: +91 90000 12345
LinkedIn: linkedin.com/in/yourname

CAREER OBJECTIVE
To secure a challenging position in a reputed organisation where I can \
utilise my skills and knowledge for the growth of the company.

EDUCATION
B.Tech in Computer Science, Kakatiya Valley Institute of Technology, 2023 - 2027, CGPA 7.9
Class XII, Sunrise Junior College, 2023, 91%
Class X, St. Anne's High School, 2021, 88%

TECHNICAL SKILLS
Languages: Java (Expert), Pyhton 4/5, C ★★★☆☆
Web: HTML, CSS, JavaScript, Angular
Tools: Git, Kubernetes

INTERNSHIP
Web Development Intern, Brightleaf Softech | 05/2025 - 07/2025
- Responsible for testing the admin pages
- Develop forms for the billing screen in JavaScript, used by 12 clerks

PROJECTS
Library Managment System | Jan 2025 - Mar 2025
- Worked on a project using Python
- We developed a website for the college library with MySQL
- Successfully created various reports that recieved praise from 3 librarians

STRENGTHS
Hardworking, punctual, quick learner

ACHIEVEMENTS
- Won first prize in the school drawing competition in Class 8
- Solved 200 problems on LeetCode in Java

HOBBIES
Listening to music, watching movies, playing cricket

PERSONAL DETAILS
Father's Name     : B. Srinivas Rao
Date of Birth     : 14-08-2005
Marital Status    : Single
Languages Known   : English, Telugu, Hindi

DECLARATION
I hereby declare that the above information is true to the best of my knowledge.
Place: Warangal
Date:                       (Ravi Teja Bandaru)
"""
SOUND = """\
Meera Pillai
meera.pillai@example.com | +91 90000 54321 | github.com/meerap

Education
B.Tech in Computer Science, Periyar Valley College, 2023 - 2027, CGPA 8.4

Experience
Backend Intern, Kestrel Freight | May 2026 - Jul 2026
- Cut the nightly report from 50 minutes to 6 by indexing three PostgreSQL tables

Projects
Mess Menu | Jan 2026 - Mar 2026
- Built a Flask site that 400 residents use to vote on the week's menu

Skills
Python, Flask, PostgreSQL, Git
"""
ANSWERS = {
    "made": "a fine calculator",
    "tools": "python, sqlite",
    "whom": "college library",
    "size": "2,000 books",
    "changed": "cut the queue from 20 minutes to 5",
}


def findings_in(resume, posting=None):
    data = resume if isinstance(resume, bytes) else resume.encode()
    document = read_document(data)
    return review_file(data, document, parse_resume(document), date(2027, 1, 2), posting)


def review(client, target_id=""):
    return ok(client.get("/api/resume-review", params={"target_id": target_id}))


def left(client, target_id=""):
    return [each for each in review(client, target_id)["findings"] if not each["dismissed"]]


def finding(client, words, target_id=""):
    """The first whose kind, quote or title has these words."""
    every = review(client, target_id)["findings"]
    return next(x for x in every if words in f"{x['kind']} {x['quote']} {x['title']}")


def accept(client, words, target_id="", number=0):
    fix = finding(client, words, target_id)["fixes"][number]
    ok(client.put(f"/api/resume-review/fixes/{fix['id']}", params={"target_id": target_id}))
    return fix


def accept_all(client, target_id=""):
    while open_ones := [x for x in left(client, target_id) if x["fixes"]]:
        fix = open_ones[0]["fixes"][0]
        ok(client.put(f"/api/resume-review/fixes/{fix['id']}", params={"target_id": target_id}))
        assert all(fix not in each["fixes"] for each in left(client, target_id)), fix


def dismiss(client, found, dismissed=True):
    address = f"/api/resume-review/findings/{found['id']}/dismissal"
    ok(client.put(address, json={"dismissed": dismissed}))


def reword(client, found, text, answers=None):
    address = f"/api/resume-review/findings/{found['id']}/wording"
    return client.put(address, json={"text": text, "answers": answers})


def version_of(client, target_id=""):
    return ok(client.get(f"/api/resume-versions/{review(client, target_id)['version_id']}"))


def printed(client, target_id=""):
    address = f"/api/resume-versions/{review(client, target_id)['version_id']}/files/pdf"
    return read_document(client.get(address).content).text
