import subprocess
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from stepwell.documents.export.files import resume_file
from stepwell.documents.export.look import Paper, ResumeLook, Template
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import parse_resume
from tests.support.needs import needs_program

# Shrinking a resume takes thousands of renders.
UNSHRUNK = [Phase.generate]


def one_of(choices):
    return st.sampled_from([" ".join(choice.split()) for choice in choices.split(";")])


def phrase(*parts):
    return st.tuples(*parts).map(" ".join)


NAMES = one_of(
    "Asha Rao; Meera K. Nair; Zoë O'Neill-Çelik; Иван Петров; Ελένη Παππά; Nguyễn Thị Hà"
)
TITLES = phrase(
    one_of("Software; Data; Research; Front-End; QA; Machine Learning"),
    one_of("Intern; Engineer; Analyst; Trainee"),
)
EMPLOYERS = one_of("Lotus Payments Pvt. Ltd.; Acme, Inc.; Zoho; R&D Works; Müller GmbH; 3M; eBay")
SCHOOLS = one_of(
    "Kaveri Institute of Technology; IIT Madras; St. Xavier's College; Boğaziçi University;"
    "University of California, Berkeley; Kendriya Vidyalaya"
)
WORDS = one_of(
    """the; a; for; with; and; service; reports; students; Python; C++; C#; Node.js; CI/CD; 30%;
    $5k; 4,000; real-time; end-to-end;
    office; (beta); #1; *fast*; <b>; a_b; "quoted"; café; R&D; 2024"""
)
BULLETS = phrase(
    one_of("Built; Cut; Led; Tested; Co-wrote"),
    st.lists(WORDS, min_size=2, max_size=45).map(" ".join),
)
SKILLS = one_of(
    """Python; C++; C#; .NET; Node.js; CI/CD; scikit-learn; Machine learning; Power BI; R; Go; SQL;
    Amazon Web Services; Object-oriented design; Google Cloud Platform; Natural language processing;
    Data structures; Spring Boot; GitHub Actions; Microsoft Excel; AWS (EC2, S3)"""
)
DATES = {"startDate": one_of("2022; 2023-05"), "endDate": one_of("; 2024; 2025-01")}


def entries(most, **fields):
    return st.lists(st.fixed_dictionaries(fields), max_size=most)


RESUMES = st.fixed_dictionaries(
    {
        "basics": st.fixed_dictionaries(
            {"name": NAMES, "email": one_of("a@example.com; first.last-2+cv@mail.example.ac.in")}
        ),
        "work": entries(
            6,
            position=TITLES,
            name=EMPLOYERS,
            location=one_of("; Pune; Austin, TX; Remote"),
            highlights=st.lists(BULLETS, max_size=6),
            **DATES,
        ),
        "education": entries(
            3,
            institution=SCHOOLS,
            studyType=one_of("B.Tech; MSc; Class XII"),
            area=one_of("; Computer Science"),
            score=one_of("; CGPA 8.7/10; 92%; 3.8"),
            **DATES,
        ),
        "projects": entries(
            3,
            name=one_of("Bus Tracker; mess-menu; Quiz App"),
            url=one_of("; https://github.com/asha/bus"),
            keywords=st.lists(SKILLS, max_size=3, unique=True),
            highlights=st.lists(BULLETS, min_size=1, max_size=3),
        ),
        "skills": entries(
            3,
            name=one_of("Languages; Tools; Cloud & Data"),
            keywords=st.lists(SKILLS, min_size=1, max_size=16, unique=True),
        ),
    }
).map(Resume.from_json)
LOOKS = st.builds(
    ResumeLook, template=st.sampled_from(get_args(Template)), paper=st.sampled_from(get_args(Paper))
)


def facts(resume):
    return {
        "person": [resume.basics.name, resume.basics.email],
        "roles": [part for role in resume.work for part in (role.position, role.name)],
        "bullets": [text for x in (*resume.work, *resume.projects) for text in x.highlights],
        "schools": [school.institution for school in resume.education],
        "skills": [skill for group in resume.skills for skill in group.keywords],
    }


@settings(max_examples=100, phases=UNSHRUNK)
@given(RESUMES, LOOKS)
def test_a_pdf_reads_back_as_it_was_written(resume, look):
    pdf = resume_file(resume, look, "pdf")
    assert facts(parse_resume(read_document(pdf))) == facts(resume)


@pytest.mark.parametrize("template", get_args(Template))
@pytest.mark.parametrize("employer", ["3M", "EY", "X"])
def test_a_very_short_employer_does_not_swallow_the_bullet_below(template, employer):
    role = {"position": "Data Intern", "name": employer, "highlights": ["Built it", "Ran it"]}
    resume = Resume.from_json({"basics": {"name": "Asha Rao"}, "work": [role]})
    pdf = resume_file(resume, ResumeLook(template=template), "pdf")
    assert facts(parse_resume(read_document(pdf))) == facts(resume)


def test_a_project_named_in_lower_case_is_not_the_end_of_the_bullet_above():
    projects = [{"name": name, "highlights": ["Ran it"]} for name in ("Bus Tracker", "mess-menu")]
    resume = Resume.from_json({"basics": {"name": "Asha Rao"}, "projects": projects})
    read = parse_resume(read_document(resume_file(resume, ResumeLook(), "pdf")))
    assert read.to_json()["projects"] == projects


@settings(max_examples=20, phases=UNSHRUNK)
@given(RESUMES, LOOKS)
def test_poppler_finds_every_fact(resume, look):
    command, pdf = [needs_program("pdftotext"), "-", "-"], resume_file(resume, look, "pdf")
    output = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    text = " ".join(output.decode().split())
    assert [fact for some in facts(resume).values() for fact in some if fact not in text] == []


@settings(max_examples=15, phases=UNSHRUNK)
@given(RESUMES, LOOKS)
def test_a_word_file_reads_back_as_it_was_written(resume, look):
    assert facts(parse_resume(read_document(resume_file(resume, look, "docx")))) == facts(resume)
